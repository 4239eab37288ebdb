"""Decide which tracked lines are ruling, by their length beside the height of the writing."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from knn_gui.core.boxes import estimate_text_height
from knn_gui.imaging.connected_components import ConnectedComponents, Mask
from knn_gui.imaging.line_tracking import TrackedLine, draw_lines
from knn_gui.imaging.morphology import close_image, dilate_image


@dataclass(frozen=True)
class LongLineParameters:
    min_line_stroke_widths: float = 10
    """The least length of a line."""
    full_span_fraction: float = 0.9
    """Of the picture's width or height. A longer run crosses the whole picture."""
    outlier_fraction: float = 0.5
    """Of the longest line. Longer ones are left out when the text height is estimated."""
    gap_margin_pixels: int = 5
    """Strokes are rejoined across a left-out run, up to the stroke width plus this."""
    min_text_stroke_widths: float = 4
    """With a lesser text height, there is no writing apart from the long runs."""
    min_unambiguous_line_count: int = 3
    """Without other writing, or in a tight crop, fewer lines may be the strokes of a digit."""
    min_full_span_text_heights: float = 1.15
    """The least length of a horizontal line that crosses the picture."""
    min_horizontal_text_heights: float = 2.4
    """The least length of any other horizontal line. No stroke of a digit is this long."""
    min_grid_vertical_text_heights: float = 1.4
    """The least length of a vertical line, if there are horizontal ones."""
    min_lone_vertical_text_heights: float = 3
    """The same, if there are none."""
    min_partial_elongation: float = 25
    """Length over thickness of a vertical line that does not cross the picture. A 1 has less."""
    min_plain_fraction: float = 0.85
    """For such a line. A chain through the digits of closely spaced rows has less."""
    max_frame_inset_fraction: float = 0.15
    """Of the picture's side. With tiny writing, only a line this near a border is ruling."""
    strike_out_depth_text_heights: float = 0.22
    """A line strikes out the writing, and is kept, if that is found this far above and below it."""
    max_strike_out_gap_text_heights: float = 1.4
    """The greatest length of such a line over which it is not."""
    fragment_margin_stroke_widths: float = 1.5
    """An elongated component within this distance of a line's extension is a fragment of it."""
    min_fragment_aspect_ratio: float = 2.5
    min_fragment_fraction: float = 0.9
    """Of such a component: the area that must be within that distance."""


PARAMETERS = LongLineParameters()


class Lines(NamedTuple):
    rows: list[TrackedLine]
    columns: list[TrackedLine]
    """In the coordinates of the transposed mask."""

    def select_pixels(self, mask: Mask, margin: float = 0) -> tuple[Mask, Mask]:
        """Return the pixels of `mask` within `margin` of `rows`, and those near `columns`."""
        return (
            mask & draw_lines(self.rows, mask.shape, margin),
            mask & draw_lines(self.columns, mask.shape[::-1], margin).T,
        )


def select_long_lines(mask: Mask, candidates: Lines, stroke_width: float) -> Lines:
    """Return the `candidates` that far exceed the height of the writing in `mask`, or span it."""
    params = PARAMETERS
    full_height, full_width = (params.full_span_fraction * side for side in mask.shape)
    rows, columns = (
        _select_longer(lines, params.min_line_stroke_widths * stroke_width) for lines in candidates
    )
    columns = [line for line in columns if line.length > full_height or _is_slender(line)]
    outliers = _find_outliers(rows, columns)
    on_rows, on_columns = outliers.select_pixels(mask)
    writing = mask & ~dilate_image(on_rows | on_columns, 3)
    max_gap = round(stroke_width) + params.gap_margin_pixels
    components = ConnectedComponents.from_mask(mask & close_image(writing, max_gap))
    height = estimate_text_height(components.boxes) if components else 0.0
    min_height = params.min_text_stroke_widths * stroke_width

    spanning = _select_longer(rows, max(params.min_full_span_text_heights * height, full_width))
    is_ambiguous = height < min_height or writing[0].any() or writing[-1].any()
    if is_ambiguous and len(spanning) < params.min_unambiguous_line_count:
        spanning = []
    if height < min_height and not spanning:
        sides = [line for line in columns if _is_frame(line, mask.shape[1])]
        return Lines([line for line in rows if sides and _is_frame(line, len(mask))], sides)
    rows = spanning + [
        line
        for line in _select_longer(rows, params.min_horizontal_text_heights * height)
        if line not in spanning
        and (line.length > full_width or not _is_strike_out(line, writing, height))
    ]

    min_lone_length = params.min_lone_vertical_text_heights * height
    min_length = params.min_grid_vertical_text_heights * height if rows else min_lone_length
    min_length = max(min_length, full_height)
    # The flag of a 1 is much shorter than its stem too, but is not detached from it.
    detached = components.boxes[components.compute_means(dilate_image(on_columns, 5)) == 0]
    if (detached[:, 3] - detached[:, 1] >= min_height).any():
        min_length = min(min_length, min_lone_length)
    return Lines(rows, _select_longer(columns, min_length))


def find_fragments(components: ConnectedComponents, lines: Lines, stroke_width: float) -> Mask:
    """Return whether each component is a detached piece of one of `lines`."""
    height, width = components.mask.shape
    extended = Lines(
        [line.extend_to_width(width) for line in lines.rows],
        [line.extend_to_width(height) for line in lines.columns],
    )
    margin = PARAMETERS.fragment_margin_stroke_widths * stroke_width
    bands = extended.select_pixels(components.mask, margin)
    is_inside = np.array([*map(components.compute_means, bands)]) > PARAMETERS.min_fragment_fraction
    sides = (components.boxes[:, 2:] - components.boxes[:, :2]).T
    is_elongated = sides > PARAMETERS.min_fragment_aspect_ratio * sides[::-1]
    return np.asarray((is_elongated & is_inside).any(axis=0))


def _select_longer(lines: list[TrackedLine], min_length: float) -> list[TrackedLine]:
    return [line for line in lines if line.length > min_length]


def _find_outliers(rows: list[TrackedLine], columns: list[TrackedLine]) -> Lines:
    """Return the longest lines, and the columns that reach from one such row to another."""
    longest = max((line.length for line in rows + columns), default=0)
    min_length = PARAMETERS.outlier_fraction * longest
    rows = _select_longer(rows, min_length)

    def count_crossings(column: TrackedLine) -> int:
        x, reach = column.centres.mean(), column.length / 2 + PARAMETERS.gap_margin_pixels
        ys = (row.centres[int(x) - row.left] for row in rows if 0 <= x - row.left < row.length)
        return sum(abs(y - column.left - column.length / 2) < reach for y in ys)

    return Lines(rows, [c for c in columns if c.length > min_length or count_crossings(c) > 1])


def _is_slender(line: TrackedLine) -> bool:
    is_plain = line.plain_fraction > PARAMETERS.min_plain_fraction
    return is_plain and line.length > PARAMETERS.min_partial_elongation * line.thickness


def _is_frame(line: TrackedLine, mask_height: int) -> bool:
    """Return whether `line` is slender and near the top or the bottom, as a cell's frame is."""
    position = float(line.centres.mean()) / mask_height
    return min(position, 1 - position) < PARAMETERS.max_frame_inset_fraction and _is_slender(line)


def _is_strike_out(line: TrackedLine, writing: Mask, text_height: float) -> bool:
    """Return whether there is `writing` both above and below `line`, nearly from end to end."""
    offset = PARAMETERS.strike_out_depth_text_heights * text_height
    x = np.arange(line.length)
    max_gap = PARAMETERS.max_strike_out_gap_text_heights * text_height
    for y in (line.centres - offset, line.centres + offset):
        crossings = x[writing[y.astype(int).clip(0, len(writing) - 1), x + line.left]]
        if np.diff(crossings, prepend=0, append=line.length).max() > max_gap:
            return False
    return True
