"""The Browse page's query, its back/forward history and the references ranked against it."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QObject, Signal

from knn_gui.analysis.evaluation import Experiment
from knn_gui.core.collection_names import MNIST
from knn_gui.core.examples import ConcatDataset, Example
from knn_gui.core.mnist_frame import Images
from knn_gui.core.options import SearchOptions
from knn_gui.core.results import Ranking
from knn_gui.service.api import ServiceApi
from knn_gui.ui.models.session import Session

DRAWING_QUERY = "drawing"
type BrowseQuery = Example | str
"""An example, or `DRAWING_QUERY` for the selected digit of the canvas, which may be empty."""

EMPTY_RANKING = Ranking(ConcatDataset([]), np.empty(0, np.intp))
_MAX_HISTORY_LENGTH = 500


class Navigator(QObject):
    query_changed = Signal()
    """`query` or its scope changed. `ranking_changed` follows when the worker replies."""
    ranking_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.ranking = EMPTY_RANKING
        self.scope_experiment: Experiment | None = None
        """If set, only the references of this experiment are ranked."""
        self.is_active = False
        """Whether the page is visible. No ranking is requested while it is hidden."""
        self._history: list[BrowseQuery] = [DRAWING_QUERY]
        self._history_index = 0
        self._requested_image: Images | None = None
        self._ranking_handle = session.create_request_handle(self, self._on_ranking)
        session.reading_changed.connect(self._on_reading_changed)
        self._collections = session.options.collections
        session.options_changed.connect(self._on_options_changed)

    @property
    def query(self) -> BrowseQuery:
        return self._history[self._history_index]

    @property
    def query_example(self) -> Example | None:
        """`query`, with a drawing as an example that has its predicted label. None for no digit."""
        if isinstance(self.query, Example):
            return self.query
        digit = self._session.selected_digit
        return Example(DRAWING_QUERY, 0, digit.label, digit.image) if digit else None

    @property
    def primary_collection(self) -> str:
        """Of the searched collections, the one that an index or an audit refers to."""
        collections = self._session.options.collections
        return MNIST if MNIST in collections else collections[0]

    def select_random_query(self) -> None:
        dataset = self.ranking.dataset
        is_primary = dataset.is_in_collection(self.primary_collection, np.arange(len(dataset)))
        if len(positions := np.flatnonzero(is_primary)):
            self.set_query(dataset.get_example(int(np.random.default_rng().choice(positions))))

    def can_step_history(self, offset: int) -> bool:
        return 0 <= self._history_index + offset < len(self._history)

    def step_history(self, offset: int) -> None:
        """Move `offset` entries forward in the history, or back if it is negative."""
        if self.can_step_history(offset):
            self._history_index += offset
            self.refresh_ranking()
            self.query_changed.emit()

    def set_query(self, query: BrowseQuery) -> None:
        if _get_identity(query) != _get_identity(self.query):
            self._history = [
                *self._history[: self._history_index + 1][-_MAX_HISTORY_LENGTH:],
                query,
            ]
            self._history_index = len(self._history) - 1
            self.step_history(0)

    def set_scope(self, experiment: Experiment | None) -> None:
        self.scope_experiment = experiment
        self.step_history(0)

    def refresh_ranking(self) -> None:
        self._ranking_handle.cancel()
        self._request_ranking()

    def _get_query_image(self) -> Images | None:
        return example.image if (example := self.query_example) else None

    def _on_options_changed(self) -> None:
        previous, self._collections = self._collections, self._session.options.collections
        if previous != self._collections:
            self.scope_experiment = None
        if isinstance(self.query, Example) and not set(previous) & set(self._collections):
            self.set_query(DRAWING_QUERY)
        self.refresh_ranking()

    def _on_reading_changed(self) -> None:
        if (
            self.is_active
            and self.query == DRAWING_QUERY
            and not np.array_equal(self._get_query_image(), self._requested_image)  # type: ignore[arg-type]
        ):
            self._request_ranking()

    def _request_ranking(self) -> None:
        if not self.is_active:
            return
        image = self._requested_image = self._get_query_image()
        query_key = self.query.key if isinstance(self.query, Example) else None
        scope: SearchOptions | Experiment = self._session.options
        if experiment := self.scope_experiment:
            options = replace(experiment.options, matcher=self._session.options.matcher)
            scope = replace(experiment, options=options)
        self._ranking_handle.queue_query(ServiceApi.rank_references, image, scope, query_key)

    def _on_ranking(self, ranking: Ranking) -> None:
        self.ranking = ranking
        self.ranking_changed.emit()


def _get_identity(query: BrowseQuery) -> object:
    # The key is not unique: pictures from a labelled set have no index, and may share a name.
    return (query.key, query.image.tobytes()) if isinstance(query, Example) else query
