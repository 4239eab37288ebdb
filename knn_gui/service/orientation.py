"""Reads a picture that fits badly in the other three orientations, and keeps a clear winner."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.boxes import Box
from knn_gui.core.digit import Digit
from knn_gui.core.inputs import GreyPatch, Input, LinearTransform, TracedInput, VectorInput
from knn_gui.segmentation.candidates import Role
from knn_gui.segmentation.segmenter import Segmentation
from knn_gui.segmentation.tables import PageLayout
from knn_gui.segmentation.tokens import Token

type LayOutPages = Callable[[Sequence[Input]], list[PageLayout[Digit]]]
type ClassifyWhole = Callable[[Sequence[VectorInput]], dict[VectorInput, Token[Digit]]]


@dataclass(frozen=True)
class OrientationParameters:
    """The cost of a reading is the mean outlier score of its ink, weighted by length."""

    max_cost: float = 1.3
    """The cost of an unknown mark, and the limit for any other."""
    ignored_cost: float = 0.9
    """The cost of ink that the segmenter ignored."""
    min_stroke_cost: float = 0.7
    """The least cost of a 1, which any straight stroke matches well."""
    ambiguity_cost: float = 0.1
    """Added for a mark whose segmentation is ambiguous."""
    max_free_aspect_ratio: float = 1.0
    """Digits are seldom wider than tall, unless they are sideways."""
    width_cost: float = 0.5
    """Per unit by which a digit's width over its height exceeds that, up to one unit."""
    min_gain: float = 0.04
    """A rotation must lower the cost by this, plus the next over the number of digits.
    A 1 does not count, and digits that were cut from one component count as one."""
    min_total_gain: float = 0.4
    min_length_fraction: float = 0.3
    """Of a typical component's length. A shorter component does not count as a digit."""
    min_rotated_cost: float = 0.58
    """Good handwriting seldom costs less. If a rotation would have to, none is tried."""
    max_rotated_cost: float = 0.92
    sample_count: int = 12
    """The number of components by which rotations are screened."""
    max_screening_lag: float = 0.1
    """A rotation is read in full only if its screening cost is within this of the lowest."""
    min_sure_lead: float = 0.05
    """The reading is not sure if another rotation's cost is within this of the best."""
    min_page_component_count: int = 48
    """An input with this many is screened first, since reading it sideways takes seconds."""
    min_decisive_lead: float = 0.3
    """If a rotation leads upright by this in screening, a page is first read rotated."""


PARAMETERS = OrientationParameters()

_QUARTER_TURN = np.array([[0.0, 1.0], [-1.0, 0.0]])
"""Clockwise, since the y axis points down."""


def orient_pages(
    inputs: Sequence[Input], lay_out: LayOutPages, classify: ClassifyWhole
) -> list[PageLayout[Digit]]:
    """Return a layout for each of `inputs`, with its boxes in that input's own coordinates."""
    pictures = [ink for ink in inputs if isinstance(ink, TracedInput)]
    if not pictures:
        return lay_out(inputs)
    pages = [ink for ink in pictures if len(ink.components) >= PARAMETERS.min_page_component_count]
    # An empty layout costs `ignored_cost`, so a rotation has to fit well to replace it.
    unread = dict.fromkeys(pages, PageLayout[Digit](Segmentation()))
    attempts = _try_rotations(unread, PARAMETERS.min_decisive_lead, lay_out, classify)
    layouts = {ink: layout for ink, layout in attempts.items() if layout.rotation}
    undecided = [ink for ink in inputs if ink not in layouts]
    upright = dict(zip(undecided, lay_out(undecided), strict=True))
    doubtful = {i: upright[i] for i in pictures if i in upright and _can_be_rotated(i, upright[i])}
    layouts = upright | layouts | _try_rotations(doubtful, PARAMETERS.min_gain, lay_out, classify)
    return [layouts[ink] for ink in inputs]


def _try_rotations(
    upright: dict[TracedInput, PageLayout[Digit]],
    min_lead: float,
    lay_out: LayOutPages,
    classify: ClassifyWhole,
) -> dict[Input, PageLayout[Digit]]:
    """Return the best layout of each input whose rotation leads by `min_lead` in screening."""
    turn_counts = {}
    for ink, costs in _screen_rotations(list(upright), classify).items():
        limit = min(costs[0] - min_lead, costs.min() + PARAMETERS.max_screening_lag)
        turn_counts[ink] = np.flatnonzero(costs < limit).tolist()
    rotated = [_rotate_input(ink, count) for ink, counts in turn_counts.items() for count in counts]
    results = iter(lay_out(rotated) if rotated else ())
    return {
        ink: _select_layout(ink, upright[ink], dict(zip(counts, results, strict=False)))
        for ink, counts in turn_counts.items()
        if counts
    }


def _screen_rotations(
    inputs: list[TracedInput], classify: ClassifyWhole
) -> dict[TracedInput, NDArray[np.float64]]:
    """Return the cost of each input's longest components after 0 to 3 quarter turns.

    Each component is classified alone, which is far cheaper than segmentation.
    """
    samples: dict[TracedInput, list[list[TracedInput]]] = {}
    for ink in inputs:
        longest = nlargest(PARAMETERS.sample_count, ink.components, attrgetter("length"))
        samples[ink] = [
            [TracedInput((component.apply_transform(_get_matrix(count)),)) for component in longest]
            for count in range(4)
        ]
    all_parts = [part for turns in samples.values() for parts in turns for part in parts]
    tokens, mean_costs = classify(all_parts) if all_parts else {}, {}
    for ink, turns in samples.items():
        costs = [[_compute_token_cost(tokens[part]) for part in parts] for parts in turns]
        lengths = [part.components[0].length + ink.stroke_width for part in turns[0]]
        mean_costs[ink] = np.average(costs, axis=1, weights=lengths)
    return mean_costs


def _can_be_rotated(ink: TracedInput, upright: PageLayout[Digit]) -> bool:
    """Return whether another orientation could win. For a doodle in one component, none can."""
    tokens, component_count = upright.segmentation.tokens, _count_large_components(ink)
    if not tokens or (component_count == 1 and _is_named_non_digit(upright)):
        return False
    max_cost = _compute_cost(ink, upright) - _compute_margin(component_count)
    return max_cost > PARAMETERS.min_rotated_cost


def _is_named_non_digit(layout: PageLayout[Digit]) -> bool:
    """Return whether `layout` is one mark, which is a doodle or a mirrored digit."""
    digits = [token.prediction for token in layout.segmentation.tokens]
    return len(digits) == 1 and bool(digits[0].resembles or digits[0].mirrored)


def _select_layout(
    ink: TracedInput, upright: PageLayout[Digit], alternatives: dict[int, PageLayout[Digit]]
) -> PageLayout[Digit]:
    """Return `upright`, unless one of the `alternatives`, by quarter turns, is clearly better."""
    costs = {count: _compute_cost(ink, layout) for count, layout in alternatives.items()}
    turn_count = min(costs, key=costs.__getitem__)
    best, cost = alternatives[turn_count], costs.pop(turn_count)
    tokens = best.segmentation.tokens
    texts = [token.text for token in tokens if token.role is Role.DIGIT]
    component_count = _count_large_components(ink)
    digit_count = min(len(texts) - texts.count("1"), component_count)
    is_number = digit_count > 0 and min(len(texts), component_count) > 1
    if not digit_count or cost > PARAMETERS.max_rotated_cost:
        return upright
    if _is_named_non_digit(upright) and not (is_number and len(texts) == len(tokens)):
        return upright
    gain = _compute_cost(ink, upright) - cost
    if gain < _compute_margin(digit_count):
        # Stacked, the digits of a sideways number can pass for one: 00 for an 8.
        is_rival = is_number and turn_count % 2 and gain > PARAMETERS.min_gain
        return _mark_ambiguous(upright) if is_rival else upright
    # Turned, many letters are good digits: E is 3, N is 2 and L is 7.
    is_clear = digit_count > 1 and all(
        other > cost + PARAMETERS.min_sure_lead for other in costs.values()
    )
    return _undo_rotation(best if is_clear else _mark_ambiguous(best), turn_count)


def _undo_rotation(layout: PageLayout[Digit], turn_count: int) -> PageLayout[Digit]:
    """Return the `layout` of a rotated input, with its boxes in the original's coordinates."""
    tokens, _, ignored = layout.segmentation
    segmentation = layout.segmentation._replace(
        tokens=[replace(token, box=_rotate_box(token.box, -turn_count)) for token in tokens],
        ignored=tuple(replace(item, box=_rotate_box(item.box, -turn_count)) for item in ignored),
    )
    return PageLayout(segmentation, layout.cells, 90 * turn_count)


def _mark_ambiguous(layout: PageLayout[Digit]) -> PageLayout[Digit]:
    tokens = [replace(token, is_unambiguous=False) for token in layout.segmentation.tokens]
    return PageLayout(layout.segmentation._replace(tokens=tokens), layout.cells)


def _count_large_components(ink: TracedInput) -> int:
    lengths = np.array([component.length for component in ink.components])
    # The mean is weighted by length, so that specks do not lower it.
    typical_length = lengths @ lengths / (lengths.sum() or 1)
    return int(np.count_nonzero(lengths >= PARAMETERS.min_length_fraction * typical_length))


def _compute_margin(digit_count: int) -> float:
    return PARAMETERS.min_gain + PARAMETERS.min_total_gain / max(digit_count, 1)


def _compute_cost(ink: TracedInput, layout: PageLayout[Digit]) -> float:
    costs = np.zeros(len(ink.components))
    counts = np.zeros(len(ink.components))
    for token in layout.segmentation.tokens:
        indices = list(token.component_indices)
        costs[indices] += _compute_token_cost(token)
        counts[indices] += 1
    costs = np.where(counts, costs / counts.clip(min=1), PARAMETERS.ignored_cost)
    lengths = [component.length + ink.stroke_width for component in ink.components]
    return float(np.average(costs, weights=lengths))


def _compute_token_cost(token: Token[Digit]) -> float:
    cost = max(token.outlier_score, PARAMETERS.min_stroke_cost * (token.text == "1"))
    cost += PARAMETERS.ambiguity_cost * (not token.is_unambiguous)
    if token.role is Role.DIGIT:
        excess = token.box.width / (token.box.height or 1) - PARAMETERS.max_free_aspect_ratio
        cost += PARAMETERS.width_cost * min(max(excess, 0), 1)
    return min(cost, PARAMETERS.max_cost) if token.text else PARAMETERS.max_cost


def _get_matrix(turn_count: int) -> LinearTransform:
    return np.asarray(np.linalg.matrix_power(_QUARTER_TURN, turn_count % 4))


def _rotate_box(box: Sequence[float], turn_count: int) -> Box:
    corners = np.reshape(box, (2, 2)) @ _get_matrix(turn_count)
    return Box(*np.sort(corners, axis=0).ravel().tolist())


def _rotate_input(ink: TracedInput, turn_count: int) -> TracedInput:
    """Return `ink` after `turn_count` clockwise quarter turns about the origin."""
    matrix, patches = _get_matrix(turn_count), []
    for levels, left, top in ink.patches:
        box = _rotate_box((left, top, left + levels.shape[1], top + len(levels)), turn_count)
        patches.append(GreyPatch(np.rot90(levels, -turn_count), int(box.left), int(box.top)))
    return replace(
        ink,
        components=tuple(component.apply_transform(matrix) for component in ink.components),
        occlusion_points=ink.occlusion_points and ink.occlusion_points.apply_transform(matrix),
        patches=tuple(patches),
        ruling=tuple(line @ matrix for line in ink.ruling),
    )
