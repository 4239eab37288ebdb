"""Drive the exhibit, also with seeded random drawings, taps, keys, multi-touch and resizes."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.ui.exhibit.activities.prompt_view import PromptView
from knn_gui.ui.exhibit.games.teach_game import LABELS
from knn_gui.ui.rpc.supervisor import RequestHandle
from knn_gui.ui.widgets.scaled_window import ScaledWindow

from helpers import DIGIT_STROKES, make_arc, make_polyline
from ui_driver import (
    NO_MODIFIERS,
    click_widget,
    draw_strokes,
    find_clipped_texts,
    press_keys,
    send_mouse_event,
    wait_for_answer,
    wait_for_queries,
    wait_until,
)

KEY_SEQUENCES = [
    "Esc",
    "Tab",
    "Space",
    "Return",
    "F1",
    "F10",
    "F11",
    "Menu",
    "Alt+F4",
    "Ctrl+Q",
    "Ctrl+W",
    "Ctrl+O",
    "Ctrl+C",
    "Left",
    "+",
    "5",
]
SMILEY = [
    make_arc(50, 50, 50, 50, 0, 360),
    make_polyline((35, 30), (35, 40)),
    make_polyline((65, 30), (65, 40)),
    make_arc(50, 55, 28, 22, 20, 160),
]
STEPS_PER_ACTIVITY = 6
"""Enough to train two symbols in `teach`, and test one."""
WINDOW_SIZES = [(1280, 720), (720, 1280), (1920, 1080), (1080, 1920)]


def open_activity(window, key):
    window.set_activity()
    window.language_selector.close_list()  # Opened by a random tap, it may cover the button.
    click_widget(button := window.activity_buttons[key])
    find_clipped_texts(window)  # Processes the pending layout events.
    centre = button.mapTo(window, button.rect().center())
    assert window.current_activity, f"the click on {key} reached {window.childAt(centre)}"
    return window.current_activity


def query_worker(supervisor, method, *arguments):
    replies = []
    RequestHandle(supervisor, replies.append).replace_query(method, *arguments)
    return wait_until(lambda: replies)[0]


class VisitorSimulator:
    def __init__(self, window, seed):
        self.window, self.rng = window, np.random.default_rng(seed)
        self.touch_screen = QTest.createTouchDevice()

    def send_random_input(self):
        window, rng = self.window, self.rng
        first_point, second_point = (
            QPoint(rng.integers(window.width()), rng.integers(window.height())) for _ in range(2)
        )
        actions = ["tap", "key", "multi-touch", "right-click", "close", "resize"]
        match rng.choice(actions, p=[0.44, 0.3, 0.15, 0.05, 0.04, 0.02]):
            case "tap":
                send_mouse_event("click", window, first_point)
            case "key":
                press_keys(window, str(rng.choice(KEY_SEQUENCES)))
            case "multi-touch":
                handle = window.windowHandle()
                touch = partial(QTest.touchEvent, handle, self.touch_screen)
                touch().press(0, first_point).press(1, second_point).commit()
                touch().move(0, second_point).move(1, first_point).commit()
                touch().release(0, second_point).release(1, first_point).commit()
                QTest.touchEvent(handle, self.touch_screen).release(0, second_point).release(
                    1, first_point
                ).commit()
            case "right-click":
                button = Qt.MouseButton.RightButton
                QTest.mouseClick(window.windowHandle(), button, NO_MODIFIERS, first_point)
            case "close":
                window.close()
            case "resize":
                window.resize(*WINDOW_SIZES[rng.integers(len(WINDOW_SIZES))])
        QApplication.processEvents()
        visible_windows = [
            widget for widget in QApplication.topLevelWidgets() if widget.isVisible()
        ]
        assert window in visible_windows, "the input closed the exhibit"
        # The audience screen is a ScaledWindow too, and dialogs and menus are not.
        assert all(isinstance(widget, ScaledWindow) for widget in visible_windows)

    def draw_random_digit(self):
        window = self.window
        window.set_activity()
        if window.drawing_screen.canvas_panel.clear_button.isVisible():
            click_widget(window.drawing_screen.canvas_panel.clear_button)
        else:
            window.session.drawing_model.reset()
        strokes = self.jitter_strokes(DIGIT_STROKES[self.rng.integers(10)])
        draw_strokes(window.drawing_screen.canvas, strokes, self.rng.uniform(0.4, 0.8))

    def assert_answer_is_current(self):
        """Assert that the displayed answer was computed from the strokes now on the canvas."""
        text, session = wait_for_answer(self.window), self.window.session
        assert text
        for digit in session.reading.digits:
            strokes = [session.drawing_model.strokes[index] for index in digit.component_indices]
            assert np.array_equal(digit.image, rasterize_strokes(strokes)), "digit.image is stale"
        assert text in {"?", session.reading.text}

    def exercise_activity(self, key):
        """Open the activity `key`, draw on its prompts, and click its buttons at random."""
        window, activity = self.window, open_activity(self.window, key)
        for _ in range(STEPS_PER_ACTIVITY):
            for view in activity.findChildren(PromptView):
                if view.isVisible() and view.canvas.isEnabled():
                    self.draw_on_prompt(view)
            wait_for_queries(window)
            buttons = [
                button for button in activity.findChildren(QPushButton) if button.isVisible()
            ]
            if buttons:
                is_next = self.rng.random() < 0.8
                click_widget(activity.next_button if is_next else self.rng.choice(buttons))
            self.send_random_input()

    def draw_on_prompt(self, view):
        """Draw the task, or a smiley one time in ten. Digits stand in for invented symbols."""
        prompt = view.prompt
        digit = LABELS.index(prompt.task) if prompt.task in LABELS else prompt.task
        strokes = DIGIT_STROKES[self.rng.integers(10) if digit is None else digit]
        strokes = SMILEY if self.rng.random() < 0.1 else strokes
        draw_strokes(view.canvas, self.jitter_strokes(strokes), self.rng.uniform(0.4, 0.7))
        if prompt.task not in LABELS:
            wait_until(lambda: prompt.is_idle or not prompt.drawing_model.content)
        if prompt.pair:
            assert np.array_equal(prompt.pair.digit.image, rasterize_strokes(prompt.pair.strokes))
            assert set(map(id, prompt.pair.strokes)) <= set(map(id, prompt.drawing_model.strokes))

    def jitter_strokes(self, strokes):
        return [stroke[::3] + self.rng.normal(0, 1, stroke[::3].shape) for stroke in strokes]
