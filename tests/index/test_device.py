"""Device selection and migration. A second TensorFlow session on the CPU stands in for the GPU."""

import os
import sys
from queue import SimpleQueue
from threading import Event

import numpy as np
import pytest

from knn_gui import L1Index, Recognizer
from knn_gui.datasets import built_in
from knn_gui.errors import DeviceError
from knn_gui.index import device as device_module
from knn_gui.index import runtime
from knn_gui.index.cpu.brute_force import BruteForceSearch
from knn_gui.index.device import Device, select_device, verify_cpu
from knn_gui.index.gpu.backend import GpuBackend
from knn_gui.index.gpu.self_test_process import check_gpu
from knn_gui.index.self_test import remember_result

from search_data import assert_exact

REFERENCES = np.random.default_rng(0).integers(0, 256, (8193, 8), np.uint8)
LIBDEVICE_ERROR = """Graph execution error:

Detected at node Pow defined at (most recent call last):
  File "brute_force.py", line 1, in scan_top_k

libdevice not found at ./libdevice.10.bc
\t [[{{node Pow}}]] [Op:__inference_bound_1]"""


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("KNN_GUI_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def gpu_query_counts(monkeypatch):
    counts, search = [], GpuBackend.search

    def record_search(self, queries, k):
        counts.append(len(queries))
        return search(self, queries, k)

    monkeypatch.setattr(GpuBackend, "search", record_search)
    return counts


def test_the_cpu_answers_during_the_self_test_and_then_the_gpu(monkeypatch, gpu_query_counts):
    has_started, may_finish, kinds = Event(), Event(), SimpleQueue()

    def pass_when_released(*_):
        has_started.set()
        assert may_finish.wait(60)

    monkeypatch.setattr(device_module, "check_gpu", pass_when_released)
    device = Device("CPU:0")
    device.on_change = kinds.put
    index = L1Index(REFERENCES, device)
    assert not device.is_gpu_requested
    device.request_gpu()
    assert_exact(index, REFERENCES, REFERENCES[:1], 5)
    assert has_started.wait(60)
    assert_exact(index, REFERENCES, REFERENCES[1:2], 5)
    assert (device.kind, gpu_query_counts) == ("CPU", [])
    may_finish.set()
    assert kinds.get(timeout=60) == "GPU"
    assert_exact(index, REFERENCES, REFERENCES[2:3], 5)
    assert gpu_query_counts == [1]


def test_a_gpu_that_fails_later_leaves_its_work_to_the_cpu(monkeypatch, caplog):
    def fail_search(*_):
        raise runtime.tf.errors.InternalError(None, None, LIBDEVICE_ERROR)

    monkeypatch.setattr(device_module, "check_gpu", lambda *_: None)
    monkeypatch.setattr(GpuBackend, "search", fail_search)
    device, kinds = Device("CPU:0", waits_for_gpu=True), []
    device.on_change = kinds.append
    index = L1Index(REFERENCES, device)
    for _ in range(2):
        assert_exact(index, REFERENCES, REFERENCES[:1], 5)
    assert kinds == ["GPU", "CPU"]
    assert caplog.messages == [
        "The GPU failed (libdevice not found at ./libdevice.10.bc). Carrying on with the CPU."
    ]


def test_the_real_self_test_refuses_a_missing_gpu(monkeypatch, empty_cache):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.setattr(runtime.tf.config, "list_physical_devices", lambda _: ["a GPU"])
    with pytest.raises(DeviceError, match="a GPU is listed, but its self-test failed"):
        select_device("gpu")


@pytest.mark.skipif(os.name == "nt", reason="needs shell scripts")
def test_a_crash_is_remembered_until_the_driver_changes(tmp_path, monkeypatch, empty_cache):
    def write_script(name, body):
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    write_script("nvidia-smi", "echo card, 580.1")
    write_script("python", "echo no memory >&2; exit 134")
    assert check_gpu("GPU:0", retry_failure=False) == "its self-test crashed (no memory)"
    write_script("python", "exit 0")
    assert check_gpu("GPU:0", retry_failure=False) == "its self-test crashed (no memory)"
    write_script("nvidia-smi", "echo card, 580.2")
    assert check_gpu("GPU:0", retry_failure=False) is None


def test_a_pass_is_kept_and_a_failure_expires_or_is_retried(empty_cache):
    assert remember_result("a", lambda: "first") == remember_result("a", lambda: None) == "first"
    assert remember_result("a", lambda: "second", retry_failure=True) == "second"
    (path,) = empty_cache.iterdir()
    os.utime(path, (0, 0))
    assert remember_result("a", lambda: None) is None
    os.utime(path, (0, 0))
    assert remember_result("a", lambda: "third", retry_failure=True) is None


def test_wrong_answers_under_xla_turn_it_off(monkeypatch, empty_cache):
    search = BruteForceSearch.search
    monkeypatch.setattr(runtime, "is_xla_enabled", True)
    monkeypatch.setattr(BruteForceSearch, "search", lambda *a: search(*a) + runtime.is_xla_enabled)
    verify_cpu()
    assert not runtime.is_xla_enabled
    monkeypatch.setattr(BruteForceSearch, "search", lambda *a: search(*a) + 1)
    with pytest.raises(DeviceError, match="wrong neighbours"):
        verify_cpu()


@pytest.mark.gpu
@pytest.mark.parametrize("matcher", ["shape", "pixels"])
def test_readings_on_a_gpu_equal_the_cpus(matcher, gpu_query_counts):
    images = built_in.load_collection("mnist-test").images[:2000]

    def read_images(device):
        read = Recognizer(matcher, 31, ["mnist", "styles"], device).read_images
        digits = [reading.marks[0].found for reading in read(images) + read(images[:1])]
        return [[(m.collection, m.index, m.distance) for m in d.neighbours] for d in digits]

    assert read_images("gpu") == read_images("cpu")
    assert sum(gpu_query_counts) == 2001
