"""Show a drawing beside its twin."""

from typing import override

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from knn_gui.ui import theme
from knn_gui.ui.animation.painting import (
    colourize_image,
    get_digit_colour,
    make_text_rect,
    paint_dark_tile,
    paint_text,
)
from knn_gui.ui.exhibit.games.prompt import MatchedPair
from knn_gui.ui.formatting import format_provenance


class PairView(QWidget):
    """Lays the images out horizontally or vertically, whichever makes them larger."""

    def __init__(self) -> None:
        super().__init__()
        self.pair: MatchedPair | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_pair(self, pair: MatchedPair | None) -> None:
        self.pair = pair
        self.setAccessibleName(format_provenance(pair.match) if pair else "")
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if not (pair := self.pair):
            return
        width, height, line_height = self.width(), self.height(), 1.7 * self.font().pixelSize()
        horizontal_size = min((width - line_height / 3) / 2, height - line_height)
        vertical_size = min(width, (height - 2 * line_height) / 2)
        tile_size = max(horizontal_size, vertical_size, 1)
        if horizontal_size >= vertical_size:
            dx, dy = tile_size + line_height / 3, 0.0
        else:
            dx, dy = 0.0, tile_size + line_height
        left = (width - tile_size - dx) / 2
        top = (height - tile_size - dy + line_height) / 2
        query_rect = QRectF(left, top, tile_size, tile_size)
        match_rect, colour = query_rect.translated(dx, dy), get_digit_colour(pair.match.label)
        text_colour = theme.get_colour(theme.ColourRole.Text)
        with QPainter(self) as painter:
            for rect, image, caption in [
                (query_rect, colourize_image(pair.digit.image), self.tr("You")),
                (match_rect, colourize_image(pair.match.image, colour), self.tr("Your twin")),
            ]:
                paint_dark_tile(painter, rect, image)
                caption_rect = make_text_rect(rect, -line_height, line_height)
                paint_text(painter, caption_rect, caption, line_height * 0.65, text_colour)
