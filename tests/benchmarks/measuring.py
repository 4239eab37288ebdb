"""Timing, memory measurement and input generation for the benchmarks."""

import subprocess
import sys
import time

import numpy as np
import psutil


def print_measurement(name, value):
    print(f"  {name:<62}{value}", flush=True)


def measure_seconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def format_percentiles(durations):
    """Return a summary in milliseconds of `durations`, which are in seconds."""
    median, p95, maximum = np.percentile(durations, [50, 95, 100]) * 1000
    return f"median {median:.1f} ms, 95th percentile {p95:.1f}, worst {maximum:.1f}"


def get_rss_megabytes(pid=None):
    return psutil.Process(pid).memory_info().rss / 1e6


def run_python(*arguments):
    return subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, text=True, check=False
    )


def measure_tensorflow_import():
    """Return the median seconds from launch to the end of the import, and the RSS then in MB."""
    script = (
        "import tensorflow, time, psutil; print(time.time(), psutil.Process().memory_info().rss)"
    )
    runs = []
    for _ in range(3):
        start = time.time()
        end, rss_bytes = map(float, run_python("-c", script).stdout.split())
        runs.append((end - start, rss_bytes / 1e6))
    return np.median(runs, axis=0)


def generate_handwriting(count, seed):
    """Yield (label, strokes) with random linear distortion and jitter, which no tuning has used."""
    from helpers import DIGIT_STROKES

    rng = np.random.default_rng(seed)
    for label in rng.integers(10, size=count).tolist():
        transform = np.eye(2) + rng.normal(0, 0.12, (2, 2))
        yield (
            label,
            [(s @ transform + rng.normal(0, 0.8, s.shape)).round(1) for s in DIGIT_STROKES[label]],
        )
