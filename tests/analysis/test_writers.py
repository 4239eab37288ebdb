"""Each simulated writer has a fixed warp of the model-written digits."""

import numpy as np
import pytest

from knn_gui import Recognizer
from knn_gui.core.inputs import NormalizedImage, StrokeInput
from knn_gui.core.options import SearchOptions
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.service.recognition_service import RecognitionService

from helpers import DIGIT_STROKES

WRITER_SEEDS = {"Ada": 1, "Ada's twin": 1, "Bo": 2, "Chen": 3}
OPTIONS = SearchOptions(collections=("class",))


def write_digit(seed, digit, attempt):
    warp = np.random.default_rng([seed, digit]).normal(0, 8, (2, 2))
    warp += np.random.default_rng([seed, digit, attempt]).normal(0, 1, (2, 2))
    return tuple(stroke + np.sin(stroke / 25) @ warp for stroke in DIGIT_STROKES[digit])


@pytest.fixture
def service():
    service = RecognitionService()
    for attempt, (writer, seed) in enumerate(WRITER_SEEDS.items()):
        for digit in [2, 3, 7] if writer == "Chen" else [2, 3, 6, 7, 9]:
            ink = StrokeInput(write_digit(seed, digit, attempt))
            service.add_input_example(ink, str(digit), "class", writer)
    return service


def test_the_right_writer_comes_first_even_with_labels_missing(service):
    recognizer = Recognizer(collections=["class"])
    for writer in ("Bo", "Chen"):
        drawings = [write_digit(WRITER_SEEDS[writer], digit, 9) for digit in (2, 3, 6, 7, 9)]
        matches = recognizer.rank_writers(drawings)
        assert (matches[0].writer, len(matches)) == (writer, len(WRITER_SEEDS))
        assert (np.diff([match.distance for match in matches]) > 0).all()
        assert recognizer.read(drawings[0]).digits[0].best.writer == writer
        images = [NormalizedImage(rasterize_strokes(drawing)) for drawing in drawings]
        assert service.rank_writers(images, OPTIONS)[0].writer == writer
    assert recognizer.rank_writers([]) == recognizer.rank_writers([[]]) == []


def test_writers_who_write_alike_are_nearest_to_each_other(service):
    result = service.compare_writers("class", OPTIONS)
    assert result.writers == tuple(WRITER_SEEDS)
    np.testing.assert_array_equal(result.distances, result.distances.T)
    assert result.distances.argsort(axis=1)[:2, :2].tolist() == [[0, 1], [1, 0]]
    ranking = service.rank_references(None, OPTIONS).filter_examples(None, None, "Chen")
    assert [ranking.get_example(index).label for index in range(len(ranking))] == [2, 3, 7]


def test_examples_with_no_writer_give_no_ranking():
    service, ink = RecognitionService(), StrokeInput(tuple(DIGIT_STROKES[2]))
    assert service.rank_writers([ink], OPTIONS) == []
    service.add_input_example(ink, "2", "class")
    assert service.rank_writers([ink], OPTIONS) == []
    assert service.compare_writers("class", OPTIONS).writers == ()
