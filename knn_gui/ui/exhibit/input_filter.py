"""Detect visitor input, the idle timeout and the operator's exit gestures."""

import math
import sys
from typing import override

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPointerEvent
from PySide6.QtWidgets import QApplication, QWidget

from knn_gui.ui.exhibit.config import EventConfig

LONG_PRESS_MS = 5000

_Type, _Modifier = QEvent.Type, Qt.KeyboardModifier
_PRESS_EVENTS = {_Type.MouseButtonPress, _Type.TouchBegin, _Type.TabletPress}
_RELEASE_EVENTS = {_Type.MouseButtonRelease, _Type.TouchEnd, _Type.TouchCancel, _Type.TabletRelease}
_MOVE_EVENTS = {_Type.MouseMove, _Type.TouchUpdate, _Type.TabletMove}


def get_exit_modifiers() -> Qt.KeyboardModifier:
    """Return the modifiers of the physical Ctrl, Alt and Shift keys.

    On macOS, Qt's ControlModifier is Command, and Command+Option+Shift+Q logs the user out.
    """
    control = _Modifier.MetaModifier if sys.platform == "darwin" else _Modifier.ControlModifier
    return control | _Modifier.AltModifier | _Modifier.ShiftModifier


class InputFilter(QObject):
    """An event filter for the native window, which sees all input before any widget does."""

    input_detected = Signal()
    countdown_ticked = Signal(int)
    """Carries the seconds until the reset, which is due at 0."""
    exit_requested = Signal()
    """Emitted for the exit shortcut or a long press."""

    def __init__(self, config: EventConfig, long_press_target: QWidget) -> None:
        """If there is a PIN, holding `long_press_target` for `LONG_PRESS_MS` requests an exit."""
        super().__init__(long_press_target)
        self._config, self._long_press_target = config, long_press_target
        self._remaining_seconds = 0
        self._is_pressed = False
        self._idle_timer = QTimer(self, singleShot=True)
        self._idle_timer.timeout.connect(self._on_idle_timeout)
        self._long_press_timer = QTimer(self, singleShot=True)
        self._long_press_timer.timeout.connect(self.exit_requested)

    def restart_idle_timer(self) -> None:
        self._remaining_seconds = math.ceil(self._config.countdown)
        self._idle_timer.start(int(self._config.idle_after * 1000))

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        event_type = event.type()
        if event_type == _Type.KeyPress and isinstance(event, QKeyEvent):
            self._report_input()
            if event.key() == Qt.Key.Key_Q and event.modifiers() == get_exit_modifiers():
                self.exit_requested.emit()
            # Block all shortcuts, including the one that copies a visitor's drawing.
            is_shortcut = event.modifiers() & (_Modifier.ControlModifier | _Modifier.MetaModifier)
            return bool(is_shortcut) and not self._config.is_presenter
        if event_type in _RELEASE_EVENTS:
            self._is_pressed = False
            self._long_press_timer.stop()
        elif isinstance(event, QPointerEvent) and (
            event_type in _PRESS_EVENTS or (event_type in _MOVE_EVENTS and self._is_pressed)
        ):
            self._is_pressed = True
            point = event.points()[0].globalPosition()
            self._report_input()
            if isinstance(event, QMouseEvent) and event.globalPosition() != point:
                # If `input_detected` made the canvas visible, Qt 6.8 has moved the event to the
                # current cursor position. Resend it at the original position, or the stroke would
                # begin with a stray line.
                state = event.button(), event.buttons(), event.modifiers()
                QApplication.sendEvent(
                    watched, QMouseEvent(event_type, event.position(), point, *state)
                )
                return True
            target = self._long_press_target
            if not target.rect().contains(target.mapFromGlobal(point).toPoint()):
                self._long_press_timer.stop()
            elif event_type in _PRESS_EVENTS and self._config.pin:
                self._long_press_timer.start(LONG_PRESS_MS)
        return False

    def _report_input(self) -> None:
        if not self._config.is_presenter:
            self.restart_idle_timer()
        self.input_detected.emit()

    def _on_idle_timeout(self) -> None:
        remaining_seconds = self._remaining_seconds
        self._remaining_seconds -= 1
        if remaining_seconds:
            self._idle_timer.start(1000)
        self.countdown_ticked.emit(remaining_seconds)
