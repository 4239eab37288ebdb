import pickle
import re
import warnings
from pathlib import Path

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.datasets import load_digits
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.utils.estimator_checks import check_estimator
from sklearn.utils.validation import validate_data

from knn_gui import NeighboursClassifier, estimator
from knn_gui.datasets.built_in import load_collection

MANUAL_PAGE = (Path(__file__).parents[1] / "docs/scikit-learn.md").read_text("utf-8")


@pytest.fixture(scope="module")
def split():
    """Training images and labels, then test images and labels."""
    mnist = load_collection("mnist")
    labels = np.array(mnist.labels[:700])
    return mnist.images[:600], labels[:600], mnist.images[600:700], labels[600:]


@pytest.fixture(scope="module")
def fitted(split):
    return NeighboursClassifier().fit(*split[:2])


def list_failures(classifier):
    with warnings.catch_warnings(action="ignore"):
        results = check_estimator(classifier, on_fail=None)
    assert len(results) > 40
    return {r["check_name"]: r["exception"] for r in results if r["status"] == "failed"}


def test_only_the_listed_estimator_checks_fail_and_for_input_that_is_no_image():
    failures = list_failures(NeighboursClassifier())
    listing = MANUAL_PAGE.split("\n\n")[-2]
    assert set(failures) == set(re.findall(r"check_\w+", listing))
    for name, error in failures.items():
        assert "must hold square images" in f"{error} {error.__cause__}", name


def test_the_example_prints_what_its_comments_say(capsys):
    exec(code := re.search(r"```python\n(.*?)```", MANUAL_PAGE, re.S)[1], {})
    assert capsys.readouterr().out.splitlines() == re.findall("  # (.*)", code)


def test_all_estimator_checks_pass_when_their_rows_are_tiled_into_images(monkeypatch):
    def validate_and_tile(*arguments, **options):
        result = validate_data(*arguments, **options)
        rows = result[0] if isinstance(result, tuple) else result
        images = rows[:, np.arange(64) % rows.shape[1]]
        return (images, result[1]) if isinstance(result, tuple) else images

    monkeypatch.setattr(estimator, "validate_data", validate_and_tile)
    assert list_failures(NeighboursClassifier("pixels")) == {}


@pytest.mark.parametrize("divisor", [1, 255])
def test_pixels_gives_the_neighbours_of_scikit_learn(split, divisor):
    train, queries = (images.reshape(-1, 784) / divisor for images in split[::2])
    actual, expected = (
        classifier.fit(train, split[1])
        for classifier in (NeighboursClassifier("pixels", k=1), KNeighborsClassifier(1, p=1))
    )
    np.testing.assert_array_equal(actual.predict(queries), expected.predict(queries))
    np.testing.assert_array_equal(actual.predict_proba(queries), expected.predict_proba(queries))
    for rows in (queries, None):
        # scikit-learn's order among equal distances is arbitrary, and these have none at rank 1.
        np.testing.assert_allclose(actual.kneighbors(rows), expected.kneighbors(rows))
        np.testing.assert_allclose(actual.kneighbors(rows, 40)[0], expected.kneighbors(rows, 40)[0])


@pytest.mark.parametrize(
    "convert",
    [lambda x: x.reshape(-1, 784), lambda x: x / 255, lambda x: 255 - x, lambda x: x.tolist()],
)
def test_the_form_of_the_images_does_not_change_the_vote(split, fitted, convert):
    classifier = NeighboursClassifier().fit(convert(split[0]), split[1])
    expected = fitted.predict_proba(split[2])
    np.testing.assert_array_equal(classifier.predict_proba(convert(split[2])), expected)


def test_shape_beats_pixels_and_survives_pickling(split, fitted, home):
    restored = pickle.loads(pickle.dumps(fitted))
    pixels = clone(fitted).set_params(matcher="pixels").fit(*split[:2])
    assert restored.score(*split[2:]) > max(0.95, pixels.score(*split[2:]))
    np.testing.assert_array_equal(restored.kneighbors(split[2]), fitted.kneighbors(split[2]))
    assert not home.exists()


def test_a_tied_vote_goes_to_the_nearer_class_and_equal_distances_to_the_lower_index():
    images = np.repeat([[10], [30], [30], [0]], 64, axis=1)
    classifier = NeighboursClassifier("pixels", k=2).fit(images, ["z", "c", "b", "a"])
    assert classifier.predict(images[:3]).tolist() == ["z", "c", "c"]
    distances, indices = classifier.kneighbors(images[1:2], 3)
    assert (distances.tolist(), indices.tolist()) == ([[0, 0, 20 * 64]], [[1, 2, 0]])


def test_small_images_with_many_classes_work_in_a_pipeline():
    images, digits = load_digits(return_X_y=True)
    labels = 10 * digits[:600] + (images[:600, 28] > 8)
    pipeline = make_pipeline(FunctionTransformer(np.sqrt), NeighboursClassifier())
    predicted = pipeline.fit(images[:500], labels[:500]).predict(images[500:600])
    assert (predicted // 10 == digits[500:600]).mean() > 0.85


def test_model_selection_runs_in_other_processes(split):
    classifier, (images, labels) = NeighboursClassifier("pixels"), split[:2]
    search = GridSearchCV(classifier, {"k": [1, 200]}, cv=2, n_jobs=2).fit(images, labels)
    assert search.best_params_ == {"k": 1}
    assert search.best_score_ == cross_val_score(classifier, images, labels, cv=2).mean()


@pytest.mark.parametrize(
    ("options", "shape", "message"),
    [
        ({}, (3, 783), "n_features = 783"),
        ({}, (3, 16, 4), "square images with one channel"),
        ({}, (3, 8, 8, 3), "square images with one channel"),
        ({"k": 4}, (3, 64), "only n_samples = 3"),
        ({"matcher": "edges"}, (3, 64), "matcher must be"),
        ({"device": "tpu"}, (3, 64), "device must be"),
    ],
)
def test_bad_input_is_refused(options, shape, message):
    with pytest.raises(ValueError, match=message):
        NeighboursClassifier(**options).fit(np.zeros(shape), [0, 1, 1])


def test_queries_on_another_scale_are_refused_and_blank_ones_are_not(split, fitted):
    with pytest.raises(ValueError, match="from 0 to 1, but the training images from 0 to 255"):
        fitted.predict(split[2] / 255)
    with pytest.raises(ValueError, match="scale both alike"):
        fitted.kneighbors(split[2].astype(np.uint16) * 257)
    assert len(fitted.predict(np.zeros((1, 784)))) == 1


def test_a_failed_refit_leaves_the_classifier_unfitted(split):
    images, labels = split[0][:20], split[1][:20]
    classifier = NeighboursClassifier().fit(images, labels)
    with pytest.raises(ValueError, match="n_samples"):
        classifier.set_params(k=21).fit(images, labels)
    for candidate in (classifier, pickle.loads(pickle.dumps(classifier))):
        with pytest.raises(NotFittedError):
            candidate.predict(images)
