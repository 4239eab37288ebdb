"""The value types that the service returns, apart from `Reading`."""

import time
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import compress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.digit import Match
from knn_gui.core.examples import ConcatDataset, Example, Label
from knn_gui.core.mnist_frame import Images
from knn_gui.core.reading import Reading


@dataclass(frozen=True, eq=False)
class RecognitionResult:
    reading: Reading
    reference_count: int
    labels: tuple[Label, ...]
    search_seconds: float
    """The wall-clock time of the latest search for one image, with its features and its vote."""
    store_warning: str | None
    """Why some or all of the user's examples were left out of the search, if any were."""
    device: str = "CPU"
    """Where that search ran: "CPU" or "GPU"."""


@dataclass(frozen=True)
class PictureFile:
    """Identifies a picture. Its traced ink is cached in the service, and not sent to the window."""

    source: Path | bytes
    name: str
    open_time: float = field(default_factory=time.time)
    """Part of the cache key, so that opening a modified file decodes it again."""
    page_index: int = 0
    crop: tuple[float, float, float, float] = (0, 0, 1, 1)
    """The part of the page to read: left, top, right and bottom, as fractions of its size."""


@dataclass(frozen=True, eq=False)
class PicturePreview:
    file: PictureFile
    size: tuple[int, int]
    """The original width and height in pixels, or for a PDF in points."""
    preview: NDArray[np.uint8]
    """Downscaled RGB, of shape (height, width, 3)."""
    warning: str | None = None
    """Reports the file's other pages or frames, if it has any."""
    next_page: PictureFile | None = None
    """For a file of several pages. The first follows the last."""


@dataclass(frozen=True, eq=False)
class Ranking:
    """Examples in order of distance from `image`, or in stored order if `image` is None."""

    dataset: ConcatDataset
    positions: NDArray[np.integer]
    image: Images | None = None
    distances: NDArray[np.int32] | None = None
    """Indexed by position in `dataset`."""
    ranks: NDArray[np.intp] | None = None
    """Parallel to `positions`: each example's rank before filtering, from 1."""

    def __len__(self) -> int:
        return len(self.positions)

    def get_example(self, index: int) -> Example:
        """Return the example at `positions[index]`, as a `Match` if there are distances."""
        example = self.dataset.get_example(position := int(self.positions[index]))
        if self.distances is None:
            return example
        return Match.from_example(example, int(self.distances[position]), self.get_rank(index))

    @cached_property
    def min_nonzero_distance(self) -> int:
        """The smallest distance in the dataset that is not 0."""
        if self.distances is None or not self.distances.any():
            return 0
        return int(self.distances[self.distances > 0].min())

    def get_rank(self, index: int) -> int:
        return index + 1 if self.ranks is None else int(self.ranks[index])

    def filter_examples(
        self, label: Label | None, collection: str | None, writer: str | None = None
    ) -> Ranking:
        mask = np.ones(len(self), bool)
        if label is not None:
            is_selected_class = np.array(
                [class_label == label for class_label in self.dataset.classes], bool
            )
            mask &= is_selected_class[self.dataset.codes[self.positions]]
        if collection:
            mask &= self.dataset.is_in_collection(collection, self.positions)
        if writer:
            mask &= self.dataset.get_metadata("writer")[self.positions] == writer
        ranks = np.flatnonzero(mask) + 1 if self.ranks is None else self.ranks[mask]
        return replace(self, positions=self.positions[mask], ranks=ranks)


@dataclass(frozen=True, eq=False)
class Embedding:
    dataset: ConcatDataset
    points: NDArray[np.float32]
    """Shape (n, 2), from 0 to 1, indexed by position in `dataset`."""

    def select_collections(self, collections: Container[str]) -> Embedding:
        batches = self.dataset.batches
        is_selected = [batch.collection in collections for batch in batches]
        mask = np.repeat(is_selected, list(map(len, batches)))
        return Embedding(ConcatDataset(list(compress(batches, is_selected))), self.points[mask])


@dataclass(frozen=True, eq=False)
class DistanceExplanation:
    """The features of a query and a reference by cell, whose absolute differences sum to their L1.

    For Pixels, a cell is a pixel and has one bin. For Shape, it is a histogram of the directions
    from dark to light: bin `b` points `b * 360 / bin_count` degrees clockwise from the right, so
    the edge that it counts runs at a right angle to that.
    """

    query: Images
    reference: Images
    """Both are square, as the matcher normalizes them, and need not be 28×28."""
    query_features: NDArray[np.uint8]
    reference_features: NDArray[np.uint8]
    """Both have shape (row_count, column_count, bin_count)."""
    grid_fraction: float
    """The side of the grid of cells as a fraction of the images' side. They share a centre."""

    @cached_property
    def differences(self) -> NDArray[np.int64]:
        """The absolute difference in each bin of each cell."""
        return np.abs(self.query_features.astype(np.int64) - self.reference_features)

    @property
    def cell_distances(self) -> NDArray[np.int64]:
        """Shape (row_count, column_count)."""
        return np.asarray(self.differences.sum(axis=2))

    @property
    def distance(self) -> int:
        """The sum of `cell_distances`.

        It equals the reference's `Match.distance`, unless Shape reranked the query's neighbours.
        The difference between the two is then the reranking's adjustment.
        """
        return int(self.differences.sum())


@dataclass(frozen=True)
class WriterMatch:
    """How near some digits are to one writer's examples.

    Attributes
    ----------
    writer : str
    distance : float
        A mean over the digits of the distance to this writer's nearest example with the digit's
        label, weighted so that no one digit decides. It is comparable only within one ranking.
    """

    writer: str
    distance: float


@dataclass(frozen=True, eq=False)
class WriterDistances:
    writers: tuple[str, ...]
    distances: NDArray[np.float64]
    """Symmetric, with a row for each of `writers` and 0 on the diagonal. As in `WriterMatch`."""


class FindingKind(StrEnum):
    LABEL = "label"
    DUPLICATE = "duplicate"
    OUTLIER = "outlier"


@dataclass(frozen=True)
class Finding:
    """A suspected label error, duplicate or outlier, by its position in the dataset."""

    kind: FindingKind
    position: int
    other_position: int
    """By `kind`: the nearest with the suggested label, the later duplicate, or the nearest."""
    distance: int
    """From `position` to `other_position`."""
    suggested_label: Label | None = None
    """The replacement for a suspected label error."""


@dataclass(frozen=True, eq=False)
class AuditReport:
    dataset: ConcatDataset
    findings: list[Finding]
    """By decreasing severity within each kind."""
    sources: Sequence[str] = ()
    """For a labelled set: each example's location in its file."""
    warnings: Sequence[str] = ()

    def serialize_finding(self, finding: Finding) -> dict[str, object]:
        """Return the object that `knn-gui audit --json` prints for `finding`."""
        example, other = (
            self.dataset.get_example(finding.position),
            self.dataset.get_example(finding.other_position),
        )
        details: dict[str, dict[str, object]] = {
            "label": {"label": example.label, "suggested": other.label},
            "duplicate": {"other": other.index, "distance": finding.distance},
            "outlier": {"label": example.label},
        }
        return {"kind": finding.kind, "index": example.index, **details[finding.kind]}


@dataclass(frozen=True)
class ExportResult:
    example_count: int
    store_warning: str | None
    """Which corrupt examples or strokes were left out of the file, if any were."""


@dataclass(frozen=True)
class StoreChange:
    """A journal entry."""

    step: int
    """Identifies the entry, and is never reused."""
    kind: str
    collection: str
    count: int


@dataclass(frozen=True)
class History:
    undoable: tuple[StoreChange, ...] = ()
    """The most recently made first."""
    redoable: tuple[StoreChange, ...] = ()
    """The most recently undone first."""


@dataclass(frozen=True)
class StoreSummary:
    collections: tuple[str, ...] = ()
    """The user's collections that are not empty."""
    history: History = field(default_factory=History)
