"""Keep the Accuracy page's runs from one start of the window to the next.

The settings list the runs, and the array cache holds them. A run on the user's collections or
files is a private cache entry, so every erasure of the store's history erases it. A run is written
once, so that a window which still displays an erased run cannot restore it.
"""

import json
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QSettings

from knn_gui.analysis.evaluation import Evaluation, Experiment, ExperimentResult, Misclassification
from knn_gui.core.digit import Match
from knn_gui.core.mnist_frame import IMAGE_SIZE
from knn_gui.core.options import SearchOptions
from knn_gui.errors import InputError
from knn_gui.system import array_cache, paths

MAX_RUN_COUNT = 20
_SETTINGS_KEY = "accuracy_runs"
_HEADER_LENGTH_BYTES = 8


@dataclass(eq=False)
class ExperimentRun:
    experiment: Experiment
    result: ExperimentResult
    token: str = field(default_factory=lambda: uuid.uuid4().hex)
    """Identifies the run in the settings and the cache."""

    @property
    def is_private(self) -> bool:
        return bool(self.experiment.path or self.experiment.options.user_collections)


class RunStore:
    """A ring of `MAX_RUN_COUNT` cache entries, in which a new run replaces the oldest."""

    def __init__(self) -> None:
        self._settings = QSettings(str(paths.get_settings_path()), QSettings.Format.IniFormat)

    def load_runs(self) -> Iterator[ExperimentRun]:
        """Yield the runs, oldest first, except those that were erased or cannot be decoded."""
        for token, (slot, is_private) in self._read_index().items():
            with suppress(LookupError, TypeError, ValueError, InputError):
                array = array_cache.load_or_compute(
                    self._get_entry_name(slot), [token.encode()], _raise_cache_miss, is_private
                )
                yield _decode_run(array, token)

    def save_run(self, run: ExperimentRun) -> None:
        self._remove_entries([*self._read_index()][: 1 - MAX_RUN_COUNT])
        index = self._read_index()
        slot = min(set(range(MAX_RUN_COUNT)) - {slot for slot, _ in index.values()})
        array_cache.load_or_compute(
            self._get_entry_name(slot),
            [run.token.encode()],
            lambda: _encode_run(run),
            run.is_private,
        )
        self._write_index(index | {run.token: (slot, run.is_private)})

    def remove_run(self, run: ExperimentRun) -> None:
        self._remove_entries([run.token])

    def _remove_entries(self, tokens: list[str]) -> None:
        """Remove `tokens` from the index, and replace their cache entries with empty arrays."""
        index = self._read_index()
        for token in index.keys() & tokens:
            slot, is_private = index.pop(token)
            array_cache.load_or_compute(
                self._get_entry_name(slot), [], lambda: np.empty(0, np.uint8), is_private
            )
        self._write_index(index)

    def _get_entry_name(self, slot: int) -> str:
        # Several settings directories may share one cache.
        return f"accuracy run {slot} of {self._settings.fileName()!a}"

    def _read_index(self) -> dict[str, tuple[int, bool]]:
        """Return each run's slot and whether it is private, by token, oldest first."""
        self._settings.sync()
        with suppress(AttributeError, TypeError, ValueError):
            entries = json.loads(str(self._settings.value(_SETTINGS_KEY))).items()
            return {token: (int(slot), bool(is_private)) for token, (slot, is_private) in entries}
        return {}

    def _write_index(self, index: dict[str, tuple[int, bool]]) -> None:
        self._settings.setValue(_SETTINGS_KEY, json.dumps(index))
        self._settings.sync()


def _raise_cache_miss() -> NDArray[np.uint8]:
    raise LookupError("the run is not in the cache")


def _encode_run(run: ExperimentRun) -> NDArray[np.uint8]:
    """Return the length of a JSON header, the header, and two images per misclassification."""
    experiment, evaluation = run.experiment, run.result.evaluation
    errors = evaluation.misclassifications
    header = {
        "experiment": vars(experiment)
        | {"options": vars(experiment.options), "path": experiment.path and str(experiment.path)},
        "result": vars(run.result) | {"evaluation": None},
        "evaluation": vars(replace(evaluation, misclassifications=[], warnings=[]))
        | {"confusion_counts": [*evaluation.confusion_counts.items()]},
        "errors": [
            (error.source, error.label, vars(error.match) | {"image": None}) for error in errors
        ],
    }
    text = json.dumps(header, default=np.generic.item).encode()
    images = (image.tobytes() for error in errors for image in (error.image, error.match.image))
    return np.frombuffer(
        b"".join([len(text).to_bytes(_HEADER_LENGTH_BYTES), text, *images]), np.uint8
    )


def _decode_run(array: NDArray[np.uint8], token: str) -> ExperimentRun:
    header_end = _HEADER_LENGTH_BYTES + int.from_bytes(array[:_HEADER_LENGTH_BYTES].tobytes())
    header: dict[str, Any] = json.loads(array[_HEADER_LENGTH_BYTES:header_end].tobytes())
    image_pairs = array[header_end:].reshape(-1, 2, IMAGE_SIZE, IMAGE_SIZE)

    fields = header["experiment"]
    options = fields["options"] | {"collections": tuple(fields["options"]["collections"])}
    fields |= {"options": SearchOptions(**options), "path": fields["path"] and Path(fields["path"])}

    counts = header["evaluation"].pop("confusion_counts")
    evaluation = Evaluation(
        **header["evaluation"],
        confusion_counts=Counter({tuple(cell): count for cell, count in counts}),
    )
    evaluation.misclassifications = [
        Misclassification(source, label, images[0], Match(**match | {"image": images[1]}))
        for (source, label, match), images in zip(header["errors"], image_pairs, strict=True)
    ]
    result = ExperimentResult(**header["result"] | {"evaluation": evaluation})
    return ExperimentRun(Experiment(**fields), result, token)
