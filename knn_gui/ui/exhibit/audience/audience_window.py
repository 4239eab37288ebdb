"""The full-screen window on a second display, which shows onlookers what the visitor does."""

from collections.abc import Callable, Iterable
from typing import override

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from knn_gui.ui.exhibit.activities.activity import Activity
from knn_gui.ui.exhibit.audience.day_board import DayBoard
from knn_gui.ui.exhibit.audience.live_view import LiveView
from knn_gui.ui.exhibit.audience.path_loop import PathLoop
from knn_gui.ui.exhibit.audience.path_view import PathView
from knn_gui.ui.exhibit.branding import Branding, Logo
from knn_gui.ui.exhibit.day_model import DayModel
from knn_gui.ui.exhibit.drawing_monitor import DrawingMonitor
from knn_gui.ui.exhibit.exhibit_frame import build_exhibit_style_sheet
from knn_gui.ui.exhibit.full_screen_window import FullScreenWindow
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel
from knn_gui.ui.widgets.layouts import create_column, create_panel, create_row, create_stack


class AudienceWindow(FullScreenWindow):
    def __init__(
        self,
        session: Session,
        monitor: DrawingMonitor,
        day_model: DayModel,
        branding: Branding,
        activities: Iterable[Activity],
    ) -> None:
        super().__init__()
        self._monitor, self._branding = monitor, branding
        self._activity: Activity | None = None
        self._is_idle = False
        self.can_close: Callable[[], bool] = lambda: True
        self.title_label = FixedHeightLabel("headline")
        self.board, self.path_view = DayBoard(day_model), PathView()
        self.live_view, self.path_loop = LiveView(session, monitor), PathLoop(self, session)
        self.board.pane_stack.addWidget(self.live_view)
        self.board.pane_stack.addWidget(self.path_view)
        self.mirrors: dict[Activity, QWidget] = {
            activity: mirror for activity in activities if (mirror := activity.create_mirror())
        }
        self.screen_stack = create_stack(self.board, *self.mirrors.values())
        header = create_row(
            Logo(branding.logo, height_in_lines=2.6), (self.title_label, 1), spacing=10
        )
        self.status_label = FixedHeightLabel("heading", centred=True)
        self.status_label.hide()
        rows = header, (self.screen_stack, 1), self.status_label
        self._frame = create_panel(create_column(*rows, margin=12))
        self.setCentralWidget(self._frame)

        monitor.changed.connect(self._on_drawing_changed)
        self.path_loop.changed.connect(self._update_screen)
        self.live_view.heading_changed.connect(self._update_title)
        self.live_view.search_finished.connect(self.board.map.play_landing)
        self.live_view.replay_cleared.connect(self.board.map.clear_overlay)
        for activity in self.mirrors:
            activity.title_changed.connect(self._update_title)
        bind_translation(self, self._update_title)
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._frame.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_state(self, activity: Activity | None, is_idle: bool) -> None:
        """Mirror `activity`. Without one, show the visitor's digit, or paths if `is_idle`."""
        self._activity, self._is_idle = activity, is_idle
        self._update_screen()

    def show_status(self, text: str) -> None:
        self.status_label.setText(text)
        self.status_label.show()

    @override
    def update_style(self) -> None:
        super().update_style()
        self._frame.setStyleSheet(build_exhibit_style_sheet(self.scale))

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.title_label.setMinimumHeight(round(self.scale * (66 if self.is_portrait else 36)))

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.can_close())

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._update_screen()

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self.path_loop.set_running(False)

    def _on_drawing_changed(self) -> None:
        if self._monitor.has_ink != self.live_view.isVisible():
            self._update_screen()
        elif self._monitor.has_ink:
            self.live_view.schedule_update()

    def _update_screen(self) -> None:
        board, has_ink = self.board, self._monitor.has_ink
        self.screen_stack.setCurrentWidget(
            self.mirrors.get(self._activity, board) if self._activity else board
        )
        self.path_loop.set_running(self._is_idle and self.isVisible())
        path = self.path_loop.path
        board.pane_stack.setCurrentWidget(
            self.live_view if has_ink else self.path_view if path else board.mosaic
        )
        if path and path is not board.map.path:
            self.path_view.play_path(path)
            board.map.play_path(path, self.path_view.animation.duration())
        elif board.map.path and not path:
            board.map.clear_overlay()
        if self.live_view.isVisible() and not self.live_view.replay:
            self.live_view.schedule_update()
        self._update_title()

    def _update_title(self) -> None:
        pane = self.board.pane_stack.currentWidget()
        if self._activity and self._activity in self.mirrors:
            title = self._activity.get_title()
        elif isinstance(pane, LiveView | PathView):
            title = pane.get_heading()
        else:
            title = self._branding.get_title() or self.tr("Come and add your digit!")
        self.title_label.setText(title)
