"""Splits a line where the size of its writing changes, so that each run has its own text height."""

from dataclasses import dataclass

import numpy as np

from knn_gui.core.boxes import Boxes, estimate_text_height, merge_boxes
from knn_gui.core.inputs import compute_boxes
from knn_gui.segmentation.column_grouping import count_tall_columns
from knn_gui.segmentation.line_detection import TextLine, is_typeset
from knn_gui.segmentation.sign_geometry import is_scribble


@dataclass(frozen=True)
class SizeRunParameters:
    """Lengths are in text heights of the whole line."""

    min_word_gap: float = 0.9
    min_word_height: float = 0.14
    """A shorter word is dots or dashes, and has no size of its own."""
    max_height_ratio: float = 0.62
    """A word starts a run if the ratio of the shorter to the taller height is below this."""
    min_typeset_letter_count: int = 6
    """This and the next are the arguments of `is_typeset`. A printed caption is not a run."""
    typeset_tolerance: float = 0.04


PARAMETERS = SizeRunParameters()


def split_by_size(line: TextLine) -> list[TextLine]:
    """Return the runs of `line` from left to right. A line of uniform size is one run."""
    boxes = compute_boxes(line.components)
    text_height = estimate_text_height(boxes)
    order = boxes[:, 0].argsort()
    gaps = boxes[order[1:], 0] - np.maximum.accumulate(boxes[order[:-1], 2])
    words = np.split(order, np.flatnonzero(gaps > PARAMETERS.min_word_gap * text_height) + 1)
    if len(words) == 1:
        return [line]
    runs: list[list[int]] = [[]]
    previous_height = None
    typeset_limits = PARAMETERS.min_typeset_letter_count, PARAMETERS.typeset_tolerance
    for word in words:
        height = estimate_text_height(boxes[word])
        length = sum(line.components[index].length for index in word)
        if height > PARAMETERS.max_height_ratio * text_height or (
            height > PARAMETERS.min_word_height * text_height
            and not _can_be_sign(boxes[word], length)
            and (line.is_drawn or not is_typeset(boxes[word], *typeset_limits))
        ):
            shorter, taller = sorted((height, previous_height or height))
            if shorter < PARAMETERS.max_height_ratio * taller:
                runs.append([])
            previous_height = height
        runs[-1] += word.tolist()
    return [_select_components(line, sorted(run)) for run in runs]


def _can_be_sign(boxes: Boxes, length: float) -> bool:
    """Return whether a word with these component `boxes` and arc `length` is one simple mark."""
    return count_tall_columns(boxes) == 1 and not is_scribble(merge_boxes(boxes), length)


def _select_components(line: TextLine, indices: list[int]) -> TextLine:
    return line._replace(
        components=tuple(line.components[index] for index in indices),
        component_indices=tuple(line.component_indices[index] for index in indices),
        is_pen_down=line.is_pen_down and len(line.components) - 1 in indices,
    )
