"""The queries that the segmenter makes, recorded by an L1 classifier over the test digits."""

from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

import numpy as np
import pytest

from knn_gui.core.inputs import StrokeInput
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.segmentation import lattice_decoding
from knn_gui.segmentation.segmenter import PARAMETERS, Segmenter

from helpers import DIGIT_STROKES, make_number_strokes, make_text_strokes

REFERENCES = np.array([rasterize_strokes(strokes) for strokes in DIGIT_STROKES.values()], int)


class FakePrediction(NamedTuple):
    label: int
    outlier_score: float


@pytest.fixture
def queries():
    """The strokes of every image that has been classified."""
    return []


@pytest.fixture
def segmenter(queries):
    def classify_images(images, strokes):
        queries.extend(strokes)
        distances = np.abs(images[:, None] - REFERENCES).sum(axis=(2, 3))
        return [FakePrediction(int(row.argmin()), row.min() / 8000) for row in distances]

    return Segmenter(classify_images, classify_images)


def read_text(segmenter, strokes):
    (segmentation,) = segmenter.segment_inputs([StrokeInput(tuple(strokes))])
    return "".join(token.separator + token.text for token in segmentation.tokens)


def summarize_tokens(segmenter, inputs):
    return [
        [(t.text, t.is_unambiguous, t.box, t.component_indices) for t in segmentation.tokens]
        for segmentation in segmenter.segment_inputs(inputs)
    ]


@pytest.mark.parametrize("digit", DIGIT_STROKES)
def test_a_single_digit_takes_one_query(segmenter, queries, digit):
    assert (read_text(segmenter, DIGIT_STROKES[digit]), len(queries)) == (str(digit), 1)


def test_a_pen_move_classifies_only_the_digit_that_it_changes(segmenter, queries):
    text = "\n".join(["0236789230"] * 10)
    strokes = make_text_strokes(text)
    read_text(segmenter, [*strokes[:-1], strokes[-1][:-1]])
    queries.clear()
    assert (read_text(segmenter, [stroke.copy() for stroke in strokes]), len(queries)) == (text, 1)


@pytest.mark.parametrize(("digit_count", "query_count"), [(20, 20), (21, 21), (25, 0)])
def test_an_input_far_past_the_limit_is_refused_unread(
    segmenter, queries, monkeypatch, digit_count, query_count
):
    monkeypatch.setattr("knn_gui.segmentation.segmenter.MAX_DIGITS", 20)
    (result,) = segmenter.segment_inputs(
        [StrokeInput(tuple(make_number_strokes("7" * digit_count)))]
    )
    assert (result.is_too_long, len(queries)) == (digit_count > 20, query_count)


def test_an_unfinished_digit_does_not_skew_the_line(segmenter, queries):
    *finished, last = make_number_strokes("27")
    read_text(segmenter, finished)
    for point_count in range(1, len(last)):
        queries.clear()
        segmenter.segment_inputs([StrokeInput((*finished, last[:point_count]), is_pen_down=True)])
        assert all(np.array_equal(strokes[-1], last[:point_count]) for strokes in queries)
    assert queries


def test_the_search_for_cuts_stops_in_ink_that_matches_nothing(queries):
    def reject_images(images, strokes):
        queries.extend(strokes)
        return [FakePrediction(0, 1.3)] * len(images)

    segmenter, counts = Segmenter(reject_images, reject_images), []
    for text in ("23" * 2, "23" * 4):
        queries.clear()
        read_text(segmenter, [np.vstack(make_number_strokes(text))])
        counts.append(len(queries))
    assert 1 < counts[1] < 1.5 * counts[0]


def test_a_cut_stroke_is_classified_with_its_original_points(segmenter, queries):
    two, three = make_number_strokes("23")
    assert read_text(segmenter, [np.vstack([two, three])]) == "23"
    assert any(len(strokes) == 1 and np.array_equal(strokes[0], three) for strokes in queries)


def test_a_stroke_is_not_cut_until_the_pen_is_lifted(segmenter, queries):
    strokes = (np.vstack(make_number_strokes("23")),)
    segmenter.segment_inputs([StrokeInput(strokes, is_pen_down=True)])
    assert len(queries) == 1
    assert read_text(segmenter, strokes) == "23"


@pytest.mark.parametrize("seed", range(5))
def test_the_fast_path_agrees_with_lattice_decoding(segmenter, monkeypatch, seed):
    transforms = np.eye(2) + np.random.default_rng(seed).normal(0, 0.08, (10, 2, 2))
    inputs = [
        StrokeInput(tuple(stroke @ transforms[digit] for stroke in strokes))
        for digit, strokes in DIGIT_STROKES.items()
    ]
    fast_path_tokens = summarize_tokens(segmenter, inputs)
    no_fast_path = replace(PARAMETERS, max_fast_path_outlier_score=-1)
    monkeypatch.setattr("knn_gui.segmentation.segmenter.PARAMETERS", no_fast_path)
    assert summarize_tokens(segmenter, inputs) == fast_path_tokens


@pytest.mark.parametrize("seed", range(2))
def test_pruning_saves_queries_and_changes_no_token(queries, monkeypatch, seed):
    rng = np.random.default_rng(seed)
    texts = ["".join(rng.choice(list("0123456789"), rng.integers(1, 5))) for _ in range(25)]
    inputs = []
    for text in texts:
        strokes = [
            stroke + rng.normal(0, 0.6, stroke.shape) for stroke in make_number_strokes(text)
        ]
        inputs += [StrokeInput(tuple(strokes)), StrokeInput((np.vstack(strokes),))]

    def classify_by_hash(images, strokes):
        """Return pseudo-random predictions, which produce near-ties of every kind."""
        queries.extend(strokes)
        return [FakePrediction(n % 10, (0.1, 0.8, 0.95)[n % 3]) for n in map(crc32, images)]

    no_chain_limit = replace(lattice_decoding.PARAMETERS, max_chain_outlier_score=1)
    monkeypatch.setattr(lattice_decoding, "PARAMETERS", no_chain_limit)
    pruned_tokens = summarize_tokens(Segmenter(classify_by_hash, classify_by_hash), inputs)
    pruned_query_count = len(queries)
    queries.clear()
    monkeypatch.setattr(
        lattice_decoding,
        "select_unscored_candidates",
        lambda lattice, scores: [edge for edge in lattice.candidates if edge not in scores],
    )
    assert summarize_tokens(Segmenter(classify_by_hash, classify_by_hash), inputs) == pruned_tokens
    assert pruned_query_count < len(queries)
