"""Track tasks that may take seconds, so that the worker's watchdog does not report a hang."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


class SlowTaskTracker:
    def __init__(self) -> None:
        self._start_times: list[float] = []

    @contextmanager
    def track_task(self) -> Iterator[None]:
        self._start_times.append(start_time := time.monotonic())
        try:
            yield
        finally:
            self._start_times.remove(start_time)

    def has_running_task(self, max_age_seconds: float) -> bool:
        """Return whether a task that started less than `max_age_seconds` ago is still running."""
        return any(time.monotonic() < start + max_age_seconds for start in self._start_times)
