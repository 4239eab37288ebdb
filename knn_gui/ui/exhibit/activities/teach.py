"""The views of `TeachGame`. The mirror shows which symbols were drawn, but never their ink."""

from functools import partial
from typing import override

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.ui import theme
from knn_gui.ui.animation.painting import (
    colourize_image,
    get_label_colour,
    make_centred_square,
    paint_dark_tile,
)
from knn_gui.ui.exhibit.activities.activity import Board, GameActivity
from knn_gui.ui.exhibit.activities.prompt_view import PromptView
from knn_gui.ui.exhibit.branding import Branding
from knn_gui.ui.exhibit.day_model import DayModel
from knn_gui.ui.exhibit.games.teach_game import EXAMPLES_PER_SYMBOL, LABELS, TeachGame
from knn_gui.ui.exhibit.widgets.canvas_panel import SplitPanel
from knn_gui.ui.exhibit.widgets.picture_button import PictureButton
from knn_gui.ui.exhibit.widgets.pictures import paint_picture
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import tr
from knn_gui.ui.widgets.image_painting import paint_rounded_rect
from knn_gui.ui.widgets.layouts import create_column

_COLOURS = tuple(map(get_label_colour, (1, 3, 8)))
"""One for each of `LABELS`, like its picture."""
_INACTIVE_OPACITY = 0.4


class _SymbolTable(QWidget):
    """A row for each symbol: its picture, then its examples. The recognised row is filled."""

    def __init__(self, game: TeachGame, is_mirror: bool) -> None:
        super().__init__()
        self._game, self._is_mirror = game, is_mirror

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        game, pair = self._game, self._game.prompt.pair
        active_label = pair.match.label if pair else game.prompt.task
        row_height, gap = self.height() / game.symbol_count, self.font().pixelSize() * 0.7
        cell_width = self.width() / (EXAMPLES_PER_SYMBOL + 1)
        side = min(0.76 * cell_width, 0.8 * row_height)
        with QPainter(self) as painter:
            for row, label in enumerate(LABELS[: game.symbol_count]):
                is_active, colour = label == active_label, _COLOURS[row]
                painter.setOpacity(1 if is_active or not active_label else _INACTIVE_OPACITY)
                rect = QRectF(0, row * row_height, self.width(), row_height)
                card_colour = theme.get_colour(theme.ColourRole.AlternateBase)
                paint_rounded_rect(
                    painter,
                    rect - (QMarginsF() + gap / 3),
                    gap,
                    colour if is_active and pair else card_colour,
                    colour if is_active else None,
                    gap / 2.5,
                )
                picture_cell, *example_cells = (
                    make_centred_square((column + 0.5) * cell_width, rect.center().y(), side)
                    for column in range(EXAMPLES_PER_SYMBOL + 1)
                )
                paint_picture(painter, label, picture_cell)
                for index, cell in enumerate(example_cells, row * EXAMPLES_PER_SYMBOL):
                    self._paint_example(painter, cell, index)

    def _paint_example(self, painter: QPainter, cell: QRectF, index: int) -> None:
        prompt, colour = self._game.prompt, _COLOURS[index // EXAMPLES_PER_SYMBOL]
        picture_rect = cell - (QMarginsF() + cell.width() / 5)
        paint_rounded_rect(painter, cell, cell.width() / 30, theme.DARK_BACKGROUND)
        if index == len(prompt.examples):
            paint_picture(painter, "pencil", picture_rect)
        elif index < len(prompt.examples) and (self._is_mirror or self._game.is_concealed):
            paint_picture(painter, "done", picture_rect, colour)
        elif index < len(prompt.examples):
            image = rasterize_strokes(prompt.examples[index])
            paint_dark_tile(painter, cell, colourize_image(image, colour))
        if prompt.pair and prompt.pair.match.index == index:
            corner = cell.adjusted(0, cell.width() / 12, -cell.width() / 12, 0).topRight()
            paint_picture(painter, "star", make_centred_square(*corner.toTuple(), cell.width() / 3))


class TeachBoard(Board[TeachGame]):
    def __init__(self, game: TeachGame, is_mirror: bool) -> None:
        super().__init__(game)
        self._table = _SymbolTable(game, is_mirror)
        if is_mirror:
            self.setLayout(create_column(self._table))
        else:
            self.prompt_view = PromptView(game.prompt, is_mirror=False)
            self.setLayout(create_column(SplitPanel(self.prompt_view, self._table)))
        self.bind_game()

    @override
    def update_widgets(self) -> None:
        self._table.update()

    @override
    def get_confetti_target(self) -> QWidget:
        return self._table


class TeachActivity(GameActivity[TeachGame]):
    def __init__(self, session: Session, branding: Branding, day_model: DayModel) -> None:
        super().__init__(session, branding, day_model)
        game = TeachGame(session)
        self.add_button = PictureButton("add", lambda: tr("New sign"), game.add_symbol)
        self.next_button = PictureButton("done", str, game.advance, "primary")
        self.bind_game(game, partial(TeachBoard, game), self.add_button, self.next_button)

    @staticmethod
    @override
    def get_button_text() -> str:
        return tr("Teach the machine")

    @override
    def update_buttons(self) -> None:
        game, drawing_model = self.game, self.game.prompt.drawing_model
        if game.is_training:
            self.next_button.set_content("done", tr("Done"))
        else:
            self.next_button.set_content("again", tr("Another one"))
        self.next_button.setEnabled(bool(drawing_model.content) and not drawing_model.is_pen_down)
        self.add_button.setVisible(game.can_add_symbol)
