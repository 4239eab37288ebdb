"""Accounts for the components that are in no mark, so that no ink is dropped without a reason."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from knn_gui.core.boxes import Box, merge_boxes
from knn_gui.core.inputs import VectorInput, compute_boxes
from knn_gui.core.reading import IgnoredInk, IgnoredReason
from knn_gui.segmentation.classifier import Prediction
from knn_gui.segmentation.tokens import Token


@dataclass(frozen=True)
class IgnoredInkParameters:
    max_noise_size: float = 0.35
    """In text heights of the nearest token. Larger noise may be writing, and is not sure."""


PARAMETERS = IgnoredInkParameters()


def build_ignored_ink(
    ink: VectorInput, indices: Collection[int], reason: IgnoredReason, is_sure: bool = True
) -> IgnoredInk:
    """Return one entry for the components of `ink` at `indices`, of which there is at least one."""
    box = merge_boxes(compute_boxes([ink.components[index] for index in indices]).tolist())
    box = box.add_margin(ink.stroke_width / 2)
    return IgnoredInk(tuple(box), reason, tuple(sorted(indices)), sure=is_sure)


def find_noise[P: Prediction](
    ink: VectorInput, tokens: Sequence[Token[P]], ignored: Sequence[IgnoredInk]
) -> Iterator[IgnoredInk]:
    """Yield an entry for each component of `ink` that is in none of `tokens` and `ignored`."""
    unexplained = set(range(len(ink.components))).difference(
        *(token.component_indices for token in tokens), *(e.component_indices for e in ignored)
    )
    max_size = PARAMETERS.max_noise_size
    min_height = min((token.text_height for token in tokens), default=math.inf)
    for index in sorted(unexplained):
        entry = build_ignored_ink(ink, [index], "noise")
        # Most specks are small beside any token, which saves the search for the nearest.
        if (box := Box(*entry.box)).size > max_size * min_height:
            nearest = min(tokens, key=lambda token: _measure_distance(token.box, box))
            entry = replace(entry, sure=box.size <= max_size * nearest.text_height)
        yield entry


def _measure_distance(first: Box, second: Box) -> float:
    """Return the larger of the horizontal and the vertical gap. It is negative for an overlap."""
    return max(
        first.left - second.right,
        second.left - first.right,
        first.top - second.bottom,
        second.top - first.bottom,
    )
