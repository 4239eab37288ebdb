"""Reads a ruled picture cell by cell, and arranges the numbers of any input as a table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise

import numpy as np

from knn_gui.core.inputs import Input, NormalizedImage, TracedInput
from knn_gui.core.reading import IgnoredInk, IgnoredReason
from knn_gui.segmentation.candidates import Role
from knn_gui.segmentation.classifier import Prediction
from knn_gui.segmentation.ruled_grid import Grid, find_grid, group_by_cell
from knn_gui.segmentation.segmenter import MAX_COMPONENTS, MAX_DIGITS, Segmentation
from knn_gui.segmentation.table_alignment import assign_cells, is_table
from knn_gui.segmentation.table_words import (
    WordKind,
    classify_words,
    doubt_narrow_seven,
    estimate_aspect_ratio,
    estimate_digit_height,
    find_lone_rejects,
    split_words,
)
from knn_gui.segmentation.tokens import Token, make_unknown

type Cell = tuple[int, int]
type SegmentInputs[P: Prediction] = Callable[[Sequence[Input]], list[Segmentation[P]]]

_IGNORED_REASONS: dict[WordKind, IgnoredReason] = {
    WordKind.PRINT: "print",
    WordKind.DOUBTFUL_PRINT: "print",
    WordKind.SPECK: "noise",
}


@dataclass(frozen=True)
class PageLayout[P: Prediction]:
    segmentation: Segmentation[P]
    cells: Sequence[Cell | None] = ()
    """The row and column of each token, if there is a table."""
    rotation: int = 0
    """See `Reading.rotation`."""


def lay_out_pages[P: Prediction](
    inputs: Sequence[Input], segment: SegmentInputs[P]
) -> list[PageLayout[P]]:
    """Return a layout for each of `inputs`. All their cells are passed to `segment` together."""
    splits = list(map(_split_by_ruling, inputs))
    results = iter(segment([part for _, parts in splits for part in parts]))
    layouts = []
    for ink, (grid, parts) in zip(inputs, splits, strict=True):
        segmentations = list(islice(results, len(parts)))
        if ink in parts:
            (segmentation,) = segmentations
        else:
            segmentation = _join_cells(segmentations, list(parts.values()))
        layouts.append(_arrange_words(ink, segmentation, grid))
    return layouts


def _split_by_ruling(ink: Input) -> tuple[Grid, dict[Input, list[int]]]:
    """Return the grid, and an input for each cell with the indices of its components in `ink`."""
    if not isinstance(ink, TracedInput) or len(ink.components) > MAX_COMPONENTS:
        return Grid(), {ink: []}
    if not (grid := find_grid(ink)).columns:
        return grid, {ink: []}
    return grid, {ink.select_components(indices): indices for indices in group_by_cell(ink, grid)}


def _join_cells[P: Prediction](
    segmentations: list[Segmentation[P]], cell_indices: list[list[int]]
) -> Segmentation[P]:
    """Return one segmentation, with a line for each cell and the page's component indices."""
    tokens: list[Token[P]] = []
    ignored: list[IgnoredInk] = []
    for segmentation, indices in zip(segmentations, cell_indices, strict=True):
        for position, token in enumerate(segmentation.tokens):
            separator = "\n" if tokens and not position else token.separator
            page_indices = tuple(indices[index] for index in token.component_indices)
            tokens.append(replace(token, separator=separator, component_indices=page_indices))
        for item in segmentation.ignored:
            page_indices = tuple(indices[index] for index in item.component_indices)
            # Nothing replaces it in its cell, so it may be a digit with a long bar.
            is_doubtful = item.reason == "struck out" and not segmentation.tokens
            is_sure = item.sure and not is_doubtful
            ignored.append(replace(item, component_indices=page_indices, sure=is_sure))
    digit_count = sum(token.role is Role.DIGIT for token in tokens)
    if digit_count > MAX_DIGITS or any(result.is_too_long for result in segmentations):
        return Segmentation(is_too_long=True)
    return Segmentation(tokens, ignored=tuple(ignored))


def _arrange_words[P: Prediction](
    ink: Input, segmentation: Segmentation[P], grid: Grid
) -> PageLayout[P]:
    """Return `segmentation` in the order of its cells; unchanged if neither ruled nor a table."""
    if isinstance(ink, NormalizedImage) or len(segmentation.tokens) < 2:
        return PageLayout(segmentation)
    if grid.dividers and not grid.columns:
        segmentation = segmentation._replace(tokens=_join_boxed_digits(segmentation.tokens, grid))
    words, is_ruled = split_words(segmentation.tokens), bool(grid.columns or grid.dividers)
    if len(words) < (2 if is_ruled else 4):
        return PageLayout(segmentation)
    height = estimate_digit_height(segmentation.tokens)
    cells = assign_cells(np.array([word.box for word in words]), height, grid)
    kinds = classify_words(words, ink, cells, grid, height)
    number_cells = cells[[kind is WordKind.NUMBER for kind in kinds]]
    has_table = is_table(number_cells, grid)
    if not (has_table or is_ruled):
        return PageLayout(segmentation)

    has_stacked_numbers = len(number_cells) > 1 and not has_table
    median_aspect_ratio = estimate_aspect_ratio(segmentation.tokens) if has_table else 0
    if has_table:
        number_cells = np.vstack([number_cells, find_lone_rejects(words, kinds, cells, height)])
    rows, columns = (np.unique(axis).tolist() for axis in number_cells.T)
    tokens: list[Token[P]] = []
    token_cells: list[Cell | None] = []
    ignored, previous_row = list(segmentation.ignored), None
    for index in np.lexsort(cells.T[::-1]).tolist():
        word, (row, column) = words[index], cells[index].tolist()
        if reason := _IGNORED_REASONS.get(kinds[index]):
            is_sure = kinds[index] is not WordKind.DOUBTFUL_PRINT
            ignored.append(IgnoredInk(word.box, reason, tuple(word.component_indices), is_sure))
            continue
        is_inside = row in rows and column in columns
        if all(token.role is Role.SIGN for token in word.tokens):
            first, *others = word.tokens
        elif not is_inside:
            first, *others = map(make_unknown, word.tokens)
        # Beside a frame, a lone mark may be part of that frame or of another cell's writing.
        elif (
            kinds[index] is WordKind.OTHER
            or (has_stacked_numbers and len(word.tokens) == 1)
            or grid.spans_columns(word.box)
        ):
            first, *others = (replace(token, is_unambiguous=False) for token in word.tokens)
        else:
            first, *others = (
                doubt_narrow_seven(token, median_aspect_ratio) for token in word.tokens
            )
        separator = "" if not tokens else " " if row == previous_row else "\n"
        # An unchanged token keeps its identity, by which its mark is cached.
        tokens.append(
            first if first.separator == separator else replace(first, separator=separator)
        )
        tokens += others
        cell = (rows.index(row), columns.index(column)) if is_inside else None
        token_cells += [cell] * len(word.tokens)
        previous_row = row
    return PageLayout(Segmentation(tokens, ignored=tuple(ignored)), token_cells * has_table)


def _join_boxed_digits[P: Prediction](tokens: Sequence[Token[P]], grid: Grid) -> list[Token[P]]:
    """Return `tokens` with no space between two that are in adjacent boxes of a form."""
    return [
        tokens[0],
        *(
            replace(right, separator="", gap=0)
            if right.separator != "\n" and grid.are_in_adjacent_boxes(left.box, right.box)
            else right
            for left, right in pairwise(tokens)
        ),
    ]
