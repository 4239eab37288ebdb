import numpy as np
import pytest

from knn_gui.classification.reference_set import IndexShard, ReferenceSet
from knn_gui.datasets import built_in
from knn_gui.features.matcher import CANDIDATE_COUNT
from knn_gui.features.shape import Shape
from knn_gui.index.device import select_device

# MNIST's even and odd training images come from different writers.
REFERENCES = built_in.load_collection("mnist").select_rows(slice(1, 16_000, 2))
QUERIES = built_in.load_collection("mnist").select_rows(slice(0, 4000, 2))


@pytest.fixture(scope="module")
def retrieved_and_reranked():
    matcher = Shape(select_device())
    references = ReferenceSet([IndexShard.from_examples(matcher, REFERENCES)])
    features = matcher.extract_features(QUERIES.images)
    retrieved = references.search_neighbours(features, CANDIDATE_COUNT)
    reranked, _ = references.rerank_neighbours(QUERIES.images, retrieved)
    return retrieved, reranked


def test_reranking_reduces_errors_on_unseen_writers(retrieved_and_reranked):
    retrieved_error_count, reranked_error_count = (
        (REFERENCES.codes[neighbours.indices[:, 0]] != QUERIES.codes).sum()
        for neighbours in retrieved_and_reranked
    )
    assert reranked_error_count < 0.85 * retrieved_error_count


def test_reranked_distances_are_sorted_and_keep_their_range(retrieved_and_reranked):
    retrieved, reranked = retrieved_and_reranked
    assert (retrieved.indices != reranked.indices).any()
    np.testing.assert_array_equal(reranked.distances[:, [0, -1]], retrieved.distances[:, [0, -1]])
    assert (np.diff(reranked.distances) >= 0).all()
