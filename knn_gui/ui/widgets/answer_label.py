"""The label that displays a reading's text or table in the largest font that fits."""

from collections import defaultdict
from functools import cache
from itertools import accumulate
from typing import NamedTuple, override

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QScrollArea, QSizePolicy

from knn_gui.core.boxes import Boxes
from knn_gui.core.reading import Reading
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.canvas_painting import choose_mark_role
from knn_gui.ui.widgets.image_painting import resize_font

_LAYOUT_FONT_PIXELS = 100
"""The text is measured at this font size and then scaled."""
# In cap heights.
_LINE_SPACING, _SPACE_WIDTH, _CELL_PADDING = 1.7, 0.6, 0.9
_MIN_SCROLLED_FONT_FACTOR = 1.15
"""In an `AnswerArea`, the smallest font size relative to the window's."""


class _Glyph(NamedTuple):
    separator: str
    text: str
    role: ColourRole
    cell: tuple[int, int] | None = None


class _TextLayout(NamedTuple):
    """In pixels at `_LAYOUT_FONT_PIXELS`."""

    boxes: Boxes
    """One for each glyph. Its bottom is the baseline."""
    bounds: QRectF
    grid_lines: list[QLineF]


class AnswerLabel(QLabel):
    """`text()` is the answer: "?" for ink that is not a digit, and empty if there is no ink."""

    mark_clicked = Signal(int)
    glyphs_changed = Signal()
    selection_moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setObjectName("answer")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        bind_translation(self, lambda: self.setAccessibleDescription(self.tr("Answer")))
        self._glyphs: list[_Glyph] = []
        self._layout = _TextLayout(np.zeros((0, 4)), QRectF(), [])
        self.selected_index = 0

    def show_reading(self, reading: Reading, selected_index: int) -> None:
        glyphs = [
            _Glyph(mark.separator, mark.shown, choose_mark_role(mark), mark.cell)
            for mark in reading.marks
        ]
        is_unreadable = reading.too_long or {glyph.text for glyph in glyphs} == {"?"}
        if is_unreadable:
            glyphs, selected_index = [_Glyph("", "?", ColourRole.PlaceholderText)], 0
        has_moved, self.selected_index = selected_index != self.selected_index, selected_index
        if glyphs != self._glyphs:
            self._glyphs = glyphs
            self.setText("?" if is_unreadable else reading.shown)
            self._update_layout()
        if has_moved:
            self.update()
            self.selection_moved.emit()

    def compute_size(self, font_size: float) -> QSize:
        """Return the smallest size at which the font has `font_size` pixels."""
        size = self._layout.bounds.size() * font_size / _LAYOUT_FONT_PIXELS
        return size.toSize() + QSize(1, 1)

    def get_mark_rect(self, index: int) -> QRectF:
        left, top, right, bottom = self._layout.boxes[index].tolist()
        scale, offset = self._compute_transform()
        return QRectF(QPointF(left, top) * scale + offset, QPointF(right, bottom) * scale + offset)

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(40, 40)

    sizeHint = minimumSizeHint

    @override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.text():
            self._update_layout()
        super().changeEvent(event)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._glyphs:
            return
        scale, offset = self._compute_transform()
        boxes = self._layout.boxes * scale + offset.toTuple() * 2
        margin = _LAYOUT_FONT_PIXELS * scale / 2
        dirty = QRectF(event.rect()).adjusted(-margin, -margin, margin, margin)
        is_dirty = (boxes[:, 2:] >= dirty.topLeft().toTuple()) & (
            boxes[:, :2] <= dirty.bottomRight().toTuple()
        )
        with QPainter(self) as painter:
            painter.setPen(get_colour(ColourRole.Midlight))
            for line in self._layout.grid_lines:
                painter.drawLine(line.p1() * scale + offset, line.p2() * scale + offset)
            painter.setFont(resize_font(self.font(), _LAYOUT_FONT_PIXELS * scale, bold=True))
            for index in np.flatnonzero(is_dirty.all(axis=1)).tolist():
                glyph = self._glyphs[index]
                painter.setPen(get_colour(glyph.role))
                painter.drawText(QPointF(boxes.item(index, 0), boxes.item(index, 3)), glyph.text)
            if len(self._glyphs) > 1:
                rect = self.get_mark_rect(self.selected_index)
                thickness = max(rect.height() / 14, 2)
                underline = rect.adjusted(thickness / 2, 0, -thickness / 2, 0)
                underline.setTop(rect.bottom() + 1.3 * thickness)
                underline.setHeight(thickness)
                painter.fillRect(underline, get_colour(ColourRole.Text))

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if len(boxes := self._layout.boxes) > 1:
            scale, offset = self._compute_transform()
            point = ((event.position() - offset) / scale).toTuple()
            distances = np.abs((boxes[:, :2] + boxes[:, 2:]) / 2 - point).sum(axis=1)
            self.mark_clicked.emit(int(distances.argmin()))

    def _compute_transform(self) -> tuple[float, QPointF]:
        """Return the scale and offset that centre the layout in the widget."""
        bounds = self._layout.bounds
        scale = min(self.height() / max(bounds.height(), 1), self.width() / max(bounds.width(), 1))
        return scale, QRectF(self.rect()).center() - bounds.center() * scale

    def _update_layout(self) -> None:
        metrics = QFontMetricsF(resize_font(self.font(), _LAYOUT_FONT_PIXELS, bold=True))
        self._layout = _compute_layout(self._glyphs, metrics)
        self.update()
        self.glyphs_changed.emit()


class AnswerArea(QScrollArea):
    """Scrolls its label once the text would become too small to read, and follows the selection."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.label = AnswerLabel()
        self.setWidget(self.label)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(40, 40)
        self.label.glyphs_changed.connect(self._update_minimum_size)
        self.label.selection_moved.connect(self._reveal_selection)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._reveal_selection()

    def _update_minimum_size(self) -> None:
        size = self.label.compute_size(_MIN_SCROLLED_FONT_FACTOR * self.font().pixelSize())
        self.label.setMinimumSize(size)

    def _reveal_selection(self) -> None:
        if self.label.text():
            rect = self.label.get_mark_rect(self.label.selected_index).toRect()
            self.ensureVisible(*rect.center().toTuple(), 2 * rect.height(), 2 * rect.height())


def _compute_layout(glyphs: list[_Glyph], metrics: QFontMetricsF) -> _TextLayout:
    """Set each line, or each cell of a table, as one run. A table's cells are right-aligned."""
    cap_height, get_advance = metrics.capHeight(), cache(metrics.horizontalAdvance)
    is_table = bool(glyphs) and all(glyph.cell for glyph in glyphs)
    line_indices = accumulate(glyph.separator == "\n" for glyph in glyphs)
    cells = [
        glyph.cell if is_table and glyph.cell else (int(line_index), 0)
        for glyph, line_index in zip(glyphs, line_indices, strict=True)
    ]
    run_widths: defaultdict[tuple[int, int], float] = defaultdict(float)
    boxes = np.zeros((len(glyphs), 4))
    for index, (glyph, cell) in enumerate(zip(glyphs, cells, strict=True)):
        has_space = bool(glyph.separator and run_widths[cell])
        left = run_widths[cell] + has_space * _SPACE_WIDTH * cap_height
        # A removed mark keeps a narrow gap, so that it can be selected.
        run_widths[cell] = left + (get_advance(glyph.text) or cap_height / 3)
        top = cell[0] * _LINE_SPACING * cap_height
        boxes[index] = left, top, run_widths[cell], top + cap_height
    width, height = boxes[:, 2:].max(axis=0, initial=0).tolist()
    if not is_table:
        # Text other than digits needs space for descenders.
        margin = cap_height * (0.18 if all(glyph.text.isdigit() for glyph in glyphs) else 0.33)
        bounds = QRectF(-0.03 * width, -margin, 1.06 * width, height + 2 * margin)
        return _TextLayout(boxes, bounds, [])
    padding, margin = _CELL_PADDING * cap_height, (_LINE_SPACING - 1) / 2 * cap_height
    column_widths = np.zeros(max(column for _, column in cells) + 1)
    for (_, column), run_width in run_widths.items():
        column_widths[column] = max(column_widths[column], run_width)
    edges = (column_widths + 2 * padding).cumsum().tolist()
    boxes[:, ::2] += np.array([edges[cell[1]] - padding - run_widths[cell] for cell in cells])[
        :, None
    ]
    bounds = QRectF(0, -margin, edges[-1], height + 2 * margin)
    row_edges = np.arange(1, max(cells)[0] + 1) * _LINE_SPACING * cap_height - margin
    lines = [QLineF(x, bounds.top(), x, bounds.bottom()) for x in edges[:-1]]
    lines += [QLineF(0, y, edges[-1], y) for y in row_edges.tolist()]
    return _TextLayout(boxes, bounds, lines)
