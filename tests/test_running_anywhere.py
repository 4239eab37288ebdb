"""Running with no console, a closed pipe, or a worker process that crashes or is slow."""

import subprocess
import sys
from queue import SimpleQueue

import pytest

from knn_gui.core.options import SearchOptions
from knn_gui.system.atomic_write import write_atomically
from knn_gui.worker.client import WorkerProcess


def run_python(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


@pytest.mark.parametrize(("last_statement", "is_shown"), [("pass", False), ("os.abort()", True)])
def test_the_native_log_is_shown_only_after_a_fatal_error(last_statement, is_shown):
    process = run_python(f"""
import os
from knn_gui.system.streams import suppress_native_stderr
with suppress_native_stderr():
    os.write(2, b"this CPU lacks AVX")
    {last_statement}
""")
    assert ("lacks AVX" in process.stderr, bool(process.returncode)) == (is_shown, is_shown)


def test_standard_streams_are_writable_without_a_console():
    process = run_python("""
import os, sys
from knn_gui.system.streams import suppress_native_stderr
os.closerange(0, 3)
sys.stdin = sys.stdout = sys.stderr = None
with suppress_native_stderr():
    sys.stdout.write("a"), sys.stderr.write("b"), os.write(1, b"c")
""")
    assert process.returncode == 0


def test_a_closed_stdout_pipe_is_not_an_error():
    command = [sys.executable, "-m", "knn_gui", "collections"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_temporary_directory_of_an_atomic_write_has_default_permissions(tmp_path):
    (tmp_path / "default").mkdir()
    with write_atomically(tmp_path / "a.txt") as temporary_path:
        temporary_path.touch()
        assert temporary_path.parent.stat().st_mode == (tmp_path / "default").stat().st_mode


@pytest.mark.parametrize(
    ("requested_device", "reported_devices", "expected_device"),
    [("auto", [], "cpu"), ("gpu", [], "gpu"), ("gpu", ["GPU"], "cpu")],
)
def test_a_worker_that_may_have_crashed_on_the_gpu_is_replaced_on_the_cpu(
    requested_device, reported_devices, expected_device
):
    worker, exit_reasons = WorkerProcess(requested_device, SearchOptions()), SimpleQueue()
    for kind in reported_devices:
        worker.record_device(kind)
    worker.start_listener(print, exit_reasons.put)
    worker.kill()
    exit_reasons.get(timeout=60)
    assert worker.device == expected_device


def test_only_a_recent_query_that_uses_the_cpu_counts_as_computing():
    # CPU time is measured for the whole process, so this needs one with no other busy thread.
    process = run_python("""
import threading, time
from unittest.mock import Mock
from knn_gui.worker import server
from knn_gui.worker.protocol import RpcRequest, RpcMessage, RequestKind

started, finished = threading.Event(), threading.Event()

def block(service):
    started.set()
    finished.wait()

def spin(service):
    started.set()
    while not finished.is_set():
        pass

def is_computing_during(method, query_age_seconds):
    started.clear(), finished.clear()
    advance_clock(3600)
    message = RpcMessage(1, RpcRequest(RequestKind.QUERY, method, ()))
    (thread := threading.Thread(target=instance.handle_message, args=(message,))).start()
    started.wait()
    advance_clock(query_age_seconds)
    result = instance.is_computing(sample_seconds=0.7)
    finished.set()
    thread.join()
    return result

def advance_clock(seconds):
    time.monotonic = Mock(return_value=time.monotonic() + seconds)

instance = server.RpcServer(None, Mock())
print(is_computing_during(spin, 5), is_computing_during(block, 5), is_computing_during(spin, 60))
""")
    assert (process.stdout, process.stderr) == ("True False False\n", "")
