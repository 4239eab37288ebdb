"""The service's methods that read and edit the user's collections without a search."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from knn_gui.core.collection_names import (
    BUILT_IN_COLLECTIONS,
    MINE,
    validate_collection_name,
    validate_name,
)
from knn_gui.core.examples import ExampleBatch, ExampleKey, Label
from knn_gui.core.results import ExportResult, StoreChange, StoreSummary
from knn_gui.core.samples import ExampleRecord
from knn_gui.datasets import built_in
from knn_gui.datasets.dataset_io import write_labelled_set
from knn_gui.errors import InputError, Message, format_truncated_list, join_messages
from knn_gui.storage.collection_validation import validate_collections_exist
from knn_gui.storage.database import LOCK_TIMEOUT_SECONDS
from knn_gui.storage.store import ExampleStore

_MAX_LISTED_CORRUPT_IDS = 20


class UserExamples(NamedTuple):
    pages: dict[ExampleKey, ExampleBatch]
    """By collection and page index."""
    store_warning: str | None
    """Why some or all examples are missing from `pages`, if any are."""


class CollectionService:
    """Thread-safe, and never loads TensorFlow. `ServiceApi` documents the remote methods."""

    def __init__(self) -> None:
        self._store, self._page_cache_lock = ExampleStore(), Lock()

    def count_labels(self) -> dict[str, Counter[Label]]:
        """Return the example count by label for every collection, the built-in ones first."""
        built_in_counts = {
            name: Counter(built_in.read_labels(name).tolist()) for name in BUILT_IN_COLLECTIONS
        }
        return {**built_in_counts, MINE: Counter(), **self._store.count_labels()}

    def get_store_summary(self, lock_timeout: float = LOCK_TIMEOUT_SECONDS) -> StoreSummary:
        names = self._store.list_collections(lock_timeout)
        return StoreSummary(tuple(names), self._store.read_history(lock_timeout))

    def validate_collections(self, collections: Iterable[str]) -> None:
        validate_collections_exist(collections, self._store)

    def load_collection(self, collection: str) -> UserExamples:
        """Return the examples of a user collection. Raise `InputError` if it does not exist."""
        self.validate_collections([validate_collection_name(collection)])
        return self.read_examples([collection])

    def read_examples(self, collections: list[str]) -> UserExamples:
        """Return the intact examples of `collections`, where an unknown name counts as empty."""
        with self._page_cache_lock:
            contents = self._store.read_contents(collections)
        if not contents.corrupt_ids:
            return UserExamples(contents.pages, None)
        warning = Message(
            "Of your examples, number {} is damaged and left out."
            " `knn-gui examples remove NUMBER` clears it away.",
            format_truncated_list(contents.corrupt_ids, _MAX_LISTED_CORRUPT_IDS),
        )
        return UserExamples(contents.pages, warning)

    def add_example(self, record: ExampleRecord, collection: str = MINE) -> None:
        self._store.add_example(record, validate_collection_name(collection))

    def relabel_example(self, key: ExampleKey, label: Label) -> StoreChange | None:
        return self._store.relabel_example(*key, validate_name(str(label)))

    def remove_examples(self, collection: str, example_ids: Sequence[int]) -> StoreChange | None:
        return self._store.remove_examples(validate_collection_name(collection), example_ids)

    def undo_change(self, change: StoreChange | None = None) -> StoreChange:
        return self._store.undo_change(change)

    def redo_change(self, change: StoreChange | None = None) -> StoreChange:
        return self._store.redo_change(change)

    def purge_history(self) -> int:
        return self._store.purge_history()

    def export_collection(self, collection: str, path: Path, overwrite: bool) -> ExportResult:
        pages, warning = self.load_collection(collection)
        if not pages:
            raise InputError(warning or Message("You have no examples of your own to export yet."))
        if os.path.realpath(path) == os.path.realpath(self._store.path):
            raise InputError("{}: that is where your examples are kept; choose another file", path)
        records = self._store.read_records(collection)
        if corrupt_ids := {record.id for record in records if not record.has_valid_strokes()}:
            records = [
                replace(record, strokes=None) if record.id in corrupt_ids else record
                for record in records
            ]
            stroke_warning = Message(
                "The strokes of {} are corrupt, so only their pixels were exported.",
                format_truncated_list(sorted(map(str, corrupt_ids))),
            )
            warning = join_messages(" ", filter(None, [warning, stroke_warning]))
        write_labelled_set(path, records, overwrite)
        return ExportResult(len(records), warning)
