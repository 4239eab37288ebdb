"""Save the user's examples, and keep those whose write failed for a retry."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFrame

from knn_gui.core.examples import Label
from knn_gui.errors import format_truncated_list
from knn_gui.ui.formatting import translate_message
from knn_gui.ui.models.session import Session
from knn_gui.ui.rpc.supervisor import RemoteMethod, RequestHandle
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel, create_button
from knn_gui.ui.widgets.layouts import create_row

_MAX_LISTED_LABELS = 3


@dataclass(frozen=True)
class UnsavedExample:
    label: Label
    submit: Callable[[], None]
    """Queues the write. Repeating it is safe, because the store skips duplicates."""


class ExampleWriter(QObject):
    saved = Signal()
    unsaved_changed = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self.unsaved_examples: list[UnsavedExample] = []

    def save_example[**P](
        self,
        label: Label,
        on_saved: Callable[[], object],
        method: RemoteMethod[P],
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> None:
        """Queue a call of `method`. If it fails, keep it with its `arguments` in `unsaved`."""

        def submit() -> None:
            self._session.status_posted.emit(self.tr("Saving…"))
            handle = RequestHandle(self._session.supervisor, on_reply, on_failure)
            handle.submit_write(method, *arguments, **keywords)

        def on_reply(_: object) -> None:
            on_saved()
            self.saved.emit()

        def on_failure(message: str) -> None:
            self.unsaved_examples.append(UnsavedExample(label, submit))
            self.unsaved_changed.emit()
            self._session.status_posted.emit("")
            self._session.warning_posted.emit(message)

        submit()

    def retry_unsaved(self) -> None:
        examples = self.unsaved_examples
        self.discard_unsaved()
        self._session.supervisor.retry_startup()
        for example in examples:
            example.submit()

    def discard_unsaved(self) -> None:
        self.unsaved_examples = []
        self.unsaved_changed.emit()

    def describe_unsaved(self) -> str:
        labels = [str(example.label) for example in self.unsaved_examples]
        label_list = format_truncated_list(labels, _MAX_LISTED_LABELS)
        return self.tr("Drawings not saved: {}").format(translate_message(label_list))


class UnsavedBanner(QFrame):
    """Visible while `writer` has unsaved examples."""

    def __init__(self, writer: ExampleWriter) -> None:
        super().__init__()
        self._writer = writer
        self.setProperty("style_class", "notice")
        self.message_label = FixedHeightLabel()
        self.retry_button = create_button(
            lambda: self.tr("Save again"), writer.retry_unsaved, "primary"
        )
        self.discard_button = create_button(lambda: self.tr("Discard"), writer.discard_unsaved)
        self.setLayout(
            create_row((self.message_label, 1), self.retry_button, self.discard_button, margin=8)
        )
        writer.unsaved_changed.connect(self._update_message)
        bind_translation(self, self._update_message)

    def _update_message(self) -> None:
        self.message_label.setText(self._writer.describe_unsaved())
        self.setVisible(bool(self._writer.unsaved_examples))
