"""The card under the answer. It shows one view of the selected digit, and updates only that."""

from functools import partial
from typing import override

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from knn_gui.core.options import Perturbation
from knn_gui.ui.bindings import UpdateThrottle
from knn_gui.ui.models.session import Session
from knn_gui.ui.pages.draw.detail_views import ClassView, DistancePanel, NeighbourView
from knn_gui.ui.pages.draw.perturbation_panel import PerturbationPanel
from knn_gui.ui.widgets.basic_controls import create_button
from knn_gui.ui.widgets.layouts import create_column, create_row

_SLIDER_HEIGHT_PERCENT = 8


class DetailsCard(QFrame):
    explore_requested = Signal(object)
    view_changed = Signal()
    """`height_percent` may have changed."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setProperty("style_class", "card")
        self.neighbour_view, self.class_view = NeighbourView(session), ClassView(session)
        self.distance_panel = DistancePanel(session)
        self._views = self.neighbour_view, self.class_view, self.distance_panel
        self._current_index: int | None = 0
        """None while the card is collapsed."""
        titles = lambda: self.tr("Neighbours"), self._get_class_title, lambda: self.tr("Distance")
        self.tabs = [
            create_button(title, partial(self._toggle_view, index), "tab")
            for index, title in enumerate(titles)
        ]
        self.perturbation_panel = PerturbationPanel()
        self.perturbation_button = create_button(lambda: self.tr("What if?"), None, "flat")
        for button in (*self.tabs, self.perturbation_button):
            button.setCheckable(True)
        header = create_row(*self.tabs, None, self.perturbation_button, spacing=0)
        views = ((view, 1) for view in self._views)
        self.setLayout(create_column(header, *views, self.perturbation_panel, spacing=6, margin=10))

        self.perturbation_panel.hide()
        self.perturbation_button.toggled.connect(self._on_perturbation_toggled)
        self.perturbation_panel.perturbation_changed.connect(session.set_perturbation)
        self.perturbation_panel.k_selected.connect(lambda k: session.set_options(k=k))
        for signal in (session.perturbation_changed, session.options_changed):
            signal.connect(self._show_settings)
        for view in (self.neighbour_view, self.class_view):
            view.grid.match_selected.connect(session.select_match)
            view.grid.explore_requested.connect(self.explore_requested)
        UpdateThrottle(self, session, self._refresh_view)
        self._show_settings()
        self._select_view(0)

    @property
    def height_percent(self) -> int:
        """The share of the page's height that suits the current view."""
        if self._current_index is None:
            return 0
        slider_percent = _SLIDER_HEIGHT_PERCENT * self.perturbation_button.isChecked()
        return self._views[self._current_index].height_percent + slider_percent

    def set_expanded(self, is_expanded: bool) -> None:
        self._select_view((self._current_index or 0) if is_expanded else None)

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._refresh_view()

    def _get_class_title(self) -> str:
        is_digit_mode = self._session.options.built_in_collections
        return self.tr("Each digit") if is_digit_mode else self.tr("Each label")

    def _toggle_view(self, index: int) -> None:
        self._select_view(None if index == self._current_index else index)

    def _select_view(self, selected_index: int | None) -> None:
        self._current_index = selected_index
        for index, (tab, view) in enumerate(zip(self.tabs, self._views, strict=True)):
            tab.setChecked(index == selected_index)
            view.setVisible(index == selected_index)
        self._refresh_view()
        self.view_changed.emit()

    def _refresh_view(self) -> None:
        if self._current_index is not None and self.isVisible():
            self._views[self._current_index].refresh()

    def _show_settings(self) -> None:
        session = self._session
        self.perturbation_panel.show_settings(session.perturbation, session.options.k)
        self.tabs[1].setText(self._get_class_title())
        self.neighbour_view.show_rows()
        self.view_changed.emit()

    def _on_perturbation_toggled(self, is_checked: bool) -> None:
        self.perturbation_panel.setVisible(is_checked)
        self._session.set_perturbation(Perturbation())
        self.view_changed.emit()
