import io
import re
from base64 import b64decode

import numpy as np
import pytest
from PIL import Image

from knn_gui import Recognizer
from knn_gui.core.digit import Digit, Match
from knn_gui.datasets import built_in
from knn_gui.errors import InputError
from knn_gui.index import runtime

from helpers import DIGIT_STROKES, LETTER_M, make_number_strokes, render_picture


def encode_png(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    "convert_image",
    [
        np.asarray,
        lambda image: np.asarray(image) / 255,
        lambda image: np.asarray(image.convert("L"), int),
        lambda image: np.asarray(image.convert("L"))[..., None] > 99,
        lambda image: np.asarray(image.convert("RGBA")),
        encode_png,
        lambda image: io.BytesIO(encode_png(image)),
    ],
)
def test_a_picture_may_be_an_array_bytes_or_an_open_file(recognizer, convert_image):
    assert recognizer.read_picture(convert_image(render_picture(DIGIT_STROKES[2]))).text == "2"


def test_k_may_be_a_numpy_integer():
    reading = Recognizer(k=np.int64(3), collections=["styles"]).read(DIGIT_STROKES[2])
    assert len(reading.digits[0].neighbours) == 3


INVALID_INPUTS = [None, 7, "text", [None], [[1, 2], [3]], np.zeros(3), np.zeros((2, 2, 7, 7))]


@pytest.mark.parametrize("method", ["read", "read_many", "read_picture", "read_images"])
def test_invalid_input_raises_input_error(recognizer, method):
    for invalid_value in INVALID_INPUTS:
        with pytest.raises(InputError):
            getattr(recognizer, method)(invalid_value)


@pytest.mark.parametrize("option", ["matcher", "k", "collections", "device"])
@pytest.mark.parametrize("invalid_value", [1.5, "x", [[]], {}])
def test_an_invalid_option_raises_input_error(option, invalid_value):
    with pytest.raises(InputError, match=option):
        Recognizer(**{option: invalid_value})


@pytest.mark.parametrize("invalid_value", [np.zeros((0, 0)), io.StringIO("text"), b""])
def test_an_empty_or_text_mode_picture_raises_input_error(recognizer, invalid_value):
    with pytest.raises(InputError, match="picture"):
        recognizer.read_picture(invalid_value)


def test_only_the_first_read_compiles():
    runtime.trace_kernel.cache_clear()
    recognizer = Recognizer()
    recognizer.read(DIGIT_STROKES[1])
    compilation_count = runtime.trace_kernel.cache_info().misses
    scribbles = np.random.default_rng(0).uniform(0, 100, (5, 2, 6, 2))
    for strokes in [
        *DIGIT_STROKES.values(),
        LETTER_M,
        make_number_strokes("20274859"),
        make_number_strokes("1729" * 15),
        *scribbles,
    ]:
        recognizer.read(strokes)
    assert runtime.trace_kernel.cache_info().misses == compilation_count


def test_every_example_is_at_distance_0_from_itself():
    readings = Recognizer(k=1).read_images(built_in.load_collection("mnist").images[:3000])
    assert {reading.digits[0].best.distance for reading in readings} == {0}


def test_images_may_be_flat(recognizer):
    images = built_in.load_collection("mnist").images[:3].reshape(3, 784)
    assert [reading.digits[0].best.index for reading in recognizer.read_images(images)] == [0, 1, 2]


def test_results_have_a_short_repr_and_escape_user_text_in_a_notebook():
    image = built_in.load_collection("mnist").images[0]
    match = Match("mine", 4, "<b>", image, 120, 2, writer='"><i>')
    digit = Digit(image[::-1], (match,), match, 0.5, perhaps=7)
    assert repr(match) == """<Match mine 4, label '<b>', distance 120, rank 2, writer '"><i>'>"""
    assert repr(digit) == "<Digit '<b>', torn, perhaps 7>"
    for result, expected in [(match, [image]), (digit, [digit.image, image])]:
        html = result._repr_html_()
        assert not re.search("<b>|<i>", html)
        files = [io.BytesIO(b64decode(text)) for text in re.findall('base64,(.*?)"', html)]
        np.testing.assert_array_equal([np.asarray(Image.open(file)) for file in files], expected)
