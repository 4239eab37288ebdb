from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from knn_gui.core.collection_names import MNIST
from knn_gui.core.digit import Match
from knn_gui.datasets import built_in
from knn_gui.ui.animation.replay_model import Step
from knn_gui.ui.exhibit.audience import live_view

from helpers import DIGIT_STROKES, LETTER_M, make_number_strokes
from ui_driver import (
    click_widget,
    draw_strokes,
    fit_to_canvas,
    press_keys,
    send_mouse_event,
    wait_for_answer,
    wait_until,
)
from visitor_simulator import SMILEY


@pytest.fixture
def open_both(open_exhibit, monkeypatch):
    """Return a function that opens an exhibit and its audience window, on the only screen."""
    monkeypatch.setattr(live_view, "SEARCH_DELAY_MS", 1)

    def open_both(activities=("how",), **settings):
        window = open_exhibit(activities=activities, **settings)
        window.attract_mode.stop()
        audience = window.open_audience_window(QApplication.primaryScreen())
        window.activateWindow()
        wait_until(window.isActiveWindow)
        return window, audience

    return open_both


def get_pixels(widget):
    return np.array((image := widget.grab().toImage()).constBits()).reshape(image.height(), -1, 4)


def assert_only_moving_rects_change(view):
    """Assert that any two consecutive frames differ only where `view` would repaint."""
    view.animation.stop()
    frames, transform = [], view.compute_transform()
    for progress in (0.1, 0.45, 1):
        view.animation.setCurrentTime(round(progress * view.animation.duration()))
        frames.append((get_pixels(view), [*view.get_moving_rects(view.animation.currentValue())]))
    for (old_pixels, old_rects), (new_pixels, new_rects) in pairwise(frames):
        is_changed = (old_pixels != new_pixels).any(axis=2)
        assert is_changed.any()
        for rect in [*old_rects, *new_rects]:
            box = transform.mapRect(rect.adjusted(-12, -12, 12, 12)).toAlignedRect() & view.rect()
            is_changed[box.top() : box.bottom() + 1, box.left() : box.right() + 1] = False
        assert not is_changed.any()


def test_a_digit_is_shown_searched_landed_and_added_to_the_day(open_both):
    window, audience = open_both(fresh_after=0.05)
    view, day_map = audience.live_view, audience.board.map
    draw_strokes(window.drawing_screen.canvas, DIGIT_STROKES[3])
    replay = wait_until(lambda: view.replay)
    assert np.array_equal(view.ink_view.strokes, window.session.drawing_model.strokes)
    assert f"{replay.reference_count:,} examples" in audience.title_label.text()
    assert replay.get_best_steps(np.inf)[-1][1].key == replay.digit.neighbours[0].key
    view.animation.setCurrentTime(view.DURATION_MS)
    assert (day_map.landing_digit.label, audience.title_label.text()) == (3, "I think it is 3")
    assert_only_moving_rects_change(day_map)
    wait_until(lambda: window.day_model.digits)
    window.reset_visit()
    assert [digit.match.key for digit in window.day_model.digits] == [replay.digit.best.key]
    assert (len(day_map.light_points), day_map.landing_digit) == (1, None)
    assert (audience.board.mosaic.isVisible(), view.ink_view.strokes) == (True, ())


@pytest.mark.parametrize("strokes", [SMILEY, LETTER_M], ids=["smiley", "letter"])
def test_ink_that_is_not_a_digit_reaches_no_onlooker(open_both, strokes):
    window, audience = open_both()
    canvas, monitor = window.drawing_screen.canvas, window.drawing_monitor
    for points in fit_to_canvas(canvas, strokes):
        send_mouse_event("press", canvas, points[0])
        for point in [*points[1::6], points[-1]]:
            send_mouse_event("move", canvas, point)
            shown_count = sum(map(len, monitor.strokes))
            wait_for_answer(window)
            if "?" in window.session.result.reading.shown:
                assert sum(map(len, monitor.strokes)) == shown_count
        send_mouse_event("release", canvas, points[-1])
    assert wait_for_answer(window) == "?"
    wait_until(lambda: audience.title_label.text() == "No digit yet…")
    assert audience.live_view.ink_view.strokes == ()
    rejected_image = window.session.selected_digit.image
    click_widget(window.activity_buttons["how"])
    replay = wait_until(lambda: window.current_activity.model.replay)
    assert not np.array_equal(replay.digit.image, rejected_image)
    window.reset_visit()
    assert window.day_model.digits == []


def test_a_number_shows_one_digit_at_a_time_and_adds_each(open_both):
    window, _ = open_both()
    draw_strokes(window.drawing_screen.canvas, make_number_strokes("70"))
    assert wait_for_answer(window) == "70"
    assert (window.drawing_monitor.digit.label, len(window.drawing_monitor.strokes)) == (0, 1)
    window.reset_visit()
    assert [digit.match.label for digit in window.day_model.digits] == [7, 0]


def test_a_path_plays_beside_the_map(open_both):
    window, audience = open_both()
    window.reset_visit()
    examples = map(built_in.load_collection(MNIST).get_example, range(20))
    audience.path_loop.path = [Match.from_example(example, 0) for example in examples]
    audience.path_loop.changed.emit()
    assert audience.title_label.text().startswith("From 5 to 9")
    assert_only_moving_rects_change(audience.path_view)
    assert_only_moving_rects_change(audience.board.map)
    press_keys(window, "Space")
    assert (audience.board.mosaic.isVisible(), audience.board.map.path) == (True, ())


def test_the_presenter_steps_and_changes_the_search_live(open_both):
    window, audience = open_both(is_presenter=True, pin="1234", idle_after=0.01, activities=())
    explainer, bar = window.activities["how"], window.presenter_bar
    press_keys(window, "7")
    assert wait_for_answer(window) == "7"
    milliseconds = 1000 * window.session.result.search_seconds
    assert bar.timing_label.text() == f"{milliseconds:.1f} ms on the CPU"
    for step in Step:
        press_keys(window, "PgDown")
        wait_until(lambda: explainer.model.replay)
        scene = audience.mirrors[explainer].scenes[step]
        assert (scene.isVisible(), audience.title_label.text()) == (True, window.title_label.text())
        assert_only_moving_rects_change(scene)
    for keys in ["PgUp", "K", "K", "E", "E", "E", "M"]:
        press_keys(window, keys)
    replay = wait_until(
        lambda: explainer.model.replay.reference_count == 100 and explainer.model.replay
    )
    assert (explainer.model.step, sum(map(bool, replay.digit.neighbour_weights))) == (Step.VOTE, 3)
    assert audience.status_label.text().startswith("Pixels · k = 3 · 100 examples · ")
    assert explainer.model.explanation.query_features.shape == (28, 28, 1)
    assert explainer.model.explanation.distance == replay.digit.best.distance
    assert (window.attract_mode.is_running, window.day_model.digits) == (False, [])
    assert (window.close(), audience.isVisible()) == (True, False)
    assert not window.visit_log.get_today_counts()
