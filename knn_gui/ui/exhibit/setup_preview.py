"""A miniature of the exhibit's first screen, which follows the setup form as it is edited."""

from typing import override

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from knn_gui.core.collection_names import MNIST
from knn_gui.datasets import built_in
from knn_gui.ui import theme
from knn_gui.ui.animation.painting import colourize_image, paint_dark_tile, paint_text
from knn_gui.ui.exhibit import branding
from knn_gui.ui.exhibit.activities import ACTIVITIES
from knn_gui.ui.exhibit.config import EventConfig
from knn_gui.ui.exhibit.widgets.pictures import paint_picture
from knn_gui.ui.translation import get_current_language
from knn_gui.ui.widgets.image_painting import paint_rounded_rect

_WIDTH, _HEIGHT = 960, 540
"""The painter's logical size."""


class SetupPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._config, self._logo = EventConfig(), QImage()
        self.setAccessibleName(self.tr("Preview"))

    def show_config(self, config: EventConfig, logo: QImage) -> None:
        self._config, self._logo = config, logo
        self.update()

    @override
    def sizeHint(self) -> QSize:
        return QSize(24 * self.font().pixelSize(), 14 * self.font().pixelSize())

    minimumSizeHint = sizeHint

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        config = self._config
        is_window_light = theme.get_colour(theme.ColourRole.Window).lightnessF() > 0.5
        is_light = config.theme == "light" if config.theme else is_window_light
        colours = theme.LIGHT_THEME if is_light else theme.DARK_THEME
        accent = QColor(config.accent) if QColor(config.accent).isValid() else colours.accent
        accent = branding.adjust_accent(QColor(accent), QColor(colours.card))
        with QPainter(self) as painter:
            scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
            painter.scale(scale, scale)
            for rect, colour in [
                (QRectF(2, 2, _WIDTH - 4, _HEIGHT - 4), colours.window),
                (QRectF(20, 100, 400, 330), colours.canvas),
                (QRectF(436, 100, 504, 330), colours.card),
            ]:
                paint_rounded_rect(painter, rect, 16, QColor(colour), QColor(colours.hover), 3)
            self._paint_header(painter, QColor(colours.text))
            example = built_in.load_collection(MNIST).get_example(0)
            paint_dark_tile(painter, QRectF(700, 155, 220, 220), colourize_image(example.image))
            paint_text(painter, QRectF(450, 110, 240, 310), str(example.label), 220, accent)
            hint = self.tr("Draw a digit here")
            paint_text(painter, QRectF(30, 100, 380, 330), hint, 32, QColor(colours.muted_text))
            for index, key in enumerate(config.activities):
                width = 932 / len(config.activities)
                rect = QRectF(20 + index * width, 444, width - 12, 78)
                paint_rounded_rect(painter, rect, 12, QColor(colours.control))
                paint_picture(painter, key, QRectF(rect.left() + 6, rect.top() + 12, 54, 54))
                text, text_rect = ACTIVITIES[key].get_button_text(), rect.adjusted(62, 0, -4, 0)
                paint_text(painter, text_rect, text, 22, QColor(colours.text))

    def _paint_header(self, painter: QPainter, colour: QColor) -> None:
        config, rect = self._config, QRectF(20, 14, 920, 74)
        if not self._logo.isNull():
            width = branding.compute_logo_width(self._logo, rect.height())
            branding.paint_logo(painter, rect.adjusted(0, 0, width - rect.width(), 0), self._logo)
            rect.setLeft(rect.left() + width + 16)
        title = config.titles.get(config.language or get_current_language()) or config.title
        title = title or self.tr("Draw a digit. Who writes it like you?")
        paint_text(painter, rect, title, 38, colour, Qt.AlignmentFlag.AlignLeft)
