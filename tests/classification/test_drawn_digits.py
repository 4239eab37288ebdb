from itertools import permutations

import numpy as np
import pytest

from knn_gui import Recognizer
from knn_gui.datasets import built_in

from helpers import DIGIT_STROKES, LETTER_M, make_arc, make_number_strokes, make_polyline


def make_rotation(degrees):
    angle = np.radians(degrees)
    return lambda s: s @ [[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]


TRANSFORMS = {
    "none": lambda s: s,
    "tiny in a corner": lambda s: s / 500 + 900,
    "huge": lambda s: s * 1e4,
    "rotated anticlockwise": make_rotation(-15),
    "rotated clockwise": make_rotation(15),
    "reversed": lambda s: s[::-1],
    "sparse": lambda s: np.vstack([s[::3], s[-1]]),
    "jitter": lambda s: s + np.random.default_rng(0).normal(0, 1.3, s.shape),
}


@pytest.mark.parametrize("transform", TRANSFORMS)
def test_prediction_is_invariant_to_transforms(recognizer, transform):
    drawings = [
        [TRANSFORMS[transform](stroke) for stroke in strokes[::-1]]
        for strokes in DIGIT_STROKES.values()
    ]
    readings = recognizer.read_many(drawings)
    assert [(r.text, r.sure) for r in readings] == [(str(digit), True) for digit in DIGIT_STROKES]


@pytest.mark.parametrize(
    ("text", "strokes"),
    [
        ("1", [make_polyline((0, 28), (30, 0), (30, 100)), make_polyline((0, 100), (62, 100))]),
        ("1", [make_polyline((0, 55), (40, 0), (40, 100))]),
        ("7", [make_polyline((0, 0), (60, 0), (28, 100)), make_polyline((15, 52), (72, 50))]),
        ("0", [*DIGIT_STROKES[0], make_polyline((55, 10), (5, 90))]),
        ("4", [make_polyline((55, 100), (55, 0), (0, 66), (76, 66))]),
        ("9", [make_arc(30, 24, 26, 24, 0, -360), make_arc(22, 40, 35, 60, -15, 130)]),
    ],
)
def test_forms_absent_from_mnist_are_recognized(recognizer, text, strokes):
    assert recognizer.read(strokes).text == text


@pytest.mark.parametrize("start_degrees", [-70, -80, -90])
def test_9_with_an_open_head_is_not_a_4(recognizer, start_degrees):
    stem = make_polyline((50, 30), (54, 18), (52, 100))
    nine = np.vstack([make_arc(25, 24, 25, 24, start_degrees, -330), stem])
    four = make_polyline((28, 0), (0, 55), (50, 52), (56, 25), (48, 100))
    assert [reading.text for reading in recognizer.read_many([[nine], [four]])] == ["9", "4"]


@pytest.mark.parametrize("text", ["10", "11", "41", "2027", "007", "12345678"])
def test_numbers_are_read_in_any_stroke_order(recognizer, text):
    for strokes in (make_number_strokes(text), make_number_strokes(text)[::-1]):
        reading = recognizer.read(strokes)
        assert (reading.text, reading.sure) == (text, True)


@pytest.mark.parametrize(
    ("text", "strokes"),
    [
        ("4", [make_polyline((15, 0), (0, 55), (44, 55)), make_polyline((52, 0), (50, 100))]),
        ("5", [DIGIT_STROKES[5][0], make_polyline((24, -4), (78, -6))]),
        (
            "51",
            [
                DIGIT_STROKES[5][0],
                make_polyline((24, -4), (72, -6)),
                make_polyline((100, 0), (98, 100)),
            ],
        ),
        ("3", [*DIGIT_STROKES[3], [[140, 90]], [[-60, 10], [-59, 11]]]),
    ],
)
def test_detached_strokes_are_grouped_and_stray_dots_ignored(recognizer, text, strokes):
    assert {reading.text for reading in recognizer.read_many(permutations(strokes))} == {text}


@pytest.mark.parametrize(
    "strokes",
    [
        LETTER_M,
        [
            make_polyline((0, 0), (0, 100)),
            make_polyline((0, 0), (60, 100)),
            make_polyline((60, 100), (60, 0)),
        ],
        [make_polyline((0, 0), (90, 100)), make_polyline((90, 0), (0, 100))],
        [np.random.default_rng(0).uniform(0, 100, (25, 2))],
        [[[5, 5]]],
        [make_polyline((0, 0), (100, 0))],
        [make_arc(0, 0, radius * 0.7, radius, 0, 360) for radius in range(2, 50, 2)],
    ],
    ids=["M", "N", "X", "scribble", "dot", "dash", "blob"],
)
def test_non_digit_is_not_sure_but_has_neighbours(recognizer, strokes):
    reading = recognizer.read(strokes)
    assert not reading.sure
    assert reading.digits[0].neighbours


def test_empty_drawing_has_empty_text(recognizer):
    assert (recognizer.read([]).text, recognizer.read([[]]).sure) == ("", False)


def test_training_image_is_its_own_best_match(recognizer):
    readings = recognizer.read_images(built_in.load_collection("mnist").images[:50])
    assert [r.digits[0].best.key for r in readings] == [("mnist", n) for n in range(50)]


def test_best_match_is_the_nearest_of_the_majority_class():
    recognizer = Recognizer(matcher="pixels", k=9, collections=["mnist"])
    outvoted_count = 0
    for reading in recognizer.read_images(built_in.load_collection("mnist-test").images[:400]):
        (digit,) = reading.digits
        labels, distances = zip(*((m.label, m.distance) for m in digit.neighbours), strict=True)
        assert (len(labels), list(distances)) == (9, sorted(distances))
        assert labels.count(digit.label) == max(map(labels.count, labels))
        assert digit.best is digit.neighbours[labels.index(digit.label)]
        outvoted_count += digit.label != labels[0]
    assert outvoted_count
