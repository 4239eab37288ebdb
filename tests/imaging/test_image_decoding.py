"""Image decoding: EXIF data, value ranges, warning filters and the HEIF decoder."""

import struct
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageOps

from knn_gui.errors import InputError
from knn_gui.imaging.image_decoding import decode_picture

PIXELS = np.random.default_rng(0).integers(0, 256, (6, 9), np.uint8)
BYTE, ASCII, SHORT = 1, 2, 3


def encode_image(image_format="PNG", **options):
    Image.fromarray(PIXELS).save(buffer := BytesIO(), image_format, **options)
    return buffer.getvalue()


def encode_exif(*entries):
    """Return EXIF data with `entries` of (tag, type, count, value of at most 4 bytes)."""
    directory = b"".join(struct.pack("<HHI4s", *entry) for entry in entries)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(entries)) + directory + bytes(4)


def decode_pixels(source):
    return np.asarray(decode_picture(source, "image")[0])


@pytest.mark.parametrize("image_format", ["JPEG", "PNG", "TIFF"])
@pytest.mark.parametrize("orientation", range(10))
def test_exif_orientation_agrees_with_pillow(image_format, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    content = encode_image(image_format, exif=exif)
    expected = ImageOps.exif_transpose(Image.open(BytesIO(content)))
    np.testing.assert_array_equal(decode_pixels(content), expected)


@pytest.mark.parametrize("orientation", [(SHORT, 1, b"\6"), (ASCII, 2, b"6"), (BYTE, 1, b"\6")])
def test_exif_tags_of_the_wrong_type_do_not_prevent_rotation(orientation):
    exif = encode_exif(
        (ExifTags.Base.Orientation, *orientation), (ExifTags.Base.XResolution, ASCII, 3, b"72")
    )
    np.testing.assert_array_equal(decode_pixels(encode_image(exif=exif)), np.rot90(PIXELS, -1))


@pytest.mark.filterwarnings("ignore:::PIL.TiffImagePlugin")
def test_corrupt_exif_data_never_fails_decoding():
    generator = np.random.default_rng(0)
    valid_exif = encode_exif((ExifTags.Base.Orientation, SHORT, 1, b"\6"))
    for _ in range(300):
        exif = bytearray(valid_exif)
        exif[generator.integers(6, len(exif))] = generator.integers(16)
        content = encode_image(exif=bytes(exif[: generator.integers(7, 2 * len(exif))]))
        assert decode_pixels(content).sum() == PIXELS.sum()


@pytest.mark.parametrize("pixels", [PIXELS / 255, PIXELS.astype(float), PIXELS.astype(int)])
def test_standard_value_ranges_are_converted_exactly(pixels):
    np.testing.assert_array_equal(decode_pixels(pixels), PIXELS)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("scan.psd", b"8BPS\0\1", "the PSD format is not supported; save it as PNG"),
        ("scan.png", b"8BPS\0\1", "the PSD format is not supported"),
        ("picture", b'<?xml version="1.0"?>\n<svg/>', "the SVG format is not supported"),
        ("drawing.SVGZ", b"\x1f\x8b", "the SVG format is not supported"),
        ("scans", bytes(257) + b"ustar\0", "the tar format is not supported; unpack it first"),
    ],
)
def test_an_unsupported_format_is_refused_by_name(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    for source in (tmp_path / name, content, BytesIO(content)):
        with pytest.raises(InputError, match=f"^{name}: {message}"):
            decode_picture(source, name)


def test_a_picture_with_the_suffix_of_an_unsupported_format_is_decoded():
    np.testing.assert_array_equal(decode_picture(encode_image(), "scan.psd")[0], PIXELS)


def test_warning_filters_are_unchanged_during_and_after_concurrent_decoding():
    barrier, observed_filters = threading.Barrier(2, timeout=60), []

    class SynchronizedFile(BytesIO):
        def seekable(self):
            barrier.wait()
            observed_filters.append(list(warnings.filters))
            return True

    content = encode_image()
    decode_pixels(content)
    expected = list(warnings.filters)
    with ThreadPoolExecutor(2) as executor:
        list(executor.map(decode_pixels, [SynchronizedFile(content), SynchronizedFile(content)]))
    assert [*observed_filters, warnings.filters] == [expected] * 3


@pytest.mark.parametrize(
    ("header", "message"),
    [
        (b"\0\0\0\x18ftypheic", "no HEIC decoder. Convert the picture to JPEG or PNG"),
        (b"\0\0\0\x18ftypmif1", "no HEIC decoder"),
        (b"\0\0\0\x18ftypmp42", "not a picture"),
        (b"plain text", "not a picture"),
    ],
)
def test_only_a_heif_header_requires_the_heif_decoder(monkeypatch, header, message):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    np.testing.assert_array_equal(decode_pixels(encode_image()), PIXELS)
    with pytest.raises(InputError, match=message):
        decode_pixels(header + bytes(99))


def test_hot_pixels_do_not_set_the_range():
    pixels = np.full((20, 20), 1000, np.uint16)
    pixels[5:15, 10] = 200
    expected = decode_pixels(pixels)
    pixels[2, 2] = pixels[17, 3] = 65535
    np.testing.assert_array_equal(decode_pixels(pixels), expected)


@pytest.mark.parametrize("canvas", [(0, 0, 0, 0), (255, 255, 255, 0)])
@pytest.mark.parametrize(
    ("left", "width", "is_ink"),
    [(70, 4, True), (13, 4, False), (55, 30, False)],
    ids=["separate", "touching", "wide"],
)
def test_white_on_transparency_is_ink_unless_it_erases(canvas, left, width, is_ink):
    draw = ImageDraw.Draw(image := Image.new("RGBA", (100, 60), canvas))
    for dark_left in (10, 40):
        draw.rectangle((dark_left, 10, dark_left + 3, 50), "blue")
    draw.rectangle((left, 10, left + width - 1, 50), "white")
    pixels = decode_pixels(image)
    np.testing.assert_array_equal(pixels[30, left + 1], pixels[30, 11] if is_ink else pixels[0, 0])


def test_white_paint_on_a_layer_with_locked_alpha_erases():
    pixels = np.zeros((60, 100, 4), np.uint8)
    pixels[10:50, [*range(10, 14), *range(80, 84)], 3] = 255
    pixels[:, 70:, :3] = 255
    assert decode_pixels(pixels)[30, [11, 50, 81]].tolist() == [0, 255, 255]
