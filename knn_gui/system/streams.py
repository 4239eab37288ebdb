"""Replace missing standard streams, and suppress native libraries' output on stderr."""

import ctypes
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO


def ensure_standard_streams() -> None:
    """Point a missing stdout or stderr at the null device.

    A program that is started with no console has neither, but libraries assume that both exist.
    """
    for descriptor, name in enumerate(("stdout", "stderr"), start=1):
        if getattr(sys, name) is None:
            null_descriptor = os.open(os.devnull, os.O_WRONLY)
            try:
                os.fstat(descriptor)
            except OSError:
                os.dup2(null_descriptor, descriptor)
            setattr(sys, name, os.fdopen(null_descriptor, "w", encoding="utf-8"))


@contextmanager
def suppress_native_stderr() -> Iterator[None]:
    """Capture file descriptor 2, to which TensorFlow's C++ logs at start-up at any log level.

    The captured output is replayed only if the process aborts, because it then contains the cause.
    """
    ensure_standard_streams()
    with os.fdopen(os.dup(2), "wb", 0) as stderr, _open_temporary_file() as captured:

        def replay_output() -> None:
            os.dup2(stderr.fileno(), 2)
            captured.seek(0)
            stderr.write(captured.read())

        os.dup2(captured.fileno(), 2)
        try:
            with _handle_sigabrt(replay_output):
                yield
        finally:
            os.dup2(stderr.fileno(), 2)


def _open_temporary_file() -> IO[bytes]:
    try:
        return tempfile.TemporaryFile(buffering=0)
    except OSError:
        return Path(os.devnull).open("r+b", 0)


@contextmanager
def _handle_sigabrt(callback: Callable[[], None]) -> Iterator[None]:
    """Call `callback` on SIGABRT during the block.

    This uses C's `signal`, because Python defers its handlers and the process would end first.
    """
    set_handler = ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None).signal
    set_handler.argtypes, set_handler.restype = [ctypes.c_int, ctypes.c_void_p], ctypes.c_void_p
    handler = ctypes.CFUNCTYPE(None, ctypes.c_int)(lambda _: callback())
    previous_handler = set_handler(signal.SIGABRT, handler)
    try:
        yield
    finally:
        set_handler(signal.SIGABRT, previous_handler)
