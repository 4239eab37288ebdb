"""Decide from a reading which ink may be shown to others, and how soon the rest must fade."""

from enum import Enum, auto

from knn_gui.core.digit import Digit
from knn_gui.core.reading import Reading
from knn_gui.core.strokes import Drawing
from knn_gui.ui.exhibit.stroke_geometry import is_possibly_partial

_MAX_STROKES_PER_DIGIT = 4
_MAX_HEIGHT_RATIO = 2


class InkKind(Enum):
    WRITING = auto()
    DOUBTFUL = auto()
    """It may be unfinished, or is a number that is not sure."""
    PICTURE = auto()


def classify_ink(strokes: Drawing, reading: Reading) -> InkKind:
    """Return the kind of `strokes`, whose reading is `reading`."""
    if _has_irregular_digits(reading):
        return InkKind.PICTURE
    known_indices, rejected_indices = set[int](), set[int]()
    for mark in reading.marks:
        is_known = reading.digits and mark.shown != "?"
        (known_indices if is_known else rejected_indices).update(mark.component_indices)
    # A stroke that was cut into a digit and a rejected mark is in both sets.
    known_indices -= rejected_indices
    if other_strokes := tuple(stroke for i, stroke in enumerate(strokes) if i not in known_indices):
        return InkKind.DOUBTFUL if is_possibly_partial(other_strokes) else InkKind.PICTURE
    return InkKind.DOUBTFUL if len(reading.marks) > 1 and not reading.sure else InkKind.WRITING


def find_public_digits(reading: Reading) -> tuple[Digit, ...]:
    """Return the digits of `reading`, or none if they may be the parts of a picture."""
    has_rejected_mark = any(mark.shown == "?" for mark in reading.marks)
    return () if has_rejected_mark or _has_irregular_digits(reading) else reading.digits


def _has_irregular_digits(reading: Reading) -> bool:
    """Return whether a digit has too many strokes, or is far taller than another.

    A picture can consist of digits alone: a tall loop between two small circles reads as 000.
    """
    digits = [mark for mark in reading.marks if mark.kind == "digit" and mark.shown != "?"]
    heights = [bottom - top for _, top, _, bottom in (digit.box for digit in digits)]
    return bool(digits) and (
        max(heights) > _MAX_HEIGHT_RATIO * min(heights)
        or any(len(digit.component_indices) > _MAX_STROKES_PER_DIGIT for digit in digits)
    )
