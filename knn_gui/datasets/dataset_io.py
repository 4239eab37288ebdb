"""Read an input in any supported format, and export a collection."""

import gzip
import io
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import IO, cast

from knn_gui.core.collection_names import validate_example_count
from knn_gui.core.samples import (
    EncodedImage,
    ExampleRecord,
    ReadFailure,
    ReadItem,
    ReadWarning,
    Sample,
)
from knn_gui.datasets.data_source import (
    STANDARD_STREAM,
    DataSource,
    MemberOpener,
    get_format_suffix,
    open_source,
)
from knn_gui.datasets.formats import FORMATS, WRITERS, FileFormat, FormatWriter
from knn_gui.datasets.sample_decoding import assign_filename, decode_item
from knn_gui.errors import InputError, Message, join_messages
from knn_gui.system.atomic_write import get_file_type, open_atomically


def read_inputs(path: str | Path, split: str = "test") -> Iterator[ReadItem]:
    """Yield every item in `path`, labelled or not. An error is yielded as a `ReadFailure`."""
    return map(decode_item, read_undecoded_inputs(path, split))


def read_undecoded_inputs(
    path: str | Path, split: str = "test", needs_labels: bool = False
) -> Iterator[ReadItem | EncodedImage]:
    """Like `read_inputs`, but yield each picture as an `EncodedImage`."""
    try:
        with open_source(path, split, needs_labels) as source:
            is_empty = True
            for item in _read_source(source):
                is_empty &= isinstance(item, ReadWarning)
                yield item
            if is_empty:
                raise InputError("{}: holds no drawings or images", source.name)
    except InputError as error:
        yield ReadFailure(str(path), str(error))


def _read_source(source: DataSource) -> Iterator[ReadItem | EncodedImage]:
    """Yield the items of `source`, recursing into the members of a container."""
    for item in _detect_format(source).read_items(source):
        if not isinstance(item, list):
            yield item
            continue
        _check_total_count(source.name, item)
        for open_member in item:
            try:
                with open_member() as member:
                    yield from assign_filename(_read_source(member), member.path.name)
            except InputError as error:
                yield ReadFailure(source.name, str(error))


def _detect_format(source: DataSource) -> FileFormat:
    return next(candidate for candidate in FORMATS if candidate.can_read(source))


def _check_total_count(name: str, openers: list[MemberOpener]) -> None:
    """Raise InputError if several members together exceed the limit. Each checks its own count."""
    total_count = 0
    for open_member in openers if len(openers) > 1 else []:
        # An invalid member is reported when it is read.
        with suppress(InputError), open_member() as member:
            if count_examples := getattr(_detect_format(member), "count_examples", None):
                total_count += count_examples(member)
        validate_example_count(name, total_count)


def read_labelled_set(
    path: str | Path, split: str, on_warning: Callable[[str], object] = lambda _: None
) -> Iterator[Sample]:
    """Yield the samples in `path`. Raise InputError at the first failure or missing label."""
    count, warnings = 0, []
    items = map(decode_item, read_undecoded_inputs(path, split, needs_labels=True))
    for item in items:
        if isinstance(item, ReadWarning):
            on_warning(item.text)
            warnings.append(item.text)
        elif isinstance(item, ReadFailure):
            raise InputError(item.error)
        elif item.label is not None:
            validate_example_count(path, count := count + 1)
            yield item
        elif count or any(getattr(later, "label", None) for later in islice(items, 20)):
            raise InputError("{}: has no label", item.source)
        else:
            message = Message("{}: has no labels; classify reads unlabelled ones.", item.source)
            raise InputError(join_messages(" ", [message, *warnings]))


def write_labelled_set(path: Path, records: Sequence[ExampleRecord], overwrite: bool) -> None:
    """Write `records` atomically, in the format that the suffix of `path` selects."""
    suffix, is_gzip = get_format_suffix(path), path.suffix.lower() == ".gz"
    if (write := WRITERS.get(suffix)) is None or (is_gzip and suffix == ".npz"):
        raise InputError(
            "{}: cannot be written in that format; end the name in {}, or for text add .gz to"
            " one of those",
            path,
            ", ".join(filter(None, WRITERS)),
        )
    if str(path) == STANDARD_STREAM:
        write(sys.stdout.buffer, records)
        return
    try:
        if get_file_type(path) == stat.S_IFREG and not overwrite:
            raise InputError("{}: already exists; choose another name, or add --force", path)
        with open_atomically(path) as file:
            if is_gzip:
                file.write(_compress_records(write, records))
            else:
                write(file, records)
    except OSError as error:
        raise InputError("{}: cannot be written ({})", path, error) from error


def _compress_records(write: FormatWriter, records: Sequence[ExampleRecord]) -> bytes:
    """Return gzipped bytes. A GzipFile on a failing file would print a traceback when finalized."""
    with gzip.open(buffer := io.BytesIO(), "wb") as file:
        write(cast(IO[bytes], file), records)
    return buffer.getvalue()
