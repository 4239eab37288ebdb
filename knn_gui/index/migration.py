"""A backend that answers from the CPU until the GPU is ready, and again if the GPU fails."""

import time
from functools import partial

from knn_gui.index.backend import FeatureMatrix, SearchBackend, SortKeys
from knn_gui.index.device import Device
from knn_gui.index.gpu.backend import GpuBackend, SearchPlan
from knn_gui.index.runtime import DEVICE_ERRORS
from knn_gui.system.background import submit_task


class MigratingBackend:
    """Both backends are exact, so a move between two searches changes no result."""

    def __init__(self, cpu: SearchBackend, gpu: GpuBackend, device: Device) -> None:
        self._cpu, self._gpu, self._device = cpu, gpu, device
        self._requested_plans: set[SearchPlan] = set()
        self._ready_plans: set[SearchPlan] = set()

    def search(self, queries: FeatureMatrix, k: int) -> SortKeys:
        if self._request_gpu_program(len(queries), k):
            try:
                return self._gpu.search(queries, k)
            except DEVICE_ERRORS as error:
                self._device.report_gpu_failure(error)
        start_time = time.perf_counter()
        keys = self._cpu.search(queries, k)
        self._device.add_cpu_seconds(time.perf_counter() - start_time)
        return keys

    def warm_up(self, query_count: int, k: int) -> None:
        if not self._request_gpu_program(query_count, k):
            self._cpu.warm_up(query_count, k)

    def _request_gpu_program(self, query_count: int, k: int) -> bool:
        """Return whether the GPU can run this search now, and otherwise start preparing it."""
        if not self._device.is_gpu_requested:
            return False
        plan = self._gpu.plan_search(query_count, k)
        if plan not in self._ready_plans:
            prepare = partial(self._prepare_gpu_program, plan, query_count, k)
            if self._device.waits_for_gpu:
                prepare()
            elif plan not in self._requested_plans:
                self._requested_plans.add(plan)
                submit_task(prepare)
        return plan in self._ready_plans

    def _prepare_gpu_program(self, plan: SearchPlan, query_count: int, k: int) -> None:
        if self._device.verify_gpu():
            try:
                self._gpu.warm_up(query_count, k)
            except DEVICE_ERRORS as error:
                self._device.report_gpu_failure(error)
            else:
                self._ready_plans.add(plan)
                self._device.report_gpu_ready()
