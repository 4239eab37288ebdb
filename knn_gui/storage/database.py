"""Transactions on the store's SQLite file: locking, verification and erasure of discarded data."""

import errno
import logging
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from knn_gui.errors import InputError, Message, StoreError
from knn_gui.storage import schema
from knn_gui.system import array_cache
from knn_gui.system.erasure import overwrite_with_zeros

LOCK_TIMEOUT_SECONDS = 600.0
"""How long to wait for another process's transaction, such as an import of `MAX_EXAMPLES`."""
_BUSY_TIMEOUT_SECONDS = 0.25
"""The length of one wait inside SQLite, which Ctrl+C cannot interrupt."""
_MAX_FREE_FRACTION = 0.25
"""The file is vacuumed when more than this fraction of its pages is free."""
_PRAGMAS = [
    # Without spilling, a large import blocks readers only while it commits.
    "PRAGMA cache_spill = OFF",
    "PRAGMA secure_delete = ON",
    # Temporary files would hold images, and SQLite deletes them without overwriting.
    "PRAGMA temp_store = MEMORY",
]

_log = logging.getLogger(__name__)


class StoreLockedError(StoreError):
    """Another process held the store's lock for longer than the timeout."""


class Database:
    """Opens one connection per transaction, and raises every failure as `StoreError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._is_verified = False

    def has_file(self) -> bool:
        """Return whether anything was ever stored. Raise `StoreError` if that cannot be known."""
        with self._translate_errors(write=False):
            return _has_content(self.path)

    @contextmanager
    def read(self, lock_timeout: float = LOCK_TIMEOUT_SECONDS) -> Iterator[sqlite3.Connection]:
        """Open a read transaction. A store that does not exist is read as empty."""
        target = self.path if self.has_file() else ":memory:"
        with self._translate_errors(write=False), _open_connection(target, lock_timeout) as db:
            db.execute("BEGIN")
            _execute_when_unlocked(db, "SELECT count(*) FROM sqlite_master", lock_timeout)
            if target == self.path:
                self._verify_once(db)
            schema.ensure_schema(db, write=False)
            yield db

    @contextmanager
    def write(self, require_erasure: bool = False) -> Iterator[sqlite3.Connection]:
        """Open a write transaction, commit it, and then erase whatever it discarded.

        A failed erasure is retried after the next write. It raises only with `require_erasure`.
        """
        with self._translate_errors(write=True):
            if not _has_content(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with _open_connection(self.path, LOCK_TIMEOUT_SECONDS) as db:
                _execute_when_unlocked(db, "BEGIN IMMEDIATE", LOCK_TIMEOUT_SECONDS)
                self._verify_once(db)
                schema.ensure_schema(db, write=True)
                yield db
                # Keep the lock and the rollback journal after COMMIT, until the connection closes.
                db.execute("PRAGMA main.locking_mode = EXCLUSIVE")
                _execute_when_unlocked(db, "COMMIT", LOCK_TIMEOUT_SECONDS)
                try:
                    self._erase_discarded_data(db)
                except (OSError, sqlite3.Error) as error:
                    failure = StoreError(
                        "Discarded examples could not be erased from {} or the cache: {}.",
                        self.path,
                        error,
                    )
                    if require_erasure:
                        raise failure from error
                    _log.warning("%s", failure)

    def _erase_discarded_data(self, db: sqlite3.Connection) -> None:
        """Rebuild the file with VACUUM if needed, then erase the cache and the rollback journal.

        `secure_delete` alone misses the copies that B-tree rebalancing leaves.
        """
        is_pending, free_page_count, page_count = db.execute(
            """SELECT EXISTS (SELECT 1 FROM pending_erasure), freelist_count, page_count
            FROM pragma_freelist_count, pragma_page_count"""
        ).fetchone()
        if is_pending or free_page_count > _MAX_FREE_FRACTION * page_count:
            db.execute(
                "DELETE FROM pages WHERE collection NOT IN (SELECT collection FROM examples)"
            )
            db.execute("VACUUM")
        if is_pending:
            array_cache.erase_private_entries()
            db.execute("DELETE FROM pending_erasure")
        # Reached only if every statement committed, so no rollback can need this file.
        overwrite_with_zeros(Path(f"{self.path.resolve()}-journal"))

    def _verify_once(self, db: sqlite3.Connection) -> None:
        if not self._is_verified:
            # One corrupt row must not make the other rows unreadable.
            db.execute("PRAGMA ignore_check_constraints = ON")
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError(Message("it is damaged; restore a backup, or move it"))
            self._is_verified = True

    @contextmanager
    def _translate_errors(self, write: bool) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except (OSError, sqlite3.Error, ValueError, TypeError) as error:
            message = Message("Your examples cannot be read from {}: {}.", self.path, error)
            if write:
                message = Message("Your examples cannot be saved to {}: {}.", self.path, error)
            error_type = StoreLockedError if _is_busy(error) else StoreError
            raise error_type("{} The file was left as it is.", message) from error


def _has_content(path: Path) -> bool:
    """Return False if `path` is absent or an empty file. Raise OSError if it is unreachable."""
    try:
        status = path.stat()
    except FileNotFoundError:
        # The nearest existing ancestor must be a directory. Otherwise it is a broken link, as to
        # an unmounted disk, or a file, which Windows reports as "not found".
        candidates = (path, *path.parents)
        ancestor = next((p for p in candidates if p.exists(follow_symlinks=False)), None)
        # Another process may have created `path` itself since the `stat` call.
        if ancestor is None or not (ancestor.is_dir() or (ancestor == path and path.is_file())):
            raise OSError(errno.ENOENT, Message("{} is not reachable", ancestor or path)) from None
        return False
    return status.st_size > 0 or not stat.S_ISREG(status.st_mode)


@contextmanager
def _open_connection(target: Path | str, lock_timeout: float) -> Iterator[sqlite3.Connection]:
    """Open a connection. Closing it rolls back a transaction that was not committed."""
    with closing(
        sqlite3.connect(target, timeout=_BUSY_TIMEOUT_SECONDS, isolation_level=None)
    ) as db:
        db.text_factory = lambda text: text.decode(errors="replace")
        for pragma in _PRAGMAS:
            _execute_when_unlocked(db, pragma, lock_timeout)
        yield db


def _execute_when_unlocked(db: sqlite3.Connection, statement: str, lock_timeout: float) -> None:
    """Execute `statement`, retrying on SQLITE_BUSY for up to `lock_timeout` seconds."""
    deadline = time.monotonic() + lock_timeout
    while True:
        try:
            db.execute(statement).fetchall()
        except sqlite3.OperationalError as error:
            if not _is_busy(error) or time.monotonic() >= deadline:
                raise
        else:
            return


def _is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
