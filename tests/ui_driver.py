"""Drive real widgets with real Qt events, and wait for their results."""

import time

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QInputDevice, QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QPushButton

from knn_gui.ui.models.drawing_model import fit_strokes_to_box
from knn_gui.ui.widgets import image_painting
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel

LEFT_BUTTON = Qt.MouseButton.LeftButton
NO_MODIFIERS = Qt.KeyboardModifier.NoModifier


def wait_until(condition, timeout_seconds=90):
    """Process events until `condition()` is truthy, and return that value."""
    deadline = time.monotonic() + timeout_seconds
    wake_timer = QTimer(interval=10)
    wake_timer.start()
    try:
        while not (result := condition()):
            assert time.monotonic() < deadline, f"the condition was not met in {timeout_seconds} s"
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    finally:
        # A traceback keeps the timer alive, and collecting an active one in another thread crashes.
        wake_timer.stop()
    return result


def fit_to_canvas(canvas, strokes, fraction=0.7):
    """Return `strokes` as lists of QPoint, centred and filling `fraction` of the canvas."""
    size = np.array([canvas.width(), canvas.height()])
    return [
        [QPoint(*map(round, point + size / 2)) for point in stroke]
        for stroke in fit_strokes_to_box(strokes, *fraction * size)
    ]


def send_mouse_event(action, widget, point, button=LEFT_BUTTON):
    """Send "press", "move", "release" or "click" via the QWindow, as real input arrives."""
    handle, position = widget.window().windowHandle(), widget.mapTo(widget.window(), point)
    if action == "move":
        QTest.mouseMove(handle, position)
    else:
        getattr(QTest, f"mouse{action.title()}")(handle, button, NO_MODIFIERS, position)


def drag_mouse(widget, points, button=LEFT_BUTTON):
    send_mouse_event("press", widget, points[0], button)
    for point in points[1:]:
        send_mouse_event("move", widget, point)
    send_mouse_event("release", widget, points[-1], button)


def drag_pen(widget, points, pointer_type=QPointingDevice.PointerType.Pen):
    types, stylus = QEvent.Type, QInputDevice.DeviceType.Stylus
    pen = QPointingDevice("pen", 1, stylus, pointer_type, QInputDevice.Capability.Position, 1, 1)
    event_types = [types.TabletPress, *[types.TabletMove] * (len(points) - 2), types.TabletRelease]
    for event_type, point in zip(event_types, map(QPointF, points), strict=True):
        button = Qt.MouseButton.NoButton if event_type == types.TabletMove else LEFT_BUTTON
        event = QTabletEvent(
            event_type, pen, point, point, 0.5, 0, 0, 0, 0, 0, NO_MODIFIERS, button, LEFT_BUTTON
        )
        QApplication.sendEvent(widget, event)


def draw_strokes(canvas, strokes, fraction=0.7):
    for points in fit_to_canvas(canvas, strokes, fraction):
        drag_mouse(canvas, points)


def click_widget(widget, point=None):
    QApplication.processEvents()
    assert widget.isVisible()
    send_mouse_event("click", widget, point or widget.rect().center())


def press_keys(window, keys):
    QTest.keySequence(window.windowHandle(), keys)


def choose_file(window, path):
    (dialog,) = [dialog for dialog in window.findChildren(QFileDialog) if dialog.isVisible()]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def wait_for_worker(supervisor):
    """Wait until the worker is ready. Fail as soon as it reports that it cannot start."""
    wait_until(lambda: supervisor.device or supervisor.startup_error)
    assert not supervisor.startup_error, f"the worker cannot start: {supervisor.startup_error}"


def wait_for_queries(window):
    """Wait until the worker has answered every query, including cancelled ones."""
    wait_until(lambda: not window.session.supervisor.is_query_in_flight)


def wait_for_answer(window):
    """Wait until the session has no pending request, and return the displayed answer."""
    wait_until(lambda: not window.session.is_busy)
    return window.findChild(QLabel, "answer").text()


def find_clipped_texts(window):
    """Return the visible texts that do not fit their labels or buttons."""
    # Each level of nested layouts needs one iteration of the event loop to update.
    for _ in range(8):
        QApplication.processEvents()

    def can_fit_text(widget):
        if isinstance(widget, FixedHeightLabel):
            layout = widget.text(), QRectF(widget.rect()), widget.text_flags
            font = image_painting.shrink_font_to_fit(widget.font(), *layout)
            return image_painting.can_fit_text(font, *layout)
        if isinstance(widget, QLabel) and widget.wordWrap():
            return widget.heightForWidth(widget.width()) <= widget.height()
        return widget.objectName() == "answer" or widget.sizeHint().width() <= widget.width()

    widgets = window.findChildren(QLabel) + window.findChildren(QPushButton)
    return [
        widget.text()
        for widget in widgets
        if widget.isVisible() and widget.text() and not can_fit_text(widget)
    ]


def run_event_loop(milliseconds):
    """Process events for `milliseconds`. Unlike QTest.qWait, this releases the GIL."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
