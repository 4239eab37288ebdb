"""The data and the current step of one search's explanation, which several players may show."""

from enum import IntEnum

from PySide6.QtCore import QObject, Signal

from knn_gui.core.digit import Digit
from knn_gui.core.progress import Progress
from knn_gui.core.results import DistanceExplanation, Embedding, Ranking
from knn_gui.service.api import ServiceApi
from knn_gui.ui.animation.map_painting import load_built_in_renderer
from knn_gui.ui.animation.search_replay import SearchReplay
from knn_gui.ui.models.session import Session
from knn_gui.ui.widgets.embedding_renderer import EmbeddingRenderer


class Step(IntEnum):
    DISTANCE = 0
    SCAN = 1
    VOTE = 2
    MAP = 3


class ReplayModel(QObject):
    changed = Signal()
    """Emitted when `step` must be played from its start."""

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._digit: Digit | None = None
        self._pending_explanation: DistanceExplanation | None = None
        self.step = Step.DISTANCE
        self.replay: SearchReplay | None = None
        self.explanation: DistanceExplanation | None = None
        """Of the distance from the digit to its best match. It is set together with `replay`."""
        self.renderer: EmbeddingRenderer | None = None
        self._distance_request = session.create_request_handle(self, self._on_explanation)
        self._ranking_request = session.create_request_handle(self, self._on_ranking)
        self._embedding_request = session.create_request_handle(self, self._on_embedding)

    def request_replay(self, digit: Digit) -> None:
        """The present replay stays until the new one has arrived, and so does `step`."""
        self._digit, options = digit, self._session.options
        self._ranking_request.cancel()
        self._distance_request.replace_query(
            ServiceApi.explain_distance, digit.image, digit.best.image, options
        )
        if options.user_collections:
            self._embedding_request.start_job(ServiceApi.compute_embedding, options)
        else:
            self.renderer = load_built_in_renderer()

    def set_step(self, step: Step) -> None:
        self.step = step
        self.changed.emit()

    def clear(self) -> None:
        for request in (self._distance_request, self._ranking_request, self._embedding_request):
            request.cancel()
        self._digit = self._pending_explanation = self.replay = self.explanation = None
        if self._session.options.user_collections:
            # It would keep alive the examples of a worker that has been replaced.
            self.renderer = None
        self.set_step(Step.DISTANCE)

    def _on_explanation(self, explanation: DistanceExplanation) -> None:
        if self._digit:
            self._pending_explanation = explanation
            self._ranking_request.replace_query(
                ServiceApi.rank_references, self._digit.image, self._session.options
            )

    def _on_ranking(self, ranking: Ranking) -> None:
        if self._digit and len(ranking):
            self.replay = SearchReplay.from_ranking(self._digit, ranking)
            self.explanation = self._pending_explanation
            self.changed.emit()

    def _on_embedding(self, reply: Embedding | Progress) -> None:
        if isinstance(reply, Embedding):
            self.renderer = EmbeddingRenderer(reply)
            if self.step is Step.MAP:
                self.changed.emit()
