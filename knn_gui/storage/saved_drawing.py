"""The main window's last drawing, which is on the disk only while the window is closed."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import numpy as np

from knn_gui.core.strokes import Drawing
from knn_gui.system.atomic_write import open_atomically
from knn_gui.system.erasure import overwrite_with_zeros

_FILE_NAME = "drawing.json"
"""In the directory of the store."""
_MAX_COORDINATE = 1e6

type CorrectionsByBox = Mapping[tuple[int, ...], str]


def save_drawing(store_path: Path, strokes: Drawing, corrections: CorrectionsByBox) -> None:
    """Replace the saved drawing, or raise OSError. An empty drawing leaves no file."""
    erase_drawing(store_path)
    if strokes:
        record = {
            "strokes": [stroke.tolist() for stroke in strokes],
            "corrections": list(corrections.items()),
        }
        store_path.parent.mkdir(parents=True, exist_ok=True)
        with open_atomically(store_path.with_name(_FILE_NAME)) as file:
            file.write(json.dumps(record).encode())


def take_drawing(store_path: Path) -> tuple[Drawing, CorrectionsByBox]:
    """Return the saved strokes and corrections, and erase the file. A corrupt file gives none."""
    with suppress(OSError, ValueError, TypeError, KeyError):
        content = store_path.with_name(_FILE_NAME).read_bytes()
        with suppress(OSError):
            erase_drawing(store_path)
        record = json.loads(content)
        strokes = tuple(np.array(stroke, float).reshape(-1, 2) for stroke in record["strokes"])
        if all(np.abs(stroke).max() < _MAX_COORDINATE for stroke in strokes):
            return strokes, {tuple(box): str(text) for box, text in record["corrections"]}
    return (), {}


def erase_drawing(store_path: Path) -> None:
    """Overwrite and delete the saved drawing if there is one, or raise OSError."""
    overwrite_with_zeros(path := store_path.with_name(_FILE_NAME))
    path.unlink(missing_ok=True)
