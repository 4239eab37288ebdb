"""The exhibit's button, which has a picture for visitors who cannot read its caption."""

import math
from collections.abc import Callable
from typing import override

from PySide6.QtCore import QEvent, QMarginsF, QRect, QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyleOptionButton

from knn_gui.ui.animation.painting import paint_text
from knn_gui.ui.exhibit.widgets.pictures import paint_picture
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.basic_controls import Button, TextProvider

DOUBLE_TAP_INTERVAL_MS = 500
"""From the release of one tap to the press of the next."""
_BOUNCE_DURATION_MS, _BOUNCE_COUNT = 450, 8
_HEIGHT_IN_LINES, _MENU_HEIGHT_IN_LINES, _STACKED_HEIGHT_IN_LINES = 3.0, 4.0, 5.6
_MENU_FONT_SCALE = 0.85


class PictureButton(Button):
    """A "primary" button bounces its picture on becoming enabled, to indicate the next step.

    The second tap of a double tap is ignored, even if the first put another button under it.
    """

    def __init__(
        self,
        picture: str,
        get_text: TextProvider,
        on_click: Callable[[], object],
        style_class: str = "",
    ) -> None:
        """`picture` is a name for `paint_picture`. `style_class` is "", "primary" or "menu"."""
        super().__init__(get_text)
        self.picture, self._style_class, self._is_stacked = picture, style_class, False
        self._picture_rect = QRectF()
        self._bounce = QVariantAnimation(
            self, startValue=0.0, endValue=math.pi, duration=_BOUNCE_DURATION_MS
        )
        self._bounce.setLoopCount(_BOUNCE_COUNT)
        self._bounce.valueChanged.connect(self._on_bounce_frame)
        self.setProperty("style_class", style_class)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: on_click())

    def set_content(self, picture: str, text: str) -> None:
        if (picture, text) != (self.picture, self.text()):
            self.picture = picture
            self.setText(text)
            self.update()

    def set_stacked(self, is_stacked: bool) -> None:
        """Put the picture above the caption, or else to its left."""
        self._is_stacked = is_stacked
        self.updateGeometry()

    @override
    def sizeHint(self) -> QSize:
        """The caption wraps, so only its longest word must fit. A menu's may shrink to half."""
        font_size, metrics = self.font().pixelSize(), self.fontMetrics()
        height = _HEIGHT_IN_LINES * font_size
        text_width = max(map(metrics.horizontalAdvance, self.text().split()), default=0)
        if self._style_class == "menu":
            line_count = _STACKED_HEIGHT_IN_LINES if self._is_stacked else _MENU_HEIGHT_IN_LINES
            height, text_width = line_count * font_size, text_width // 2
        picture_width = 0 if self._is_stacked else height
        return QSize(round(picture_width + text_width + font_size * bool(text_width)), int(height))

    @override
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        timestamp, rect = self.window().property("last_tap") or (-math.inf, QRect())
        is_quick = 0 <= event.timestamp() - timestamp < DOUBLE_TAP_INTERVAL_MS
        if not (is_quick and rect.contains(event.globalPosition().toPoint())):
            super().mousePressEvent(event)

    @override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.isDown():
            rect = QRect(self.mapToGlobal(self.rect().topLeft()), self.size())
            self.window().setProperty("last_tap", (event.timestamp(), rect))
        super().mouseReleaseEvent(event)

    @override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange:
            self._bounce.stop()
            if self.isEnabled() and self.isVisible() and self._style_class == "primary":
                self._bounce.start()
        super().changeEvent(event)

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self._bounce.stop()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.text = ""
        is_accented = self.isChecked() or self._style_class == "primary"
        role = ColourRole.HighlightedText if is_accented else ColourRole.Text
        colour = get_colour(role if self.isEnabled() else ColourRole.PlaceholderText)
        font_size = self.font().pixelSize() * (
            _MENU_FONT_SCALE if self._style_class == "menu" else 1
        )
        self._picture_rect, text_rect = self._compute_layout()
        is_bouncing = self._bounce.state() == QVariantAnimation.State.Running
        offset = is_bouncing * math.sin(self._bounce.currentValue()) * self._picture_rect.width()
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
            picture_rect = self._picture_rect.translated(-offset / 2, 0)
            paint_picture(painter, self.picture, picture_rect, colour)
            if text_rect.intersects(event.rect()):
                paint_text(painter, text_rect, self.text(), font_size, colour)

    def _compute_layout(self) -> tuple[QRectF, QRectF]:
        """Return the rectangles of the picture and the caption."""
        font_size = self.font().pixelSize()
        margin = font_size * (0.35 if self._style_class == "menu" else 0.5)
        inner = QRectF(self.rect()) - (QMarginsF() + margin)
        if self._is_stacked:
            side = inner.height() - 2.1 * font_size
            picture_rect = QRectF(inner.left(), inner.top(), inner.width(), side)
            return picture_rect, inner.adjusted(0, side, 0, 0)
        side, gap = inner.height(), margin * bool(self.text())
        text_width = self.fontMetrics().horizontalAdvance(self.text()) + gap
        text_width = min(text_width, inner.width() - side - gap)
        left = inner.center().x() - (side + gap + text_width) / 2
        text_rect = QRectF(left + side + gap, inner.top(), text_width, side)
        return QRectF(left, inner.top(), side, side), text_rect

    def _on_bounce_frame(self) -> None:
        rect = self._picture_rect
        self.update(rect.adjusted(-rect.width() / 2 - 1, -1, 1, 1).toAlignedRect())
