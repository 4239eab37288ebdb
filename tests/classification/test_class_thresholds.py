"""Rejection in a user's collection. All drawings here are model-written."""

from dataclasses import replace

import numpy as np
import pytest

from knn_gui.classification import class_thresholds
from knn_gui.classification.class_thresholds import ClassThresholds
from knn_gui.classification.reference_set import IndexShard, ReferenceSet
from knn_gui.core.examples import ExampleBatch
from knn_gui.datasets import built_in
from knn_gui.features.pixels import Pixels
from knn_gui.features.rasterization import rasterize_batch
from knn_gui.features.shape import Shape
from knn_gui.index.device import select_device
from knn_gui.service.reference_loading import build_classifier, load_reference_set

from helpers import make_arc, make_polyline
from symbols import STAR

MNIST = built_in.load_collection("mnist")
CIRCLE = make_arc(50, 50, 50, 50, 0, 360)
SHAPES = {
    "square": make_polyline((0, 0), (100, 0), (100, 100), (0, 100), (0, 0)),
    "star": STAR[0],
    "triangle": make_polyline((50, 0), (100, 100), (0, 100), (50, 0)),
}


def draw_variants(strokes, count, distortion=0.06, seed=0):
    """Return `count` images of each of `strokes`, each under a random linear transform."""
    rng = np.random.default_rng(seed)
    transforms = np.eye(2) + rng.normal(0, distortion, (count, 2, 2))
    return rasterize_batch([[stroke @ transform] for stroke in strokes for transform in transforms])


def make_references(labels, images, matcher_type=Shape):
    examples = ExampleBatch.from_labels("own", np.arange(len(labels)), labels, images)
    return load_reference_set(IndexShard.from_examples(matcher_type(select_device()), examples))


def make_shape_references(count, distortion=0.06, matcher_type=Shape):
    images = draw_variants(SHAPES.values(), count, distortion)
    return make_references(np.repeat(list(SHAPES), count), images, matcher_type)


def compute_thresholds(references, strokes=CIRCLE):
    """Return the threshold of each class for the query `strokes`."""
    class_codes = np.arange(len(references.dataset.classes))
    queries = references.matcher.extract_features(rasterize_batch([[strokes]] * len(class_codes)))
    return ClassThresholds(references).compute_thresholds(queries, class_codes)


@pytest.mark.parametrize("distortion", [0, 0.01, 0.06])
@pytest.mark.parametrize("count", [1, 2, 5, 20])
def test_taught_shapes_are_sure_and_a_circle_is_unknown(count, distortion):
    classifier = build_classifier(make_shape_references(count, distortion))
    taught = classifier.classify_images(draw_variants(SHAPES.values(), 3, seed=1))
    assert [digit.label for digit in taught if digit.sure] == np.repeat(list(SHAPES), 3).tolist()
    circles = classifier.classify_images(draw_variants([CIRCLE], 5, seed=1))
    assert {digit.state for digit in circles} == {"unknown"}


def test_pixels_matcher_accepts_taught_shapes_and_rejects_a_circle():
    classifier = build_classifier(make_shape_references(10, matcher_type=Pixels))
    taught = classifier.classify_images(draw_variants(SHAPES.values(), 5, 0.03, seed=1))
    assert np.mean([digit.sure for digit in taught]) >= 0.6
    assert not any(digit.sure for digit in classifier.classify_images(draw_variants([CIRCLE], 5)))


@pytest.mark.parametrize("count", [10, 40])
def test_taught_digits_are_mostly_sure_and_other_digits_rarely(count):
    rows = np.concatenate([np.flatnonzero(MNIST.codes == code)[:count] for code in (0, 2, 4, 6)])
    classifier = build_classifier(make_references(MNIST.codes[rows], MNIST.images[rows]))
    is_sure = np.array([digit.sure for digit in classifier.classify_images(MNIST.images[-400:])])
    is_taught = np.isin(MNIST.codes[-400:], (0, 2, 4, 6))
    assert is_sure[is_taught].mean() >= 0.6
    assert is_sure[~is_taught].mean() <= 0.1


def test_query_between_two_examples_is_nearer_to_their_mean_than_to_either():
    images = rasterize_batch([[STAR[0] * (1, height)] for height in (1.5, 0.66)])
    references = make_references(["star"] * 2, images)
    (digit,) = build_classifier(references).classify_images(rasterize_batch([STAR[:1]]))
    mean_distance = digit.outlier_score * compute_thresholds(references, STAR[0]).item()
    assert mean_distance < 0.99 * digit.best.distance


def test_threshold_is_lower_for_a_query_that_is_near_to_many_doodles():
    references, zigzag = make_shape_references(2), make_polyline((0, 0), (90, 9), (0, 18), (90, 27))
    assert (compute_thresholds(references, CIRCLE) < compute_thresholds(references, zigzag)).all()


def test_collection_of_all_ten_digits_has_higher_thresholds():
    images = MNIST.images[:10]
    digits, letters = (
        make_references(labels, images) for labels in (range(10), list("abcdefghij"))
    )
    np.testing.assert_allclose(compute_thresholds(digits), 1.12 * compute_thresholds(letters))


def test_threshold_rises_with_the_intra_class_distance():
    uniform, varied = (
        compute_thresholds(make_references(["star"] * 4, draw_variants(STAR, 4, distortion)))
        for distortion in (0.08, 0.4)
    )
    assert uniform < varied


def test_threshold_rises_with_the_inter_class_distance():
    similar, dissimilar = (
        compute_thresholds(make_references(["a", "b"], rasterize_batch([[CIRCLE], [other]])))
        for other in (CIRCLE * (1, 0.6), STAR[0])
    )
    assert (similar < dissimilar).all()


def test_large_collection_is_sampled_once_for_each_predicted_class(monkeypatch):
    references = make_references(MNIST.codes[:4000], MNIST.images[:4000], Pixels)
    counts, gather_features = [], ReferenceSet.gather_features

    def record_count(self, positions):
        counts.append(positions.size)
        return gather_features(self, positions)

    monkeypatch.setattr(ReferenceSet, "gather_features", record_count)
    classifier = build_classifier(references)
    for _ in range(2):
        classifier.classify_images(MNIST.images[:1])
    assert counts.count(class_thresholds.PARAMETERS.reference_sample_size) == 2
    assert sum(counts) < 500


def test_built_in_references_keep_the_threshold_of_the_matcher():
    matcher, examples = Shape(select_device()), MNIST.select_rows(slice(100))
    batches = replace(examples, collection="own"), examples
    references = load_reference_set(*(IndexShard.from_examples(matcher, b) for b in batches))
    for digit in build_classifier(references).classify_images(MNIST.images[-10:]):
        assert digit.outlier_score == digit.best.distance / matcher.get_rejection_threshold(200)


def test_interpolation_between_two_classes_is_torn_from_a_tenth_of_the_vote():
    images = rasterize_batch([[CIRCLE * (1, height)] for height in np.linspace(1, 0.6, 60)])
    classifier = build_classifier(make_references(["circle", "oval"], images[[0, -1]]))
    predictions = classifier.knn.classify_images(images)
    fractions = predictions.runner_up_fractions
    assert ((fractions > 0.1) & (fractions < 1 / 3)).any()
    assert predictions.rejection.is_torn.tolist() == (fractions > 0.1).tolist()
