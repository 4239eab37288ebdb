"""The array interface of the classifier, with references that belong to no known collection."""

from dataclasses import replace

import numpy as np
import pytest

from knn_gui.classification import knn_classifier, rejection, voting
from knn_gui.classification.knn_classifier import KnnClassifier
from knn_gui.classification.reference_set import IndexShard, ReferenceMetadata, ReferenceSet
from knn_gui.datasets import built_in
from knn_gui.features.shape import Shape
from knn_gui.index.device import select_device

MNIST = built_in.load_collection("mnist")
EXAMPLES = replace(MNIST.select_rows(slice(300)), collection="")
QUERIES = MNIST.images[-60:]


@pytest.fixture(scope="module")
def shard():
    return IndexShard.from_examples(Shape(select_device()), EXAMPLES)


def classify_images(shard, images, k=None, **arrays):
    metadata = replace(ReferenceMetadata.create_neutral(len(EXAMPLES)), **arrays)
    return KnnClassifier(ReferenceSet([shard], metadata), k).classify_images(images)


@pytest.mark.parametrize("k", [None, 1, 5, 40])
def test_class_scores_are_the_sums_of_the_neighbour_weights(shard, k):
    predictions = classify_images(shard, QUERIES, k)
    codes = EXAMPLES.codes[predictions.neighbours.indices]
    scores = voting.compute_class_scores(codes, predictions.neighbour_weights, class_count=10)
    np.testing.assert_allclose(predictions.class_scores, scores)
    predicted_scores = scores[np.arange(len(QUERIES)), predictions.class_codes]
    assert (predicted_scores == scores.max(axis=1)).all()
    assert (EXAMPLES.codes[predictions.best_matches.indices] == predictions.class_codes).all()


def test_excluded_references_vote_only_with_an_explicit_k(shard):
    images, is_excluded = EXAMPLES.images[:20], np.arange(len(EXAMPLES)) < 20
    assert classify_images(shard, images, is_excluded=is_excluded).best_matches.indices.min() >= 20
    nearest = classify_images(shard, images, k=1, is_excluded=is_excluded).best_matches
    assert nearest.indices.tolist() == list(range(20))


def test_only_user_examples_vote_where_one_is_nearest(shard):
    is_user_example = np.arange(len(EXAMPLES)) % 2 == 0
    predictions = classify_images(shard, QUERIES, is_user_example=is_user_example)
    is_user_neighbour = is_user_example[predictions.neighbours.indices]
    other_weights = (predictions.neighbour_weights * ~is_user_neighbour).sum(axis=1)
    assert (other_weights == 0).tolist() == is_user_neighbour[:, 0].tolist()


def test_parameters_are_read_at_call_time(shard, monkeypatch):
    classifier = KnnClassifier(ReferenceSet([shard]))
    assert classifier.classify_images(QUERIES).rejection.is_torn.mean() < 0.1
    parameters = replace(knn_classifier.PARAMETERS, torn_fraction=-1)
    monkeypatch.setattr(knn_classifier, "PARAMETERS", parameters)
    result = classifier.classify_images(QUERIES).rejection
    assert result.is_torn.tolist() == (result.outlier_scores <= 1).tolist()


def test_only_a_solid_square_of_nine_pixels_is_a_blob():
    images = np.zeros((3, 28, 28), np.uint8)
    images[0, 5:14, 7:16] = images[1, 5:13, 7:20] = images[2, 5:20, 7:15] = 255
    assert rejection.is_degenerate(images).tolist() == [True, False, False]
