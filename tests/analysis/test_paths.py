from concurrent.futures import CancelledError

import numpy as np
import pytest

from knn_gui import Recognizer
from knn_gui.analysis.paths import PathFinder
from knn_gui.core.digit import Match
from knn_gui.core.options import SearchOptions
from knn_gui.core.progress import ignore_progress
from knn_gui.core.samples import ExampleRecord
from knn_gui.datasets import built_in
from knn_gui.errors import InputError
from knn_gui.features.shape import Shape
from knn_gui.index.device import select_device
from knn_gui.service.recognition_service import RecognitionService
from knn_gui.service.reference_loading import load_reference_set, load_shard
from knn_gui.storage.store import ExampleStore

MNIST, STYLES = map(built_in.load_collection, ["mnist", "styles"])
OPTIONS = SearchOptions(collections=("own",))


@pytest.fixture(autouse=True)
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("KNN_GUI_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def import_examples(rows):
    examples = MNIST.select_rows(rows)
    ExampleStore().import_records(list(map(ExampleRecord, examples.labels, examples.images)), "own")
    return examples.images


def test_a_path_joins_its_ends_by_short_steps_in_either_direction():
    images = import_examples(slice(400))
    recognizer = Recognizer(matcher="pixels", collections=["own"])
    start, end = (reading.digits[0].best for reading in recognizer.read_images(images[[1, 3]]))
    path = recognizer.find_path(start, end)
    keys = [match.key for match in path]
    assert (keys[0], keys[-1], len(set(keys))) == (start.key, end.key, len(keys))
    steps = np.abs(np.diff([match.image.astype(int) for match in path], axis=0)).sum(axis=(1, 2))
    assert [match.distance for match in path] == [0, *steps]
    assert np.median(steps) < 0.7 * np.abs(start.image.astype(int) - end.image).sum()
    assert [match.key for match in recognizer.find_path(end, start)] == keys[::-1]
    assert [match.key for match in recognizer.find_path(start, start)] == [start.key]
    with pytest.raises(InputError, match="end must be a Match"):
        recognizer.find_path(start, 7)


def test_a_path_leads_from_an_image_to_a_label():
    import_examples(slice(400))
    service = RecognitionService()
    path = service.find_path(MNIST.images[1000], 1, OPTIONS)
    assert (path[0].label, path[0].distance > 0, path[-1].label) == (0, True, 1)
    with pytest.raises(InputError, match="label star"):
        service.find_path(MNIST.images[1000], "star", OPTIONS)


@pytest.mark.parametrize("count", [1, 2, 40])
def test_a_path_crosses_a_small_or_disconnected_graph(count):
    # Each copy differs in one faint pixel, so all of its neighbours are copies of the same image.
    images = MNIST.images[np.arange(count) % 2]
    images[np.arange(count), 0, np.arange(count) // 2] = 1
    ExampleStore().import_records([ExampleRecord(n % 2, x) for n, x in enumerate(images)], "own")
    service = RecognitionService()
    dataset = service.rank_references(None, OPTIONS).dataset
    start, end = dataset.get_example(0), dataset.get_example(count - 1)
    keys = [match.key for match in service.find_path(start, end, OPTIONS)]
    assert (keys[0], keys[-1], len(set(keys))) == (start.key, end.key, len(keys))


def test_generated_examples_are_only_ends():
    batches = [MNIST.select_rows(slice(300)), STYLES.select_rows(slice(None, None, 100))]
    references = load_reference_set(load_shard(Shape(select_device()), batches))
    start, end = (Match.from_example(batches[1].get_example(row), 0) for row in (0, -1))
    first, *between, last = PathFinder(references, ignore_progress).find_path(start, end)
    assert (first, {step.collection for step in between}, last) == (start, {"mnist"}, end)


def test_building_the_graph_can_be_cancelled_and_is_cached_until_a_purge(cache_directory):
    def cancel_job(report):
        raise CancelledError

    images = import_examples(slice(50))
    with pytest.raises(CancelledError):
        RecognitionService().find_path(images[0], 1, OPTIONS, cancel_job)
    expected = RecognitionService().find_path(images[0], 1, OPTIONS)
    path = RecognitionService().find_path(images[0], 1, OPTIONS, cancel_job)
    assert [match.key for match in path] == [match.key for match in expected]
    assert any(cache_directory.glob("*.npz"))
    ExampleStore().purge_history()
    assert not any(cache_directory.glob("*.npz"))
