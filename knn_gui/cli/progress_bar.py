"""Progress bars and warnings on stderr."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from tqdm import tqdm

from knn_gui.core.progress import Progress, ProgressCallback

# tqdm's default lock includes a multiprocessing semaphore, which is reported as leaked on SIGTERM.
tqdm.set_lock(threading.RLock())


@contextmanager
def show_progress(description: str) -> Iterator[ProgressCallback]:
    """Yield a callback for a progress bar, which appears after 0.5 s and only on a terminal."""
    with tqdm(desc=description, delay=0.5, leave=False, disable=None, unit="") as bar:

        def update_bar(report: object) -> None:
            if isinstance(report, Progress):
                bar.total = report.total or None
                bar.update(report.completed - bar.n)

        yield update_bar


def print_warnings(*warnings: str | None) -> None:
    for warning in filter(None, warnings):
        tqdm.write(f"knn-gui: {warning}", sys.stderr)
