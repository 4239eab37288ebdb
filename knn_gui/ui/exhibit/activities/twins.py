"""The views of `TwinsGame`, which ends on a card to photograph."""

from functools import partial
from typing import override

from PySide6.QtWidgets import QWidget

from knn_gui.ui import visitor_text
from knn_gui.ui.exhibit.activities.activity import Board, GameActivity
from knn_gui.ui.exhibit.activities.pair_view import PairView
from knn_gui.ui.exhibit.activities.prompt_view import PromptView
from knn_gui.ui.exhibit.activities.result_card import ResultCard
from knn_gui.ui.exhibit.branding import Branding
from knn_gui.ui.exhibit.day_model import DayModel
from knn_gui.ui.exhibit.games.twins_game import PAIR_COUNT, TwinsGame
from knn_gui.ui.exhibit.widgets.canvas_panel import SplitPanel
from knn_gui.ui.exhibit.widgets.example_mosaic import ExampleMosaic
from knn_gui.ui.exhibit.widgets.picture_button import PictureButton
from knn_gui.ui.formatting import format_number
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import tr
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel
from knn_gui.ui.widgets.layouts import create_card, create_column, create_stack


class TwinsBoard(Board[TwinsGame]):
    def __init__(self, game: TwinsGame, branding: Branding, is_mirror: bool) -> None:
        super().__init__(game)
        self.prompt_view, self.pair_view = PromptView(game.prompt, is_mirror), PairView()
        self.writer_label = FixedHeightLabel("heading", centred=True)
        self.result_card = ResultCard(branding, PAIR_COUNT)
        self._mosaic = ExampleMosaic()
        self._mosaic_digit: int | None = None
        self._result_stack = create_stack(
            self._mosaic, create_card((self.pair_view, 1), self.writer_label)
        )
        self._page_stack = create_stack(
            SplitPanel(self.prompt_view, self._result_stack), self.result_card
        )
        self.setLayout(create_column(self._page_stack))
        self.bind_game()

    @override
    def update_widgets(self) -> None:
        game, pair = self.game, self.game.prompt.pair
        if isinstance(digit := game.prompt.task, int) and digit != self._mosaic_digit:
            self._mosaic_digit = digit
            self._mosaic.filter_by_label(digit)
        self._mosaic.caption_label.setText(
            self.tr("Your twin is one of {}").format(format_number(self._mosaic.example_count))
        )
        self.pair_view.show_pair(pair)
        self.writer_label.setText(visitor_text.describe_writer(pair.match) if pair else "")
        self.result_card.show_pairs(list(game.pairs.values()) if game.is_complete else [])
        self._result_stack.setCurrentIndex(int(pair is not None))
        self._page_stack.setCurrentIndex(int(game.is_complete))

    @override
    def get_confetti_target(self) -> QWidget:
        return self if self.game.is_complete else self._result_stack


class TwinsActivity(GameActivity[TwinsGame]):
    def __init__(self, session: Session, branding: Branding, day_model: DayModel) -> None:
        super().__init__(session, branding, day_model)
        game = TwinsGame(session, day_model)
        self.next_button = PictureButton("next", str, game.advance, "primary")
        self.bind_game(game, partial(TwinsBoard, game, branding), self.next_button)

    @staticmethod
    @override
    def get_button_text() -> str:
        return tr("Find my twins")

    @override
    def update_buttons(self) -> None:
        if self.game.is_complete:
            self.next_button.set_content("home", tr("Finish"))
        else:
            self.next_button.set_content("next", tr("Next"))
        self.next_button.setEnabled(self.game.is_complete or self.game.prompt.pair is not None)
