"""Embed examples in two dimensions with t-SNE.

At most `PAGE_SIZE` anchors are fitted; the built-in examples ship with their points. Every other
example is projected next to its nearest anchors.
"""

from collections.abc import Callable
from functools import partial
from itertools import count

import numpy as np
from numpy.typing import NDArray

from knn_gui.classification.reference_set import ReferenceSet
from knn_gui.core.examples import PAGE_SIZE, ConcatDataset
from knn_gui.core.progress import Progress, ProgressCallback
from knn_gui.core.results import Embedding
from knn_gui.index.backend import FeatureMatrix
from knn_gui.index.l1_index import L1Index, Neighbours
from knn_gui.system.array_cache import load_or_compute

type EmbeddingPoints = NDArray[np.float32]
"""Shape (n, 2), from 0 to 1."""
type NeighbourSearch = Callable[[FeatureMatrix, int], Neighbours]

_TSNE_NEIGHBOUR_COUNT = 60
_EXAGGERATION_ITERATIONS, _ITERATIONS = 150, 250
_ITERATIONS_PER_REPORT = 10
_BATCH_SIZE = 2048
_SEED = 2016


def extend_embedding(
    base: Embedding,
    base_references: ReferenceSet,
    references: ReferenceSet,
    on_progress: ProgressCallback,
) -> Embedding:
    """Return `references` projected into `base`, followed by the examples of `base`."""
    features = np.concatenate([shard.features for shard in references.shards])
    search = base_references.search_neighbours
    project = partial(project_out_of_sample, features, search, base.points, on_progress)
    points = load_or_compute("projected points", [features.data, base.points.tobytes()], project)
    dataset = ConcatDataset([*references.dataset.batches, *base.dataset.batches])
    return Embedding(dataset, np.vstack([points, base.points]))


def compute_user_embedding(references: ReferenceSet, on_progress: ProgressCallback) -> Embedding:
    """Return an embedding of `references` alone, which is cached until their features change."""
    features = np.concatenate([shard.features for shard in references.shards])

    def compute_points() -> EmbeddingPoints:
        anchor_indices = np.random.default_rng(_SEED).permutation(len(features))[:PAGE_SIZE]
        index = L1Index(features[anchor_indices], references.matcher.device, capacity=PAGE_SIZE)
        anchors = fit_tsne(features[anchor_indices], index.search, on_progress)
        points = project_out_of_sample(features, index.search, anchors, on_progress)
        points[anchor_indices] = anchors
        return points

    cache_name = f"map of {references.dataset.collections}"
    points = load_or_compute(cache_name, [features.data], compute_points)
    return Embedding(references.dataset, points)


def project_out_of_sample(
    features: FeatureMatrix,
    search: NeighbourSearch,
    anchors: EmbeddingPoints,
    on_progress: ProgressCallback,
) -> EmbeddingPoints:
    """Return a point for each row of `features`: the medoid of its 5 nearest anchors, with jitter.

    Their mean could lie in the empty space between two clusters.
    """
    points = np.random.default_rng(_SEED).normal(0, 0.15 / len(anchors) ** 0.5, (len(features), 2))
    for start in range(0, len(features), _BATCH_SIZE):
        on_progress(Progress(start, len(features)))
        batch = slice(start, start + _BATCH_SIZE)
        nearest = anchors[search(features[batch], min(5, len(anchors))).indices]
        medoids = np.abs(nearest[:, :, None] - nearest[:, None]).sum(axis=(2, 3)).argmin(axis=1)
        points[batch] += nearest[np.arange(len(nearest)), medoids]
    return points.clip(0, 1).astype(np.float32)


def fit_tsne(
    features: FeatureMatrix, search: NeighbourSearch, on_progress: ProgressCallback
) -> EmbeddingPoints:
    """Return t-SNE points from the L1 neighbours of `features`; for under 5 rows, a circle."""
    if len(features) < 5:
        circle = np.exp(2j * np.pi * np.arange(len(features)) / len(features))
        return np.asarray(0.5 + 0.3 * np.column_stack([circle.real, circle.imag]), np.float32)
    on_progress(Progress(0))
    # Slow to import, and most sessions fit no embedding.
    from openTSNE import TSNE, affinity
    from openTSNE.nearest_neighbors import PrecomputedNeighbors

    neighbour_count = min(_TSNE_NEIGHBOUR_COUNT, len(features) - 1)
    distances, indices = search(features, neighbour_count + 1)
    neighbours = PrecomputedNeighbors(indices[:, 1:].copy(), distances[:, 1:] / 1000)
    affinities = affinity.PerplexityBasedNN(knn_index=neighbours, perplexity=neighbour_count / 3)
    iteration_count = _EXAGGERATION_ITERATIONS + _ITERATIONS
    iterations = count(step=_ITERATIONS_PER_REPORT)
    tsne = TSNE(
        early_exaggeration_iter=_EXAGGERATION_ITERATIONS,
        n_iter=_ITERATIONS,
        # Mild exaggeration merges the styles of each label into one cluster.
        exaggeration=1.5,
        initialization="pca",
        random_state=_SEED,
        callbacks=lambda *_: on_progress(Progress(next(iterations), iteration_count)),
        callbacks_every_iters=_ITERATIONS_PER_REPORT,
    )
    points = np.nan_to_num(tsne.fit(features.astype(np.float32), affinities=affinities))
    low, high = points.min(axis=0), points.max(axis=0)
    return np.asarray(
        (points - (low + high) / 2) / ((high - low).max() or 1) * 0.94 + 0.5, np.float32
    )
