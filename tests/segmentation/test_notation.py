"""Slashes, colons, brackets and mixed sizes, in drawings and in pictures."""

import numpy as np
import pytest

from helpers import (
    DIGIT_STROKES,
    make_arc,
    make_number_strokes,
    make_polyline,
    make_text_strokes,
    rotate_strokes,
)


def shear_strokes(strokes, slant):
    return [stroke @ [[1, 0], [-slant, 1]] for stroke in strokes]


def insert_between_digits(strokes):
    """Return a 3 and a 5, with `strokes` in the gap from x = 60 to x = 150."""
    return [*DIGIT_STROKES[3], *strokes, *(s + np.array([150, 0]) for s in DIGIT_STROKES[5])]


@pytest.mark.parametrize(
    "text", ["3/4", "1/2", "21/11/27", "12:30", "9:05:41", "(030) 512", "(1)", "(-7)", "2) 65"]
)
def test_notation_is_read_as_signs(read_strokes, text):
    reading = read_strokes(make_text_strokes(text))
    assert (reading.text, reading.sure) == (text, True)
    assert [str(digit.label) for digit in reading.digits] == list(filter(str.isdigit, text))


@pytest.mark.parametrize("text", ["3/14", "(25) 8:30"])
def test_notation_is_read_in_slanted_and_in_skewed_writing(read_strokes, text):
    strokes = make_text_strokes(text)
    assert read_strokes(shear_strokes(strokes, 0.25)).text == text
    assert read_strokes(rotate_strokes(strokes, 15)).text == text


@pytest.mark.parametrize("text", ["314", "1213", "6158"])
@pytest.mark.parametrize("slant", [0.15, 0.3])
def test_the_1s_of_slanted_writing_stay_sure_1s(read_strokes, text, slant):
    reading = read_strokes(shear_strokes(make_text_strokes(text), slant))
    assert (reading.text, reading.sure) == (text, True)


def test_the_1_of_steeply_slanted_writing_is_not_a_slash(read_strokes):
    assert read_strokes(shear_strokes(make_text_strokes("6158"), 0.5)).text == "6158"


def test_a_stroke_passes_from_1_to_slash_through_readings_that_are_not_sure(recognizer):
    outcomes = []
    for step in np.linspace(0, 1, 12):
        stroke = make_polyline((105 + 35 * step, -15 * step), (105 - 35 * step, 100 + 15 * step))
        reading = recognizer.read(insert_between_digits([stroke]))
        outcomes.append(reading.text if reading.sure else "not sure")
    order = ["315", "not sure", "3/5"]
    assert set(outcomes) == set(order)
    assert outcomes == sorted(outcomes, key=order.index)


@pytest.mark.parametrize("text", ["/", "(", ")"])
def test_a_lone_stroke_is_a_digit(read_strokes, text):
    assert [mark.kind for mark in read_strokes(make_text_strokes(text)).marks] == ["digit"]


def test_a_slanted_stroke_at_the_start_of_a_line_is_a_1(read_strokes):
    assert read_strokes(make_text_strokes("/25")).text == "125"


@pytest.mark.parametrize("text", ["(25", "125)"])
def test_a_bracket_whose_partner_may_be_missing_is_not_sure(read_strokes, text):
    assert not read_strokes(make_text_strokes(text)).sure


@pytest.mark.parametrize(
    "dots",
    [
        [np.array([[108, 30]]), np.array([[102, 85]])],
        [make_arc(105, y, 7, 7, 0, 360) for y in (30, 80)],
        [make_polyline((107, y), (104, y + 12)) for y in (28, 75)],
    ],
    ids=["clicks", "rings", "dashes"],
)
def test_a_colon_may_have_any_style_of_dot(recognizer, dots):
    reading = recognizer.read(insert_between_digits(dots))
    assert (reading.text, reading.sure) == ("3:5", True)
    assert reading.marks[1].component_indices == (1, 2)


def test_a_colon_is_kept_out_of_a_digit_that_overhangs_it(recognizer):
    dots = [np.array([[60, 45]]), np.array([[60, 85]])]
    strokes = [*DIGIT_STROKES[7], *dots, DIGIT_STROKES[0][0] + (90, 0)]
    assert recognizer.read(strokes).text == "7:0"


@pytest.mark.parametrize(("text", "scale"), [("206", 0.25), ("206", 0.45), ("4.5", 0.45)])
def test_small_writing_on_a_line_is_read_at_its_own_size(read_strokes, text, scale):
    small = [(stroke - (0, 100)) * scale + (0, 100) for stroke in make_text_strokes(text)]
    for offset, expected in ((-240, f"{text} 39"), (280, f"39 {text}")):
        strokes = [
            *make_number_strokes("39"),
            *(stroke + np.array([offset, 0]) for stroke in small),
        ]
        assert read_strokes(strokes).text == expected


def test_widely_spaced_signs_are_not_small_writing(read_strokes):
    glyphs = [make_text_strokes(character) for character in "6+2-3"]
    strokes = [s + np.array([160 * i, 0]) for i, glyph in enumerate(glyphs) for s in glyph]
    assert read_strokes(strokes).text.replace(" ", "") == "6+2-3"
