"""Read and modify the user's collections."""

import json
import sqlite3
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from knn_gui.core.collection_names import MAX_EXAMPLES, MINE
from knn_gui.core.examples import (
    PAGE_SIZE,
    PROVENANCE,
    ExampleBatch,
    ExampleKey,
    Label,
    parse_label,
)
from knn_gui.core.mnist_frame import IMAGE_SIZE, Images
from knn_gui.core.results import History, StoreChange
from knn_gui.core.samples import ExampleRecord, parse_strokes
from knn_gui.core.strokes import Drawing
from knn_gui.errors import InputError, StoreError
from knn_gui.storage import journal, saved_drawing
from knn_gui.storage.database import LOCK_TIMEOUT_SECONDS, Database
from knn_gui.system import array_cache, paths

_SAME_IMAGE = "collection = :collection AND checksum = :checksum AND image = :image"
_RELABEL = f"UPDATE examples SET label = :label WHERE {_SAME_IMAGE} AND label != :label"
_REASSIGN_WRITER = f"""UPDATE examples SET writer = :writer, source = coalesce(source, :source)
    WHERE {_SAME_IMAGE} AND writer IS NOT :writer"""
_INSERT = f"""INSERT INTO examples
    SELECT :id, :collection, :label, :checksum, :image, :strokes, :writer, :source
    WHERE NOT EXISTS (SELECT 1 FROM examples WHERE {_SAME_IMAGE})"""
_RECORD_DUPLICATE = f"""INSERT OR IGNORE INTO journal (step, id, label, writer, source)
    SELECT :step, id, label, writer, source FROM examples WHERE {_SAME_IMAGE}
    AND EXISTS (SELECT 1 FROM journal WHERE journal.id = +examples.id AND journal.label IS NULL)"""
"""Journals a duplicate that an undoable import added, so that entry `:step` is undone first.

The `+` removes the INTEGER affinity, with which SQLite would scan the untyped `journal.id`.
"""


@dataclass(frozen=True)
class InsertCounts:
    added_count: int
    relabelled_count: int
    """Images that were already stored under another label."""
    duplicate_count: int
    reassigned_count: int = 0
    """Of the relabelled images and the duplicates, those that got a new writer."""
    change: StoreChange | None = field(default=None, compare=False)
    """The journal entry, or None if nothing changed."""


@dataclass(frozen=True, eq=False)
class StoreContents:
    pages: dict[ExampleKey, ExampleBatch]
    """By collection and page number. An unchanged page is the same object on every read."""
    corrupt_ids: list[int]
    """The ids of examples that fail their checksum, and are omitted from `pages`."""


class _CachedPage(NamedTuple):
    stamp: int
    examples: ExampleBatch
    corrupt_ids: list[int]


class ExampleStore:
    """The user's examples. Each change is one transaction, and the first creates the file."""

    def __init__(self) -> None:
        self.path: Path = paths.get_store_path()
        self._database = Database(self.path)
        self._pages: dict[ExampleKey, _CachedPage] = {}

    def read_contents(self, collections: Collection[str]) -> StoreContents:
        """Return the examples in `collections`, rereading only the pages whose stamp changed."""
        if not collections or not self._database.has_file():
            return StoreContents({}, [])
        with self._database.read() as db:
            rows = db.execute("SELECT * FROM pages ORDER BY page, collection").fetchall()
            stamps = {(name, page): stamp for name, page, stamp in rows}
            pages = {
                key: page for key, page in self._pages.items() if page.stamp == stamps.get(key)
            }
            requested = [key for key in stamps if key[0] in collections]
            for key in requested:
                if key not in pages:
                    pages[key] = _CachedPage(stamps[key], *_read_page(db, *key))
            self._pages = pages
        return StoreContents(
            {key: examples for key in requested if len(examples := pages[key].examples)},
            [example_id for key in requested for example_id in pages[key].corrupt_ids],
        )

    def count_labels(self) -> dict[str, Counter[Label]]:
        """Return the number of examples by collection and label."""
        counts: dict[str, Counter[Label]] = {}
        with self._database.read() as db:
            query = "SELECT collection, label, count(*) FROM examples NOT INDEXED GROUP BY 1, 2"
            for collection, label, count in db.execute(query):
                counts.setdefault(collection, Counter())[parse_label(label)] = count
        return counts

    def list_collections(self, lock_timeout: float = LOCK_TIMEOUT_SECONDS) -> list[str]:
        """Return the sorted names of the collections that have examples."""
        with self._database.read(lock_timeout) as db:
            query = """SELECT DISTINCT collection FROM pages WHERE EXISTS
                (SELECT 1 FROM examples WHERE collection = pages.collection) ORDER BY 1"""
            return [name for (name,) in db.execute(query)]

    def read_records(self, collection: str = MINE) -> list[ExampleRecord]:
        """Return the examples of `collection` in order of id, omitting the corrupt ones."""
        with self._database.read() as db:
            rows = db.execute(
                """SELECT label, checksum, image, strokes, id, writer, source FROM examples
                WHERE +collection = ? ORDER BY id""",
                [collection],
            )
            return [
                ExampleRecord(parse_label(label), _decode_images(image)[0], *columns)
                for label, checksum, image, *columns in rows
                if _is_intact(checksum, image)
            ]

    def read_writer_strokes(self, page: ExampleBatch) -> dict[int, Drawing]:
        """Return the strokes of the examples of `page` that have a writer, by id; () if corrupt."""
        with self._database.read() as db:
            rows = db.execute(
                """SELECT id, strokes FROM examples WHERE id BETWEEN ? AND ? AND +collection = ?
                AND writer NOT NULL AND strokes NOT NULL""",
                (page.indices.item(0), page.indices.item(-1), page.collection),
            ).fetchall()
        return {example_id: parse_strokes(text) for example_id, text in rows}

    def import_records(
        self, records: Sequence[ExampleRecord], collection: str = MINE
    ) -> InsertCounts:
        """Add `records` as one undoable change. A repeated image's latest label and writer win."""
        with self._database.write() as db:
            change = journal.begin_change(db, journal.IMPORT, collection)
            counts = _insert_records(db, records, collection)
            if (entry := journal.end_change(db, change)) and counts.duplicate_count:
                rows = _iterate_rows(records, collection)
                db.executemany(_RECORD_DUPLICATE, (row | {"step": entry.step} for row in rows))
            return replace(counts, change=entry)

    def add_example(self, record: ExampleRecord, collection: str = MINE) -> None:
        """Add `record` with no journal entry. Undoing an earlier change does not remove it."""
        with self._database.write() as db:
            _insert_records(db, [record], collection)
            db.execute(
                f"DELETE FROM journal WHERE id IN (SELECT id FROM examples WHERE {_SAME_IMAGE})",
                next(_iterate_rows([record], collection)),
            )

    def relabel_example(self, collection: str, example_id: int, label: Label) -> StoreChange | None:
        """Return the journal entry, or None if the example already has `label`."""
        with self._database.write() as db:
            change = journal.begin_change(db, journal.RELABELLING, collection)
            query = "SELECT 1 FROM examples WHERE id = ? AND collection = ?"
            if not db.execute(query, (example_id, collection)).fetchall():
                raise InputError("There is no example number {} in {}.", example_id, collection)
            query = "UPDATE examples SET label = :label WHERE id = :id AND label != :label"
            db.execute(query, {"label": str(label), "id": example_id})
            return journal.end_change(db, change)

    def remove_examples(self, collection: str, example_ids: Sequence[int]) -> StoreChange | None:
        """Remove all or none. Return the journal entry, or None if `example_ids` is empty."""
        with self._database.write() as db:
            change = journal.begin_change(db, journal.REMOVAL, collection)
            selection = """FROM examples
                WHERE +collection = ? AND id IN (SELECT value FROM json_each(?))"""
            parameters = collection, json.dumps(example_ids)
            stored_ids = {row[0] for row in db.execute(f"SELECT id {selection}", parameters)}
            if missing := set(example_ids) - stored_ids:
                raise InputError(
                    "There is no example number {} in {}; nothing was removed.",
                    min(missing),
                    collection,
                )
            db.execute(f"DELETE {selection}", parameters)
            return journal.end_change(db, change)

    def read_history(self, lock_timeout: float = LOCK_TIMEOUT_SECONDS) -> History:
        with self._database.read(lock_timeout) as db:
            return journal.read_history(db)

    def undo_change(self, change: StoreChange | None = None) -> StoreChange:
        """Reverse exactly `change`, or by default the latest. Raise `InputError` if impossible."""
        if not self._database.has_file():
            raise InputError("There is nothing to undo.")
        with self._database.write() as db:
            return journal.undo_change(db, change)

    def redo_change(self, change: StoreChange | None = None) -> StoreChange:
        """Apply exactly `change` again, or by default the most recently undone."""
        if not self._database.has_file():
            raise InputError("There is nothing to redo.")
        with self._database.write() as db:
            return journal.redo_change(db, change)

    def purge_history(self) -> int:
        """Erase the history, the private cache entries and the saved drawing. Count the changes."""
        try:
            # First, so that the cache is erased even if the store is missing or corrupt.
            array_cache.erase_private_entries()
        except OSError as error:
            raise StoreError(
                "The cache in {} cannot be erased: {}.", paths.get_cache_directory(), error
            ) from error
        has_file = self._database.has_file()
        try:
            saved_drawing.erase_drawing(self.path)
        except OSError as error:
            raise StoreError("The window's last drawing cannot be erased: {}.", error) from error
        if not has_file:
            return 0
        with self._database.write(require_erasure=True) as db:
            return journal.purge_history(db)


def _iterate_rows(records: Iterable[ExampleRecord], collection: str) -> Iterator[dict[str, object]]:
    """Yield the named SQL parameters of each record."""
    for record in records:
        image = record.image.tobytes()
        derived = {"label": str(record.label), "image": image, "checksum": zlib.crc32(image)}
        yield vars(record) | derived | {"collection": collection}


def _insert_records(
    db: sqlite3.Connection, records: Sequence[ExampleRecord], collection: str
) -> InsertCounts:
    rows = list(_iterate_rows(records, collection))
    added_count = db.executemany(_INSERT, rows).rowcount
    relabelled_count = reassigned_count = 0
    if added_count < len(rows):
        last_rows = {row["image"]: row for row in rows}.values()
        relabelled_count = db.executemany(_RELABEL, last_rows).rowcount
        last_rows = {row["image"]: row for row in rows if row["writer"]}.values()
        reassigned_count = db.executemany(_REASSIGN_WRITER, last_rows).rowcount
    query = "SELECT count(*) FROM examples WHERE collection = ?"
    if db.execute(query, [collection]).fetchone()[0] > MAX_EXAMPLES:
        raise InputError(
            "That would exceed the limit of {:,} examples in a collection.", MAX_EXAMPLES
        )
    duplicate_count = max(len(rows) - added_count - relabelled_count, 0)
    return InsertCounts(added_count, relabelled_count, duplicate_count, reassigned_count)


def _is_intact(checksum: object, image: object) -> bool:
    return (
        isinstance(image, bytes)
        and len(image) == IMAGE_SIZE * IMAGE_SIZE
        and zlib.crc32(image) == checksum
    )


def _read_page(
    db: sqlite3.Connection, collection: str, page: int
) -> tuple[ExampleBatch, list[int]]:
    """Return the intact examples of one page, and the ids of its corrupt ones."""
    rows = db.execute(
        """SELECT id, label, writer, source, checksum, image FROM examples
        WHERE id >= ? AND id < ? AND +collection = ? ORDER BY id""",
        (page * PAGE_SIZE, (page + 1) * PAGE_SIZE, collection),
    ).fetchall()
    intact_rows = [row for row in rows if _is_intact(*row[-2:])]
    ids, labels, *names, _, images = zip(*intact_rows, strict=True) if intact_rows else [()] * 6
    corrupt_ids = sorted({row[0] for row in rows}.difference(ids))
    columns = zip(PROVENANCE, names, strict=True)
    metadata = {key: np.array(column, object) for key, column in columns if any(column)}
    pixels = _decode_images(b"".join(images))
    return ExampleBatch.from_labels(collection, ids, labels, pixels, **metadata), corrupt_ids


def _decode_images(content: bytes) -> Images:
    return np.frombuffer(content, np.uint8).reshape(-1, IMAGE_SIZE, IMAGE_SIZE)
