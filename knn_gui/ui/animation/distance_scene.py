"""The scene that adds up the distance from the drawing to its match, cell by cell."""

from collections.abc import Iterator
from typing import override

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QPainter

from knn_gui.ui import theme
from knn_gui.ui.animation.painting import paint_drawing, paint_text
from knn_gui.ui.animation.scene import Scene
from knn_gui.ui.animation.search_painting import paint_ranked_match
from knn_gui.ui.formatting import format_number
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.distance_view import DistanceFigure
from knn_gui.ui.widgets.image_painting import paint_rounded_rect, resize_font


class DistanceScene(Scene):
    DURATION_MS = 3500

    @property
    def figure(self) -> DistanceFigure:
        assert self.model.explanation
        titles = self.tr("The drawing"), self.tr("One example")
        return DistanceFigure(self.model.explanation, *titles, self.replay.digit.best.distance)

    @property
    def _card_rect(self) -> QRectF:
        return QRectF(10, 760, 980, 480) if self.is_portrait else QRectF(290, 30, 1500, 740)

    @property
    def _figure_rect(self) -> QRectF:
        return self._card_rect - (QMarginsF() + self._font_size)

    @property
    def _font_size(self) -> int:
        return 28 if self.is_portrait else 40

    @override
    def get_heading(self) -> str:
        return self.tr("How unlike are two pictures? I add up their differences")

    @override
    def paint_static(self, painter: QPainter) -> None:
        query_rect, match_rect = (
            (QRectF(40, 160, 440, 440), QRectF(520, 160, 440, 440))
            if self.is_portrait
            else (QRectF(15, 120, 245, 245), QRectF(15, 405, 245, 245))
        )
        paint_drawing(painter, query_rect, self.replay.digit.image)
        paint_ranked_match(painter, match_rect, self.replay.digit.best, self.replay, 36)
        paint_rounded_rect(painter, self._card_rect, 20, get_colour(ColourRole.AlternateBase))
        painter.setFont(resize_font(painter.font(), self._font_size, bold=True))
        self.figure.paint(painter, self._figure_rect)

    @override
    def paint_moving(self, painter: QPainter, progress: float) -> None:
        """Cover the cells that have not been added yet, and replace the total by a running sum."""
        if progress == 1:
            return
        distances = self.figure.explanation.cell_distances
        square, caption_rect = self.get_moving_rects(progress)
        count, side = int(progress * distances.size), square.width() / len(distances)
        row, column = divmod(count, len(distances))
        for cover in (
            square.adjusted(0, (row + 1) * side, 0, 0),
            square.adjusted(column * side, row * side, 0, 0),
        ):
            painter.fillRect(cover, get_colour(theme.TILE_ROLE))
        painter.fillRect(caption_rect, get_colour(ColourRole.AlternateBase))
        caption_rect.setLeft(square.left())
        text, colour = format_number(int(distances.flat[:count].sum())), get_colour(ColourRole.Text)
        paint_text(painter, caption_rect, text, 1.2 * self._font_size, colour)

    @override
    def get_moving_rects(self, progress: float) -> Iterator[QRectF]:
        rect = self._figure_rect
        *_, square = self.figure.compute_squares(rect, self._font_size)
        yield square
        yield QRectF(rect.left(), square.bottom() + 3, rect.width(), 1.9 * self._font_size)
