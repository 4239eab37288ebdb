"""Turns collections into the inputs of a classifier: features, metadata and the digit model."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from knn_gui.classification import non_digit_detection
from knn_gui.classification.digit_classifier import DigitClassifier
from knn_gui.classification.digit_model import DigitModel
from knn_gui.classification.knn_classifier import KnnClassifier
from knn_gui.classification.non_digit_detection import NonDigitDetector
from knn_gui.classification.reference_set import IndexShard, ReferenceMetadata, ReferenceSet
from knn_gui.classification.rejection import WEIGHTS_FILE, RejectionModel
from knn_gui.classification.trajectory_index import TrajectoryIndex
from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS, INTERNAL_PREFIX, MNIST, STYLES
from knn_gui.core.examples import PAGE_SIZE, ExampleBatch
from knn_gui.datasets import built_in, doodles, reference_metadata
from knn_gui.datasets.resource_text import read_text_resource
from knn_gui.features.matcher import Matcher
from knn_gui.index.backend import FeatureMatrix
from knn_gui.system.array_cache import load_or_compute

_MIN_CACHED_EXAMPLE_COUNT = 1000
_MNIST_SAMPLE_OFFSET = 5000
"""The 2016 tutorial's loader reserved the first 5,000 training images for validation."""


def load_shard(matcher: Matcher, batches: list[ExampleBatch]) -> IndexShard:
    """Return a shard of `batches`. The features of large batches are cached on disk."""
    features = np.concatenate([_load_features(matcher, batch) for batch in batches])
    return IndexShard(matcher, batches, features)


def load_built_in_shard(
    matcher: Matcher, collections: Sequence[str] = BUILT_IN_COLLECTIONS
) -> IndexShard:
    return load_shard(matcher, [built_in.load_collection(name) for name in collections])


def load_reference_set(*shards: IndexShard) -> ReferenceSet:
    """Return `shards` with the metadata of their collections. A built-in shard must come last.

    Exclusions and local scales were measured among all of MNIST, and apply to no subset of it.
    Local scales were measured under Shape, and are not used with a 1-NN matcher.
    """
    batches = [batch for shard in shards for batch in shard.batches]
    sizes = list(map(len, batches))
    metadata = ReferenceMetadata(
        is_user_example=np.repeat(
            [batch.collection not in BUILT_IN_COLLECTIONS for batch in batches], sizes
        ),
        is_generated=np.repeat([batch.collection == STYLES for batch in batches], sizes),
        is_excluded=np.zeros(sum(sizes), bool),
        local_scale=np.ones(sum(sizes)),
    )
    references = ReferenceSet(shards, metadata)
    if _has_full_mnist(references):
        for key in reference_metadata.load_excluded_references():
            if (position := references.dataset.find_position(*key)) is not None:
                metadata.is_excluded[position] = True
    if _can_use_digit_model(references):
        scales = [reference_metadata.load_local_scale(batch) for batch in batches]
        np.concatenate(scales, out=metadata.local_scale)
    return references


def build_classifier(references: ReferenceSet, k: int | None = None) -> DigitClassifier:
    """Return a classifier of `references`, with the digit model if it is calibrated for them."""
    model = _load_digit_model(references.shards[-1]) if _can_use_digit_model(references) else None
    return DigitClassifier(KnnClassifier(references, k, model))


def subsample_built_in(shard: IndexShard, mnist_count: int) -> IndexShard:
    """Return `mnist_count` of MNIST's examples, and the same fraction of the generated ones.

    A shard of the user's examples is returned whole.
    """
    if shard.batches[0].collection not in built_in.FILE_STEMS:
        return shard
    batches, features, offset = [], [], 0
    for batch in shard.batches:
        if batch.collection == MNIST:
            rows = np.sort((_MNIST_SAMPLE_OFFSET + np.arange(mnist_count)) % len(batch))
        else:
            # Generated examples are sorted by form, so sample them at even intervals.
            count = max(len(batch) * mnist_count // built_in.MNIST_SIZE, 1)
            rows = np.arange(count) * len(batch) // count
        batches.append(batch.select_rows(rows))
        features.append(shard.features[offset + rows])
        offset += len(batch)
    return IndexShard(shard.matcher, batches, np.concatenate(features))


def _has_full_mnist(references: ReferenceSet) -> bool:
    batches = references.dataset.batches
    return any(batch.collection == MNIST and len(batch) == built_in.MNIST_SIZE for batch in batches)


def _can_use_digit_model(references: ReferenceSet) -> bool:
    return not references.matcher.is_nearest_only and _has_full_mnist(references)


# Cached, because every change to the user's examples builds a new classifier.
@lru_cache(maxsize=2)
def _load_digit_model(built_in_shard: IndexShard) -> DigitModel:
    matcher = built_in_shard.matcher
    detector = NonDigitDetector(
        load_shard(matcher, [doodles.load_doodles()]),
        subsample_built_in(built_in_shard, non_digit_detection.PARAMETERS.mirror_sample_size),
    )
    rejection_model = read_text_resource(WEIGHTS_FILE, RejectionModel.from_json)
    return DigitModel(TrajectoryIndex(matcher.device), rejection_model, detector)


def _load_features(matcher: Matcher, batch: ExampleBatch) -> FeatureMatrix:
    extract_features = partial(matcher.extract_features, batch.images)
    if len(batch) < _MIN_CACHED_EXAMPLE_COUNT or not (cache_key := matcher.get_cache_key()):
        return extract_features()
    collection, page_index = batch.collection, batch.indices[0] // PAGE_SIZE
    name = f"{type(matcher).__name__}-{collection}-{page_index}".lower()
    is_private = not (collection in built_in.FILE_STEMS or collection.startswith(INTERNAL_PREFIX))
    return load_or_compute(name, [cache_key, batch.images.data], extract_features, is_private)
