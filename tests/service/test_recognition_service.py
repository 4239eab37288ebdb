import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import numpy as np
import pytest

from knn_gui.analysis.evaluation import Experiment
from knn_gui.core.examples import PAGE_SIZE
from knn_gui.core.inputs import StrokeInput
from knn_gui.core.matcher_names import MATCHERS
from knn_gui.core.options import SearchOptions
from knn_gui.core.samples import ExampleRecord, Sample
from knn_gui.datasets import built_in
from knn_gui.features.matcher import CANDIDATE_COUNT
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.index import runtime
from knn_gui.service.recognition_service import RecognitionService
from knn_gui.storage.store import ExampleStore

from helpers import DIGIT_STROKES, LETTER_M, make_number_strokes, rotate_strokes
from symbols import HEART, STAR

pytestmark = pytest.mark.usefixtures("shared_index_cache")

LETTER_INPUT = StrokeInput(tuple(LETTER_M))


@pytest.fixture
def service():
    return RecognitionService()


@pytest.mark.parametrize("matcher", MATCHERS)
def test_explaining_ranking_and_reading_in_a_batch_agree(service, matcher):
    ExampleStore().import_records(
        [
            ExampleRecord(4, rasterize_strokes(DIGIT_STROKES[4])),
            ExampleRecord(0, rasterize_strokes(LETTER_M)),
        ]
    )
    options = SearchOptions(matcher, k=40)
    inputs = [
        StrokeInput(tuple(strokes))
        for strokes in [*DIGIT_STROKES.values(), LETTER_M, make_number_strokes("2027")]
    ]

    def summarize_digit(digit):
        return digit.outlier_score, digit.perhaps, [(m.key, m.distance) for m in digit.neighbours]

    readings, _ = service.read_inputs(inputs, options)
    for ink, batched in zip(inputs, readings, strict=True):
        for focus_index, expected in enumerate(batched.digits):
            digit = service.explain_input(ink, options, focus_index=focus_index).reading.digits[
                focus_index
            ]
            assert summarize_digit(digit) == summarize_digit(expected)
        ranking = service.rank_references(digit.image, options)
        assert [ranking.get_example(n).key for n in range(40)] == [m.key for m in digit.neighbours]
        assert (np.diff(ranking.distances[ranking.positions]) >= 0).all()
        assert [match.rank for match in digit.neighbours] == list(range(1, 41))
        expected = [ranking.filter_examples(n, None).get_example(0) for n in range(10)]
        nearest = service.find_nearest_per_class(digit.image, options)
        assert list(map(repr, nearest)) == list(map(repr, expected))


def test_a_best_match_has_its_true_rank_and_displaces_no_neighbour(service):
    service.add_example(ExampleRecord(0, rasterize_strokes(LETTER_M)))
    rng, options = np.random.default_rng(0), SearchOptions()
    drawings = built_in.load_demonstrations()
    inputs = [StrokeInput(tuple(s * rng.uniform(0.9, 1.1, 2) for s in d)) for d in drawings]
    ranks = []
    for ink, reading in zip(inputs, service.read_inputs(inputs, options)[0], strict=True):
        digit = service.explain_input(ink, options).reading.digits[0]
        ranking = service.rank_references(digit.image, options)
        ranks.append(digit.best.rank)
        assert [match.rank for match in digit.neighbours] == list(range(1, 17))
        batched = reading.digits[0]
        assert (batched.best.rank, batched.neighbours[0].rank) == (digit.best.rank, 1)
        for match in filter(None, [digit.best, digit.nearer_generated, *digit.neighbours]):
            assert repr(ranking.get_example(match.rank - 1)) == repr(match)
        if generated := digit.nearer_generated:
            assert (generated.generated, generated.label) == (True, digit.label)
            assert generated.rank < digit.best.rank
    assert min(ranks) < CANDIDATE_COUNT < max(ranks)


@pytest.mark.parametrize(("matcher", "shape"), [("shape", (5, 5, 12)), ("pixels", (28, 28, 1))])
def test_the_cells_of_an_explanation_sum_to_the_distance(service, matcher, shape):
    options = SearchOptions(matcher)
    ranking = service.rank_references(query := rasterize_strokes(LETTER_M), options)
    match = ranking.get_example(CANDIDATE_COUNT)
    explanation = service.explain_distance(query, match.image, options)
    assert explanation.query_features.shape == explanation.reference_features.shape == shape
    assert explanation.cell_distances.sum() == explanation.distance == match.distance


def test_a_reference_limit_is_exact_nested_and_compiles_nothing(service):
    service.warm_up_background(SearchOptions())
    compilation_count, previous_keys = runtime.trace_kernel.cache_info().misses, set()
    for limit in (10, 137, 2 * PAGE_SIZE + 1):
        options = SearchOptions(reference_limit=limit)
        result = service.explain_input(LETTER_INPUT, options)
        assert (result.reference_count, result.labels) == (limit, tuple(range(10)))
        assert (result.search_seconds > 0, result.device) == (True, "CPU")
        dataset = service.rank_references(None, options).dataset
        keys = {index for batch in dataset.batches for index in batch.indices.tolist()}
        assert (dataset.collections, previous_keys < keys) == (["mnist"], True)
        previous_keys = keys
    assert runtime.trace_kernel.cache_info().misses == compilation_count


def test_samples_in_memory_are_recognized_with_rejection_and_not_stored(service, home):
    def read_strokes(strokes):
        ink = StrokeInput(tuple(rotate_strokes(strokes, 4)))
        return service.explain_among_samples(ink, samples, SearchOptions()).reading.shown

    symbols = {"star": STAR, "heart": HEART}
    samples = [
        Sample("", StrokeInput(tuple(rotate_strokes(strokes, degrees))), label)
        for label, strokes in symbols.items()
        for degrees in (-6, 9)
    ]
    actual = list(map(read_strokes, [STAR, HEART, DIGIT_STROKES[1], []]))
    assert (actual, home.exists()) == (["star", "heart", "?", ""], False)


def test_store_changes_apply_immediately_across_pages_without_compilation(service):
    mnist = built_in.load_collection("mnist")
    ExampleStore().import_records(
        [ExampleRecord(mnist.get_example(0).label, mnist.images[0], id=PAGE_SIZE - 1)]
    )

    def read_letter():
        return service.explain_input(LETTER_INPUT, SearchOptions()).reading

    service.warm_up_background(SearchOptions())
    assert not read_letter().sure
    compilation_count = runtime.trace_kernel.cache_info().misses
    service.add_example(ExampleRecord(3, rasterize_strokes(LETTER_M)))
    assert (read_letter().text, read_letter().sure, read_letter().digits[0].best.key) == (
        "3",
        True,
        ("mine", PAGE_SIZE),
    )
    service.add_example(ExampleRecord(mnist.get_example(1).label, mnist.images[1]))
    service.relabel_example(("mine", PAGE_SIZE), 8)
    assert read_letter().text == "8"
    service.remove_examples("mine", [PAGE_SIZE])
    assert not read_letter().sure
    ranking = service.rank_references(mnist.images[1], SearchOptions())
    assert ranking.get_example(0).key == ("mine", PAGE_SIZE + 1)
    assert runtime.trace_kernel.cache_info().misses == compilation_count


def test_rejection_scores_the_predicted_label_and_not_the_nearest_neighbour(service):
    service.add_example(ExampleRecord(3, rasterize_strokes(LETTER_M)))
    (outvoted,), _ = service.read_inputs([LETTER_INPUT], SearchOptions(k=5))
    assert (outvoted.text != "3", outvoted.sure) == (True, False)


def test_concurrent_threads_each_find_the_example_that_they_added(service):
    def add_and_find(digit):
        service.add_example(
            ExampleRecord(9 - digit, image := rasterize_strokes(DIGIT_STROKES[digit]))
        )
        return service.rank_references(image, SearchOptions()).get_example(0).label

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(add_and_find, DIGIT_STROKES)) == list(DIGIT_STROKES)[::-1]


def test_a_corrupt_store_falls_back_to_the_built_in_collections(service, home):
    home.mkdir()
    (home / "examples.sqlite").write_bytes(b"not a database" * 100)
    result = service.explain_input(StrokeInput(tuple(DIGIT_STROKES[7])), SearchOptions())
    assert (result.reading.text, "examples.sqlite" in result.store_warning) == ("7", True)


def test_a_store_warning_belongs_only_to_the_results_that_it_affects(service):
    for label in (4, 7):
        service.add_example(ExampleRecord(label, rasterize_strokes(DIGIT_STROKES[label])))
    with closing(sqlite3.connect(ExampleStore().path)) as db, db:
        db.execute("UPDATE examples SET image = x'00' WHERE id = 2")
    with_mine, without_mine = SearchOptions(), Experiment().options
    assert "number 2" in service.explain_input(LETTER_INPUT, with_mine).store_warning
    assert service.explain_input(LETTER_INPUT, without_mine).store_warning is None
    assert "number 2" in service.read_inputs([], with_mine)[1]
    assert "number 2" in service.audit_examples("mine").warnings[0]
    assert (
        "number 2" in service.evaluate_experiment(Experiment(with_mine, test_count=1)).warnings[0]
    )
    assert service.evaluate_experiment(Experiment(without_mine, test_count=1)).warnings == []


@pytest.mark.parametrize("is_purged", [False, True])
@pytest.mark.parametrize(
    ("call", "example_count"),
    [
        (lambda service, options: service.rank_references(None, options), 1000),
        (RecognitionService.compute_embedding, 3),
    ],
    ids=["features", "embedding"],
)
def test_a_purge_while_tensorflow_loads_leaves_no_private_cache_entry(
    service, tmp_path, monkeypatch, call, example_count, is_purged
):
    monkeypatch.setenv("KNN_GUI_CACHE", str(cache_directory := tmp_path / "cache"))
    images = np.random.default_rng(is_purged).integers(0, 256, (example_count, 28, 28), np.uint8)
    # A new name, because the shared index cache would update a known page in memory only.
    store, collection = ExampleStore(), f"{example_count}-{is_purged}"
    store.import_records([ExampleRecord("noise", image) for image in images], collection)

    @contextmanager
    def purge_during_import(collections):
        if is_purged:
            store.remove_examples(collection, list(range(1, example_count + 1)))
            store.purge_history()
        yield

    # This context manager wraps the import of TensorFlow, which follows the store read.
    monkeypatch.setattr(built_in, "preload_collections", purge_during_import)
    call(service, SearchOptions(collections=(collection,)))
    assert any(cache_directory.glob("private-*.npz")) != is_purged


def test_subsampled_references_keep_their_indices(service):
    ranking = service.rank_references(None, Experiment(SearchOptions(), reference_count=6000))
    mnist, styles = ranking.dataset.batches
    np.testing.assert_array_equal(mnist.indices, np.arange(5000, 11_000))
    assert len(styles) == len(built_in.load_collection("styles")) // 10
    assert len(set(styles.labels)) == 10
