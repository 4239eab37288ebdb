"""Send the window's requests to the worker, and restart the worker if it crashes or hangs.

Every write gets a reply, and so does each handle's newest query or job.
"""

import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any, Concatenate

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal

from knn_gui.core.options import SearchOptions
from knn_gui.service.api import ServiceApi
from knn_gui.ui.formatting import translate_message
from knn_gui.worker.client import WorkerProcess
from knn_gui.worker.protocol import (
    Cancellation,
    Heartbeat,
    RequestKind,
    RpcFailure,
    RpcMessage,
    RpcRequest,
    WorkerReady,
    get_call_target,
)

type RemoteMethod[**P] = Callable[Concatenate[ServiceApi, P], object]

QUERY_TIMEOUT_MS = 5000
START_TIMEOUT_MS = 180_000
_MAX_CONSECUTIVE_CRASHES = 3
"""During startup, or on one request. Further retries would probably crash too."""

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class _PendingRequest:
    request: RpcRequest
    handle: RequestHandle
    crash_count: int = 0


@dataclass(eq=False)
class RequestHandle:
    """One caller's typed proxy for `ServiceApi`. Results and progress go to `on_reply`.

    Failures do too, unless `on_failure` is set, which then receives the translated message.
    """

    _supervisor: WorkerSupervisor
    on_reply: Callable[[Any], object]
    on_failure: Callable[[str], object] | None = None

    def replace_query[**P](
        self, method: RemoteMethod[P], *arguments: P.args, **_: P.kwargs
    ) -> None:
        """Queue a query, and discard this handle's earlier ones, so that no stale reply arrives."""
        self.cancel()
        self._submit_request(RequestKind.QUERY, method, arguments)

    def queue_query[**P](self, method: RemoteMethod[P], *arguments: P.args, **_: P.kwargs) -> None:
        """Like `replace_query`, except that a query already in flight still gets its reply."""
        self._submit_request(RequestKind.QUERY, method, arguments)

    def submit_write[**P](self, method: RemoteMethod[P], *arguments: P.args, **_: P.kwargs) -> None:
        """Queue a write. It cannot be replaced or cancelled, and gets a result or a failure."""
        self._submit_request(RequestKind.WRITE, method, arguments)

    def start_job[**P](self, method: RemoteMethod[P], *arguments: P.args, **_: P.kwargs) -> None:
        """Start a job, and cancel this handle's earlier query or job."""
        self.cancel()
        self._submit_request(RequestKind.JOB, method, arguments)

    def request_stop(self) -> None:
        """Ask the job to stop. It replies with `Cancellation`, or its result if it had finished."""
        self._supervisor.stop_job(self)

    def deliver_reply(self, reply: object) -> None:
        if isinstance(reply, RpcFailure) and self.on_failure:
            self.on_failure(translate_message(reply.message))
        else:
            self.on_reply(reply)

    def cancel(self) -> None:
        """Discard this handle's queries and jobs without a reply. Writes are unaffected."""
        self._supervisor.discard_requests(self)

    @property
    def is_busy(self) -> bool:
        return self._supervisor.has_pending_request(self)

    def _submit_request(
        self, kind: RequestKind, method: Callable[..., object], arguments: tuple[object, ...]
    ) -> None:
        self._supervisor.submit_request(self, RpcRequest(kind, get_call_target(method), arguments))


class WorkerSupervisor(QObject):
    status_changed = Signal()
    """`device` or `startup_error` has changed."""
    write_finished = Signal(bool)
    """Whether the write succeeded. Emitted after its handle has received the reply."""
    _message_received = Signal(object)
    _worker_exited = Signal(str)

    def __init__(self, process: WorkerProcess) -> None:
        super().__init__()
        self.get_startup_options: Callable[[], SearchOptions] = SearchOptions
        """Returns the options that a replacement worker warms up for."""
        self.device: str | None = None
        """None until the worker is ready."""
        self._startup_error: str | None = None
        self._has_rejected_writes = False
        self._unsent_writes: deque[_PendingRequest] = deque()
        """They are sent one at a time, so a crash interrupts at most one."""
        self._unsent_reads: dict[RequestHandle, _PendingRequest] = {}
        """The newest unsent query or job of each handle."""
        self._sent_requests: dict[int, _PendingRequest] = {}
        self._query_id: int | None = None
        """The query in flight. The others stay unsent, so that newer ones can replace them."""
        self._request_ids = count(1)
        self._startup_crash_count = 0
        self._is_closed = False
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self._on_watchdog_timeout)
        self._message_received.connect(self._on_message, Qt.ConnectionType.QueuedConnection)
        self._worker_exited.connect(self._on_worker_exit, Qt.ConnectionType.QueuedConnection)
        self._attach_process(process)

    @property
    def startup_error(self) -> str | None:
        """Why the worker cannot start, and whether writes were rejected as a result."""
        if self._has_rejected_writes:
            return " ".join([self.tr("Your changes were not saved."), str(self._startup_error)])
        return self._startup_error

    @property
    def pending_write_count(self) -> int:
        return len(self._unsent_writes) + self._is_write_in_flight()

    @property
    def is_query_in_flight(self) -> bool:
        """Whether the worker has yet to answer a query, even one that was discarded."""
        return self._query_id is not None

    def submit_request(self, handle: RequestHandle, request: RpcRequest) -> None:
        if request.kind is RequestKind.WRITE:
            self._unsent_writes.append(_PendingRequest(request, handle))
        else:
            self._unsent_reads[handle] = _PendingRequest(request, handle)
        if self.startup_error and self._unsent_writes:
            self._report_startup_error()
        self._dispatch_requests()

    def stop_job(self, handle: RequestHandle) -> None:
        if self._unsent_reads.pop(handle, None):
            handle.deliver_reply(Cancellation())
        for request_id, pending in self._sent_requests.items():
            if pending.handle is handle and pending.request.kind is RequestKind.JOB:
                self.process.send(RpcMessage(request_id, Cancellation()))

    def discard_requests(self, handle: RequestHandle) -> None:
        self._unsent_reads.pop(handle, None)
        self.stop_job(handle)
        self._sent_requests = {
            request_id: pending
            for request_id, pending in self._sent_requests.items()
            if pending.handle is not handle or pending.request.kind is RequestKind.WRITE
        }

    def has_pending_request(self, handle: RequestHandle) -> bool:
        return any(pending.handle is handle for pending in self._get_pending_requests())

    def has_pending_call(self, method: Callable[..., object]) -> bool:
        target = get_call_target(method)
        return any(pending.request.target == target for pending in self._get_pending_requests())

    def retry_startup(self) -> None:
        if self.startup_error:
            self._startup_error, self._has_rejected_writes = None, False
            self._startup_crash_count = 0
            self._restart_worker()

    def close(self, timeout_ms: int = START_TIMEOUT_MS) -> None:
        """Wait up to `timeout_ms` for pending writes, fail any that remain, and end the worker."""
        deadline = time.monotonic() + timeout_ms / 1000
        while self.pending_write_count and time.monotonic() < deadline:
            QCoreApplication.sendPostedEvents(self)
            time.sleep(0.01)
        self._is_closed = True
        self._watchdog.stop()
        self.process.close()
        pending_requests = self._get_pending_requests()
        self._sent_requests, self._unsent_writes, self._unsent_reads = {}, deque(), {}
        for pending in pending_requests:
            if pending.request.kind is RequestKind.WRITE:
                self._deliver_reply(pending, RpcFailure(self.tr("Your changes were not saved.")))

    def _attach_process(self, process: WorkerProcess) -> None:
        self.process = process
        self._reported_error: str | None = None
        self._is_hung = False
        process.start_listener(self._message_received.emit, self._worker_exited.emit)
        self._watchdog.start(START_TIMEOUT_MS)

    def _restart_worker(self) -> None:
        try:
            self._attach_process(WorkerProcess(self.process.device, self.get_startup_options()))
        except OSError as error:
            self._startup_error = str(error)
            self._report_startup_error()
        else:
            self.status_changed.emit()

    def _report_startup_error(self) -> None:
        """Fail the queued writes first, so that the toast that offers a retry is shown last."""
        while self._unsent_writes:
            self._has_rejected_writes = True
            self._deliver_reply(self._unsent_writes.popleft(), RpcFailure(str(self.startup_error)))
        self.status_changed.emit()

    def _get_pending_requests(self) -> list[_PendingRequest]:
        return [*self._sent_requests.values(), *self._unsent_writes, *self._unsent_reads.values()]

    def _is_write_in_flight(self) -> bool:
        return any(
            pending.request.kind is RequestKind.WRITE for pending in self._sent_requests.values()
        )

    def _dispatch_requests(self) -> None:
        if self.device is None:
            return
        # A write has no watchdog: it may wait for another process's transaction.
        if self._unsent_writes and not self._is_write_in_flight():
            self._send_request(self._unsent_writes.popleft())
        for handle, pending in list(self._unsent_reads.items()):
            if not (pending.request.kind is RequestKind.QUERY and self._query_id):
                self._send_request(self._unsent_reads.pop(handle))

    def _send_request(self, pending: _PendingRequest) -> None:
        request_id = next(self._request_ids)
        self._sent_requests[request_id] = pending
        self.process.send(RpcMessage(request_id, pending.request))
        if pending.request.kind is RequestKind.QUERY:
            self._query_id = request_id
            self._reset_watchdog()

    def _reset_watchdog(self) -> None:
        """Restart the timeout if a query is pending, or else stop it."""
        if self._query_id:
            self._watchdog.start(QUERY_TIMEOUT_MS)
        else:
            self._watchdog.stop()

    def _deliver_reply(self, pending: _PendingRequest, reply: object) -> None:
        pending.handle.deliver_reply(reply)
        if pending.request.kind is RequestKind.WRITE:
            self.write_finished.emit(not isinstance(reply, RpcFailure))

    def _on_message(self, message: RpcMessage) -> None:
        if self._is_closed:
            return
        if isinstance(message.payload, RpcFailure) and message.payload.stack_trace:
            _log.error("In the worker: %s", message.payload.stack_trace)
        match message:
            case RpcMessage(0, WorkerReady(device)):
                # Also sent when the GPU falls back to the CPU, which happens during a query.
                self.device, self._startup_crash_count = device, 0
                self._reset_watchdog()
                self._dispatch_requests()
                self.status_changed.emit()
            case RpcMessage(0, RpcFailure(error_message)):
                self._reported_error = error_message
            case RpcMessage(0, Heartbeat()) if self._query_id:
                self._reset_watchdog()
            case RpcMessage(request_id, payload, is_final):
                pending = self._sent_requests.get(request_id)
                if is_final and pending:
                    del self._sent_requests[request_id]
                if request_id == self._query_id:
                    self._query_id = None
                    self._reset_watchdog()
                self._dispatch_requests()
                if pending:
                    self._deliver_reply(pending, payload)

    def _on_watchdog_timeout(self) -> None:
        self._is_hung = True
        self.process.kill()

    def _on_worker_exit(self, reason: str) -> None:
        """Requeue an interrupted query, fail interrupted writes and jobs, and restart."""
        if self._is_closed:
            return
        reason = self.tr("it stopped answering") if self._is_hung else reason
        _log.warning("The worker ended: %s", self._reported_error or reason)
        self._watchdog.stop()
        self._startup_crash_count += self.device is None
        self.device = self._query_id = None
        interrupted, self._sent_requests = self._sent_requests.values(), {}
        crash_message = self.tr("The search stopped unexpectedly ({}).").format(reason)
        for pending in interrupted:
            pending.crash_count += 1
            if pending.request.kind is RequestKind.WRITE:
                # It may have committed, and repeating an undo would reverse a second change.
                write_warning = self.tr("Your last change may not have been saved.")
                self._deliver_reply(pending, RpcFailure(f"{crash_message} {write_warning}"))
            elif (
                pending.request.kind is RequestKind.JOB
                or pending.crash_count >= _MAX_CONSECUTIVE_CRASHES
            ):
                self._deliver_reply(pending, RpcFailure(crash_message))
            else:
                self._unsent_reads.setdefault(pending.handle, pending)
        if self._reported_error or self._startup_crash_count >= _MAX_CONSECUTIVE_CRASHES:
            self._startup_error = self._reported_error or crash_message
            self._report_startup_error()
        else:
            self._restart_worker()
