"""The views of the details card: nearest neighbours, the nearest of each class, and a distance."""

from PySide6.QtWidgets import QWidget

from knn_gui.core.digit import Digit, DigitState, Match
from knn_gui.core.examples import Label
from knn_gui.core.results import DistanceExplanation
from knn_gui.service.api import ServiceApi
from knn_gui.ui.figure_export import FigureActions
from knn_gui.ui.formatting import format_k, format_number, format_percent, get_badge_kind
from knn_gui.ui.models.session import Session
from knn_gui.ui.pages.draw.perturbation_panel import MAX_NEIGHBOURS_SHOWN
from knn_gui.ui.pages.draw.reading_text import is_trajectory_weighted
from knn_gui.ui.widgets.badge_legend import BadgeLegend
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel
from knn_gui.ui.widgets.distance_view import DistanceFigure, DistanceView
from knn_gui.ui.widgets.layouts import create_column, create_row, make_opaque
from knn_gui.ui.widgets.tiles import TileGrid

_ROW_LENGTH = MAX_NEIGHBOURS_SHOWN // 2
_MAX_LISTED_CLASSES = 3
_CLASS_TILE_COUNT = 10


class _MatchRow(QWidget):
    """A grid of matches above a sentence and the legend of their badges."""

    def __init__(self, session: Session, tile_count: int, column_count: int) -> None:
        super().__init__()
        self._session = session
        self.grid = TileGrid(tile_count, column_count)
        self.summary_label, self.legend = FixedHeightLabel("quiet"), BadgeLegend()
        make_opaque(*self.grid.tiles)
        footer = create_row((self.summary_label, 2), (self.legend, 1))
        self.setLayout(create_column((self.grid, 1), footer, spacing=2))

    def _show_matches(self, matches: list[Match], vote_weights: tuple[float, ...] = ()) -> None:
        self.grid.show_matches(matches, self._session.compared_match, vote_weights)
        self.legend.show_badges(map(get_badge_kind, matches))


class NeighbourView(_MatchRow):
    """One row of neighbours in their true order, or two if more than a row of them vote."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, MAX_NEIGHBOURS_SHOWN, _ROW_LENGTH)

    @property
    def height_percent(self) -> int:
        return 27 if self._tile_count == _ROW_LENGTH else 38

    @property
    def _tile_count(self) -> int:
        return (
            _ROW_LENGTH if (self._session.options.k or 0) <= _ROW_LENGTH else len(self.grid.tiles)
        )

    def show_rows(self) -> None:
        for tile in self.grid.tiles[_ROW_LENGTH:]:
            tile.setVisible(self._tile_count > _ROW_LENGTH)

    def refresh(self) -> None:
        digit, k, count = self._session.selected_digit, self._session.options.k, self._tile_count
        if not digit:
            self._show_matches([])
            self.summary_label.setText("")
            return
        self._show_matches(list(digit.neighbours[:count]), digit.neighbour_weights)
        # The automatic vote is uninformative for a rejected input: "100% for 0" for a smiley.
        has_vote = digit.class_scores and (k or digit.state is not DigitState.UNKNOWN)
        self.summary_label.setText(self._format_votes(digit, k) if has_vote else "")

    def _format_votes(self, digit: Digit, k: int | None) -> str:
        """Return the leading classes' percentages if the vote is weighted, or else their counts."""
        scores = digit.class_scores[:_MAX_LISTED_CLASSES]
        voter_count = len(digit.neighbour_weights) - digit.neighbour_weights.count(0)
        if sum(score for _, score in digit.class_scores) < voter_count:
            parts = [
                self.tr("{share} for {label}").format(share=format_percent(score, 0), label=label)
                for label, score in scores
                if score >= 0.005  # A lower score would be displayed as 0%.
            ]
            if is_trajectory_weighted(self._session, digit):
                return self.tr("The vote, with the pen's path: {}").format(", ".join(parts))
            return self.tr("The vote: {}").format(", ".join(parts))
        parts = [self._format_vote_count(label, int(score)) for label, score in scores]
        text = ", ".join(parts + ["…"] * (len(digit.class_scores) > _MAX_LISTED_CLASSES))
        return f"{format_k(k)}: {text}" if k else self.tr("The vote: {}").format(text)

    def _format_vote_count(self, label: Label, count: int) -> str:
        """Spell out a `count` up to 16, because "7 say 8" is hard to read."""
        if count == 1:
            return self.tr("one says {label}").format(label=label)
        words = self.tr(
            "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
            " sixteen"
        ).split()
        text = words[count - 2] if 2 <= count <= MAX_NEIGHBOURS_SHOWN else format_number(count)
        return self.tr("{count} say {label}").format(count=text, label=label)


class ClassView(_MatchRow):
    height_percent = 27

    def __init__(self, session: Session) -> None:
        super().__init__(session, _CLASS_TILE_COUNT, _CLASS_TILE_COUNT)
        self._request_handle = session.create_request_handle(self, self._on_matches)

    def refresh(self) -> None:
        session, mark = self._session, self._session.selected_mark
        self.summary_label.setText(self.tr("The nearest example with each label"))
        if mark and mark.kind == "digit":
            arguments = mark.found.image, session.options, session.perturbation
            self._request_handle.queue_query(ServiceApi.find_nearest_per_class, *arguments)
        else:
            self._request_handle.cancel()
            self._show_matches([])

    def _on_matches(self, matches: list[Match]) -> None:
        if len(matches) > _CLASS_TILE_COUNT:
            matches.sort(key=lambda match: match.distance)
        self._show_matches(matches[:_CLASS_TILE_COUNT])


class DistancePanel(DistanceView):
    height_percent = 45

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._request_handle = session.create_request_handle(self, self._on_explanation)
        self._match_distance: int | None = None
        self.figure_actions = FigureActions(self, session, "distance")

    def refresh(self) -> None:
        session = self._session
        if not ((digit := session.selected_digit) and (match := session.compared_match)):
            self._request_handle.cancel()
            self.show_figure(None)
            return
        # The distance of a debounced, mirrored or doodle match was measured for another query.
        is_comparable = match.rank and not session.drawing_model.is_pen_down
        self._match_distance = match.distance if is_comparable else None
        image = digit.image[:, ::-1].copy() if match is digit.mirrored else digit.image
        self._request_handle.replace_query(
            ServiceApi.explain_distance, image, match.image, session.options
        )

    def _on_explanation(self, explanation: DistanceExplanation) -> None:
        titles = self.tr("Your features"), self.tr("The example's")
        self.show_figure(DistanceFigure(explanation, *titles, self._match_distance))
