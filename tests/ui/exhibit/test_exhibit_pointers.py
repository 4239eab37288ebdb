from PySide6.QtCore import QEvent, QPoint, QPointF
from PySide6.QtGui import QMouseEvent, QPointingDevice, QTabletEvent, QTouchEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from helpers import DIGIT_STROKES
from ui_driver import LEFT_BUTTON, NO_MODIFIERS, fit_to_canvas, wait_for_answer

EventType = QEvent.Type


def test_a_tablet_press_discards_the_touch_in_progress(window):
    canvas, touch_screen = window.draw_page.canvas, QTest.createTouchDevice()
    QTest.touchEvent(canvas, touch_screen).press(0, QPoint(30, 300), canvas).commit()
    QTest.touchEvent(canvas, touch_screen).move(0, QPoint(40, 320), canvas).commit()
    (points,) = fit_to_canvas(canvas, DIGIT_STROKES[2])
    event_types = [
        EventType.TabletPress,
        *[EventType.TabletMove] * (len(points) - 2),
        EventType.TabletRelease,
    ]
    for event_type, point in zip(event_types, map(QPointF, points), strict=True):
        pen = QPointingDevice.primaryPointingDevice()
        event = QTabletEvent(
            event_type,
            pen,
            point,
            point,
            0.5,
            0,
            0,
            0,
            0,
            0,
            NO_MODIFIERS,
            LEFT_BUTTON,
            LEFT_BUTTON,
        )
        QApplication.sendEvent(canvas, event)
    QTest.touchEvent(canvas, touch_screen).release(0, QPoint(60, 340), canvas).commit()
    assert (wait_for_answer(window), len(window.session.drawing_model.strokes)) == ("2", 1)


def test_touch_cancel_discards_the_stroke(window):
    canvas, touch_screen = window.draw_page.canvas, QTest.createTouchDevice()
    QTest.touchEvent(canvas, touch_screen).press(0, QPoint(30, 300), canvas).commit()
    assert window.session.drawing_model.strokes
    QApplication.sendEvent(canvas, QTouchEvent(EventType.TouchCancel, touch_screen))
    QTest.touchEvent(canvas, touch_screen).release(0, QPoint(30, 300), canvas).commit()
    assert window.session.drawing_model.strokes == ()


def test_mouse_events_synthesized_from_a_touch_are_ignored(window):
    canvas, touch_screen, point = (
        window.draw_page.canvas,
        QTest.createTouchDevice(),
        QPoint(30, 300),
    )
    QTest.touchEvent(canvas, touch_screen).press(0, point, canvas).commit()
    QTest.touchEvent(canvas, touch_screen).release(0, point, canvas).commit()
    for event_type in (EventType.MouseButtonPress, EventType.MouseButtonRelease):
        QApplication.sendEvent(
            canvas,
            QMouseEvent(
                event_type, point, point, LEFT_BUTTON, LEFT_BUTTON, NO_MODIFIERS, touch_screen
            ),
        )
    assert len(window.session.drawing_model.strokes) == 1
