"""A grid of MNIST images, shown as a placeholder until there is a result."""

from typing import override

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from knn_gui.core.collection_names import MNIST
from knn_gui.datasets import built_in
from knn_gui.ui import theme
from knn_gui.ui.animation.painting import render_mosaic
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel
from knn_gui.ui.widgets.image_painting import paint_rounded_rect
from knn_gui.ui.widgets.layouts import create_column, create_panel

_SHORT_SIDE_CELL_COUNT = 7


class ExampleMosaic(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._examples = self._mnist = built_in.load_collection(MNIST)
        self._cached_image: QImage | None = None
        self.caption_label = FixedHeightLabel("headline", centred=True)
        self._banner = create_panel(create_column(self.caption_label, margin=8), "card")
        self.setLayout(create_column(None, self._banner, margin=12))

    @property
    def example_count(self) -> int:
        """The number of examples that pass the label filter, including those not shown."""
        return len(self._examples)

    def filter_by_label(self, label: int) -> None:
        self._examples = self._mnist.select_rows(self._mnist.codes == label)
        self._cached_image = None
        self.update()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cached_image = None

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        margin = self.font().pixelSize() * 0.86
        rect = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        rect.setBottom(self._banner.y() - margin / 2)
        if self._cached_image is None:
            cell_size = max(min(rect.width(), rect.height()) / _SHORT_SIDE_CELL_COUNT, 16)
            row_count, column_count = (
                max(round(side / cell_size), 1) for side in (rect.height(), rect.width())
            )
            images, codes = self._examples.images, self._examples.codes
            self._cached_image = render_mosaic(images, codes, row_count, column_count)
        with QPainter(self) as painter:
            paint_rounded_rect(painter, QRectF(self.rect()), margin, theme.DARK_BACKGROUND)
            painter.drawImage(rect, self._cached_image)
