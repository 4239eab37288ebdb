"""The card that requests and displays the embedding of the searched collections."""

from functools import partial
from typing import override

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from knn_gui.core.progress import Progress
from knn_gui.core.results import Embedding
from knn_gui.service.api import ServiceApi
from knn_gui.ui.figure_export import FigureActions
from knn_gui.ui.formatting import format_percent
from knn_gui.ui.models.session import Session
from knn_gui.ui.widgets.basic_controls import create_button, create_label, set_accessible_name
from knn_gui.ui.widgets.embedding_view import EmbeddingView
from knn_gui.ui.widgets.layouts import create_column, create_row


class EmbeddingCard(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("style_class", "card")
        self._session, self.view = session, EmbeddingView()
        self.request_handle = session.create_request_handle(self, self._on_reply, self._on_failure)
        self._requested_collections: tuple[str, ...] = ()
        self._is_stale = False
        zoom_in_button, zoom_out_button = (
            create_button(partial(str, sign), partial(self.view.zoom_by, factor), "flat")
            for sign, factor in [("+", 2), ("−", 0.5)]
        )
        set_accessible_name(zoom_in_button, lambda: self.tr("Zoom in"), tooltip=True)
        set_accessible_name(zoom_out_button, lambda: self.tr("Zoom out"), tooltip=True)
        self.maximize_button = create_button(lambda: self.tr("Fill the page"), None, "flat")
        self.maximize_button.setCheckable(True)
        note = create_label(
            lambda: self.tr(
                "Similar shapes lie together, but distances on the map are approximate."
            ),
            "small",
            wrap=True,
        )
        heading = create_label(lambda: self.tr("Map"), "heading")
        self.figure_actions = FigureActions(self.view, session, "map")
        view_buttons = zoom_out_button, zoom_in_button, self.maximize_button
        save_button = self.figure_actions.create_button()
        header = create_row(heading, None, *view_buttons, save_button, spacing=2)
        self.setLayout(create_column(header, (self.view, 1), note, spacing=4, margin=14))
        session.options_changed.connect(self._refresh_embedding)

    def invalidate_embedding(self) -> None:
        """Recompute after the examples change. The old embedding stays until the reply arrives."""
        self._is_stale = True
        self._refresh_embedding()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._refresh_embedding()

    def _refresh_embedding(self) -> None:
        options = self._session.options
        if self.isVisible() and (
            self._is_stale or self._requested_collections != options.collections
        ):
            if self._requested_collections != options.collections:
                self.view.show_embedding(None, self.tr("Loading…"))
                self.view.zoom_by(0)
            self._requested_collections, self._is_stale = options.collections, False
            self.request_handle.start_job(ServiceApi.compute_embedding, options)

    def _on_failure(self) -> None:
        """Retry the request when the card is next shown."""
        self._is_stale = True

    def _on_reply(self, reply: Embedding | Progress) -> None:
        if isinstance(reply, Embedding):
            self.view.show_embedding(reply if reply.dataset else None, self.tr("No examples yet."))
        elif not self.view.renderer and reply.total:
            percentage = format_percent(reply.completed / reply.total, 0)
            self.view.show_embedding(None, self.tr("Laying out the map: {}").format(percentage))
