"""A parallel `map` on threads, which runs serially when it is nested."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice

_THREAD_COUNT = min(os.process_cpu_count() or 1, 4)
_THREAD_NAME_PREFIX = "knn_gui parallel"


def map_parallel[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[Result]:
    """Yield `function(item)` in order, computing at most two items a thread ahead of the caller."""
    items = iter(items)
    first_items = list(islice(items, 2))
    items = chain(first_items, items)
    if len(first_items) < 2 or threading.current_thread().name.startswith(_THREAD_NAME_PREFIX):
        yield from map(function, items)
        return
    with ThreadPoolExecutor(_THREAD_COUNT, _THREAD_NAME_PREFIX) as pool:
        yield from pool.map(function, items, buffersize=2 * _THREAD_COUNT)
