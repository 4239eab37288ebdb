"""The status line: the reference count, search time and device, and transient messages."""

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QWidget

from knn_gui.ui.bindings import UpdateThrottle
from knn_gui.ui.formatting import describe_matcher
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel, create_label
from knn_gui.ui.widgets.layouts import create_row

_MESSAGE_TIMEOUT_MS = 8000


class StatusLine(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.search_label = FixedHeightLabel("small")
        self.search_label.setObjectName("status")
        self._message_label = create_label(style_class="small")
        self._message_timer = QTimer(self, singleShot=True, interval=_MESSAGE_TIMEOUT_MS)
        self.setLayout(create_row((self.search_label, 1), self._message_label))
        session.supervisor.status_changed.connect(self._update_search_label)
        for signal in (session.options_changed, self._message_timer.timeout):
            signal.connect(self._show_matcher_description)
        session.status_posted.connect(self._on_status_posted)
        UpdateThrottle(self, session, self._update_search_label)
        bind_translation(self, self._show_matcher_description)

    def _on_status_posted(self, text: str) -> None:
        self._message_label.setText(text)
        self._message_timer.start()

    def _show_matcher_description(self) -> None:
        self._message_label.setText(describe_matcher(self._session.options.matcher))

    def _update_search_label(self) -> None:
        supervisor, result = self._session.supervisor, self._session.result
        if supervisor.startup_error:
            text = self.tr("The search is not running.")
        elif supervisor.device is None:
            text = self.tr("The search is loading. You can draw already.")
        elif not (result and result.reference_count):
            text = self.tr("Ready, on the {}").format(supervisor.device)
        else:
            text = self.tr(
                "Compared with %Ln examples in {time} ms on the {device}",
                "",
                result.reference_count,
            ).format(
                time=QLocale().toString(result.search_seconds * 1000, "f", 1),
                device=supervisor.device,
            )
        self.search_label.setText(text)
