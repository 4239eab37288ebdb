"""Replace a file atomically, and distinguish an absent path from an inaccessible one."""

import os
import shutil
import signal
import stat
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

_TERMINATION_SIGNALS = [member for member in signal.Signals if member.name in {"SIGTERM", "SIGHUP"}]
_DESCRIPTOR_DIRECTORY = Path("/proc/self/fd")


def get_file_type(path: Path) -> int | None:
    """Return a constant such as `stat.S_IFREG`, or None if `path` does not exist.

    Unlike `Path.exists`, `is_file` and `is_dir`, this raises OSError if `path` is inaccessible.
    """
    try:
        return stat.S_IFMT(path.stat().st_mode)
    except FileNotFoundError, NotADirectoryError:
        return None


@contextmanager
def write_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which replaces `path` if the block raises no exception."""
    if _is_special_file(path):
        yield path
        return
    path = path.resolve()
    # `tempfile` is unsuitable on Windows: it retries billions of times if access is denied, and
    # files inherit the owner-only permissions of a directory that it creates.
    temporary_directory = path.parent / f".{os.urandom(6).hex()}"
    with _remove_on_exit(temporary_directory):
        temporary_directory.mkdir()
        yield (temporary_path := temporary_directory / path.name)
        with suppress(OSError):  # `path` may not exist, or its file system may have no modes.
            shutil.copymode(path, temporary_path)
        temporary_path.replace(path)


@contextmanager
def open_atomically(path: Path) -> Iterator[IO[bytes]]:
    """Open a binary file that replaces `path` on success.

    On Linux the file has no name until it is complete, so even SIGKILL leaves no partial file.
    """
    if _is_special_file(path) or (descriptor := _open_unnamed(path.resolve().parent)) is None:
        with write_atomically(path) as temporary_path, temporary_path.open("wb") as file:
            yield file
        return
    with os.fdopen(descriptor, "wb") as file:
        yield file
        file.flush()
        os.fsync(descriptor)
        with write_atomically(path) as temporary_path:
            os.link(_DESCRIPTOR_DIRECTORY / str(descriptor), temporary_path, follow_symlinks=True)


def _is_special_file(path: Path) -> bool:
    """Return whether `path` is, for example, a device or a pipe, which must not be replaced."""
    return get_file_type(path) not in {None, stat.S_IFREG}


def _open_unnamed(directory: Path) -> int | None:
    """Return a descriptor, or None if the platform or the file system lacks O_TMPFILE."""
    if sys.platform == "linux":
        with suppress(OSError):
            _DESCRIPTOR_DIRECTORY.stat()
            return os.open(directory, os.O_TMPFILE | os.O_WRONLY, 0o666)
    return None


@contextmanager
def _remove_on_exit(directory: Path) -> Iterator[None]:
    """Remove `directory` when the block ends, or before SIGTERM or SIGHUP ends the process."""

    def handle_sigterm(signal_number: int, _frame: object) -> None:
        shutil.rmtree(directory, ignore_errors=True)
        signal.signal(signal_number, signal.SIG_DFL)
        signal.raise_signal(signal_number)

    is_main_thread = threading.current_thread() is threading.main_thread()
    with ExitStack() as stack:
        for signal_number in _TERMINATION_SIGNALS:
            if is_main_thread and signal.getsignal(signal_number) == signal.SIG_DFL:
                stack.callback(signal.signal, signal_number, signal.SIG_DFL)
                signal.signal(signal_number, handle_sigterm)
        stack.callback(shutil.rmtree, directory, ignore_errors=True)
        yield
