"""Every component is in a mark, or is ignored for a reason."""

import numpy as np
import pytest

from helpers import (
    DIGIT_STROKES,
    LETTER_M,
    make_arc,
    make_number_strokes,
    make_polyline,
    make_text_strokes,
    render_fitted_picture,
    rotate_strokes,
)


def get_reasons(reading):
    return [entry.reason for entry in reading.ignored]


def test_an_underline_and_a_stray_dot_are_listed_with_their_boxes(recognizer):
    strokes = [*make_number_strokes("36"), make_polyline((-30, 115), (190, 111)), [[70, -120]]]
    reading = recognizer.read(strokes)
    assert (reading.text, reading.sure) == ("36", True)
    assert [(entry.reason, entry.box, entry.component_indices) for entry in reading.ignored] == [
        ("ruling", (-30, 111, 190, 115), (2,)),
        ("noise", (70, -120, 70, -120), (3,)),
    ]


@pytest.mark.parametrize("scale", [0.25, 0.4])
def test_small_illegible_writing_before_a_number_is_not_a_caption(read_strokes, scale):
    scrawl = [(LETTER_M[0] + (115 * i, 25 * (i % 2))) * scale + (-260, 55) for i in range(3)]
    assert not read_strokes([*scrawl, *make_text_strokes("39")]).sure


def translate_strokes(strokes, x, y=0):
    return [stroke + np.array([x, y]) for stroke in strokes]


def make_circle_around(strokes):
    points = np.vstack(strokes)
    centre, radii = points.min(axis=0) + np.ptp(points, axis=0) / 2, np.ptp(points, axis=0) * 0.7
    return make_arc(*centre, *(radii + 25), 200, 550)


@pytest.mark.parametrize("text", ["1", "8", "26"])
def test_a_circled_number_is_the_number(read_strokes, text):
    strokes = make_number_strokes(text)
    reading = read_strokes([*strokes, make_circle_around(strokes)])
    assert (reading.text, reading.sure, get_reasons(reading)) == (text, True, ["enclosure"])


def make_rounded_box(width, radius=35):
    """Return one closed stroke around writing that is `width` wide and 100 tall."""
    corners = [(width, 100), (0, 100), (0, 0), (width, 0)]
    arcs = [
        make_arc(*corner, radius, radius, 90 * i, 90 * i + 90) for i, corner in enumerate(corners)
    ]
    return np.vstack([*arcs, arcs[0][:1]])


@pytest.mark.parametrize("text", ["472", "3750"])
def test_the_sides_of_a_rounded_box_are_not_brackets(read_strokes, text):
    strokes = make_number_strokes(text, spacing=45)
    reading = read_strokes([*strokes, make_rounded_box(np.vstack(strokes)[:, 0].max())])
    assert (reading.text, reading.sure) == (text, True)
    assert "enclosure" in get_reasons(reading)


def test_an_empty_rounded_box_in_a_picture_has_no_marks(recognizer):
    assert not recognizer.read_picture(render_fitted_picture([make_rounded_box(450)])).marks


def test_a_circle_that_touches_its_digit_in_a_picture_is_separated(recognizer):
    picture = render_fitted_picture([*DIGIT_STROKES[7], make_arc(33, 35, 70, 68, 0, 360)])
    reading = recognizer.read_picture(picture)
    assert (reading.text, reading.sure, get_reasons(reading)) == ("7", False, ["enclosure"])


def test_a_slashed_zero_is_no_enclosure_or_strike_out(recognizer):
    for slash in (make_polyline((140, 25), (105, 75)), make_polyline((160, 5), (80, 95))):
        assert not recognizer.read([*make_number_strokes("302"), slash]).ignored
    assert not recognizer.read([*DIGIT_STROKES[0], make_polyline((15, 7), (45, 93))]).ignored


STRIKES = {
    "line": [make_polyline((-15, 55), (160, 48))],
    "two lines": [make_polyline((-15, y), (160, y - 5)) for y in (40, 65)],
    "cross": [make_polyline((-15, y), (160, 100 - y)) for y in (10, 90)],
}


@pytest.mark.parametrize("strike", STRIKES)
def test_a_struck_out_number_is_ignored(read_strokes, strike):
    correction = translate_strokes(make_number_strokes("63"), 280)
    reading = read_strokes([*make_number_strokes("20"), *STRIKES[strike], *correction])
    assert (reading.text, reading.sure, get_reasons(reading)) == ("63", True, ["struck out"])


def test_a_zigzag_strikes_out_a_drawn_number(recognizer):
    zigzag = make_polyline(*[(20 * i - 10, 15 + 70 * (i % 2)) for i in range(9)])
    correction = translate_strokes(make_number_strokes("63"), 0, -160)
    reading = recognizer.read([*make_number_strokes("20"), zigzag, *correction])
    assert (reading.text, reading.ignored[0].component_indices) == ("63", (0, 1, 2))


def test_a_scribble_strikes_out_a_number_in_a_picture(recognizer):
    scribble = make_polyline(*[(20 * i - 10, 5 + 90 * (i % 2)) for i in range(14)])
    correction = translate_strokes(make_number_strokes("63"), 380)
    picture = render_fitted_picture([*make_number_strokes("208"), scribble, *correction])
    reading = recognizer.read_picture(picture)
    assert (reading.text, reading.sure, get_reasons(reading)) == ("63", True, ["struck out"])


def test_a_plain_7_beside_a_barred_7_may_be_a_1(recognizer):
    strokes = make_number_strokes("737")
    assert recognizer.read(strokes).sure
    reading = recognizer.read([*strokes, make_polyline((10, 52), (60, 50))])
    assert (reading.text, [mark.found.perhaps for mark in reading.marks]) == (
        "737",
        [None, None, 1],
    )


def test_a_7_with_a_long_bar_is_not_struck_out(read_strokes):
    seven = [*DIGIT_STROKES[7], make_polyline((-6, 52), (84, 50))]
    assert read_strokes([*seven, *translate_strokes(DIGIT_STROKES[3], 220)]).text == "7 3"


@pytest.mark.parametrize("seed", range(12))
def test_every_stroke_is_in_a_mark_or_is_ignored_for_a_reason(recognizer, seed):
    rng, strokes = np.random.default_rng(seed), []
    for row in range(2):
        word = make_text_strokes("".join(rng.choice(list("0123456789.-"), 3)))
        decorations = [
            [],
            [make_circle_around(word)],
            STRIKES["line"],
            [make_polyline((0, 120), (230, 118))],
        ]
        word += decorations[rng.integers(len(decorations))]
        strokes += translate_strokes(
            [rng.uniform(0.3, 1) * s for s in word], *rng.normal((0, 220 * row), 30)
        )
    strokes += [rng.uniform(0, 400, 2) + rng.normal(0, size, (3, 2)) for size in (0, 2, 15)]
    strokes = rotate_strokes(strokes, rng.uniform(-10, 10))

    reading = recognizer.read(strokes)
    in_marks = {index for mark in reading.marks for index in mark.component_indices}
    ignored = [index for entry in reading.ignored for index in entry.component_indices]
    assert sorted([*in_marks, *ignored]) == list(range(len(strokes)))
    for entry in reading.ignored:
        points = np.vstack([strokes[index] for index in entry.component_indices])
        assert entry.box == pytest.approx((*points.min(axis=0), *points.max(axis=0)))
        assert entry.reason != "noise" or np.ptp(points, axis=0).max() < 35 or not reading.sure
