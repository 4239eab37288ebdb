"""A single background thread for optional work, which is dropped when the program ends."""

import atexit
import threading
from collections.abc import Callable

_running = threading.Lock()
# Native code that is still running when the interpreter finalizes can crash the process.
atexit.register(lambda: _running.locked() and _running.acquire())


def submit_task(task: Callable[[], object]) -> None:
    """Run `task` in the background, never at the same time as another task."""

    def run_task() -> None:
        with _running:
            if not is_exiting():
                task()

    threading.Thread(target=run_task, name="knn_gui background", daemon=True).start()


def has_running_task() -> bool:
    """Return whether a normal exit would now have to wait for a task."""
    return _running.locked()


def is_exiting() -> bool:
    return not threading.main_thread().is_alive()
