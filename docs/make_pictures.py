"""Rebuild the manual's pictures from the real app: xvfb-run -a python docs/make_pictures.py"""

import os
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtWidgets import QApplication

from knn_gui.core.collection_names import MNIST
from knn_gui.core.options import SearchOptions
from knn_gui.datasets import built_in
from knn_gui.ui import app, theme
from knn_gui.ui.figure_export import Figure
from knn_gui.worker.client import WorkerProcess

DOCS_DIRECTORY = Path(__file__).parent
sys.path.append(str(DOCS_DIRECTORY.parent / "tests"))

from helpers import DIGIT_STROKES, make_number_strokes
from ui_driver import (
    draw_strokes,
    fit_to_canvas,
    run_event_loop,
    send_mouse_event,
    wait_for_answer,
    wait_for_worker,
    wait_until,
)


def capture_window(window, delay_ms=0):
    run_event_loop(delay_ms)
    return ImageQt.fromqpixmap(window.grab()).convert("RGB")


def save_png(image, filename):
    """Save with a palette of 256 colours, which makes the file less than half the size."""
    palette_image = image.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    palette_image.save(DOCS_DIRECTORY / filename, optimize=True)


def write_drawing_animation(window):
    """Write draw.webp, an animation of drawing a 3 and then 27."""
    frames, canvas = [], window.draw_page.canvas
    for strokes in (DIGIT_STROKES[3], make_number_strokes("27")):
        window.session.clear()
        for points in fit_to_canvas(canvas, strokes):
            send_mouse_event("press", canvas, points[0])
            for step, point in enumerate(points):
                send_mouse_event("move", canvas, point)
                if step % 4 == 3:
                    frames.append(capture_window(window, delay_ms=140))
            send_mouse_event("release", canvas, points[-1])
        wait_for_answer(window)
        frames += [capture_window(window, delay_ms=300)] * 12
    frames = frames[-12:] + frames[:-12]  # Viewers that do not animate then show a finished result.
    first, *rest = (frame.resize((960, 622), Image.Resampling.LANCZOS) for frame in frames)
    first.save(
        DOCS_DIRECTORY / "draw.webp", save_all=True, append_images=rest, duration=140, loop=0
    )


def write_method_figure(window):
    """Write method.png: the features of the drawing and of its match, and their differences."""
    details = window.draw_page.results_panel.details
    details.tabs[2].click()
    wait_until(lambda: details.distance_panel.figure)
    run_event_loop(300)
    figure = ImageQt.fromqimage(Figure.from_widget(details.distance_panel).render_image())
    save_png(figure.reduce(2).convert("RGB"), "method.png")
    details.tabs[0].click()


def write_page_picture(window):
    """Write page.png: the sample page, as it is read."""
    window.session.clear()
    window.draw_page.welcome_panel.sample_buttons["page"].click()
    wait_for_answer(window)
    save_png(capture_window(window, delay_ms=300), "page.png")


def write_path_picture(window):
    """Write path.png: the middle of the path from MNIST's first image to a 2."""
    page, panel = window.browse_page, window.browse_page.path_panel
    page.navigator.set_query(built_in.load_collection(MNIST).get_example(0))
    page.show_view("path")
    panel.set_end(2)
    wait_until(lambda: panel.path, timeout_seconds=600)
    panel.animation.stop()
    panel.strip.select_item(len(panel.path) // 2)
    save_png(capture_window(window, delay_ms=1000), "path.png")


def main():
    application = QApplication([])
    window = app.open_window(WorkerProcess("auto", SearchOptions()), SearchOptions())
    window.resize(1280, 830)
    theme.apply_theme("dark")
    wait_for_worker(window.session.supervisor)
    write_drawing_animation(window)
    write_page_picture(window)
    window.session.clear()
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[4])
    wait_for_answer(window)
    write_method_figure(window)
    window.navigate_to_page("browse")
    save_png(capture_window(window, delay_ms=2500), "browse.png")
    write_path_picture(window)
    window.navigate_to_page("accuracy")
    window.accuracy_page.form.tutorial_button.click()
    window.accuracy_page.run_button.click()
    wait_until(window.accuracy_page.run_button.isEnabled)
    window.session.set_options(matcher="shape")
    window.accuracy_page.run_button.click()
    wait_until(window.accuracy_page.run_button.isEnabled)
    window.accuracy_page.run_list.setCurrentRow(0)
    save_png(capture_window(window, delay_ms=300), "accuracy.png")
    app.shut_down(window)
    application.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["KNN_GUI_HOME"]:
        main()
