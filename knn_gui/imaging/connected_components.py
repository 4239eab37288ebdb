"""Connected-component labelling of binary masks, by run-length encoding and union-find.

It is hand-written because it was measured as roughly 6 times as fast as SciPy's.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.boxes import Boxes
from knn_gui.imaging.morphology import PixelArray

type Mask = NDArray[np.bool_]
type IndexArray = NDArray[np.intp]
type RegionSlices = tuple[slice, slice]
type Connectivity = tuple[int, int]
"""The greatest row and column offsets that connect two pixels. Those of a run always connect."""

CONNECTIVITY_ROW: Connectivity = (0, 0)
CONNECTIVITY_4: Connectivity = (1, 0)
CONNECTIVITY_8: Connectivity = (1, 1)
CONNECTIVITY_BRIDGED: Connectivity = (3, 3)
"""Also connects across gaps of up to two pixels."""

_PERIMETER_OVERESTIMATE = 1.2
"""The length of a curve's pixel edges, as a multiple of its true length."""


@dataclass(frozen=True, eq=False)
class ConnectedComponents:
    """The components of `mask`, labelled from 0. Per-component arrays are indexed by label.

    The methods operate on horizontal runs, which are far fewer than pixels.
    """

    mask: Mask
    runs: IndexArray
    """(3, runs): the y, the first x and the length of each horizontal run of true pixels."""
    run_labels: IndexArray
    """(runs,): the label of each run's component."""

    @classmethod
    def from_mask(cls, mask: Mask, connectivity: Connectivity = CONNECTIVITY_8) -> Self:
        max_dy, max_dx = connectivity
        # The padding keeps the end of a row from connecting to the start of the next one.
        stride = mask.shape[1] + max_dx + 1
        flat = np.zeros(len(mask) * stride + 1, bool)
        flat[1:].reshape(-1, stride)[:, : mask.shape[1]] = mask
        starts, stops = (flat[1:] != flat[:-1]).nonzero()[0].reshape(-1, 2).T.copy()
        # It is enough to link each run to the first connected run in each neighbouring row.
        offsets = np.arange(-max_dy * stride, max_dy * stride + 1, stride)[:, None]
        candidates = stops.searchsorted(starts + (offsets - max_dx + 1))
        is_connected = np.concatenate([starts, [2**62]])[candidates] < stops + (offsets + max_dx)
        labels = _label_graph(len(starts), is_connected.nonzero()[1], candidates[is_connected])
        return cls(mask, np.array([*np.divmod(starts, stride), stops - starts]), labels)

    def __len__(self) -> int:
        return len(self.areas)

    def __iter__(self) -> Iterator[tuple[RegionSlices, Mask]]:
        """Yield the slices of each component's bounding box, and its mask within that box."""
        labels = self.mask if len(self) == 1 else self.map_to_pixels(np.arange(1, len(self) + 1))
        for label, (left, top, right, bottom) in enumerate(self.boxes.astype(int).tolist(), 1):
            region = slice(top, bottom), slice(left, right)
            yield region, labels[region] == label

    @cached_property
    def areas(self) -> IndexArray:
        """(components,) pixel counts."""
        return np.bincount(self.run_labels, self.runs[2]).astype(np.intp)

    @cached_property
    def boxes(self) -> Boxes:
        """(components, 4) left, top, right and bottom in pixels. The last two are exclusive."""
        (y, x, lengths), edges = self.runs, np.full((4, len(self)), max(self.mask.shape))
        for edge, coordinates in zip(edges, (x, y, -x - lengths, -1 - y), strict=True):
            np.minimum.at(edge, self.run_labels, coordinates)
        return np.asarray(np.abs(edges.T), float)

    @cached_property
    def stroke_width(self) -> float:
        return estimate_stroke_width(self.mask)

    def compute_means(self, pixels: PixelArray) -> NDArray[np.float64]:
        """Return the (components,) means of (height, width) `pixels` over each component."""
        return np.bincount(self.run_labels.repeat(self.runs[2]), pixels[self.mask]) / self.areas

    def map_to_pixels(self, values: NDArray[np.generic]) -> PixelArray:
        """Return a (height, width) array with `values[label]` on each component and 0 elsewhere."""
        pixels = np.zeros(self.mask.shape, values.dtype)
        if values.any():
            pixels[self.mask] = values[self.run_labels].repeat(self.runs[2])
        return pixels

    def select_component(self, label: int) -> ConnectedComponents:
        return self.filter_components(np.arange(len(self)) == label)

    def filter_components(self, is_kept: Mask) -> ConnectedComponents:
        """Return the components where (components,) `is_kept` is true, relabelled from 0."""
        if is_kept.all():
            return self
        is_run_kept = is_kept[self.run_labels]
        labels = (is_kept.cumsum() - 1)[self.run_labels[is_run_kept]]
        return ConnectedComponents(self.map_to_pixels(is_kept), self.runs[:, is_run_kept], labels)


def estimate_stroke_width(mask: Mask) -> float:
    """Return the mean stroke width in pixels: twice the area divided by the perimeter."""
    area = np.count_nonzero(mask)
    vertical_pair_count = np.count_nonzero(mask[1:] & mask[:-1])
    horizontal_pair_count = np.count_nonzero(mask[:, 1:] & mask[:, :-1])
    perimeter = int(4 * area - 2 * (vertical_pair_count + horizontal_pair_count))
    return 2 * _PERIMETER_OVERESTIMATE * int(area) / (perimeter or 1)


def _label_graph(node_count: int, sources: IndexArray, targets: IndexArray) -> IndexArray:
    """Return (node_count,) component labels from 0, for the edges from `sources` to `targets`.

    This is a vectorized union-find: hooking to the lower root alternates with pointer jumping.
    """
    roots = np.arange(node_count)
    while len(sources):
        np.minimum.at(roots, np.maximum(sources, targets), np.minimum(sources, targets))
        for _ in range(node_count.bit_length()):
            roots = roots[roots]
        sources, targets = roots[sources], roots[targets]
        is_unmerged = sources != targets
        sources, targets = sources[is_unmerged], targets[is_unmerged]
    return np.asarray((roots == np.arange(node_count)).cumsum()[roots] - 1)
