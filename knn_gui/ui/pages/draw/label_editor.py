"""A text field, with completion, for labelling a drawing in a user collection."""

from collections.abc import Iterable
from typing import override

from PySide6.QtCore import QEvent, QStringListModel, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from knn_gui.core.collection_names import MAX_NAME_LENGTH
from knn_gui.core.examples import Label
from knn_gui.ui.widgets.basic_controls import create_button, describe_line_edit
from knn_gui.ui.widgets.layouts import create_row


class LabelEditor(QWidget):
    label_submitted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.line_edit = describe_line_edit(
            _LabelField(maxLength=MAX_NAME_LENGTH), lambda: self.tr("Name your drawing")
        )
        self.add_example_button = create_button(
            lambda: self.tr("Teach it"), self._on_submit, "primary"
        )
        self._completion_model = QStringListModel(self)
        self._has_ink = False
        completer = QCompleter(self._completion_model, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.line_edit.setCompleter(completer)
        # Enter in the completer's list submits first, and then inserts the text again.
        completer.activated.connect(self.line_edit.selectAll, Qt.ConnectionType.QueuedConnection)
        self.line_edit.returnPressed.connect(self.add_example_button.click)
        self.line_edit.textChanged.connect(self._update_button)
        self.setLayout(create_row((self.line_edit, 1), self.add_example_button, spacing=6))
        self._update_button()

    def show_state(self, has_ink: bool, labels: Iterable[Label]) -> None:
        """Allow submission if `has_ink`. Replace the completions, unless `labels` is empty."""
        self._has_ink = has_ink
        if (names := list(map(str, labels))) and names != self._completion_model.stringList():
            self._completion_model.setStringList(names)
        self._update_button()

    def _update_button(self) -> None:
        self.add_example_button.setEnabled(self._has_ink and bool(self.line_edit.text().strip()))

    def _on_submit(self) -> None:
        # The label stays for the next drawing, selected so that typing replaces it.
        self.line_edit.selectAll()
        self.label_submitted.emit(self.line_edit.text().strip())


class _LabelField(QLineEdit):
    """It keeps the focus while the user draws, so it leaves the drawing's shortcuts alone."""

    @override
    def event(self, event: QEvent) -> bool:
        is_shortcut = event.type() == QEvent.Type.ShortcutOverride
        if is_shortcut and isinstance(event, QKeyEvent) and self._is_for_drawing(event):
            return False
        return super().event(event)

    def _is_for_drawing(self, event: QKeyEvent) -> bool:
        keys = QKeySequence.StandardKey
        if event.matches(keys.Paste):
            content = QGuiApplication.clipboard().mimeData()
            return bool(content and (content.hasImage() or content.hasUrls()))
        if event.matches(keys.Delete):
            return self.cursorPosition() == len(self.text())
        return event.matches(keys.Undo) or event.matches(keys.Redo)
