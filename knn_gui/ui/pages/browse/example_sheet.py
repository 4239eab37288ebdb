"""Paint the cells of a ranking or a path, for a gallery and for an exported sheet."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from knn_gui.core.collection_names import MNIST
from knn_gui.core.digit import Match
from knn_gui.core.examples import Example
from knn_gui.ui import theme
from knn_gui.ui.figure_export import Figure
from knn_gui.ui.formatting import format_distance, format_number, get_badge_kind
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.translation import tr
from knn_gui.ui.widgets.embedding_path import paint_flip_marker
from knn_gui.ui.widgets.image_painting import paint_tile, resize_font, to_qimage

PATH_TILE_FRACTION = 0.76
"""The side of a path's tile as a fraction of its cell's width. The rest holds the link."""
_SHEET_FONT_PIXELS = 14
_SHEET_CELL_SIZE = QSize(104, 146)
_SHEET_HEADER_PIXELS = 52


def paint_ranked_example(
    painter: QPainter, cell: QRectF, example: Example, border_colour: QColor | None = None
) -> None:
    """Paint `example` above its label and, if it is a `Match`, its rank."""
    margin = cell.width() // 22
    square = QRectF(cell.left(), cell.top(), cell.width(), cell.width())
    square.adjust(margin, margin, -margin, -margin)
    paint_tile(painter, square, to_qimage(example.image), get_badge_kind(example), border_colour)
    rank = example.rank if isinstance(example, Match) else None
    _paint_label(painter, square, example, f"#{format_number(rank)}" if rank else "")


def _paint_label(painter: QPainter, square: QRectF, example: Example, suffix: str = "") -> None:
    """Centre the label and `suffix` under `square`, as text, so that they stay text in SVG."""
    font = painter.font()
    label_font = resize_font(font, font.pixelSize(), bold=True)
    suffix_font = resize_font(font, font.pixelSize() * 0.8)
    gap, metrics = font.pixelSize() / 2 if suffix else 0, QFontMetricsF(label_font)
    suffix_width = gap + QFontMetricsF(suffix_font).horizontalAdvance(suffix)
    elision = Qt.TextElideMode.ElideRight
    label = metrics.elidedText(str(example.label), elision, square.width() - suffix_width)
    label_width = metrics.horizontalAdvance(label)
    left, baseline = (
        square.center().x() - (label_width + suffix_width) / 2,
        square.bottom() + 1.15 * font.pixelSize(),
    )
    for text, x, text_font, role in [
        (label, left, label_font, ColourRole.Text),
        (suffix, left + label_width + gap, suffix_font, ColourRole.PlaceholderText),
    ]:
        painter.setFont(text_font)
        painter.setPen(get_colour(role))
        painter.drawText(QPointF(x, baseline), text)
    painter.setFont(font)


def paint_path_step(
    painter: QPainter,
    cell: QRectF,
    path: Sequence[Example],
    index: int,
    border_colour: QColor | None = None,
) -> None:
    """Paint `path[index]`, and its link to the previous step with a marker if the label flips."""
    example, side, font_size = (
        path[index],
        cell.width() * PATH_TILE_FRACTION,
        painter.font().pixelSize(),
    )
    square = QRectF(cell.right() - side - 2, cell.top() + 2, side, side)
    link_centre = QPointF((cell.left() - 2 + square.left()) / 2, square.center().y())
    if index and example.label != path[index - 1].label:
        painter.setPen(QPen(theme.HEATMAP_COLOUR, font_size / 7))
        reach = QPointF(0, side / 2)
        painter.drawLine(link_centre - reach, link_centre + reach + QPointF(0, font_size))
        paint_flip_marker(painter, link_centre, side / 8, get_colour(ColourRole.AlternateBase))
    elif index:
        painter.setPen(QPen(get_colour(ColourRole.Midlight), font_size / 7))
        painter.drawLine(link_centre - QPointF(side / 16, 0), link_centre + QPointF(side / 16, 0))
    paint_tile(painter, square, to_qimage(example.image), get_badge_kind(example), border_colour)
    _paint_label(painter, square, example)


def create_sheet(
    title: str,
    examples: Sequence[Example],
    paint_cell: Callable[[QPainter, QRectF, int], object],
    column_count: int,
) -> Figure:
    """Return `title` above a grid of `examples`, with a credit if any of them is from MNIST."""
    cell_width, cell_height = _SHEET_CELL_SIZE.width(), _SHEET_CELL_SIZE.height()
    row_count = math.ceil(len(examples) / column_count)
    size = QSize(column_count * cell_width, _SHEET_HEADER_PIXELS + row_count * cell_height)
    font = resize_font(QFont(), _SHEET_FONT_PIXELS)

    def paint(painter: QPainter) -> None:
        header = QRectF(4, 0, size.width() - 4, _SHEET_HEADER_PIXELS / 2)
        painter.setFont(resize_font(font, _SHEET_FONT_PIXELS * 1.2, bold=True))
        painter.drawText(header, title)
        painter.setFont(resize_font(font, _SHEET_FONT_PIXELS * 0.8))
        if any(example.collection == MNIST for example in examples):
            painter.setPen(get_colour(ColourRole.PlaceholderText))
            credit = tr("MNIST: LeCun, Cortes and Burges, CC BY-SA 3.0")
            painter.drawText(header.translated(0, header.height()), credit)
        for index in range(len(examples)):
            row, column = divmod(index, column_count)
            top = _SHEET_HEADER_PIXELS + row * cell_height
            painter.setFont(font)
            paint_cell(painter, QRectF(column * cell_width, top, cell_width, cell_height), index)

    return Figure(size, font, paint)


def create_neighbour_sheet(title: str, examples: Sequence[Example], has_query: bool) -> Figure:
    """Return `examples` with their ranks and distances. If `has_query`, it is the first."""

    def paint_cell(painter: QPainter, cell: QRectF, index: int) -> None:
        example, is_query = examples[index], has_query and index == 0
        paint_ranked_example(painter, cell, example, theme.QUERY_COLOUR if is_query else None)
        text = format_distance(example.distance) if isinstance(example, Match) else ""
        painter.setFont(resize_font(painter.font(), _SHEET_FONT_PIXELS * 0.8))
        painter.setPen(get_colour(ColourRole.Text))
        text_rect = cell.adjusted(0, cell.width() + 1.3 * _SHEET_FONT_PIXELS, 0, 0)
        painter.drawText(
            text_rect, Qt.AlignmentFlag.AlignHCenter, tr("Query") if is_query else text
        )

    return create_sheet(title, examples, paint_cell, column_count=10)
