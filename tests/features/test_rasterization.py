from dataclasses import replace

import numpy as np
import pytest

from knn_gui.core.inputs import StrokeInput
from knn_gui.core.mnist_frame import centre_by_mass
from knn_gui.core.strokes import validate_drawing
from knn_gui.features import rasterization
from knn_gui.features.rasterization import rasterize_input, rasterize_strokes

from helpers import DIGIT_STROKES


@pytest.mark.parametrize("digit", DIGIT_STROKES)
def test_image_is_invariant_to_scale_translation_and_stroke_direction(digit):
    rng, strokes = np.random.default_rng(digit), DIGIT_STROKES[digit]
    for _ in range(10):
        scale = 10 ** rng.uniform(-3, 4)
        shift = rng.uniform(-1000, 1000, 2) * scale
        transformed = [stroke[::-1] * scale + shift for stroke in strokes[::-1]]
        np.testing.assert_array_equal(rasterize_strokes(transformed), rasterize_strokes(strokes))


@pytest.mark.parametrize("digit", DIGIT_STROKES)
def test_image_is_normalized_like_mnist(digit):
    image = rasterize_strokes(DIGIT_STROKES[digit])
    assert (image.shape, image.dtype) == ((28, 28), np.uint8)
    assert image.any(axis=1).sum() == 20
    assert len(np.unique(image)) > 5
    mass_centre = (np.indices(image.shape) * image).sum(axis=(1, 2)) / image.sum()
    assert np.abs(mass_centre - 14).max() <= 0.5


@pytest.mark.parametrize("quarter_turns", range(4))
def test_centring_never_loses_or_wraps_ink(quarter_turns):
    image = np.zeros((28, 28), np.uint8)
    image[4:8, 4:8], image[23, 23] = 255, 1
    image = np.rot90(image, quarter_turns)
    rows, columns = centre_by_mass(image).nonzero()
    assert (np.ptp(rows), np.ptp(columns), len(rows)) == (19, 19, 17)


def test_a_single_point_is_a_dot():
    assert 4 <= np.count_nonzero(rasterize_strokes(validate_drawing([[[3, 3]], []]))) <= 16


def test_unsegmented_input_keeps_its_dots_only_with_include_dots():
    dotted = StrokeInput((*DIGIT_STROKES[0], np.array([[30.0, 50.0]])))
    np.testing.assert_array_equal(rasterize_input(dotted), rasterize_strokes(DIGIT_STROKES[0]))
    assert rasterize_input(dotted, include_dots=True)[13:16, 13:16].max() > 200


def test_pen_width_is_read_at_call_time(monkeypatch):
    default_mass = rasterize_strokes(DIGIT_STROKES[1]).sum()
    parameters = rasterization.PARAMETERS
    thin_pen = replace(parameters, pen_width_pixels=parameters.pen_width_pixels / 2)
    monkeypatch.setattr(rasterization, "PARAMETERS", thin_pen)
    assert rasterize_strokes(DIGIT_STROKES[1]).sum() / default_mass == pytest.approx(0.5, abs=0.05)
