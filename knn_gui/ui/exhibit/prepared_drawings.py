"""The generated drawings that the exhibit replays, demonstrates and gives to a presenter."""

from functools import cache
from itertools import batched

from knn_gui.core.strokes import Drawing
from knn_gui.datasets import built_in
from knn_gui.ui.models.drawing_model import fit_strokes_to_box
from knn_gui.ui.widgets.canvas import CANVAS_SPAN

_DRAWING_SIZE = 0.62 * CANVAS_SPAN


@cache
def load_prepared_drawings() -> tuple[Drawing, ...]:
    """Return equally many drawings of each digit, sorted by label and centred on the canvas."""
    drawings = built_in.load_demonstrations()
    return tuple(fit_strokes_to_box(drawing, _DRAWING_SIZE, _DRAWING_SIZE) for drawing in drawings)


def get_digit_forms(digit: int) -> tuple[Drawing, ...]:
    drawings = load_prepared_drawings()
    return list(batched(drawings, len(drawings) // len(built_in.DIGIT_LABELS), strict=True))[digit]
