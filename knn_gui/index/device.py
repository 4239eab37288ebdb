"""Select the device, and track whether its GPU is untested, in use or abandoned."""

import logging
import os
import platform
import sys
from collections.abc import Callable
from functools import cache, partial
from threading import Lock

from knn_gui.errors import DeviceError, InputError
from knn_gui.index import runtime
from knn_gui.index.cpu.backend import CpuBackend
from knn_gui.index.cpu.brute_force import BruteForceSearch
from knn_gui.index.gpu.self_test_process import check_gpu
from knn_gui.index.self_test import check_backend, remember_result

_GPU_START_SECONDS = 2.0
"""Search time on the CPU after which a program is likely to outlast the GPU's start-up."""
_CPU_REQUESTED = "the CPU was requested"
_NO_GPU = "TensorFlow finds no GPU (it needs an NVIDIA card, Linux or WSL2, and the gpu extra)"

_log = logging.getLogger(__name__)


class Device:
    """The CPU, and the GPU `gpu_name` if there is one, shared by all indexes that use them.

    Attributes
    ----------
    kind : {"CPU", "GPU"}
        "GPU" from when an index has moved there, until the GPU fails.
    cpu_reason : str or None
        Why the GPU will not be used; None while it may be.
    waits_for_gpu : bool
        Whether a search waits for the GPU to be ready, instead of running on the CPU meanwhile.
    on_change : callable
        Called with the new `kind`, on any thread.
    """

    def __init__(
        self, gpu_name: str = "GPU:0", cpu_reason: str | None = None, waits_for_gpu: bool = False
    ) -> None:
        self.gpu_name, self.cpu_reason, self.waits_for_gpu = gpu_name, cpu_reason, waits_for_gpu
        self.kind = "CPU"
        self.on_change: Callable[[str], object] = lambda kind: None
        self._cpu_seconds = 0.0
        self._is_tested = False
        self._test_lock, self._state_lock = Lock(), Lock()

    @property
    def is_cpu_requested(self) -> bool:
        return self.cpu_reason == _CPU_REQUESTED

    @property
    def is_gpu_requested(self) -> bool:
        return not self.cpu_reason and (
            self.waits_for_gpu or self._cpu_seconds >= _GPU_START_SECONDS
        )

    def request_gpu(self) -> None:
        """Start moving indexes at their next search, for a program that will run for long."""
        self.add_cpu_seconds(_GPU_START_SECONDS)

    def add_cpu_seconds(self, seconds: float) -> None:
        self._cpu_seconds += seconds

    def verify_gpu(self, retry_failure: bool = False) -> bool:
        """Return whether the GPU may be used, waiting for its self-test the first time."""
        with self._test_lock:
            if not self.cpu_reason and not self._is_tested:
                failure = check_gpu(self.gpu_name, retry_failure)
                self.cpu_reason = failure and f"a GPU is listed, but {failure}"
                self._is_tested = True
        return not self.cpu_reason

    def report_gpu_ready(self) -> None:
        with self._state_lock:
            if not self.cpu_reason and self.kind != "GPU":
                self.kind = "GPU"
                self.on_change(self.kind)

    def report_gpu_failure(self, error: Exception) -> None:
        """Leave all later searches to the CPU."""
        with self._state_lock:
            if not self.cpu_reason:
                cause = runtime.summarize_error(str(error))
                self.kind, self.cpu_reason = "CPU", f"the GPU failed ({cause})"
                _log.warning("The GPU failed (%s). Carrying on with the CPU.", cause)
                self.on_change(self.kind)


def select_device(preference: str = "auto") -> Device:
    """Return the process's device for "auto", "cpu" or "gpu". Only "gpu" waits for a GPU.

    Raises InputError for another `preference`, and DeviceError if the device does not work.
    """
    if preference not in ("auto", "cpu", "gpu"):
        raise InputError(f"device must be auto, cpu or gpu, not {preference!r}")
    return _create_device(preference)


@cache
def _create_device(preference: str) -> Device:
    runtime.check_not_forked()
    verify_cpu()
    if preference == "cpu":
        return Device(cpu_reason=_CPU_REQUESTED)
    # Native Windows has no GPU support, and asking for one there prints a warning.
    has_gpu = sys.platform != "win32" and runtime.tf.config.list_physical_devices("GPU")
    cpu_reason = None if has_gpu else _NO_GPU
    device = Device(cpu_reason=cpu_reason, waits_for_gpu=preference == "gpu")
    if device.waits_for_gpu and not device.verify_gpu(retry_failure=True):
        raise DeviceError(
            f"Cannot use a GPU: {device.cpu_reason}. Use --device auto or --device cpu."
        )
    return device


def verify_cpu() -> None:
    """Turn XLA off if it fails the self-test, and raise DeviceError if that does not help."""
    run_test = partial(check_backend, lambda rows: CpuBackend(BruteForceSearch(rows)), 64, 1)
    environment = f"{platform.uname()} {os.getenv('XLA_FLAGS')} {runtime.is_xla_enabled}"
    if remember_result(environment, run_test, retry_failure=True):
        runtime.is_xla_enabled = False
        if failure := run_test():
            raise DeviceError(f"TensorFlow does not work here: {failure}. Reinstall it.")
