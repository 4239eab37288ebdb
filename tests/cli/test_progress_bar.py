import subprocess
import sys


def test_a_progress_bar_creates_no_semaphore_that_a_signal_could_leak():
    script = """
import multiprocessing, os
from knn_gui.cli.progress_bar import show_progress
multiprocessing.set_start_method("spawn")
with show_progress("importing"):
    os._exit(0)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert result.stderr == b""
