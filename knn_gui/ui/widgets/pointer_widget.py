"""A base widget that tracks one pointer at a time: a mouse, a touch point or a stylus."""

from typing import ClassVar, override

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtGui import (
    QEnterEvent,
    QEventPoint,
    QHideEvent,
    QInputDevice,
    QMouseEvent,
    QPointingDevice,
    QTabletEvent,
    QTouchEvent,
)
from PySide6.QtWidgets import QWidget

_MOUSE_ID, _STYLUS_ID, _RIGHT_BUTTON_ID = -1, -2, -3
"""Pointer IDs. A touch point uses its Qt ID, which is not negative."""
_MAX_TAP_DISTANCE_PIXELS = 3
"""A press and release with no greater Manhattan displacement is a tap."""
_MIN_STEP_PIXELS = 2
"""Shorter moves are dropped, so that a mouse that polls at several kHz cannot flood the window."""


class PointerWidget(QWidget):
    """Tracks the first pointer that is pressed, and ignores all others until it is released.

    The exception is palm rejection: a stylus press cancels an active touch.
    """

    has_eraser: ClassVar[bool] = False
    """Whether the right mouse button is a pointer too."""

    def __init__(self) -> None:
        super().__init__()
        self.is_eraser_pointer = False
        """Whether the latest press was of the right button or of a pen's eraser end."""
        self._active_pointer_id: int | None = None
        self._tap_point: QPointF | None = None
        """The press position, or None once the pointer has moved too far for a tap."""
        self._last_point = QPointF()
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

    @property
    def is_pointer_down(self) -> bool:
        return self._active_pointer_id is not None

    def handle_pointer_press(self, point: QPointF) -> None:
        raise NotImplementedError

    def handle_pointer_move(self, point: QPointF) -> None:
        raise NotImplementedError

    def handle_pointer_release(self, tap_point: QPointF | None) -> None:
        """`tap_point` is the press position if the gesture was a tap, and None for a drag."""
        raise NotImplementedError

    def handle_pointer_cancel(self) -> None:
        """Discard the current gesture, which was a palm contact or was cancelled by the system."""
        raise NotImplementedError

    @override
    def event(self, event: QEvent) -> bool:
        return self._on_touch(event) if isinstance(event, QTouchEvent) else super().event(event)

    @override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange:
            self._end_tracking()  # A disabled widget receives no release event.
        super().changeEvent(event)

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (pointer_id := self._get_mouse_id(event)) is not None:
            self._on_press(pointer_id, event.position(), pointer_id == _RIGHT_BUTTON_ID)

    @override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not _is_synthesized_from_touch(event):
            is_right_button = self._active_pointer_id == _RIGHT_BUTTON_ID
            self._on_move(_RIGHT_BUTTON_ID if is_right_button else _MOUSE_ID, event.position())

    @override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (pointer_id := self._get_mouse_id(event)) is not None:
            self._on_release(pointer_id, event.position())

    @override
    def enterEvent(self, event: QEnterEvent) -> None:
        _set_move_compression(False)

    @override
    def leaveEvent(self, event: QEvent) -> None:
        _set_move_compression(True)

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self._end_tracking()

    def _on_touch(self, event: QTouchEvent) -> bool:
        if event.device().type() == QInputDevice.DeviceType.TouchPad:
            event.ignore()
            return False
        if event.type() == QEvent.Type.TouchCancel:
            self._cancel_touch()
            return True
        for touch in event.points():
            if touch.state() == QEventPoint.State.Pressed:
                self._on_press(touch.id(), touch.position())
            elif touch.state() == QEventPoint.State.Released:
                self._on_release(touch.id(), touch.position())
            else:
                self._on_move(touch.id(), touch.position())
        event.accept()
        return True

    @override
    def tabletEvent(self, event: QTabletEvent) -> None:
        if event.type() == QEvent.Type.TabletMove:
            self._on_move(_STYLUS_ID, event.position())
        elif event.button() == Qt.MouseButton.LeftButton:
            if event.type() == QEvent.Type.TabletPress:
                is_eraser = event.pointerType() == QPointingDevice.PointerType.Eraser
                self._on_press(_STYLUS_ID, event.position(), is_eraser)
            else:
                self._on_release(_STYLUS_ID, event.position())
        event.accept()

    def _get_mouse_id(self, event: QMouseEvent) -> int | None:
        """Return the pointer ID of the button that `event` reports, or None to ignore it."""
        if _is_synthesized_from_touch(event):
            return None
        if event.button() == Qt.MouseButton.RightButton and self.has_eraser:
            return _RIGHT_BUTTON_ID
        return _MOUSE_ID if event.button() == Qt.MouseButton.LeftButton else None

    def _on_press(self, pointer_id: int, point: QPointF, is_eraser: bool = False) -> None:
        if pointer_id == _STYLUS_ID:
            self._cancel_touch()
        if pointer_id == self._active_pointer_id:
            # The release event of this pointer's previous press was lost.
            self._end_tracking()
        if self._active_pointer_id is None:
            _set_move_compression(False)
            self._active_pointer_id, self._tap_point, self._last_point = pointer_id, point, point
            self.is_eraser_pointer = is_eraser
            self.handle_pointer_press(point)

    def _on_move(self, pointer_id: int, point: QPointF) -> None:
        min_step = _MIN_STEP_PIXELS if self._tap_point is None else _MAX_TAP_DISTANCE_PIXELS + 1
        step = (point - self._last_point).manhattanLength()
        if pointer_id == self._active_pointer_id and step >= min_step:
            self._tap_point, self._last_point = None, point
            self.handle_pointer_move(point)

    def _on_release(self, pointer_id: int, point: QPointF) -> None:
        if pointer_id == self._active_pointer_id:
            self._on_move(pointer_id, point)
            self._end_tracking()

    def _cancel_touch(self) -> None:
        if self._active_pointer_id is not None and self._active_pointer_id >= 0:
            self._active_pointer_id = None
            _set_move_compression(not self.underMouse())
            self.handle_pointer_cancel()

    def _end_tracking(self) -> None:
        if self._active_pointer_id is not None:
            self._active_pointer_id = None
            _set_move_compression(not self.underMouse())
            self.handle_pointer_release(self._tap_point)


def _is_synthesized_from_touch(event: QMouseEvent) -> bool:
    """Return whether `event` duplicates a touch event, as Windows sends for every touch."""
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


def _set_move_compression(is_enabled: bool) -> None:
    """With compression, Qt delivers only the last queued move event, so strokes lose corners."""
    attribute = Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents
    QCoreApplication.setAttribute(attribute, is_enabled)
