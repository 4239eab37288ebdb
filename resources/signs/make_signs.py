"""Generate the `signs` collection: python resources/signs/make_signs.py

The forms are model-written and traced from nobody's handwriting. A sign keeps its size relative to
a digit, and is not scaled to fill the frame, because size distinguishes a point from a comma.
"""

from pathlib import Path

import numpy as np

from knn_gui.core.strokes import Drawing
from knn_gui.datasets.formats.idx_file import write_idx
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.segmentation.sign_geometry import (
    CLOSING_BRACKET,
    COLON,
    COMMA,
    MINUS,
    OPENING_BRACKET,
    PLUS,
    POINT,
    SLASH,
)

OUTPUT_DIRECTORY = Path(__file__).parent
SEED = 1489
DRAWINGS_PER_FORM = 50

type Points = list[tuple[float, float]]


def make_curve(slant: float, sagitta: float) -> Points:
    """Return a parabola of height 1, whose middle is `sagitta` to the right of its chord."""
    return [(sagitta * 4 * y * (1 - y) - slant * y, y) for y in np.linspace(0, 1, 7).tolist()]


def make_ring(y: float, radius: float) -> Points:
    """Return a closed diamond with its centre at (0, `y`)."""
    return [(0, y - radius), (-radius, y), (0, y + radius), (radius, y), (0, y - radius)]


# A sign, its minimum and maximum size in digit heights, and its strokes at size 1.
FORMS: list[tuple[str, float, float, list[Points]]] = [
    (POINT, 0.0, 0.11, [[(0, 0), (0.7, 0.7)]]),
    (POINT, 0.02, 0.13, [[(0, 0.5), (1, 0.4)]]),
    (POINT, 0.02, 0.18, [[(0.5, 0), (0, 0.5), (0.5, 1), (1, 0.5), (0.5, 0), (0.4, 0.6)]]),
    (COMMA, 0.17, 0.55, [[(0.1, 0), (0.05, 0.5), (0, 1)]]),
    (COMMA, 0.16, 0.5, [[(0.5, 0), (0.3, 0.5), (0, 1)]]),
    (COMMA, 0.17, 0.5, [[(0.25, 0), (0.35, 0.3), (0.25, 0.7), (0, 1)]]),
    (COMMA, 0.22, 0.5, [[(0.35, 0.2), (0.1, 0.15), (0.25, 0), (0.4, 0.3), (0.3, 0.7), (0, 1)]]),
    (MINUS, 0.18, 0.5, [[(0, 0), (0.5, 0), (1, 0)]]),
    (MINUS, 0.4, 1.0, [[(0, 0), (0.5, 0), (1, 0)]]),
    (MINUS, 0.25, 0.9, [[(0, 0.06), (0.3, 0), (0.7, 0), (1, -0.08)]]),
    (PLUS, 0.28, 0.6, [[(0, 0.5), (1, 0.5)], [(0.5, 0), (0.5, 1)]]),
    (PLUS, 0.5, 1.0, [[(0, 0.5), (1, 0.5)], [(0.5, 0), (0.5, 1)]]),
    (PLUS, 0.35, 0.9, [[(0.1, 0.5), (0.9, 0.45)], [(0.55, 0), (0.45, 1)]]),
    (PLUS, 0.3, 0.9, [[(0, 0.55), (0.5, 0.5), (1, 0.4)], [(0.45, 0.1), (0.5, 0.5), (0.5, 0.9)]]),
    (PLUS, 0.3, 0.9, [[(0, 0.42), (0.15, 0.5), (1, 0.5)], [(0.4, 0), (0.45, 0.85), (0.55, 1)]]),
    (PLUS, 0.3, 0.9, [[(0, 0.6), (0.8, 0.6), (0.9, 0.5)], [(0.4, 0), (0.5, 0.15), (0.5, 1)]]),
    (COLON, 0.2, 0.8, [[(0, 0)], [(0, 1)]]),
    (COLON, 0.25, 0.8, [[(0.2, 0)], [(0, 1)]]),
    (COLON, 0.3, 0.9, [[(0, 0), (0.12, 0.1)], [(0, 0.9), (0.12, 1)]]),
    (COLON, 0.3, 0.9, [[(0.1, 0), (0.05, 0.22)], [(0.05, 0.78), (0, 1)]]),
    (COLON, 0.3, 0.9, [[(0, 0.03), (0.3, 0)], [(0, 1), (0.3, 0.97)]]),
    (COLON, 0.35, 0.9, [make_ring(0.15, 0.15), make_ring(0.85, 0.15)]),
    *((SLASH, 0.9, 1.4, [make_curve(slant, 0)]) for slant in (0.25, 0.4, 0.6, 0.9)),
    *((SLASH, 0.9, 1.4, [make_curve(0.55, sagitta)]) for sagitta in (-0.05, 0.05)),
    *(
        (sign, 0.9, 1.4, [make_curve(slant, direction * sagitta)])
        for sign, direction in ((OPENING_BRACKET, -1), (CLOSING_BRACKET, 1))
        for slant, sagitta in ((0, 0.08), (0, 0.15), (0, 0.3), (0.25, 0.14), (0.25, 0.25))
    ),
]


def main() -> None:
    rng = np.random.default_rng(SEED)
    forms = [form for form in FORMS for _ in range(DRAWINGS_PER_FORM)]
    drawings = (
        generate_drawing(strokes, rng.uniform(min_size, max_size), rng)
        for _, min_size, max_size, strokes in forms
    )
    images = np.array([rasterize_strokes(drawing, min_extent=1.0) for drawing in drawings])
    labels = np.array([ord(sign) for sign, *_ in forms], np.uint8)
    write_idx(OUTPUT_DIRECTORY / "signs-images-idx3-ubyte.gz", images)
    write_idx(OUTPUT_DIRECTORY / "signs-labels-idx1-ubyte.gz", labels)


def generate_drawing(strokes: list[Points], size: float, rng: np.random.Generator) -> Drawing:
    """Return `strokes` scaled to `size`, with random jitter and a random linear transform."""
    transform = size * (np.eye(2) + rng.normal(0, 0.1, (2, 2)))
    return tuple(
        (stroke + rng.normal(0, 0.025, (len(stroke), 2)) + rng.normal(0, 0.06, 2)) @ transform
        for stroke in strokes
    )


if __name__ == "__main__":
    main()
