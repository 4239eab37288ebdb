"""The page that arranges the query and the five views of it."""

from typing import override

from PySide6.QtGui import QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QWidget

from knn_gui.analysis.evaluation import Experiment
from knn_gui.core.examples import Example
from knn_gui.core.results import Ranking
from knn_gui.ui.models.collection_model import CollectionModel
from knn_gui.ui.models.navigator import BrowseQuery, Navigator
from knn_gui.ui.models.session import Session
from knn_gui.ui.pages.browse.audit_view import AuditView
from knn_gui.ui.pages.browse.compare_panel import ComparePanel
from knn_gui.ui.pages.browse.detail_panel import DetailPanel
from knn_gui.ui.pages.browse.embedding_card import EmbeddingCard
from knn_gui.ui.pages.browse.neighbour_card import NeighbourCard
from knn_gui.ui.pages.browse.path_panel import PathPanel
from knn_gui.ui.pages.browse.query_bar import QueryBar
from knn_gui.ui.pages.browse.query_panel import QueryPanel
from knn_gui.ui.pages.browse.writers_panel import WritersPanel
from knn_gui.ui.widgets.basic_controls import create_action
from knn_gui.ui.widgets.gallery import Gallery
from knn_gui.ui.widgets.layouts import (
    create_card,
    create_column,
    create_panel,
    create_row,
    create_stack,
)

_HIGHLIGHTED_NEIGHBOUR_COUNT = 16


class BrowsePage(QWidget):
    """Each view but the audit has a panel beside the query, a list below and a figure at right."""

    def __init__(self, session: Session, collection_model: CollectionModel) -> None:
        super().__init__()
        navigator = self.navigator = Navigator(session)
        self.query_bar = QueryBar(session, navigator, self.show_view)
        self.query_panel = QueryPanel(session, navigator)
        self.detail_panel = DetailPanel(session, collection_model, navigator)
        self.compare_panel = ComparePanel(session, navigator)
        self.path_panel = PathPanel(session, navigator)
        self.writers_panel = WritersPanel(session, navigator)
        self.neighbour_card = NeighbourCard(session, navigator, self.detail_panel.edit_panel)
        self.embedding_card = EmbeddingCard(session)
        self.audit_view = AuditView(session, collection_model, navigator)
        self.gallery, self.embedding_view = self.neighbour_card.gallery, self.embedding_card.view
        writers = self.writers_panel
        self._widgets_by_view: dict[str, tuple[QWidget, QWidget, QWidget]] = {
            "neighbours": (self.detail_panel, self.neighbour_card, self.embedding_card),
            "compare": (self.compare_panel, self.neighbour_card, self.compare_panel.card),
            "path": (self.path_panel, self.path_panel.card, self.embedding_card),
            "writers": (writers, writers.list_card, writers.graph_card),
        }
        self._stacks = [
            create_stack(*dict.fromkeys(widgets))
            for widgets in zip(*self._widgets_by_view.values(), strict=True)
        ]
        panel_stack, list_stack, figure_stack = self._stacks
        self._top_row = create_row((self.query_panel, 1), (panel_stack, 2), spacing=14)
        top_card = create_card(self._top_row)
        self._left_column = create_panel(
            create_column((top_card, 43), (list_stack, 57), spacing=12)
        )
        columns = create_row((self._left_column, 52), (figure_stack, 48), spacing=12)
        self._body = create_stack(create_panel(columns), self.audit_view)
        self.setLayout(create_column(self.query_bar, (self._body, 1), spacing=8))

        self.audit_view.explore_requested.connect(self.show_query)
        self.detail_panel.path_requested.connect(self._show_path_to)
        for panel in (self.detail_panel, writers):
            panel.writer_requested.connect(self._show_writer)
        writers.writers_changed.connect(self._update_stacks)
        self.embedding_card.maximize_button.toggled.connect(self._left_column.setHidden)
        self.embedding_view.example_clicked.connect(self._on_map_clicked)
        self.path_panel.position_changed.connect(self._on_path_position_changed)
        self.gallery.current_changed.connect(self._on_current_changed)
        navigator.query_changed.connect(self._on_query_changed)
        navigator.ranking_changed.connect(self._highlight_neighbours)
        for signal in (collection_model.examples_changed, collection_model.changed_externally):
            signal.connect(self.embedding_card.invalidate_embedding)
            signal.connect(navigator.refresh_ranking)
        create_action(
            self, str, collection_model.redo_edit, QKeySequence.StandardKey.Redo, "Ctrl+Shift+Z"
        )
        self.current_view = ""
        self.show_view("neighbours")
        self._on_current_changed()
        self.initial_focus_widget = self.gallery

    @property
    def filtered_ranking(self) -> Ranking:
        return self.neighbour_card.filtered_ranking

    def show_view(self, name: str) -> None:
        """Switch to "neighbours", "compare", "path", "writers" or "audit"."""
        if name == self.current_view:
            return
        self.current_view = name
        self.query_bar.view_tabs.set_current_key(name)
        self.embedding_card.maximize_button.setChecked(False)
        self.embedding_view.show_path(())
        # Several digits need a wider canvas.
        self._top_row.setStretch(0, 4 if name == "writers" else 1)
        is_tab_focused = self.query_bar.view_tabs.isAncestorOf(self.focusWidget() or self)
        self._update_stacks()
        self._body.setCurrentIndex(name == "audit")
        if self.isVisible() and not is_tab_focused:
            list_card = self.audit_view if name == "audit" else self._widgets_by_view[name][1]
            list_card.findChildren(Gallery)[0].setFocus()

    def show_query(self, query: BrowseQuery, scope_experiment: Experiment | None = None) -> None:
        self.neighbour_card.set_writer(None)
        self.navigator.set_query(query)
        self.navigator.set_scope(scope_experiment)
        if isinstance(query, Example):
            self.show_view("neighbours")

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self.navigator.is_active = True
        self.navigator.refresh_ranking()

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self.navigator.is_active = False

    def _update_stacks(self) -> None:
        if widgets := self._widgets_by_view.get(self.current_view):
            panel, list_card, figure_card = widgets
            panel_stack, list_stack, figure_stack = self._stacks
            panel_stack.setCurrentWidget(panel)
            list_stack.setCurrentWidget(list_card)
            has_no_writers = panel is self.writers_panel and not self.writers_panel.writers
            figure_stack.setCurrentWidget(self.embedding_card if has_no_writers else figure_card)

    def _show_path_to(self, end: Example) -> None:
        self.path_panel.set_end(end)
        self.show_view("path")

    def _show_writer(self, writer: str) -> None:
        self.neighbour_card.set_writer(writer)
        self.show_view("neighbours")

    def _on_map_clicked(self, example: Example) -> None:
        if self.current_view == "path":
            self.path_panel.set_end(example)
        else:
            self.navigator.set_query(example)

    def _on_path_position_changed(self, path: list[Example], position: float) -> None:
        if self.current_view == "path":
            self.embedding_view.show_path(path, position)

    def _on_query_changed(self) -> None:
        if self.current_view == "audit":
            self.show_view("neighbours")

    def _on_current_changed(self) -> None:
        for panel in (self.detail_panel, self.compare_panel):
            panel.show_ranked_example(self.filtered_ranking, self.gallery.current_item_index)

    def _highlight_neighbours(self) -> None:
        ranking, query = self.navigator.ranking, self.navigator.query
        count = 0 if ranking.image is None else min(_HIGHLIGHTED_NEIGHBOUR_COUNT, len(ranking))
        self.embedding_view.highlight_examples(
            [ranking.get_example(index) for index in range(count)],
            query if isinstance(query, Example) else None,
        )
