"""Paint 28×28 images with nearest-neighbour scaling, in the theme's colours."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QImage,
    QPainter,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QWidget

from knn_gui.core.mnist_frame import Images
from knn_gui.ui import theme
from knn_gui.ui.formatting import BADGE_GENERATED, BADGE_USER
from knn_gui.ui.theme import ColourRole, get_colour

type DisplayPixels = NDArray[np.uint8]
"""Ink intensity (height, width), or RGB or RGBA (height, width, 3 or 4)."""

CENTRED_TEXT_FLAGS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap

_CLIPBOARD_SCALE = 10
_FONT_SHRINK_FACTORS = (0.9, 0.8, 0.7, 0.6)
_FORMATS_BY_CHANNEL_SHAPE = {
    (): QImage.Format.Format_RGB32,
    (3,): QImage.Format.Format_RGB888,
    (4,): QImage.Format.Format_RGBA8888,
}


def to_rgb_array(colour: QColor) -> NDArray[np.float64]:
    return np.array([colour.red(), colour.green(), colour.blue()], float)


@lru_cache(maxsize=16)
def build_colour_table(foreground: int, background: int) -> NDArray[np.uint32]:
    """Return (256,) ARGB values, interpolated linearly from `background` to `foreground`."""
    low, high = to_rgb_array(QColor(background)), to_rgb_array(QColor(foreground))
    levels = low + np.linspace(0, 1, 256)[:, None] * (high - low)
    return np.asarray(0xFF000000 + levels.astype(np.int64) @ [1 << 16, 1 << 8, 1], np.uint32)


LABEL_COLOUR_TABLES = np.array(
    [
        build_colour_table(colour.rgb(), theme.DARK_BACKGROUND.rgb())
        for colour in theme.LABEL_COLOURS
    ]
)
"""(label colour, ink intensity) to ARGB, on the dark background."""


def to_qimage(pixels: DisplayPixels | NDArray[np.uint32]) -> QImage:
    """Return a copy as a QImage. uint32 is ARGB; ink intensity gets the theme's colours."""
    if pixels.ndim == 2 and pixels.dtype == np.uint8:
        foreground, background = get_colour(ColourRole.Text), get_colour(theme.TILE_ROLE)
        pixels = build_colour_table(foreground.rgb(), background.rgb()).take(pixels)
    rows = np.ascontiguousarray(pixels)
    size = rows.shape[1], rows.shape[0], rows.strides[0]
    return QImage(rows.data, *size, _FORMATS_BY_CHANNEL_SHAPE[rows.shape[2:]]).copy()


def render_difference(query: Images, reference: Images) -> DisplayPixels:
    """Return (28, 28, 4) RGBA: grey where both images have ink, and coloured where only one has."""
    overlap = np.minimum(query, reference)
    weights = np.dstack([overlap, query - overlap, reference - overlap])
    ink_colours = theme.OVERLAP_COLOUR, theme.QUERY_COLOUR, theme.REFERENCE_COLOUR
    colours = np.array(list(map(to_rgb_array, ink_colours)))
    alpha = weights.sum(axis=2, keepdims=True)
    return np.dstack([weights @ colours / alpha.clip(min=1), alpha]).astype(np.uint8)


def create_backing_pixmap(widget: QWidget, background: QColor) -> QPixmap:
    """Return a filled pixmap that covers `widget`, at its device pixel ratio."""
    pixel_ratio = widget.devicePixelRatioF()
    size = QSizeF(widget.size()) * pixel_ratio
    pixmap = QPixmap(math.ceil(size.width()), math.ceil(size.height()))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(background)
    return pixmap


def copy_to_clipboard(image: QImage) -> None:
    if image.width() < 100:
        image = image.scaled(image.size() * _CLIPBOARD_SCALE)
    QGuiApplication.clipboard().setImage(image)


def paint_rounded_rect(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    background: QColor | None,
    border_colour: QColor | None = None,
    line_width: float = 1,
) -> None:
    """Paint with antialiasing, then disable it so that images painted next have sharp edges."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(border_colour, line_width) if border_colour else Qt.PenStyle.NoPen)
    painter.setBrush(background or Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, radius, radius)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


def paint_tile(
    painter: QPainter,
    square: QRectF,
    image: QImage | None,
    badge_kind: str = "",
    border_colour: QColor | None = None,
) -> None:
    """Paint `image` on a rounded square, with an optional corner badge and border."""
    background = get_colour(ColourRole.Window if image is None else theme.TILE_ROLE)
    line_width = max(2, square.width() / 40)
    paint_rounded_rect(
        painter, square, _get_tile_radius(square), background, border_colour, line_width
    )
    image_rect = get_tile_image_rect(square)
    if image is not None:
        painter.drawImage(image_rect, image)
    if badge_kind:
        # MNIST's frame keeps the corners free of ink.
        side = max(square.width() / 8, 7)
        badge_rect = QRectF(image_rect.right() - side, image_rect.top(), side, side)
        paint_badge(painter, badge_rect, badge_kind)


def get_tile_image_rect(square: QRectF) -> QRectF:
    """Return the part of a tile's `square` that its image covers, clear of the rounded corners."""
    inset = round(_get_tile_radius(square) / 2.5) + 1
    return square.adjusted(inset, inset, -inset, -inset)


def _get_tile_radius(square: QRectF) -> float:
    return min(square.width() / 10, 6 + square.width() / 60)


def paint_badge(painter: QPainter, box: QRectF, badge_kind: str) -> None:
    """Paint a shape specific to `badge_kind`, so that colour is never the only indicator."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    if badge_kind == BADGE_GENERATED:
        painter.setBrush(theme.REFERENCE_COLOUR)
        painter.drawPolygon([box.topLeft(), box.topRight(), box.bottomRight()])
    elif badge_kind == BADGE_USER:
        painter.setBrush(theme.QUERY_COLOUR)
        painter.drawEllipse(box)
    else:
        painter.setPen(QPen(theme.HEATMAP_COLOUR, box.width() / 4))
        painter.drawLines([box.topLeft(), box.bottomRight(), box.topRight(), box.bottomLeft()])


def resize_font(font: QFont, pixel_size: float, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setPixelSize(max(round(pixel_size), 1))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def can_fit_text(font: QFont, text: str, rect: QRectF, flags: int) -> bool:
    bounds = QFontMetricsF(font).boundingRect(rect, flags, text)
    return bounds.height() <= rect.height() + 2 and bounds.width() <= rect.width()


def shrink_font_to_fit(font: QFont, text: str, rect: QRectF, flags: int) -> QFont:
    """Return a copy of `font`, shrunk until `text` fits `rect` but to no less than 60%."""
    base_size, font = font.pixelSize(), QFont(font)
    for factor in _FONT_SHRINK_FACTORS:
        if can_fit_text(font, text, rect, flags):
            break
        font.setPixelSize(max(round(base_size * factor), 1))
    return font


def compute_similarity(distance: int, min_distance: int) -> float:
    """Return a bar length from 0 to 1. Cubing separates near neighbours' similar distances."""
    return min((min_distance + 1) / (distance + 1), 1) ** 3


def paint_bar(painter: QPainter, track: QRectF, fraction: float) -> None:
    painter.fillRect(track, get_colour(ColourRole.Button))
    filled = QRectF(track.left(), track.top(), max(track.width() * fraction, 2), track.height())
    role = ColourRole.Highlight if fraction == 1 else ColourRole.PlaceholderText
    painter.fillRect(filled, get_colour(role))


def paint_caption(
    painter: QPainter, rect: QRectF, label: str, similarity: float | None = None
) -> None:
    """Paint the line under a tile: `label` on a chip, and a `similarity` bar if it fits."""
    font, pixel_ratio = painter.font(), painter.device().devicePixelRatioF()
    colours = get_colour(ColourRole.Text).rgb(), get_colour(ColourRole.Button).rgb()
    chip = _render_chip(label, font, int(rect.width()), pixel_ratio, *colours)
    font_size, centre, width = font.pixelSize(), rect.center(), chip.width() / pixel_ratio
    left = centre.x() - width / 2
    if similarity is not None and rect.width() - width > font_size:
        left = rect.left()
        start, height = left + width + font_size / 4, font_size / 3.5
        track = QRectF(start, centre.y() - height / 2, rect.right() - start, height)
        paint_bar(painter, track, similarity)
    painter.drawImage(QPointF(left, centre.y() - font_size * 0.6), chip)


@lru_cache(maxsize=128)
def _render_chip(
    label: str,
    base_font: QFont,
    max_width: int,
    pixel_ratio: float,
    foreground: int,
    background: int,
) -> QImage:
    """Return `label` on a rounded chip. Cached: text layout costs more than the rest of a tile."""
    font_size = base_font.pixelSize()
    metrics = QFontMetricsF(font := resize_font(base_font, font_size * 0.93, bold=True))
    if len(label) > 2:
        label = metrics.elidedText(label, Qt.TextElideMode.ElideRight, max_width - font_size * 0.6)
    width = max(metrics.horizontalAdvance(label) + font_size * 0.6, font_size * 1.25)
    size = QSizeF(width, font_size * 1.2) * pixel_ratio
    chip = QImage(size.toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    chip.setDevicePixelRatio(pixel_ratio)
    chip.fill(Qt.GlobalColor.transparent)
    with QPainter(chip) as painter:
        rect = QRectF(QPointF(), chip.deviceIndependentSize())
        paint_rounded_rect(painter, rect, font_size / 3, QColor(background))
        painter.setFont(font)
        painter.setPen(QColor(foreground))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, label)
    return chip
