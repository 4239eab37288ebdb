"""Load an index before its first use, which would otherwise wait for seconds."""

from PySide6.QtCore import QObject

from knn_gui.core.options import SearchOptions
from knn_gui.service.api import ServiceApi
from knn_gui.ui.models.session import Session


class IndexPreloader(QObject):
    """Warms up the worker for `options`, and every worker that replaces it."""

    def __init__(self, parent: QObject, session: Session, options: SearchOptions) -> None:
        super().__init__(parent)
        self._supervisor, self._options = session.supervisor, options
        self._request = session.create_request_handle(self, lambda _: None)
        self._supervisor.status_changed.connect(self._request_warm_up)
        self._request_warm_up()

    def _request_warm_up(self) -> None:
        if self._supervisor.device:
            self._request.replace_query(ServiceApi.warm_up, self._options)
