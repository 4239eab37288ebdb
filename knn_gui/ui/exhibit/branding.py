"""The organiser's branding: title, logo, link and colours."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import override

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from knn_gui.errors import InputError
from knn_gui.ui import theme
from knn_gui.ui.translation import get_current_language
from knn_gui.ui.widgets.image_painting import paint_rounded_rect, to_rgb_array

_MAX_LOGO_SIZE = QSize(1200, 400)
_MAX_LOGO_ASPECT_RATIO = 4
_MIN_CONTRAST_RATIO = 3
"""The WCAG minimum for large text."""


@dataclass(frozen=True)
class Branding:
    titles: Mapping[str, str]
    """By language code."""
    logo: QImage
    link: str

    def get_title(self) -> str:
        """Return the title for the current language, or "" if none is configured."""
        return self.titles[get_current_language()]


def read_logo(path: Path | None) -> QImage:
    """Return the image at `path` scaled to fit `_MAX_LOGO_SIZE`, or a null image for None.

    The QApplication must exist: without it, Qt aborts on an SVG that contains text.
    """
    if path is None:
        return QImage()
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)
    if not reader.size().isEmpty():
        reader.setScaledSize(
            reader.size().scaled(_MAX_LOGO_SIZE, Qt.AspectRatioMode.KeepAspectRatio)
        )
    if (logo := reader.read()).isNull():
        raise InputError("logo: cannot read {} ({})", path, reader.errorString())
    return logo


class Logo(QWidget):
    def __init__(self, image: QImage, height_in_lines: float) -> None:
        """`height_in_lines` is the height as a multiple of the font's pixel size."""
        super().__init__()
        self._image, self._height_in_lines = image, height_in_lines
        if image.isNull():
            self.hide()

    @override
    def sizeHint(self) -> QSize:
        height = self._height_in_lines * self.font().pixelSize()
        return QSize(round(compute_logo_width(self._image, height)), round(height))

    @override
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(0, 0, *self.sizeHint().toTuple())
        rect.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            paint_logo(painter, rect, self._image)


def compute_logo_width(logo: QImage, height: float) -> float:
    """Return the width of the plate that `paint_logo` needs at `height`."""
    aspect_ratio = min(logo.width() / max(logo.height(), 1), _MAX_LOGO_ASPECT_RATIO)
    return height * (0.76 * aspect_ratio + 0.24)


def paint_logo(painter: QPainter, rect: QRectF, logo: QImage) -> None:
    """Paint `logo` on a contrasting plate, since most are designed for either white or black."""
    margin, pixel_ratio = 0.12 * rect.height(), painter.device().devicePixelRatioF()
    max_size = rect.adjusted(margin, margin, -margin, -margin).size() * pixel_ratio
    scaled_image = logo.scaled(
        max_size.toSize(),
        Qt.AspectRatioMode.KeepAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
    scaled_image.setDevicePixelRatio(pixel_ratio)
    image_rect = QRectF(rect.topLeft(), scaled_image.deviceIndependentSize())
    image_rect.moveCenter(rect.center())
    paint_rounded_rect(painter, rect, margin, _choose_background_colour(logo))
    painter.drawImage(image_rect, scaled_image)


def apply_branding(theme_name: str, accent: str) -> None:
    """Apply the theme and the "#rrggbb" `accent`; an empty string leaves either unchanged."""
    if theme_name:
        theme.apply_theme(theme_name)
    if not accent:
        return
    colour = adjust_accent(QColor(accent), theme.get_colour(theme.ColourRole.AlternateBase))
    palette = QApplication.palette()
    for role in (theme.ColourRole.Highlight, theme.ColourRole.Accent):
        palette.setColor(role, colour)
    palette.setColor(theme.ColourRole.HighlightedText, _choose_contrasting_colour(colour))
    theme.set_palette(palette)


def adjust_accent(accent: QColor, background: QColor) -> QColor:
    """Return `accent`, made lighter or darker until it has `_MIN_CONTRAST_RATIO`."""
    colour, lightness_step = QColor(accent), 0.02 if background.lightnessF() < 0.5 else -0.02
    while compute_contrast_ratio(colour, background) < _MIN_CONTRAST_RATIO:
        lightness = colour.lightnessF() + lightness_step
        colour.setHslF(colour.hslHueF(), colour.hslSaturationF(), lightness)
    return colour.toRgb()


def compute_contrast_ratio(first: QColor, second: QColor) -> float:
    """Return the WCAG contrast ratio, from 1 to 21, approximating sRGB by a gamma of 2.2."""
    dark, light = sorted(
        (to_rgb_array(colour) / 255) ** 2.2 @ [0.2126, 0.7152, 0.0722] for colour in (first, second)
    )
    return float((light + 0.05) / (dark + 0.05))


def _choose_contrasting_colour(colour: QColor) -> QColor:
    """Return the theme's white or black, whichever contrasts more with `colour`."""
    return max(
        theme.MARKER_COLOUR,
        theme.DARK_BACKGROUND,
        key=lambda candidate: compute_contrast_ratio(candidate, colour),
    )


def _choose_background_colour(logo: QImage) -> QColor:
    """Return the colour that contrasts with the alpha-weighted mean colour of `logo`."""
    thumbnail = logo.scaled(64, 64).convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = np.array(thumbnail.constBits()).reshape(-1, 4)
    if pixels[:, 3].min() == 255:
        return logo.pixelColor(0, 0)  # An opaque logo's own background is extended.
    mean_rgb = np.average(pixels[:, :3], axis=0, weights=pixels[:, 3] + 1e-6)
    return _choose_contrasting_colour(QColor(*map(int, mean_rgb)))
