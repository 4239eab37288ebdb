"""Compare two neighbours of the query, A and B, and show where one of them is nearer."""

from functools import partial
from typing import override

import numpy as np
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from knn_gui.core.digit import Match
from knn_gui.core.results import DistanceExplanation, Ranking
from knn_gui.service.api import ServiceApi
from knn_gui.ui.figure_export import FigureActions
from knn_gui.ui.formatting import format_number
from knn_gui.ui.models.navigator import EMPTY_RANKING, Navigator
from knn_gui.ui.models.session import Session
from knn_gui.ui.pages.browse.image_slot import ImageSlot, set_slot_layout
from knn_gui.ui.widgets.basic_controls import (
    FixedHeightLabel,
    create_button,
    set_accessible_name,
)
from knn_gui.ui.widgets.distance_view import DistanceFigure, DistanceView
from knn_gui.ui.widgets.gap_view import GapView
from knn_gui.ui.widgets.layouts import create_card, create_column, create_panel, create_row

_NAMES = "AB"


class ComparePanel(QWidget):
    """A is pinned, and B is the gallery's selection. `card` belongs beside this panel."""

    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__()
        self._session, self._navigator = session, navigator
        self._ranking = EMPTY_RANKING
        self._selected_match: Match | None = None
        self._pinned_position: int | None = None
        """A's position in the dataset, or None for the nearest example other than B."""
        self.matches: list[Match] = []
        """A and B, or neither."""
        self.slots = [ImageSlot() for _ in _NAMES]
        self.distance_views = [DistanceView() for _ in _NAMES]
        self.gap_view, self.verdict_label = GapView(), FixedHeightLabel("heading")
        self._request_handles = [
            session.create_request_handle(self, partial(self._on_explanation, index))
            for index in range(len(_NAMES))
        ]
        self.pin_button = create_button(
            lambda: self.tr("Keep B as A, and choose another"), self._pin_selection, "flat"
        )
        set_slot_layout(self, self.slots, self.pin_button)
        views = (*self.distance_views, self.gap_view)
        figure = create_panel(create_column(*((view, 1) for view in views), spacing=4))
        set_accessible_name(figure, lambda: self.tr("Why one is nearer"))
        self.figure_actions = FigureActions(figure, session, "comparison")
        header = create_row((self.verdict_label, 1), self.figure_actions.create_button())
        self.card = create_card(header, (figure, 1), spacing=4)

    def show_ranked_example(self, ranking: Ranking, index: int | None) -> None:
        """Make the example at `index` of `ranking`, which may be filtered, the new B."""
        is_same_query = np.array_equal(ranking.image, self._ranking.image)  # type: ignore[arg-type]
        if not is_same_query or ranking.dataset is not self._ranking.dataset:
            self._pinned_position = None
        example = None if index is None else ranking.get_example(index)
        self._ranking = ranking
        self._selected_match = example if isinstance(example, Match) else None
        self._update_pair()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._update_pair()

    def _pin_selection(self) -> None:
        if self._selected_match:
            self._pinned_position = self._ranking.dataset.find_position(*self._selected_match.key)
            self._update_pair()

    def _find_pair(self) -> list[Match]:
        """Return A and B. If the selection is the pinned example, B is the nearest other one."""
        ranking, selected = self._navigator.ranking, self._selected_match
        if not selected or len(ranking) < len(_NAMES):
            return []
        pinned_index = int(np.argmax(ranking.positions == self._pinned_position))
        pinned, *nearest = map(ranking.get_example, [pinned_index, 0, 1])
        other = next(example for example in [selected, *nearest] if example.key != pinned.key)
        return [example for example in (pinned, other) if isinstance(example, Match)]

    def _update_pair(self) -> None:
        if not self.isVisible():
            return
        self.matches = self._find_pair()
        self.pin_button.setEnabled(bool(self.matches))
        self.figure_actions.set_enabled(bool(self.matches))
        for index, (name, handle) in enumerate(zip(_NAMES, self._request_handles, strict=True)):
            if not self.matches or self._ranking.image is None:
                handle.cancel()
                self.slots[index].show_example(name, None)
                self.distance_views[index].show_figure(None)
                continue
            match = self.matches[index]
            title = self.tr("{name}: rank {rank}").format(
                name=name, rank=format_number(match.rank or 0)
            )
            self.slots[index].show_example(title, match)
            handle.replace_query(
                ServiceApi.explain_distance, self._ranking.image, match.image, self._session.options
            )
        if not self.matches:
            self.gap_view.show_figures()
        self.verdict_label.setText(self._format_verdict())

    def _format_verdict(self) -> str:
        if not self.matches:
            return self.tr("Draw a digit, or press Random, to compare two of its neighbours.")
        if not (gap := self.matches[1].distance - self.matches[0].distance):
            return self.tr("A and B are equally near")
        template = self.tr("{name} is nearer, by {gap}")
        return template.format(name=_NAMES[gap < 0], gap=format_number(abs(gap)))

    def _on_explanation(self, index: int, explanation: DistanceExplanation) -> None:
        self.distance_views[index].show_figure(
            DistanceFigure(
                explanation, self.tr("Query"), _NAMES[index], self.matches[index].distance
            )
        )
        first, second = (view.figure for view in self.distance_views)
        if first and second and not any(handle.is_busy for handle in self._request_handles):
            self.gap_view.show_figures(first, second)
