"""The views that explain a result: votes, perturbations and distances."""

from collections import Counter

import numpy as np
from PySide6.QtWidgets import QApplication

from knn_gui.ui import theme

from helpers import DIGIT_STROKES, make_polyline
from ui_driver import (
    click_widget,
    draw_strokes,
    fit_to_canvas,
    send_mouse_event,
    wait_for_answer,
    wait_for_queries,
    wait_until,
)


def test_voting_neighbours_are_highlighted_and_counted(window):
    results = window.draw_page.results_panel
    panel, votes_label = (
        results.details.perturbation_panel,
        results.details.neighbour_view.summary_label,
    )
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[8])
    wait_for_answer(window)
    assert "% for 8" in votes_label.text()
    click_widget(results.details.perturbation_button)
    panel.k_slider.setValue(9)
    assert all(tile.isVisible() for tile in results.neighbour_grid.tiles)
    panel.examples_slider.setValue(2)
    panel.k_slider.setValue(5)
    wait_for_answer(window)
    assert [tile.vote_weight for tile in results.neighbour_grid.tiles[:8]] == [1] * 5 + [0] * 3
    votes = Counter(tile.match.label for tile in results.neighbour_grid.tiles[:5]).most_common()
    words = {1: "one says", 2: "two say", 3: "three say"}
    expected = ", ".join(f"{words[count]} {label}" for label, count in votes)
    assert votes_label.text() == f"k = 5: {expected}"


def test_a_torn_answer_with_a_unanimous_vote_is_not_described_as_split(window):
    results = window.draw_page.results_panel
    window.session.set_options(k=1)
    loop = make_polyline((50, 2), (22, 6), (2, 44), (26, 50), (50, 42))
    draw_strokes(window.draw_page.canvas, [loop, make_polyline((50, 0), (47, 100))])
    assert (wait_for_answer(window), results.state_label.text()) == ("9", "9, or perhaps 4")
    assert results.reason_label.text().endswith("point to 4.")


def test_an_answer_against_its_neighbours_mentions_the_path_of_the_pen(window):
    results = window.draw_page.results_panel
    loop = make_polyline((30, 1), (20, 4), (8, 20), (3, 40), (22, 51), (50, 38))
    draw_strokes(window.draw_page.canvas, [loop, make_polyline((52, 3), (46, 100))])
    assert (wait_for_answer(window), results.neighbour_grid.tiles[0].match.label) == ("4", 9)
    assert results.reason_label.text().startswith("Most of the nearest say 9, but the path")
    assert results.pair.nearer_caption.text() == "Nearer, but labelled 9"


def test_only_the_shape_matcher_is_shift_invariant_and_reset_removes_the_shift(window):
    results = window.draw_page.results_panel
    panel = results.details.perturbation_panel
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[1])
    assert not panel.isVisible()
    click_widget(results.details.perturbation_button)
    panel.shift_slider.setValue(4)
    correct_counts = {}
    for matcher in ("pixels", "shape"):
        click_widget(window.matcher_selector.buttons[matcher])
        correct_counts[matcher] = 0
        for digit, strokes in DIGIT_STROKES.items():
            window.session.clear()
            draw_strokes(window.draw_page.canvas, strokes)
            correct_counts[matcher] += wait_for_answer(window) == str(digit)
    assert correct_counts["pixels"] < 5
    assert correct_counts["shape"] == 10
    assert "in force" in results.note_label.text()
    assert not window.draw_page.add_example_button.isEnabled()
    panel.examples_slider.setValue(0)
    wait_for_answer(window)
    assert "with 10 examples" in window.status_line.search_label.text()
    click_widget(panel.reset_button)
    wait_for_answer(window)
    assert (window.session.result.reference_count > 60_000, panel.shift_slider.value()) == (True, 0)


def test_the_cells_of_the_distance_add_up_to_that_of_the_match(window):
    details = window.draw_page.results_panel.details
    view = details.distance_panel
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[3])
    click_widget(details.tabs[2])
    for matcher, grid_size in [("shape", 5), ("pixels", 28)]:
        window.session.set_options(matcher=matcher)
        wait_for_answer(window)
        wait_for_queries(window)
        cell_distances = view.figure.explanation.cell_distances
        assert cell_distances.shape == (grid_size, grid_size)
        assert f"{cell_distances.sum():,}" in view.figure.format_sum()
        assert view.figure.format_sum().endswith(f"{window.session.compared_match.distance:,}")
        terms, total = view.figure.format_sum((2, 3)).split(" = ")
        assert sum(map(int, terms.split(" + "))) == int(total) == cell_distances[2, 3]
        assert not view.grab().isNull()


def test_tiles_follow_the_theme(window):
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[3])
    wait_for_answer(window)
    theme.apply_theme("light")
    tile = window.draw_page.results_panel.pair.query_tile
    wait_until(
        lambda: tile.image.pixelColor(0, 0).name() == theme.LIGHT_THEME.tile, timeout_seconds=20
    )
    QApplication.processEvents()
    for widget in (tile, window.draw_page.results_panel.pair.match_caption):
        corner = widget.mapTo(window, widget.rect().bottomRight())
        assert window.grab().toImage().pixelColor(corner).name() == theme.LIGHT_THEME.card


def test_every_throttled_view_updates_while_the_pen_is_down_and_stationary(window):
    canvas, results = window.draw_page.canvas, window.draw_page.results_panel
    (points,) = fit_to_canvas(canvas, DIGIT_STROKES[7])
    send_mouse_event("press", canvas, points[0])
    for point in points[1:]:
        send_mouse_event("move", canvas, point)
    wait_for_answer(window)
    tiles = results.neighbour_grid.tiles[:8]
    expected = [match.distance for match in window.session.selected_digit.neighbours[:8]]
    wait_until(lambda: [tile.match and tile.match.distance for tile in tiles] == expected)
    expected_image = window.session.selected_digit.image
    wait_until(lambda: np.array_equal(results.pair.query_tile.pixels, expected_image))
    assert wait_until(lambda: "Compared" in window.status_line.search_label.text())
    send_mouse_event("release", canvas, points[-1])
