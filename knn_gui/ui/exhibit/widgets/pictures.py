"""Paint the pictograms in resources/pictures, which need no font."""

from functools import lru_cache
from typing import override

from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QColor, QImageReader, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from knn_gui.system.paths import RESOURCE_DIRECTORY
from knn_gui.ui import theme


def paint_picture(
    painter: QPainter, name: str, rect: QRectF, colour: QColor = theme.MARKER_COLOUR
) -> None:
    """Paint NAME.svg in the largest square centred in `rect`, with `colour` as `currentColor`."""
    pixel_ratio = painter.device().devicePixelRatioF()
    side = max(round(min(rect.width(), rect.height()) * pixel_ratio), 1)
    pixmap = _render_picture(name, side, colour.name(), pixel_ratio)
    target = QRectF(0, 0, side / pixel_ratio, side / pixel_ratio)
    target.moveCenter(rect.center())
    painter.drawPixmap(target.topLeft().toPoint(), pixmap)


class PictureLabel(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_picture(painter, self._name, QRectF(self.rect()))


@lru_cache(maxsize=96)
def _render_picture(name: str, side: int, colour: str, pixel_ratio: float) -> QPixmap:
    source = (RESOURCE_DIRECTORY / "pictures" / f"{name}.svg").read_bytes()
    buffer = QBuffer()
    buffer.setData(source.replace(b"currentColor", colour.encode()))
    reader = QImageReader(buffer, b"svg")
    reader.setScaledSize(QSize(side, side))
    pixmap = QPixmap.fromImageReader(reader)
    pixmap.setDevicePixelRatio(pixel_ratio)
    return pixmap
