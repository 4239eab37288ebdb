"""The store's schema, and the migrations to it from each earlier version."""

import sqlite3

from knn_gui.core.collection_names import MINE
from knn_gui.core.examples import PAGE_SIZE
from knn_gui.errors import Message

SCHEMA_VERSION = 4
APPLICATION_ID = int.from_bytes(b"NrDg")

_FIRST_COLUMNS = "id, collection, label, checksum, image, strokes"
EXAMPLE_COLUMNS = f"{_FIRST_COLUMNS}, writer, source"
REQUEST_ERASURE = "INSERT OR IGNORE INTO pending_erasure VALUES (1)"
"""Marks the file and the cache as holding discarded data. The mark survives a crash."""

_ADDED_IN_VERSION_3 = [
    # `undo_order` is NULL while the change is applied, and otherwise increases with each undo.
    # An example whose id exceeds `max_example_id` did not exist before the change.
    """CREATE TABLE changes (step INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT, collection TEXT, count INTEGER, undo_order INTEGER, max_example_id INTEGER)""",
    "CREATE INDEX by_step ON journal (step)",
    "CREATE TABLE pending_erasure (id INTEGER PRIMARY KEY)",
]
_ADDED_IN_VERSION_4 = [
    *(
        f"ALTER TABLE {table} ADD COLUMN {column} TEXT"
        for table in ("examples", "journal")
        for column in ("writer", "source")
    ),
    f"PRAGMA user_version = {SCHEMA_VERSION}",
]
_CREATE_SCHEMA = [
    """CREATE TABLE examples (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        collection TEXT NOT NULL,
        label TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        image BLOB NOT NULL,
        strokes TEXT)""",
    "CREATE INDEX by_checksum ON examples (collection, checksum)",
    # Each change gives its page a new random stamp, which invalidates other processes' caches.
    """CREATE TABLE pages (
        collection TEXT, page INTEGER, stamp INTEGER NOT NULL, PRIMARY KEY (collection, page))""",
    *(
        f"""CREATE TRIGGER after_{change} AFTER {change} ON examples
        BEGIN REPLACE INTO pages VALUES ({row}.collection, {row}.id / {PAGE_SIZE}, random()); END"""
        for change, row in [("insert", "new"), ("update", "new"), ("delete", "old")]
    ),
    # The state to restore: only the id for an absent example, and no image for a relabelling.
    f"CREATE TABLE journal (step INTEGER NOT NULL, {_FIRST_COLUMNS}, PRIMARY KEY (id, step))",
    f"PRAGMA application_id = {APPLICATION_ID}",
    *_ADDED_IN_VERSION_3,
    *_ADDED_IN_VERSION_4,
]

_NO_PROVENANCE = "NULL AS writer, NULL AS source"
_V3_VIEWS = [f"CREATE TEMP VIEW examples AS SELECT *, {_NO_PROVENANCE} FROM main.examples"]
_SELECT_V1_EXAMPLES = f"""SELECT id, '{MINE}' AS collection, CAST(label AS TEXT) AS label,
    checksum, image, strokes, {_NO_PROVENANCE} FROM"""
_V1_VIEWS = [
    f"CREATE TEMP VIEW examples AS {_SELECT_V1_EXAMPLES} main.examples",
    f"CREATE TEMP VIEW pages AS SELECT '{MINE}' AS collection, * FROM main.pages",
    """CREATE TEMP VIEW changes (step, kind, collection, count, undo_order)
        AS SELECT 0, 0, 0, 0, 0 WHERE 0""",
]
_V1_MIGRATION = [
    *(f"DROP TRIGGER after_{change}" for change in ("insert", "update", "delete")),
    "DROP TABLE pages",
    "DROP INDEX by_checksum",
    "ALTER TABLE examples RENAME TO first",
    *_CREATE_SCHEMA,
    # Keep the AUTOINCREMENT counter, so that the ids of removed examples are not reused.
    "INSERT INTO sqlite_sequence SELECT 'examples', seq FROM sqlite_sequence WHERE name = 'first'",
    f"INSERT INTO examples {_SELECT_V1_EXAMPLES} first",
    "DROP TABLE first",
    REQUEST_ERASURE,
]
_V2_VIEWS = [
    "CREATE TEMP VIEW changes AS SELECT *, NULL AS undo_order FROM main.changes",
    *_V3_VIEWS,
]
_V2_MIGRATION = [
    "ALTER TABLE changes RENAME TO second",
    *_ADDED_IN_VERSION_3,
    """INSERT INTO changes
        SELECT *, NULL, (SELECT max(id) FROM journal WHERE step = second.step) FROM second""",
    "DROP TABLE second",
    *_ADDED_IN_VERSION_4,
    # Earlier versions left deleted rows in the file's free space.
    REQUEST_ERASURE,
]


def ensure_schema(db: sqlite3.Connection, write: bool) -> None:
    """Create or migrate the schema, within the caller's transaction.

    Without `write`, an older store is left unchanged and is read through temporary views.
    """
    if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
        statements = _CREATE_SCHEMA
    elif db.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise sqlite3.DatabaseError(Message("it is a database of some other program"))
    elif (version := db.execute("PRAGMA user_version").fetchone()[0]) == 1:
        statements = _V1_MIGRATION if write else _V1_VIEWS
    elif version == 2:
        statements = _V2_MIGRATION if write else _V2_VIEWS
    elif version == 3:
        statements = _ADDED_IN_VERSION_4 if write else _V3_VIEWS
    elif version == SCHEMA_VERSION:
        statements = []
    else:
        raise sqlite3.DatabaseError(
            Message("it was written by a newer Nearest Digit, so please upgrade")
        )
    for statement in statements:
        db.execute(statement)
