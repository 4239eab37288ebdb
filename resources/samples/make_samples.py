"""Write the Draw page's sample drawings and page: python resources/samples/make_samples.py"""

import json
import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from knn_gui.core.strokes import Drawing, resample_stroke

OUTPUT_DIRECTORY = Path(__file__).parent
sys.path.append(str(OUTPUT_DIRECTORY.parent / "styles"))

from forms import Form, read_forms  # noqa: E402

SEED = 2027
GLYPH_HEIGHT, GLYPH_GAP = 10, 2.6
"""In the units of skeletons.toml."""
DRAWINGS = {
    "digit": ["0.3,1.3 3,0 5.2,2 2.3,4.7! 5.7,6.7 4,9.7 0,9"],
    "crossed": ["0,0 6,0! 2,10", "1,5.2 7,5"],
    "ambiguous": ["2.6,0 1.3,1.5 0.3,4 2.2,5.1 4.4,3.6 5.2,0.5! 4.9,5 4.6,10"],
    "doodle": ["(5,5 5,5)", "3.3,3 3.3,4.2", "6.7,3 6.7,4.2", "2.4,6 5,7.9 7.6,6"],
}
NUMBER = "3.14"
TABLE_HEADINGS = ("Day", "Rain (mm)", "Visitors")
TABLE_ROWS = (("12", "3.5", "408"), ("13", "0.2", "1296"), ("14", "17.6", "85"), ("15", "9", "730"))
CELL_WIDTH, CELL_HEIGHT, MARGIN = 300, 150, 60
PAGE_SCALE, SUPERSAMPLING = 7, 3
"""Pixels per unit of a glyph, and the factor by which the page is first drawn larger."""
PAPER_COLOUR, RULING_COLOUR, INK_COLOUR = "#faf7ef", "#7c8794", "#1d2f7a"


def generate_glyph(form: Form, rng: np.random.Generator) -> Drawing:
    return tuple(skeleton.generate_stroke(rng) for skeleton in form.skeletons)


def generate_text(text: str, rng: np.random.Generator) -> Drawing:
    """Return the strokes of digits and decimal points, each digit in its most common form."""
    forms = {str(form.label): form for form in reversed(list(read_forms()))}
    strokes, left = [], 0.0
    for character in text:
        is_point = character == "."
        glyph = (
            [np.array([[0, 9.7], [0.2, 9.9]])]
            if is_point
            else generate_glyph(forms[character], rng)
        )
        x = np.concatenate(glyph)[:, 0]
        strokes += [stroke + np.array([left - x.min(), 0]) for stroke in glyph]
        left += np.ptp(x) + GLYPH_GAP
    return tuple(strokes)


def write_drawings(rng: np.random.Generator) -> None:
    drawings = {
        name: generate_glyph(Form.parse(name, name, strokes), rng)
        for name, strokes in DRAWINGS.items()
    }
    drawings["number"] = generate_text(NUMBER, rng)
    records = {
        name: [
            np.rint(resample_stroke(stroke, 0.3) * 50).astype(int).tolist() for stroke in strokes
        ]
        for name, strokes in drawings.items()
    }
    text = json.dumps(records, separators=(",", ":"))
    (OUTPUT_DIRECTORY / "drawings.json").write_text(text + "\n", encoding="utf-8")


def write_page(rng: np.random.Generator) -> None:
    cell_size = np.array([CELL_WIDTH, CELL_HEIGHT]) * SUPERSAMPLING
    cell_counts = np.array([len(TABLE_HEADINGS), len(TABLE_ROWS) + 1])
    margin, scale = MARGIN * SUPERSAMPLING, PAGE_SCALE * SUPERSAMPLING
    image = Image.new("RGB", tuple((cell_counts * cell_size + 2 * margin).tolist()), PAPER_COLOUR)
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(28 * SUPERSAMPLING)
    for row, texts in enumerate([TABLE_HEADINGS, *TABLE_ROWS]):
        for column, text in enumerate(texts):
            origin = margin + cell_size * (column, row)
            centre = origin + cell_size / 2
            draw.rectangle([*origin, *origin + cell_size], None, RULING_COLOUR, SUPERSAMPLING)
            if row == 0:
                draw.text(tuple(centre), text, "#333333", font, "mm")
                continue
            strokes = generate_text(text, rng)
            size = np.array([np.concatenate(strokes)[:, 0].max(), GLYPH_HEIGHT]) * scale
            offset = centre - size / 2 + rng.normal(0, 0.6 * scale, 2)
            for stroke in strokes:
                for point in resample_stroke(stroke * scale + offset, spacing=2):
                    draw.circle(tuple(point), 0.42 * scale, INK_COLOUR)
    image.reduce(SUPERSAMPLING).quantize(32).save(OUTPUT_DIRECTORY / "page.png", optimize=True)


if __name__ == "__main__":
    write_drawings(np.random.default_rng(SEED))
    write_page(np.random.default_rng(SEED))
