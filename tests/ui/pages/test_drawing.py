"""The Draw page with mouse, touch, pen and keyboard input."""

from functools import partial
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMessageBox, QWidget

from knn_gui.core.options import SearchOptions
from knn_gui.ui import menus, theme
from knn_gui.ui.main_window import MainWindow
from knn_gui.ui.manual_window import ManualWindow
from knn_gui.ui.models.session import Session

from helpers import DIGIT_STROKES, LETTER_M, make_arc, make_number_strokes
from ui_driver import (
    click_widget,
    drag_pen,
    draw_strokes,
    fit_to_canvas,
    press_keys,
    send_mouse_event,
    wait_for_answer,
    wait_for_queries,
    wait_until,
)


def test_a_drawing_shows_its_best_match_and_neighbours(window, recognizer):
    results = window.draw_page.results_panel
    assert wait_for_answer(window) == ""
    draw_strokes(window.findChild(QWidget, "canvas"), DIGIT_STROKES[3])
    assert wait_for_answer(window) == "3"
    tiles = [tile for tile in results.neighbour_grid.tiles if tile.isVisible()]
    assert [tile.match.rank for tile in tiles] == list(range(1, 9))
    assert all(a.match.distance <= b.match.distance for a, b in pairwise(tiles))
    assert all(bool(tile.badge_kind) == tile.match.generated for tile in tiles)
    best = recognizer.read(window.session.drawing_model.strokes).digits[0].best
    assert f"no. {best.index:,} · rank {best.rank}" in results.pair.match_caption.text()
    np.testing.assert_array_equal(results.pair.match_tile.pixels, best.image)
    reference_count = window.session.result.reference_count
    assert f"{reference_count:,} examples" in window.status_line.search_label.text()

    class_tiles = results.details.class_view.grid.tiles
    wait_for_queries(window)
    assert not any(tile.match for tile in class_tiles), "a hidden view must send no query"
    click_widget(results.details.tabs[1])
    wait_for_queries(window)
    assert [tile.match.label for tile in class_tiles] == list(range(10))
    click_widget(class_tiles[8])
    assert (wait_for_answer(window), results.pair.match_title.text()) == ("3", "Your choice: 8")


def test_the_samples_are_read_and_a_nearer_generated_example_is_shown(window):
    welcome, pair = window.draw_page.welcome_panel, window.draw_page.results_panel.pair
    wait_until(lambda: welcome.pair.match_title.text() == "Its match: 3")
    expected_answers = {"digit": "3", "number": "3.14", "doodle": "?", "crossed": "7"}
    for name, expected in expected_answers.items():
        press_keys(window, "Esc")
        click_widget(welcome.sample_buttons[name])
        assert (wait_for_answer(window), welcome.isVisible()) == (expected, False)
    best, nearer = window.session.selected_digit.best, pair.nearer_match
    assert (best.generated, nearer.generated, nearer.rank < best.rank) == (False, True, True)
    assert pair.match_caption.text().endswith(f"rank {best.rank}")
    assert pair.nearer_caption.text() == "Nearer, but generated"
    click_widget(pair.nearer_tile)
    assert window.session.compared_match is nearer

    press_keys(window, "Esc")
    click_widget(welcome.sample_buttons["ambiguous"])
    wait_for_answer(window)
    digit, details = window.session.selected_digit, window.draw_page.results_panel.details
    assert {match.label for match in digit.neighbours[:8]} == {digit.label, digit.perhaps} == {4, 9}
    assert details.neighbour_view.summary_label.text().startswith("The vote, with the pen's path")


def test_only_a_finished_answer_is_announced(window, monkeypatch):
    messages = []
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: messages.append(event.message())
    )
    canvas = window.draw_page.canvas
    (points,) = fit_to_canvas(canvas, DIGIT_STROKES[7])
    send_mouse_event("press", canvas, points[0])
    for point in points[1:]:
        send_mouse_event("move", canvas, point)
        wait_for_queries(window)
    assert messages == []
    send_mouse_event("release", canvas, points[-1])
    wait_for_answer(window)
    window.session.refresh_reading()
    assert (wait_for_answer(window), messages) == ("7", ["7. Sure."])


def test_clear_undo_and_redo_by_keyboard(window):
    draw_strokes(window.draw_page.canvas, make_number_strokes("17"))
    answers = [wait_for_answer(window)]
    for keys in ["Ctrl+Z", "Ctrl+Shift+Z", "Del", "Ctrl+Z"]:
        press_keys(window, keys)
        answers.append(wait_for_answer(window))
    assert answers == ["17", "1", "17", "", "17"]


def test_no_late_answer_after_clear(window, query_gate):
    texts = []
    window.session.reading_changed.connect(lambda: texts.append(window.session.reading.text))
    wait_for_queries(window)
    with query_gate():
        # With no other query pending, this one is sent at once.
        window.session.drawing_model.push_content(tuple(DIGIT_STROKES[3]))
        assert not window.session.is_reading_current
        window.draw_page.editor.clear_action.trigger()
    wait_for_queries(window)
    assert (any(texts), wait_for_answer(window)) == (False, "")


def test_a_digit_cannot_be_saved_from_a_stale_reading(window, query_gate):
    first_stroke, *other_strokes = make_number_strokes("17")
    draw_strokes(window.draw_page.canvas, [first_stroke])
    assert (wait_for_answer(window), window.draw_page.add_example_button.isEnabled()) == ("1", True)
    with query_gate():
        draw_strokes(window.draw_page.canvas, other_strokes)
        assert not window.draw_page.add_example_button.isEnabled()
    wait_until(window.draw_page.add_example_button.isEnabled)


def test_the_answer_is_debounced_but_the_image_updates_while_the_pen_moves(window, monkeypatch):
    monkeypatch.setattr("knn_gui.ui.models.reading_debouncer.DEBOUNCE_SECONDS", 1000)
    canvas, label = window.draw_page.canvas, window.draw_page.results_panel.answer_label
    (points,) = fit_to_canvas(canvas, DIGIT_STROKES[3])
    send_mouse_event("press", canvas, points[0])
    texts, images = set(), set()
    for point in points[1:]:
        send_mouse_event("move", canvas, point)
        wait_for_queries(window)
        texts.add(label.text())
        images.add(window.session.selected_digit.image.tobytes())
    assert (len(texts), len(images) > 30) == (1, True)
    send_mouse_event("release", canvas, points[-1])
    assert wait_for_answer(window) == "3"


def test_a_stroke_survives_leaving_the_canvas_and_resizing(window):
    draw_strokes(window.draw_page.canvas, [make_arc(30, 50, 30, 50, 180, -180)], fraction=1.1)
    assert (wait_for_answer(window), len(window.session.drawing_model.strokes)) == ("0", 1)
    expected_image = window.session.selected_digit.image
    window.resize(1900, 1100)
    window.session.refresh_reading()
    assert wait_for_answer(window) == "0"
    np.testing.assert_array_equal(window.session.selected_digit.image, expected_image)


def test_touch_draws_and_a_second_finger_is_ignored(window):
    canvas, device = window.draw_page.canvas, QTest.createTouchDevice()
    (points,) = fit_to_canvas(canvas, DIGIT_STROKES[7])
    touch = partial(QTest.touchEvent, canvas, device)
    touch().press(0, points[0], canvas).commit()
    touch().move(0, points[0], canvas).press(1, QPoint(20, 300), canvas).commit()
    for step, point in enumerate(points):
        touch().move(0, point, canvas).move(1, QPoint(20 + 20 * step, 300), canvas).commit()
    touch().release(0, points[-1], canvas).stationary(1).commit()
    touch().release(1, QPoint(400, 400), canvas).commit()
    assert (wait_for_answer(window), len(window.session.drawing_model.strokes)) == ("7", 1)


def test_a_pen_draws(window):
    canvas = window.draw_page.canvas
    drag_pen(canvas, *fit_to_canvas(canvas, DIGIT_STROKES[2]))
    assert wait_for_answer(window) == "2"


def test_a_digit_can_be_selected_by_key_in_the_answer_and_on_the_canvas(window):
    results, canvas = window.draw_page.results_panel, window.draw_page.canvas
    draw_strokes(canvas, make_number_strokes("2027"), fraction=0.9)
    assert (wait_for_answer(window), results.neighbour_grid.tiles[0].match.label) == ("2027", 7)
    for _ in range(2):
        press_keys(window, "Left")
    assert results.neighbour_grid.tiles[0].match.label == 0
    click_widget(results.answer_label, results.answer_label.get_mark_rect(0).center().toPoint())
    assert window.session.selected_index == 0
    click_widget(canvas, fit_to_canvas(canvas, make_number_strokes("2027"), 0.9)[2][20])
    assert wait_for_answer(window) == "2027"
    assert (window.session.selected_index, len(window.session.drawing_model.strokes)) == (2, 4)


def test_the_uncertain_digit_of_a_number_is_selected(window):
    shifted_two = [stroke + np.array([150, 0]) for stroke in DIGIT_STROKES[2]]
    draw_strokes(window.draw_page.canvas, [*LETTER_M, *shifted_two])
    assert wait_for_answer(window) == "?2"
    assert [digit.sure for digit in window.session.reading.digits] == [False, True]
    assert window.session.selected_index == 0


def test_a_letter_is_rejected_and_the_pixel_matcher_reports_l1_distance(window):
    draw_strokes(window.draw_page.canvas, LETTER_M)
    results = window.draw_page.results_panel
    assert (wait_for_answer(window), results.state_label.text()) == ("?", "Not a digit")
    assert results.reason_label.text() == "That looks like the letter M. I only know digits."
    assert window.session.compared_match.label == "letter M"
    click_widget(window.matcher_selector.buttons["pixels"])
    wait_for_answer(window)
    digit = window.session.selected_digit
    assert digit.best.distance == np.abs(digit.image.astype(int) - digit.best.image).sum()


def test_the_window_reopens_with_its_geometry_and_drawing(window, show, home):
    draw_strokes(window.draw_page.canvas, make_number_strokes("17"))
    wait_for_answer(window)
    press_keys(window, "2")
    window.setGeometry(20, 40, 1100, 700)
    window.close()
    restored_window = MainWindow(
        Session(window.session.supervisor, SearchOptions()), window.settings
    )
    # Qt clamps restored geometry to the screen, and the offscreen screen is under 1100 pixels wide.
    assert show(restored_window).height() == 700
    assert wait_for_answer(restored_window) == "12"
    assert not (home / "drawing.json").exists()


def test_a_tap_that_selects_a_digit_adds_no_undo_command(window):
    canvas, strokes = window.draw_page.canvas, make_number_strokes("20")
    draw_strokes(canvas, strokes)
    wait_for_answer(window)
    assert window.session.selected_index == 1
    click_widget(canvas, fit_to_canvas(canvas, strokes)[0][20])
    wait_for_answer(window)
    assert window.session.selected_index == 0
    assert window.session.drawing_model.undo_stack.count() == 2
    assert not window.draw_page.editor.redo_action.isEnabled()


def test_help_opens_the_manual_and_follows_its_links(window):
    press_keys(window, "F1")
    manual = window.findChild(ManualWindow)
    assert manual.browser.toPlainText().startswith("Using the app")
    manual.browser.anchorClicked.emit(QUrl("storage.md#erasing"))
    assert manual.page_list.currentItem().text() == "Storage"
    top_text = manual.browser.cursorForPosition(QPoint(40, 10)).block().text()
    assert top_text == "Erasing"


def test_about_credits_the_data(window):
    window.menus.show_about()
    dialog = window.findChild(QMessageBox)
    assert "LeCun" in dialog.text()
    assert dialog.detailedText() == ""


def test_about_lists_the_bundled_parts(window, monkeypatch, tmp_path):
    (path := tmp_path / "bundled-parts.txt").write_text("numpy")
    monkeypatch.setattr(menus, "BUNDLED_PARTS_PATH", path)
    window.menus.show_about()
    assert window.findChild(QMessageBox).detailedText() == "numpy"


def test_about_reports_an_unreadable_list_of_bundled_parts(window, monkeypatch, tmp_path):
    monkeypatch.setattr(menus, "BUNDLED_PARTS_PATH", tmp_path)
    window.menus.show_about()
    assert window.findChild(QMessageBox).detailedText().startswith(f"{tmp_path}: ")


def test_the_theme_changes_live(window):
    theme.apply_theme("light")
    QApplication.processEvents()
    canvas_image = window.draw_page.canvas.grab().toImage()
    assert canvas_image.pixelColor(30, 30).name() == theme.LIGHT_THEME.canvas
    assert window.grab().toImage().pixelColor(4, 200).name() == theme.LIGHT_THEME.window


def test_every_focusable_widget_has_an_accessible_name(window):
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[3])
    wait_for_answer(window)
    for page in window.page_tabs.buttons:
        window.navigate_to_page(page)
        for widget in window.findChildren(QWidget):
            if (
                widget.isVisible()
                and widget.isEnabled()
                and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            ):
                text = widget.text() if isinstance(widget, QAbstractButton | QLabel) else ""
                assert text or widget.accessibleName() or widget.focusProxy(), widget


def test_tab_reaches_the_top_of_every_page(window):
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[3])
    wait_for_answer(window)
    first_widgets = {
        "browse": window.browse_page.query_bar.random_button,
        "accuracy": window.accuracy_page.form.tutorial_button,
    }
    for page, first_widget in first_widgets.items():
        window.navigate_to_page(page)
        focused_widgets = set()
        for _ in range(50):
            press_keys(window, "Tab")
            focused_widgets.add(window.focusWidget())
        assert first_widget in focused_widgets


def test_a_doodle_match_is_not_shown_while_the_pen_is_down(window):
    canvas = window.draw_page.canvas
    title = window.draw_page.results_panel.pair.match_title
    (points,) = fit_to_canvas(canvas, LETTER_M)
    send_mouse_event("press", canvas, points[0])
    for point in points[1:]:
        send_mouse_event("move", canvas, point)
    wait_until(lambda: wait_for_answer(window) == "?" and window.session.selected_digit.resembles)
    assert title.text().startswith("Best match")
    send_mouse_event("release", canvas, points[-1])
    assert title.text() == "It looks like the letter M"
