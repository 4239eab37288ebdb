import multiprocessing
import os
import signal
import subprocess
import sys
from functools import partial

import psutil
import pytest

from knn_gui.cli.parallel_tracing import decode_in_parallel
from knn_gui.core.samples import Sample
from knn_gui.datasets.dataset_io import read_undecoded_inputs
from knn_gui.datasets.sample_decoding import decode_item
from knn_gui.features.rasterization import rasterize_input

from helpers import DIGIT_STROKES, render_picture


@pytest.fixture(scope="module")
def picture_directory(tmp_path_factory):
    picture_directory = tmp_path_factory.mktemp("pictures")
    for n in range(200):
        render_picture(DIGIT_STROKES[n % 10], (80, 80), 40 + n // 10, (10, 10), 4).save(
            picture_directory / f"{n:03}.png"
        )
    (picture_directory / "100.png").write_bytes(b"corrupt")
    return picture_directory


def summarize_item(item):
    return (
        (item.source, rasterize_input(item.input).tobytes()) if isinstance(item, Sample) else item
    )


@pytest.fixture(scope="module")
def expected_summaries(picture_directory):
    return [summarize_item(decode_item(item)) for item in read_undecoded_inputs(picture_directory)]


@pytest.mark.parametrize("is_killed", [False, True])
def test_the_pool_has_a_lower_priority_matches_serial_decoding_and_shuts_down(
    picture_directory, expected_summaries, is_killed
):
    existing_children = set(multiprocessing.active_children())
    results = decode_in_parallel(read_undecoded_inputs(picture_directory))
    first = next(results)
    children = set(multiprocessing.active_children()) - existing_children
    assert children
    if sys.platform != "win32":
        niceness = max(psutil.Process(child.pid).nice() for child in children)
        assert niceness >= min(os.nice(0) + 1, 19)
    if is_killed:
        next(iter(children)).kill()
    assert list(map(summarize_item, [first, *results])) == expected_summaries
    assert not any(child.is_alive() for child in children)


@pytest.mark.skipif(sys.platform == "win32", reason="signals a group of processes")
@pytest.mark.parametrize(
    ("send_function", "signal_name"), [("killpg", "SIGINT"), ("kill", "SIGKILL")]
)
def test_pool_processes_exit_with_the_command_without_a_traceback(
    picture_directory, send_function, signal_name
):
    command = [
        sys.executable,
        "-m",
        "knn_gui",
        "classify",
        "missing.png",
        *[picture_directory] * 50,
    ]
    # A shell that runs the tests in the background makes its children ignore Ctrl+C.
    restore_sigint = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, process_group=0, preexec_fn=restore_sigint
    ) as process:
        while len(psutil.Process(process.pid).children()) < 3:
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.3)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.3)  # SIGINT is ignored while the last child spawns.
        getattr(os, send_function)(process.pid, getattr(signal, signal_name))
        # stderr reaches EOF only when every process that inherited it has exited.
        assert "Traceback" not in process.communicate(timeout=30)[1]
        assert process.returncode in (130, -signal.SIGKILL)
