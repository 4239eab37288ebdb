"""The pages of TIFF and PDF files, and the frames of animations, through `Recognizer`."""

import struct
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO

import numpy as np
import pytest
from PIL import ExifTags, Image

from knn_gui.errors import InputError
from knn_gui.imaging.image_decoding import decode_page, decode_picture
from knn_gui.imaging.picture_pages import open_picture

from dataset_files import generate_mutations
from paged_files import (
    PAGE_TEXTS,
    encode_pages,
    encode_pdf,
    encode_tiff,
    format_path_operators,
    format_stream,
    render_number,
)

NOISE = Image.fromarray(np.random.default_rng(0).integers(0, 256, (13, 17), np.uint8))


def decode_pages(content):
    with open_picture(content, "a") as picture:
        return {page.source: decode_page(page)[0].tobytes() for page in picture.pages}


def encode_image_pdf(image_entries, data):
    """Return a PDF of one greyscale image below a rule."""
    entries = f"/Subtype/Image/ColorSpace/DeviceGray/BitsPerComponent 8{image_entries}"
    return encode_pdf(
        "9 820 m 99 820 l S 595 0 0 800 0 0 cm /I Do",
        page_entries="/Resources<</XObject<</I 5 0 R>>>>",
        objects=[format_stream(entries, data)],
    )


@pytest.mark.parametrize(
    ("image_format", "options"),
    [
        ("TIFF", {}),
        ("TIFF", {"big_tiff": True}),
        ("TIFF", {"compression": "tiff_lzw"}),
        ("PDF", {}),
        ("PDF", {"resolution": 300}),
    ],
)
def test_each_page_is_read(recognizer, image_format, options):
    content = encode_pages(image_format, **options)
    assert [reading.text for reading in recognizer.read_pages(content)] == PAGE_TEXTS
    with pytest.warns(UserWarning, match="only page 1 of 3 was read; read_pages") as caught:
        assert recognizer.read_picture(content).text == PAGE_TEXTS[0]
    assert caught[0].filename == __file__


@pytest.mark.filterwarnings("error")
def test_a_pillow_image_is_its_current_frame(recognizer):
    (image := Image.open(BytesIO(encode_pages("TIFF")))).seek(1)
    assert [reading.text for reading in recognizer.read_pages(image)] == [PAGE_TEXTS[1]]


@pytest.mark.parametrize("image_format", ["GIF", "PNG", "WEBP"])
def test_further_frames_of_an_animation_are_a_warning(recognizer, image_format):
    content = encode_pages(image_format, [render_number("57"), render_number("57").rotate(180)])
    with pytest.warns(UserWarning, match="has several frames; only the first was read"):
        assert [reading.text for reading in recognizer.read_pages(content)] == ["57"]


@pytest.mark.filterwarnings("error")
def test_the_preview_of_a_jpeg_is_no_frame(recognizer):
    content = encode_pages("MPO", [render_number("57"), render_number("57").reduce(4)])
    assert recognizer.read_picture(content).text == "57"


@pytest.mark.parametrize("tags", [{254: 1}, {254: 3}, {254: 4}, {255: 2}])
def test_thumbnails_and_masks_are_not_pages(tags):
    thumbnail, pixels = (NOISE.reduce(2), tags), NOISE.tobytes()
    assert decode_pages(encode_tiff(thumbnail, NOISE)) == {"a": pixels}
    pages = decode_pages(encode_tiff((NOISE, {254: 2}), thumbnail, NOISE, thumbnail))
    assert pages == {"a:1": pixels, "a:2": pixels}
    assert decode_pages(encode_tiff(thumbnail)) == {"a": thumbnail[0].tobytes()}


def test_each_tiff_page_has_its_own_mode_size_and_orientation():
    rotated = (NOISE, {ExifTags.Base.Orientation: 6})
    frames = [NOISE.convert("P"), rotated, NOISE.convert("1"), NOISE.convert("RGB"), NOISE]
    expected = [decode_picture(encode_tiff(frame), "a")[0] for frame in frames]
    assert expected[1].size == NOISE.size[::-1]
    assert [*decode_pages(encode_tiff(*frames)).values()] == [image.tobytes() for image in expected]


def test_a_cycle_of_tiff_frames_ends():
    content = bytearray(encode_tiff(NOISE))
    (tag_count,) = struct.unpack_from("<H", content, 8)
    struct.pack_into("<I", content, 10 + 12 * tag_count, 8)
    assert list(decode_pages(content)) == ["a"]


def encode_repeated_tiff(frame_count):
    """Return a TIFF whose frames share their pixels. Pillow takes quadratic time to write one."""
    content = encode_tiff(NOISE)
    tags = content[8 : 10 + 12 * content[8]]
    offsets = [len(content) + index * (len(tags) + 4) for index in range(frame_count)]
    first, *others = (struct.pack("<I", offset) for offset in [*offsets, 0])
    return content[:4] + first + content[8:] + b"".join(tags + offset for offset in others)


@pytest.mark.parametrize(
    "encode_file",
    [encode_repeated_tiff, lambda count: encode_pages("PDF", [Image.new("L", (2, 2))] * count)],
)
def test_too_many_pages_are_refused(encode_file):
    assert decode_picture(encode_file(1000), "a")
    content = encode_file(1001)
    with pytest.raises(InputError, match=r"^a: has more than the limit of 1,000 pages"):
        decode_picture(content, "a")


@pytest.mark.parametrize("resolution", [72, 96, 203, 300])
def test_a_scanned_pdf_page_is_not_resampled(resolution):
    image, scale = decode_picture(
        encode_pages("PDF", [NOISE.convert("P")], resolution=resolution), "a"
    )
    np.testing.assert_array_equal(image, NOISE)
    assert scale == pytest.approx(72 / resolution, rel=1e-4)


@pytest.mark.parametrize("page_entries", ["", "/Rotate 90", "/CropBox[50 50 500 800]"])
@pytest.mark.parametrize("operators", ["1 0 0 1 100 200 cm /F Do", "17 0 0 13 99 99 cm /I Do"])
def test_an_empty_margin_around_a_picture_is_removed(page_entries, operators):
    entries = "/Subtype/Image/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/ASCIIHexDecode"
    image = format_stream(f"{entries}/Width 17/Height 13", NOISE.tobytes().hex())
    form = format_stream(
        "/Subtype/Form/BBox[0 0 99 99]/Matrix[2 0 0 2 0 0]", "8.5 0 0 6.5 0 0 cm /I Do"
    )
    options = {
        "page_entries": f"{page_entries}/Resources<</XObject<</I 5 0 R/F 6 0 R>>>>",
        "objects": [image, form],
    }
    expected = np.rot90(NOISE, -1) if "Rotate" in page_entries else NOISE
    np.testing.assert_array_equal(
        decode_picture(encode_pdf(operators, **options), "a")[0], expected
    )
    with_stroke = encode_pdf(f"400 400 m 450 450 l S {operators}", **options)
    assert min(decode_picture(with_stroke, "a")[0].size) > 1000


@pytest.mark.parametrize("zoom", [0.05, 1, 1000])
def test_vector_ink_on_a_page_of_any_size_has_boxes_in_points(recognizer, zoom):
    content = f"{zoom} 0 0 {zoom} 0 0 cm {format_path_operators('57')}"
    reading = recognizer.read_picture(encode_pdf(content, (600 * zoom, 800 * zoom)))
    assert reading.text == "57"
    left, top, _, bottom = np.divide(reading.marks[0].box, zoom)
    assert [left, top, bottom] == pytest.approx([100, 600, 700], abs=6)


@pytest.mark.parametrize("subtype", ["Ink", "Widget/FT/Tx/T(a)"])
def test_annotations_form_fields_and_page_rotation_are_rendered(recognizer, subtype):
    appearance = format_stream(
        "/Subtype/Form/BBox[0 0 400 400]", f"0 1 -1 0 400 0 cm {format_path_operators('57')}"
    )
    annotation = f"<</Subtype/{subtype}/Rect[0 0 400 400]/AP<</N 5 0 R>>>>"
    content = encode_pdf(page_entries="/Rotate 90/Annots[6 0 R]", objects=[appearance, annotation])
    content = content.replace(b"/Catalog", b"/Catalog/AcroForm<</Fields[6 0 R]>>")
    assert recognizer.read_picture(content).text == "57"


ENCRYPTION = f"/Encrypt<</Filter/Standard/V 1/R 2/P -1/O<{'1' * 64}>/U<{'2' * 64}>>>/ID[<00><00>]"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (encode_pdf(trailer_entries=ENCRYPTION), "a: the PDF is encrypted"),
        (encode_pdf()[:40], "a: the PDF is cut short or damaged"),
        (encode_pdf().replace(b"[3 0 R]/Count 1", b"[]/Count 0"), "a: .* has no pages"),
        (encode_image_pdf("/Width 9/Height 9/Filter/DCTDecode", "corrupt"), "a:1: .* damaged"),
        (encode_image_pdf("/Width 11000/Height 11000", "0"), "a:1: .* 120 megapixels"),
    ],
    ids=["encrypted", "truncated", "empty", "corrupt image", "oversized image"],
)
def test_an_unusable_pdf_is_refused_with_the_cause(content, message):
    with pytest.raises(InputError, match=f"^{message}"):
        decode_picture(content, "a")


@pytest.mark.filterwarnings("ignore:::PIL.TiffImagePlugin", "ignore:::PIL.Image")
def test_a_corrupt_tiff_raises_only_input_error():
    content, page_counts = encode_tiff(*[NOISE.reduce(4)] * 3), set()
    for mutant in generate_mutations(content, len(content)):
        with suppress(InputError):
            page_counts.add(len(decode_pages(mutant)))
    assert 3 in page_counts


def test_pdfs_are_rendered_concurrently():
    content = encode_pages("PDF")
    with ThreadPoolExecutor(4) as executor:
        assert list(executor.map(decode_pages, [content] * 40)) == [decode_pages(content)] * 40
