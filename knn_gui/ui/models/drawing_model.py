"""The canvas content, either strokes or a picture, with its corrections and undo stack."""

from typing import override

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from knn_gui.core.results import PicturePreview
from knn_gui.core.strokes import Drawing
from knn_gui.ui.corrections import Corrections, MarkKey
from knn_gui.ui.models.stroke_erasure import erase_along_segment

type CanvasContent = Drawing | PicturePreview
type Point = tuple[float, float]


def fit_strokes_to_box(strokes: Drawing, width: float, height: float) -> Drawing:
    """Return `strokes`, scaled uniformly to fit `width` × `height` and centred on the origin."""
    points = np.concatenate(strokes)
    centre = (points.min(axis=0) + points.max(axis=0)) / 2
    scale = 1 / (np.ptp(points, axis=0).clip(min=1e-9) / (width, height)).max()
    return tuple((stroke - centre) * scale for stroke in strokes)


class DrawingModel(QObject):
    point_added = Signal(object)
    """Emitted with all strokes, after a point was appended to the last one."""
    content_replaced = Signal(object, bool)
    """Emitted with `content` and `is_pen_down`, after any other change."""
    stroke_ended = Signal()
    corrections_changed = Signal()
    """Only `corrections` changed."""

    def __init__(self) -> None:
        super().__init__()
        self.content: CanvasContent = ()
        self.corrections: Corrections = {}
        self.is_pen_down = False
        self._erased_content: Drawing | None = None
        """The result of the latest erasure, while that gesture lasts."""
        self.undo_stack = QUndoStack(self, undoLimit=200)

    @property
    def strokes(self) -> Drawing:
        return self.content if isinstance(self.content, tuple) else ()

    def begin_stroke(self, x: float, y: float) -> None:
        is_replacing_picture = isinstance(self.content, PicturePreview)
        self.undo_stack.push(_SwapContentCommand(self))
        self.content, self.is_pen_down = (*self.strokes, np.array([[x, y]])), True
        if is_replacing_picture:
            self.corrections = {}
            self.content_replaced.emit(self.content, True)
        else:
            self.point_added.emit(self.content)

    def add_point(self, x: float, y: float) -> None:
        if self.is_pen_down and self.strokes[-1][-1].tolist() != [x, y]:
            *finished_strokes, current_stroke = self.strokes
            self.content = (*finished_strokes, np.concatenate([current_stroke, [[x, y]]]))
            self.point_added.emit(self.content)

    def end_stroke(self) -> None:
        if self.is_pen_down:
            self.is_pen_down = False
            self.stroke_ended.emit()

    def cancel_stroke(self) -> None:
        """Remove the stroke in progress, leaving no entry on the undo stack."""
        if self.is_pen_down:
            command = self.undo_stack.command(self.undo_stack.index() - 1)
            command.undo()
            # QUndoStack deletes an obsolete command, so that it cannot be redone.
            command.setObsolete(True)
            self.undo_stack.undo()

    def erase_segment(self, start: Point, end: Point, radius: float) -> None:
        """Erase the ink within `radius` of a segment. Calls until `end_erasure` undo as one."""
        strokes = erase_along_segment(self.strokes, np.array([start, end]), radius)
        if strokes is not self.strokes:
            if self.content is not self._erased_content:
                self.undo_stack.push(_SwapContentCommand(self))
            self._erased_content = strokes
            self.set_content(strokes, self.corrections)

    def end_erasure(self) -> None:
        self._erased_content = None

    def push_correction(self, key: MarkKey, text: str) -> None:
        """Replace the text of the mark with `key`, as an undoable command."""
        if self.corrections.get(key) != text:
            self.undo_stack.push(_SwapContentCommand(self))
            self.corrections = {**self.corrections, key: text}
            self.corrections_changed.emit()

    def push_content(self, content: CanvasContent, corrections: Corrections | None = None) -> None:
        """Replace the content as an undoable command."""
        self.undo_stack.push(_SwapContentCommand(self))
        self.set_content(content, corrections)

    def clear(self) -> None:
        if self.content:
            self.push_content(())

    def reset(self) -> None:
        """Clear both the content and the undo stack."""
        self.undo_stack.clear()
        self.set_content(())

    def set_content(self, content: CanvasContent, corrections: Corrections | None = None) -> None:
        self.content, self.is_pen_down = content, False
        self.corrections = corrections if content and corrections else {}
        self.content_replaced.emit(content, False)


class _SwapContentCommand(QUndoCommand):
    """Pushed just before a change. Undo and redo both swap its snapshot with the content."""

    def __init__(self, model: DrawingModel) -> None:
        super().__init__()
        self._model, self._snapshot = model, (model.content, model.corrections)

    @override
    def undo(self) -> None:
        model, (content, corrections) = self._model, self._snapshot
        self._snapshot = model.content, model.corrections
        if content is not model.content:
            model.set_content(content, corrections)
        elif corrections is not model.corrections:
            model.corrections = corrections
            model.corrections_changed.emit()

    @override
    def redo(self) -> None:
        self.undo()
