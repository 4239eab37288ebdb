"""The summary card of the twins activity, laid out for visitors to photograph."""

from collections.abc import Sequence
from typing import override

import numpy as np
import segno
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QWidget

from knn_gui.ui import visitor_text
from knn_gui.ui.exhibit.activities.pair_view import PairView
from knn_gui.ui.exhibit.branding import Branding, Logo
from knn_gui.ui.exhibit.games.prompt import MatchedPair
from knn_gui.ui.exhibit.widgets.canvas_panel import is_in_portrait_window
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel
from knn_gui.ui.widgets.image_painting import CENTRED_TEXT_FLAGS, to_qimage
from knn_gui.ui.widgets.layouts import (
    create_column,
    create_panel,
    create_row,
    set_base_spacing,
    set_orientation,
)

_QR_HEIGHT_IN_LINES = 7


class ResultCard(QFrame):
    def __init__(self, branding: Branding, pair_count: int) -> None:
        super().__init__()
        self._branding = branding
        self.pair_views = [PairView() for _ in range(pair_count)]
        self.title_label = FixedHeightLabel("headline", 2)
        self.title_label.text_flags = Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
        self._subtitle = FixedHeightLabel("title")
        self.qr_code = _QrCode(branding.link)
        self._pair_layout = create_row(*((view, 1) for view in self.pair_views), spacing=26)
        self.writer_label = FixedHeightLabel("heading", 2, centred=True)
        self.writer_label.text_flags = CENTRED_TEXT_FLAGS
        title_column = create_column(self.title_label, self._subtitle, None, spacing=0)
        self._header = QGridLayout()
        self._titles = create_panel(title_column)
        set_base_spacing(self._header, spacing=10)
        self._header.setColumnStretch(1, 1)
        self._header.addWidget(Logo(branding.logo, height_in_lines=4), 0, 0)
        self._header.addWidget(self._titles, 0, 1)
        self._header.addWidget(self.qr_code, 0, 2)
        self.setLayout(
            create_column(
                self._header, (self._pair_layout, 1), self.writer_label, spacing=6, margin=16
            )
        )
        bind_translation(self, self._update_titles)

    def show_pairs(self, pairs: Sequence[MatchedPair]) -> None:
        """`pairs` has one item per view, or is empty to clear the card."""
        for index, view in enumerate(self.pair_views):
            view.show_pair(pairs[index] if pairs else None)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        """In portrait, the titles get the full width, below the logo and the QR code."""
        is_portrait = is_in_portrait_window(self)
        set_orientation(self._pair_layout, is_portrait)
        row, column, column_span = (1, 0, 3) if is_portrait else (0, 1, 1)
        self._header.addWidget(self._titles, row, column, 1, column_span)

    def _update_titles(self) -> None:
        self.title_label.setText(self._branding.get_title() or "Nearest Digit")
        self._subtitle.setText(self.tr("My handwriting twins"))
        self.writer_label.setText(visitor_text.describe_twins())


class _QrCode(QWidget):
    def __init__(self, link: str) -> None:
        super().__init__()
        self._image = QImage()
        self.setAccessibleName(link)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if link:
            is_dark = np.array(list(segno.make_qr(link, encoding="utf-8").matrix_iter()), bool)
            self._image = to_qimage(np.where(is_dark, 0xFF000000, 0xFFFFFFFF).astype(np.uint32))
        else:
            self.hide()

    @override
    def sizeHint(self) -> QSize:
        """Return a whole number of pixels per QR module, or a camera may fail to decode it."""
        module_count = max(self._image.width(), 1)
        side = module_count * max(
            round(_QR_HEIGHT_IN_LINES * self.font().pixelSize() / module_count), 2
        )
        return QSize(side, side)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), self._image)
