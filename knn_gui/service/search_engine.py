"""The service's operations that need TensorFlow. Only `SearchProvider` imports this at run time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from knn_gui.analysis import distance_explanation, embedding, nearest_in_class, writers
from knn_gui.analysis.audit import audit_references
from knn_gui.analysis.evaluation import Experiment
from knn_gui.analysis.writers import StrokeReader
from knn_gui.classification.digit_classifier import DigitClassifier
from knn_gui.classification.reference_set import IndexShard, ReferenceSet
from knn_gui.core.digit import Match
from knn_gui.core.examples import PAGE_SIZE, ConcatDataset, Example, ExampleBatch, ExampleKey, Label
from knn_gui.core.inputs import Input
from knn_gui.core.mnist_frame import Images
from knn_gui.core.options import Perturbation, SearchOptions
from knn_gui.core.progress import ProgressCallback, ignore_progress
from knn_gui.core.reading import Mark, Reading
from knn_gui.core.results import (
    AuditReport,
    DistanceExplanation,
    Embedding,
    RecognitionResult,
    WriterDistances,
    WriterMatch,
)
from knn_gui.features.rasterization import rasterize_input
from knn_gui.service import subsets
from knn_gui.service.index_cache import IndexCache
from knn_gui.service.pipeline import RecognitionPipeline
from knn_gui.service.reference_loading import build_classifier, load_reference_set


class SearchEngine:
    """Owns the device, the matchers and the indexes."""

    def __init__(self, device: str) -> None:
        self._index_cache = IndexCache(device)
        self.device, self.get_matcher = self._index_cache.device, self._index_cache.get_matcher

    def get_search(
        self, options: SearchOptions, pages: dict[ExampleKey, ExampleBatch]
    ) -> ReferenceSearch:
        """Return a search of `pages` and of the built-in collections. Not thread-safe."""
        return ReferenceSearch(self._index_cache.get_pipeline(options, pages))

    def explain_among_examples(
        self, ink: Input, examples: ExampleBatch, options: SearchOptions
    ) -> RecognitionResult:
        """Classify all of `ink` as one mark, as a user collection of `examples` would."""
        shard = IndexShard.from_examples(self.get_matcher(options.matcher), examples)
        classifier = build_classifier(load_reference_set(shard), options.k)
        image = rasterize_input(ink, include_dots=True)
        marks = (Mark("digit", classifier.explain_image(image)),) if image.any() else ()
        return _build_result(Reading(marks), classifier, None)

    def explain_distance(
        self, query: Images, reference: Images, options: SearchOptions
    ) -> DistanceExplanation:
        matcher = self.get_matcher(options.matcher)
        return distance_explanation.explain_distance(matcher, query, reference)

    def find_path(
        self,
        search: ReferenceSearch,
        start: Example | Images,
        end: Example | Label,
        matcher_name: str,
        on_progress: ProgressCallback,
    ) -> list[Match]:
        """Return a path among the references of `search`, with its steps under `matcher_name`."""
        # SciPy's graph routines are slow to import, and most sessions find no path.
        from knn_gui.analysis import paths

        if (
            isinstance(start, Example)
            and isinstance(end, Example)
            and paths.is_same_example(start, end)
        ):
            return [Match.from_example(start, 0)]
        path = paths.get_path_finder(search.references, on_progress).find_path(start, end)
        start_image = start.image if isinstance(start, Example) else start
        return paths.measure_steps(self.get_matcher(matcher_name), start_image, path)

    def audit_batch(self, examples: ExampleBatch, on_progress: ProgressCallback) -> AuditReport:
        """Audit `examples`, which belong to no collection and are not cached."""
        references = self._index_cache.build_reference_set(examples)
        return AuditReport(references.dataset, audit_references(references, on_progress))


@dataclass(frozen=True)
class ReferenceSearch:
    """The queries and analyses of one reference set, with one matcher and one k."""

    pipeline: RecognitionPipeline

    @property
    def classifier(self) -> DigitClassifier:
        return self.pipeline.classifier

    @property
    def references(self) -> ReferenceSet:
        return self.classifier.references

    @property
    def dataset(self) -> ConcatDataset:
        return self.references.dataset

    def select_references(self, experiment: Experiment) -> ReferenceSearch:
        """Return a search of the subset that `reference_count` and `holdout` leave."""
        if experiment.reference_count is None and not experiment.holdout:
            return self
        return ReferenceSearch(subsets.build_experiment_pipeline(self.pipeline, experiment))

    def read_inputs(self, inputs: Iterable[Input], batch_size: int) -> Iterator[Reading]:
        return self.pipeline.read_inputs(inputs, batch_size)

    def explain_input(
        self,
        ink: Input,
        perturbation: Perturbation | None,
        focus_index: int,
        store_warning: str | None,
    ) -> RecognitionResult:
        reading = self.pipeline.explain_input(ink, focus_index)
        classifier = subsets.limit_per_class(self.classifier, perturbation)
        if perturbation:
            reading = subsets.apply_perturbation(perturbation, classifier, reading)
        return _build_result(reading, classifier, store_warning)

    def find_nearest_per_class(
        self, image: Images, perturbation: Perturbation | None
    ) -> list[Match]:
        return subsets.limit_per_class(self.classifier, perturbation).find_nearest_per_class(image)

    def find_nearest_in_class(self, image: Images, label: int) -> Match:
        return nearest_in_class.find_nearest_in_class(
            self.references, image[None], label, ignore_progress
        )[0]

    def compute_baseline_distances(
        self, label: int, on_progress: ProgressCallback
    ) -> NDArray[np.int32]:
        return nearest_in_class.compute_baseline_distances(self.references, label, on_progress)

    def rank_writers(
        self, inputs: Sequence[Input], read_strokes: StrokeReader, on_progress: ProgressCallback
    ) -> list[WriterMatch]:
        index = writers.get_writer_index(self.references, read_strokes)
        return writers.rank_writers(index, inputs, self.pipeline.read_inputs(inputs), on_progress)

    def compare_writers(
        self, read_strokes: StrokeReader, on_progress: ProgressCallback
    ) -> WriterDistances:
        index = writers.get_writer_index(self.references, read_strokes)
        return writers.compare_writers(index, on_progress)

    def audit_references(self, on_progress: ProgressCallback) -> AuditReport:
        return AuditReport(self.dataset, audit_references(self.references, on_progress))

    def fit_embedding(self, on_progress: ProgressCallback) -> Embedding:
        """Return a t-SNE embedding of these references alone."""
        return embedding.compute_user_embedding(self.references, on_progress)

    def extend_embedding(
        self, base: Embedding, base_search: ReferenceSearch, on_progress: ProgressCallback
    ) -> Embedding:
        """Return `base`, which embeds the references of `base_search`, with these added."""
        return embedding.extend_embedding(
            base, base_search.references, self.references, on_progress
        )


def _build_result(
    reading: Reading, classifier: DigitClassifier, store_warning: str | None
) -> RecognitionResult:
    references, seconds = classifier.references, classifier.search_seconds
    dataset = references.dataset
    # An index of at most one page is always searched on the CPU.
    is_large = any(len(shard.index) > PAGE_SIZE for shard in references.shards)
    device = references.matcher.device.kind if is_large else "CPU"
    labels = tuple(dataset.positions_by_label)
    return RecognitionResult(reading, len(dataset), labels, seconds, store_warning, device)
