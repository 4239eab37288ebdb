"""Convert a search's ranking into the steps of an equivalent linear scan, for animation."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QColor

from knn_gui.core.digit import Digit, Match
from knn_gui.core.examples import Label
from knn_gui.core.results import Ranking
from knn_gui.ui.animation.painting import get_label_colour

_SAMPLED_STEP_COUNT = 30
_FIRST_SAMPLED_STEP = 8


@dataclass(frozen=True, eq=False)
class ScanStep:
    match: Match
    compared_count: int
    """The number of examples compared so far, including this one."""
    is_new_best: bool
    """Whether `match` ranks before every example compared earlier."""


@dataclass(frozen=True, eq=False)
class SearchReplay:
    digit: Digit
    classes: tuple[Label, ...]
    scan_steps: list[ScanStep]
    """In scan order: every new best match, and a geometrically spaced sample of the others."""

    @classmethod
    def from_ranking(cls, digit: Digit, ranking: Ranking) -> Self:
        # MNIST is stored in the order of its source forms, so scan a fixed random permutation.
        ranks = np.random.default_rng(0).permutation(len(ranking))
        is_new_best = ranks == np.minimum.accumulate(ranks)
        first_step = min(_FIRST_SAMPLED_STEP, len(ranks))
        sampled_indices = (
            np.geomspace(first_step, len(ranks), _SAMPLED_STEP_COUNT).round().astype(int) - 1
        )
        scan_steps = [
            ScanStep(_get_match(ranking, int(ranks[index])), index + 1, bool(is_new_best[index]))
            for index in np.union1d(np.flatnonzero(is_new_best), sampled_indices).tolist()
        ]
        return cls(digit, ranking.dataset.classes, scan_steps)

    @property
    def reference_count(self) -> int:
        return self.scan_steps[-1].compared_count

    def describe_scan(self) -> str:
        count = self.reference_count
        return QCoreApplication.translate("", "I compare the drawing with %Ln examples", "", count)

    def get_colour(self, label: Label) -> QColor:
        return get_label_colour(self.classes.index(label) if label in self.classes else 0)

    def get_best_steps(self, position: float) -> list[tuple[float, Match]]:
        """Return each match that has led by step `position`, after its age in steps."""
        return [
            (position - index, step.match)
            for index, step in enumerate(self.scan_steps)
            if step.is_new_best and index <= position
        ]

    def get_compared_count(self, position: float) -> int:
        counts = [step.compared_count for step in self.scan_steps]
        return round(np.interp(position, range(len(counts)), counts))


def _get_match(ranking: Ranking, index: int) -> Match:
    match = ranking.get_example(index)
    assert isinstance(match, Match)
    return match
