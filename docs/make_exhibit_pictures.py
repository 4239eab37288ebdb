"""Rebuild the exhibit's pictures from the real app.

xvfb-run -a python docs/make_exhibit_pictures.py
"""

import os
import random
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtWidgets import QApplication

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS, MNIST
from knn_gui.core.digit import Digit, Match
from knn_gui.core.options import SearchOptions
from knn_gui.datasets import built_in
from knn_gui.ui import app
from knn_gui.ui.exhibit.config import EventConfig
from knn_gui.worker.client import WorkerProcess

DOCS_DIRECTORY = Path(__file__).parent
sys.path.append(str(DOCS_DIRECTORY.parent / "tests"))

from helpers import DIGIT_STROKES, LETTER_M
from ui_driver import (
    click_widget,
    draw_strokes,
    fit_to_canvas,
    run_event_loop,
    send_mouse_event,
    wait_for_answer,
    wait_until,
)
from visitor_simulator import SMILEY, open_activity

IMAGE_SIZE = 800, 450
FRAME_MS, HOLD_MS = 100, 1600
DAY_DIGIT_COUNT = 140


def capture_window(window, delay_ms=0):
    run_event_loop(delay_ms)
    image = ImageQt.fromqpixmap(window.grab()).convert("RGB")
    return image.resize(IMAGE_SIZE, Image.Resampling.LANCZOS)


def capture_search_frames(window):
    """Yield (image, duration in ms) for each frame of drawing a 3 and animating its search."""
    canvas = window.drawing_screen.canvas
    (points,) = fit_to_canvas(canvas, DIGIT_STROKES[3])
    send_mouse_event("press", canvas, points[0])
    for index, point in enumerate(points):
        send_mouse_event("move", canvas, point)
        if index % 3 == 0:
            yield capture_window(window, delay_ms=FRAME_MS), FRAME_MS
    send_mouse_event("release", canvas, points[-1])
    wait_for_answer(window)
    yield capture_window(window, delay_ms=500), HOLD_MS
    explainer = open_activity(window, "how")
    wait_until(explainer.player.embedding_scene.get_target_point)
    for scene in explainer.player.scenes.values():
        scene.play()
        scene.animation.pause()
        for time_ms in range(0, scene.DURATION_MS, FRAME_MS):
            scene.animation.setCurrentTime(time_ms)
            yield capture_window(window), FRAME_MS
        scene.animation.setCurrentTime(scene.DURATION_MS)
        yield capture_window(window), HOLD_MS
        click_widget(explainer.next_button)


def capture_games(window):
    """Yield screenshots of the twins card, the fool game, the duel and the teach game."""
    twins = open_activity(window, "twins")
    for digit in twins.game.digits:
        draw_strokes(twins.board.prompt_view.canvas, DIGIT_STROKES[digit])
        wait_until(twins.next_button.isEnabled)
        click_widget(twins.next_button)
    yield capture_window(window, delay_ms=2500)
    fool = open_activity(window, "fool")
    draw_strokes(fool.board.prompt_view.canvas, DIGIT_STROKES[5])
    wait_until(lambda: fool.game.prompt.is_idle)
    yield capture_window(window, delay_ms=2500)
    duel = open_activity(window, "duel")
    for view, x_scale in zip(duel.board.prompt_views, (1, 0.7), strict=True):
        draw_strokes(
            view.canvas, [stroke * [x_scale, 1] for stroke in DIGIT_STROKES[duel.game.digit]]
        )
    wait_until(lambda: duel.game.is_round_scored)
    yield capture_window(window, delay_ms=2500)
    teach = open_activity(window, "teach")
    for strokes in (SMILEY, SMILEY, LETTER_M, LETTER_M):
        draw_strokes(teach.board.prompt_view.canvas, strokes)
        click_widget(teach.next_button)
    draw_strokes(teach.board.prompt_view.canvas, SMILEY, 0.6)
    wait_until(teach.board.confetti.isVisible)
    yield capture_window(window, delay_ms=700)


def capture_audience_screen(window):
    """Return a screenshot of a drawing's landing, with a day made of MNIST's own digits."""
    for row in range(DAY_DIGIT_COUNT):
        match = Match.from_example(built_in.load_collection(MNIST).get_example(row), 0)
        window.day_model.record_digit(Digit(match.image, (match,), match, 0, None))
    window.set_activity()
    window.session.drawing_model.reset()
    draw_strokes(window.drawing_screen.canvas, DIGIT_STROKES[8])
    audience = window.open_audience_window(QApplication.primaryScreen())
    audience.resize(1280, 720)
    wait_until(lambda: audience.board.map.landing_digit)
    return capture_window(audience, delay_ms=1500)


def save_with_palette(image, file_name):
    """Save a PNG of 256 colours, which is far smaller than one of 24 bits."""
    image.quantize(method=Image.Quantize.FASTOCTREE).save(DOCS_DIRECTORY / file_name, optimize=True)


def main():
    application, options = QApplication([]), SearchOptions(collections=BUILT_IN_COLLECTIONS)
    config = EventConfig("Who writes like you?", theme="dark", link="https://example.org")
    window = app.open_window(WorkerProcess("auto", options), options, config)
    window.resize(1280, 720)
    wait_until(lambda: window.session.supervisor.device)
    run_event_loop(300)
    (first_frame, *other_frames), durations = zip(*capture_search_frames(window), strict=True)
    first_frame.save(
        DOCS_DIRECTORY / "event.webp",
        save_all=True,
        append_images=other_frames,
        duration=durations,
        loop=0,
        quality=50,
        minimize_size=True,
    )
    random.seed(1)
    montage = Image.new("RGB", (2 * IMAGE_SIZE[0] + 10, 2 * IMAGE_SIZE[1] + 10), "white")
    for index, image in enumerate(capture_games(window)):
        montage.paste(image, (index % 2 * (IMAGE_SIZE[0] + 10), index // 2 * (IMAGE_SIZE[1] + 10)))
    save_with_palette(montage, "event.png")
    save_with_palette(capture_audience_screen(window), "audience.png")
    app.shut_down(window)
    application.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["KNN_GUI_HOME"]:
        main()
