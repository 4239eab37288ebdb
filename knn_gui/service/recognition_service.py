"""The complete service: warm-up and interactive queries, on top of `AnalysisService`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from importlib import import_module
from pathlib import Path

import numpy as np

from knn_gui.analysis.evaluation import Experiment
from knn_gui.analysis.import_validation import create_example_batch, create_record
from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS, MNIST
from knn_gui.core.digit import Match
from knn_gui.core.examples import ConcatDataset, ExampleKey
from knn_gui.core.inputs import Input, NormalizedImage
from knn_gui.core.mnist_frame import Images
from knn_gui.core.options import Perturbation, SearchOptions
from knn_gui.core.progress import Progress, ProgressCallback, ignore_progress
from knn_gui.core.reading import Reading
from knn_gui.core.results import (
    DistanceExplanation,
    PictureFile,
    PicturePreview,
    Ranking,
    RecognitionResult,
)
from knn_gui.core.samples import Sample
from knn_gui.datasets import built_in
from knn_gui.datasets.sample_decoding import normalize_provenance
from knn_gui.service.analysis_service import AnalysisService
from knn_gui.service.search_provider import StoreWarning

_CACHED_PICTURE_COUNT = 4


class RecognitionService(AnalysisService):
    """Implements `ServiceApi`, and serves the command line and `Recognizer`. Thread-safe."""

    def __init__(self, device: str = "auto") -> None:
        super().__init__(device)
        self._get_picture = lru_cache(_CACHED_PICTURE_COUNT)(self._load_picture)

    def warm_up(self, options: SearchOptions) -> str:
        with self.slow_tasks.track_task():
            self.explain_input(NormalizedImage(_load_warm_up_image()), options)
        return self._searches.load_engine().device.kind

    def warm_up_background(
        self, options: SearchOptions, on_progress: ProgressCallback = ignore_progress
    ) -> None:
        # A one-reference index uses the same kernels as a page of user examples.
        single_page = Experiment(
            SearchOptions(options.matcher, collections=BUILT_IN_COLLECTIONS), reference_count=1
        )
        # Until this ends, a query may have to compile, which must not count as a hang.
        with self.slow_tasks.track_task():
            # Any pen move may need these three, so they do not yield to queries.
            image = _load_warm_up_image()
            self._searches.load_engine().get_matcher(options.matcher).warm_up()
            self.explain_distance(image, image, options)
            self.find_nearest_per_class(image, options)
            on_progress(Progress(0))
            live_search, _ = self._searches.find_search(options)
            for search in filter(None, [live_search, self._searches.get_search(single_page)]):
                search.pipeline.warm_up(lambda: on_progress(Progress(1)))
        on_progress(Progress(2))
        import_module("knn_gui.service.picture_loading")

    def warm_up_pipeline(self, options: SearchOptions) -> None:
        """Compile every kernel that a single input can need, so that only the first call waits."""
        self._searches.get_search(Experiment(options)).pipeline.warm_up()

    def request_gpu(self, on_device_change: Callable[[str], object]) -> None:
        """Move the search to a GPU in the background, if there is one, and report each change."""
        device = self._searches.load_engine().device
        device.on_change = on_device_change
        device.request_gpu()

    def read_inputs(
        self, inputs: Iterable[Input], options: SearchOptions
    ) -> tuple[Iterator[Reading], StoreWarning]:
        """Return a lazy iterator of one reading for each input, in order, and the store warning."""
        search, warning = self._searches.require_search(Experiment(options))
        return search.pipeline.read_inputs(inputs), warning

    def explain_input(
        self,
        source: Input | PictureFile,
        options: SearchOptions,
        perturbation: Perturbation | None = None,
        focus_index: int = 0,
    ) -> RecognitionResult:
        search, warning = self._searches.find_live_search(options)
        if not search:
            return RecognitionResult(Reading(), 0, (), 0.0, warning)
        return search.explain_input(self._get_input(source), perturbation, focus_index, warning)

    def explain_among_samples(
        self, ink: Input, samples: Sequence[Sample], options: SearchOptions
    ) -> RecognitionResult:
        if not samples:
            return RecognitionResult(Reading(), 0, (), 0.0, None)
        engine = self._searches.load_engine()
        return engine.explain_among_examples(ink, create_example_batch(samples), options)

    def find_nearest_per_class(
        self, image: Images, options: SearchOptions, perturbation: Perturbation | None = None
    ) -> list[Match]:
        search, _ = self._searches.find_live_search(options)
        return search.find_nearest_per_class(image, perturbation) if search else []

    def find_nearest_in_class(self, image: Images, label: int, options: SearchOptions) -> Match:
        return self._searches.get_mnist_search(options).find_nearest_in_class(image, label)

    def rank_references(
        self,
        image: Images | None,
        scope: SearchOptions | Experiment,
        excluded_key: ExampleKey | None = None,
    ) -> Ranking:
        if isinstance(scope, SearchOptions):
            search, _ = self._searches.find_live_search(scope)
        else:
            search = self._searches.get_search(scope)
        if search and image is not None:
            return search.classifier.rank_references(image, excluded_key)
        dataset = search.dataset if search else ConcatDataset([])
        return Ranking(dataset, np.arange(len(dataset), dtype=np.int32))

    def explain_distance(
        self, query: Images, reference: Images, options: SearchOptions
    ) -> DistanceExplanation:
        return self._searches.load_engine().explain_distance(query, reference, options)

    def open_picture(self, file: PictureFile) -> PicturePreview:
        return self._get_picture(file)[1]

    def add_input_example(
        self, source: Input | PictureFile, label: str, collection: str, writer: str | None = None
    ) -> None:
        path = source.source if isinstance(source, PictureFile) else None
        filename = normalize_provenance(path.name) if isinstance(path, Path) else None
        sample = Sample(
            collection, self._get_input(source), label, normalize_provenance(writer), filename
        )
        self.add_example(create_record(sample, collection), collection)

    def _get_input(self, source: Input | PictureFile) -> Input:
        return self._get_picture(source)[0] if isinstance(source, PictureFile) else source

    def _load_picture(self, file: PictureFile) -> tuple[Input, PicturePreview]:
        # The imaging libraries are slow to import, and strokes do not need them.
        from knn_gui.service.picture_loading import load_picture

        with self.slow_tasks.track_task():
            return load_picture(file)


def _load_warm_up_image() -> Images:
    """Return a digit whose neighbours agree, so that reading it does not compile the reranking."""
    return np.asarray(built_in.load_collection(MNIST).images[1])
