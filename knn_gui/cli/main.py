"""The `knn-gui` entry point: run a command, and turn errors into messages and exit statuses."""

import ctypes
import errno
import io
import os
import sys
from importlib import import_module

from knn_gui.errors import KnnGuiError, describe_error
from knn_gui.system.background import has_running_task
from knn_gui.system.streams import ensure_standard_streams

_SIGINT_EXIT_STATUS = 130
_MB_ICONERROR = 0x10


def main(argv: list[str] | None = None) -> int:
    """Run the command in `argv`, and return its exit status."""
    status = _run_and_report_errors(argv)
    if has_running_task():
        os._exit(status)  # Instead of waiting for a GPU that is still starting.
    return status


def _run_and_report_errors(argv: list[str] | None) -> int:
    is_stdout_closed, is_console_missing = sys.stdout is None, sys.stderr is None
    ensure_standard_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A label or a file's name may hold characters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _run_command(argv, is_stdout_closed)
    except KnnGuiError as error:
        message = str(error)
    except KeyboardInterrupt:
        return _SIGINT_EXIT_STATUS
    except OSError as error:
        # Other files raise KnnGuiError. Redirect stdout, or the flush at exit would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return 0  # The consumer closed the pipe early, as `head` does.
        message = f"cannot write to {error.filename or 'stdout'} ({describe_error(error)})"
    print(f"knn-gui: {message}", file=sys.stderr)
    if sys.platform == "win32" and is_console_missing:
        ctypes.windll.user32.MessageBoxW(None, message, "Nearest Digit", _MB_ICONERROR)
    return 1


def _run_command(argv: list[str] | None, is_stdout_closed: bool) -> int:
    # Imported inside the KeyboardInterrupt handler's scope, because loading NumPy takes a while.
    from knn_gui.cli.arguments import parse_arguments

    try:
        arguments = parse_arguments(argv)
        if is_stdout_closed and arguments.module != "window":
            raise KnnGuiError("cannot write to stdout (it is closed)")
        command = import_module(f"knn_gui.cli.{arguments.module}_command")
        status: int = command.run_command(arguments)
        return status
    finally:
        sys.stdout.flush()


def _is_closed_pipe(error: OSError) -> bool:
    is_windows_epipe = (
        sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    )
    return is_windows_epipe or isinstance(error, BrokenPipeError)
