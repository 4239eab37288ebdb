"""Ask the operator for the PIN, by touch or by keyboard."""

import time
from functools import partial
from typing import override

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from knn_gui.ui.widgets.basic_controls import FixedHeightLabel, create_button, create_label
from knn_gui.ui.widgets.layouts import create_card, create_row

_MAX_ATTEMPTS = 3
_LOCKOUT_SECONDS = 30


class PinPad(QWidget):
    """After every `_MAX_ATTEMPTS` wrong PINs, input is ignored for `_LOCKOUT_SECONDS`."""

    accepted = Signal()
    dismissed = Signal()

    def __init__(self, pin: str) -> None:
        super().__init__()
        self._pin, self._entered_digits = pin, ""
        self._failure_count, self._locked_until = 0, 0.0
        self.display_label = FixedHeightLabel("title", centred=True)
        self.digit_buttons = {
            digit: create_button(partial(str, digit), partial(self._enter_digit, digit))
            for digit in "1234567890"
        }
        buttons = list(self.digit_buttons.values())
        prompt = create_label(lambda: self.tr("For staff: enter the PIN"), "heading", centred=True)
        cancel_button = create_button(lambda: self.tr("Cancel"), self.dismissed.emit)
        card = create_card(
            None,
            prompt,
            self.display_label,
            create_row(*buttons[:5]),
            create_row(*buttons[5:]),
            cancel_button,
            None,
        )
        self.setLayout(create_row(card))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def start_entry(self) -> None:
        self._reset_entry("")
        self.setFocus()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in self.digit_buttons:
            self._enter_digit(event.text())
        elif event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()

    def _reset_entry(self, message: str) -> None:
        self._entered_digits = ""
        is_locked = time.monotonic() < self._locked_until
        self.display_label.setText(
            self.tr("Too many wrong PINs. Wait half a minute.") if is_locked else message
        )

    def _enter_digit(self, digit: str) -> None:
        if time.monotonic() < self._locked_until:
            return
        self._entered_digits += digit
        self.display_label.setText("●" * len(self._entered_digits))
        if self._entered_digits == self._pin:
            self.accepted.emit()
        elif len(self._entered_digits) >= len(self._pin):
            self._failure_count += 1
            if self._failure_count % _MAX_ATTEMPTS == 0:
                self._locked_until = time.monotonic() + _LOCKOUT_SECONDS
            self._reset_entry(self.tr("Wrong PIN. Try again."))
