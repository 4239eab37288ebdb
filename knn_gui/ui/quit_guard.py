"""Keep the window open until its writes are saved, or the user agrees to lose them."""

from typing import override

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from knn_gui.service.api import ServiceApi
from knn_gui.ui.models.session import Session
from knn_gui.ui.pages.draw.example_writer import ExampleWriter


class QuitGuard(QObject):
    """Defers a close while writes are pending. A failed write cancels the deferred close."""

    def __init__(self, window: QWidget, session: Session, writer: ExampleWriter) -> None:
        super().__init__(window)
        self._window, self._session, self._writer = window, session, writer
        self._is_close_deferred = False
        session.supervisor.write_finished.connect(self._on_write_finished)
        window.installEventFilter(self)

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close:
            return False
        supervisor = self._session.supervisor
        has_pending_writes = supervisor.pending_write_count > 0
        is_importing = supervisor.has_pending_call(ServiceApi.import_set)
        if not (has_pending_writes or is_importing or self._writer.unsaved_examples):
            return False
        if has_pending_writes and not self._is_close_deferred:
            self._is_close_deferred = True
            self._session.warning_posted.emit(
                self.tr("The window will close once your changes are saved.")
            )
        else:
            self._confirm_quit()
        event.ignore()
        return True

    def _on_write_finished(self, has_succeeded: bool) -> None:
        if not has_succeeded:
            self._is_close_deferred = False
        elif self._is_close_deferred and not self._session.supervisor.pending_write_count:
            self._is_close_deferred = False
            self._window.close()

    def _confirm_quit(self) -> None:
        dialog = QMessageBox(self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(self._window.windowTitle())
        dialog.setText(self.tr("Some changes are not saved, and will be lost if you quit."))
        roles = QMessageBox.ButtonRole
        quit_button = dialog.addButton(self.tr("Quit anyway"), roles.DestructiveRole)
        cancel_button = dialog.addButton(self.tr("Cancel"), roles.RejectRole)
        dialog.setDefaultButton(cancel_button)
        quit_button.clicked.connect(self._force_quit)
        dialog.rejected.connect(self._cancel_close)
        dialog.open()

    def _cancel_close(self) -> None:
        self._is_close_deferred = False

    def _force_quit(self) -> None:
        self._session.supervisor.close(timeout_ms=0)
        self._writer.discard_unsaved()
        self._window.close()
