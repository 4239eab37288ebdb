"""The worker process: warm up, serve requests, and exit with the parent."""

import ctypes
import gc
import multiprocessing
import os
import platform
import signal
import sys
import time
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread

from knn_gui.core.options import SearchOptions
from knn_gui.core.progress import Progress, ProgressCallback
from knn_gui.service.api import ServiceApi
from knn_gui.service.recognition_service import RecognitionService
from knn_gui.worker.protocol import (
    Cancellation,
    Heartbeat,
    MessageWriter,
    RequestKind,
    RpcFailure,
    RpcMessage,
    RpcRequest,
    WorkerReady,
)

_JOB_IDLE_DELAY_SECONDS = 0.4
"""Jobs pause until this long after the last query."""
_MAX_SLOW_TASK_SECONDS = 120
_MAX_QUERY_SECONDS = 25
_MIN_BUSY_CPU_SECONDS = 0.02
_PROGRESS_INTERVAL_SECONDS = 0.1
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


def run_server(pipe: Connection, device: str, options: SearchOptions) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if _GLIBC:
        # With an arena for each thread, `malloc_trim` cannot release 40 MB that compiling frees.
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
    service, writer = RecognitionService(device), MessageWriter(pipe)
    Thread(target=_watch_parent, args=(service, writer), daemon=True).start()
    # Loading creates a million long-lived objects, which the collector would scan in vain.
    gc.disable()
    try:
        ready = WorkerReady(service.warm_up(options))
    except Exception as error:
        writer.send(RpcMessage(0, RpcFailure.from_exception(error)))
        os._exit(1)
    gc.freeze()
    gc.enable()
    sys.setswitchinterval(get_switch_interval(sys.platform))
    writer.send(RpcMessage(0, ready))
    service.request_gpu(lambda kind: writer.send(RpcMessage(0, WorkerReady(kind))))
    server = RpcServer(service, writer)
    warm_up_job = RpcRequest(RequestKind.JOB, ServiceApi.warm_up_background.__name__, (options,))
    server.handle_message(RpcMessage(-1, warm_up_job))
    Thread(target=_watch_cpu_usage, args=(server, writer), daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            server.handle_message(pipe.recv())
    os._exit(0)


def get_switch_interval(platform_name: str) -> float:
    """Return the GIL switch interval in seconds: a job must yield to a query within a frame.

    On Windows the wait is truncated to whole milliseconds, and at 0 ms waiting threads spin.
    """
    return 0.001 if platform_name == "win32" else 0.0005


def _watch_parent(service: RecognitionService, writer: MessageWriter) -> None:
    """Exit when the parent does. Until then, send a heartbeat each second during a slow task."""
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive():
        parent.join(timeout=1)
        if service.slow_tasks.has_running_task(_MAX_SLOW_TASK_SECONDS):
            writer.send(RpcMessage(0, Heartbeat()))
    os._exit(0)


def _watch_cpu_usage(server: RpcServer, writer: MessageWriter) -> None:
    """Send heartbeats while a query computes on a slow machine, and trim the heap afterwards."""
    was_busy = False
    while True:
        if is_busy := server.is_computing(sample_seconds=1):
            writer.send(RpcMessage(0, Heartbeat()))
        elif was_busy:
            _trim_heap()
        was_busy = is_busy


def _trim_heap() -> None:
    """Return freed memory to the system: glibc retains about 100 MB after a large batch."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


class RpcServer:
    """Runs queries on the calling thread, writes in order on one thread, and jobs on three."""

    def __init__(self, service: ServiceApi, writer: MessageWriter) -> None:
        self._service, self._writer = service, writer
        self._write_executor, self._job_executor = ThreadPoolExecutor(1), ThreadPoolExecutor(3)
        self._active_job_ids: set[int] = set()
        self._last_query_time = time.monotonic()

    def handle_message(self, message: RpcMessage) -> None:
        request_id = message.request_id
        match message.payload:
            case Cancellation():
                self._active_job_ids.discard(request_id)
            case RpcRequest(RequestKind.QUERY) as request:
                self._last_query_time = time.monotonic()
                self._run_request(request_id, request)
            case RpcRequest(RequestKind.WRITE) as request:
                self._write_executor.submit(self._run_request, request_id, request)
            case RpcRequest(RequestKind.JOB) as request:
                self._active_job_ids.add(request_id)
                self._job_executor.submit(
                    self._run_request,
                    request_id,
                    request,
                    on_progress=self._create_progress_callback(request_id),
                )

    def is_computing(self, sample_seconds: float) -> bool:
        """Return whether the process uses the CPU in the next `sample_seconds`.

        Always false from `_MAX_QUERY_SECONDS` after the last query, so an endless loop is a hang.
        """
        start_cpu_seconds = time.process_time()
        time.sleep(sample_seconds)
        is_recent = time.monotonic() < self._last_query_time + _MAX_QUERY_SECONDS
        return is_recent and time.process_time() > start_cpu_seconds + _MIN_BUSY_CPU_SECONDS

    def _run_request(self, request_id: int, request: RpcRequest, **keywords: object) -> None:
        try:
            result = request.invoke(self._service, **keywords)
        except CancelledError:
            result = Cancellation()
        except Exception as error:
            result = RpcFailure.from_exception(error)
        self._active_job_ids.discard(request_id)
        self._writer.send(RpcMessage(request_id, result))
        if request.kind is not RequestKind.QUERY:
            _trim_heap()

    def _create_progress_callback(self, request_id: int) -> ProgressCallback:
        """Return a callback that yields to queries, raises if cancelled and throttles reports."""
        last_report_time = 0.0

        def report_progress(report: object) -> None:
            nonlocal last_report_time
            while (
                delay_seconds := self._last_query_time + _JOB_IDLE_DELAY_SECONDS - time.monotonic()
            ) > 0:
                time.sleep(delay_seconds)
            if request_id not in self._active_job_ids:
                raise CancelledError
            if (
                not isinstance(report, Progress)
                or time.monotonic() > last_report_time + _PROGRESS_INTERVAL_SECONDS
            ):
                last_report_time = time.monotonic()
                self._writer.send(RpcMessage(request_id, report, is_final=False))

        return report_progress
