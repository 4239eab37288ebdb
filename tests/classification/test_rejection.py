"""The default vote, and the states sure, torn and unknown. All drawings here are model-written."""

import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from knn_gui.classification.reference_set import IndexShard, ReferenceSet
from knn_gui.classification.rejection import WEIGHTS_FILE, RejectionModel
from knn_gui.core.examples import ExampleBatch
from knn_gui.datasets import built_in, doodles, reference_metadata
from knn_gui.datasets.resource_text import read_text_resource
from knn_gui.errors import DataError
from knn_gui.features.pixels import Pixels
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.features.shape import Shape
from knn_gui.index.device import select_device
from knn_gui.service.reference_loading import (
    build_classifier,
    load_built_in_shard,
    load_reference_set,
)
from knn_gui.system import paths

from helpers import DIGIT_STROKES, LETTER_M, format_stroke_record, make_arc, make_polyline
from search_data import search_brute_force

ANGLES = np.linspace(0, 2 * np.pi, 60)
STAR_ANGLES = np.radians(np.arange(6) * 144)
RING = make_arc(50, 50, 48, 50, -80, -445)
DOODLES = {
    "smiley": [
        RING,
        make_polyline((36, 28), (35, 42)),
        make_polyline((63, 27), (64, 41)),
        make_arc(50, 56, 27, 22, 170, 10),
    ],
    "heart": [
        np.column_stack(
            [
                16 * np.sin(ANGLES) ** 3,
                5 * np.cos(2 * ANGLES) - 14 * np.cos(ANGLES) + 2 * np.cos(3 * ANGLES),
            ]
        )
    ],
    "star": [make_polyline(*np.column_stack([np.sin(STAR_ANGLES), -np.cos(STAR_ANGLES)]) * 50)],
    "house": [
        make_polyline((5, 45), (8, 100), (88, 98), (90, 44), (5, 45), (46, 0), (90, 44)),
        make_polyline((38, 99), (39, 70), (58, 70), (58, 99)),
    ],
    "arrow": [make_polyline((0, 32), (100, 28)), make_polyline((72, 4), (100, 28), (74, 55))],
    "plus sign": [make_polyline((48, 0), (51, 100)), make_polyline((0, 52), (100, 49))],
    "letter M": LETTER_M,
}
CROSSED_SEVEN = [make_polyline((0, 0), (60, 0), (28, 100)), make_polyline((15, 52), (72, 50))]
MISLABELLED = built_in.load_collection("mnist").get_example(10_994)


@pytest.fixture(scope="module")
def built_in_shard():
    return load_built_in_shard(Shape(select_device()))


@pytest.fixture(scope="module")
def classifier(built_in_shard):
    return make_classifier(built_in_shard)


def make_classifier(*shards, k=None):
    return build_classifier(load_reference_set(*shards), k)


def make_user_shard(strokes_by_label):
    labels = list(map(str, strokes_by_label))
    images = np.array(list(map(rasterize_strokes, strokes_by_label.values())))
    examples = ExampleBatch.from_labels("own", np.arange(len(labels)), labels, images)
    return IndexShard.from_examples(Shape(select_device()), examples)


def classify_drawing(classifier, strokes, with_strokes=True):
    drawings = [tuple(strokes)] if with_strokes else ()
    (digit,) = classifier.classify_images(rasterize_strokes(strokes)[None], drawings)
    return digit


def make_serif_one(serif_y):
    """Return a 1 whose serif starts at `serif_y`. At 0 the serif is level, which makes a 7."""
    return (make_polyline((0, serif_y), (52 - serif_y / 2, 0), (26, 100)),)


def distort_strokes(strokes, seed=0):
    """Return `strokes` with a small random warp and linear transform, as if redrawn."""
    rng, size = np.random.default_rng(seed), np.ptp(np.vstack(strokes), axis=0).max()
    warp, transform = rng.normal(0, 0.03 * size, (2, 2)), np.eye(2) + rng.normal(0, 0.07, (2, 2))
    return [(stroke + np.sin(stroke * 5 / size) @ warp) @ transform for stroke in strokes]


@pytest.mark.parametrize("with_strokes", [True, False], ids=["drawing", "picture"])
@pytest.mark.parametrize("name", DOODLES)
def test_doodle_is_identified_but_does_not_vote(classifier, name, with_strokes):
    digit = classify_drawing(classifier, DOODLES[name], with_strokes)
    assert (digit.state, digit.sure, digit.perhaps) == ("unknown", False, None)
    assert (digit.resembles.label, digit.resembles.collection) == (name, doodles.DOODLES)
    assert digit.resembles.distance < digit.best.distance
    assert ([match.rank for match in digit.neighbours], digit.label in range(10)) == ([1], True)


@pytest.mark.parametrize("with_strokes", [True, False], ids=["drawing", "picture"])
@pytest.mark.parametrize("label", [2, 3, 4, 5, 7, 9])
def test_mirrored_digit_is_detected(classifier, label, with_strokes):
    mirrored = classify_drawing(
        classifier, [stroke * [-1, 1] for stroke in DIGIT_STROKES[label]], with_strokes
    )
    assert (mirrored.state, mirrored.mirrored.label, mirrored.resembles) == ("unknown", label, None)
    assert classify_drawing(classifier, DIGIT_STROKES[label], with_strokes).mirrored is None


def test_dot_is_neither_digit_nor_doodle(classifier):
    digit = classify_drawing(classifier, [np.array([[5.0, 5.0]])])
    assert (digit.state, digit.resembles, digit.mirrored) == ("unknown", None, None)


@pytest.mark.parametrize("with_strokes", [True, False], ids=["drawing", "picture"])
def test_interpolation_from_1_to_7_passes_through_torn(classifier, with_strokes):
    drawings = map(make_serif_one, np.linspace(45, 0, 60))
    digits = [classify_drawing(classifier, strokes, with_strokes) for strokes in drawings]
    outcomes = [(digit.label, digit.perhaps, digit.sure) for digit in digits]
    assert (outcomes[0], outcomes[-1]) == ((1, None, True), (7, None, True))
    assert {(1, 7, False), (7, 1, False)} <= set(outcomes)
    assert {digit.state for digit in digits} == {"sure", "torn"}


def test_trajectory_reveals_a_loop_that_rasterization_fills(classifier):
    nine = [np.vstack([make_arc(32, 5, 22, 3, 0, -360), make_polyline((54, 5), (22, 100))])]
    assert (
        classify_drawing(classifier, nine, with_strokes=False).label,
        classify_drawing(classifier, nine).label,
    ) == (7, 9)


def test_best_match_prefers_handwriting_to_a_nearer_generated_example(classifier):
    digit = classifier.explain_image(rasterize_strokes(CROSSED_SEVEN), tuple(CROSSED_SEVEN))
    assert (digit.label, digit.sure, digit.best.generated) == (7, True, False)
    assert digit.nearer_generated.key == digit.neighbours[0].key
    real_sevens = classifier.rank_references(digit.image, None).filter_examples(7, "mnist")
    assert real_sevens.get_example(0).key == digit.best.key


def test_form_absent_from_mnist_keeps_its_generated_match(classifier):
    hourglass = classify_drawing(
        classifier, [make_polyline((0, 0), (62, 0), (0, 100), (62, 100), (0, 0))]
    )
    slashed = classify_drawing(
        classifier, [make_arc(30, 50, 26, 38, -90, -450), make_polyline((64, 0), (-4, 100))]
    )
    assert (hourglass.label, slashed.label, slashed.best.generated) == (8, 0, True)


def test_excluded_reference_is_ignored_by_default_but_still_ranked(built_in_shard, classifier):
    suggested_label = reference_metadata.load_excluded_references()[MISLABELLED.key]
    assert (MISLABELLED.label, suggested_label) == (3, 9)
    assert reference_metadata.is_excluded(*MISLABELLED.key)
    digit = classifier.explain_image(MISLABELLED.image)
    assert (digit.neighbours[0].key, digit.neighbour_weights[0]) == (MISLABELLED.key, 0)
    matches = digit.best, *classifier.find_nearest_per_class(MISLABELLED.image)
    assert (digit.label, MISLABELLED.key in [match.key for match in matches]) == (9, False)
    assert classifier.rank_references(MISLABELLED.image, None).get_example(0).key == MISLABELLED.key
    nearest = make_classifier(built_in_shard, k=1).explain_image(MISLABELLED.image)
    assert nearest.best.key == MISLABELLED.key


def test_batched_and_explained_predictions_agree(classifier):
    drawings = [
        *DIGIT_STROKES.values(),
        *DOODLES.values(),
        CROSSED_SEVEN,
        [DIGIT_STROKES[3][0] * [-1, 1]],
    ]
    drawings = [tuple(distort_strokes(strokes, seed)) for strokes in drawings for seed in range(3)]

    def summarize_digit(digit):
        matches = digit.best, digit.resembles, digit.mirrored
        return digit.outlier_score, digit.perhaps, [m and (m.key, m.distance) for m in matches]

    images = np.array(list(map(rasterize_strokes, drawings)))
    for strokes, batched in zip(
        drawings, classifier.classify_images(images, drawings), strict=True
    ):
        explained = classifier.explain_image(batched.image, strokes)
        assert summarize_digit(pickle.loads(pickle.dumps(explained))) == summarize_digit(batched)
        distances = [match.distance for match in explained.neighbours]
        assert distances == sorted(distances)


@pytest.mark.parametrize(
    ("label", "strokes"),
    [
        (1, DIGIT_STROKES[7]),
        (5, DOODLES["star"]),
        ("sun", DOODLES["smiley"]),
        (3, [DIGIT_STROKES[3][0] * [-1, 1]]),
    ],
    ids=["against the digits", "a doodle", "a text label", "mirrored"],
)
def test_one_user_example_overrides_the_built_in_references(built_in_shard, label, strokes):
    classifier = make_classifier(make_user_shard({label: strokes}), built_in_shard)
    digit = classify_drawing(classifier, [stroke * [1.03, 1] for stroke in strokes])
    assert (digit.label, digit.sure, digit.best.collection) == (label, True, "own")
    assert (digit.resembles, digit.mirrored) == (None, None)
    assert not classify_drawing(classifier, DOODLES["letter M"]).sure


@pytest.mark.parametrize(
    "names", [["star"], ["star", "heart"], ["star", "heart", "house", "smiley"]]
)
def test_one_example_per_class_is_enough_to_accept_and_reject(names):
    classifier = make_classifier(make_user_shard({name: DOODLES[name] for name in names}))
    for name in names:
        digit = classify_drawing(classifier, distort_strokes(DOODLES[name]))
        assert (digit.label, digit.state) == (name, "sure")
    for strokes in (DIGIT_STROKES[1], DOODLES["plus sign"]):
        digit = classify_drawing(classifier, strokes)
        assert (digit.state, digit.resembles, digit.mirrored) == ("unknown", None, None)


def test_identical_examples_with_two_labels_are_torn():
    shard = make_user_shard({"o": [RING], "ring": [RING], "m": LETTER_M})
    digit = classify_drawing(make_classifier(shard), distort_strokes([RING]))
    assert (digit.state, {digit.label, digit.perhaps}) == ("torn", {"o", "ring"})


def test_pixels_matcher_defaults_to_the_nearest_neighbour():
    mnist = built_in.load_collection("mnist")
    examples, queries = mnist.select_rows(slice(500)), mnist.images[-200:]
    classifier = make_classifier(IndexShard.from_examples(Pixels(select_device()), examples))
    _, nearest = search_brute_force(examples.images.reshape(500, -1), queries.reshape(200, -1), k=1)
    assert [digit.best.index for digit in classifier.classify_images(queries)] == nearest[
        :, 0
    ].tolist()


def test_error_and_rejection_rates_on_handwriting_are_low(built_in_shard):
    """The queries are training images, so they are excluded as references."""
    metadata, rows = load_reference_set(built_in_shard).metadata, slice(0, 6000, 2)
    is_excluded = metadata.is_excluded.copy()
    is_excluded[rows] = True
    references = ReferenceSet([built_in_shard], replace(metadata, is_excluded=is_excluded))
    examples = built_in.load_collection("mnist").select_rows(rows)
    digits = build_classifier(references).classify_images(examples.images)
    is_correct = np.equal([digit.label for digit in digits], examples.labels)
    is_sure = np.array([digit.sure for digit in digits])
    assert is_correct.mean() > 0.993
    assert 0.005 < (~is_sure).mean() < 0.03
    assert (is_sure & ~is_correct).mean() < 0.004


def test_outlier_scores_match_the_recorded_values(classifier):
    """Refitting changes these values. Check the holdout scores before updating them."""
    drawings = DIGIT_STROKES[4], DIGIT_STROKES[8], distort_strokes(DIGIT_STROKES[5])
    scores = [
        classify_drawing(classifier, strokes, with_strokes).outlier_score
        for strokes in drawings
        for with_strokes in (True, False)
    ]
    assert scores == pytest.approx([0.58, 0.6, 0.81, 0.72, 0.56, 0.58], abs=0.01)
    model = RejectionModel.from_json((paths.RESOURCE_DIRECTORY / WEIGHTS_FILE).read_text())
    assert 0.01 < model.drawing_weights.torn_threshold < 0.05
    assert 0.05 < model.picture_weights.torn_threshold < 0.15


def test_fit_script_omits_the_holdout_writers(tmp_path):
    lines = [
        format_stroke_record(distort_strokes(strokes, seed), writer=f"hand {seed}", **fields)
        for seed in range(12)
        for strokes, fields in [
            *((strokes, {"label": label}) for label, strokes in DIGIT_STROKES.items()),
            *((strokes, {}) for strokes in DOODLES.values()),
        ]
    ]
    (tmp_path / "ink.jsonl").write_text("\n".join(lines))
    script = paths.RESOURCE_DIRECTORY / "rejection/fit_rejection.py"
    command = [sys.executable, script, "ink.jsonl", "--output", "fitted.json"]
    process = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert process.stdout.startswith("Fitted to 60 digits and 42 other"), (
        process.stdout + process.stderr
    )
    model = RejectionModel.from_json((tmp_path / "fitted.json").read_text())
    assert model.drawing_weights.exponents["doodle"] < 0 < model.drawing_weights.exponents["path"]
    assert "path" not in model.picture_weights.exponents


@pytest.mark.parametrize("name", [WEIGHTS_FILE, doodles.NAMES_FILE])
def test_corrupt_resource_error_names_the_file(tmp_path, monkeypatch, name):
    (path := tmp_path / name).parent.mkdir()
    path.write_bytes(b"\xff")
    monkeypatch.setattr(paths, "RESOURCE_DIRECTORY", tmp_path)
    with pytest.raises(DataError, match=path.name):
        read_text_resource(name, RejectionModel.from_json)


@pytest.mark.parametrize("k", [None, 1, 9, 40])
def test_class_scores_and_weights_are_consistent_with_the_prediction(built_in_shard, k):
    classifier = make_classifier(built_in_shard, k=k)
    drawings = map(make_serif_one, range(0, 45, 2))
    digits = [classifier.explain_image(rasterize_strokes(strokes), strokes) for strokes in drawings]
    for digit in digits:
        labels, scores = zip(*digit.class_scores, strict=True)
        assert (labels[0], list(scores)) == (digit.label, sorted(scores, reverse=True))
        assert sum(scores) == pytest.approx(k or 1)
        assert len(digit.neighbour_weights) == len(digit.neighbours)
        if k:
            assert digit.neighbour_weights == (1,) * k + (0,) * (len(digit.neighbour_weights) - k)
        else:
            assert 0 <= min(digit.neighbour_weights) < max(digit.neighbour_weights) <= 1
            assert digit.perhaps in (None, *labels[1:2])
    assert max(len(digit.class_scores) for digit in digits) > 1 or k == 1


def test_face_without_outline_is_one_doodle_and_not_three_digits(recognizer):
    eyes = [make_polyline((36, 0), (35, 40)), make_polyline((63, 0), (64, 41))]
    (digit,) = recognizer.read([*eyes, make_arc(50, 55, 48, 34, 175, 5)]).digits
    assert digit.resembles.label == "smiley"
