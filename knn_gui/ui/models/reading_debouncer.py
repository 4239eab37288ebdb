"""Keep the displayed answer from flickering while a stroke is in progress."""

import time
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer

from knn_gui.core.reading import Mark, Reading

DEBOUNCE_SECONDS = 0.35
"""The minimum time between changes of the displayed text while the pen is down."""
_DECISION_FIELDS = ("best", "outlier_score", "perhaps", "resembles", "mirrored", "nearer_generated")
"""The fields of `Digit` that determine its label and state. The neighbours are not debounced."""


class ReadingDebouncer:
    """Limits how often the displayed text changes while a stroke is in progress."""

    def __init__(self, owner: QObject, on_expired: Callable[[], None]) -> None:
        """`on_expired` is called when a suppressed reading may be displayed."""
        self._deadline = 0.0
        self._timer = QTimer(owner, singleShot=True)
        self._timer.timeout.connect(on_expired)

    def debounce_reading(self, old: Reading, new: Reading, is_pen_down: bool) -> Reading:
        """Return the reading to display: `new`, with the decisions of `old` if it is too early."""
        self._timer.stop()
        if (new.shown, new.sure) == (old.shown, old.sure):
            return new
        remaining_seconds = self._deadline - time.monotonic()
        if is_pen_down and remaining_seconds > 0 and old.marks:
            self._timer.start(int(remaining_seconds * 1000) + 1)
            if len(new.marks) != len(old.marks):
                return old
            return replace(new, marks=tuple(map(_keep_decision, old.marks, new.marks)))
        self._deadline = time.monotonic() + DEBOUNCE_SECONDS
        return new


def _keep_decision(old: Mark, new: Mark) -> Mark:
    """Return `old` with the digit of `new`, except for that digit's `_DECISION_FIELDS`."""
    decision = {field: getattr(old.found, field) for field in _DECISION_FIELDS}
    return replace(old, found=replace(new.found, **decision))
