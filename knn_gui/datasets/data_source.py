"""Open an input once: a plain or gzipped file, a directory, a pipe, or `-` for standard input."""

import gzip
import io
import lzma
import stat
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from compression.zstd import ZstdError
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path, PurePath
from typing import IO, cast, override

from knn_gui.core.collection_names import MAX_EXAMPLES, validate_example_count
from knn_gui.errors import InputError
from knn_gui.system.atomic_write import get_file_type

STANDARD_STREAM = "-"
MAX_LINE_LENGTH = 8_000_000
"""Characters in one line of a text file: enough for hours of continuous drawing."""
MAX_BYTES = 2_000_000_000
READ_ERRORS = (
    *(OSError, EOFError, zlib.error, lzma.LZMAError, ZstdError),
    # zipfile raises the last two for encryption or an unknown method, and for a corrupt name.
    *(zipfile.BadZipFile, RuntimeError, UnicodeDecodeError),
)

type Opener = Callable[[], IO[bytes]]
type MemberOpener = Callable[[], AbstractContextManager[DataSource]]


class _NonClosingTextWrapper(io.TextIOWrapper):
    @override
    def close(self) -> None:
        """Leave the underlying file open."""


@dataclass(frozen=True, eq=False)
class DataSource:
    """An open input, with what a format needs in order to recognise and read it."""

    name: str
    path: Path
    file: IO[bytes]
    """Decompressed, seekable, and positioned at its start."""
    header: bytes
    """The first 1,024 bytes of `file`."""
    split: str
    """The split to read from an input that has both: "train" or "test"."""
    list_siblings: Callable[[], Mapping[str, Opener]]
    """Returns an opener for each file in the same directory, on disk or in a zip, by name."""
    is_directory: bool = False
    needs_labels: bool = False

    @property
    def suffix(self) -> str:
        return get_format_suffix(self.path)

    def open_text(self) -> io.TextIOWrapper:
        """Return `file` as UTF-8 text, rewound. Closing the result leaves `file` open."""
        self.file.seek(0)
        return _NonClosingTextWrapper(self.file, "utf-8-sig", "surrogateescape")

    def iterate_lines(self) -> Iterator[tuple[int, str]]:
        """Yield the line number, from 1, and the text of each line that is not blank."""
        line_number = character_count = 0
        with self.open_text() as text:
            while line := text.readline(MAX_LINE_LENGTH + 1):
                line_number, character_count = line_number + 1, character_count + len(line)
                if "\0" in line:
                    raise InputError(
                        "{}:{}: not UTF-8 text; save the file as UTF-8", self.name, line_number
                    )
                if len(line) > MAX_LINE_LENGTH:
                    raise InputError(
                        "{}:{}: exceeds the limit of {:,} characters per line",
                        self.name,
                        line_number,
                        MAX_LINE_LENGTH,
                    )
                if line_number > 4 * MAX_EXAMPLES or character_count > MAX_BYTES:
                    raise InputError(
                        "{}: larger than the limit of {:,} examples or 2 GB",
                        self.name,
                        MAX_EXAMPLES,
                    )
                if line.strip():
                    yield line_number, line.strip(" \r\n")


def get_format_suffix(path: PurePath) -> str:
    """Return the lower-case suffix of `path`, ignoring a final `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def count_entries(entries: Iterable[object]) -> int:
    """Return the length of `entries`, but stop counting once it exceeds `MAX_EXAMPLES`."""
    return sum(1 for _ in islice(entries, MAX_EXAMPLES + 1))


def check_entry_count(name: str, entries: Iterable[object]) -> None:
    """Raise InputError for more than `MAX_EXAMPLES` entries, before any is converted or stored."""
    validate_example_count(name, count_entries(entries))


def check_size(name: str, byte_count: int) -> None:
    if byte_count > MAX_BYTES:
        raise InputError("{}: larger than the limit of 2 GB", name)


@contextmanager
def open_source(
    location: str | Path, split: str = "", needs_labels: bool = False
) -> Iterator[DataSource]:
    """Open `location`. A read error, on opening or within the block, is raised as InputError."""
    name, path = "stdin" if str(location) == STANDARD_STREAM else str(location), Path(location)
    with _report_read_errors(name), ExitStack() as stack:
        file_type = None if str(location) == STANDARD_STREAM else get_file_type(path)
        is_directory = file_type == stat.S_IFDIR
        file = (
            io.BytesIO()
            if is_directory
            else _decompress_file(_open_seekable(name, location, stack), stack)
        )
        siblings = partial(_list_directory, path.parent) if file_type == stat.S_IFREG else dict
        yield DataSource(
            name, path, file, _peek_header(file), split, siblings, is_directory, needs_labels
        )


@contextmanager
def open_member(
    name: str, open_file: Opener, split: str, siblings: Mapping[str, Opener]
) -> Iterator[DataSource]:
    """Like `open_source`, for a file in a directory or a zip."""
    with _report_read_errors(name), ExitStack() as stack:
        file = _decompress_file(stack.enter_context(open_file()), stack)
        yield DataSource(name, Path(name), file, _peek_header(file), split, lambda: siblings)


@contextmanager
def _report_read_errors(name: str) -> Iterator[None]:
    try:
        yield
    except READ_ERRORS as error:
        raise InputError("{}: cannot be read ({})", name, error) from error


def _list_directory(directory: Path) -> dict[str, Opener]:
    names = next(directory.walk(on_error=raise_error, follow_symlinks=True))[2]
    return {name: partial(open_binary, directory / name) for name in names}


def open_binary(path: Path) -> IO[bytes]:
    return path.open("rb")


def raise_error(error: OSError) -> None:
    """An error callback for a directory walk, which otherwise skips unreadable directories."""
    raise error


def _decompress_file(file: IO[bytes], stack: ExitStack) -> IO[bytes]:
    is_gzip = _peek_header(file).startswith(b"\x1f\x8b")
    return cast(IO[bytes], stack.enter_context(gzip.open(file))) if is_gzip else file


def _open_seekable(name: str, location: str | Path, stack: ExitStack) -> IO[bytes]:
    if str(location) == STANDARD_STREAM:
        if sys.stdin is None:
            raise OSError("it is closed")
        file: IO[bytes] = sys.stdin.buffer
    elif (file := stack.enter_context(Path(location).open("rb"))).seekable():  # noqa: SIM115
        return file
    # A pipe cannot be rewound, so copy it to a temporary file.
    temporary_file = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    while chunk := file.read(2**20):
        temporary_file.write(chunk)
        check_size(name, temporary_file.tell())
    temporary_file.seek(0)
    return temporary_file


def _peek_header(file: IO[bytes]) -> bytes:
    header = file.read(1024)
    file.seek(0)
    return header
