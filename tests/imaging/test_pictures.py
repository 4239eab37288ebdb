"""`Recognizer.read_picture` on rendered digits, in many styles and file formats."""

import struct
import zlib

import numpy as np
import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageOps

from knn_gui.errors import InputError
from knn_gui.features.rasterization import rasterize_strokes

from helpers import DIGIT_STROKES, make_number_strokes, make_polyline, render_picture

TRANSPARENT = (0, 0, 0, 0)


def add_shadow(image, is_soft=True, noise_sigma=4):
    y, x = np.indices(image.size[::-1]) / max(image.size)
    illumination = 0.85 - 0.4 * (x + y) / 2 if is_soft else np.where(x + 0.3 * y > 0.55, 0.5, 0.9)
    noise = np.random.default_rng(0).normal(0, noise_sigma, illumination.shape)
    return Image.fromarray(
        (np.asarray(image) * illumination[..., None] + noise[..., None])
        .clip(0, 255)
        .astype(np.uint8)
    )


def render_on_ruled_paper(strokes, colour, is_squared=False, rise_pixels=0):
    paper = Image.new("RGB", (300, 300), "white")
    draw = ImageDraw.Draw(paper)
    for offset in range(25, 290, 45):
        draw.line([(0, offset), (300, offset + rise_pixels)], colour, 2)
        if is_squared:
            draw.line([(offset, 0), (offset, 300)], colour, 2)
    return Image.fromarray(np.minimum(paper, render_picture(strokes, pen_width=8)))


def render_with_specks(strokes):
    image = render_picture(strokes)
    for centre in np.random.default_rng(1).uniform(0, 300, (40, 2)):
        ImageDraw.Draw(image).circle(tuple(centre), 1.2, "black")
    return image


def crop_to_ink(image):
    return image.crop(ImageOps.invert(image).getbbox())


def add_frame(image, margin):
    return ImageOps.expand(ImageOps.expand(image, 2, "black"), margin, "white")


RENDERERS = {
    "clean": render_picture,
    "light on dark": lambda s: render_picture(s, foreground="white", background="#202020"),
    "yellow on white": lambda s: render_picture(s, foreground="yellow"),
    "red on green": lambda s: render_picture(s, foreground="#d02020", background="#209020"),
    "grey paper": lambda s: render_picture(s, foreground="#555555", background="#999999"),
    "soft shadow": lambda s: add_shadow(render_picture(s, foreground="#303030")),
    "hard shadow": lambda s: add_shadow(render_picture(s, foreground="#303030"), is_soft=False),
    "clean hard shadow": lambda s: add_shadow(
        render_picture(s, foreground="#303030"), is_soft=False, noise_sigma=0
    ),
    "chalk": lambda s: add_shadow(render_picture(s, foreground="white", background="#305040")),
    "blue ruling": lambda s: render_on_ruled_paper(s, "#9bb8e8"),
    "black ruling": lambda s: render_on_ruled_paper(s, "black"),
    "squared": lambda s: render_on_ruled_paper(s, "#808080", is_squared=True),
    "photographed ruling": lambda s: add_shadow(render_on_ruled_paper(s, "#7090d0", rise_pixels=9)),
    "specks": render_with_specks,
    "frame": lambda s: add_frame(render_picture(s), 0),
    "inset frame": lambda s: add_frame(render_picture(s), 12),
    "black on transparent": lambda s: render_picture(s, background=TRANSPARENT, mode="RGBA"),
    "white on transparent": lambda s: render_picture(
        s, foreground="white", background=(255, 255, 255, 0), mode="RGBA"
    ),
    "page on transparent": lambda s: ImageOps.expand(
        render_picture(s, mode="RGBA"), 150, TRANSPARENT
    ),
    "small in a corner": lambda s: render_picture(s, (3000, 2000), 40, (2900, 20), pen_width=3),
    "cropped": lambda s: crop_to_ink(render_picture(s)),
    "cropped thin": lambda s: crop_to_ink(render_picture(s, pen_width=3)),
    "cropped thick": lambda s: crop_to_ink(render_picture(s, pen_width=38)),
    "hairline": lambda s: render_picture(s, (560, 560), 420, (140, 70), pen_width=2),
    "thick marker": lambda s: render_picture(s, pen_width=40),
    "MNIST frame": lambda s: Image.fromarray(rasterize_strokes(s)),
    "MNIST frame, inverted": lambda s: Image.fromarray(255 - rasterize_strokes(s)),
    "shrunk to 28": lambda s: render_picture(s, pen_width=20).resize((28, 28)),
}


@pytest.mark.parametrize("style", RENDERERS)
def test_all_digits_are_read_in_each_style(recognizer, style):
    images = map(RENDERERS[style], DIGIT_STROKES.values())
    assert [recognizer.read_picture(image).text for image in images] == list("0123456789")


@pytest.mark.parametrize("transform", [lambda image: image, add_shadow, crop_to_ink])
def test_a_multi_digit_number_is_read(recognizer, transform):
    image = render_picture(
        make_number_strokes("20271"), (900, 300), 180, (60, 60), pen_width=8, foreground="#202060"
    )
    assert recognizer.read_picture(transform(image)).text == "20271"


@pytest.mark.parametrize(
    ("text", "strokes"),
    [
        ("4", [make_polyline((10, 0), (0, 45), (38, 48)), make_polyline((50, 0), (48, 125))]),
        ("5", [DIGIT_STROKES[5][0] * 0.7 + (0, 8), make_polyline((18, 3), (110, -4))]),
    ],
)
def test_a_detached_stroke_that_touches_the_border_is_kept(recognizer, text, strokes):
    reading = recognizer.read_picture(render_picture(strokes, (280, 280), pen_width=6))
    assert reading.text == text
    assert max(reading.digits[0].box) == pytest.approx(280, abs=3)


def test_a_page_edge_beside_the_digit_is_discarded(recognizer):
    page_edge = make_polyline((72, -30), (76, 160))
    image = render_picture([*DIGIT_STROKES[3], page_edge], (300, 360), pen_width=6)
    assert recognizer.read_picture(image).text == "3"


def save_rotated(image, path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    image.rotate(90, expand=True).save(path, exif=exif)


FILE_WRITERS = {
    **dict.fromkeys(["a.png", "a.JPG", "a.webp", "a.bmp", "a.gif", "a.tiff"], Image.Image.save),
    "数字 и пробел.png": Image.Image.save,
    "really a png.jpg": lambda image, path: image.save(path, "PNG"),
    "phone.jpg": save_rotated,
    "phone.heic": lambda image, path: pillow_heif.from_pillow(image).save(path),
    "1-bit.png": lambda image, path: image.convert("1").save(path),
    "palette.png": lambda image, path: image.convert("P").save(path),
    "transparent palette.gif": lambda image, path: image.quantize(2).save(path, transparency=0),
    "cmyk.jpg": lambda image, path: image.convert("CMYK").save(path),
    "16-bit.png": lambda image, path: Image.fromarray(
        np.asarray(image.convert("L"), np.uint16) * 200 + 5000
    ).save(path),
}


@pytest.mark.parametrize("name", FILE_WRITERS)
def test_each_file_format_is_read(recognizer, tmp_path, name):
    FILE_WRITERS[name](render_picture(DIGIT_STROKES[2], (300, 340)), tmp_path / name)
    assert recognizer.read_picture(tmp_path / name).text == "2"


@pytest.mark.parametrize(
    "style",
    [
        "clean",
        "soft shadow",
        "hard shadow",
        "blue ruling",
        "frame",
        "black on transparent",
        "specks",
    ],
)
def test_a_blank_page_has_empty_text(recognizer, style):
    assert recognizer.read_picture(RENDERERS[style]([])).text == ""


@pytest.mark.parametrize("size", [(1, 1), (1, 50), (3, 3), (28, 28), (3, 90_000)])
def test_noise_of_any_shape_is_never_a_sure_number(recognizer, size):
    noise = np.random.default_rng(0).integers(0, 256, size, np.uint8)
    assert not recognizer.read_picture(Image.fromarray(noise)).sure


# pytest resets the filter by which picture_pages ignores this warning.
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_an_invalid_file_is_named_with_the_cause(recognizer, tmp_path):
    render_picture(DIGIT_STROKES[2]).save(tmp_path / "whole.png")
    valid_content = (tmp_path / "whole.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 11_000, 11_000) + valid_content[24:29]
    oversized_content = (
        valid_content[:12] + header + struct.pack(">I", zlib.crc32(header)) + valid_content[33:]
    )
    for content, message in [
        (valid_content[:-400], "cut short"),
        (b"hello", "not a picture"),
        (b"%PDF-1.7", "the PDF is cut short or damaged"),
        (oversized_content, "120 megapixels"),
    ]:
        (tmp_path / "bad.png").write_bytes(content)
        with pytest.raises(InputError, match=f"bad.png: .*{message}"):
            recognizer.read_picture(tmp_path / "bad.png")


def test_a_box_is_in_the_original_pixels_of_a_reduced_jpeg(recognizer, tmp_path):
    image = render_picture(DIGIT_STROKES[0], (6400, 4800), 1500, (4000, 2500), pen_width=60)
    image.save(tmp_path / "a.jpg")
    (digit,) = recognizer.read_picture(tmp_path / "a.jpg").digits
    np.testing.assert_allclose(digit.box, ImageOps.invert(image).getbbox(), atol=30)


def scale_pixels(image, black, white, dtype):
    return (black + np.asarray(image.convert("L")) / 255 * (white - black)).astype(dtype)


@pytest.mark.parametrize(
    ("black", "white", "dtype"),
    [
        (180, 930, np.uint16),
        (20, 300, np.uint16),
        (700, 3900, np.uint16),
        (0, 1, np.uint8),
        (-30000, -5000, np.int32),
        (0, 1.001, np.float32),
        (-0.05, 1.3, np.float32),
        (-1, 1, np.float32),
        (0.002, 0.014, np.float32),
    ],
)
def test_any_value_range_is_read(recognizer, tmp_path, black, white, dtype):
    pixels = scale_pixels(render_picture(DIGIT_STROKES[2]), black, white, dtype)
    Image.fromarray(pixels).save(tmp_path / "a.tiff")
    assert recognizer.read_picture(tmp_path / "a.tiff").text == "2"
    assert recognizer.read_picture(pixels).text == "2"


def test_non_finite_pixels_do_not_set_the_value_range(recognizer):
    pixels = scale_pixels(render_picture(DIGIT_STROKES[2]), 0, 1, np.float32)
    pixels[0, :3] = np.inf, -np.inf, np.nan
    assert recognizer.read_picture(pixels).text == "2"


def draw_transparent_number(colours):
    """Return "237" on a transparent background, with one of `colours` for each digit."""
    image = Image.new("RGBA", (700, 300), TRANSPARENT)
    for index, (digit, colour) in enumerate(zip((2, 3, 7), colours, strict=True)):
        layer = render_picture(
            DIGIT_STROKES[digit], foreground=colour, background=TRANSPARENT, mode="RGBA"
        )
        image.alpha_composite(layer, (200 * index, 0))
    return image


@pytest.mark.parametrize(
    ("colours", "expected"),
    [
        (["navy", "navy", "white"], "237"),
        (["white", "black", "white"], "237"),
        (["navy", "red", "green"], "237"),
        (["white", "yellow", "white"], "237"),
    ],
)
def test_separate_strokes_of_any_colour_are_ink(recognizer, colours, expected):
    assert recognizer.read_picture(draw_transparent_number(colours)).text == expected


@pytest.mark.parametrize(("ink", "paper"), [("navy", "#ece9e0"), ("white", "#305040")])
@pytest.mark.parametrize("angle_degrees", [-20, 12])
def test_a_rotated_page_with_transparent_corners_is_read(recognizer, ink, paper, angle_degrees):
    page = render_picture(
        make_number_strokes("2357"),
        (800, 280),
        160,
        (70, 60),
        foreground=ink,
        background=paper,
        mode="RGBA",
    )
    rotated = page.rotate(angle_degrees, Image.Resampling.BICUBIC, expand=True)
    assert recognizer.read_picture(rotated).text == "2357"
