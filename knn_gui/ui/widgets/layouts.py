"""Row, column and card layouts whose spacing scales with the window."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QStackedWidget, QWidget

type LayoutItem = QWidget | QLayout | None
"""None is a stretchable spacer."""


def create_row(
    *items: LayoutItem | tuple[LayoutItem, int], spacing: int = 8, margin: int = 0
) -> QBoxLayout:
    """Return a horizontal layout. An item may be paired with its stretch factor."""
    layout = QBoxLayout(QBoxLayout.Direction.LeftToRight)
    set_base_spacing(layout, spacing, margin)
    for entry in items:
        item, stretch = entry if isinstance(entry, tuple) else (entry, 0)
        if item is None:
            layout.addStretch(stretch or 1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, stretch)
        else:
            layout.addWidget(item, stretch)
    return layout


def create_column(
    *items: LayoutItem | tuple[LayoutItem, int], spacing: int = 8, margin: int = 0
) -> QBoxLayout:
    layout = create_row(*items, spacing=spacing, margin=margin)
    set_orientation(layout, vertical=True)
    return layout


def set_orientation(layout: QBoxLayout, vertical: bool) -> None:
    directions = QBoxLayout.Direction
    layout.setDirection(directions.TopToBottom if vertical else directions.LeftToRight)


def set_base_spacing(layout: QLayout, spacing: int, margin: int = 0) -> None:
    """Set the spacing and margin in pixels at scale 1, which `scale_spacing` multiplies."""
    layout.setProperty("base_spacing", spacing)
    layout.setProperty("base_margin", margin)
    scale_spacing(layout, 1)


def create_panel(layout: QLayout, style_class: str = "") -> QFrame:
    panel = QFrame()
    panel.setProperty("style_class", style_class)
    panel.setLayout(layout)
    return panel


def create_card(*items: LayoutItem | tuple[LayoutItem, int], spacing: int = 8) -> QFrame:
    return create_panel(create_column(*items, spacing=spacing, margin=14), "card")


def make_opaque(*widgets: QWidget) -> None:
    """Fill `widgets` with the card colour, so that frequent updates do not repaint the card."""
    for widget in widgets:
        widget.setBackgroundRole(QPalette.ColorRole.AlternateBase)
        widget.setAutoFillBackground(True)


def create_stack(*widgets: QWidget) -> QStackedWidget:
    stack = QStackedWidget()
    for widget in widgets:
        stack.addWidget(widget)
    return stack


def scale_spacing(layout: QLayout, scale: float) -> None:
    layout.setSpacing(round(layout.property("base_spacing") * scale))
    layout.setContentsMargins(*[round(layout.property("base_margin") * scale)] * 4)
