"""Remove printed lines from a picture: ruled and squared paper, underlines, boxes and combs."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from knn_gui.core.strokes import Drawing
from knn_gui.imaging import long_lines
from knn_gui.imaging.background import ContrastMap, ForegroundMap
from knn_gui.imaging.connected_components import (
    CONNECTIVITY_BRIDGED,
    CONNECTIVITY_ROW,
    ConnectedComponents,
    Mask,
    estimate_stroke_width,
)
from knn_gui.imaging.line_tracking import (
    RunLengths,
    TrackedLine,
    estimate_slope,
    measure_runs,
    track_lines,
)
from knn_gui.imaging.long_lines import Lines
from knn_gui.imaging.morphology import Channels, dilate_image


@dataclass(frozen=True)
class RulingParameters:
    """Horizontal and vertical are meant after correction for skew."""

    # Boxes and tables.
    min_box_stroke_widths: float = 12
    """The least side of a box."""
    corner_divisor: int = 6
    """A box has ink in all four corners, within its width and height over this."""
    min_box_width_fraction: float = 0.8
    """Of the component's width: the length of a box's horizontal lines."""
    min_box_height_fraction: float = 0.75
    """Of the component's height: the length of its vertical lines."""
    min_box_extent_fraction: float = 0.87
    """Of the component's width and height: the extent of those lines together."""
    max_box_ink_fraction: float = 0.35
    """Of the bounding box: the area of those lines."""
    box_clearance_pixels: int = 2
    """Ink within this distance of those lines is not the box's content."""
    min_content_row_fraction: float = 0.25
    """Of its rows. A box with content in more is filled in."""
    min_frame_area_fraction: float = 0.4
    """Of the picture. A larger empty box is a frame."""
    box_height_tolerance: float = 0.1
    """The relative difference in height within which two boxes belong to one form."""

    # Combs: horizontal lines with vertical ticks. Each length has two terms, which are added.
    comb_end_stroke_widths: float = 2
    """The distance from each end of the line within which there must be a tick."""
    comb_end_pixels: int = 2
    min_tick_stroke_widths: float = 2.5
    """The least height of a tick."""
    min_tick_pixels: int = 4
    tick_tolerance_fraction: float = 0.15
    """Of the end ticks' height: the greatest difference of another tick's."""
    tick_tolerance_pixels: int = 1

    # Strokes that cross or follow a line, whose pixels are kept.
    max_extra_thickness_pixels: float = 2
    """A column that exceeds the line's median thickness by more contains a stroke."""
    max_contrast_ratio: float = 1.25
    """A pixel above this multiple of the line's contrast, plus the tolerance, is a stroke."""
    contrast_tolerance: float = 0.05
    hue_percentile: float = 75
    """The line's hue is the median of its pixels above this percentile of contrast."""
    hue_tolerance: float = 0.05
    """A pixel that is further from that hue, in contrast and beyond the noise, is a stroke."""
    hue_noise_gain: float = 2
    """That noise, as a multiple of the median distance from the hue."""
    max_residue_fraction: float = 0.9
    """A remaining component with more of its area inside lines is a printing defect."""


PARAMETERS = RulingParameters()


def has_ruling_candidates(mask: Mask) -> bool:
    """Return whether any component is long enough to contain a line, or has a box's corners."""
    limits, stroke_width = long_lines.PARAMETERS, estimate_stroke_width(mask)
    min_length = limits.min_line_stroke_widths * stroke_width
    full_height, full_width = (limits.full_span_fraction * side for side in mask.shape)
    boxes = ConnectedComponents.from_mask(mask, CONNECTIVITY_BRIDGED).boxes
    for left, top, right, bottom in boxes.astype(int).tolist():
        width, height, crop = right - left + 2, bottom - top + 2, mask[top:bottom, left:right]
        is_slender = len(boxes) > 1 and height > limits.min_partial_elongation * stroke_width
        if is_slender or height > full_height or width > max(min_length, min(height, full_width)):
            return True
        y, x = height // PARAMETERS.corner_divisor, width // PARAMETERS.corner_divisor
        corners = crop[:y, :x], crop[:y, -x:], crop[-y:, :x], crop[-y:, -x:]
        is_wide = width > PARAMETERS.min_box_stroke_widths * stroke_width
        if is_wide and all(corner.any() for corner in corners):
            return True
    return False


def remove_ruling(foreground: ForegroundMap, mask: Mask) -> tuple[ContrastMap, Drawing]:
    """Return `foreground.contrast` with 0 on the lines in `mask`, and a polyline for each line.

    If there are none, the contrast is the same object.
    """
    limits = long_lines.PARAMETERS
    stroke_width, slope = estimate_stroke_width(mask), estimate_slope(mask)
    runs_x, runs_y = measure_runs(mask, slope), measure_runs(mask.T, estimate_slope(mask.T)).T
    min_length = limits.min_line_stroke_widths * stroke_width
    min_height = min(
        limits.full_span_fraction * len(mask), limits.min_partial_elongation * stroke_width
    )
    if runs_x.max() < min_length and runs_y.max() < min_height:
        return foreground.contrast, ()
    # The handwriting's slant may outweigh a few short vertical lines, so try the perpendicular too.
    runs_y = np.maximum(runs_y, measure_runs(mask.T, -slope).T)
    horizontal, vertical = _find_box_lines(mask, runs_x, runs_y, stroke_width)
    candidates = Lines(
        track_lines(mask, runs_x, stroke_width), track_lines(mask.T, runs_y.T, stroke_width)
    )
    lines = long_lines.select_long_lines(mask & ~horizontal & ~vertical, candidates, stroke_width)
    long_horizontal, long_vertical = lines.select_pixels(mask)
    horizontal |= long_horizontal
    vertical |= long_vertical | _find_comb_ticks(
        horizontal, runs_y, stroke_width, foreground.contrast
    )
    if not (horizontal | vertical).any():
        return foreground.contrast, ()

    polylines = (
        *_trace_polylines(horizontal),
        *(points[:, ::-1] for points in _trace_polylines(vertical.T)),
    )
    horizontal, vertical = dilate_image(horizontal, 3), dilate_image(vertical, 3)
    channels = foreground.channel_contrast
    removed = _exclude_strokes(channels, mask & ~(vertical & ~horizontal), horizontal)
    removed |= _exclude_strokes(channels.mT, (mask & ~(horizontal & ~vertical)).T, vertical.T).T
    components = ConnectedComponents.from_mask(mask & ~removed)
    is_residue = components.compute_means(horizontal | vertical) > PARAMETERS.max_residue_fraction
    # A dark stroke that continues a faint line, such as the bar of a 7, is no fragment of it.
    line_contrast = np.median(foreground.contrast[mask & (horizontal | vertical)])
    max_contrast = PARAMETERS.max_contrast_ratio * line_contrast
    is_faint = components.compute_means(foreground.contrast) < max_contrast
    is_residue |= is_faint & long_lines.find_fragments(components, lines, stroke_width)
    removed |= components.map_to_pixels(is_residue)
    return np.asarray(foreground.contrast * ~removed), polylines


def _trace_polylines(horizontal: Mask) -> Drawing:
    components = ConnectedComponents.from_mask(horizontal, CONNECTIVITY_BRIDGED)
    return tuple(TrackedLine.from_component(*component).points for component in components)


def _find_box_lines(
    mask: Mask, runs_x: RunLengths, runs_y: RunLengths, stroke_width: float
) -> tuple[Mask, Mask]:
    """Return the horizontal and vertical lines of boxes and tables: thin, filled-in rectangles."""
    min_side = PARAMETERS.min_box_stroke_widths * stroke_width
    rectangles, box_heights = [], []
    for region, component in ConnectedComponents.from_mask(mask):
        height, width = component.shape
        if min(height, width) < min_side:
            continue
        horizontal = component & (runs_x[region] > PARAMETERS.min_box_width_fraction * width)
        vertical = component & (runs_y[region] > PARAMETERS.min_box_height_fraction * height)
        lines = horizontal | vertical
        extent = min(map(_measure_row_extent, (horizontal, vertical.T, vertical)))
        is_thin = lines.mean() < PARAMETERS.max_box_ink_fraction
        if is_thin and extent > PARAMETERS.min_box_extent_fraction:
            rectangles.append((region, horizontal, vertical))
            content = mask[region] & ~dilate_image(lines, 2 * PARAMETERS.box_clearance_pixels + 1)
            row_fraction = content.any(axis=1).mean()
            is_large = component.size > PARAMETERS.min_frame_area_fraction * mask.size
            if row_fraction > PARAMETERS.min_content_row_fraction or (
                is_large and not row_fraction
            ):
                box_heights.append(height)
    all_horizontal, all_vertical = np.zeros_like(mask), np.zeros_like(mask)
    tolerance = PARAMETERS.box_height_tolerance
    for region, horizontal, vertical in rectangles:
        # An empty rectangle may be a square 0, unless it has the height of one that is filled in.
        if any(abs(height - len(horizontal)) < tolerance * height for height in box_heights):
            all_horizontal[region] |= horizontal
            all_vertical[region] |= vertical
    return all_horizontal, all_vertical


def _measure_row_extent(mask: Mask) -> float:
    """Return the fraction of the rows that lie from the first non-empty row to the last."""
    rows = np.flatnonzero(mask.any(axis=1))
    return float((rows[-1] - rows[0] + 1) / len(mask)) if len(rows) else 0.0


def _find_comb_ticks(
    horizontal: Mask, runs_y: RunLengths, stroke_width: float, contrast: ContrastMap
) -> Mask:
    """Return the ticks on `horizontal` lines. A comb has one at each end, and all are as tall."""
    end_width = round(PARAMETERS.comb_end_stroke_widths * stroke_width) + PARAMETERS.comb_end_pixels
    min_height = PARAMETERS.min_tick_stroke_widths * stroke_width + PARAMETERS.min_tick_pixels
    ticks = np.zeros_like(horizontal)
    for (rows, columns), line in ConnectedComponents.from_mask(horizontal):
        heights = (runs_y[rows, columns] * line).max(axis=0)
        height = min(heights[:end_width].max(), heights[-end_width:].max())
        if min_height < height < len(heights):
            region = np.s_[max(rows.start - height, 0) : rows.stop + height, columns]
            margin = PARAMETERS.tick_tolerance_fraction * height + PARAMETERS.tick_tolerance_pixels
            candidates = np.abs(runs_y[region] - height) <= margin
            seeds = np.zeros_like(candidates)
            seeds[rows.start - region[0].start :][: len(line)] = line
            seeds &= candidates
            found = ndimage.binary_propagation(seeds, np.ones((3, 3)), candidates)
            # Ticks are printed with their line, so darker ones are a pen's strokes.
            limit = PARAMETERS.max_contrast_ratio * np.median(contrast[rows, columns][line])
            if found.any() and np.median(contrast[region][found]) < limit:
                ticks[region] |= found
    return ticks


def _exclude_strokes(channel_contrast: Channels, mask: Mask, horizontal: Mask) -> Mask:
    """Return `horizontal` without the pixels where a pen changed its thickness, contrast or hue."""
    vertical_runs = ConnectedComponents.from_mask(mask.T, CONNECTIVITY_ROW)
    run_lengths, result = vertical_runs.map_to_pixels(vertical_runs.areas).T, horizontal.copy()
    for (rows, columns), line in ConnectedComponents.from_mask(horizontal):
        thicknesses = (run_lengths[rows, columns] * line).max(axis=0)
        is_thicker = thicknesses > np.median(thicknesses) + PARAMETERS.max_extra_thickness_pixels
        colours = channel_contrast[:, rows, columns][:, line]
        contrasts = colours.max(axis=0)
        # Strokes cross a minority of the columns, so the median peak is the line's own.
        line_contrast = np.median((channel_contrast[:, rows, columns] * line).max(axis=(0, 1)))
        max_contrast = PARAMETERS.max_contrast_ratio * line_contrast + PARAMETERS.contrast_tolerance
        is_darker = contrasts > max_contrast
        is_core = contrasts >= np.percentile(contrasts, PARAMETERS.hue_percentile)
        hue = np.median(colours[:, is_core], axis=1)
        hue /= np.linalg.norm(hue) or 1.0
        hue_distances = np.linalg.norm(colours - np.outer(hue, hue @ colours), axis=0)
        noise = PARAMETERS.hue_noise_gain * np.median(hue_distances)
        has_same_hue = hue_distances < PARAMETERS.hue_tolerance + noise
        result[rows, columns][line] = has_same_hue & ~is_darker & ~is_thicker[line.nonzero()[1]]
    return result
