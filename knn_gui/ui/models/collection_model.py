"""A cached summary of the user's collections, and the writes that modify them."""

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from knn_gui.core.examples import Example, Label
from knn_gui.core.results import ExportResult, StoreChange, StoreSummary
from knn_gui.service.api import ServiceApi
from knn_gui.storage.database import StoreLockedError
from knn_gui.system import paths
from knn_gui.ui.models.session import Session
from knn_gui.ui.rpc.supervisor import RequestHandle
from knn_gui.worker.protocol import RpcFailure

_POLL_INTERVAL_MS = 1000
_LOCK_TIMEOUT_SECONDS = 0.5
"""Far below the supervisor's query timeout. The next poll retries."""


class CollectionModel(QObject):
    examples_changed = Signal()
    """This window changed the store."""
    changed_externally = Signal()
    """Another process changed the store."""
    summary_changed = Signal()
    """`store_summary` was replaced."""
    write_failed = Signal()
    undone = Signal(StoreChange)
    redone = Signal(StoreChange)
    purged = Signal()

    def __init__(self, session: Session, window: QObject) -> None:
        """The store is polled for as long as `window` exists."""
        super().__init__()
        self._session = session
        self.store_summary = StoreSummary()
        self._edits: set[StoreChange] = set()
        """The journal entries of the relabellings and deletions made in this window."""
        self._deferred_calls: deque[Callable[[], None]] = deque()
        self._store_path = paths.get_store_path()
        self._must_retry_summary = False
        self._summary_handle = RequestHandle(session.supervisor, self._on_summary)
        self.examples_changed.connect(self._request_summary)
        session.supervisor.write_finished.connect(self._on_write_finished)
        self._request_summary()
        self._poll_timer = QTimer(window, interval=_POLL_INTERVAL_MS)
        self._poll_timer.timeout.connect(self._poll_store)
        self._poll_timer.start()

    @property
    def can_undo_edit(self) -> bool:
        return not self._edits.isdisjoint(self.store_summary.history.undoable)

    @property
    def _is_busy(self) -> bool:
        return self._session.supervisor.pending_write_count > 0 or self._summary_handle.is_busy

    def _request_summary(self) -> None:
        self._file_signature = _read_file_signature(self._store_path)
        self._summary_handle.queue_query(ServiceApi.get_store_summary, _LOCK_TIMEOUT_SECONDS)

    def relabel_example(self, example: Example, label: Label) -> None:
        handle = self._create_write_handle(self._on_edit)
        handle.submit_write(ServiceApi.relabel_example, example.key, label)

    def remove_example(self, example: Example) -> None:
        handle = self._create_write_handle(self._on_edit)
        handle.submit_write(ServiceApi.remove_examples, example.collection, [example.index])

    def undo_entry(self, change: StoreChange) -> None:
        handle = self._create_write_handle(self.undone.emit)
        handle.submit_write(ServiceApi.undo_change, change)

    def redo_entry(self, change: StoreChange) -> None:
        handle = self._create_write_handle(self.redone.emit)
        handle.submit_write(ServiceApi.redo_change, change)

    def undo_latest_entry(self) -> None:
        """Undo the latest journal entry in `store_summary`, whichever process created it."""
        if undoable := self.store_summary.history.undoable:
            self.undo_entry(undoable[0])

    def redo_latest_entry(self) -> None:
        """Redo the most recently undone journal entry in `store_summary`."""
        if redoable := self.store_summary.history.redoable:
            self.redo_entry(redoable[0])

    def undo_edit(self) -> None:
        """Undo the latest relabelling or deletion that was made in this window."""
        self._defer_call(
            lambda: self._apply_to_edit(self.undo_entry, self.store_summary.history.undoable)
        )

    def redo_edit(self) -> None:
        self._defer_call(
            lambda: self._apply_to_edit(self.redo_entry, self.store_summary.history.redoable)
        )

    def purge_history(self) -> None:
        self._create_write_handle(lambda _: self.purged.emit()).submit_write(
            ServiceApi.purge_history
        )

    def export_examples(self, path: Path, on_exported: Callable[[ExportResult], None]) -> None:
        """Write the target collection to `path`, then call `on_exported` with the result.

        An existing file is overwritten, because the file dialog has already confirmed that.
        """
        session = self._session
        handle = RequestHandle(session.supervisor, on_exported, session.warning_posted.emit)
        collection = session.options.target_collection
        handle.submit_write(ServiceApi.export_collection, collection, path, True)

    def _apply_to_edit(
        self, apply: Callable[[StoreChange], None], entries: Iterable[StoreChange]
    ) -> None:
        if edit := next((entry for entry in entries if entry in self._edits), None):
            apply(edit)

    def _defer_call(self, call: Callable[[], None]) -> None:
        """Run `call` once `store_summary` reflects every write requested so far."""
        self._deferred_calls.append(call)
        self._run_deferred_calls()

    def _run_deferred_calls(self) -> None:
        while self._deferred_calls and not (self._is_busy or self._must_retry_summary):
            self._deferred_calls.popleft()()

    def _on_write_finished(self, has_succeeded: bool) -> None:
        if not has_succeeded:
            # An undo that was queued behind this write must not reach an earlier edit instead.
            self._deferred_calls.clear()
        self._run_deferred_calls()

    def _poll_store(self) -> None:
        if self._is_busy:
            return
        if _read_file_signature(self._store_path) != self._file_signature:
            self._request_summary()
            self.changed_externally.emit()
        elif self._must_retry_summary:
            self._request_summary()

    def _on_summary(self, reply: StoreSummary | RpcFailure) -> None:
        self._must_retry_summary = (
            isinstance(reply, RpcFailure) and reply.error_type is StoreLockedError
        )
        if isinstance(reply, StoreSummary):
            self.store_summary = reply
            self.summary_changed.emit()
            self._run_deferred_calls()
        elif not self._must_retry_summary:
            # A store that cannot be read is reported with every recognition result.
            self._deferred_calls.clear()

    def _on_edit(self, change: StoreChange | None) -> None:
        if change:
            self._edits.add(change)

    def _create_write_handle(self, on_success: Callable[[Any], object]) -> RequestHandle:
        """Return a handle for one write, which passes its result to `on_success`."""

        def on_reply(result: object) -> None:
            on_success(result)
            self.examples_changed.emit()

        def on_failure(message: str) -> None:
            self._request_summary()
            self.write_failed.emit()
            self._session.warning_posted.emit(message)

        return RequestHandle(self._session.supervisor, on_reply, on_failure)


def _read_file_signature(path: Path) -> tuple[int, ...] | None:
    """Return values that change with every write to `path`, or None if it is not accessible."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return None
