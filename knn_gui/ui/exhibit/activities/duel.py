"""The views of `DuelGame`."""

from functools import partial
from typing import override

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from knn_gui.ui import theme, visitor_text
from knn_gui.ui.exhibit.activities.activity import Board, GameActivity
from knn_gui.ui.exhibit.activities.player_panel import ClockView, PlayerPanel
from knn_gui.ui.exhibit.activities.prompt_view import PromptView
from knn_gui.ui.exhibit.branding import Branding
from knn_gui.ui.exhibit.day_model import DayModel
from knn_gui.ui.exhibit.games.duel_game import DuelGame
from knn_gui.ui.exhibit.widgets.canvas_panel import is_in_portrait_window
from knn_gui.ui.exhibit.widgets.picture_button import PictureButton
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import tr
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel
from knn_gui.ui.widgets.layouts import create_column, set_base_spacing

_LANDSCAPE_STRETCHES = (2, 3, 3, 2), (1, 0)
_PORTRAIT_STRETCHES = (1, 1, 0, 0), (3, 2)
"""Of the grid's columns and rows."""


class DuelBoard(Board[DuelGame]):
    def __init__(self, game: DuelGame, is_mirror: bool) -> None:
        super().__init__(game)
        colours = theme.QUERY_COLOUR, theme.REFERENCE_COLOUR
        players = list(zip(game.players, colours, strict=True))
        self.player_panels = [PlayerPanel(game, player, colour) for player, colour in players]
        self.prompt_views = [
            PromptView(player.prompt, is_mirror, colour) for player, colour in players
        ]
        self._clock_view, self._grid = ClockView(game), QGridLayout()
        self._arrangement: tuple[bool, bool] | None = None
        set_base_spacing(self._grid, spacing=10)
        self.footnote_label = FixedHeightLabel("heading", centred=True)
        self.setLayout(create_column((self._grid, 1), self.footnote_label, spacing=6))
        self.bind_game()

    @override
    def update_widgets(self) -> None:
        game = self.game
        self._arrange_widgets()
        self._clock_view.refresh()
        for panel in self.player_panels:
            panel.refresh()
        if game.is_new_record:
            footnote = self.tr("A new record for today!")
        elif game.players[0].scores and not game.is_over:
            footnote = visitor_text.describe_twins()
        elif game.record:
            footnote = self.tr("Today's record: {}").format(game.record)
        else:
            footnote = self.tr("The nearer a real person's digit, the more points")
        self.footnote_label.setText(footnote)

    @override
    def get_confetti_target(self) -> QWidget:
        game = self.game
        if game.is_over or len(game.leaders) > 1:
            return self
        return self.player_panels[game.leaders[0].index if game.leaders else 0]

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        line_count = 2 if is_in_portrait_window(self) else 1
        self.footnote_label.setMinimumHeight(line_count * self.footnote_label.sizeHint().height())
        self._arrange_widgets()

    def _arrange_widgets(self) -> None:
        """In a solo game, the clock replaces the second panel, and one canvas spans two cells."""
        is_portrait, is_solo = arrangement = is_in_portrait_window(self), self.game.is_solo
        if arrangement == self._arrangement:
            return
        self._arrangement = arrangement
        (left_panel, right_panel), (left_view, right_view) = self.player_panels, self.prompt_views
        row, column, last_column = (1, 0, 1) if is_portrait else (0, 1, 3)
        self._grid.addWidget(left_panel, 0, 0)
        self._grid.addWidget(left_view, row, column, 1, 1 + is_solo)
        self._grid.addWidget(right_view, row, column + 1)
        self._grid.addWidget(right_panel, 0, last_column)
        self._grid.addWidget(self._clock_view, 0, last_column)
        right_view.setHidden(is_solo)
        right_panel.setHidden(is_solo)
        self._clock_view.setHidden(not is_solo)
        column_stretches, row_stretches = (
            _PORTRAIT_STRETCHES if is_portrait else _LANDSCAPE_STRETCHES
        )
        for index, stretch in enumerate(column_stretches):
            self._grid.setColumnStretch(index, stretch)
        for index, stretch in enumerate(row_stretches):
            self._grid.setRowStretch(index, stretch)


class DuelActivity(GameActivity[DuelGame]):
    def __init__(self, session: Session, branding: Branding, day_model: DayModel) -> None:
        super().__init__(session, branding, day_model)
        game = DuelGame(session, day_model)
        self.mode_button = PictureButton("solo", str, game.toggle_solo)
        self.next_button = PictureButton("next", str, game.advance, "primary")
        self.bind_game(game, partial(DuelBoard, game), self.mode_button, self.next_button)

    @staticmethod
    @override
    def get_button_text() -> str:
        return visitor_text.format_score_key("duel")

    @override
    def update_buttons(self) -> None:
        game = self.game
        other_key = "duel" if game.is_solo else "solo"
        self.mode_button.set_content(other_key, visitor_text.format_score_key(other_key))
        if game.is_over or game.is_solo:
            self.next_button.set_content("again", tr("Play again"))
        else:
            self.next_button.set_content("next", tr("Next"))
        self.next_button.setEnabled(game.is_round_scored)
