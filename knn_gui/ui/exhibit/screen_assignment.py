"""Assign displays to the exhibit and its audience screen, and follow them as they come and go."""

import logging

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen

from knn_gui.ui.exhibit.config import EventConfig


class ScreenAssignment(QObject):
    """A missing display is logged. The exhibit then takes another, and the audience has none."""

    changed = Signal()
    """Emitted after a display was added, removed, moved or resized."""

    def __init__(self, parent: QObject, config: EventConfig, default_screen: QScreen) -> None:
        """The exhibit uses `default_screen` if `config.screen` is 0."""
        super().__init__(parent)
        self._numbers = {"screen": config.screen, "audience_screen": config.audience_screen}
        self._default_name = default_screen.name()
        self._names: dict[str, str] = {}
        """By key, once all displays were found: their numbers change when one is unplugged."""
        self._missing_keys: set[str] = set()
        # Qt moves the windows of a removed screen after it has emitted the signal.
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self.changed)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._on_screen_added)
        app.screenRemoved.connect(self._on_screens_changed)
        for screen in app.screens():
            screen.geometryChanged.connect(self._on_screens_changed)

    def find_screens(self) -> tuple[QScreen, QScreen | None]:
        """Return the exhibit's screen, and the audience's if it has one."""
        screens = QGuiApplication.screens()
        requested = {
            key: self._find_screen(key) for key, number in self._numbers.items() if number > 0
        }
        missing_keys = {key for key, screen in requested.items() if screen is None}
        audience_screen = requested.get("audience_screen")
        candidates = [screen for screen in screens if screen is not audience_screen] or screens
        exhibit_screen = requested.get("screen") or max(
            candidates, key=lambda screen: screen.name() == self._default_name
        )
        # A display that clones the exhibit's has its coordinates, so a window there would cover it.
        if audience_screen and audience_screen.geometry().intersects(exhibit_screen.geometry()):
            audience_screen = None
            missing_keys.add("audience_screen")
        for key in sorted(missing_keys - self._missing_keys):
            logging.getLogger(__name__).warning(
                "%s: is %d, which is not available with %d connected; continuing without it",
                key,
                self._numbers[key],
                len(screens),
            )
        self._missing_keys = missing_keys
        if not missing_keys:
            self._names = {key: screen.name() for key, screen in requested.items() if screen}
        return exhibit_screen, audience_screen

    def _find_screen(self, key: str) -> QScreen | None:
        """Return the display that `key` had before, or else the one with its number if free."""
        screens = QGuiApplication.screens()
        same_named = [screen for screen in screens if screen.name() == self._names.get(key)]
        if len(same_named) == 1:
            return same_named[0]
        if self._numbers[key] > len(screens):
            return None
        screen = screens[self._numbers[key] - 1]
        return screen if same_named or screen.name() not in self._names.values() else None

    def _on_screen_added(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._on_screens_changed)
        self._on_screens_changed()

    def _on_screens_changed(self) -> None:
        self._timer.start()
