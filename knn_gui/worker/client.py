"""Start one worker process, and exchange messages with it without blocking."""

import logging
import multiprocessing
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue
from threading import Thread

from knn_gui.core.options import SearchOptions
from knn_gui.system.processes import ignore_sigint
from knn_gui.worker.protocol import MessageReader, RpcMessage, WorkerReady

_log = logging.getLogger(__name__)


def _run_server(pipe: Connection, device: str, options: SearchOptions) -> None:
    """Run in the child, which alone imports the server and the service's implementation."""
    import_module("knn_gui.worker.server").run_server(pipe, device, options)


class WorkerProcess:
    """Spawns the worker at once, so that it warms up for `options` while the window is built."""

    def __init__(self, device: str, options: SearchOptions) -> None:
        self.device = device
        """The device preference for a worker that replaces this one."""
        self._is_on_gpu = False
        context = multiprocessing.get_context("spawn")
        self._pipe, child_pipe = context.Pipe()
        self._process = context.Process(
            target=_run_server, args=(child_pipe, device, options), daemon=True
        )
        # SIGINT goes to the whole process group. The child inherits SIG_IGN, so that only the
        # parent handles the signal.
        with ignore_sigint():
            self._process.start()
        child_pipe.close()
        self.pid = self._process.pid
        self._send_queue: SimpleQueue[RpcMessage | None] = SimpleQueue()
        self._listener: Thread | None = None

    def start_listener(
        self, on_message: Callable[[RpcMessage], None], on_end: Callable[[str], None]
    ) -> None:
        """Start the thread that calls `on_message`, and finally `on_end` with the exit reason."""
        self._listener = Thread(
            target=self._receive_messages, args=(on_message, on_end), daemon=True
        )
        self._listener.start()

    def send(self, message: RpcMessage) -> None:
        self._send_queue.put(message)
        time.sleep(0)  # Release the GIL, or the sender thread waits until this one has painted.

    def kill(self) -> None:
        """Kill the process: it has no unsaved state, and TensorFlow's import is uninterruptible."""
        self._process.kill()

    def close(self) -> None:
        """Kill the process, and wait until it has exited."""
        self.kill()
        (self._listener or self._process).join()

    def _receive_messages(
        self, on_message: Callable[[RpcMessage], None], on_end: Callable[[str], None]
    ) -> None:
        sender = Thread(target=self._send_messages, daemon=True)
        sender.start()
        reader = MessageReader(self._pipe)
        with suppress(EOFError, OSError):
            # On Windows, a child that exits before it duplicates its handle leaves the pipe open.
            is_connected = self._pipe in wait([self._pipe, self._process.sentinel])
            while is_connected:
                message = reader.receive()
                if isinstance(message.payload, WorkerReady):
                    self.record_device(message.payload.device)
                on_message(message)
        self._process.join()
        # The GPU may have caused the exit, even before the worker reported using it.
        if self._is_on_gpu or self.device == "auto":
            self.device = "cpu"
        self._send_queue.put(None)
        sender.join()
        self._pipe.close()
        exit_code = self._process.exitcode or 0
        on_end(str(signal.strsignal(-exit_code)) if exit_code < 0 else f"exit status {exit_code}")

    def record_device(self, kind: str) -> None:
        """Record that the worker searches on `kind`. After a GPU failure, `device` is "cpu"."""
        if self._is_on_gpu and kind != "GPU":
            _log.warning("The GPU failed. Falling back to the CPU.")
            self.device = "cpu"
        self._is_on_gpu = kind == "GPU"

    def _send_messages(self) -> None:
        with suppress(OSError):
            while message := self._send_queue.get():
                self._pipe.send(message)
