"""Benchmark the exhibit and its audience screen, each at 1920×1080: frame rate and CPU usage.

EXHIBIT_SECONDS limits the time spent on the attract loop, whose cycle takes about 35 s.
"""

import gc
import os
import time
from collections import defaultdict
from contextlib import contextmanager
from typing import override

import numpy as np
import psutil
from PySide6.QtCore import QEvent, QObject, QVariantAnimation
from PySide6.QtWidgets import QApplication

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.core.options import SearchOptions
from knn_gui.ui import app
from knn_gui.ui.animation.animated_view import AnimatedView
from knn_gui.ui.animation.replay_model import Step
from knn_gui.ui.exhibit.config import EventConfig
from knn_gui.worker.client import WorkerProcess

from helpers import DIGIT_STROKES
from measuring import format_percentiles, generate_handwriting, print_measurement
from ui_driver import draw_strokes, press_keys, run_event_loop, wait_for_answer, wait_until
from visitor_simulator import VisitorSimulator
from window import measure_pen_latencies

ATTRACT_SECONDS = int(os.environ.get("EXHIBIT_SECONDS", 70))
DAY_DIGIT_COUNT = 2000
SCREEN_SIZE = 1920, 1080
WARM_UP_MS = 6000
"""The worker continues to warm up in the background after it reports that it is ready."""


def open_two_screens(config):
    """Return the exhibit, with its audience window beside it on the X server's one screen."""
    options = SearchOptions(collections=BUILT_IN_COLLECTIONS)
    window = app.open_window(WorkerProcess("auto", options), options, config)
    audience = window.open_audience_window(QApplication.primaryScreen())
    window.resize(*SCREEN_SIZE)
    audience.setGeometry(SCREEN_SIZE[0], 0, *SCREEN_SIZE)
    window.activateWindow()
    wait_until(lambda: window.session.supervisor.device)
    return window


class FrameRecorder(QObject):
    """Records the wall-clock and CPU times of each frame that an `AnimatedView` paints."""

    def __init__(self, window):
        super().__init__(window)
        self.intervals, self._last_times = defaultdict(list), {}
        for top_level in (window, window.audience_window):
            for view in top_level.findChildren(AnimatedView):
                view.installEventFilter(self)
                view.animation.stateChanged.connect(lambda *_, v=view: self._last_times.pop(v, 0))

    @override
    def eventFilter(self, view, event):
        is_paint = event.type() == QEvent.Type.Paint
        if is_paint and view.animation.state() == QVariantAnimation.State.Running:
            times = np.array([time.perf_counter(), time.thread_time()])
            if view in self._last_times:
                name = f"{type(view.window()).__name__}, {type(view).__name__}"
                self.intervals[name].append(times - self._last_times[view])
            self._last_times[view] = times
        return False

    def print_frames(self):
        """The CPU time is the GUI thread's from one frame to the next, for both windows."""
        for name, intervals in sorted(self.intervals.items()):
            wall_seconds, cpu_seconds = np.transpose(intervals)
            print_measurement(
                f"  {name}",
                f"{1 / wall_seconds.mean():.1f} frames a second;"
                f" CPU a frame: {format_percentiles(cpu_seconds)}",
            )
        self.intervals.clear()


@contextmanager
def measure_phase(name, window, recorder):
    processes = [psutil.Process(), psutil.Process(window.session.supervisor.process.pid)]

    def get_cpu_seconds():
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    cpu_start, start = get_cpu_seconds(), time.monotonic()
    yield
    elapsed = time.monotonic() - start
    core_fraction = (get_cpu_seconds() - cpu_start) / elapsed
    print_measurement(name, f"both processes: {core_fraction:.1%} of one core over {elapsed:.0f} s")
    recorder.print_frames()


def wait_for_animation(view):
    wait_until(lambda: view.animation.state() == QVariantAnimation.State.Stopped)


def measure_exhibit(window):
    audience, recorder = window.audience_window, FrameRecorder(window)
    canvas = window.drawing_screen.canvas
    draw_strokes(canvas, DIGIT_STROKES[3])
    wait_for_answer(window)
    for _ in range(DAY_DIGIT_COUNT):
        window.day_model.record_digit(window.session.selected_digit)
    with measure_phase("a visitor's search and landing", window, recorder):
        wait_until(lambda: audience.board.map.landing_digit)
        wait_for_animation(audience.board.map)
    drawings = [strokes for _, strokes in generate_handwriting(10, seed=1)]
    latencies = measure_pen_latencies(window, canvas, drawings)
    print_measurement("pen move to painted answer", format_percentiles(latencies))
    visitors = VisitorSimulator(window, seed=1)
    visitors.send_random_input = lambda: run_event_loop(300)
    for key in window.activities:
        with measure_phase(f"activity {key}", window, recorder):
            visitors.exercise_activity(key)
    window.reset_visit()
    wait_until(lambda: audience.path_loop.path, timeout_seconds=600)
    window.reset_visit()
    with measure_phase("attract loop, with paths", window, recorder):
        run_event_loop(1000 * ATTRACT_SECONDS)


def measure_presenter(window):
    recorder, explainer = FrameRecorder(window), window.activities["how"]
    press_keys(window, "3")
    with measure_phase("the presenter's explainer", window, recorder):
        for _ in Step:
            press_keys(window, "PgDown")
            wait_until(lambda: explainer.model.replay)
            wait_for_animation(explainer.player.currentWidget())
    latencies = []
    for key in "M" + "E" * 10 + "M" + "E" * 10 + "K" * 7:
        replay, start = explainer.model.replay, time.perf_counter()
        press_keys(window, key)
        wait_until(lambda old_replay=replay: explainer.model.replay is not old_replay)
        latencies.append(time.perf_counter() - start)
    print_measurement("a changed setting to the new explanation", format_percentiles(latencies))


def main():
    application = QApplication([])
    for measure, is_presenter in [(measure_exhibit, False), (measure_presenter, True)]:
        window = open_two_screens(EventConfig(is_presenter=is_presenter))
        run_event_loop(WARM_UP_MS)
        gc.freeze()
        measure(window)
        window.exit_exhibit()
        app.shut_down(window)
    application.quit()


if __name__ == "__main__":
    main()
