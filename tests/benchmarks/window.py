"""Benchmark the real window on an X server, with real input events."""

import gc
import io
import os
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest import mock

import numpy as np
import psutil
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QApplication

from knn_gui.core.matcher_names import MATCHERS
from knn_gui.core.options import SearchOptions
from knn_gui.ui import app
from knn_gui.worker.client import WorkerProcess

from helpers import DIGIT_STROKES, make_number_strokes, make_text_strokes, render_picture
from measuring import (
    format_percentiles,
    generate_handwriting,
    get_rss_megabytes,
    measure_seconds,
    measure_tensorflow_import,
    print_measurement,
    run_python,
)
from ui_driver import (
    draw_strokes,
    fit_to_canvas,
    run_event_loop,
    send_mouse_event,
    wait_for_answer,
    wait_for_queries,
    wait_until,
)


def measure_paint_latency(window, action):
    """Return the seconds until every query that `action` starts has been answered and painted."""

    def run_and_paint():
        action()
        wait_for_queries(window)
        QApplication.processEvents()

    return measure_seconds(run_and_paint)


def print_latencies(name, window, actions):
    """Print percentiles of the paint latency of each of `actions`."""
    print_measurement(
        name, format_percentiles([measure_paint_latency(window, action) for action in actions])
    )


def measure_pen_latencies(window, canvas, drawings):
    """Return the paint latency in seconds of each press and move in `drawings`."""

    def measure_event(kind, point):
        return measure_paint_latency(window, partial(send_mouse_event, kind, canvas, point))

    latencies = []
    for strokes in drawings:
        window.session.drawing_model.reset()
        for points in fit_to_canvas(canvas, strokes, 0.9):
            latencies.append(measure_event("press", points[0]))
            latencies += [measure_event("move", point) for point in points[1:]]
            # Not timed: a user takes longer to start the next stroke than the window to respond.
            measure_event("release", points[-1])
    return latencies


@contextmanager
def record_ticks():
    """Yield a growing list of the times at which the event loop ran a 5 ms timer."""
    tick_times, timer = [], QTimer(interval=5)
    timer.timeout.connect(lambda: tick_times.append(time.perf_counter()))
    timer.start()
    yield tick_times
    timer.stop()


def print_memory_usage(window, name):
    worker = window.session.supervisor.process.pid
    values = (
        get_rss_megabytes(),
        get_rss_megabytes(worker),
        psutil.Process(worker).memory_info().shared / 1e6,
    )
    print_measurement(
        name, "window {:.0f} MB, worker {:.0f} MB, of which files {:.0f}".format(*values)
    )


def measure_launch(name):
    start = time.time()
    result = run_python(Path(__file__).with_name("launch.py"))
    exposure_time, answer_time, stall_seconds = map(float, result.stdout.split())
    print_measurement(
        name,
        f"drawable {exposure_time - start:.2f} s, answered {answer_time - start:.2f} s,"
        f" longest stall {stall_seconds * 1000:.0f} ms",
    )


def benchmark_paths(page):
    panel = page.path_panel

    def request_path(end_index):
        panel.number_field.setText(str(end_index))
        panel.number_field.returnPressed.emit()
        wait_until(lambda: panel.path and panel.path[-1].index == end_index)
        QApplication.processEvents()

    with record_ticks() as tick_times:
        page.query_bar.view_tabs.buttons["path"].click()
        seconds = [measure_seconds(request_path, index) for index in range(100, 131)]
    print_measurement("the first path, perhaps with the graph to build", f"{seconds[0]:.1f} s")
    print_measurement("a path", format_percentiles(seconds[1:]))
    print_measurement("paths, longest stall", f"{np.diff(tick_times).max() * 1000:.0f} ms")
    page.query_bar.view_tabs.buttons["neighbours"].click()


def benchmark_browsing(window):
    window.resize(1920, 1080)
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[8])
    wait_for_answer(window)
    print_measurement(
        "opening Browse for the first time",
        f"{measure_paint_latency(window, lambda: window.navigate_to_page('browse')) * 1000:.0f} ms",
    )
    page = window.browse_page
    wait_until(lambda: page.filtered_ranking.distances is not None)

    def select_random_neighbour():
        page.navigator.set_query(page.filtered_ranking.get_example(np.random.randint(30)))

    print_latencies("a step to a neighbour", window, [select_random_neighbour] * 200)
    filter_changes = [
        partial(page.neighbour_card.label_filter.setCurrentIndex, n % 11) for n in range(1, 56)
    ]
    print_latencies("a change of filter", window, filter_changes)
    scroll_bar = page.gallery.verticalScrollBar()
    scroll_steps = [lambda: scroll_bar.setValue(scroll_bar.value() + 60)] * 300
    print_latencies("scrolling the grid", window, scroll_steps)
    for name, index in [("last", len(page.filtered_ranking)), ("first", 0)]:
        jump_latencies = []
        for _ in range(10):
            measure_paint_latency(window, lambda: page.gallery.select_item(40_000))
            jump_latencies.append(
                measure_paint_latency(window, partial(page.gallery.select_item, index))
            )
        print_measurement(f"jumping to the {name} rank", format_percentiles(jump_latencies))
    for name, factor in [("points", 2), ("images", 8)]:
        page.embedding_view.zoom_by(factor)
        centre = page.embedding_view.rect().center()
        send_mouse_event("press", page.embedding_view, centre)
        drag_points = [
            centre + QPoint(int(90 * np.sin(n / 9)), int(90 * np.cos(n / 9))) for n in range(200)
        ]
        drags = [partial(send_mouse_event, "move", page.embedding_view, p) for p in drag_points]
        print_latencies(f"panning the map, as {name}", window, drags)
        send_mouse_event("release", page.embedding_view, centre)
    page.embedding_view.zoom_by(0)
    before = get_rss_megabytes()
    for _ in range(5000):
        page.navigator.set_query(
            page.filtered_ranking.get_example(np.random.randint(len(page.filtered_ranking)))
        )
        wait_for_queries(window)
    print_measurement(
        "window's memory before and after 5,000 steps",
        f"{before:.0f} MB, {get_rss_megabytes():.0f} MB",
    )
    benchmark_paths(page)
    window.show_page("draw")
    window.resize(1280, 830)
    QApplication.processEvents()


def benchmark_sliders(window):
    details = window.draw_page.results_panel.details
    window.session.drawing_model.reset()
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[8])
    details.perturbation_button.click()
    for matcher in MATCHERS:
        window.session.set_options(matcher=matcher)
        run_event_loop(8000)
        sliders = {
            "k": details.perturbation_panel.k_slider,
            "examples": details.perturbation_panel.examples_slider,
            "rotation": details.perturbation_panel.rotation_slider,
        }
        for name, slider in sliders.items():
            default_value, values = slider.value(), range(slider.minimum(), slider.maximum() + 1)
            changes = [partial(slider.setValue, value) for value in values]
            print_latencies(f"{matcher}: the {name} slider", window, changes)
            slider.setValue(default_value)
    details.perturbation_button.click()
    window.session.set_options(matcher="shape")


def benchmark_large_page(window):
    rows = np.random.default_rng(0).integers(10**6, 10**7, (40, 7))
    strokes = make_text_strokes("\n".join(" ".join(map(str, row)) for row in rows))
    picture = render_picture(strokes, (2400, 2700), 40, (40, 40), pen_width=3)
    picture.save(buffer := io.BytesIO(), "PNG")
    session, canvas = window.session, window.draw_page.canvas
    open_page = partial(session.open_picture, buffer.getvalue(), "")
    with record_ticks() as tick_times:
        print_latencies("a page of 1,960 digits", window, [open_page])
        for name, actions in {
            "selecting a mark": [partial(session.select_mark, i) for i in range(0, 1900, 100)],
            "correcting it": [partial(session.correct_selected_mark, str(i)) for i in range(10)],
            "zooming": [partial(canvas.zoom_by, 1.2)] * 12,
        }.items():
            print_latencies(f"on that page, {name}", window, actions)
    print_measurement("on that page, longest stall", f"{np.diff(tick_times).max() * 1000:.0f} ms")
    session.drawing_model.reset()


def benchmark_large_collection(window):
    from commands import HOME_DIRECTORY, write_dataset

    with record_ticks() as tick_times:
        window.session.set_options(collections=("large",))
        window.import_export.import_dataset(write_dataset(HOME_DIRECTORY / "a.npz", 60_000))
        seconds = [
            measure_seconds(wait_until, lambda: "added" in window.toast.message_label.text())
        ]
        seconds.append(
            measure_paint_latency(
                window, lambda: draw_strokes(window.draw_page.canvas, DIGIT_STROKES[8])
            )
        )
        window.navigate_to_page("browse")
        seconds.append(
            measure_seconds(wait_until, lambda: window.browse_page.embedding_view.renderer, 600)
        )
    summary = "import {:.1f} s, first drawing {:.2f} s, map {:.1f} s".format(*seconds)
    print_measurement(
        "a collection of 60,000",
        f"{summary}, longest stall {np.diff(tick_times).max() * 1000:.0f} ms",
    )


def measure_add_example(window, strokes):
    """Return the seconds from adding `strokes` as an example until it is the best match."""
    draw_strokes(window.draw_page.canvas, strokes)
    wait_for_answer(window)

    def add_and_wait_for_match():
        window.draw_page.add_example_button.menu().actions()[1].trigger()
        wait_until(lambda: window.session.selected_digit.best.distance == 0)
        QApplication.processEvents()

    seconds = measure_seconds(add_and_wait_for_match)
    window.session.drawing_model.reset()
    return seconds


def benchmark_user_data(window, drawings):
    from commands import HOME_DIRECTORY, write_dataset, write_photo

    HOME_DIRECTORY.mkdir(exist_ok=True)
    photo_path = write_photo(HOME_DIRECTORY / "photo.jpg")
    open_photo = partial(window.session.open_picture, photo_path, "")
    print_latencies("a 12-megapixel photo", window, [open_photo] * 5)
    window.session.drawing_model.reset()
    print_measurement(
        "teaching, until it is found",
        format_percentiles([measure_add_example(window, d) for d in drawings[:10]]),
    )
    for count in (60_000, 100_000):
        window.import_export.import_dataset(write_dataset(HOME_DIRECTORY / "a.npz", count))
        seconds = measure_seconds(wait_until, lambda: "added" in window.toast.message_label.text())
        window.toast.hide()
        window.toast.message_label.clear()
        print_measurement(f"importing, up to {count:,}", f"{seconds:.1f} s")
        move_latencies = measure_pen_latencies(window, window.draw_page.canvas, drawings[:10])
        print_measurement(
            f"with {count:,} user examples: pen move", format_percentiles(move_latencies)
        )
        window.session.drawing_model.reset()
    print_measurement(
        "with 100,000 user examples: adding one",
        format_percentiles([measure_add_example(window, d) for d in drawings[10:20]]),
    )


def main():
    import_seconds, import_megabytes = measure_tensorflow_import()
    print_measurement(
        "bare import of TensorFlow", f"{import_seconds:.2f} s, {import_megabytes:.0f} MB"
    )
    with mock.patch.dict(os.environ, KNN_GUI_CACHE=os.environ["KNN_GUI_HOME"] + "-cache"):
        for name in ["very first launch", "launch", "launch", "launch"]:
            measure_launch(name)

    application = QApplication([])
    window = app.open_window(WorkerProcess("auto", SearchOptions()), SearchOptions())
    window.session.warning_posted.connect((warnings := []).append)
    wait_until(lambda: window.session.supervisor.device)
    gc.freeze()
    run_event_loop(3000)
    drawings = [strokes for _, strokes in generate_handwriting(30, seed=2)]
    canvas = window.draw_page.canvas
    print_measurement(
        "pen move to painted answer",
        format_percentiles(measure_pen_latencies(window, canvas, drawings)),
    )
    print_memory_usage(window, "memory, after single digits")
    print_measurement(
        "the same, writing eight digits",
        format_percentiles(
            measure_pen_latencies(window, canvas, [make_number_strokes("20274859")])
        ),
    )
    rows = [
        [s + np.array([0, 150 * n]) for s in make_number_strokes("2027485913")] for n in range(10)
    ]
    page_latencies = measure_pen_latencies(
        window, canvas, [[stroke[::3] for row in rows for stroke in row]]
    )
    print_measurement(
        "the same, on the last line of a hundred digits",
        format_percentiles(page_latencies[-len(page_latencies) // 10 :]),
    )
    print_memory_usage(window, "memory, at once")
    run_event_loop(3000)
    print_memory_usage(window, "memory, after a pause")
    window.accuracy_page.run_button.click()
    wait_until(lambda: window.accuracy_page.progress_bar.value() > 1000)
    uncached_drawings = [strokes for _, strokes in generate_handwriting(8, seed=4)]
    print_measurement(
        "pen move, during an experiment",
        format_percentiles(measure_pen_latencies(window, canvas, uncached_drawings)),
    )
    window.accuracy_page.cancel_button.click()
    benchmark_sliders(window)
    benchmark_large_page(window)
    benchmark_browsing(window)
    benchmark_user_data(window, drawings)
    benchmark_large_collection(window)
    app.shut_down(window)
    application.quit()
    assert not warnings, f"a request failed, which invalidates the timings: {warnings[0]}"


if __name__ == "__main__":
    main()
