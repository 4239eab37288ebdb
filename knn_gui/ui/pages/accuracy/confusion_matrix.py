"""The table that displays a confusion matrix as a heat map."""

from collections.abc import Sequence
from typing import override

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from knn_gui.core.examples import Label
from knn_gui.ui.formatting import format_misclassification
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import escape_tooltip, set_accessible_name
from knn_gui.ui.widgets.image_painting import resize_font


class ConfusionMatrixView(QTableWidget):
    """Rows are true labels, and columns are predicted labels."""

    def __init__(self) -> None:
        super().__init__()
        self._counts: NDArray[np.int64] = np.zeros((0, 0), np.int64)
        self.labels: Sequence[Label] = ()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setMinimumSectionSize(10)
            header.setSectionsClickable(False)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        set_accessible_name(self, lambda: self.tr("Confusion matrix"))
        bind_translation(self, self._populate_cells)

    def show_counts(self, labels: Sequence[Label], counts: NDArray[np.int64]) -> None:
        self.labels, self._counts = labels, counts
        self.setRowCount(len(labels))
        self.setColumnCount(len(labels))
        self.setHorizontalHeaderLabels(list(map(str, labels)))
        self.setVerticalHeaderLabels(list(map(str, labels)))
        self.setCurrentCell(-1, -1)
        self._populate_cells()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._populate_cells()

    @override
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._populate_cells()

    def _populate_cells(self) -> None:
        max_error_count = (self._counts * (1 - np.eye(len(self.labels)))).max(initial=1)
        max_font_size = self.width() / 3.6 / max(len(self.labels), 10)
        font = resize_font(self.font(), min(self.font().pixelSize() * 0.9, max_font_size))
        for (row, column), count in np.ndenumerate(self._counts):
            item = QTableWidgetItem(str(count) if count else "·")
            role = ColourRole.Highlight if row == column else ColourRole.BrightText
            alpha = 0.2 if row == column else 0.12 + 0.4 * count / max_error_count
            colour = QColor(get_colour(role))
            colour.setAlphaF(alpha if count else 0)
            item.setBackground(colour)
            item.setFont(font)
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            description = format_misclassification(self.labels[row], self.labels[column])
            item.setToolTip(escape_tooltip(f"{description}: {count}"))
            self.setItem(row, column, item)
