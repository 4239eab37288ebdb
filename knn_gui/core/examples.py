"""Labelled 28×28 images: a single example, a batch, and a concatenation of batches."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from knn_gui.core.collection_names import INTERNAL_PREFIX, STYLES
from knn_gui.core.mnist_frame import IMAGE_SIZE, Images

PAGE_SIZE = 8192
"""Example ids per page. The store reads by page, so a change invalidates only one page."""

PROVENANCE = ("writer", "source")
"""The metadata columns that are fields of `Example`. Each entry is a `str` or None."""

type Label = int | str
"""An `int` for a single ASCII digit, and a `str` for any other label."""
type ExampleKey = tuple[str, int]
"""A collection name, and an example's index in that collection."""
type Metadata = Mapping[str, NDArray[Any]]
"""Columns by name, such as the writer. Each has one entry per example along its first axis."""
type LabelCodes = NDArray[np.int32]
"""Labels encoded as indices into a `classes` tuple."""


def parse_label(text: object) -> Label:
    text = str(text)
    return int(text) if len(text) == 1 and "0" <= text <= "9" else text


def sort_labels(labels: Iterable[Label]) -> tuple[Label, ...]:
    """Return the distinct labels: decimal numbers by value, then the others alphabetically."""
    texts = sorted(map(str, set(labels)), key=lambda text: (text.casefold(), text))
    return tuple(map(parse_label, sorted(texts, key=lambda t: len(t) if t.isdecimal() else np.inf)))


@dataclass(frozen=True, eq=False)
class Example:
    """One labelled (28, 28) image, identified by its collection and its index there."""

    collection: str
    index: int
    label: Label
    image: Images
    writer: str | None = field(default=None, kw_only=True)
    source: str | None = field(default=None, kw_only=True)
    """The name of the file that it was imported from."""

    @property
    def key(self) -> ExampleKey:
        return self.collection, self.index

    @property
    def generated(self) -> bool:
        """Whether a program generated the image, as opposed to a person writing it."""
        return self.collection == STYLES or self.collection.startswith(INTERNAL_PREFIX)


@dataclass(frozen=True, eq=False)
class ExampleBatch:
    """All or part of one collection, as immutable columns in ascending order of `indices`."""

    collection: str
    indices: NDArray[np.int64]
    classes: tuple[Label, ...]
    codes: LabelCodes
    images: Images
    metadata: Metadata = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name, column in self.metadata.items():
            if len(column) != len(self):
                raise ValueError(f"metadata[{name!r}] has {len(column)} rows, not {len(self)}")

    @classmethod
    def from_labels(
        cls,
        collection: str,
        indices: ArrayLike,
        labels: ArrayLike,
        images: Images,
        **metadata: NDArray[Any],
    ) -> Self:
        """Return a batch whose `classes` are the distinct values of `labels`."""
        unique_labels, inverse = np.unique(labels, return_inverse=True)
        classes, codes = tuple(map(parse_label, unique_labels)), inverse.astype(np.int32)
        return cls(collection, np.asarray(indices), classes, codes, images, metadata)

    def __len__(self) -> int:
        return len(self.indices)

    @property
    def labels(self) -> list[Label]:
        return [self.classes[code] for code in self.codes.tolist()]

    def get_example(self, row: int) -> Example:
        label = self.classes[self.codes[row]]
        provenance = {name: self.metadata[name][row] for name in self.metadata.keys() & PROVENANCE}
        index = self.indices.item(row)
        return Example(self.collection, index, label, self.images[row], **provenance)

    def select_rows(self, rows: slice | NDArray[np.intp] | NDArray[np.bool_]) -> Self:
        """Return the batch of `rows` of every column. `classes` is unchanged."""
        return replace(
            self,
            indices=self.indices[rows],
            codes=self.codes[rows],
            images=self.images[rows],
            metadata={name: column[rows] for name, column in self.metadata.items()},
        )


class ConcatDataset:
    """Concatenated batches. A position is a row number in the concatenation."""

    def __init__(self, batches: Sequence[ExampleBatch]) -> None:
        self.batches = batches
        self._starts = np.cumsum([0, *map(len, batches)]).tolist()
        self.classes = sort_labels(label for batch in batches for label in batch.classes)
        codes_by_label = {label: code for code, label in enumerate(self.classes)}
        recoded = (
            np.take([codes_by_label[label] for label in batch.classes], batch.codes)
            for batch in batches
        )
        self.codes: LabelCodes = np.concatenate([[], *recoded], dtype=np.int32, casting="unsafe")

    def __len__(self) -> int:
        return len(self.codes)

    @property
    def collections(self) -> list[str]:
        return list(dict.fromkeys(batch.collection for batch in self.batches))

    @cached_property
    def positions_by_label(self) -> dict[Label, NDArray[np.intp]]:
        """The ascending positions of each label that has at least one example."""
        ends = np.bincount(self.codes).cumsum()
        groups = zip(self.classes, np.split(self.codes.argsort(kind="stable"), ends), strict=False)
        return {label: group for label, group in groups if len(group)}

    @cached_property
    def positions_by_writer(self) -> dict[str, NDArray[np.intp]]:
        """The ascending positions of each writer's examples, in alphabetical order of writer."""
        groups = defaultdict[str, list[int]](list)
        for start, batch in zip(self._starts, self.batches, strict=False):
            for position, writer in enumerate(batch.metadata.get("writer", ()), start):
                if writer:
                    groups[writer].append(position)
        return {writer: np.array(groups[writer]) for writer in map(str, sort_labels(groups))}

    def is_in_collection(
        self, collection: str, positions: NDArray[np.integer]
    ) -> NDArray[np.bool_]:
        """Return a mask of the `positions` that belong to `collection`."""
        batch_mask = np.array([batch.collection == collection for batch in self.batches], bool)
        return batch_mask[np.searchsorted(self._starts, positions, side="right") - 1]

    def get_example(self, position: int) -> Example:
        batch_index = bisect_right(self._starts, position) - 1
        return self.batches[batch_index].get_example(position - self._starts[batch_index])

    def get_images(self, positions: NDArray[np.integer]) -> Images:
        """Return a copy of the images at `positions`, of shape (*positions.shape, 28, 28)."""
        images = np.empty((*positions.shape, IMAGE_SIZE, IMAGE_SIZE), np.uint8)
        for start, batch in zip(self._starts, self.batches, strict=False):
            mask = (start <= positions) & (positions < start + len(batch))
            images[mask] = batch.images[positions[mask] - start]
        return images

    def get_metadata(self, name: str, default: object = None) -> NDArray[Any]:
        """Return column `name` by position, with `default` for a batch that lacks the column."""
        columns = [
            batch.metadata[name] if name in batch.metadata else np.full(len(batch), default)
            for batch in self.batches
        ]
        return np.concatenate(columns) if columns else np.full(0, default)

    def find_position(self, collection: str, index: int) -> int | None:
        """Return the position of example `index` of `collection`, or None if it is absent."""
        for start, batch in zip(self._starts, self.batches, strict=False):
            if batch.collection == collection:
                row = int(batch.indices.searchsorted(index))
                if row < len(batch) and batch.indices[row] == index:
                    return int(start + row)
        return None
