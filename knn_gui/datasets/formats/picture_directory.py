"""A directory or zip of pictures, or of set files."""

import errno
import os
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from knn_gui.core.collection_names import validate_example_count
from knn_gui.core.samples import EncodedImage, ReadFailure, ReadItem, ReadWarning
from knn_gui.core.unsupported_formats import get_refusal
from knn_gui.datasets.data_source import (
    DataSource,
    MemberOpener,
    Opener,
    get_format_suffix,
    open_binary,
    open_member,
    raise_error,
)
from knn_gui.datasets.formats import csv_file, idx_file, picture_file
from knn_gui.datasets.formats.picture_labels import (
    LABELS_FILENAME,
    MAX_FILE_BYTES,
    Openers,
    label_pictures,
)
from knn_gui.datasets.sample_decoding import assign_filename
from knn_gui.datasets.splits import select_split
from knn_gui.errors import InputError, Message, format_truncated_list

_SET_SUFFIXES = {
    *(".csv", ".tsv", ".arff", ".json", ".jsonl", ".ndjson"),
    *(".npz", ".npy", ".parquet", ".pq"),
}


def can_read(source: DataSource) -> bool:
    return source.is_directory or source.header.startswith(b"PK")


def read_items(source: DataSource) -> Iterator[ReadItem | EncodedImage | list[MemberOpener]]:
    """Yield the pictures, and unless they are labelled, a list of openers of the set files."""
    files = _list_directory_files(source.path) if source.is_directory else _list_zip_files(source)
    validate_example_count(source.name, len(files))
    paths = [path for path in sorted(files) if not any(map(_is_hidden, path.parts))]
    pictures = [path for path in paths if _is_picture(path, files[path])]
    labels, labels_paths = label_pictures(source, files, paths, pictures)
    set_paths = [] if any(labels.values()) else list(filter(_is_set_name, paths))
    if pictures:
        set_paths = [path for path in set_paths if _has_examples(path, files[path])]
    set_paths = select_split(set_paths, source.split)
    if set_paths and source.needs_labels:
        labels = {}

    unread_paths = files.keys() - {*labels, *set_paths, *labels_paths}
    yield from _describe_unread(source, unread_paths, has_content=bool(labels or set_paths))
    yield list(_iterate_set_openers(source, set_paths, files))
    for path, label in labels.items():
        items = _read_picture(str(Path(source.name, path)), files[path], label)
        yield from assign_filename(items, path.name)


def _iterate_set_openers(
    source: DataSource, paths: list[PurePosixPath], files: Openers
) -> Iterator[MemberOpener]:
    idx_paths = [path for path in paths if idx_file.FILE_NAME.search(path.name)]
    for path in paths:
        siblings = {other.name: files[other] for other in idx_paths if other.parent == path.parent}
        # Either file of an IDX pair reads both, so the labels file is not opened a second time.
        stem, is_labels, _ = path.name.partition("labels")
        if not (is_labels and any(name.startswith(f"{stem}images") for name in siblings)):
            name = str(Path(source.name, path))
            yield partial(open_member, name, files[path], source.split, siblings)


def _describe_unread(
    source: DataSource, paths: set[PurePosixPath], has_content: bool
) -> Iterator[ReadWarning | ReadFailure]:
    """Yield a warning that lists `paths`, and a refusal for each unsupported format among them.

    A refusal is a warning if `has_content`, and otherwise a failure.
    """
    ordered = sorted(paths, key=lambda path: (any(map(_is_hidden, path.parts)), path))
    if ordered:
        yield ReadWarning(
            Message("{}: passed over {}.", source.name, format_truncated_list(ordered))
        )
    for suffix, path in {get_format_suffix(path): path for path in reversed(ordered)}.items():
        if refusal := get_refusal(name := str(Path(source.name, path)), suffix):
            yield (
                ReadWarning(Message("{}.", refusal)) if has_content else ReadFailure(name, refusal)
            )


def _read_picture(
    name: str, open_file: Opener, label: picture_file.PictureLabel
) -> Iterator[ReadItem | EncodedImage]:
    try:
        with open_member(name, open_file, "", {}) as member:
            if refusal := get_refusal(name, member.suffix, member.header):
                raise InputError(refusal)
            if len(content := member.file.read(MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES:
                raise InputError("{}: exceeds the limit of 500 MB", name)
    except InputError as error:
        yield ReadFailure(name, str(error))
    else:
        yield from picture_file.read_pages(name, content, label)


def _is_picture(path: PurePosixPath, open_file: Opener) -> bool:
    """Return whether `path` has a picture suffix, or has none and is neither text nor IDX."""
    if path.suffix or _is_set_name(path):
        return path.suffix.lower() in picture_file.PICTURE_SUFFIXES
    with suppress(InputError), open_member(str(path), open_file, "", {}) as member:
        return picture_file.can_read(member)
    return True  # Reading it reports the error.


def _is_set_name(path: PurePosixPath) -> bool:
    has_set_suffix = get_format_suffix(path) in _SET_SUFFIXES and path.name != LABELS_FILENAME
    return has_set_suffix or bool(idx_file.FILE_NAME.search(path.name))


def _has_examples(path: PurePosixPath, open_file: Opener) -> bool:
    """Return False for a CSV or JSON file of other data, such as the metadata of pictures."""
    with suppress(InputError), open_member(str(path), open_file, "", {}) as member:
        if member.suffix in csv_file.WRITERS:
            return csv_file.has_image_rows(member)
        return "json" not in member.suffix or bool(re.search(b'"(strokes|pixels)"', member.header))
    return False


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _list_directory_files(root: Path) -> Openers:
    """Return an opener for each file below `root`, following links. Raise OSError on a loop."""
    files: Openers = {}
    for directory, _, names in os.walk(root, onerror=raise_error, followlinks=True):
        relative_path = Path(directory).relative_to(root)
        if any((root / ancestor).samefile(directory) for ancestor in relative_path.parents):
            raise OSError(errno.ELOOP, f"{os.strerror(errno.ELOOP)}: {relative_path}")
        for name in names:
            files[PurePosixPath(*relative_path.parts, name)] = partial(
                open_binary, Path(directory, name)
            )
    return files


def _list_zip_files(source: DataSource) -> Openers:
    archive = zipfile.ZipFile(source.file)
    entries = [entry for entry in archive.infolist() if not entry.is_dir()]
    for entry in entries:
        if entry.file_size > MAX_FILE_BYTES:
            raise InputError("{}: {} exceeds the limit of 500 MB", source.name, entry.filename)
    return {
        PurePosixPath(_decode_entry_name(entry)): partial(_open_entry, archive, entry)
        for entry in entries
    }


def _open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    # zipfile stops checking the CRC of an uncompressed member after a seek, so check it first.
    if entry.compress_type == zipfile.ZIP_STORED:
        with archive.open(entry) as file:
            while file.read(2**20):
                pass
    return archive.open(entry)


def _decode_entry_name(entry: zipfile.ZipInfo) -> str:
    """Return the name with forward slashes. macOS writes UTF-8 without setting the UTF-8 flag."""
    name = entry.filename
    # zipfile has already applied the UTF-8 flag or the Unicode Path field, if there is one.
    if not entry.flag_bits & 0x800:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")
