"""Show a chain of real examples that leads from one digit to another, one example at a time."""

import math
from collections.abc import Iterator, Sequence
from typing import override

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from knn_gui.core.digit import Match
from knn_gui.ui import theme
from knn_gui.ui.animation.animated_view import AnimatedView
from knn_gui.ui.animation.painting import (
    colourize_image,
    get_digit_colour,
    paint_border,
    paint_text,
)
from knn_gui.ui.exhibit.audience.day_map import compute_path_position
from knn_gui.ui.widgets.embedding_path import find_label_flips, paint_flip_marker

STEP_DURATION_MS = 520
_WIDTH, _HEIGHT = 1000, 860
_LARGE_RECT = QRectF(220, 10, 560, 560)
_STRIP_RECT = QRectF(25, 600, 950, 255)


class PathView(AnimatedView):
    def __init__(self) -> None:
        super().__init__()
        self.path: Sequence[Match] = ()

    def play_path(self, path: Sequence[Match]) -> None:
        self.path = path
        self.animation.setDuration(STEP_DURATION_MS * len(path))
        self.invalidate_layers()
        self.play()

    def get_heading(self) -> str:
        template = self.tr("From {start} to {end}, through real people's digits")
        return template.format(start=self.path[0].label, end=self.path[-1].label)

    @override
    def get_logical_size(self) -> QSizeF:
        return QSizeF(_WIDTH, _HEIGHT)

    @override
    def paint_static(self, painter: QPainter) -> None:
        for index, match in enumerate(self.path):
            image = colourize_image(match.image, get_digit_colour(match.label))
            painter.drawImage(self._compute_tile_rect(index), image)
        for rect in map(self._compute_tile_rect, find_label_flips(self.path)):
            centre = QPointF(rect.left(), rect.center().y())
            paint_flip_marker(painter, centre, rect.width() / 8, theme.DARK_BACKGROUND)
        for left, match in zip((10, 810), [*self.path[:1], *self.path[-1:]], strict=False):
            rect = QRectF(left, 190, 180, 200)
            paint_text(painter, rect, str(match.label), 150, get_digit_colour(match.label))

    @override
    def paint_moving(self, painter: QPainter, progress: float) -> None:
        if not self.path:
            return
        position = compute_path_position(progress, len(self.path))
        start, end = self.path[math.floor(position)], self.path[math.ceil(position)]
        image = start.image + position % 1 * (end.image.astype(float) - start.image)
        colour = get_digit_colour(self.path[round(position)].label)
        painter.drawImage(_LARGE_RECT, colourize_image(image.astype(np.uint8), colour))
        paint_border(painter, self._compute_tile_rect(round(position)), theme.MARKER_COLOUR)

    @override
    def get_moving_rects(self, progress: float) -> Iterator[QRectF]:
        if self.path:
            yield _LARGE_RECT
            yield self._compute_tile_rect(round(compute_path_position(progress, len(self.path))))

    def _compute_tile_rect(self, index: int) -> QRectF:
        """Return the rectangle of `path[index]`, in as many rows as give the largest tiles."""
        width, height = _STRIP_RECT.size().toTuple()
        side, column_count = max(
            (min(width / count, height / math.ceil(len(self.path) / count), 150), -count)
            for count in {math.ceil(len(self.path) / row_count) for row_count in range(1, 7)}
        )
        row, column = divmod(index, -column_count)
        left = _STRIP_RECT.center().x() + (column + column_count / 2) * side
        return QRectF(left, _STRIP_RECT.top() + row * side, side, side)
