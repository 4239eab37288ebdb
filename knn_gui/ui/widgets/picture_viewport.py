"""The zoom, pan and rotation with which the canvas shows a picture."""

import math

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from knn_gui.core.results import PicturePreview
from knn_gui.ui.widgets.image_painting import to_qimage

MAX_ZOOM = 16
_FIT_FRACTION = 0.94
"""At zoom 1, the picture fills this fraction of the widget's width or height."""
_MAX_UNSMOOTHED_PIXELS = 64


class PictureViewport:
    def __init__(self, picture: PicturePreview, widget_size: QSizeF) -> None:
        self.picture, self.widget_size = picture, widget_size
        self.zoom = 1.0
        self.rotation = 0
        """In clockwise degrees."""
        self.bounds = QRectF(0, 0, *picture.size)
        self._centre = self.bounds.center()
        """The point of the picture that is at the widget's centre."""
        self._mipmaps = [to_qimage(picture.preview)]
        """Each is half the size of the previous one."""

    @property
    def transform(self) -> QTransform:
        """From picture pixels to widget pixels."""
        size, scale = self.widget_size, self._scale
        transform = QTransform.fromTranslate(size.width() / 2, size.height() / 2)
        transform.rotate(self.rotation).scale(scale, scale)
        return transform.translate(-self._centre.x(), -self._centre.y())

    @property
    def paper_colour(self) -> QColor:
        """The preview's median colour, from a sample of its pixels."""
        pixels = self.picture.preview[::8, ::8].reshape(-1, 3)
        return QColor(*pixels[pixels.sum(axis=1).argsort()[len(pixels) // 2]].tolist())

    def zoom_by(self, factor: float, anchor: QPointF) -> None:
        """Multiply `zoom` by `factor`, keeping what is at the widget point `anchor` there."""
        picture_point = self.transform.inverted()[0].map(anchor)
        self.zoom = min(max(self.zoom * factor, 1), MAX_ZOOM)
        self.pan_by(anchor - self.transform.map(picture_point))

    def pan_by(self, offset: QPointF) -> None:
        """Move the picture by `offset` widget pixels, but not beyond its edges."""
        widget_rect = QRectF(QPointF(), self.widget_size * _FIT_FRACTION)
        widget_rect.moveCenter(QRectF(QPointF(), self.widget_size).center() - offset)
        visible = self.transform.inverted()[0].mapRect(widget_rect)

        def clamp_centre(centre: float, visible_length: float, length: float) -> float:
            margin = min(visible_length, length) / 2
            return min(max(centre, margin), length - margin)

        self._centre = QPointF(
            clamp_centre(visible.center().x(), visible.width(), self.bounds.width()),
            clamp_centre(visible.center().y(), visible.height(), self.bounds.height()),
        )

    def reveal_rect(self, rect: QRectF) -> bool:
        """Centre `rect`, in widget pixels, unless it is visible. Return whether that was needed."""
        widget_rect = QRectF(QPointF(), self.widget_size)
        is_hidden = not widget_rect.contains(rect + (QMarginsF() + 4))
        if is_hidden:
            self.pan_by(widget_rect.center() - rect.center())
        return is_hidden

    def paint_picture(self, painter: QPainter) -> None:
        pixel_width = self._scale * self.bounds.width() * painter.device().devicePixelRatioF()
        # Bilinear filtering skips pixels when it shrinks by more than a half.
        level = int(math.log2(max(self._mipmaps[0].width() / max(pixel_width, 1), 1)))
        while len(self._mipmaps) <= level:
            self._mipmaps.append(_halve_image(self._mipmaps[-1]))
        painter.save()
        is_large = max(self.picture.size) > _MAX_UNSMOOTHED_PIXELS
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_large)
        painter.setTransform(self.transform)
        painter.drawImage(self.bounds, self._mipmaps[level])
        painter.restore()

    @property
    def _scale(self) -> float:
        size = self.bounds.size().transposed() if self.rotation % 180 else self.bounds.size()
        width, height = self.widget_size.width(), self.widget_size.height()
        return self.zoom * _FIT_FRACTION * min(width / size.width(), height / size.height())


def _halve_image(image: QImage) -> QImage:
    size = max(image.width() // 2, 1), max(image.height() // 2, 1)
    return image.scaled(*size, mode=Qt.TransformationMode.SmoothTransformation)
