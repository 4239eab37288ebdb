"""Run the GPU's self-test in a child process, since a faulty GPU can abort the process using it.

`python -m knn_gui.index.gpu.self_test_process DEVICE` prints any failure, and then has status 1.
"""

import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from threading import Thread

from knn_gui.index.gpu.backend import GpuBackend
from knn_gui.index.runtime import summarize_error
from knn_gui.index.self_test import check_backend, remember_result
from knn_gui.system.background import is_exiting

_TIMEOUT_SECONDS = 300
_POLL_SECONDS = 0.05
_ROW_COUNT = 20_000
_QUERY_COUNTS = 1, 64
"""Between them these run every kernel, since some of the 64 overflow the candidate buffer."""


def check_gpu(device_name: str, retry_failure: bool) -> str | None:
    """Return why the GPU is unusable, or None, as remembered for this card and driver."""
    run_test = partial(_run_child, device_name)
    query = ["nvidia-smi", "--query-gpu=uuid,driver_version", "--format=csv,noheader"]
    try:
        cards = subprocess.check_output(query, text=True, timeout=_TIMEOUT_SECONDS)
    except OSError, subprocess.SubprocessError:
        return run_test()
    return remember_result(f"{cards} {os.getenv('CUDA_VISIBLE_DEVICES')}", run_test, retry_failure)


def _run_child(device_name: str) -> str | None:
    """Return the child's failure, or None. If the program ends meanwhile, end this thread."""
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    with subprocess.Popen(
        [sys.executable, "-m", __name__, device_name],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        errors="replace",
        start_new_session=True,  # Otherwise Ctrl+C would be remembered as a crash.
    ) as child:
        while time.monotonic() < deadline and not is_exiting():
            with suppress(subprocess.TimeoutExpired):
                stdout, stderr = child.communicate(timeout=_POLL_SECONDS)
                crash = f"its self-test crashed ({summarize_error(stderr)})"
                return (stdout.strip() or crash) if child.returncode else None
        child.kill()
    if is_exiting():
        raise SystemExit
    return f"its self-test took over {_TIMEOUT_SECONDS} s"


def _exit_with_parent(parent_id: int) -> None:
    while os.getppid() == parent_id:
        time.sleep(_POLL_SECONDS)
    os._exit(1)


if __name__ == "__main__":
    Thread(target=_exit_with_parent, args=[os.getppid()], daemon=True).start()
    create_backend = partial(GpuBackend, device_name=sys.argv[1])
    if failure := check_backend(create_backend, _ROW_COUNT, *_QUERY_COUNTS):
        print(failure)
        sys.exit(1)
