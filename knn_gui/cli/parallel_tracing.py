"""Decode and trace pictures in a process pool, while this process imports TensorFlow."""

import multiprocessing
import os
import sys
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from threading import Thread

from knn_gui.core.samples import EncodedImage, ReadItem
from knn_gui.datasets.sample_decoding import decode_item
from knn_gui.system.processes import ignore_sigint

_MAX_PROCESS_COUNT = 4
_NICENESS = 10
_MAX_BATCH_ITEMS = 64
_MAX_BATCH_BYTES = 200_000
"""Limits a batch to a fraction of a second, because Ctrl+C waits for running batches."""
_MAX_PENDING_BATCHES = 100
_MAX_PENDING_BYTES = 100_000_000


class _Batch:
    def __init__(self) -> None:
        self.items: list[ReadItem | EncodedImage] = []
        self.byte_count = 0
        """The total size of the encoded pictures among `items`."""
        self._future: Future[list[ReadItem]] | None = None

    def submit_to(self, pool: ProcessPoolExecutor) -> None:
        with suppress(BrokenExecutor, OSError):
            self._future = pool.submit(_decode_items, self.items) if self.byte_count else None

    def get_result(self) -> list[ReadItem]:
        """Return the decoded items. Decode them here if the pool is missing or broken."""
        with suppress(BrokenExecutor):
            if self._future:
                return self._future.result()
        return _decode_items(self.items)


def decode_in_parallel(items: Iterable[ReadItem | EncodedImage]) -> Generator[ReadItem]:
    """Yield `items` decoded, in order. The pool starts only for a second batch of pictures."""
    pending: deque[_Batch] = deque()
    pool = None
    try:
        for batch in _split_into_batches(items):
            if batch.byte_count and pending and not pool and (pool := _start_pool()):
                pending[0].submit_to(pool)
            if pool:
                batch.submit_to(pool)
            pending.append(batch)
            while pending and (
                not pending[0].byte_count
                or len(pending) > _MAX_PENDING_BATCHES
                or sum(queued.byte_count for queued in pending) > _MAX_PENDING_BYTES
            ):
                yield from pending.popleft().get_result()
        while pending:
            yield from pending.popleft().get_result()
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _split_into_batches(items: Iterable[ReadItem | EncodedImage]) -> Iterator[_Batch]:
    batch = _Batch()
    for item in items:
        batch.items.append(item)
        batch.byte_count += len(item.content) if isinstance(item, EncodedImage) else 0
        if not 0 < batch.byte_count < _MAX_BATCH_BYTES or len(batch.items) == _MAX_BATCH_ITEMS:
            yield batch
            batch = _Batch()
    yield batch


def _decode_items(items: list[ReadItem | EncodedImage]) -> list[ReadItem]:
    return list(map(decode_item, items))


def _start_pool() -> ProcessPoolExecutor | None:
    process_count = min(os.cpu_count() or 1, _MAX_PROCESS_COUNT)
    with suppress(OSError, NotImplementedError), ignore_sigint():
        pool = ProcessPoolExecutor(
            process_count, multiprocessing.get_context("spawn"), _initialize_process
        )
        for _ in range(process_count):
            pool.submit(int)  # Spawns a process now, so that it inherits SIG_IGN.
        return pool
    return None


def _initialize_process() -> None:
    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    if sys.platform != "win32":
        # Classification waits for the parent's TensorFlow import, so that gets CPU priority.
        os.nice(_NICENESS)
    Thread(target=exit_with_parent, daemon=True).start()
