from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from knn_gui.ui.exhibit import attract_mode, input_filter, kiosk
from knn_gui.ui.exhibit.widgets import pin_pad
from knn_gui.ui.widgets.canvas import Canvas

from helpers import DIGIT_STROKES, LETTER_M, make_number_strokes
from ui_driver import (
    click_widget,
    draw_strokes,
    find_clipped_texts,
    press_keys,
    run_event_loop,
    send_mouse_event,
    wait_for_answer,
    wait_for_queries,
    wait_until,
)
from visitor_simulator import SMILEY, VisitorSimulator

EXIT_SHORTCUT = "Ctrl+Alt+Shift+Q"


@pytest.fixture
def fast_attract_mode(monkeypatch):
    for name in ("FRAME_INTERVAL_MS", "STROKE_DELAY_MS"):
        monkeypatch.setattr(attract_mode, name, 0)


@pytest.mark.usefixtures("fast_attract_mode")
def test_attract_mode_classifies_samples_and_stops_on_the_first_press(open_exhibit, monkeypatch):
    monkeypatch.setattr(attract_mode, "HOLD_DURATION_MS", 300)
    window = open_exhibit(activities=())
    wait_until(window.attract_mode.player.isVisible)
    assert window.attract_mode.player.model.replay.digit is window.session.selected_digit
    assert window.drawing_screen.answer_label.text().isdigit()
    assert window.attract_mode.is_running
    draw_strokes(window.drawing_screen.canvas, DIGIT_STROKES[7])
    assert (wait_for_answer(window), window.attract_mode.is_running) == ("7", False)
    assert len(window.session.drawing_model.strokes) == 1
    click_widget(window.drawing_screen.runner_up_grid.tiles[2])
    assert window.session.compared_match is window.drawing_screen.runner_up_grid.tiles[2].match
    assert window.drawing_screen.second_tile.isVisible()


def test_the_press_that_stops_attract_mode_keeps_its_position(open_exhibit):
    """The cursor is left in a corner, as if it had moved while the event loop was blocked."""
    window = open_exhibit(activities=())
    canvas = window.drawing_screen.canvas
    centre = QPoint(canvas.width() // 2, canvas.height() // 2)
    send_mouse_event("move", canvas, QPoint(5, 5))
    window.attract_mode.show_view(window.attract_mode.player)
    assert not canvas.isVisible()
    send_mouse_event("press", canvas, centre)
    (stroke,) = window.session.drawing_model.strokes
    assert abs(stroke).max() < 3
    send_mouse_event("release", canvas, centre)


def test_taps_on_the_invitation_leave_no_dot_and_count_no_drawing(open_exhibit):
    window = open_exhibit(activities=())
    for _ in range(2):
        click_widget(window.drawing_screen.canvas)
    assert (window.session.drawing_model.content, wait_for_answer(window)) == ((), "")
    assert (window.attract_mode.is_running, window.visit_log.get_today_counts()) == (False, {})


@pytest.mark.usefixtures("fast_attract_mode")
def test_the_attract_loop_shows_the_day_after_a_search(open_exhibit, monkeypatch):
    monkeypatch.setattr(attract_mode, "HOLD_DURATION_MS", 0)
    window = open_exhibit(activities=())
    draw_strokes(window.drawing_screen.canvas, DIGIT_STROKES[7])
    wait_for_answer(window)
    window.reset_visit()
    wait_until(lambda: window.attract_mode.current_view is window.attract_mode.board)
    assert [digit.match.label for digit in window.day_model.digits] == [7]
    assert len(window.attract_mode.board.map.light_points) == 1


def test_playing_again_is_counted(open_exhibit):
    window = open_exhibit(activities=("duel",))
    click_widget(window.activity_buttons["duel"])
    for _ in range(4):
        window.current_activity.restarted.emit()
    assert window.visit_log.get_today_counts() == {"visits": 1, "duel": 5}


def test_a_missing_logo_and_screen_are_logged_and_the_exhibit_starts(open_exhibit, home, caplog):
    window = open_exhibit(logo=home / "gone.png", screen=2, audience_screen=3, activities=())
    assert (window.isFullScreen(), window.audience_window) == (True, None)
    for text in ["logo: cannot read", " screen: is 2", "audience_screen: is 3"]:
        assert text in caplog.text


def test_without_a_pin_a_long_press_does_not_exit(open_exhibit, monkeypatch):
    monkeypatch.setattr(input_filter, "LONG_PRESS_MS", 0)
    window = open_exhibit(activities=())
    send_mouse_event("press", window.title_label, QPoint(9, 9))
    run_event_loop(20)
    send_mouse_event("release", window.title_label, QPoint(9, 9))
    assert window.isVisible()


def test_only_a_pause_starts_a_fresh_drawing(open_exhibit, qtbot):
    window = open_exhibit(fresh_after=0.1, activities=())
    draw_strokes(window.drawing_screen.canvas, make_number_strokes("41"))
    assert wait_for_answer(window) == "41"
    qtbot.wait(400)
    assert wait_for_answer(window) == "41"
    draw_strokes(window.drawing_screen.canvas, LETTER_M)
    assert wait_for_answer(window) == "?"
    assert "the letter M" in window.drawing_screen.message_label.text()


def test_inactivity_counts_down_and_resets_everything(open_exhibit):
    window = open_exhibit(
        idle_after=0.5, countdown=1, title="<i>Our fair</i>", activities=("twins", "how")
    )
    click_widget(window.language_selector)
    click_widget(window.language_selector.buttons["de"])
    click_widget(window.activity_buttons["twins"])
    draw_strokes(window.current_activity.board.prompt_view.canvas, DIGIT_STROKES[0])
    wait_until(lambda: window.title_label.text() == "Noch da? Neustart in 1")
    wait_until(lambda: window.attract_mode.is_running)
    QApplication.processEvents()
    assert window.title_label.text() == "<i>Our fair</i>"
    assert window.activity_buttons["how"].text() == "How does it work?"
    assert window.current_activity is None
    assert window.session.drawing_model.content == ()
    assert not window.session.drawing_model.undo_stack.canUndo()
    assert window.activities["twins"].game.prompt.drawing_model.content == ()


def test_random_input_causes_no_exit_and_no_stale_result(open_exhibit):
    simulator = VisitorSimulator(open_exhibit(), seed=1)
    for key in simulator.window.activities:
        simulator.exercise_activity(key)
    for _ in range(20):
        simulator.draw_random_digit()
        simulator.assert_answer_is_current()
        for _ in range(6):
            simulator.send_random_input()


def test_a_long_press_and_the_pin_exit_the_exhibit(open_exhibit, monkeypatch):
    monkeypatch.setattr(input_filter, "LONG_PRESS_MS", 10)
    window = open_exhibit(pin="0123", activities=())
    press_keys(window, EXIT_SHORTCUT)
    for key in "9999":
        press_keys(window, key)
    assert window.pin_pad.display_label.text() == "Wrong PIN. Try again."
    press_keys(window, "Esc")
    assert window.drawing_screen.isVisible()
    send_mouse_event("press", window.title_label, QPoint(9, 9))
    wait_until(window.pin_pad.isVisible)
    send_mouse_event("release", window.title_label, QPoint(9, 9))
    for key in "0123":
        click_widget(window.pin_pad.digit_buttons[key])
    assert not window.isVisible()


def test_three_wrong_pins_lock_the_pad_until_the_timeout(open_exhibit, monkeypatch):
    window, now = open_exhibit(pin="0123", activities=()), [0]
    monkeypatch.setattr(pin_pad, "time", SimpleNamespace(monotonic=lambda: now[0]))

    def enter_pin(pin):
        for key in [EXIT_SHORTCUT, *pin]:
            press_keys(window, key)

    for pin in ["1111", "2222", "3333", "0123"]:
        enter_pin(pin)
    assert window.isVisible()
    now[0] = 31
    enter_pin("0123")
    assert not window.isVisible()


@pytest.mark.parametrize(("platform", "is_logout"), [("linux", True), ("darwin", False)])
def test_close_is_accepted_only_during_a_logout(open_exhibit, monkeypatch, platform, is_logout):
    """On macOS, the request may come from Quit in the Dock."""
    window = open_exhibit(activities=())
    monkeypatch.setattr(kiosk, "sys", SimpleNamespace(platform=platform))
    assert not window.close()
    window.logout_monitor.record_logout_request()
    assert window.close() == is_logout


def test_the_macos_exit_shortcut_differs_from_the_logout_shortcut(open_exhibit, monkeypatch):
    monkeypatch.setattr(input_filter, "sys", SimpleNamespace(platform="darwin"))
    window = open_exhibit(activities=())
    press_keys(window, EXIT_SHORTCUT)
    assert window.isVisible()
    press_keys(window, "Meta+Alt+Shift+Q")
    assert not window.isVisible()


def test_the_overlaid_clear_button_receives_touch_events(open_exhibit):
    window, touch_screen = open_exhibit(activities=()), QTest.createTouchDevice()
    draw_strokes(window.drawing_screen.canvas, DIGIT_STROKES[7])
    wait_for_answer(window)
    QApplication.processEvents()
    clear_button, handle = window.drawing_screen.canvas_panel.clear_button, window.windowHandle()
    point = clear_button.mapTo(window, clear_button.rect().center())
    QTest.touchEvent(handle, touch_screen).press(0, point).commit()
    QTest.touchEvent(handle, touch_screen).release(0, point).commit()
    assert window.session.drawing_model.content == ()


@pytest.mark.parametrize(
    ("strokes", "expected_text"),
    [(SMILEY, "a smiley"), ([DIGIT_STROKES[3][0] * [-1, 1]], "the other way")],
)
def test_a_non_digit_is_described_in_the_message(open_exhibit, strokes, expected_text):
    window = open_exhibit(activities=())
    draw_strokes(window.drawing_screen.canvas, strokes)
    assert wait_for_answer(window) == "?"
    assert expected_text in window.drawing_screen.message_label.text()


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280), (3840, 2160)])
def test_every_screen_fits_in_every_language(open_exhibit, size):
    window = open_exhibit()
    window.setUpdatesEnabled(False)  # Only the layout is checked, and painting is slow at 4K.
    window.resize(*size)
    draw_strokes(window.drawing_screen.canvas, DIGIT_STROKES[2])
    wait_for_answer(window)
    for activity in [None, *window.activities.values()]:
        window.set_activity(activity)
        wait_for_queries(window)
        for language_button in window.language_selector.buttons.values():
            language_button.click()
            assert find_clipped_texts(window) == []
        touch_targets = [*window.findChildren(Canvas), *window.findChildren(QPushButton)]
        tops = [
            widget.mapTo(window, QPoint()).y() for widget in touch_targets if widget.isVisible()
        ]
        assert size[0] > size[1] or min(tops) > 0.48 * size[1]
    assert window.size().toTuple() == size
