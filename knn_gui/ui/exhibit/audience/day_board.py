"""The board of the day: a mosaic of its digits, their lights on the map, a count and scores."""

import math
from collections.abc import Sequence
from typing import override

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from knn_gui.core.mnist_frame import IMAGE_SIZE
from knn_gui.ui import theme, visitor_text
from knn_gui.ui.animation.animated_view import AnimatedView
from knn_gui.ui.animation.painting import paint_border, paint_text, render_mosaic
from knn_gui.ui.exhibit.audience.day_map import DayMap
from knn_gui.ui.exhibit.day_model import DayDigit, DayModel
from knn_gui.ui.formatting import format_number
from knn_gui.ui.widgets.image_painting import paint_rounded_rect
from knn_gui.ui.widgets.layouts import create_column, create_row, create_stack, set_orientation

_MIN_CELL_COUNT = 20
_LEFT = Qt.AlignmentFlag.AlignLeft


class DayBoard(QWidget):
    """The audience screen adds other views to `pane_stack`, beside the map."""

    def __init__(self, day_model: DayModel) -> None:
        super().__init__()
        self.mosaic, self.map = DayMosaic(day_model), DayMap(day_model)
        self.summary, self.pane_stack = DaySummary(day_model), create_stack(self.mosaic)
        self._panes = create_row((self.pane_stack, 1), (self.map, 1), spacing=12)
        self.setLayout(create_column((self._panes, 85), (self.summary, 15), margin=10))

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        set_orientation(self._panes, vertical=self.height() > self.width())

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            radius = self.font().pixelSize() * 0.86
            paint_rounded_rect(painter, QRectF(self.rect()), radius, theme.DARK_BACKGROUND)


class DayMosaic(AnimatedView):
    """The grid gets finer as it fills."""

    IS_CACHED_WHILE_HIDDEN = True

    def __init__(self, day_model: DayModel) -> None:
        super().__init__()
        self._day_model = day_model
        self.setAccessibleName(self.tr("Today's digits"))
        day_model.changed.connect(self.invalidate_layers)

    @override
    def paint_static(self, painter: QPainter) -> None:
        digits, (width, height) = self._day_model.digits, self.size().toTuple()
        cell_count = max(len(digits) + 1, _MIN_CELL_COUNT)
        column_count = math.ceil((cell_count * width / max(height, 1)) ** 0.5)
        while (row_count := column_count * height // max(width, 1)) * column_count < cell_count:
            column_count += 1
        side = width / column_count
        top = (height - row_count * side) / 2
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, side < 2 * IMAGE_SIZE)
        mosaic = _render_digits(digits, row_count, column_count)
        painter.drawImage(QRectF(0, top, width, row_count * side), mosaic)
        for index in range(max(len(digits) - 1, 0), row_count * column_count):
            row, column = divmod(index, column_count)
            rect = QRectF((column + 0.05) * side, top + (row + 0.05) * side, 0.9 * side, 0.9 * side)
            is_latest = index < len(digits)
            paint_border(
                painter,
                rect,
                theme.MARKER_COLOUR if is_latest else theme.OVERLAP_COLOUR.darker(400),
            )


class DaySummary(AnimatedView):
    """The count, the latest digits and the best scores: in a row, or two rows if it is narrow."""

    def __init__(self, day_model: DayModel) -> None:
        super().__init__()
        self._day_model = day_model
        day_model.changed.connect(self.invalidate_layers)

    @override
    def get_logical_size(self) -> QSizeF:
        return QSizeF(1800, 125) if self.width() > 8 * self.height() else QSizeF(1000, 250)

    @override
    def paint_static(self, painter: QPainter) -> None:
        digits, size = self._day_model.digits, self.get_logical_size()
        count = format_number(self._day_model.digit_count)
        self._paint_figure(painter, QRectF(10, 0, 300, 125), self.tr("Digits today"), count)
        scores = self._day_model.best_scores
        is_single_row = size.height() < 200
        scores_left = size.width() - 490 * len(scores) if is_single_row else 10
        for index, (key, values) in enumerate(scores.items()):
            rect = QRectF(scores_left + 490 * index, size.height() - 125, 470, 125)
            name = self.tr("{}: today's best").format(visitor_text.format_score_key(key))
            self._paint_figure(painter, rect, name, " · ".join(map(format_number, values)))
        latest_count = int((scores_left if is_single_row else size.width()) - 350) // 110
        if latest_digits := digits[::-1][: max(latest_count, 0)]:
            mosaic = _render_digits(latest_digits, 1, len(latest_digits))
            painter.drawImage(QRectF(320, 10, 110 * len(latest_digits), 110), mosaic)

    def _paint_figure(self, painter: QPainter, rect: QRectF, caption: str, figure: str) -> None:
        paint_text(painter, rect.adjusted(0, 0, 0, -82), caption, 30, theme.OVERLAP_COLOUR, _LEFT)
        font_size = 72 if len(figure) < 7 else 52
        paint_text(
            painter, rect.adjusted(0, 40, 0, 0), figure, font_size, theme.MARKER_COLOUR, _LEFT
        )


def _render_digits(digits: Sequence[DayDigit], row_count: int, column_count: int) -> QImage:
    labels = (digit.match.label for digit in digits)
    codes = [label if isinstance(label, int) else 0 for label in labels]
    return render_mosaic([digit.image for digit in digits], codes, row_count, column_count)
