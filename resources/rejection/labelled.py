"""Reads the stroke files for fitting and scoring, and splits each into training and holdout."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path

from knn_gui.core.strokes import Drawing, validate_drawing

HOLDOUT_MODULI = {"writer": 3, "subject": 3, "symbol": 9}
"""A drawing is held out if the CRC-32 of one of these fields is a multiple of its modulus."""


@dataclass(frozen=True)
class LabelledDrawing:
    strokes: Drawing
    label: str | None
    """None for a drawing that is not a digit."""
    is_holdout: bool


def read_labelled_drawings(path: Path) -> list[LabelledDrawing]:
    """Return the records of a JSON Lines file. Only the digits have a `label`."""
    with path.open(encoding="utf-8") as file:
        records = [json.loads(line) for line in file if line.strip()]
    return [
        LabelledDrawing(
            validate_drawing(record["strokes"]),
            str(record["label"]) if "label" in record else None,
            any(_is_holdout(key, record[key]) for key in HOLDOUT_MODULI.keys() & record.keys()),
        )
        for record in records
    ]


def _is_holdout(key: str, value: object) -> bool:
    return zlib.crc32(str(value).encode()) % HOLDOUT_MODULI[key] == 0
