"""The service's long-running methods on whole sets: evaluation, audit, paths and the like."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from knn_gui.analysis import import_validation, learning_curves
from knn_gui.analysis.evaluation import (
    Evaluation,
    Experiment,
    ExperimentResult,
    score_samples,
    select_holdout,
)
from knn_gui.core.collection_names import (
    BUILT_IN_COLLECTIONS,
    MINE,
    MNIST_TEST,
    validate_collection_name,
    validate_writer,
)
from knn_gui.core.digit import Match
from knn_gui.core.examples import ConcatDataset, Example, Label
from knn_gui.core.inputs import Input, NormalizedImage
from knn_gui.core.mnist_frame import Images
from knn_gui.core.options import SearchOptions
from knn_gui.core.progress import Progress, ProgressCallback, ignore_progress, track_progress
from knn_gui.core.results import AuditReport, Embedding, WriterDistances, WriterMatch
from knn_gui.core.samples import ExampleRecord, Sample
from knn_gui.datasets import built_in
from knn_gui.datasets.data_source import STANDARD_STREAM
from knn_gui.datasets.dataset_io import read_labelled_set
from knn_gui.datasets.sample_decoding import normalize_provenance
from knn_gui.errors import InputError, Message
from knn_gui.service.collection_service import CollectionService
from knn_gui.service.search_provider import SearchProvider
from knn_gui.service.slow_tasks import SlowTaskTracker
from knn_gui.system.array_cache import repeat_concurrent_erasure

_MAX_DIAGNOSED_ACCURACY = 0.5


class AnalysisService(CollectionService):
    """Parses each set before it loads TensorFlow, so that invalid input is rejected quickly."""

    def __init__(self, device: str = "auto") -> None:
        super().__init__()
        self.slow_tasks = SlowTaskTracker()
        self._searches = SearchProvider(self, device, self.slow_tasks)

    def evaluate_experiment(
        self, experiment: Experiment, on_progress: ProgressCallback = ignore_progress
    ) -> Evaluation:
        """Return the scores of `experiment`, with warnings about the store and the test set."""
        samples, read_warnings = self._load_test_samples(experiment, on_progress)
        search, store_warning = self._searches.require_search(experiment)
        evaluation = score_samples(search, track_progress(samples, on_progress, 0, len(samples)))
        diagnosis = self._diagnose_evaluation(experiment, samples, evaluation)
        evaluation.warnings = list(filter(None, [store_warning, *read_warnings, diagnosis]))
        return evaluation

    def compute_learning_curves(
        self, experiment: Experiment, on_progress: ProgressCallback = ignore_progress
    ) -> ExperimentResult:
        samples, read_warnings = self._load_test_samples(experiment, on_progress)
        _, store_warning = self._searches.require_search(experiment)
        result = learning_curves.compute_learning_curves(
            experiment, samples, self._searches.get_search, on_progress
        )
        diagnosis = self._diagnose_evaluation(experiment, samples, result.evaluation)
        result.evaluation.warnings = list(filter(None, [store_warning, *read_warnings, diagnosis]))
        return result

    def compute_baseline_distances(
        self, label: int, options: SearchOptions, on_progress: ProgressCallback = ignore_progress
    ) -> NDArray[np.int32]:
        search = self._searches.get_mnist_search(options)
        return search.compute_baseline_distances(label, on_progress)

    def compute_embedding(
        self, options: SearchOptions, on_progress: ProgressCallback = ignore_progress
    ) -> Embedding:
        # The points are cached, and another process may purge after the store has been read.
        with repeat_concurrent_erasure():
            user_search = None
            if names := tuple(options.user_collections):
                user_search, _ = self._searches.find_search(SearchOptions(collections=names))
            if not options.built_in_collections:
                empty = Embedding(ConcatDataset([]), np.empty((0, 2), np.float32))
                return user_search.fit_embedding(on_progress) if user_search else empty
            dataset = ConcatDataset(list(map(built_in.load_collection, BUILT_IN_COLLECTIONS)))
            base = Embedding(dataset, built_in.load_embedding_points())
            if user_search:
                base_search = self._searches.get_search(Experiment())
                base = user_search.extend_embedding(base, base_search, on_progress)
            return base.select_collections(options.collections)

    def find_path(
        self,
        start: Example | Images,
        end: Example | Label,
        options: SearchOptions,
        on_progress: ProgressCallback = ignore_progress,
    ) -> list[Match]:
        # The graph is cached, and another process may purge after the store has been read.
        with repeat_concurrent_erasure():
            search = self._searches.get_search(
                Experiment(SearchOptions(collections=options.collections))
            )
            engine = self._searches.load_engine()
            return engine.find_path(search, start, end, options.matcher, on_progress)

    def rank_writers(
        self,
        inputs: Sequence[Input],
        options: SearchOptions,
        on_progress: ProgressCallback = ignore_progress,
    ) -> list[WriterMatch]:
        search, _ = self._searches.find_search(replace(options, reference_limit=None))
        return (
            search.rank_writers(inputs, self._store.read_writer_strokes, on_progress)
            if search
            else []
        )

    def compare_writers(
        self,
        collection: str,
        options: SearchOptions,
        on_progress: ProgressCallback = ignore_progress,
    ) -> WriterDistances:
        search, _ = self._searches.find_search(SearchOptions(options.matcher, None, (collection,)))
        return (
            search.compare_writers(self._store.read_writer_strokes, on_progress)
            if search
            else WriterDistances((), np.empty((0, 0)))
        )

    def audit_examples(
        self, source: str | Path, on_progress: ProgressCallback = ignore_progress
    ) -> AuditReport:
        if isinstance(source, Path):
            return self._audit_set(source, on_progress)
        search, warning = self._searches.find_search(SearchOptions(collections=(source,)))
        report = (
            search.audit_references(on_progress) if search else AuditReport(ConcatDataset([]), [])
        )
        return replace(report, warnings=[warning] if warning else [])

    def import_set(
        self,
        path: Path,
        collection: str,
        force: bool,
        writer: str | None = None,
        on_progress: ProgressCallback = ignore_progress,
    ) -> import_validation.ImportResult:
        collection, warnings = validate_collection_name(collection), list[str]()
        writer = None if writer is None else validate_writer(writer)
        filename = None if str(path) == STANDARD_STREAM else normalize_provenance(path.name)
        self._store.list_collections()  # Raises for a corrupt store before the set is parsed.
        sources, records, conflicts = [], list[ExampleRecord](), []
        samples = track_progress(read_labelled_set(path, "train", warnings.append), on_progress)
        for sample in samples:
            if collection == MINE and sample.label == "10":
                # `create_record` rejects this label. Name the cause if the labels count from 1.
                previous = (Sample("", NormalizedImage(r.image), str(r.label)) for r in records)
                if diagnosis := self._diagnose_samples(path, chain([sample], previous, samples)):
                    raise InputError(diagnosis)
            # A set file with no writers names no source, so that it is exported as it came.
            if name := writer or sample.writer:
                sample = replace(sample, writer=name, filename=sample.filename or filename)
            sources.append(sample.source)
            records.append(import_validation.create_record(sample, collection))
        if collection == MINE and not force:
            classifier = self._searches.get_search(Experiment()).classifier
            conflicts = import_validation.find_label_conflicts(
                path, sources, records, classifier, on_progress
            )
        on_progress(Progress(len(records)))  # The last cancellation point.
        counts = self._store.import_records(records, collection)
        self._searches.refresh_live_search()
        return import_validation.ImportResult(counts, conflicts, warnings)

    def _audit_set(self, path: Path, on_progress: ProgressCallback) -> AuditReport:
        warnings: list[str] = []
        samples = [*track_progress(read_labelled_set(path, "train", warnings.append), on_progress)]
        examples = import_validation.create_example_batch(samples)
        report = self._searches.load_engine().audit_batch(examples, on_progress)
        return replace(report, sources=[sample.source for sample in samples], warnings=warnings)

    def _load_test_samples(
        self, experiment: Experiment, on_progress: ProgressCallback
    ) -> tuple[list[Sample], list[str]]:
        """Return the samples that `experiment` scores, and the warnings from reading them."""
        warnings: list[str] = []
        samples: Iterable[Sample]
        if experiment.holdout:
            dataset = self._searches.get_search(Experiment(experiment.options)).dataset
            if not len(positions := select_holdout(dataset)):
                raise InputError("To hold some examples back, a label needs at least two.")
            samples = map(Sample.from_example, map(dataset.get_example, positions.tolist()))
        elif experiment.path:
            samples = read_labelled_set(experiment.path, "test", warnings.append)
        else:
            test_set = built_in.load_collection(MNIST_TEST)
            samples = map(Sample.from_example, map(test_set.get_example, range(len(test_set))))
        return list(track_progress(islice(samples, experiment.test_count), on_progress)), warnings

    def _diagnose_evaluation(
        self, experiment: Experiment, samples: list[Sample], evaluation: Evaluation
    ) -> str | None:
        """Return the likely cause of a set's low accuracy against the built-in digits, if any."""
        # Label 10 for the digit 0 affects only a tenth of a set.
        predictions = evaluation.predictions
        has_ten_for_zero = predictions.count(("10", "0")) > predictions.count(("10", "10"))
        is_suspect = evaluation.accuracy <= _MAX_DIAGNOSED_ACCURACY or has_ten_for_zero
        if is_suspect and experiment.path and experiment.options.built_in_collections:
            return self._diagnose_samples(experiment.path, samples)
        return None

    def _diagnose_samples(self, path: Path, samples: Iterable[Sample]) -> str | None:
        classifier = self._searches.get_search(Experiment()).classifier
        cause = import_validation.diagnose_samples(samples, classifier)
        return cause and Message("{}: {}", path, cause)
