"""The RPC messages between the window and the worker, and their serialization."""

import pickle
import traceback
import weakref
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from io import BytesIO
from itertools import count
from multiprocessing.connection import Connection
from threading import RLock
from typing import Any, Self, override

from knn_gui.core.examples import ConcatDataset, ExampleBatch
from knn_gui.errors import KnnGuiError
from knn_gui.service.api import ServiceApi


class RequestKind(Enum):
    """Selects a request's queue in the worker. The three queues are served concurrently."""

    QUERY = auto()
    """Fast and idempotent."""
    WRITE = auto()
    """Has side effects, so it is never dropped or repeated."""
    JOB = auto()
    """Long-running. It reports progress, yields to queries, and can be cancelled."""


@dataclass(frozen=True, eq=False)
class RpcRequest:
    kind: RequestKind
    target: str | Callable[..., object]
    """The name of a `ServiceApi` method, or a module-level function that takes the service first.

    Tests send functions, for example to block a queue of the real worker.
    """
    arguments: tuple[object, ...]

    def invoke(self, service: ServiceApi, **keywords: object) -> object:
        if isinstance(self.target, str):
            return getattr(service, self.target)(*self.arguments, **keywords)
        return self.target(service, *self.arguments, **keywords)


def get_call_target(method: Callable[..., object]) -> str | Callable[..., object]:
    """Return the `RpcRequest.target` that calls `method`."""
    return method.__name__ if method.__name__ in vars(ServiceApi) else method


@dataclass(frozen=True)
class Cancellation:
    """Asks the job with the same request ID to stop; as a reply, confirms that it stopped."""


@dataclass(frozen=True)
class WorkerReady:
    device: str


@dataclass(frozen=True)
class Heartbeat:
    """Tells the watchdog that the worker is busy, not hung."""


@dataclass(frozen=True)
class RpcFailure:
    message: str
    error_type: type[KnnGuiError] | None = None
    stack_trace: str = ""
    """For the error log. Empty unless the exception was unexpected."""

    @classmethod
    def from_exception(cls, error: BaseException) -> Self:
        if isinstance(error, KnnGuiError):
            return cls(str(error), type(error))
        # The trace leaves out the message, which might quote a visitor's drawing.
        name, frames = type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
        return cls(f"{name}: {error}"[:500], stack_trace=f"{name} at\n{frames}")


@dataclass(frozen=True, eq=False)
class RpcMessage:
    request_id: int
    """0 for the worker's own status messages."""
    payload: object
    is_final: bool = True


class MessageWriter:
    """The worker's end of the pipe. Thread-safe.

    Example batches are large and immutable, so each is sent once and then referenced by a token.
    The reader releases its copy after the worker's has been garbage-collected.
    """

    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._lock = pipe, RLock()
        self._tokens: weakref.WeakKeyDictionary[object, int] = weakref.WeakKeyDictionary()
        self._token_counter = count()
        self._released_tokens: list[int] = []

    def send(self, message: RpcMessage) -> None:
        # If the parent has exited, this process is about to exit too.
        with self._lock, suppress(OSError):
            self._write_frame(message)

    def _write_frame(self, frame: object) -> None:
        pickler = pickle.Pickler(buffer := BytesIO(), protocol=5)
        pickler.dispatch_table = dict.fromkeys([ExampleBatch, ConcatDataset], self._reduce_to_token)
        pickler.dump(frame)
        self._pipe.send_bytes(buffer.getbuffer())

    def _reduce_to_token(self, shared: ExampleBatch | ConcatDataset) -> tuple[Any, ...]:
        """Return the pickle reduction of `shared`, after sending its fields if it is new."""
        if shared not in self._tokens:
            self._tokens[shared] = next(self._token_counter)
            fields = (
                (shared.batches,)
                if isinstance(shared, ConcatDataset)
                else tuple(vars(shared).values())
            )
            weakref.finalize(shared, self._released_tokens.append, self._tokens[shared])
            released_tokens = [
                self._released_tokens.pop() for _ in range(len(self._released_tokens))
            ]
            self._write_frame((self._tokens[shared], type(shared), fields, released_tokens))
        return _Token, (self._tokens[shared],)


class _Token:
    """A placeholder for a shared object, which `_Unpickler` replaces with a table lookup."""


class MessageReader:
    """The window's end of the pipe."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._shared_objects: dict[int, object] = {}

    def receive(self) -> RpcMessage:
        """Block until the next message. Shared objects precede it in frames of their own."""
        while not isinstance(frame := self._read_frame(), RpcMessage):
            token, shared_type, fields, released_tokens = frame
            self._shared_objects[token] = shared_type(*fields)
            for token in released_tokens:
                del self._shared_objects[token]
        return frame

    def _read_frame(self) -> Any:
        return _Unpickler(self._pipe.recv_bytes(), self._shared_objects).load()


class _Unpickler(pickle.Unpickler):
    def __init__(self, frame: bytes, shared_objects: dict[int, object]) -> None:
        super().__init__(BytesIO(frame))
        self._shared_objects = shared_objects

    @override
    def find_class(self, module: str, name: str) -> Any:
        resolved = super().find_class(module, name)
        return self._shared_objects.__getitem__ if resolved is _Token else resolved
