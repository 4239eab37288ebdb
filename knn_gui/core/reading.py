"""The recognition result for one drawing or picture: its marks and their text."""

import re
import reprlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from knn_gui.core.digit import Digit
from knn_gui.core.notebook_html import format_figures

_MAX_SHOWN_MARKS = 50

type IgnoredReason = Literal["ruling", "print", "struck out", "enclosure", "noise"]


@dataclass(frozen=True)
class IgnoredInk:
    """Ink that is not part of the text.

    Attributes
    ----------
    box : tuple of float
        Left, top, right and bottom, in the units of the drawing or the picture.
    reason : "ruling", "print", "struck out", "enclosure" or "noise"
    component_indices : tuple of int
        The strokes of a drawing that it consists of.
    sure : bool
        False if it has the size of the writing, and may be part of it.
    """

    box: tuple[float, ...]
    reason: IgnoredReason
    component_indices: tuple[int, ...] = ()
    sure: bool = True


@dataclass(frozen=True, eq=False)
class Mark:
    """One digit, sign or unrecognized mark of a reading.

    Attributes
    ----------
    kind : "digit", "sign" or "unknown"
        A digit may be rejected. An unknown mark is too small for a digit, and matches no sign.
    text : str
        The predicted label. Empty for an unknown mark.
    separator : str
        What comes before it: nothing, a space or a newline.
    sure : bool
        Whether it matches well, its segmentation is unambiguous, and a sign is valid here.
    found : Digit
        The prediction, for a sign too: its `image`, `best` match and `neighbours`.
    box : tuple of float
        Left, top, right and bottom, in the units of the drawing or the picture.
    component_indices : tuple of int
        The strokes of a drawing that it consists of, or was cut from.
    cell : tuple of int, or None
        Its row and column in `Reading.table`, from 0.
    """

    kind: Literal["digit", "sign", "unknown"]
    found: Digit
    separator: str = ""
    is_unambiguous: bool = True
    """Whether no other segmentation is nearly as good, and a sign is valid here."""
    cell: tuple[int, int] | None = None

    def __repr__(self) -> str:
        return f"<Mark {self.kind} {self.text!r}, {'sure' if self.sure else 'not sure'}>"

    @property
    def text(self) -> str:
        return "" if self.kind == "unknown" else str(self.found.label)

    @property
    def sure(self) -> bool:
        return self.is_unambiguous and self.found.sure

    @property
    def box(self) -> tuple[float, ...]:
        return self.found.box

    @property
    def component_indices(self) -> tuple[int, ...]:
        return self.found.component_indices

    @property
    def shown(self) -> str:
        """`text`, or "?" if the mark is rejected or unknown."""
        return self.text if self.text and self.found.outlier_score <= 1 else "?"


@dataclass(frozen=True, eq=False)
class Reading:
    """The result for one drawing or picture.

    Attributes
    ----------
    text : str
        The predicted text, even when not sure, with signs, a space between numbers and a newline
        between lines. Empty for a blank.
    shown : str
        The same, with "?" for each mark that matches no digit or sign.
    sure : bool
        Whether there is ink, and every mark and all ignored ink is sure.
    digits : tuple of Digit
        In reading order, without the signs.
    marks : tuple of Mark
        All the marks, in reading order.
    ignored : tuple of IgnoredInk
        The ink that is not in a mark, with the reason.
    table : list of list of str, or None
        Rows of cell texts, with "" for an empty cell. None unless the numbers form a table.
    rotation : 0, 90, 180 or 270
        The clockwise degrees by which a picture was turned for reading. Boxes are not turned.
    too_long : bool
        There were more than 2,000 digits, and none was read.
    """

    marks: tuple[Mark, ...] = ()
    too_long: bool = False
    ignored: tuple[IgnoredInk, ...] = ()
    rotation: int = 0

    def __repr__(self) -> str:
        state = "too long" if self.too_long else "sure" if self.sure else "not sure"
        return f"<Reading {reprlib.repr(self.text)}, {state}>"

    def _repr_html_(self) -> str:
        figures = (
            (mark.found.image, mark.shown + ("" if mark.sure else ", not sure"))
            for mark in self.marks[:_MAX_SHOWN_MARKS]
        )
        return format_figures(repr(self), figures)

    @cached_property
    def digits(self) -> tuple[Digit, ...]:
        return tuple(mark.found for mark in self.marks if mark.kind == "digit")

    @property
    def text(self) -> str:
        return _join_text(mark.separator + mark.text for mark in self.marks)

    @cached_property
    def shown(self) -> str:
        return _join_text(mark.separator + mark.shown for mark in self.marks)

    @property
    def table(self) -> list[list[str]] | None:
        parts: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
        for mark in self.marks:
            if mark.cell:
                parts[mark.cell].append(mark.separator + mark.text)
        if not parts:
            return None
        rows, columns = (range(max(indices) + 1) for indices in zip(*parts, strict=True))
        return [[_join_text(parts[row, column]) for column in columns] for row in rows]

    @cached_property
    def sure(self) -> bool:
        return bool(self.marks) and all(ink.sure for ink in self.marks + self.ignored)


def _join_text(parts: Iterable[str]) -> str:
    """Concatenate `parts`, collapsing the adjacent separators that a mark without text leaves."""
    text = "".join(parts).strip()
    return re.sub(r"\s{2,}", lambda gap: "\n" if "\n" in gap[0] else " ", text)
