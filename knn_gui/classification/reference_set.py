"""The labelled references that are searched: their indexes and their per-reference metadata."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.digit import Match
from knn_gui.core.examples import PAGE_SIZE, ConcatDataset, ExampleBatch
from knn_gui.core.mnist_frame import Images
from knn_gui.features.matcher import CANDIDATE_COUNT, Matcher
from knn_gui.index.backend import FeatureMatrix
from knn_gui.index.l1_index import L1Index, Neighbours


@dataclass(frozen=True, eq=False)
class ReferenceMetadata:
    """Arrays with an element for each reference, in the order of the dataset."""

    is_user_example: NDArray[np.bool_]
    """If the nearest reference is a user example, only user examples vote."""
    is_generated: NDArray[np.bool_]
    """Made by a program, so that handwriting is preferred as the best match."""
    is_excluded: NDArray[np.bool_]
    """A suspected label error, which the default vote ignores."""
    local_scale: NDArray[np.float64]
    """The mean distance to its own nearest neighbours, relative to the median reference's."""

    @classmethod
    def create_neutral(cls, count: int) -> Self:
        """Return metadata that treats `count` references alike."""
        all_false = np.zeros(count, bool)
        return cls(all_false, all_false, all_false, np.ones(count))


class IndexShard:
    """Batches of examples that share one `L1Index`.

    Shards of up to `PAGE_SIZE` examples have the same capacity, so they share compiled programs.
    """

    def __init__(
        self, matcher: Matcher, batches: list[ExampleBatch], features: FeatureMatrix
    ) -> None:
        self.matcher, self.batches = matcher, batches
        self.index = L1Index(features, matcher.device, capacity=PAGE_SIZE, lazy=True)

    @classmethod
    def from_examples(cls, matcher: Matcher, examples: ExampleBatch) -> Self:
        return cls(matcher, [examples], matcher.extract_features(examples.images))

    @property
    def features(self) -> FeatureMatrix:
        return self.index.references

    def replace_examples(self, examples: ExampleBatch) -> IndexShard:
        """Return a shard of `examples`, a later version of this shard's only batch.

        Features are extracted only for the images that have changed.
        """
        (previous,) = self.batches
        if previous is examples:
            return self
        rows = np.searchsorted(previous.indices, examples.indices).clip(max=len(previous) - 1)
        features = self.features[rows]
        has_changed = (previous.images[rows] != examples.images).any(axis=(1, 2))
        features[has_changed] = self.matcher.extract_features(examples.images[has_changed])
        return IndexShard(self.matcher, [examples], features)


class ReferenceSet:
    """Searches several shards as one. Positions count through them, and the lower wins a tie."""

    def __init__(
        self, shards: Sequence[IndexShard], metadata: ReferenceMetadata | None = None
    ) -> None:
        self.shards, self.matcher = shards, shards[0].matcher
        self.dataset = ConcatDataset([batch for shard in shards for batch in shard.batches])
        self.metadata = metadata or ReferenceMetadata.create_neutral(len(self.dataset))
        self._offsets = np.cumsum([0, *(len(shard.index) for shard in shards[:-1])]).tolist()

    def search_neighbours(self, queries: FeatureMatrix, count: int) -> Neighbours:
        """Return the `count` nearest references of each query, or all if there are fewer."""
        results = [s.index.search(queries, min(count, len(s.index))) for s in self.shards]
        if len(results) == 1:
            return results[0]
        positions = [r.indices + offset for r, offset in zip(results, self._offsets, strict=True)]
        distances = np.hstack([result.distances for result in results])
        return Neighbours.from_unsorted(distances, np.hstack(positions)).take_nearest(count)

    def rerank_neighbours(
        self, images: Images, retrieved: Neighbours
    ) -> tuple[Neighbours, NDArray[np.float64]]:
        """Return `retrieved` in final order, and the voting distances of its first columns.

        The first `CANDIDATE_COUNT` columns are reranked, and only in rows where their labels
        differ. Voting distances are comparable only within a row, by their ratios.
        """
        voting_distances = retrieved.distances[:, :CANDIDATE_COUNT].astype(np.float64)
        codes = self.dataset.codes[retrieved.indices[:, :CANDIDATE_COUNT]]
        is_mixed = (codes != codes[:, :1]).any(axis=1)
        if not is_mixed.any():
            return retrieved, voting_distances
        distances, positions = retrieved.distances.copy(), retrieved.indices.copy()
        block = np.s_[is_mixed, :CANDIDATE_COUNT]
        candidates = Neighbours(distances[block], positions[block])
        (distances[block], positions[block]), voting_distances[is_mixed] = self.matcher.rerank(
            images[is_mixed], candidates, self.dataset.get_images
        )
        return Neighbours(distances, positions), voting_distances

    def compute_distances(self, queries: FeatureMatrix) -> NDArray[np.int32]:
        """Return the (n, reference_count) distances from each query to every reference."""
        blocks = [shard.index.distances(queries) for shard in self.shards]
        return blocks[0] if len(blocks) == 1 else np.hstack(blocks)

    def find_nearest_among(
        self, query: FeatureMatrix, positions: NDArray[np.intp]
    ) -> tuple[int, int]:
        """Return the distance and position of the nearest of `positions`, which are ascending."""
        groups = np.split(positions, positions.searchsorted(self._offsets[1:]))
        distances = np.concatenate(
            [
                shard.index.distances_to(query, group - offset)
                for shard, offset, group in zip(self.shards, self._offsets, groups, strict=True)
                if len(group)
            ]
        )
        return int(distances.min()), int(positions[distances.argmin()])

    def get_match(self, position: int, distance: int) -> Match:
        return Match.from_example(self.dataset.get_example(position), int(distance))

    def gather_features(self, positions: NDArray[np.integer]) -> FeatureMatrix:
        """Return the features of the references at `positions`, along a new last axis."""
        features = np.empty((*positions.shape, self.shards[0].index.shape[1]), np.uint8)
        for shard, offset in zip(self.shards, self._offsets, strict=True):
            is_in_shard = (offset <= positions) & (positions < offset + len(shard.index))
            features[is_in_shard] = shard.features[positions[is_in_shard] - offset]
        return features

    def get_features(self, position: int) -> FeatureMatrix:
        shard_index = bisect_right(self._offsets, position) - 1
        return np.asarray(self.shards[shard_index].features[position - self._offsets[shard_index]])
