"""The views of `FoolGame`, in which two robots stand for the matchers."""

from functools import partial
from typing import override

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from knn_gui.core.examples import Label
from knn_gui.core.mnist_frame import Images
from knn_gui.ui import theme
from knn_gui.ui.animation.painting import (
    colourize_image,
    make_centred_square,
    paint_dark_tile,
    paint_text,
)
from knn_gui.ui.exhibit.activities.activity import Board, GameActivity
from knn_gui.ui.exhibit.activities.prompt_view import PromptView
from knn_gui.ui.exhibit.branding import Branding
from knn_gui.ui.exhibit.day_model import DayModel
from knn_gui.ui.exhibit.games.fool_game import PIXELS_EXAMPLE_COUNT, FoolGame, is_fooled
from knn_gui.ui.exhibit.widgets.canvas_panel import SplitPanel
from knn_gui.ui.exhibit.widgets.picture_button import PictureButton
from knn_gui.ui.exhibit.widgets.pictures import paint_picture
from knn_gui.ui.formatting import format_matcher
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import tr
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel
from knn_gui.ui.widgets.image_painting import paint_rounded_rect
from knn_gui.ui.widgets.layouts import create_card, create_column

_WIDTH_UNITS, _HEIGHT_UNITS = 13, 10.6
_MAX_STAR_COUNT = 10
_DEMONSTRATION_OPACITY = 0.55


class _VerdictView(QWidget):
    """Each robot's answer, above the drawing for Shape and the nearest neighbour for Pixels."""

    def __init__(self, game: FoolGame) -> None:
        super().__init__()
        self._game = game

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        game, pair = self._game, self._game.displayed_pair
        unit = min(self.width() / _WIDTH_UNITS, self.height() / _HEIGHT_UNITS)
        with QPainter(self) as painter:
            painter.translate(
                round(self.width() / 2), round((self.height() - _HEIGHT_UNITS * unit) / 2)
            )
            star_count = min(game.win_count, _MAX_STAR_COUNT)
            for index in range(star_count):
                x = (index - (star_count - 1) / 2) * 1.15 * unit
                paint_picture(painter, "star", make_centred_square(x, 0.5 * unit, 1.1 * unit))
            left, right = -6 * unit, 0.6 * unit
            self._paint_robot(painter, left, unit, "shape", format_matcher("shape"))
            robot = "fool" if is_fooled(pair) else "pixels"
            self._paint_robot(painter, right, unit, robot, format_matcher("pixels"))
            painter.setOpacity(_DEMONSTRATION_OPACITY if game.is_demonstrating else 1)
            if not pair:
                return
            digit, match = pair.digit, pair.match
            digit_caption = self.tr("For example") if game.is_demonstrating else self.tr("You")
            match_caption = self.tr("This misled it") if is_fooled(pair) else self.tr("Its nearest")
            colours = theme.QUERY_COLOUR, theme.REFERENCE_COLOUR
            _paint_answer(painter, left, unit, digit.label, digit.image, colours[0], digit_caption)
            _paint_answer(painter, right, unit, match.label, match.image, colours[1], match_caption)

    def _paint_robot(
        self, painter: QPainter, left: float, unit: float, picture: str, name: str
    ) -> None:
        paint_picture(painter, picture, QRectF(left, 1.1 * unit, 2.7 * unit, 2.7 * unit))
        name_rect = QRectF(left - 0.3 * unit, 3.75 * unit, 3.3 * unit, 0.8 * unit)
        paint_text(painter, name_rect, name, 0.55 * unit, theme.get_colour(theme.ColourRole.Text))
        tile_rect = QRectF(left + 0.2 * unit, 4.7 * unit, 5 * unit, 5 * unit)
        paint_rounded_rect(painter, tile_rect, unit / 6, theme.DARK_BACKGROUND)


def _paint_answer(
    painter: QPainter,
    left: float,
    unit: float,
    label: Label,
    image: Images,
    colour: QColor,
    caption: str,
) -> None:
    """Paint `label` in a speech bubble beside the robot, and `image` with its `caption` below."""
    bubble_rect = QRectF(left + 3.2 * unit, 1.4 * unit, 2.2 * unit, 2.4 * unit)
    paint_rounded_rect(painter, bubble_rect, 0.7 * unit, colour)
    tail_rect = make_centred_square(left + 2.95 * unit, 3.2 * unit, 0.35 * unit)
    paint_rounded_rect(painter, tail_rect, unit, colour)
    paint_text(painter, bubble_rect, str(label), 1.9 * unit, theme.DARK_BACKGROUND)
    tile_rect = QRectF(left + 0.2 * unit, 4.7 * unit, 5 * unit, 5 * unit)
    paint_dark_tile(painter, tile_rect, colourize_image(image, colour))
    caption_rect = QRectF(left - 0.5 * unit, 9.75 * unit, 6.4 * unit, 0.85 * unit)
    paint_text(painter, caption_rect, caption, 0.55 * unit, theme.get_colour(theme.ColourRole.Text))


class FoolBoard(Board[FoolGame]):
    def __init__(self, game: FoolGame, is_mirror: bool) -> None:
        super().__init__(game)
        self.prompt_view, self._verdict_view = (
            PromptView(game.prompt, is_mirror),
            _VerdictView(game),
        )
        self._footnote_label = FixedHeightLabel("quiet", centred=True)
        self._card = create_card((self._verdict_view, 1), self._footnote_label, spacing=2)
        self.setLayout(create_column(SplitPanel(self.prompt_view, self._card)))
        self.bind_game()

    @override
    def update_widgets(self) -> None:
        template = self.tr("Pixels compares pixel by pixel, and here knows only {} examples")
        self._footnote_label.setText(template.format(PIXELS_EXAMPLE_COUNT))
        self._verdict_view.update()

    @override
    def get_confetti_target(self) -> QWidget:
        return self._card


class FoolActivity(GameActivity[FoolGame]):
    def __init__(self, session: Session, branding: Branding, day_model: DayModel) -> None:
        super().__init__(session, branding, day_model)
        game = FoolGame(session, day_model)
        self.next_button = PictureButton(
            "again", lambda: tr("Another one"), game.begin_attempt, "primary"
        )
        self.bind_game(game, partial(FoolBoard, game), self.next_button)

    @staticmethod
    @override
    def get_button_text() -> str:
        return tr("Fool the machine")

    @override
    def update_buttons(self) -> None:
        self.next_button.setEnabled(self.game.prompt.reading is not None)
