"""Ruling removal, page detection and background estimation, through `Recognizer.read_picture`."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from helpers import DIGIT_STROKES, make_arc, make_number_strokes, make_text_strokes, render_picture

PAPER_COLOUR = "#ece9e0"


def render_form(strokes, ink="#1a2470"):
    return render_picture(
        strokes, (1000, 260), 100, (320, 70), pen_width=5, foreground=ink, background=PAPER_COLOUR
    )


def read_text_and_sure(recognizer, image):
    reading = recognizer.read_picture(image)
    return reading.text, reading.sure


BOX_PAINTERS = {
    "joined": lambda draw, x: draw.rectangle([x, 50, x + 122, 195], outline="black", width=3),
    "apart": lambda draw, x: draw.rectangle([x + 8, 50, x + 112, 195], outline="black", width=2),
    "comb": lambda draw, x: draw.line([x, 145, x, 195, x + 120, 195, x + 120, 145], "black", 3),
}


@pytest.mark.parametrize("degrees", [0, 3])
@pytest.mark.parametrize("style", BOX_PAINTERS)
def test_boxes_and_combs_are_removed(recognizer, style, degrees):
    image = render_form(
        [s + np.array([120 * n, 0]) for n, d in enumerate([1, 0, 7]) for s in DIGIT_STROKES[d]]
    )
    for x in range(290, 890, 120):
        BOX_PAINTERS[style](ImageDraw.Draw(image), x)
    image = image.rotate(degrees, Image.Resampling.BICUBIC, fillcolor=PAPER_COLOUR)
    assert read_text_and_sure(recognizer, image) == ("107", True)


@pytest.mark.parametrize("ink", ["#1a2470", "black"])
@pytest.mark.parametrize("caption", ["Amount:", "No.", "Your ticket"])
def test_a_caption_and_an_underline_through_the_digits_are_ignored(recognizer, caption, ink):
    image = render_form(make_number_strokes("6038"), ink)
    draw = ImageDraw.Draw(image)
    draw.line([280, 152, 950, 152], "black", 3)
    draw.text((50, 125), caption, "black", ImageFont.load_default(34))
    assert read_text_and_sure(recognizer, image) == ("6038", True)


def test_a_stroke_along_the_underline_is_kept_by_its_hue(recognizer):
    image, writing = render_form([]), render_form(make_number_strokes("323"))
    ImageDraw.Draw(image).line([280, 169, 950, 169], "black", 4)
    image.paste(writing, mask=writing.convert("L").point(lambda level: 255 * (level < 128)))
    assert recognizer.read_picture(image).text == "323"


@pytest.mark.parametrize(("text", "line_y"), [("2", 169), ("7", 70), ("207", 169), ("45", 128)])
def test_an_occluded_stroke_is_read_correctly_or_not_sure(recognizer, text, line_y):
    image = render_form(make_number_strokes(text), "black")
    ImageDraw.Draw(image).line([280, line_y, 950, line_y], "black", 5)
    actual_text, sure = read_text_and_sure(recognizer, image)
    assert actual_text == text or not sure


def test_a_margin_line_is_not_read_as_1(recognizer):
    image = render_picture(
        make_text_strokes("52\n806"),
        (700, 600),
        70,
        (200, 150),
        pen_width=4,
        background=PAPER_COLOUR,
    )
    ImageDraw.Draw(image).line([120, 0, 135, 600], "#d06060", 2)
    assert read_text_and_sure(recognizer, image) == ("52\n806", True)


def render_clutter():
    rng, room = np.random.default_rng(0), Image.new("RGB", (800, 600), "#605848")
    for x, y, width, height in rng.uniform(0, (800, 600, 120, 120), (150, 4)):
        colour = tuple(rng.integers(0, 170, 3).tolist())
        ImageDraw.Draw(room).rectangle([x, y, x + width, y + height], colour, "black", 3)
    return room


@pytest.mark.parametrize("position", [(150, 110), (370, -60)], ids=["inside", "in a corner"])
@pytest.mark.parametrize("surroundings", ["#28282c", "#96785a", "#888888", "clutter"])
def test_the_surroundings_of_a_page_are_ignored(recognizer, surroundings, position):
    scene = (
        render_clutter()
        if surroundings == "clutter"
        else Image.new("RGB", (800, 600), surroundings)
    )
    page = render_picture(
        make_number_strokes("25"),
        (460, 340),
        110,
        (110, 120),
        6,
        background=PAPER_COLOUR,
        mode="RGBA",
    )
    page = page.rotate(8, Image.Resampling.BICUBIC, expand=True)
    scene.paste(page, position, page)
    assert read_text_and_sure(recognizer, scene) == ("25", True)


def test_writing_in_a_shadow_is_not_lost(recognizer):
    pixels = np.asarray(
        render_picture(
            make_number_strokes("203867", 60),
            (900, 500),
            100,
            (90, 200),
            6,
            background=PAPER_COLOUR,
        )
    )
    y, x = np.indices(pixels.shape[:2])
    shaded = pixels * np.where(x + 0.2 * y > 480, 0.45, 1)[..., None]
    assert read_text_and_sure(recognizer, shaded.astype(np.uint8)) == ("203867", True)


def test_a_patterned_background_is_ignored(recognizer):
    pixels = np.asarray(
        render_picture(make_text_strokes("25.630"), (520, 150), 100, (20, 20), 9).convert("L")
    )
    y, x = np.indices(pixels.shape)
    pattern = 190 + 25 * np.sin(y / 2 + np.sin(x / 25) * 3)
    pattern[134:140] = 110
    cheque = Image.fromarray(np.minimum(pixels + 50.0, pattern).astype(np.uint8)).reduce(3)
    assert recognizer.read_picture(cheque).text == "25.630"


def test_a_filled_shape_is_not_sure(recognizer):
    blob = [make_arc(30, 50, radius * 0.7, radius, 0, 360) for radius in range(2, 50, 2)]
    assert not recognizer.read_picture(render_picture(blob)).sure


def test_a_page_of_a_hundred_digits_is_read(recognizer):
    text = "\n".join("0123456789"[n:] + "0123456789"[:n] for n in range(10))
    page = render_picture(
        make_text_strokes(text), (3000, 4000), 220, (300, 200), 14, background=PAPER_COLOUR
    )
    assert read_text_and_sure(recognizer, page) == (text, True)


def test_a_sliver_along_the_side_does_not_displace_small_writing(recognizer):
    image = render_picture(DIGIT_STROKES[3], (240, 400), 24, (120, 180), 3, background=PAPER_COLOUR)
    ImageDraw.Draw(image).line([237, 0, 237, 170], "black", 3)
    assert recognizer.read_picture(image).text == "3"
