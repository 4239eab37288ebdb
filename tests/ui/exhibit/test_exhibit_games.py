from itertools import product

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from knn_gui.core.collection_names import MNIST
from knn_gui.datasets import built_in
from knn_gui.service.api import ServiceApi
from knn_gui.ui.exhibit import ink_fader
from knn_gui.ui.exhibit.activities.prompt_view import PromptView
from knn_gui.ui.exhibit.config import MAX_TITLE_LENGTH
from knn_gui.ui.exhibit.games import duel_game, fool_game, teach_game, twins_game
from knn_gui.ui.exhibit.games.prompt import GAME_OPTIONS
from knn_gui.ui.exhibit.stroke_geometry import is_possibly_partial, is_redrawn

from helpers import DIGIT_STROKES, LETTER_M, make_arc, make_polyline
from ui_driver import (
    LEFT_BUTTON,
    NO_MODIFIERS,
    click_widget,
    drag_mouse,
    draw_strokes,
    find_clipped_texts,
    fit_to_canvas,
    run_event_loop,
    wait_for_answer,
    wait_until,
)
from visitor_simulator import SMILEY, open_activity, query_worker


@pytest.fixture
def quick_fade(monkeypatch):
    monkeypatch.setattr(ink_fader, "FADE_DELAY_MS", 10)
    monkeypatch.setattr(ink_fader, "FADE_DURATION_MS", 10)


def open_game(window, key):
    activity = open_activity(window, key)
    return activity, activity.game


def draw_slowly(view, strokes, fraction=0.6):
    """Draw `strokes`, pausing after each until the prompt is idle."""
    for points in fit_to_canvas(view.canvas, strokes, fraction):
        drag_mouse(view.canvas, points)
        wait_until(lambda: view.prompt.is_idle)


def create_mirror(activity):
    mirror = activity.create_mirror()
    mirror.setParent(activity)
    mirror.resize(640, 360)
    mirror.show()
    find_clipped_texts(activity)  # Processes the pending layout events.
    mirror.hide()
    return mirror


def test_twins_ends_on_a_card_and_going_back_keeps_the_digits(open_exhibit, home):
    title = ("The Northern Festival of Science " * 4)[:MAX_TITLE_LENGTH]
    window = open_exhibit(title=title, link="https://example.org/fair")
    window.resize(720, 1280)
    twins, game = open_game(window, "twins")
    view, card = twins.board.prompt_view, twins.board.result_card
    drag_mouse(view.canvas, [QPoint(200, 200), QPoint(202, 201)])
    assert view.demonstration.isVisible(), "a tap is not a drawing"
    draw_strokes(view.canvas, SMILEY)
    message = wait_until(view.canvas_panel.message_label.text)
    assert ("smiley" in message, twins.next_button.isEnabled()) == (True, False)
    click_widget(view.canvas_panel.clear_button)
    for digit in game.digits:
        assert f"your {digit}" in window.title_label.text()
        draw_strokes(view.canvas, DIGIT_STROKES[digit])
        wait_until(twins.next_button.isEnabled)
        click_widget(twins.next_button)
    wait_until(twins.board.confetti.isVisible)
    keys = [pair_view.pair.match.key for pair_view in card.pair_views]
    click_widget(twins.back_button)
    wait_until(twins.next_button.isEnabled)
    click_widget(twins.next_button)
    matches = [pair_view.pair.match for pair_view in card.pair_views]
    assert [match.key for match in matches] == keys
    assert [(match.collection, match.label) for match in matches] == [
        (MNIST, digit) for digit in game.digits
    ]
    assert (card.title_label.text(), card.qr_code.isVisible()) == (title, True)
    assert (find_clipped_texts(window), len(window.day_model.digits)) == ([], 3)

    point = twins.next_button.mapTo(window, twins.next_button.rect().center())
    for _ in range(2):
        QTest.mouseClick(window.windowHandle(), LEFT_BUTTON, NO_MODIFIERS, point, delay=1)
        find_clipped_texts(window)
    assert (window.current_activity, card.pair_views[0].pair) == (None, None)
    assert {file.name for file in home.iterdir()} <= {"visits.csv", "today.log"}


def test_a_slow_second_stroke_completes_the_digit(open_exhibit, monkeypatch, quick_fade):
    monkeypatch.setattr(twins_game, "ELIGIBLE_DIGITS", (4, 4, 4))
    monkeypatch.setattr(duel_game, "ELIGIBLE_DIGITS", (4,))
    window = open_exhibit()
    for key, step in product(["twins", "fool", "duel"], [1, -1]):
        view = open_game(window, key)[0].findChild(PromptView)
        draw_slowly(view, DIGIT_STROKES[4][::step])
        assert (view.prompt.pair.digit.label, len(view.prompt.pair.strokes)) == (4, 2)


def test_a_retry_replaces_the_wrong_digit_under_it(open_exhibit, monkeypatch):
    monkeypatch.setattr(twins_game, "ELIGIBLE_DIGITS", (4, 4, 4))
    view = open_game(open_exhibit(activities=("twins",)), "twins")[0].board.prompt_view
    draw_slowly(view, DIGIT_STROKES[3])
    assert view.canvas_panel.message_label.text() == "I read that as 3. Try the digit 4!"
    draw_slowly(view, DIGIT_STROKES[4])
    assert (view.prompt.pair.digit.label, len(view.prompt.drawing_model.strokes)) == (4, 2)


def test_no_proper_prefix_of_a_digit_is_taken_for_other_ink():
    for strokes in (DIGIT_STROKES[4], DIGIT_STROKES[5], DIGIT_STROKES[8]):
        for first, second in (strokes, strokes[::-1]):
            assert is_possibly_partial((first,))
            assert not is_redrawn((first,), (second,))
    assert not any(map(is_possibly_partial, (tuple(SMILEY), tuple(LETTER_M))))


def test_only_ink_that_is_no_digit_fades(open_exhibit, quick_fade):
    window = open_exhibit(activities=("fool",))
    canvas, drawing_model = window.drawing_screen.canvas, window.session.drawing_model
    for strokes in (DIGIT_STROKES[3], [make_polyline((0, 0), (0, 100), (70, 100))]):
        draw_strokes(canvas, strokes)
        wait_for_answer(window)
        run_event_loop(100)
        assert drawing_model.strokes
        drawing_model.reset()
    digit_count = window.day_model.digit_count
    # The second is read as three digits.
    loops = [
        make_arc(x, y, 14, radius, 0, 360)
        for x, y, radius in [(0, 45, 16), (40, 0, 60), (80, 45, 16)]
    ]
    for strokes in (SMILEY, loops):
        draw_strokes(canvas, strokes)
        wait_until(lambda: not drawing_model.strokes, timeout_seconds=15)
    assert window.day_model.digit_count == digit_count
    activity, game = open_game(window, "fool")
    draw_strokes(activity.board.prompt_view.canvas, SMILEY)
    wait_until(lambda: not game.prompt.drawing_model.strokes)


@pytest.mark.parametrize("key", ["duel", "teach"])
def test_a_mirror_does_not_depend_on_ink_that_is_no_digit(open_exhibit, key):
    activity, game = open_game(open_exhibit(activities=(key,)), key)
    view = activity.findChild(PromptView)
    mirror, images = create_mirror(activity), []
    for strokes in (SMILEY, LETTER_M):
        draw_strokes(view.canvas, strokes)
        if key == "teach":
            click_widget(activity.next_button)
        else:
            wait_until(lambda: view.prompt.is_idle)
        images.append(mirror.grab().toImage())
        if key == "teach":
            game.start()
        view.prompt.drawing_model.reset()
    assert images[0] == images[1] != mirror.grab().toImage()


def test_the_drawing_screen_states_the_rank_and_lists_the_true_order(open_exhibit):
    window, ranks = open_exhibit(activities=()), set()
    screen = window.drawing_screen
    window.attract_mode.stop()
    for strokes in (DIGIT_STROKES[1], *built_in.load_demonstrations()[::9]):
        window.session.drawing_model.set_content(tuple(strokes))
        wait_for_answer(window)
        digit = window.session.selected_digit
        ranks.add(rank := digit.best.rank)
        expected = "Its nearest neighbour" if rank == 1 else f"Neighbour no. {rank}"
        assert screen.match_heading.text() == expected
        assert screen.second_tile.isVisible() == (digit.nearer_generated is not None)
        assert [tile.match.rank for tile in screen.runner_up_grid.tiles] == [1, 2, 3, 4, 5, 6]
    assert max(ranks) > 1
    window.resize(720, 1280)
    assert find_clipped_texts(window) == []
    assert screen.runner_up_grid.mapTo(window, QPoint()).y() > window.height() / 2


def test_fool_shows_the_neighbour_that_misled_pixels(open_exhibit):
    window = open_exhibit(activities=("fool",))
    activity, game = open_game(window, "fool")
    view = activity.board.prompt_view
    assert fool_game.is_fooled(wait_until(lambda: game.displayed_pair))
    game.prompt.drawing_model.set_content(view.demonstration.drawing)
    wait_until(activity.board.confetti.isVisible)
    digit, match = game.prompt.pair.digit, game.prompt.pair.match
    expected = f"You fooled Pixels! It read your {digit.label} as {match.label}."
    assert (window.title_label.text(), digit.sure, match.rank) == (expected, True, 1)
    assert match.distance == np.abs(match.image.astype(int) - digit.image).sum()
    click_widget(activity.next_button)
    draw_slowly(view, DIGIT_STROKES[1])
    assert (game.prompt.pair.match.label, game.win_count) == (1, 1)


def draw_simultaneously(window, canvases, drawings):
    """Draw on two canvases with two touch points, which move together in each touch event."""
    handle, touch_screen = window.windowHandle(), QTest.createTouchDevice()
    touch_paths = [
        [
            [canvas.mapTo(window, point) for point in points]
            for points in fit_to_canvas(canvas, drawing)
        ]
        for canvas, drawing in zip(canvases, drawings, strict=True)
    ]
    for left, right in zip(*touch_paths, strict=True):
        QTest.touchEvent(handle, touch_screen).press(0, left[0]).press(1, right[0]).commit()
        for left_point, right_point in zip(left, right, strict=True):
            QTest.touchEvent(handle, touch_screen).move(0, left_point).move(1, right_point).commit()
        QTest.touchEvent(handle, touch_screen).release(0, left[-1]).release(1, right[-1]).commit()


def test_the_higher_total_wins_a_duel_and_equal_totals_tie(open_exhibit, monkeypatch):
    monkeypatch.setattr(duel_game, "ELIGIBLE_DIGITS", (0, 3))
    window = open_exhibit(activities=("duel",))
    duel, game = open_game(window, "duel")
    views, panels = duel.board.prompt_views, duel.board.player_panels
    for _ in range(duel_game.ROUND_COUNT):
        click_widget(duel.next_button)
        strokes = DIGIT_STROKES[game.digit]
        drawings = [strokes, [stroke * [0.6, 1] for stroke in strokes]]
        draw_simultaneously(window, [view.canvas for view in views], drawings)
        wait_until(lambda: game.is_round_scored)
    loser, winner = sorted(game.players, key=lambda player: player.total)
    assert (window.title_label.text(), loser.total < winner.total) == (
        f"{winner.name} wins the duel!",
        True,
    )
    assert [panel.is_highlighted for panel in panels] == [p is winner for p in game.players]
    assert window.day_model.get_best_score("duel") == winner.total

    for _ in range(duel_game.ROUND_COUNT):
        click_widget(duel.next_button)
        for view in views:
            view.prompt.drawing_model.set_content(tuple(DIGIT_STROKES[game.digit]))
        wait_until(lambda: game.is_round_scored)
    assert window.title_label.text() == "A dead heat!"
    assert all(panel.is_highlighted for panel in panels)


def test_one_player_scores_until_the_clock_runs_out(open_exhibit, monkeypatch):
    monkeypatch.setattr(duel_game, "ELIGIBLE_DIGITS", (0, 3))
    monkeypatch.setattr(duel_game, "SOLO_DURATION_MS", 600_000)
    window = open_exhibit(activities=("duel",))
    duel, game = open_game(window, "duel")
    click_widget(duel.mode_button)
    find_clipped_texts(window)
    view, player = duel.board.prompt_views[0], game.players[0]
    assert not game.clock.isActive()
    for count in range(1, duel_game.ROUND_COUNT + 2):
        draw_strokes(view.canvas, DIGIT_STROKES[game.digit])
        wait_until(lambda count=count: len(player.scores) == count)
    assert game.clock.isActive()
    game.clock.start(0)
    wait_until(lambda: game.is_over)
    assert window.title_label.text() == f"Time is up! Points: {player.total}"
    assert (view.canvas.isEnabled(), game.is_new_record, game.record) == (False, True, player.total)


def test_duel_scores_are_normalized_per_digit(supervisor):
    test_set, medians = built_in.load_collection("mnist-test"), {}
    for digit in (0, 8):
        baseline = query_worker(
            supervisor, ServiceApi.compute_baseline_distances, digit, GAME_OPTIONS
        )
        matches = [
            query_worker(supervisor, ServiceApi.find_nearest_in_class, image, digit, GAME_OPTIONS)
            for image in test_set.images[test_set.codes == digit][1::24]
        ]
        medians[digit] = np.median([match.distance for match in matches])
        assert 30 < duel_game.compute_score(medians[digit], baseline) < 70
    assert duel_game.compute_score(medians[0], baseline) > 90


def test_teach_recognises_invented_symbols_and_forgets_them(open_exhibit, home):
    window = open_exhibit(activities=("teach",))
    teach, game = open_game(window, "teach")
    view = teach.board.prompt_view
    symbols = {"cat": SMILEY, "fish": LETTER_M, "rocket": DIGIT_STROKES[7]}
    for label, strokes in symbols.items():
        if label == "rocket":
            click_widget(teach.add_button)
        for x_scale in (1, 0.8):
            assert game.prompt.task == label
            draw_strokes(view.canvas, [stroke * [x_scale, 1] for stroke in strokes])
            click_widget(teach.next_button)
    for label, strokes in symbols.items():
        draw_strokes(view.canvas, [stroke * [1, 0.9] for stroke in strokes], 0.5)
        wait_until(lambda: game.prompt.is_idle)
        assert window.title_label.text() == f"That is your sign for the {label}!"
        click_widget(teach.next_button)
    draw_strokes(view.canvas, [make_polyline((0, 0), (100, 2))])
    assert wait_until(view.canvas_panel.message_label.text) == "That is new to me!"
    window.reset_visit()
    assert (game.prompt.examples, game.prompt.drawing_model.content) == ([], ())
    assert {file.name for file in home.iterdir()} <= {"visits.csv"}


def test_an_abandoned_symbol_is_kept_but_concealed_until_a_touch(open_exhibit, monkeypatch):
    teach, game = open_game(open_exhibit(activities=("teach",)), "teach")
    monkeypatch.setattr(teach_game, "CONCEAL_DELAY_MS", 100)
    canvas, images = teach.board.prompt_view.canvas, []
    for strokes in (SMILEY, LETTER_M):
        game.start()
        game.prompt.drawing_model.set_content(tuple(strokes))
        wait_until(lambda: game.is_concealed)
        assert np.array_equal(np.concatenate(*game.prompt.examples), np.concatenate(strokes))
        images.append(teach.board.grab().toImage())
    click_widget(canvas)
    assert images[0] == images[1] != teach.board.grab().toImage()


def test_a_game_rejects_a_picture_that_reads_as_one_digit(open_exhibit):
    prompt = open_game(open_exhibit(activities=("fool",)), "fool")[1].prompt
    prompt.drawing_model.set_content(
        tuple(make_polyline((x, -200), (x + 2, 200)) for x in range(0, 10, 2))
    )
    wait_until(lambda: prompt.is_idle)
    assert (prompt.reading.shown, prompt.pair) == ("1", None)
