"""Bounding boxes of a batch of inputs, and the compactness test for the single-digit fast path."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from knn_gui.core.boxes import Box
from knn_gui.core.inputs import VectorInput
from knn_gui.core.stroke_batch import StrokeBatch


@dataclass(frozen=True)
class CompactnessParameters:
    """Lengths are in heights of the input."""

    max_width: float = 1.3
    """A wider input may be several digits."""
    max_gap: float = 0.1
    """The limit on the gap between any two components' boxes, on either axis."""
    min_component_size: float = 0.25
    """A smaller component may be a decimal point."""
    min_nested_inset: float = 0.08
    """A component this far inside the input's box on all sides may be a circled digit."""
    min_nested_height: float = 0.35


PARAMETERS = CompactnessParameters()


class InputExtent(NamedTuple):
    box: Box
    """In the input's units, including the stroke width."""
    is_compact: bool
    """Whether the input is within all of `PARAMETERS`' limits, and no ruling may occlude it."""


def measure_extents(inputs: Sequence[VectorInput]) -> list[InputExtent]:
    """Return the extent of each of `inputs`, which must all have components."""
    if not inputs:
        return []
    batch = StrokeBatch([ink.component_points for ink in inputs])
    by_component, by_input = batch.points_by_stroke, batch.strokes_by_drawing
    low, high = by_component.reduce_min(batch.points), by_component.reduce_max(batch.points)
    input_low, input_high = by_input.reduce_min(low), by_input.reduce_max(high)
    widths, heights = input_high - input_low
    max_gaps = (by_input.reduce_max(low) - by_input.reduce_min(high)).max(axis=0)
    min_sizes = by_input.reduce_min((high - low).max(axis=0))
    is_compact = (
        (max_gaps < PARAMETERS.max_gap * heights)
        & (min_sizes > PARAMETERS.min_component_size * heights)
        & (widths < PARAMETERS.max_width * heights)
        & [not ink.occlusion_points for ink in inputs]
    )
    if low.shape != input_low.shape:
        repeat = by_input.repeat_values
        insets = np.minimum(low - repeat(input_low), repeat(input_high) - high).min(axis=0)
        is_nested = insets > repeat(PARAMETERS.min_nested_inset * heights)
        is_nested &= high[1] - low[1] > repeat(PARAMETERS.min_nested_height * heights)
        is_compact &= ~by_input.reduce_max(is_nested)
    margins = np.array([ink.stroke_width / 2 for ink in inputs])
    boxes = map(Box, *(input_low - margins).tolist(), *(input_high + margins).tolist())
    return list(map(InputExtent, boxes, is_compact.tolist()))
