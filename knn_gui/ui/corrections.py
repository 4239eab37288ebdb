"""The user's corrections of single marks, and the text that a corrected reading copies."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Self, override

from knn_gui.core.reading import Mark, Reading

type MarkKey = tuple[int, ...]
"""A mark's rounded box. It identifies the mark in later readings, until its ink changes."""
type Corrections = Mapping[MarkKey, str]


@dataclass(frozen=True, eq=False)
class CorrectedMark(Mark):
    """A mark whose text the user has typed. `found` is still the prediction."""

    correction: str = ""
    """Empty if the user has removed the mark from the text."""

    @classmethod
    def from_mark(cls, mark: Mark, correction: str) -> Self:
        values = {field.name: getattr(mark, field.name) for field in fields(Mark)}
        return cls(**values, correction=correction)

    @property
    def original_text(self) -> str:
        return Mark(self.kind, self.found).shown

    @property
    @override
    def text(self) -> str:
        return self.correction

    @property
    @override
    def shown(self) -> str:
        return self.correction

    @property
    @override
    def sure(self) -> bool:
        return True


def get_mark_key(mark: Mark) -> MarkKey:
    return tuple(map(round, mark.box))


def apply_corrections(reading: Reading, corrections: Corrections) -> Reading:
    if not corrections:
        return reading
    marks = (
        CorrectedMark.from_mark(mark, corrections[key]) if key in corrections else mark
        for mark, key in zip(reading.marks, map(get_mark_key, reading.marks), strict=True)
    )
    return replace(reading, marks=tuple(marks))


def format_clipboard_text(reading: Reading) -> str:
    """Return `reading.shown`, or for a table its cells as shown, separated by tabs."""
    marks = tuple(CorrectedMark.from_mark(mark, mark.shown) for mark in reading.marks)
    if (table := replace(reading, marks=marks).table) is None:
        return reading.shown
    return "\n".join("\t".join(cell.replace("\n", " ") for cell in row) for row in table)
