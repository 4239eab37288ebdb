"""The exhibit's full-screen window, which switches between its screens and resets each visit."""

from functools import partial
from typing import override

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QResizeEvent, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from knn_gui.system import paths
from knn_gui.ui import theme
from knn_gui.ui.exhibit.activities import ACTIVITIES
from knn_gui.ui.exhibit.activities.activity import Activity
from knn_gui.ui.exhibit.activities.explainer import ExplainerActivity
from knn_gui.ui.exhibit.attract_mode import AttractMode
from knn_gui.ui.exhibit.audience.audience_window import AudienceWindow
from knn_gui.ui.exhibit.branding import apply_branding
from knn_gui.ui.exhibit.config import EventConfig
from knn_gui.ui.exhibit.day_model import DayModel
from knn_gui.ui.exhibit.drawing_monitor import DrawingMonitor
from knn_gui.ui.exhibit.drawing_screen import DrawingScreen
from knn_gui.ui.exhibit.exhibit_frame import ExhibitFrame
from knn_gui.ui.exhibit.full_screen_window import FullScreenWindow
from knn_gui.ui.exhibit.input_filter import InputFilter
from knn_gui.ui.exhibit.kiosk import LogoutMonitor, inhibit_screen_saver, set_mmap_threshold
from knn_gui.ui.exhibit.presenter_bar import PresenterBar
from knn_gui.ui.exhibit.screen_assignment import ScreenAssignment
from knn_gui.ui.exhibit.stroke_geometry import is_tap
from knn_gui.ui.exhibit.visit_log import DRAWINGS_COLUMN
from knn_gui.ui.exhibit.visit_summary import format_visit_summary, open_visit_log
from knn_gui.ui.exhibit.widgets.picture_button import PictureButton
from knn_gui.ui.exhibit.widgets.pin_pad import PinPad
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import bind_translation, set_language
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel, TextProvider
from knn_gui.ui.widgets.layouts import create_column, create_panel, create_stack

RETRY_INTERVAL_MS = 15_000
_EXPLAINER_KEY = "how"


class ExhibitWindow(FullScreenWindow):
    exited = Signal()
    """Emitted when the operator exits the exhibit."""

    def __init__(self, session: Session, config: EventConfig, language: str) -> None:
        branding, original_palette = config.load_branding(), QApplication.palette()
        apply_branding(config.theme, config.accent)
        super().__init__()
        set_mmap_threshold()
        self.session, self.is_locked = session, not config.is_presenter
        self._config, self._default_language = config, language
        self._branding, self._original_palette = branding, original_palette
        self._is_exiting = False
        self._title_override: TextProvider | None = None
        """Temporarily replaces the title, for the countdown."""
        self.visit_log, self.logout_monitor = open_visit_log(), LogoutMonitor(self)
        self.day_model = DayModel(paths.get_log_path().with_name("today.log"))
        self.attract_mode = AttractMode(self, session, self.day_model)
        session.drawing_model.stroke_ended.connect(self._discard_tap)
        self.drawing_monitor = DrawingMonitor(self, session, config.fresh_after)
        self.current_activity: Activity | None = None
        self.audience_window: AudienceWindow | None = None
        self._create_screens()
        self.input_filter = InputFilter(config, self.title_label)
        self.setCentralWidget(self.exhibit_frame)
        self.presenter_bar = self._create_presenter_bar() if config.is_presenter else None
        if self.presenter_bar:
            self.exhibit_frame.add_footer(self.presenter_bar)
        self._connect_signals()
        for widget in self.findChildren(QWidget):
            widget.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self._screen_saver_release = inhibit_screen_saver()
        self.reset_visit()

    def open_on_screen(self, default_screen: QScreen) -> None:
        """Fill the configured displays. `default_screen` applies if `screen` is not set."""
        self._screen_assignment = ScreenAssignment(self, self._config, default_screen)
        self._screen_assignment.changed.connect(self._fill_screens)
        self._fill_screens()
        self.windowHandle().installEventFilter(self.input_filter)
        if not self._config.cursor:
            QGuiApplication.setOverrideCursor(Qt.CursorShape.BlankCursor)

    def open_audience_window(self, screen: QScreen) -> AudienceWindow:
        if not self.audience_window:
            models = self.session, self.drawing_monitor, self.day_model
            self.audience_window = AudienceWindow(*models, self._branding, self.activities.values())
            self.audience_window.can_close = self._can_close
            self._update_screen()
            self._show_presenter_status()
        self.audience_window.fill_screen(screen)
        return self.audience_window

    def reset_visit(self) -> None:
        """Discard the last visitor's drawing, activity and language, and start the attract loop."""
        self._title_override = None
        self.visit_log.end_visit()
        self.set_activity()
        self.session.drawing_model.reset()
        self._set_language(self._default_language)
        if not self._config.is_presenter:
            self.attract_mode.start()
        self._update_widgets()

    def set_activity(self, activity: Activity | None = None) -> None:
        """Stop the current activity and start `activity`; None returns to the drawing screen."""
        previous_activity, self.current_activity = self.current_activity, activity
        if previous_activity:
            previous_activity.stop()
        if activity:
            activity.start()
        self._update_screen()
        (activity or self.drawing_screen.canvas).setFocus()

    def recover_from_error(self, error: BaseException) -> None:
        self.reset_visit()

    def exit_exhibit(self) -> None:
        if self._is_exiting:
            return
        self._is_exiting = True
        if audience_window := self.audience_window:
            self.audience_window = None
            audience_window.close()
            audience_window.deleteLater()
        self.drawing_monitor.finish_drawing()
        self.attract_mode.stop()
        self.set_activity()
        self._screen_saver_release.set()
        self.visit_log.save()
        QGuiApplication.restoreOverrideCursor()
        self.exited.emit()
        theme.set_palette(self._original_palette)
        self.close()

    def format_visit_summary(self) -> str:
        return format_visit_summary(self.visit_log)

    @override
    def update_style(self) -> None:
        super().update_style()
        self.exhibit_frame.update_style(self.scale)

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.is_locked:
            self.exit_exhibit()
        event.setAccepted(self._can_close())

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.exhibit_frame.set_orientation(self.is_portrait, self.scale)

    def _create_screens(self) -> None:
        session, config = self.session, self._config
        self.drawing_screen = DrawingScreen(session, config.fresh_after)
        # With few examples, a presenter's digit is rejected, and must stay for the next setting.
        self.drawing_screen.is_fade_enabled = not config.is_presenter
        self.pin_pad = PinPad(config.pin)
        keys = dict.fromkeys([*config.activities, *[_EXPLAINER_KEY] * config.is_presenter])
        self.activities = {
            key: ACTIVITIES[key](session, self._branding, self.day_model) for key in keys
        }
        self.activity_buttons = {
            key: PictureButton(
                key, activity.get_button_text, partial(self._on_activity_selected, key), "menu"
            )
            for key, activity in self.activities.items()
        }
        self._call_to_action = FixedHeightLabel("call", centred=True)
        self._attract_screen = create_panel(
            create_column((self.attract_mode.view_stack, 1), self._call_to_action, spacing=4)
        )
        self.screen_stack = create_stack(
            self.drawing_screen, self._attract_screen, self.pin_pad, *self.activities.values()
        )
        menu_buttons, logo = list(self.activity_buttons.values()), self._branding.logo
        self.exhibit_frame = ExhibitFrame(
            self.screen_stack, menu_buttons, logo, config.languages, self._set_language
        )
        self.title_label = self.exhibit_frame.title_label
        self.language_selector = self.exhibit_frame.language_selector

    def _create_presenter_bar(self) -> PresenterBar:
        presenter_bar = PresenterBar(self.session)
        presenter_bar.step_requested.connect(self._step_explainer)
        presenter_bar.drawing_replaced.connect(self.set_activity)
        presenter_bar.quit_requested.connect(self.exit_exhibit)
        presenter_bar.status_changed.connect(self._show_presenter_status)
        return presenter_bar

    def _show_presenter_status(self) -> None:
        if self.presenter_bar and self.audience_window:
            self.audience_window.show_status(self.presenter_bar.format_status())

    def _connect_signals(self) -> None:
        for key, activity in self.activities.items():
            activity.title_changed.connect(self._update_widgets)
            activity.finished.connect(self.set_activity)
            activity.restarted.connect(partial(self._count_event, key))
        self.attract_mode.state_changed.connect(self._update_screen)
        self.drawing_monitor.drawing_started.connect(partial(self._count_event, DRAWINGS_COLUMN))
        self.drawing_monitor.digit_finished.connect(self.day_model.record_digit)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_branding)
        self.input_filter.input_detected.connect(self._on_input)
        self.input_filter.countdown_ticked.connect(self._on_countdown_ticked)
        self.input_filter.exit_requested.connect(self._on_exit_requested)
        self.pin_pad.dismissed.connect(self._update_screen)
        self.pin_pad.accepted.connect(self.exit_exhibit)
        # The exhibit is unattended, so a failed worker start or save is retried on a timer.
        retry_timer = QTimer(self, interval=RETRY_INTERVAL_MS)
        retry_timer.timeout.connect(self._on_retry_timeout)
        retry_timer.timeout.connect(self.visit_log.save)
        retry_timer.timeout.connect(self.day_model.discard_if_outdated)
        retry_timer.start()
        bind_translation(self, self._update_widgets)

    def _fill_screens(self) -> None:
        if self._is_exiting:
            return
        exhibit_screen, audience_screen = self._screen_assignment.find_screens()
        if audience_screen:
            self.open_audience_window(audience_screen)
        elif self.audience_window:
            self.audience_window.hide()
        self.fill_screen(exhibit_screen)
        self.activateWindow()

    def _can_close(self) -> bool:
        return self._is_exiting or not self.is_locked or self.logout_monitor.is_in_progress

    def _apply_branding(self) -> None:
        apply_branding(self._config.theme, self._config.accent)

    def _set_language(self, language: str) -> None:
        set_language(language)
        self.language_selector.set_current_key(language)

    def _discard_tap(self) -> None:
        """Remove a dot that is the only ink, such as the tap that ends the attract loop."""
        if is_tap(self.session.drawing_model.strokes):
            self.session.drawing_model.reset()

    def _step_explainer(self, offset: int) -> None:
        if isinstance(self.current_activity, ExplainerActivity):
            self.current_activity.change_step(offset)
        elif offset > 0:
            self.set_activity(self.activities[_EXPLAINER_KEY])
        else:
            self.set_activity()

    def _on_input(self) -> None:
        self.attract_mode.stop()
        if self._title_override:
            self._set_title_override(None)

    def _on_countdown_ticked(self, seconds: int) -> None:
        if seconds:
            self._set_title_override(
                lambda: self.tr("Still there? Starting over in {}").format(seconds)
            )
        else:
            self.reset_visit()

    def _on_exit_requested(self) -> None:
        if self._config.pin and self.is_locked:
            self.screen_stack.setCurrentWidget(self.pin_pad)
            self.pin_pad.start_entry()
        else:
            self.exit_exhibit()

    def _on_retry_timeout(self) -> None:
        self.session.supervisor.retry_startup()
        if not (self.session.result or self.attract_mode.is_running):
            self.session.refresh_reading()

    def _on_activity_selected(self, key: str) -> None:
        self._count_event(key)
        self.set_activity(self.activities[key])

    def _count_event(self, column: str) -> None:
        if not self._config.is_presenter:
            self.visit_log.record_event(column)

    def _update_screen(self) -> None:
        attract_mode = self.attract_mode
        default_screen = self._attract_screen if attract_mode.current_view else self.drawing_screen
        self.screen_stack.setCurrentWidget(self.current_activity or default_screen)
        self.exhibit_frame.activity_menu.setVisible(self.current_activity is None)
        if self.audience_window:
            self.audience_window.show_state(self.current_activity, attract_mode.is_running)
        self._update_widgets()

    def _set_title_override(self, get_text: TextProvider | None) -> None:
        self._title_override = get_text
        self._update_widgets()

    def _update_widgets(self) -> None:
        default_title = self.tr("Draw a digit. Who writes it like you?")
        if self._title_override:
            title = self._title_override()
        elif self.current_activity:
            title = self.current_activity.get_title()
        else:
            title = self.attract_mode.get_heading() or self._branding.get_title() or default_title
        self.title_label.setText(title)
        self._call_to_action.setText(self.tr("Touch here and draw your own!"))
        self.drawing_screen.canvas_panel.show_message(
            self._call_to_action.text() if self.attract_mode.is_running else ""
        )
