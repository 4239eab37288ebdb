"""The picture of an L1 distance: both images' features, and what each cell adds to the sum."""

from typing import NamedTuple, override

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from knn_gui.core.results import DistanceExplanation
from knn_gui.ui import theme
from knn_gui.ui.formatting import format_number
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.translation import tr
from knn_gui.ui.widgets.basic_controls import set_accessible_name
from knn_gui.ui.widgets.image_painting import (
    CENTRED_TEXT_FLAGS,
    paint_rounded_rect,
    render_difference,
    resize_font,
    shrink_font_to_fit,
    to_qimage,
)

_FULL_SPOKE_VALUE = 135
"""A bin of this value reaches the edge of its cell."""
_FULL_TINT_DISTANCE = 400
"""A cell that adds this much has the strongest tint."""
_IMAGE_OPACITY = 0.17
# In font sizes.
_TITLE_HEIGHT, _CAPTION_HEIGHT, _GAP_WIDTH = 1.6, 1.9, 1.4

type Cell = tuple[int, int]
"""Row and column."""


class DistanceFigure(NamedTuple):
    explanation: DistanceExplanation
    query_title: str
    reference_title: str
    match_distance: int | None = None
    """`Match.distance`. If reranking has made it differ from the sum, the caption shows both."""

    def format_sum(self, cell: Cell | None = None) -> str:
        """Return the sentence that adds up the distance, or the part of it from `cell`."""
        explanation, total = self.explanation, self.explanation.distance
        if cell:
            terms = " + ".join(map(str, explanation.differences[cell]))
            return f"{terms} = {explanation.cell_distances[cell]}"
        if not _has_histograms(explanation):
            excess = explanation.query_features.astype(int) - explanation.reference_features
            return tr("Blue {query} + orange {reference} = {total}").format(
                query=format_number(excess.clip(min=0).sum()),
                reference=format_number(-excess.clip(max=0).sum()),
                total=format_number(total),
            )
        text = tr("The {count} cells add up to {total}").format(
            count=explanation.cell_distances.size, total=format_number(total)
        )
        if self.match_distance in {None, total}:
            return text
        return tr("{sum}. An elastic second look makes it {distance}").format(
            sum=text, distance=format_number(self.match_distance or 0)
        )

    def compute_squares(self, rect: QRectF, font_size: float) -> list[QRectF]:
        """Return the squares of the query, the reference and the differences, centred in `rect`."""
        gap, text_height = _GAP_WIDTH * font_size, (_TITLE_HEIGHT + _CAPTION_HEIGHT) * font_size
        side = max(min((rect.width() - 2 * gap) / 3, rect.height() - text_height), 1)
        left = rect.center().x() - 1.5 * side - gap
        top = rect.center().y() - (side + text_height) / 2 + _TITLE_HEIGHT * font_size
        return [QRectF(left + index * (side + gap), top, side, side) for index in range(3)]

    def paint(self, painter: QPainter, rect: QRectF, cell: Cell | None = None) -> None:
        """Paint on any device, at the pixel size of the painter's font. Outline `cell` if given."""
        explanation, font = self.explanation, painter.font()
        font_size, gap = font.pixelSize(), _GAP_WIDTH * font.pixelSize()
        squares = self.compute_squares(rect, font_size)

        def paint_text(text: str, text_rect: QRectF, role: ColourRole) -> None:
            painter.setFont(shrink_font_to_fit(font, text, text_rect, CENTRED_TEXT_FLAGS))
            painter.setPen(get_colour(role))
            painter.drawText(text_rect, CENTRED_TEXT_FLAGS, text)

        painter.save()
        titles = self.query_title, self.reference_title, tr("Absolute differences")
        for square, title, operator in zip(squares, titles, ["−", "=", ""], strict=True):
            paint_rounded_rect(painter, square, font_size / 3, get_colour(theme.TILE_ROLE))
            title_rect = square.adjusted(-gap / 2, -_TITLE_HEIGHT * font_size, gap / 2, 0)
            title_rect.setBottom(square.top())
            paint_text(title, title_rect, ColourRole.PlaceholderText)
            paint_text(
                operator, QRectF(square.topRight(), QSizeF(gap, square.height())), ColourRole.Text
            )
        caption_rect = QRectF(
            rect.left(), squares[0].bottom(), rect.width(), _CAPTION_HEIGHT * font_size
        )
        paint_text(self.format_sum(cell), caption_rect, ColourRole.Text)
        if _has_histograms(explanation):
            _paint_histograms(painter, squares, explanation)
        else:
            painter.drawImage(squares[0], to_qimage(explanation.query))
            painter.drawImage(squares[1], to_qimage(explanation.reference))
        paint_differences(painter, squares[2], explanation)
        for square in squares if cell else ():
            cell_rect = _get_cell_rect(square, len(explanation.cell_distances), cell or (0, 0))
            paint_rounded_rect(painter, cell_rect, 2, None, get_colour(ColourRole.Text), 1.5)
        painter.restore()


class DistanceView(QWidget):
    """Shows a `DistanceFigure`. Hovering over a cell spells out that cell's sum."""

    def __init__(self) -> None:
        super().__init__()
        self.figure: DistanceFigure | None = None
        self._hovered_cell: Cell | None = None
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(150, 80)
        set_accessible_name(self, lambda: self.tr("How the distance adds up"))

    def show_figure(self, figure: DistanceFigure | None) -> None:
        self.figure, self._hovered_cell = figure, None
        self.setAccessibleDescription(figure.format_sum() if figure else "")
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.figure:
            with QPainter(self) as painter:
                self.figure.paint(painter, QRectF(self.rect()), self._hovered_cell)

    @override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell = None
        if self.figure and _has_histograms(self.figure.explanation):
            grid_size = len(self.figure.explanation.cell_distances)
            for square in self.figure.compute_squares(QRectF(self.rect()), self.font().pixelSize()):
                offset = (event.position() - square.topLeft()) * grid_size / square.width()
                if 0 <= offset.x() < grid_size and 0 <= offset.y() < grid_size:
                    cell = int(offset.y()), int(offset.x())
        self._set_hovered_cell(cell)
        event.ignore()

    @override
    def leaveEvent(self, event: QEvent) -> None:
        self._set_hovered_cell(None)

    def _set_hovered_cell(self, cell: Cell | None) -> None:
        if cell != self._hovered_cell:
            self._hovered_cell = cell
            self.update()


def _has_histograms(explanation: DistanceExplanation) -> bool:
    return bool(explanation.query_features.shape[2] > 1)


def _get_cell_rect(square: QRectF, grid_size: int, cell: Cell) -> QRectF:
    side = square.width() / grid_size
    return QRectF(square.left() + cell[1] * side, square.top() + cell[0] * side, side, side)


def _paint_histograms(
    painter: QPainter, squares: list[QRectF], explanation: DistanceExplanation
) -> None:
    """Paint each image faintly, under a spoke for each bin, which runs along the edge it counts."""
    grid_size, _, bin_count = explanation.query_features.shape
    cell_side = squares[0].width() / grid_size
    rows, columns = np.indices((grid_size, grid_size))[..., None] + 0.5
    directions = 1j * np.exp(2j * np.pi * np.arange(bin_count) / bin_count)
    for square, image, features, colour in [
        (squares[0], explanation.query, explanation.query_features, theme.QUERY_COLOUR),
        (squares[1], explanation.reference, explanation.reference_features, theme.REFERENCE_COLOUR),
    ]:
        margin = len(image) * (1 - explanation.grid_fraction) / 2
        source_rect = QRectF(0, 0, *image.shape).adjusted(margin, margin, -margin, -margin)
        painter.setOpacity(_IMAGE_OPACITY)
        painter.drawImage(square, to_qimage(image), source_rect)
        painter.setOpacity(1)
        painter.setPen(get_colour(ColourRole.AlternateBase))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for cell in np.ndindex(grid_size, grid_size):
            painter.drawRect(_get_cell_rect(square, grid_size, (cell[0], cell[1])))
        centres = complex(*square.topLeft().toTuple()) + cell_side * (columns + 1j * rows)
        tips = centres + directions * (features / _FULL_SPOKE_VALUE * cell_side / 2)
        is_visible = features > 0
        starts, ends = np.broadcast_to(centres, tips.shape)[is_visible], tips[is_visible]
        lines = [
            QLineF(QPointF(start.real, start.imag), QPointF(end.real, end.imag))
            for start, end in zip(starts.tolist(), ends.tolist(), strict=True)
        ]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour, max(cell_side / 24, 1), c=Qt.PenCapStyle.FlatCap))
        painter.drawLines(lines)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


def paint_differences(painter: QPainter, square: QRectF, explanation: DistanceExplanation) -> None:
    """Paint each cell's distance as a tinted number, or for pixels the two images overlaid."""
    if not _has_histograms(explanation):
        overlay = render_difference(explanation.query, explanation.reference)
        painter.drawImage(square, to_qimage(overlay))
        return
    distances = explanation.cell_distances
    painter.setFont(resize_font(painter.font(), square.width() / len(distances) * 0.37))
    for (row, column), distance in np.ndenumerate(distances):
        rect = _get_cell_rect(square, len(distances), (row, column))
        tint = QColor(get_colour(ColourRole.Highlight))
        tint.setAlphaF(0.6 * min(int(distance) / _FULL_TINT_DISTANCE, 1) ** 1.5)
        paint_rounded_rect(painter, rect.adjusted(0.5, 0.5, -0.5, -0.5), 2, tint)
        painter.setPen(get_colour(ColourRole.Text))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, str(distance))
