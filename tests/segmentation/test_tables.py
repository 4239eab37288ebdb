"""Tables, ignored ink and orientation, through `Recognizer`."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from helpers import (
    LETTER_M,
    make_number_strokes,
    make_text_strokes,
    render_fitted_picture,
    render_picture,
)

CELLS = [["23", "7", "40"], ["8", "", "65"], ["", "92", "3"]]
TEXT = "23 7 40\n8 65\n92 3"
COLUMN_XS, ROW_YS = range(130, 600, 150), range(90, 340, 80)


def make_table_strokes(cells=CELLS):
    return [
        stroke + np.array([375 * column, 200 * row])
        for row, texts in enumerate(cells)
        for column, text in enumerate(texts)
        for stroke in make_number_strokes(text)
    ]


def render_table(xs=COLUMN_XS, ys=ROW_YS, bend=0):
    """Return `CELLS` at 40 pixels tall, with ruled lines that deviate by up to `bend` pixels."""
    image = render_picture(make_table_strokes(), (660, 400), 40, (155, 110), pen_width=3)
    draw, steps = ImageDraw.Draw(image), np.linspace(0, 1, 40)
    for x in xs:
        draw.line([(x + bend * np.sin(5 * t), 90 + 240 * t) for t in steps], "black", 2)
    for y in ys:
        draw.line([(130 + 450 * t, y + bend * np.sin(7 * t)) for t in steps], "black", 2)
    return image


@pytest.mark.parametrize(
    ("ruling", "degrees"),
    [
        ({}, 0),
        ({"bend": 4}, 6),
        ({"xs": []}, 0),
        ({"ys": []}, -4),
        ({"xs": COLUMN_XS[1:-1], "ys": ROW_YS[1:-1]}, 0),
        ({"xs": [], "ys": []}, 8),
    ],
)
def test_cells_are_read_in_their_rows_and_columns(recognizer, ruling, degrees):
    image = render_table(**ruling).rotate(degrees, Image.Resampling.BICUBIC, fillcolor="white")
    reading = recognizer.read_picture(image)
    assert (reading.table, reading.text) == (CELLS, TEXT)


def test_printed_headings_and_ruling_are_ignored_ink(recognizer):
    image, font = render_table(), ImageFont.load_default(22)
    for index, name in enumerate(["Owls", "Lions", "Bulls"]):
        ImageDraw.Draw(image).text((COLUMN_XS[index] + 15, 50), f"Round {index + 1}", "black", font)
        ImageDraw.Draw(image).text((40, ROW_YS[index] + 25), name, "black", font)
    reading = recognizer.read_picture(image)
    assert (reading.table, reading.text) == (CELLS, TEXT)
    assert "print" in {ink.reason for ink in reading.ignored}
    expected = [(130, y, 580, y) for y in ROW_YS] + [(x, 90, x, 330) for x in COLUMN_XS]
    lines = [ink.box for ink in reading.ignored if ink.reason == "ruling"]
    assert all(np.abs(np.subtract(lines, box)).max(axis=1).min() < 4 for box in expected)


def test_a_row_whose_only_mark_is_rejected_keeps_its_index(recognizer):
    strokes = make_table_strokes([CELLS[0], [], *CELLS[1:]])
    reading = recognizer.read(strokes + [stroke + np.array([375, 200]) for stroke in LETTER_M])
    assert (reading.table[2:], reading.sure) == (CELLS[1:], False)


def test_a_dash_in_a_cell_is_not_a_digit(recognizer):
    image = render_table()
    ImageDraw.Draw(image).line([(310, 211), (335, 209)], "black", 3)
    assert recognizer.read_picture(image).table == CELLS


def test_digits_in_adjacent_boxes_are_one_number(recognizer):
    strokes = [
        s + np.array([200 * n, 0]) for n, d in enumerate("52") for s in make_number_strokes(d)
    ]
    image = render_picture(strokes, (520, 180), 50, (145, 65), pen_width=4)
    for x in range(10, 500, 100):
        ImageDraw.Draw(image).rectangle([x, 40, x + 101, 140], outline="black", width=2)
    reading = recognizer.read_picture(image)
    assert (reading.text, reading.table) == ("52", None)


def test_a_drawing_is_a_table_only_if_its_columns_align(recognizer):
    assert recognizer.read(make_table_strokes()).table == CELLS
    for text in ["23 7 40", "23\n7\n40", "2345 7 40\n8 65342"]:
        assert recognizer.read(make_text_strokes(text)).table is None


@pytest.mark.usefixtures("shared_index_cache")
def test_classify_prints_cells_as_csv_and_escapes_formulas(cli, tmp_path):
    render_table().save(tmp_path / "table.png")
    render_fitted_picture(make_text_strokes("-23\n-2+7")).save(tmp_path / "lines.png")
    status, output, _ = cli("classify", tmp_path / "table.png", tmp_path / "lines.png", "--csv")
    assert (status, output) == (0, "23,7,40\n8,,65\n,92,3\n\n-23\n'-2+7\n")


def test_the_frame_of_one_cell_is_not_a_digit(recognizer):
    image = render_picture(make_number_strokes("52"), (130, 240), 24, (40, 90), pen_width=2)
    ImageDraw.Draw(image).line([(10, 25), (118, 22), (121, 215)], "black", 2)
    reading = recognizer.read_picture(image)
    assert (reading.text, reading.table) == ("52", None)


def test_faint_writing_is_listed_and_makes_the_reading_not_sure(recognizer):
    image = render_picture(make_number_strokes("23"), (420, 200), 80, (40, 60), pen_width=5)
    assert recognizer.read_picture(image).sure
    ImageDraw.Draw(image).ellipse([300, 60, 350, 140], outline="#969696", width=4)
    reading = recognizer.read_picture(image)
    assert (reading.text, reading.sure) == ("23", False)
    (ignored,) = reading.ignored
    assert ignored.box == pytest.approx((300, 60, 351, 141), abs=3)


def test_speckle_is_listed_in_few_entries(recognizer):
    image = render_picture(make_number_strokes("23"), (600, 400), 100, (200, 150), pen_width=8)
    for x, y in np.random.default_rng(0).integers(0, (600, 120), (300, 2)).tolist():
        ImageDraw.Draw(image).rectangle([x, y, x + 1, y + 1], "black")
    reading = recognizer.read_picture(image)
    assert reading.text == "23"
    assert 0 < len(reading.ignored) < 50


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_rotated_picture_is_read_with_boxes_in_its_own_coordinates(recognizer, degrees):
    image = render_picture(make_number_strokes("2574"), (400, 400), 80, (30, 40), pen_width=5)
    image = image.rotate(degrees)
    reading = recognizer.read_picture(image)
    assert (reading.text, reading.rotation) == ("2574", degrees)
    boxes = np.array([mark.box for mark in reading.marks])
    ink_box = image.convert("L").point(lambda level: level < 128).getbbox()
    assert (*boxes.min(axis=0)[:2], *boxes.max(axis=0)[2:]) == pytest.approx(ink_box, abs=4)


@pytest.mark.parametrize("text", ["45", "63", "70"])
def test_a_sideways_two_digit_number_is_turned(recognizer, text):
    image = render_picture(make_number_strokes(text, 15), (300, 300), 100, pen_width=5)
    reading = recognizer.read_picture(image.rotate(90))
    assert (reading.text, reading.rotation) == (text, 90)


@pytest.mark.parametrize("text", ["82", "80", "04"])
def test_an_ambiguous_sideways_number_is_right_or_not_sure(recognizer, text):
    image = render_picture(make_number_strokes(text, 15), (300, 300), 100, pen_width=5)
    reading = recognizer.read_picture(image.rotate(90))
    assert reading.text == text or not reading.sure


@pytest.mark.parametrize("text", ["33", "37", "53"])
def test_two_stacked_digits_are_not_merged_into_one(read_strokes, text):
    upper, lower = map(make_number_strokes, text)
    reading = read_strokes([*upper, *(stroke + np.array([0, 125]) for stroke in lower)])
    assert reading.text == "\n".join(text)


def test_a_number_in_a_merged_cell_is_not_sure(recognizer):
    positions = {
        "25": (60, 40),
        "63": (360, 40),
        "80": (60, 220),
        "52": (360, 220),
        "308": (170, 400),
    }
    strokes = [
        s + np.array(point) for text, point in positions.items() for s in make_number_strokes(text)
    ]
    image = render_picture(strokes, (680, 620), 100, (40, 40), pen_width=5)
    draw = ImageDraw.Draw(image)
    for y in range(40, 600, 180):
        draw.line([40, y, 640, y], "black", 3)
    for x, bottom in ((40, 580), (340, 400), (640, 580)):
        draw.line([x, 40, x, bottom], "black", 3)
    reading = recognizer.read_picture(image)
    assert reading.text == "25 63\n80 52\n308"
    assert [mark.sure for mark in reading.marks] == [True] * 8 + [False] * 3


def test_a_sideways_table_keeps_its_cells(recognizer):
    assert recognizer.read_picture(render_table().rotate(90, expand=True)).table == CELLS


@pytest.mark.parametrize("text", ["6", "9", "1", "908"])
def test_upright_wins_a_close_call(recognizer, text):
    reading = recognizer.read_picture(render_picture(make_number_strokes(text), (700, 300)))
    assert (reading.text, reading.rotation) == (text, 0)


def test_a_reading_has_a_short_repr_and_a_notebook_display(recognizer):
    reading = recognizer.read(make_number_strokes("23"))
    assert (repr(reading), repr(reading.marks[0])) == (
        "<Reading '23', sure>",
        "<Mark digit '2', sure>",
    )
    assert reading._repr_html_().count("<img") == 2


@pytest.mark.parametrize("degrees", [0, 270])
def test_a_large_page_is_read_upright_or_sideways(recognizer, degrees):
    text = "\n".join(["2574 3852 7346"] * 5)
    image = render_picture(make_text_strokes(text), (700, 700), 40, (40, 40), pen_width=3)
    reading = recognizer.read_picture(image.rotate(degrees))
    assert (reading.text, reading.rotation, reading.sure) == (text, degrees, True)
