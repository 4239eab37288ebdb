"""Reviewing a picture of a page: doubts, corrections, zoom, crop, tables and ignored ink."""

import io
from dataclasses import replace

import numpy as np
from PIL import ImageQt
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from knn_gui.ui.widgets.picture_overlay import position_tags

from helpers import LETTER_M, make_text_strokes, render_fitted_picture, rotate_strokes
from ui_driver import click_widget, drag_mouse, draw_strokes, press_keys, wait_for_answer


def open_strokes_as_picture(window, strokes):
    render_fitted_picture(strokes).save(buffer := io.BytesIO(), "PNG")
    window.session.open_picture(buffer.getvalue(), "a.png")
    return wait_for_answer(window)


def get_mark_rect(window, index):
    return window.draw_page.canvas.compute_rect(window.session.reading.marks[index].box).toRect()


def test_doubts_are_visited_corrected_or_removed_and_the_result_is_copied(window):
    letters = [LETTER_M[0] + np.array(origin) for origin in [(180, 0), (175, 160)]]
    assert open_strokes_as_picture(window, make_text_strokes("20\n86") + letters) == "20?\n86?"
    selected_indices = [window.session.selected_index]
    for keys in ("N", "N", "5", "N", "Del", "Ctrl+C"):
        press_keys(window, keys)
        wait_for_answer(window)
        selected_indices.append(window.session.selected_index)
    assert selected_indices == [2, 5, 2, 2, 5, 5, 5]
    assert QApplication.clipboard().text() == "205\n86"
    assert window.draw_page.results_panel.next_doubt_button.isHidden()


def test_a_page_is_zoomed_panned_and_cropped(window):
    canvas, editor = window.draw_page.canvas, window.draw_page.editor
    assert open_strokes_as_picture(window, make_text_strokes("2027\n8653")) == "2027\n8653"
    click_widget(canvas, QPoint(5, 5))
    click_widget(canvas, get_mark_rect(window, 5).center())
    assert (wait_for_answer(window), window.session.selected_index) == ("2027\n8653", 5)
    fitted_rect = get_mark_rect(window, 0)
    for _ in range(3):
        click_widget(editor.buttons[editor.zoom_in_action])
    zoomed_rect = get_mark_rect(window, 0)
    assert zoomed_rect.height() > 3 * fitted_rect.height()
    drag_mouse(canvas, [QPoint(100, 100), QPoint(130, 100)])
    assert get_mark_rect(window, 0) == zoomed_rect.translated(30, 0)
    window.session.select_mark(3)
    assert canvas.rect().contains(get_mark_rect(window, 3).center())
    press_keys(window, "Ctrl+0")
    assert get_mark_rect(window, 0) == fitted_rect

    for first, last, expected in [(5, 7, "653"), (1, 2, "53")]:
        press_keys(window, "C")
        corners = get_mark_rect(window, first).topLeft(), get_mark_rect(window, last).bottomRight()
        drag_mouse(canvas, [corners[0] - QPoint(9, 30), corners[1] + QPoint(30, 30)])
        assert wait_for_answer(window) == expected
    press_keys(window, "Ctrl+Z")
    assert wait_for_answer(window) == "653"
    draw_strokes(canvas, make_text_strokes("7"))
    assert wait_for_answer(window) == "7"


def test_the_sample_page_is_copied_as_cells_and_its_print_is_dimmed(window):
    canvas, results = window.draw_page.canvas, window.draw_page.results_panel
    click_widget(window.draw_page.welcome_panel.sample_buttons["page"])
    wait_for_answer(window)
    press_keys(window, "Ctrl+C")
    expected = "12\t3.5\t408\n13\t0.2\t1296\n14\t17.6\t85\n15\t9\t730"
    assert (QApplication.clipboard().text(), results.state_label.text()) == (expected, "Sure")
    assert "printed text" in results.note_label.text()
    reading = window.session.reading
    rect = canvas.compute_rect(next(ink.box for ink in reading.ignored if ink.reason == "print"))
    assert canvas.describe_ink_at(rect.center()) == "Ignored: printed text"

    def measure_darkest_level():
        return ImageQt.fromqpixmap(canvas.grab(rect.toRect())).convert("L").getextrema()[0]

    dimmed_level = measure_darkest_level()
    canvas.show_reading(replace(reading, ignored=()), 0)
    assert measure_darkest_level() < dimmed_level - 50


def test_a_sideways_picture_is_shown_upright(window):
    assert open_strokes_as_picture(window, rotate_strokes(make_text_strokes("2743"), 90)) == "2743"
    assert get_mark_rect(window, 0).right() < get_mark_rect(window, 2).left()
    assert "turned by 270°" in window.draw_page.results_panel.note_label.text()


def test_tags_cover_neither_ink_nor_each_other():
    origins = np.random.default_rng(0).uniform(0, 400, (120, 2))
    ink = np.hstack([origins, origins + np.array([12, 20])])
    tags = position_tags(ink, np.full((len(ink), 2), 11.0), ink)
    tags = tags[~np.isnan(tags[:, 0])]
    assert len(tags) > 100
    for index, tag in enumerate(tags):
        others = np.vstack([ink, tags[:index]])
        assert not ((tag[:2] < others[:, 2:]) & (tag[2:] > others[:, :2])).all(axis=1).any()
