"""What the exhibit accumulates during one day: the visitors' sure digits and the best scores."""

import logging
import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.core.digit import Digit
from knn_gui.core.examples import Example
from knn_gui.core.mnist_frame import Images
from knn_gui.datasets import built_in

MAX_KEPT_DIGITS = 3000
_BEST_SCORE_COUNT = 3
_RECORD_PATTERN = r"^{day} (match|score) (\w+) ([0-9]{{1,9}});$"
"""The final semicolon distinguishes a complete record from one truncated by a power failure."""


@dataclass(frozen=True, eq=False)
class DayDigit:
    image: Images
    """The visitor's drawing, or after a restart the image of `match`."""
    match: Example


class DayModel(QObject):
    """Drawings stay in memory. Only scores and the indices of built-in matches are written."""

    changed = Signal()
    digit_added = Signal(object)
    """Carries the new `DayDigit`, after `changed`."""

    def __init__(self, path: Path) -> None:
        """Restore today's records from the append-only file `path`."""
        super().__init__()
        self._path, self._day, self._has_write_failed = path, date.today(), False
        self.digit_count = 0
        self.digits: list[DayDigit] = []
        """The latest `MAX_KEPT_DIGITS`, oldest first."""
        self.best_scores: dict[str, list[int]] = {}
        """By activity key, highest first."""
        self._load_records()

    def record_digit(self, digit: Digit) -> None:
        """Add a visitor's finished `digit`, unless it is torn or rejected."""
        if digit.sure:
            self.discard_if_outdated()
            if digit.best.collection in BUILT_IN_COLLECTIONS:
                self._append_record("match", *digit.best.key)
            self._insert_digit(DayDigit(digit.image, digit.best))
            self.changed.emit()
            self.digit_added.emit(self.digits[-1])

    def record_score(self, activity_key: str, score: int) -> bool:
        """Add `score`, where higher is better. Return whether it exceeds today's best."""
        is_new_best = score > self.get_best_score(activity_key)
        self._append_record("score", activity_key, score)
        self._insert_score(activity_key, score)
        self.changed.emit()
        return is_new_best

    def get_best_score(self, activity_key: str) -> int:
        """Return today's highest score, or 0 if there is none."""
        self.discard_if_outdated()
        return max(self.best_scores.get(activity_key, ()), default=0)

    def discard_if_outdated(self) -> None:
        if self._day != date.today():
            self._day, self.digit_count, self.digits, self.best_scores = date.today(), 0, [], {}
            self._load_records()
            self.changed.emit()

    def _insert_digit(self, digit: DayDigit) -> None:
        self.digit_count += 1
        self.digits.append(digit)
        del self.digits[:-MAX_KEPT_DIGITS]

    def _insert_score(self, activity_key: str, score: int) -> None:
        scores = sorted([*self.best_scores.get(activity_key, ()), score], reverse=True)
        self.best_scores[activity_key] = scores[:_BEST_SCORE_COUNT]

    def _load_records(self) -> None:
        """Add today's records, and delete the file if it has none."""
        try:
            text = self._path.read_text("ascii", "replace")
            records = re.findall(_RECORD_PATTERN.format(day=self._day), text, re.MULTILINE)
            if not records:
                self._path.unlink()
        except FileNotFoundError:
            return
        except OSError as error:
            logging.getLogger(__name__).warning("Today's digits were not restored: %s", error)
            return
        for kind, name, value in records:
            if kind == "score":
                self._insert_score(name, int(value))
            elif name in BUILT_IN_COLLECTIONS:
                collection = built_in.load_collection(name)
                if int(value) < len(collection):
                    match = collection.get_example(int(value))
                    self._insert_digit(DayDigit(match.image, match))

    def _append_record(self, kind: str, name: str, value: int) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="ascii") as file:
                file.write(f"\n{self._day} {kind} {name} {value};")
        except OSError as error:
            if not self._has_write_failed:
                logging.getLogger(__name__).warning("Today's digits are not saved: %s", error)
            self._has_write_failed = True
