"""One player's scoreboard in a duel, and the clock of a solo game."""

import math
from typing import override

from PySide6.QtCore import QMarginsF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from knn_gui.ui import theme
from knn_gui.ui.animation.painting import (
    colourize_image,
    make_centred_square,
    paint_dark_tile,
    paint_text,
)
from knn_gui.ui.exhibit.games import duel_game
from knn_gui.ui.exhibit.games.duel_game import DuelGame, Player
from knn_gui.ui.exhibit.widgets.pictures import paint_picture
from knn_gui.ui.widgets.image_painting import paint_rounded_rect

_HEIGHT_IN_LINES, _WIDTH_IN_LINES = 12.5, 6
_CLOCK_INTERVAL_MS = 100
_FULL_CIRCLE = 360 * 16
"""In the units of `QPainter.drawPie`."""


class PlayerPanel(QWidget):
    """The total, and the latest twin with its points. A leader's panel is filled and crowned."""

    def __init__(self, game: DuelGame, player: Player, colour: QColor) -> None:
        super().__init__()
        self._game, self._player, self._colour = game, player, colour
        self.is_highlighted = False

    def refresh(self) -> None:
        game, player = self._game, self._player
        self.is_highlighted = player in game.leaders and (game.is_over or not game.is_solo)
        self.setAccessibleName(f"{player.name}: {player.total}")
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        player, background, foreground = self._player, theme.DARK_BACKGROUND, self._colour
        if self.is_highlighted:
            background, foreground = foreground, background
        line_height = min(self.height() / _HEIGHT_IN_LINES, self.width() / _WIDTH_IN_LINES)
        x, top = self.width() / 2, (self.height() - 12 * line_height) / 2

        def make_square(centre_line: float, line_count: float) -> QRectF:
            return make_centred_square(x, top + centre_line * line_height, line_count * line_height)

        def paint_row(text: str, centre_line: float, font_scale: float) -> None:
            rect = make_square(centre_line, _WIDTH_IN_LINES - 0.5)
            paint_text(painter, rect, text, font_scale * line_height, foreground)

        with QPainter(self) as painter:
            frame_rect = QRectF(self.rect()) - QMarginsF(1, 1, 1, 1) * line_height / 20
            paint_rounded_rect(
                painter, frame_rect, line_height / 3, background, self._colour, line_height / 10
            )
            paint_picture(painter, "player", make_square(2.7, 2.6), self._colour)
            if self.is_highlighted:
                paint_picture(painter, "crown", make_square(0.9, 2))
            paint_row(str(player.total), 5.3, font_scale=2.2)
            if pair := player.scored_pair:
                image = colourize_image(pair.match.image, self._colour)
                paint_dark_tile(painter, make_square(8.7, 3.9), image)
                paint_row(f"+{player.scores[-1]}", 11.35, font_scale=0.9)
            elif not self._game.is_solo:
                paint_row(player.name, 7.2, font_scale=0.9)


class ClockView(QWidget):
    """A disc that empties as the time runs out, with the remaining seconds."""

    def __init__(self, game: DuelGame) -> None:
        super().__init__()
        self._game, self._timer = game, QTimer(self, interval=_CLOCK_INTERVAL_MS)
        self._timer.timeout.connect(self.update)

    def refresh(self) -> None:
        if not self._game.clock.isActive():
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        side, remaining_ms = min(self.width(), self.height()), self._game.remaining_ms
        x, y = QRectF(self.rect()).center().toTuple()
        disc, hub = make_centred_square(x, y, 0.9 * side), make_centred_square(x, y, 0.55 * side)
        fraction = remaining_ms / duel_game.SOLO_DURATION_MS
        with QPainter(self) as painter:
            paint_rounded_rect(painter, disc, side, theme.get_colour(theme.ColourRole.Button))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.REFERENCE_COLOUR if fraction > 0.2 else theme.HEATMAP_COLOUR)
            painter.drawPie(disc, _FULL_CIRCLE // 4, round(fraction * _FULL_CIRCLE))
            paint_rounded_rect(painter, hub, side, theme.DARK_BACKGROUND)
            seconds = str(math.ceil(remaining_ms / 1000))
            paint_text(painter, hub, seconds, 0.26 * side, theme.MARKER_COLOUR)
