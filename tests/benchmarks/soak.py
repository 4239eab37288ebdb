"""Soak test: a day's simulated visitors on both screens, with the worker killed periodically.

SOAK_DRAWINGS sets the number of drawings, which must be at least 100.
"""

import gc
import logging
import os
import sys
from itertools import cycle

import numpy as np
import psutil
from exhibit import open_two_screens
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from knn_gui.ui import app
from knn_gui.ui.exhibit.audience import live_view, path_loop
from knn_gui.ui.exhibit.config import EventConfig
from knn_gui.ui.exhibit.games import prompt

from measuring import format_percentiles, get_rss_megabytes, measure_seconds, print_measurement
from ui_driver import press_keys, send_mouse_event, wait_for_queries, wait_until
from visitor_simulator import WINDOW_SIZES, VisitorSimulator
from window import measure_paint_latency

DRAWING_COUNT = int(os.environ.get("SOAK_DRAWINGS", 20_000))
KILL_COUNT = max(DRAWING_COUNT // 400, 1)
DRAWINGS_PER_ACTIVITY = 20
DRAWINGS_PER_IDLE_PERIOD = 100
PRESENTER_KEYS = [*"0123456789XMKE", "Shift+K", "Shift+E", "Del", "PgUp", *["PgDown"] * 8]
LONG_STROKE_POINT_COUNT = DRAWING_COUNT * 15 // 4
"""At full size, ten minutes of a mouse that reports 125 times a second."""


def simulate_visitors(window):
    visitors, supervisor = VisitorSimulator(window, seed=2027), window.session.supervisor
    latencies, activities = [], cycle(window.activities)
    audience = window.audience_window
    for count in range(1, DRAWING_COUNT + 1):
        visitors.draw_random_digit()
        # The kills end halfway, so that one worker then lives long enough to show a leak.
        if count <= DRAWING_COUNT // 2 and count % (DRAWING_COUNT // 2 // KILL_COUNT) == 1:
            supervisor.process.kill()
        latencies.append(measure_seconds(visitors.assert_answer_is_current))
        if count % DRAWINGS_PER_ACTIVITY == 0:
            wait_until(lambda: audience.live_view.replay or not window.drawing_monitor.digit)
            audience.live_view.animation.setCurrentTime(audience.live_view.DURATION_MS)
            visitors.exercise_activity(next(activities))
        visitors.send_random_input()
        if count % DRAWINGS_PER_IDLE_PERIOD == 0:
            # Hide and show the audience window, as when its display is unplugged for a moment.
            audience.hide()
            audience.resize(*WINDOW_SIZES[count // DRAWINGS_PER_IDLE_PERIOD % len(WINDOW_SIZES)])
            audience.setVisible(True)
            window.reset_visit()
            wait_until(lambda: audience.path_loop.path, timeout_seconds=600)
            audience.repaint()
        if count % (DRAWING_COUNT // 10) == 0:
            window.resize(1280, 720)
            QApplication.processEvents()
            wait_until(lambda: supervisor.device)
            # Which font files are mapped depends on the language and the text of the moment.
            mapped_megabytes = psutil.Process().memory_info().shared / 1e6
            median_ms = np.median(latencies[-DRAWING_COUNT // 10 :]) * 1000
            print_measurement(
                f"after {count:,} drawings",
                f"window {get_rss_megabytes():.0f} MB ({mapped_megabytes:.0f} of it mapped files),"
                f" worker {get_rss_megabytes(supervisor.process.pid):.0f} MB,"
                f" median {median_ms:.1f} ms",
            )


def simulate_presenter(window):
    """Press one random key for every ten drawings of the soak."""
    explainer = window.activities["how"]
    for keys in np.random.default_rng(2027).choice(PRESENTER_KEYS, DRAWING_COUNT // 10):
        press_keys(window, str(keys))
        wait_for_queries(window)
        QApplication.processEvents()
        if explainer.model.replay:
            assert explainer.model.replay.reference_count <= (
                window.session.options.reference_limit or np.inf
            ), "the replay is stale"
    worker_megabytes = get_rss_megabytes(window.session.supervisor.process.pid)
    print_measurement(
        f"after {DRAWING_COUNT // 10:,} of a presenter's keys",
        f"window {get_rss_megabytes():.0f} MB, worker {worker_megabytes:.0f} MB",
    )


def measure_long_stroke(window):
    window.set_activity()
    canvas, drawing_model = window.drawing_screen.canvas, window.session.drawing_model

    def get_point(n):
        x, y = np.sin(n / 13) * np.cos(n / 301), np.sin(n / 17.3)
        return QPoint(int(canvas.width() * (0.5 + 0.4 * x)), int(canvas.height() * (0.5 + 0.4 * y)))

    send_mouse_event("press", canvas, get_point(0))
    move_durations = [
        measure_seconds(send_mouse_event, "move", canvas, get_point(n))
        for n in range(LONG_STROKE_POINT_COUNT)
    ]
    wait_for_queries(window)
    assert len(drawing_model.strokes[-1]) > 0.9 * LONG_STROKE_POINT_COUNT
    print_measurement(
        f"end of a scribble of {LONG_STROKE_POINT_COUNT:,} points: taking a move",
        format_percentiles(move_durations[-1000:]),
    )
    answer_latencies = [
        measure_paint_latency(window, lambda n=n: send_mouse_event("move", canvas, get_point(n)))
        for n in range(50)
    ]
    print_measurement("end of the scribble: painted answer", format_percentiles(answer_latencies))
    send_mouse_event("release", canvas, get_point(0))


def main():
    application, uncaught_errors = QApplication([]), []
    sys.excepthook = lambda *error: (uncaught_errors.append(error), sys.__excepthook__(*error))
    logging.disable()
    # Shortened for simulated visitors.
    prompt.IDLE_DELAY_MS = live_view.SEARCH_DELAY_MS = path_loop.MOSAIC_DURATION_MS = 30
    window = open_two_screens(EventConfig())
    gc.freeze()
    simulate_visitors(window)
    print_measurement("counted", dict(window.visit_log.get_today_counts()))
    print_measurement("digits of the day", window.day_model.digit_count)
    window.resize(1920, 1080)
    measure_long_stroke(window)
    window.exit_exhibit()
    app.shut_down(window)
    simulate_presenter(window := open_two_screens(EventConfig(is_presenter=True)))
    app.shut_down(window)
    application.quit()
    assert not uncaught_errors


if __name__ == "__main__":
    main()
