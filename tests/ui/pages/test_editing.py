"""Erasing ink, and deleting or correcting single marks of a drawing."""

from functools import partial

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPointingDevice
from PySide6.QtWidgets import QApplication

from knn_gui.core.strokes import compute_arc_lengths, resample_stroke
from knn_gui.storage import saved_drawing
from knn_gui.storage.store import ExampleStore
from knn_gui.ui.models.stroke_erasure import erase_along_segment

from helpers import DIGIT_STROKES, make_number_strokes, make_polyline
from ui_driver import (
    click_widget,
    drag_mouse,
    drag_pen,
    draw_strokes,
    fit_to_canvas,
    press_keys,
    wait_for_answer,
)

drag_right_button = partial(drag_mouse, button=Qt.MouseButton.RightButton)
drag_eraser_end = partial(drag_pen, pointer_type=QPointingDevice.PointerType.Eraser)


def test_each_eraser_removes_part_of_a_stroke_as_one_undo_step(window):
    editor = window.draw_page.editor

    def drag_with_eraser_tool(canvas, points):
        click_widget(editor.buttons[editor.eraser_action])
        drag_mouse(canvas, points)

    strokes = [make_polyline((0, 0), (60, 0), (50, 100))]
    draw_strokes(editor.canvas, strokes)
    top_bar = fit_to_canvas(editor.canvas, strokes)[0][:8]
    for erase in (drag_right_button, drag_eraser_end, drag_with_eraser_tool):
        assert wait_for_answer(window) == "7"
        erase(editor.canvas, top_bar)
        assert wait_for_answer(window) == "1"
        press_keys(window, "Ctrl+Z")
    press_keys(window, "Esc")
    draw_strokes(editor.canvas, DIGIT_STROKES[3])
    assert wait_for_answer(window) == "3", "clearing must select the pen again"


def test_the_exhibit_has_no_eraser_and_saves_no_drawing(open_exhibit, home):
    window = open_exhibit()
    canvas = window.drawing_screen.canvas
    draw_strokes(canvas, DIGIT_STROKES[7])
    strokes = window.session.drawing_model.strokes
    drag_right_button(canvas, *fit_to_canvas(canvas, DIGIT_STROKES[7]))
    assert window.session.drawing_model.strokes is strokes
    window.exit_exhibit()
    assert not (home / "drawing.json").exists()


@pytest.mark.parametrize("seed", range(5))
def test_erasure_removes_the_ink_within_the_radius_and_no_more(seed):
    rng, radius = np.random.default_rng(seed), 40
    stroke, segment = rng.uniform(-300, 300, (12, 2)), rng.uniform(-200, 200, (2, 2))

    def compute_distances(points):
        return np.linalg.norm(points[:, None] - resample_stroke(segment, 1), axis=2).min(axis=1)

    remnants = erase_along_segment((stroke,), segment, radius)
    assert all(compute_distances(resample_stroke(r, 1)).min() > radius - 1 for r in remnants)
    expected_length = (compute_distances(resample_stroke(stroke, 1)) > radius).sum()
    length = sum(compute_arc_lengths(remnant)[-1] for remnant in remnants)
    assert length == pytest.approx(expected_length, rel=0.03)
    assert erase_along_segment(remnants, segment + 1000, radius) is remnants


def test_delete_removes_the_selected_mark_and_then_clears(window):
    canvas, strokes = window.draw_page.canvas, make_number_strokes("247", spacing=10)
    draw_strokes(canvas, strokes)
    wait_for_answer(window)
    click_widget(canvas, fit_to_canvas(canvas, strokes)[2][2] - QPoint(15, 0))
    answers = [wait_for_answer(window)]
    for keys in ("Del", "Del", "Ctrl+Z", "Ctrl+Z"):
        press_keys(window, keys)
        answers.append(wait_for_answer(window).replace(" ", ""))
    assert answers == ["247", "27", "", "27", "247"]


def test_a_correction_is_copied_can_be_undone_and_ends_with_its_drawing(window):
    canvas, results = window.draw_page.canvas, window.draw_page.results_panel
    draw_strokes(canvas, make_number_strokes("27"))
    wait_for_answer(window)
    for keys in ("1", "Ctrl+C"):
        press_keys(window, keys)
    assert (wait_for_answer(window), QApplication.clipboard().text()) == ("21", "21")
    assert results.reason_label.text() == "It was read as “7”."
    answers = []
    for keys in ("Ctrl+Z", "Ctrl+Y", "Ctrl+M", "Esc", "Ctrl+Z", "Esc"):
        press_keys(window, keys)
        answers.append(wait_for_answer(window))
    assert answers == ["27", "21", "21", "", "21", ""]
    draw_strokes(canvas, make_number_strokes("27"))
    assert wait_for_answer(window) == "27"


def test_a_purge_erases_the_saved_drawing(home):
    store = ExampleStore()
    saved_drawing.save_drawing(store.path, tuple(DIGIT_STROKES[3]), {})
    assert (home / "drawing.json").exists()
    store.purge_history()
    assert not (home / "drawing.json").exists()


@pytest.mark.parametrize(
    "content", ["", "[]", '{"strokes": [[]]}', '{"strokes": [[[NaN, 1]]], "corrections": []}']
)
def test_a_corrupt_saved_drawing_gives_an_empty_canvas(home, content):
    (home / "drawing.json").write_text(content)
    assert saved_drawing.take_drawing(ExampleStore().path) == ((), {})
