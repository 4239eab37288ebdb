"""Signal handling for child processes."""

import ctypes
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def ignore_sigint() -> Iterator[None]:
    """Ignore SIGINT during the block, so that a child process started in it inherits SIG_IGN."""
    with ExitStack() as stack:
        stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        if sys.platform == "win32":
            # On Windows a child inherits the console's Ctrl+C setting, not the signal handler.
            set_ctrl_handler = ctypes.windll.kernel32.SetConsoleCtrlHandler
            set_ctrl_handler(None, True)
            stack.callback(set_ctrl_handler, None, False)
        yield
