"""Small, thick, tightly cropped and dotted pictures."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from knn_gui.core.inputs import GreyPatch
from knn_gui.core.strokes import compute_arc_lengths
from knn_gui.features.patch_rendering import render_patches
from knn_gui.imaging.connected_components import ConnectedComponents
from knn_gui.imaging.dotted_strokes import join_dotted_strokes

from helpers import DIGIT_STROKES, make_number_strokes, make_polyline, render_picture


def crop_to_ink(image):
    return image.crop(ImageOps.invert(image).getbbox())


def shrink_to_square(image, side):
    return ImageOps.pad(image, (side, side), Image.Resampling.BOX, "white")


def render_dots(strokes, spacing, size=(300, 300)):
    """Return `strokes` as brush stamps 12 pixels wide, which are about `spacing` pixels apart."""
    dots = []
    for stroke in strokes:
        lengths = compute_arc_lengths(stroke)
        samples = np.linspace(0, lengths[-1], round(2 * lengths[-1] / spacing) + 1)
        dots += list(np.transpose([np.interp(samples, lengths, axis) for axis in stroke.T]))
    return render_picture([np.array([dot, dot]) for dot in dots], size)


RENDERERS = {
    "16 pixels, no margin": lambda s: shrink_to_square(
        crop_to_ink(render_picture(s, pen_width=30)), 16
    ),
    "32 pixels, thick, bilevel": lambda s: shrink_to_square(
        crop_to_ink(render_picture(s, pen_width=46, mode="L")), 32
    ).point(lambda level: 255 * (level < 128)),
    "dotted": lambda s: render_dots(s, 18),
    "sparsely dotted": lambda s: render_dots(s, 30),
}


@pytest.mark.parametrize("style", RENDERERS)
def test_all_digits_are_read_in_each_style(recognizer, style):
    images = map(RENDERERS[style], DIGIT_STROKES.values())
    assert [recognizer.read_picture(image).text for image in images] == list("0123456789")


@pytest.mark.parametrize("digit", [0, 2, 3, 8])
def test_a_faint_digit_of_seven_pixels_is_read(recognizer, digit):
    image = crop_to_ink(render_picture(DIGIT_STROKES[digit], pen_width=18, foreground="grey"))
    image = ImageOps.expand(shrink_to_square(image, 7), 10, "white")
    assert recognizer.read_picture(image).text == str(digit)


def test_a_small_digit_with_a_detached_foot_is_one_digit(recognizer):
    head = make_polyline((5, 20), (20, 2), (50, 2), (62, 25), (45, 52), (18, 72))
    image = render_picture([head, make_polyline((0, 100), (85, 100))], pen_width=16)
    image = ImageOps.expand(shrink_to_square(crop_to_ink(image), 14), 7, "white")
    assert recognizer.read_picture(image).text == "2"


@pytest.mark.parametrize("text", ["10", "11", "47"])
def test_a_small_number_is_not_merged_into_one_digit(recognizer, text):
    image = crop_to_ink(render_picture(make_number_strokes(text), (600, 300), pen_width=16))
    image = ImageOps.expand(shrink_to_square(image, 28), 4, "white")
    assert recognizer.read_picture(image).text == text


@pytest.mark.parametrize("growth_pixels", [1, 2, 5])
def test_dilation_widens_a_stroke_by_the_requested_fraction(growth_pixels):
    patch = GreyPatch(np.full((20 - growth_pixels, 2), 255, np.uint8), 0, 0)
    image = render_patches([patch], dilation_fraction=growth_pixels / len(patch.levels))
    assert np.count_nonzero(image == 255) == 20 * (2 + growth_pixels)


def test_a_dotted_number_keeps_its_digits_apart(recognizer):
    image = render_dots(make_number_strokes("2580"), 18, (900, 300))
    assert recognizer.read_picture(image).text == "2580"


def test_a_dotted_underline_is_not_joined():
    image = render_picture(make_number_strokes("47"), (500, 300), mode="L")
    for x in range(20, 490, 22):
        ImageDraw.Draw(image).circle((x, 272), 5, "black")
    components = ConnectedComponents.from_mask(np.asarray(image) == 0)
    assert join_dotted_strokes(image, components) is image


@pytest.mark.parametrize(("font_size", "outline_width"), [(50, 0), (50, 2), (200, 0), (200, 8)])
def test_a_tightly_cropped_printed_1_is_read(recognizer, font_size, outline_width):
    image, font = Image.new("L", (300, 300), 255), ImageFont.load_default(font_size)
    ImageDraw.Draw(image).text((20, 20), "1", 0, font, stroke_width=outline_width)
    assert recognizer.read_picture(crop_to_ink(image)).text == "1"


@pytest.mark.parametrize("scale", [1, 4])
def test_a_bold_1_that_covers_most_of_the_picture_is_the_ink(recognizer, scale):
    pixels = np.full((36, 26), 255, np.uint8)
    pixels[:, 8:18] = pixels[1:8, :8] = pixels[30:] = 0
    assert recognizer.read_picture(pixels.repeat(scale, 0).repeat(scale, 1)).text == "1"


def test_a_detached_bar_across_a_tight_crop_is_kept(recognizer):
    strokes = [DIGIT_STROKES[5][0] * 0.8 + (0, 20), make_polyline((8, 6), (70, 6))]
    image = crop_to_ink(render_picture(strokes, pen_width=16))
    assert recognizer.read_picture(image).digits[0].box[1] == pytest.approx(0, abs=4)


@pytest.mark.parametrize(("strokes", "expected"), [(DIGIT_STROKES[6], "6"), ([], "")])
def test_a_black_band_beside_the_page_is_not_ink(recognizer, strokes, expected):
    image = render_picture(strokes, (130, 280), 50, (75, 100), pen_width=3)
    ImageDraw.Draw(image).rectangle([0, 0, 55, 280], "black")
    assert recognizer.read_picture(image).text == expected
