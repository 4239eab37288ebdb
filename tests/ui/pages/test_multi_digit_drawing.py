"""The Draw page with numbers and several lines of digits."""

import numpy as np
from PySide6.QtCore import QPoint

from helpers import DIGIT_STROKES, make_number_strokes, make_polyline, make_text_strokes
from ui_driver import (
    click_widget,
    draw_strokes,
    fit_to_canvas,
    send_mouse_event,
    wait_for_answer,
)


def test_a_tap_low_between_digits_is_a_decimal_point(window):
    canvas, strokes = window.draw_page.canvas, make_number_strokes("275", spacing=30)
    draw_strokes(canvas, strokes, 0.9)
    wait_for_answer(window)
    seven, five = fit_to_canvas(canvas, strokes, 0.9)[1:3]
    click_widget(canvas, QPoint(max(map(QPoint.x, seven)), max(map(QPoint.y, five))))
    assert wait_for_answer(window) == "27.5"
    window.session.select_mark(2)
    assert window.session.compared_match.label == "."
    assert not window.draw_page.add_example_button.isEnabled()


def test_doubt_about_a_slash_is_explained_as_such(window):
    three, _, *five = make_text_strokes("3/5")
    reasons = []
    for step in np.linspace(0, 1, 6):
        stroke = make_polyline((110 + 30 * step, -12 * step), (110 - 30 * step, 100 + 12 * step))
        window.session.drawing_model.push_content((three, stroke, *five))
        wait_for_answer(window)
        if not window.session.reading.sure:
            reasons.append(window.draw_page.results_panel.reason_label.text())
    assert reasons
    assert all("slash" in reason for reason in reasons)


def test_a_fast_seven_has_a_sharp_corner(window):
    canvas = window.draw_page.canvas
    start, corner, end = (fit_to_canvas(canvas, DIGIT_STROKES[7])[0][i] for i in (0, 7, -1))
    for action, point in [("press", start), ("move", corner), ("release", end)]:
        send_mouse_event(action, canvas, point)
    image = canvas.grab().toImage()
    assert image.pixelColor(corner) == image.pixelColor(start) != image.pixelColor(20, 20)
