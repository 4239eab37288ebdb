"""Segmentation of signs, lines, gaps and touching digits, in drawings and in pictures."""

import tracemalloc

import numpy as np
import pytest

from knn_gui.core.inputs import StrokeInput
from knn_gui.core.options import SearchOptions
from knn_gui.errors import InputError
from knn_gui.service.recognition_service import RecognitionService

from helpers import (
    DIGIT_STROKES,
    LETTER_M,
    make_arc,
    make_number_strokes,
    make_polyline,
    make_text_strokes,
    rotate_strokes,
)

BUILT_IN = SearchOptions(collections=("mnist", "styles"))


@pytest.mark.parametrize(
    "text",
    ["3.14", "0,5", ".5", "-7", "+42", "-0.25", "6+2", "12 34", "1\n2\n3", "50\n-6.8 90\n2027"],
)
def test_text_matches_the_input(read_strokes, text):
    reading = read_strokes(make_text_strokes(text))
    assert (reading.text, reading.shown, reading.sure) == (text, text, True)
    assert [str(digit.label) for digit in reading.digits] == list(filter(str.isdigit, text))


def test_every_mark_has_its_strokes_its_box_and_a_match(recognizer):
    strokes = make_text_strokes("-4.2\n5")
    marks = recognizer.read(strokes).marks
    assert [(m.kind, m.separator, m.component_indices) for m in marks] == [
        ("sign", "", (0,)),
        ("digit", "", (1, 2)),
        ("sign", "", (3,)),
        ("digit", "", (4,)),
        ("digit", "\n", (5, 6)),
    ]
    for mark in marks:
        points = np.vstack([strokes[n] for n in mark.component_indices])
        np.testing.assert_allclose(mark.box, [*points.min(axis=0), *points.max(axis=0)])
        assert str(mark.found.best.label) == mark.text
    assert marks[0].found.best.collection == ":signs"


@pytest.mark.parametrize("degrees", [-30, -14, 18, 30])
def test_skewed_lines_are_read(read_strokes, degrees):
    assert (
        read_strokes(rotate_strokes(make_text_strokes("20.68\n734 95"), degrees)).text
        == "20.68\n734 95"
    )


def test_upright_digits_on_a_skewed_baseline_are_read(read_strokes):
    strokes = [
        s + np.array([90, -45]) * n for n, d in enumerate([7, 1, 2, 7]) for s in DIGIT_STROKES[d]
    ]
    assert read_strokes(strokes).text == "7127"


def test_evenly_spread_digits_are_one_number(read_strokes):
    assert read_strokes(make_number_strokes("2027", spacing=120)).text == "2027"


@pytest.mark.parametrize("digits", ["11", "123456789"])
def test_a_column_of_digits_is_not_one_tall_1(read_strokes, digits):
    assert read_strokes(make_text_strokes("\n".join(digits))).text == "\n".join(digits)


def test_two_loops_are_an_8_and_not_two_lines(read_strokes):
    assert (
        read_strokes([make_arc(30, 22, 22, 22, 0, 360), make_arc(30, 75, 27, 26, 0, 360)]).text
        == "8"
    )


def test_the_bar_of_a_7_is_not_a_minus(read_strokes):
    assert read_strokes([*DIGIT_STROKES[7], make_polyline((30, 52), (90, 50))]).text == "7"


def test_a_dot_is_a_decimal_point_only_on_the_baseline_before_a_digit(recognizer):
    def read_with_dot(x, y):
        reading = recognizer.read([*make_number_strokes("30", spacing=50), [[x, y]]])
        return reading.text, reading.sure

    assert read_with_dot(85, 98) == ("3.0", True)
    assert read_with_dot(85, -25) == read_with_dot(230, 98) == ("30", True)
    assert read_with_dot(85, 45) == ("30", False)


@pytest.mark.parametrize("text", ["5-", "3..5", "--2"])
def test_a_sign_in_an_invalid_context_is_not_sure(recognizer, text):
    assert not recognizer.read(make_text_strokes(text)).sure


def test_an_underline_is_ignored(recognizer):
    reading = recognizer.read([*make_number_strokes("365"), make_polyline((-10, 112), (260, 108))])
    assert (reading.text, reading.sure) == ("365", True)


def test_an_unknown_mark_leaves_its_neighbours_sure(read_strokes):
    star = make_polyline((0, 38), (100, 38), (18, 100), (50, 0), (82, 100), (0, 38))
    reading = read_strokes(
        [*DIGIT_STROKES[3], star + np.array([95, 0]), DIGIT_STROKES[2][0] + (230, 0)]
    )
    assert (reading.shown, [mark.sure for mark in reading.marks]) == ("3?2", [True, False, True])


@pytest.mark.parametrize("scale", [0.15, 0.25, 0.4])
@pytest.mark.parametrize("offset", [(120, 45), (0, 220)], ids=["beside", "below"])
def test_small_writing_is_never_dropped_from_a_sure_reading(read_strokes, scale, offset):
    reading = read_strokes(
        [*DIGIT_STROKES[2], *(stroke * scale + offset for stroke in make_number_strokes("38"))]
    )
    assert not reading.sure or "".join(reading.text.split()) == "238"


@pytest.mark.parametrize("text", ["20", "36", "85", "200", "693"])
def test_touching_digits_are_separated(read_strokes, text):
    assert read_strokes(make_number_strokes(text, spacing=-5)).text == text


@pytest.mark.parametrize("text", ["20", "23", "60", "72"])
def test_two_digits_in_one_stroke_are_separated(recognizer, text):
    reading = recognizer.read([np.vstack(make_number_strokes(text))])
    assert reading.text == text
    assert [mark.component_indices for mark in reading.marks] == [(0,), (0,)]


@pytest.mark.parametrize(
    "strokes",
    [
        LETTER_M,
        [make_polyline((0, 100), (0, 0), (70, 100), (70, 0))],
        [make_polyline((0, 0), (25, 100), (50, 10), (75, 100), (100, 0))],
        [make_polyline((0, 0), (0, 100)), make_polyline((60, 0), (1, 55), (65, 100))],
    ],
    ids="MNWK",
)
def test_a_letter_is_not_cut_into_sure_digits(read_strokes, strokes):
    assert not read_strokes(strokes).sure


def test_a_letter_with_no_plausible_cut_is_one_unknown_mark(recognizer):
    (mark,) = recognizer.read(
        [make_polyline((0, 0), (25, 100), (50, 10), (75, 100), (100, 0))]
    ).marks
    assert (mark.shown, mark.found.resembles.label) == ("?", "letter W")


def test_long_lines_are_read(recognizer):
    page = "\n".join(["0123456789" * 12] * 2)
    assert recognizer.read(make_text_strokes(page)).text == page


def test_more_than_2000_digits_are_too_long(recognizer):
    reading = recognizer.read(make_number_strokes("7" * 3000))
    assert (reading.too_long, reading.sure, reading.text) == (True, False, "")


def test_memory_is_bounded_for_a_very_long_scribble(recognizer):
    zigzag = np.tile([[0, 0], [9, 9]], (650_000, 1))
    recognizer.read([zigzag[:2]])
    tracemalloc.start()
    recognizer.read([zigzag])
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak_bytes < 150e6
    with pytest.raises(InputError, match="limit of 10,000 strokes"):
        recognizer.read(zigzag[:, None])


def test_explain_input_gives_the_same_reading_and_explains_the_focused_and_newest_marks(recognizer):
    strokes = tuple(make_text_strokes("3.14 15\n-92653"))
    marks = (
        RecognitionService()
        .explain_input(StrokeInput(strokes), BUILT_IN, focus_index=3)
        .reading.marks
    )
    expected = recognizer.read(strokes).marks
    assert [(m.text, m.sure, m.box) for m in marks] == [(m.text, m.sure, m.box) for m in expected]
    assert [n for n, mark in enumerate(marks) if mark.found.neighbour_weights] == [3, 11]
