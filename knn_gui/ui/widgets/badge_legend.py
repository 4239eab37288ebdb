"""The legend for the badges that are painted in the corners of tiles."""

from collections.abc import Iterable
from typing import override

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from knn_gui.ui.formatting import describe_badge
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.image_painting import paint_badge


class BadgeLegend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("style_class", "small")
        self.badge_kinds: list[str] = []

    def show_badges(self, badge_kinds: Iterable[str]) -> None:
        """List each distinct, non-empty kind, from the right edge leftwards."""
        if (distinct_kinds := sorted(filter(None, set(badge_kinds)))) != self.badge_kinds:
            self.badge_kinds = distinct_kinds
            self.setAccessibleName(", ".join(map(describe_badge, distinct_kinds)))
            self.update()

    @override
    def sizeHint(self) -> QSize:
        return QSize(0, round(self.font().pixelSize() * 1.4))

    minimumSizeHint = sizeHint

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        font_size, right = self.font().pixelSize(), float(self.width())
        with QPainter(self) as painter:
            for badge_kind in self.badge_kinds:
                text = describe_badge(badge_kind)
                width = painter.fontMetrics().horizontalAdvance(text)
                painter.setPen(get_colour(ColourRole.PlaceholderText))
                text_rect = QRectF(right - width, 0, width, self.height())
                painter.drawText(text_rect, Qt.AlignmentFlag.AlignVCenter, text)
                badge_rect = QRectF(0, 0, font_size * 0.7, font_size * 0.7)
                badge_rect.moveCenter(text_rect.center())
                badge_rect.moveRight(text_rect.left() - font_size / 3)
                paint_badge(painter, badge_rect, badge_kind)
                right = badge_rect.left() - font_size
