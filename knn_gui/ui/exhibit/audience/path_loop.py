"""Between visitors, alternate the day's mosaic with paths from one digit to another."""

import random

from PySide6.QtCore import QObject, QTimer, Signal

from knn_gui.core.collection_names import MNIST
from knn_gui.core.digit import Match
from knn_gui.core.options import SearchOptions
from knn_gui.core.progress import Progress
from knn_gui.datasets import built_in
from knn_gui.service.api import ServiceApi
from knn_gui.ui.exhibit.audience.path_view import STEP_DURATION_MS
from knn_gui.ui.models.session import Session
from knn_gui.ui.rpc.supervisor import RequestHandle

MOSAIC_DURATION_MS = 7000
_PATH_HOLD_MS = 2000
_MIN_PATH_LENGTH = 6
_PATH_OPTIONS = SearchOptions(collections=(MNIST,))


class PathLoop(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self.path: list[Match] = []
        """The path to play, or none while the mosaic is shown."""
        self._next_path: list[Match] = []
        # A failure is no visitor's concern. The mosaic stays, and the next step tries again.
        self._request = RequestHandle(session.supervisor, self._on_reply, lambda _: None)
        self.destroyed.connect(self._request.cancel)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance_loop)

    def set_running(self, is_running: bool) -> None:
        """A stop leaves the request pending, since the first one builds the neighbour graph."""
        if not is_running:
            self._timer.stop()
            self.path = []
        elif not self._timer.isActive():
            self._timer.start(MOSAIC_DURATION_MS)

    def _advance_loop(self) -> None:
        if self.path:
            self.path = []
        else:
            self.path, self._next_path = self._next_path, []
        path_duration_ms = STEP_DURATION_MS * len(self.path) + _PATH_HOLD_MS
        self._timer.start(path_duration_ms if self.path else MOSAIC_DURATION_MS)
        self.changed.emit()
        # A request while a path plays would compete with its animation.
        if not (self.path or self._next_path or self._request.is_busy):
            examples = built_in.load_collection(MNIST)
            start, end = (
                examples.get_example(random.choice((examples.codes == label).nonzero()[0]))
                for label in random.sample(built_in.DIGIT_LABELS, 2)
            )
            self._request.start_job(ServiceApi.find_path, start, end, _PATH_OPTIONS)

    def _on_reply(self, reply: list[Match] | Progress) -> None:
        if isinstance(reply, list) and len(reply) >= _MIN_PATH_LENGTH:
            self._next_path = reply
