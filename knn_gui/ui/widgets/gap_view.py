"""The picture of why one of two references, A and B, is nearer to a query."""

from typing import override

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from knn_gui.ui import theme
from knn_gui.ui.formatting import format_number
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.distance_view import DistanceFigure
from knn_gui.ui.widgets.image_painting import paint_rounded_rect, resize_font, shrink_font_to_fit

_MAX_NUMBERED_GRID_SIZE = 8
_GREEN, _VIOLET = theme.LABEL_COLOURS[3], theme.LABEL_COLOURS[7]
"""Not blue and orange, which stand for the query and the reference in a `DistanceView`."""


class GapView(QWidget):
    """A grid of B's cell distances minus A's, which lines up with a `DistanceView` of its size."""

    def __init__(self) -> None:
        super().__init__()
        self._figures: tuple[DistanceFigure, ...] = ()

    @property
    def gaps(self) -> NDArray[np.int64]:
        first, second = (figure.explanation.cell_distances for figure in self._figures)
        return second - first

    def show_figures(self, *figures: DistanceFigure) -> None:
        """`figures` are those of A and B, or none."""
        self._figures = figures
        self.setAccessibleName(self._format_sums() if figures else "")
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._figures:
            return
        gaps, text, font_size = self.gaps, self._format_sums(), self.font().pixelSize()
        _, text_rect, square = self._figures[0].compute_squares(QRectF(self.rect()), font_size)
        text_rect.setLeft(0)
        cell_side, max_gap = square.width() / len(gaps), max(int(np.abs(gaps).max()), 1)
        title_rect = QRectF(square.left(), square.top(), square.width(), -1.6 * font_size)
        flags = (
            Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight | Qt.TextFlag.TextWordWrap
        )
        with QPainter(self) as painter:
            painter.setPen(get_colour(ColourRole.PlaceholderText))
            painter.drawText(title_rect.normalized(), Qt.AlignmentFlag.AlignCenter, "B − A")
            paint_rounded_rect(painter, square, font_size / 3, get_colour(theme.TILE_ROLE))
            painter.setPen(get_colour(ColourRole.Text))
            painter.setFont(shrink_font_to_fit(self.font(), text, text_rect, flags))
            painter.drawText(text_rect, flags, text)
            painter.setFont(resize_font(self.font(), cell_side * 0.34))
            for (row, column), gap in np.ndenumerate(gaps):
                cell = QRectF(column * cell_side, row * cell_side, cell_side, cell_side)
                cell.translate(square.topLeft())
                tint = QColor(_GREEN if gap > 0 else _VIOLET)
                tint.setAlphaF(0.75 * abs(int(gap)) / max_gap)
                painter.fillRect(cell, tint)
                if len(gaps) <= _MAX_NUMBERED_GRID_SIZE:
                    painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, f"{gap:+}")

    def _format_sums(self) -> str:
        template = self.tr(
            "In the green cells A is nearer, by {positive}.\n"
            "In the violet cells B is nearer, by {negative}."
        )
        text = template.format(
            positive=format_number(self.gaps.clip(min=0).sum()),
            negative=format_number(-self.gaps.clip(max=0).sum()),
        )
        first, second = (figure.match_distance or 0 for figure in self._figures)
        if adjustment := second - first - int(self.gaps.sum()):
            template = self.tr("The second look favours {name} by {amount}.")
            name = "A" if adjustment > 0 else "B"
            text += "\n" + template.format(name=name, amount=format_number(abs(adjustment)))
        return text
