"""The page layout of an input: its lines, after enclosures and strike-outs are removed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from knn_gui.core.inputs import Component, StrokeInput, TracedInput, VectorInput
from knn_gui.core.reading import IgnoredInk, IgnoredReason
from knn_gui.core.strokes import Drawing
from knn_gui.segmentation.classifier import Prediction
from knn_gui.segmentation.enclosures import Enclosure, find_box_sides, find_enclosures
from knn_gui.segmentation.ignored_ink import build_ignored_ink
from knn_gui.segmentation.line_detection import TextLine, find_lines
from knn_gui.segmentation.strike_outs import StrikeOut, find_erased_strike_outs, find_strike_outs


@dataclass(frozen=True)
class LayoutParameters:
    max_digit_outlier_score: float = 0.97
    """A strike-out that scores up to this as a whole may be a digit."""
    barred_digits: tuple[str, ...] = ("0", "4", "7")
    """The digits that are written with a line through them, which may overhang both sides."""


PARAMETERS = LayoutParameters()


class Layout(NamedTuple):
    lines: list[TextLine]
    ignored: list[IgnoredInk]


type _Writing = list[tuple[int, Component]]
"""Components or their parts, each with its index in the input."""

type DigitScorer = Callable[[Drawing], Prediction]


def lay_out_input(ink: VectorInput, components: list[Component], classify: DigitScorer) -> Layout:
    """Return the layout of `ink`, whose components equal `components`."""
    layout = Layout([], [])

    def ignore_components(indices: list[int], reason: IgnoredReason, is_doubtful: bool) -> None:
        layout.ignored.append(build_ignored_ink(ink, set(indices), reason, not is_doubtful))

    enclosures = find_enclosures(components)
    if isinstance(ink, TracedInput):
        enclosures |= dict.fromkeys(find_box_sides(ink), Enclosure([], is_doubtful=False))
    writing: _Writing = []
    for index, component in enumerate(components):
        if enclosure := enclosures.get(index):
            ignore_components([index], "enclosure", enclosure.is_doubtful)
        writing += [
            (index, part) for part in (enclosure.joined_parts if enclosure else [component])
        ]

    if not writing:
        return layout

    parts, struck = [component for _, component in writing], set[int]()
    strike_outs = list(find_strike_outs(parts, isinstance(ink, StrokeInput)))
    if isinstance(ink, TracedInput) and ink.ruling:
        strike_outs += find_erased_strike_outs(parts, ink.ruling)
    for strike_out in strike_outs:
        if struck.isdisjoint(strike_out.component_indices) and not _is_digit(
            strike_out, writing, classify
        ):
            struck.update(strike_out.component_indices)
            indices = [writing[i][0] for i in strike_out.component_indices]
            ignore_components(indices, "struck out", strike_out.is_doubtful)
    writing = [item for i, item in enumerate(writing) if i not in struck]

    lines, underlines = find_lines([component for _, component in writing])
    for underline in underlines:
        ignore_components([writing[underline][0]], "ruling", is_doubtful=False)
    layout.lines.extend(_build_line(ink, [writing[i] for i in line]) for line in lines)
    return layout


def _is_digit(strike_out: StrikeOut, writing: _Writing, classify: DigitScorer) -> bool:
    """Return whether `strike_out` is to be read as one mark.

    A narrow one with no correction beside it is likelier a poorly written digit, or a letter.
    """
    indices = strike_out.component_indices
    if strike_out.can_be_digit and len(indices) == len(writing):
        return True
    digit = classify(tuple(path for i in indices for path in writing[i][1].paths))
    can_have_line = str(digit.label) in PARAMETERS.barred_digits
    can_have_line |= strike_out.can_be_digit and not strike_out.has_overhang
    return can_have_line and digit.outlier_score <= PARAMETERS.max_digit_outlier_score


def _build_line(ink: VectorInput, writing: _Writing) -> TextLine:
    indices, components = zip(*writing, strict=True)
    return TextLine(
        components=components,
        component_indices=indices,
        stroke_width=ink.stroke_width,
        is_drawn=isinstance(ink, StrokeInput),
        is_pen_down=ink.is_pen_down and len(ink.components) - 1 in indices,
        occlusion_points=ink.occlusion_points,
    )
