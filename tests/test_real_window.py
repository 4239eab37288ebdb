"""The installed command, on a real X server."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from PIL import ImageGrab

from knn_gui.storage.store import ExampleStore

from helpers import DIGIT_STROKES, run_x_server
from ui_driver import wait_until

# .ci/run sets this to the machine's default Python, to start the app as the README says.
LAUNCHER_PYTHON = os.environ.get("KNN_GUI_TEST_LAUNCHER_PYTHON")
APP_COMMAND = (
    [LAUNCHER_PYTHON, Path(__file__).parents[1] / "run.py"]
    if LAUNCHER_PYTHON
    else [sys.executable, "-m", "knn_gui"]
)
pytestmark = pytest.mark.skipif(
    not LAUNCHER_PYTHON and not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Xvfb and xdotool",
)
ACCENT_COLOUR = (0x5A, 0xAD, 0xFF)


@pytest.fixture
def display(qapp):
    with run_x_server("1280x830"):
        yield


@pytest.fixture
def launch_app(display):
    """A function that starts the app with arguments and returns its process once it has focus."""
    apps = []

    def launch_app(*arguments):
        command = [*APP_COMMAND, *arguments]
        apps.append(psutil.Popen(command, stderr=subprocess.PIPE, start_new_session=True))
        window = run_xdotool("search", "--sync", "--onlyvisible", "--name", "^Nearest Digit$")
        run_xdotool("windowfocus", "--sync", window.split()[0])
        return apps[-1]

    yield launch_app
    for app in apps:
        if app.poll() is None:
            app.kill()
        app.communicate()


def run_xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout


def wait_for_exit(processes):
    def has_exited(process):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE

    assert processes
    wait_until(lambda: all(map(has_exited, processes)))


def is_answer_painted():
    """Return whether the answer label's screen area contains a digit in the accent colour."""
    colours = ImageGrab.grab((690, 95, 920, 230), xdisplay=os.environ["DISPLAY"]).getcolors(10**6)
    return any(colour == ACCENT_COLOUR and count > 2000 for count, colour in colours)


def test_drawings_made_while_starting_or_blocked_are_answered_and_stored_whole(launch_app):
    def store_drawing(label):
        wait_until(is_answer_painted)
        run_xdotool("mousemove", 1200, 565, "click", 1, "sleep", 0.5, "key", label)
        return wait_until(lambda: [r for r in ExampleStore().read_records() if r.label == label])

    app = launch_app()
    points = (DIGIT_STROKES[7][0] * 3 + [170, 200]).round().astype(int)
    moves = [argument for x, y in points for argument in ("mousemove", x, y, "sleep", 0.01)]
    run_xdotool("mousemove", *points[0], "mousedown", 1, *moves, "mouseup", 1)
    assert len(store_drawing(7)) == 1

    # Qt would otherwise compress the moves that arrive while the window is blocked.
    corners = [(200, 200), (350, 200), (350, 350), (200, 350), (200, 500), (350, 500)]
    run_xdotool("mousemove", *corners[0], "key", "Escape")
    wait_until(lambda: not is_answer_painted())
    app.suspend()
    moves = [argument for corner in corners[1:] for argument in ("mousemove", *corner)]
    run_xdotool("mousedown", 1, *moves, "mouseup", 1)
    app.resume()
    (record,) = store_drawing(2)
    assert len(json.loads(record.strokes)[0]) == len(corners)

    children = app.children(recursive=True)
    run_xdotool("key", "ctrl+q")
    assert app.wait(60) == 0
    wait_for_exit(children)


@pytest.mark.parametrize(
    ("arguments", "stop_app"),
    [
        ([], lambda app: os.killpg(app.pid, signal.SIGINT)),
        ([], psutil.Process.kill),
        (["event"], psutil.Process.terminate),
    ],
    ids=["Ctrl+C", "kill", "terminate the exhibit"],
)
def test_stopping_during_start_up_leaves_no_process(launch_app, arguments, stop_app):
    app = launch_app(*arguments)
    children = app.children(recursive=True)
    stop_app(app)
    assert b"Traceback" not in app.communicate(timeout=60)[1]
    wait_for_exit(children)


def test_a_missing_display_is_reported():
    display_variables = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"}
    environment = {
        name: value for name, value in os.environ.items() if name not in display_variables
    }
    result = subprocess.run(
        [sys.executable, "-m", "knn_gui"],
        capture_output=True,
        text=True,
        env=environment,
        check=False,
    )
    assert (result.returncode, "there is no display" in result.stderr) == (1, True)
