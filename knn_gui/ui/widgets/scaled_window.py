"""The base class of the main window and the exhibit window."""

from typing import override

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QLayout, QMainWindow

from knn_gui.ui import theme
from knn_gui.ui.widgets.layouts import scale_spacing


class ScaledWindow(QMainWindow):
    """A window whose fonts and spacing scale with its size, from a small laptop to 4K."""

    _style_sheet = ""
    scale = 1.0

    def compute_scale(self) -> float:
        """Return the factor for font sizes and spacing at the current window size."""
        raise NotImplementedError

    def update_style(self) -> None:
        self.scale = self.compute_scale()
        if (style_sheet := theme.build_style_sheet(self.scale)) != self._style_sheet:
            self._style_sheet = style_sheet
            self.setStyleSheet(style_sheet)
            # If Qt's font cache evicts the old sizes one by one, it reopens each file repeatedly.
            QFont.cleanup()
        for layout in self.findChildren(QLayout):
            if layout.property("base_spacing") is not None:
                scale_spacing(layout, self.scale)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.compute_scale() != self.scale or not self._style_sheet:
            self.update_style()
        super().resizeEvent(event)

    @override
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ApplicationPaletteChange:
            self.update_style()
        return super().event(event)
