"""A canvas with an overlaid Clear button and message, and the layout that pairs it with results."""

from typing import override

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from knn_gui.ui.exhibit.ink_fader import InkFader
from knn_gui.ui.exhibit.widgets.picture_button import PictureButton
from knn_gui.ui.exhibit.widgets.pictures import PictureLabel
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel, set_accessible_name
from knn_gui.ui.widgets.canvas import Canvas
from knn_gui.ui.widgets.layouts import create_column, create_panel, create_row, set_base_spacing


def is_in_portrait_window(widget: QWidget) -> bool:
    return widget.window().height() > widget.window().width()


class CanvasPanel(QWidget):
    def __init__(self, canvas: Canvas, fader: InkFader, picture: str) -> None:
        """`picture` accompanies every message."""
        super().__init__()
        self.canvas = canvas
        self.clear_button = PictureButton("clear", str, fader.drawing_model.reset)
        set_accessible_name(self.clear_button, lambda: self.tr("Clear"))
        self.message_label = FixedHeightLabel("heading", 2, centred=True)
        self.message_label.text_flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        message_row = create_row((PictureLabel(picture), 1), (self.message_label, 6), margin=4)
        self._banner = create_panel(message_row, "notice")
        self._banner.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        # The overlays are siblings of the canvas. As its children, they would lose touch events to
        # it.
        grid = QGridLayout(self)
        set_base_spacing(grid, spacing=0)
        grid.addWidget(canvas, 0, 0)
        grid.addWidget(_FadeOverlay(fader), 0, 0)
        grid.addLayout(
            create_column(create_row(None, self.clear_button), None, self._banner, margin=8), 0, 0
        )
        self.clear_button.raise_()
        self._banner.raise_()
        self.clear_button.hide()
        self.show_message("")

    def show_message(self, message: str) -> None:
        """Show `message` over the bottom of the canvas; "" hides the banner."""
        self.message_label.setText(message)
        self._banner.setVisible(bool(message))


class _FadeOverlay(QWidget):
    """Covers the ink with the canvas's background, at the opacity of the fader's progress."""

    def __init__(self, fader: InkFader) -> None:
        super().__init__()
        self._opacity = 0.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        fader.progress_changed.connect(self._set_opacity)

    def _set_opacity(self, opacity: float) -> None:
        self._opacity = opacity
        self.setVisible(opacity > 0)
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        radius = self.font().pixelSize()
        with QPainter(self) as painter:
            painter.setOpacity(self._opacity)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(get_colour(ColourRole.Base))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), radius, radius)


class SplitPanel(QWidget):
    """The canvas left of the results, or below them in portrait, within a child's reach."""

    def __init__(self, canvas: QWidget, results: QWidget) -> None:
        super().__init__()
        self._layout = create_row((canvas, 44), (results, 56), spacing=10)
        self.setLayout(self._layout)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        is_portrait, directions = is_in_portrait_window(self), QBoxLayout.Direction
        self._layout.setDirection(directions.BottomToTop if is_portrait else directions.LeftToRight)
