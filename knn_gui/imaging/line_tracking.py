"""Track nearly horizontal lines in a mask. They may bend or converge, as ruling does in a photo.

Vertical lines are tracked in the transposed mask.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.strokes import Stroke
from knn_gui.imaging.connected_components import (
    CONNECTIVITY_BRIDGED,
    CONNECTIVITY_ROW,
    ConnectedComponents,
    Mask,
    RegionSlices,
)
from knn_gui.imaging.morphology import dilate_image

type RunLengths = NDArray[np.intp]
"""(height, width): the length in pixels of the straight run through each ink pixel, else 0."""


@dataclass(frozen=True)
class TrackingParameters:
    max_slope: float = 0.6
    """The greatest skew, as rise over run."""
    slope_sample_count: int = 4000
    """The greatest number of ink pixels from which the skew is estimated."""
    min_run_stroke_widths: float = 7
    """A line is a chain of straight runs of at least this length."""
    max_extra_thickness_pixels: int = 2
    """Where a chain exceeds its median thickness by more, a stroke has joined it."""
    max_bend_fraction: float = 0.025
    """Of its length: the greatest distance of a line from its least-squares fit."""
    min_run_fraction: float = 0.96
    """Of a chain's length. If no run is this long, the chain is bent."""
    min_bent_elongation: float = 40
    """Length over thickness. A bent chain with less may be the tops of joined digits."""
    min_bent_plain_fraction: float = 0.8
    """So may one whose `plain_fraction` is less."""
    max_branching: float = 1.4
    """The mean number of separate pieces of a line in one column of pixels."""
    point_spacing_pixels: int = 16
    """The horizontal distance between two vertices of a line's polyline."""


PARAMETERS = TrackingParameters()


@dataclass(frozen=True, eq=False)
class TrackedLine:
    left: int
    centres: NDArray[np.float64]
    """The y coordinate in each column from `left`."""
    thickness: float
    plain_fraction: float = 1.0
    """The fraction of its columns that have ink, and no more than the line's own."""

    @classmethod
    def from_component(cls, region: RegionSlices, mask: Mask) -> Self:
        """Fit a line to `mask`, by interpolation across the columns in which a stroke joins it."""
        columns = np.flatnonzero(mask.any(axis=0))
        tops = mask.argmax(axis=0)[columns]
        bottoms = len(mask) - mask[::-1].argmax(axis=0)[columns]
        thickness = float(np.median(bottoms - tops))
        is_plain = bottoms - tops <= thickness + PARAMETERS.max_extra_thickness_pixels
        centres = (tops + bottoms - 1) / 2 + region[0].start
        centres = np.interp(np.arange(mask.shape[1]), columns[is_plain], centres[is_plain])
        return cls(region[1].start, centres, thickness, float(is_plain.sum() / len(centres)))

    @property
    def length(self) -> int:
        return len(self.centres)

    @property
    def points(self) -> Stroke:
        """The (n, 2) vertices of its polyline."""
        count = self.length // PARAMETERS.point_spacing_pixels + 2
        indices = np.linspace(0, self.length - 1, count).astype(int)
        return np.column_stack([indices + self.left + 0.5, self.centres[indices] + 0.5])

    def fit_slope(self) -> float:
        x = np.arange(self.length) - (self.length - 1) / 2
        return float(x @ self.centres / (x @ x or 1))

    def is_straight(self) -> bool:
        residuals = self.centres - self.fit_slope() * np.arange(self.length)
        bend = np.abs(residuals - residuals.mean()).max()
        return bool(bend <= max(PARAMETERS.max_bend_fraction * self.length, 1))

    def extend_to_width(self, width: int) -> TrackedLine:
        """Return the line with both ends extrapolated, to the columns from 0 to `width`."""
        x = np.arange(width) - self.left
        nearest = x.clip(0, self.length - 1)
        centres = self.centres[nearest] + self.fit_slope() * (x - nearest)
        return TrackedLine(0, centres, self.thickness)


def track_lines(mask: Mask, runs: RunLengths, stroke_width: float) -> list[TrackedLine]:
    """Return the straight chains of long `runs` in `mask`.

    A stroke may link two lines into one chain, which is then tracked again with longer runs.
    """
    lines, min_run = [], PARAMETERS.min_run_stroke_widths * stroke_width
    while (mask := mask & (runs > min_run)).any():
        chains = ConnectedComponents.from_mask(mask, CONNECTIVITY_BRIDGED)
        chains = chains.filter_components(chains.boxes[:, 2] - chains.boxes[:, 0] > min_run)
        mask, min_run = np.zeros_like(mask), 2 * min_run
        for region, chain in chains:
            line = TrackedLine.from_component(region, chain)
            if _is_line(line, chain, int(runs[region][chain].max())):
                lines.append(line)
            else:
                mask[region] |= chain
    return lines


def _is_line(line: TrackedLine, chain: Mask, longest_run: int) -> bool:
    piece_count = np.count_nonzero(chain[0]) + np.count_nonzero(chain[1:] & ~chain[:-1])
    is_one_run = longest_run > PARAMETERS.min_run_fraction * line.length
    is_slender = line.length > PARAMETERS.min_bent_elongation * line.thickness
    is_slender &= line.plain_fraction > PARAMETERS.min_bent_plain_fraction
    is_unbranched = piece_count < PARAMETERS.max_branching * line.length
    return bool(is_unbranched and (is_one_run or is_slender) and line.is_straight())


def draw_lines(lines: list[TrackedLine], shape: tuple[int, ...], margin: float) -> Mask:
    """Return a mask of `lines`, each thickened by `margin` pixels on both sides."""
    mask = np.zeros(shape, bool)
    for line in lines:
        radius = line.thickness / 2 + margin
        y = np.rint(line.centres) + np.arange(-int(radius) - 1, int(radius) + 2)[:, None]
        is_inside = (np.abs(y - line.centres) <= radius) & (y >= 0) & (y < shape[0])
        mask[y[is_inside].astype(int), is_inside.nonzero()[1] + line.left] = True
    return mask


def estimate_slope(mask: Mask) -> float:
    """Return the dy/dx that maximizes the sum of cubes of the projection profile.

    A coarse search is followed by a fine one around its result.
    """
    y, x = np.nonzero(mask)
    step = len(y) // PARAMETERS.slope_sample_count + 1
    y, x, slope = y[::step], x[::step], 0.0
    for radius, count in ((PARAMETERS.max_slope, 121), (0.01, 21)):
        increments = np.linspace(-radius, radius, count)
        shifts = np.rint((slope + increments[:, None]) * np.arange(mask.shape[1])).astype(np.intp)
        # Each slope has its own range of bins, so that one `bincount` computes all the profiles.
        bin_count = len(mask) + np.ptp(shifts)
        bins = (bin_count * np.arange(count)[:, None] + shifts.max() - shifts).take(x, axis=1)
        bins += y
        profiles = np.bincount(bins.ravel(), minlength=bin_count * count).reshape(count, bin_count)
        slope += float(increments[np.argmax((profiles * profiles * profiles).sum(axis=1))])
    return slope


def measure_runs(mask: Mask, slope: float) -> RunLengths:
    """Return the run lengths along `slope`, after a 3×3 dilation that bridges small steps."""
    y, x = np.nonzero(mask)
    sheared_y = y - np.rint(slope * x).astype(int)
    sheared_y -= sheared_y.min()
    sheared = np.zeros((sheared_y.max() + 1, mask.shape[1]), bool)
    sheared[sheared_y, x] = True
    runs = ConnectedComponents.from_mask(dilate_image(sheared, 3), CONNECTIVITY_ROW)
    lengths = np.zeros(mask.shape, np.intp)
    lengths[y, x] = runs.map_to_pixels(runs.areas)[sheared_y, x]
    return lengths
