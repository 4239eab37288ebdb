"""Record changes to the store, within it, so that they can be undone and redone after a restart.

An entry holds the state of each affected example before the change while the entry is applied,
and after the change once it is undone. Undo and redo are thus one operation, a swap.
"""

import sqlite3

from knn_gui.core.collection_names import MAX_EXAMPLES
from knn_gui.core.results import History, StoreChange
from knn_gui.errors import InputError, Message
from knn_gui.storage.schema import EXAMPLE_COLUMNS, REQUEST_ERASURE

IMPORT, REMOVAL, RELABELLING = "import", "removal", "relabelling"
"""The kinds of change. These strings are stored, and must not change."""
_MAX_ENTRIES = 100

_DUPLICATE_IDS = """SELECT journal.id AS journal_id, examples.id AS example_id
    FROM journal CROSS JOIN examples USING (collection, checksum, image) WHERE step = :step"""
"""The examples that entry `:step` would restore, each with a stored example of the same image."""


def begin_change(db: sqlite3.Connection, kind: str, collection: str) -> StoreChange:
    """Open a journal entry, which records every change to `examples` until `end_change`."""
    query = """INSERT INTO changes (kind, collection, count, max_example_id)
        SELECT ?, ?, 0, coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'examples'
        RETURNING step"""
    [(step,)] = db.execute(query, (kind, collection))
    _record_previous_states(db, step)
    return StoreChange(step, kind, collection, 0)


def end_change(db: sqlite3.Connection, change: StoreChange) -> StoreChange | None:
    """Close the entry and return it, or None if it changed nothing.

    A new entry discards those that were undone, and the oldest ones beyond the limits.
    """
    [(count,)] = db.execute("SELECT count(*) FROM journal WHERE step = ?", [change.step])
    if not count:
        _discard_entries(db, f"step = {change.step}")
        return None
    db.execute("UPDATE changes SET count = ? WHERE step = ?", (count, change.step))
    _discard_entries(db, "undo_order IS NOT NULL")
    _discard_entries(
        db,
        f"""(SELECT count(*) > {_MAX_ENTRIES} OR sum(count) > {2 * MAX_EXAMPLES}
        FROM changes AS later WHERE later.step >= changes.step)""",
    )
    return StoreChange(change.step, change.kind, change.collection, count)


def read_history(db: sqlite3.Connection) -> History:
    def select_entries(clause: str) -> tuple[StoreChange, ...]:
        rows = db.execute(f"SELECT step, kind, collection, count FROM changes WHERE {clause}")
        return tuple(StoreChange(*row) for row in rows)

    return History(
        select_entries("undo_order IS NULL ORDER BY step DESC"),
        select_entries("undo_order IS NOT NULL ORDER BY undo_order DESC"),
    )


def undo_change(db: sqlite3.Connection, change: StoreChange | None) -> StoreChange:
    """Reverse exactly `change`, or with None the latest applied entry."""
    change = _select_entry(read_history(db).undoable, change, Message("There is nothing to undo."))
    _swap_states(db, change.step)
    db.execute(
        """UPDATE changes SET undo_order = (SELECT coalesce(max(undo_order), 0) + 1 FROM changes)
        WHERE step = ?""",
        [change.step],
    )
    return change


def redo_change(db: sqlite3.Connection, change: StoreChange | None) -> StoreChange:
    """Apply exactly `change` again, or with None the most recently undone entry."""
    change = _select_entry(read_history(db).redoable, change, Message("There is nothing to redo."))
    _swap_states(db, change.step)
    db.execute("UPDATE changes SET undo_order = NULL WHERE step = ?", [change.step])
    return change


def purge_history(db: sqlite3.Connection) -> int:
    """Discard every entry, and return how many there were."""
    db.execute(REQUEST_ERASURE)
    return _discard_entries(db, "TRUE")


def _select_entry(
    entries: tuple[StoreChange, ...], change: StoreChange | None, empty_message: Message
) -> StoreChange:
    """Return `change` if it is among `entries`, or with None the first of them."""
    if change and change not in entries:
        raise InputError(
            "That change was already undone or redone, or is no longer in the history."
        )
    if not entries:
        raise InputError(empty_message)
    return change or entries[0]


def _swap_states(db: sqlite3.Connection, step: int) -> None:
    """Exchange the states in entry `step` with the current states of the same examples."""
    _check_independence(db, step)
    parameters = {"step": step}
    # An image that was added again meanwhile keeps its newer columns. Older duplicates,
    # which schema 1 allowed, do not prevent a restoration.
    query = f"""DELETE FROM journal WHERE id IN (SELECT journal_id FROM ({_DUPLICATE_IDS})
        WHERE example_id > (SELECT max_example_id FROM changes WHERE step = :step))"""
    if db.execute(query, parameters).rowcount:
        db.execute(REQUEST_ERASURE)
    # The triggers collect the inverse under the negated step, which then replaces the entry.
    _record_previous_states(db, -step)
    for statement in [
        """DELETE FROM examples
        WHERE id IN (SELECT id FROM journal WHERE step = :step AND label IS NULL)""",
        """UPDATE examples SET (label, writer, source) = (journal.label, journal.writer,
        journal.source) FROM journal WHERE step = :step
        AND examples.id = journal.id AND journal.label IS NOT NULL AND journal.image IS NULL""",
        f"""INSERT INTO examples SELECT {EXAMPLE_COLUMNS} FROM journal
        WHERE step = :step AND image IS NOT NULL""",
        "DELETE FROM journal WHERE step = :step",
        "UPDATE journal SET step = :step WHERE step = -:step",
    ]:
        db.execute(statement, parameters)


def _check_independence(db: sqlite3.Connection, step: int) -> None:
    """Raise `InputError` if swapping entry `step` would reorder changes to one id or image."""

    def has_overlap(entry_condition: str) -> bool:
        query = f"""SELECT 1 FROM journal
            WHERE step IN (SELECT step FROM changes WHERE {entry_condition})
            AND (+id IN (SELECT id FROM journal WHERE step = :step
                    UNION ALL SELECT +example_id FROM ({_DUPLICATE_IDS}))
                OR image IS NOT NULL AND (+collection, +checksum, +image) IN (
                    SELECT collection, checksum, image FROM journal
                    WHERE step = :step AND image IS NOT NULL))"""
        return db.execute(query, {"step": step}).fetchone() is not None

    if has_overlap("step > :step AND undo_order IS NULL"):
        raise InputError("A later change affects the same examples. Undo that one first.")
    if has_overlap("step < :step AND undo_order IS NOT NULL"):
        raise InputError("An earlier change to the same examples was undone. Redo that one first.")


def _record_previous_states(db: sqlite3.Connection, step: int) -> None:
    """Until the connection closes, copy each example's state to the journal before it changes."""
    previous_states = {
        "insert": "new.id, NULL, NULL, NULL, NULL, NULL, NULL, NULL",
        "update": "old.id, NULL, old.label, NULL, NULL, NULL, old.writer, old.source",
        "delete": "old." + EXAMPLE_COLUMNS.replace(", ", ", old."),
    }
    for operation, row in previous_states.items():
        db.execute(
            f"""CREATE TEMP TRIGGER note_{operation} AFTER {operation} ON main.examples
            BEGIN INSERT OR IGNORE INTO journal VALUES ({step}, {row}); END"""
        )


def _discard_entries(db: sqlite3.Connection, condition: str) -> int:
    """Delete the entries that match the SQL `condition`, and return how many there were."""
    steps = db.execute(f"DELETE FROM changes WHERE {condition} RETURNING step").fetchall()
    query = """DELETE FROM journal WHERE step = ? AND (image IS NOT NULL
        OR writer != coalesce((SELECT writer FROM examples WHERE id = journal.id), ''))"""
    if db.executemany(query, steps).rowcount > 0:
        db.execute(REQUEST_ERASURE)
    db.executemany("DELETE FROM journal WHERE step = ?", steps)
    return len(steps)
