"""Progress reports from long-running work."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Progress:
    completed: int
    total: int = 0
    """0 if unknown."""


type ProgressCallback = Callable[[object], None]
"""Receives `Progress` and partial results. It may block to pause the task, or raise to cancel."""


def ignore_progress(report: object) -> None:
    """Discard `report`. This is the default `ProgressCallback`."""


def track_progress[Item](
    items: Iterable[Item], on_progress: ProgressCallback, start: int = 0, total: int = 0
) -> Iterator[Item]:
    """Yield `items`, reporting before each one the completed count, which begins at `start`."""
    for count, item in enumerate(items, start=start):
        on_progress(Progress(count, total))
        yield item
