"""Count visits, drawings and activities per hour in visits.csv. No drawing is stored."""

import csv
import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date, datetime
from pathlib import Path

from PySide6.QtCore import QLockFile

from knn_gui.errors import Message
from knn_gui.system.atomic_write import get_file_type, write_atomically
from knn_gui.ui.exhibit.visit_table import VisitTable

VISITS_COLUMN, DRAWINGS_COLUMN = "visits", "drawings"
_LOCK_TIMEOUT_MS = 2000


class VisitLog:
    """Each save rereads the file and adds to it under a lock, because exhibits may share it.

    Lines and files that cannot be parsed are left unchanged. Counts that cannot be added to the
    file are written to `pending_path`, which the first successful save merges and deletes.
    """

    def __init__(self, path: Path, activities: Sequence[str]) -> None:
        self.path, self.pending_path = path, Path(f"{path}.pending")
        self._columns = [VISITS_COLUMN, DRAWINGS_COLUMN, *activities]
        self._unsaved_counts: defaultdict[datetime, Counter[str]] = defaultdict(Counter)
        self._save_error: str | None = None
        self._is_visit_counted = False

    def record_event(self, column: str) -> None:
        """Increment `column`, and count a visit if this is the first event since `end_visit`."""
        if not self._is_visit_counted:
            self._is_visit_counted = True
            self.increment_count(VISITS_COLUMN)
        self.increment_count(column)

    def end_visit(self) -> None:
        self._is_visit_counted = False

    def increment_count(self, column: str) -> None:
        self._unsaved_counts[datetime.now().replace(minute=0, second=0, microsecond=0)][column] += 1

    def get_hourly_counts(self) -> dict[datetime, Counter[str]]:
        """Return the counts by column, saved and unsaved, of each hour that has any, in order."""
        saved_counts: list[tuple[datetime, Counter[str]]] = []
        for path in (self.path, self.pending_path):
            with suppress(OSError, csv.Error):
                saved_counts += self._read_table(path).iterate_counts()
        totals: defaultdict[datetime, Counter[str]] = defaultdict(Counter)
        for time, counts in [*saved_counts, *self._unsaved_counts.items()]:
            totals[datetime(time.year, time.month, time.day, time.hour)] += counts
        return {hour: totals[hour] for hour in sorted(totals) if totals[hour]}

    def get_today_counts(self) -> Counter[str]:
        hourly_counts = self.get_hourly_counts().items()
        return sum(
            (counts for hour, counts in hourly_counts if hour.date() == date.today()), Counter()
        )

    def get_warnings(self) -> list[str]:
        """Return the reasons why `get_today_counts` or the file may be incomplete."""
        warnings = [self._save_error] if self._save_error else []
        try:
            invalid_lines = self._read_table(self.path).find_invalid_lines()
        except (OSError, csv.Error) as error:
            return warnings or [Message("{}: cannot be read ({})", self.path, error)]
        if invalid_lines:
            line, example = invalid_lines[-1], "2027-01-04 14:00,9,31"
            warnings.append(
                Message("Lines such as {!r:.60} are not counted; the format is {}", line, example)
            )
        return warnings

    def save(self) -> None:
        """Add the unsaved and pending counts to the file, or keep them and record a warning."""
        try:
            if not self._unsaved_counts and not get_file_type(self.pending_path):
                self._save_error = None
                return
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with _hold_lock(Path(f"{self.path}.lock")):
                message = self._write_counts()
            self._unsaved_counts.clear()
        except (OSError, csv.Error) as error:
            message = Message("The counts could not be saved: {}", error)
        if message and not self._save_error:
            logging.getLogger(__name__).warning("%s", message)
        self._save_error = message

    def _write_counts(self) -> Message | None:
        """Write to `path`, or else to `pending_path` and return a warning. Requires the lock."""
        pending_table = self._read_table(self.pending_path)
        for hour, counts in self._unsaved_counts.items():
            pending_table.add_counts(hour, counts)
        try:
            table = self._read_table(self.path)
            for hour, counts in pending_table.iterate_counts():
                table.add_counts(hour, counts)
            with write_atomically(self.path) as temporary_path:
                temporary_path.write_text(table.format_csv(), "utf-8", "surrogateescape")
                # Before `path` is replaced, so that a failure here cannot count anything twice.
                self.pending_path.unlink(missing_ok=True)
        except (OSError, csv.Error) as error:
            with write_atomically(self.pending_path) as temporary_path:
                temporary_path.write_text(pending_table.format_csv(), "utf-8", "surrogateescape")
            return Message(
                "The counts are kept in {} until they can be saved: {}",
                self.pending_path.name,
                error,
            )
        return None

    def _read_table(self, path: Path) -> VisitTable:
        try:
            # surrogateescape preserves the bytes of notes that were saved in another encoding.
            text = path.read_text("utf-8", "surrogateescape")
        except FileNotFoundError:
            text = ""
        if "\0" in text:
            raise csv.Error(Message("{}: not UTF-8 text; save the file as UTF-8", path.name))
        return VisitTable(text, self._columns)


@contextmanager
def _hold_lock(path: Path) -> Iterator[None]:
    """Hold the inter-process lock file `path`. Raise OSError on a timeout or an I/O error."""
    lock = QLockFile(str(path))
    if not lock.tryLock(_LOCK_TIMEOUT_MS):
        raise OSError(Message("{}: the lock cannot be acquired", path))
    try:
        yield
    finally:
        lock.unlock()
