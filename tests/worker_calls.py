"""Functions that tests send to the real worker, which imports this module to unpickle them."""

import time
from threading import Event


def wait_for_file(service, path):
    """Block the calling thread until `path` exists."""
    while not path.exists():
        time.sleep(0.005)


def hang_once_after_gpu_fallback(service, marker_path):
    """Create `marker_path` and block forever. If it exists, return "answered" instead."""
    from knn_gui.index.device import select_device

    if marker_path.exists():
        return "answered"
    marker_path.touch()
    select_device("auto").on_change("CPU")
    return Event().wait()
