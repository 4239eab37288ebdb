"""Assign words to rows and columns: by the ruling where there is any, and else by alignment."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.boxes import Boxes
from knn_gui.segmentation.ruled_grid import Grid

type Indices = NDArray[np.intp]
type Lengths = NDArray[np.float64]


@dataclass(frozen=True)
class AlignmentParameters:
    """Lengths are in text heights."""

    max_slope: float = 0.32
    """The greatest skew of unruled rows or columns, as rise over run."""
    slope_count: int = 33
    slope_penalty: float = 2
    """For a slope of 1, added to the projected length. It makes level win a close call."""
    row_radius: float = 0.3
    """For its row, a word extends this far above and below its centre."""
    column_margin: float = 0.15
    """For its column, a word extends this far beyond its sides."""
    min_shared_fraction: float = 0.4
    """A ruled band is subdivided if this fraction of its words share a cell with another."""
    max_shared_fraction: float = 0.25
    """Without vertical ruling, words are no table if a greater fraction share a cell."""
    min_filled_fraction: float = 0.4
    """The same, if a lesser fraction of the cells is filled."""


PARAMETERS = AlignmentParameters()


def assign_cells(boxes: Boxes, text_height: float, grid: Grid) -> Indices:
    """Return the (n, 2) row and column of each word in `boxes`. Indices may be skipped."""
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    row_bands, column_bands = grid.locate_points(centres).T
    x, y = centres.T / text_height
    half_widths = (boxes[:, 2] - boxes[:, 0]) / text_height / 2 + PARAMETERS.column_margin
    row_radii = np.full(len(boxes), PARAMETERS.row_radius)
    slopes = np.linspace(-PARAMETERS.max_slope, PARAMETERS.max_slope, PARAMETERS.slope_count)
    if grid.skew is not None:
        slopes = np.tan([grid.skew])
    rows = _cluster_intervals(_deskew(y, x, slopes, 2 * row_radii), row_radii, row_bands)
    columns = _cluster_intervals(_deskew(x, y, -slopes, half_widths), half_widths, column_bands)
    if grid.rows:
        rows = _merge_within_bands(rows, row_bands, columns)
    if grid.columns:
        columns = _merge_within_bands(columns, column_bands, rows)
    return np.column_stack([rows, columns])


def is_table(cells: Indices, grid: Grid) -> bool:
    """Return whether numbers in (n, 2) `cells` form a table, and not only lines of text."""
    filled = np.unique(cells, axis=0)
    row_sizes, column_sizes = (np.unique(axis, return_counts=True)[1] for axis in filled.T)
    if len(grid.columns) > 1 or (grid.columns and len(column_sizes) > 1):
        return len(filled) > 1
    return bool(
        min((row_sizes > 1).sum(), (column_sizes > 1).sum()) > 1
        and _is_shared(cells).mean() <= PARAMETERS.max_shared_fraction
        and len(filled) >= PARAMETERS.min_filled_fraction * len(row_sizes) * len(column_sizes)
    )


def _deskew(positions: Lengths, offsets: Lengths, slopes: Lengths, radii: Lengths) -> Lengths:
    """Return `positions - slope * offsets` for the slope at which the intervals cover least."""
    sheared = positions - slopes[:, None] * offsets
    starts, stops = np.sort(sheared - radii), np.sort(sheared + radii)
    gaps = (starts[:, 1:] - stops[:, :-1]).clip(min=0).sum(axis=1)
    costs = stops[:, -1] - starts[:, 0] - gaps + PARAMETERS.slope_penalty * np.abs(slopes)
    return np.asarray(sheared[costs.argmin()])


def _cluster_intervals(centres: Lengths, radii: Lengths, bands: Indices) -> Indices:
    """Return ascending labels, which intervals share if they overlap within one of `bands`."""
    centres = centres + bands * (np.ptp(centres) + 2 * radii.max() + 1)
    order = (centres - radii).argsort()
    stops = np.maximum.accumulate((centres + radii)[order])
    labels = np.zeros(len(centres), np.intp)
    labels[order[1:]] = ((centres - radii)[order[1:]] > stops[:-1]).cumsum()
    return labels


def _merge_within_bands(labels: Indices, bands: Indices, other_axis: Indices) -> Indices:
    """Return `labels`, with one label for each band that seldom has two words to a cell."""
    merged, is_shared = labels.copy(), _is_shared(np.column_stack([bands, other_axis]))
    for band in np.unique(bands):
        if is_shared[bands == band].mean() < PARAMETERS.min_shared_fraction:
            merged[bands == band] = labels[bands == band].min()
    return merged


def _is_shared(cells: Indices) -> NDArray[np.bool_]:
    _, inverse, counts = np.unique(cells, axis=0, return_inverse=True, return_counts=True)
    return np.asarray(counts[inverse] > 1)
