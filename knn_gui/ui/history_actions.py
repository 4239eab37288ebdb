"""The File menu's actions on the store's history: undo, redo and purge."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from knn_gui.core.results import StoreChange
from knn_gui.ui.formatting import describe_change
from knn_gui.ui.models.collection_model import CollectionModel
from knn_gui.ui.widgets.basic_controls import create_action, escape_mnemonics
from knn_gui.ui.widgets.toast import Toast


class HistoryActions(QObject):
    def __init__(self, window: QWidget, model: CollectionModel, toast: Toast) -> None:
        super().__init__(window)
        self._window, self._model, self._toast = window, model, toast
        self.undo_action = create_action(window, self._get_undo_text, model.undo_latest_entry)
        self.redo_action = create_action(window, self._get_redo_text, model.redo_latest_entry)
        self.purge_action = create_action(
            window, lambda: self.tr("Erase the undo history…"), self._confirm_purge
        )
        model.summary_changed.connect(self._update_actions)
        model.undone.connect(self._on_undone)
        model.redone.connect(self._on_redone)
        model.purged.connect(self._on_purged)
        self._update_actions()

    def _get_undo_text(self) -> str:
        if undoable := self._model.store_summary.history.undoable:
            return escape_mnemonics(self.tr("Undo {}").format(describe_change(undoable[0])))
        return self.tr("Undo a change to your examples")

    def _get_redo_text(self) -> str:
        if redoable := self._model.store_summary.history.redoable:
            return escape_mnemonics(self.tr("Redo {}").format(describe_change(redoable[0])))
        return self.tr("Redo a change to your examples")

    def _update_actions(self) -> None:
        history = self._model.store_summary.history
        self.undo_action.setText(self._get_undo_text())
        self.undo_action.setEnabled(bool(history.undoable))
        self.redo_action.setText(self._get_redo_text())
        self.redo_action.setEnabled(bool(history.redoable))

    def _confirm_purge(self) -> None:
        dialog = QMessageBox(self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle("Nearest Digit")
        dialog.setIcon(QMessageBox.Icon.Warning)
        dialog.setText(
            self.tr(
                "Erase the undo history? Deleted examples and undone imports can then never be"
                " restored. Your current examples stay."
            )
        )
        erase_button = dialog.addButton(self.tr("Erase"), QMessageBox.ButtonRole.DestructiveRole)
        erase_button.clicked.connect(self._model.purge_history)
        cancel_button = dialog.addButton(self.tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
        dialog.setDefaultButton(cancel_button)
        dialog.open()

    def _on_undone(self, change: StoreChange) -> None:
        text = self.tr("Undone: {}.").format(describe_change(change))
        self._toast.show_message(text, self.tr("Redo"), partial(self._model.redo_entry, change))

    def _on_redone(self, change: StoreChange) -> None:
        text = self.tr("Redone: {}.").format(describe_change(change))
        self._toast.show_message(text, self.tr("Undo"), partial(self._model.undo_entry, change))

    def _on_purged(self) -> None:
        self._toast.show_message(self.tr("The undo history was erased."))
