"""Geometry and painting functions for the scenes and the exhibit's custom-painted widgets."""

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from knn_gui.core.examples import Label
from knn_gui.core.mnist_frame import IMAGE_SIZE, Images
from knn_gui.ui import theme
from knn_gui.ui.widgets.image_painting import (
    LABEL_COLOUR_TABLES,
    build_colour_table,
    paint_rounded_rect,
    resize_font,
    shrink_font_to_fit,
    to_qimage,
)


def get_label_colour(code: int) -> QColor:
    """Return the colour for the class index `code`, cycling through the palette."""
    return theme.LABEL_COLOURS[code % len(theme.LABEL_COLOURS)]


def get_digit_colour(label: Label) -> QColor:
    """Return a digit's colour on the built-in map, or white for any other label."""
    return get_label_colour(label) if isinstance(label, int) else theme.MARKER_COLOUR


def colourize_image(image: Images, colour: QColor = theme.MARKER_COLOUR) -> QImage:
    """Return the uint8 `image` in `colour` on the dark background, in either theme."""
    return to_qimage(build_colour_table(colour.rgb(), theme.DARK_BACKGROUND.rgb()).take(image))


def render_mosaic(images: ArrayLike, codes: ArrayLike, row_count: int, column_count: int) -> QImage:
    """Return a grid of `images` in reading order, each in the colour of its class index."""
    cells = np.full((row_count * column_count, IMAGE_SIZE, IMAGE_SIZE), LABEL_COLOUR_TABLES[0, 0])
    for cell, image, code in zip(cells, np.asarray(images), np.asarray(codes), strict=False):
        LABEL_COLOUR_TABLES[code].take(image, out=cell)
    rows = cells.reshape(row_count, column_count, IMAGE_SIZE, IMAGE_SIZE).swapaxes(1, 2)
    return to_qimage(rows.reshape(row_count * IMAGE_SIZE, -1))


def make_centred_square(x: float, y: float, side: float) -> QRectF:
    return QRectF(x - side / 2, y - side / 2, side, side)


def make_text_rect(rect: QRectF, y_offset: float, height: float) -> QRectF:
    """Return a rectangle as wide as `rect` whose top is `y_offset` pixels below that of `rect`."""
    return QRectF(rect.left(), rect.top() + y_offset, rect.width(), height)


def interpolate_rect(start: QRectF, end: QRectF, fraction: float) -> QRectF:
    """Return the rectangle at `fraction` (0 to 1) from `start` to `end`, eased by smoothstep."""
    fraction = apply_smoothstep(fraction)
    return QRectF(
        start.topLeft() * (1 - fraction) + end.topLeft() * fraction,
        start.size() * (1 - fraction) + end.size() * fraction,
    )


def apply_smoothstep(fraction: float) -> float:
    """Return 3t² − 2t³, where t is `fraction` clamped to [0, 1]."""
    fraction = min(max(fraction, 0), 1)
    return fraction * fraction * (3 - 2 * fraction)


def paint_border(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    paint_rounded_rect(painter, rect, rect.width() / 30, None, colour, max(rect.width() / 60, 2))


def paint_dark_tile(painter: QPainter, rect: QRectF, image: QImage) -> None:
    paint_rounded_rect(painter, rect, margin := rect.width() / 30, theme.DARK_BACKGROUND)
    painter.drawImage(rect.adjusted(margin, margin, -margin, -margin), image)


def paint_drawing(painter: QPainter, rect: QRectF, image: Images) -> None:
    painter.drawImage(rect, colourize_image(image))
    paint_border(painter, rect, theme.MARKER_COLOUR)


def paint_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    pixel_size: float,
    colour: QColor,
    alignment: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
) -> None:
    """Paint `text` in bold, reducing the font from `pixel_size` until it fits `rect`."""
    flags = alignment | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
    font = resize_font(painter.font(), pixel_size, bold=True)
    painter.setFont(shrink_font_to_fit(font, text, rect, flags))
    painter.setPen(colour)
    painter.drawText(rect, flags, text)
