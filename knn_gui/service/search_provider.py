"""Provide a search that reflects the current store, and load TensorFlow for the first one."""

from dataclasses import replace
from threading import RLock
from typing import TYPE_CHECKING

from knn_gui.analysis.evaluation import Experiment
from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS, MNIST
from knn_gui.core.options import SearchOptions
from knn_gui.datasets import built_in
from knn_gui.errors import InputError, Message, StoreError
from knn_gui.service.collection_service import CollectionService
from knn_gui.service.slow_tasks import SlowTaskTracker
from knn_gui.system.array_cache import repeat_concurrent_erasure

if TYPE_CHECKING:
    from knn_gui.service.search_engine import ReferenceSearch, SearchEngine

type StoreWarning = str | None
"""Why some or all of the user's examples are left out of a search, if any are."""


class SearchProvider:
    """Thread-safe."""

    def __init__(
        self, collections: CollectionService, device: str, slow_tasks: SlowTaskTracker
    ) -> None:
        self._collections, self._device, self._slow_tasks = collections, device, slow_tasks
        self._lock = RLock()
        self._engine: SearchEngine | None = None
        self._live_options: SearchOptions | None = None

    def load_engine(self, preloaded_collections: tuple[str, ...] = ()) -> SearchEngine:
        """Return the engine. The first call imports TensorFlow, which takes seconds.

        The built-in collections among `preloaded_collections` are decompressed meanwhile.
        """
        with self._lock:
            if self._engine is None:
                with built_in.preload_collections(preloaded_collections):
                    from knn_gui.service.search_engine import SearchEngine
                self._engine = SearchEngine(self._device)
            return self._engine

    def find_search(self, options: SearchOptions) -> tuple[ReferenceSearch | None, StoreWarning]:
        """Return the search for `options`, or None if all of its collections are empty."""
        # Another process may purge at any time between reading examples and caching their features.
        with self._slow_tasks.track_task(), self._lock, repeat_concurrent_erasure():
            try:
                pages, warning = self._collections.read_examples(options.user_collections)
            except StoreError as error:
                pages, warning = {}, Message("{} Your examples are left out of the search.", error)
            if not (pages or options.built_in_collections):
                return None, warning
            return self.load_engine(options.collections).get_search(options, pages), warning

    def find_live_search(
        self, options: SearchOptions
    ) -> tuple[ReferenceSearch | None, StoreWarning]:
        """Call `find_search`, and record `options` as those of the window's interactive queries."""
        self._live_options = options
        return self.find_search(options)

    def refresh_live_search(self) -> None:
        """Index new examples now, so that the next interactive query does not have to."""
        if self._live_options:
            self.find_search(self._live_options)

    def require_search(self, experiment: Experiment) -> tuple[ReferenceSearch, StoreWarning]:
        """Return the search for `experiment`. Raise `InputError` if it has no references."""
        self._collections.validate_collections(experiment.options.collections)
        search, warning = self.find_search(experiment.options)
        if not search:
            raise InputError(warning or Message("You have no examples of your own to search yet."))
        return search.select_references(experiment), warning

    def get_search(self, experiment: Experiment) -> ReferenceSearch:
        """Call `require_search`, for a caller that has no store warning to report."""
        return self.require_search(experiment)[0]

    def get_mnist_search(self, options: SearchOptions) -> ReferenceSearch:
        """Return the search for `options` if it includes MNIST, or else the built-in one."""
        if MNIST not in options.collections:
            options = SearchOptions(options.matcher, collections=BUILT_IN_COLLECTIONS)
        return self.get_search(Experiment(replace(options, reference_limit=None)))
