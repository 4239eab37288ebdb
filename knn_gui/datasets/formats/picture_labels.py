"""Label the pictures in a directory or zip, by labels.json, a CSV of file names, or directory."""

import re
from collections import defaultdict
from pathlib import Path, PurePosixPath

from knn_gui.core.collection_names import normalize_text
from knn_gui.datasets.data_source import DataSource, Opener, get_format_suffix, open_member
from knn_gui.datasets.formats import csv_file
from knn_gui.datasets.formats.csv_columns import LABEL_NAMES
from knn_gui.datasets.formats.csv_escaping import BASIC_ESCAPES, parse_label
from knn_gui.datasets.formats.json_array import parse_json
from knn_gui.datasets.formats.picture_file import PICTURE_SUFFIXES, PictureLabel
from knn_gui.datasets.sample_decoding import normalize_label
from knn_gui.datasets.splits import (
    get_directory_split,
    get_named_split,
    is_split_name,
    select_split,
)
from knn_gui.errors import InputError, format_truncated_list

type Openers = dict[PurePosixPath, Opener]
type Labels = dict[PurePosixPath, PictureLabel]

LABELS_FILENAME = "labels.json"
MAX_FILE_BYTES = 500_000_000
_PICTURE_NAME = re.compile(rf"""({"|".join(map(re.escape, PICTURE_SUFFIXES))})\b""", re.I)
_DOCUMENTATION_PATH = re.compile(r"(^|/)(docs?|documentation)/.*\.pdf$", re.I)


def label_pictures(
    source: DataSource, files: Openers, paths: list[PurePosixPath], pictures: list[PurePosixPath]
) -> tuple[Labels, list[PurePosixPath]]:
    """Return the pictures to read, with None for a missing label, and the labels files used.

    `paths` are the keys of `files` that are not hidden, and include `pictures`.
    """
    labels: Labels = {}
    if labels_paths := select_split((p for p in paths if p.name == LABELS_FILENAME), source.split):
        for path in labels_paths:
            labels |= _read_labels_json(source, path, files)
        selected = select_split(labels, source.split, get_directory_split)
        return {path: labels[path] for path in selected}, labels_paths

    selected = select_split(pictures, source.split, get_directory_split)
    try:
        tables = [path for path in paths if pictures and _is_name_table(source, path, files)]
        for path in select_split(tables, source.split):
            if table_labels := _read_name_table(source, path, files, pictures):
                labels |= table_labels
                labels_paths.append(path)
        labels = {path: labels[path] for path in selected if path in labels}
        labels = labels or _label_by_directory(source, selected)
        if tables and not (labels or labels_paths):
            raise InputError(
                '{}: has no label column; in a header row, call one "label"',
                Path(source.name, tables[0]),
            )
    except InputError:
        if source.needs_labels:
            raise
        labels, labels_paths = {}, []
    if labels and source.needs_labels:
        return labels, labels_paths
    splits = {None, *map(get_directory_split, selected)}
    unlabelled: Labels = {path: None for path in pictures if get_directory_split(path) in splits}
    return unlabelled | labels, labels_paths


def _label_by_directory(source: DataSource, pictures: list[PurePosixPath]) -> Labels:
    """Return the directory name of each picture whose directory is under the one class root.

    Return no labels unless most pictures have one. The name of a split is no label, and neither
    is a sole directory's, unless it is one character. The PDFs of a set's documentation have no
    label. Raise InputError if the root is ambiguous.
    """
    pictures = [path for path in pictures if not _DOCUMENTATION_PATH.search(str(path))]
    nested = [path for path in pictures if path.parent.name and not is_split_name(path.parent.name)]
    names = {path: normalize_text(path.parent.name) for path in nested}
    if len({*names.values()}) <= 1 and all(len(name) != 1 for name in names.values()):
        return {}
    depth = max(len(path.parts) for path in nested)
    root = min(path.parent.parent for path in nested if len(path.parts) == depth)
    conflicts = [path for path in nested if path.parent.parent != root != path.parent]
    if conflicts := [path for path in conflicts if path.parent not in root.parents]:
        raise InputError(
            "{}: {} and the directories in {} could each be labels; specify the directory "
            "that has a sub-directory for each label",
            source.name,
            conflicts[0].parent,
            root,
        )
    labelled = [path for path in nested if path.parent.parent == root]
    if 2 * len(labelled) <= len(pictures):
        return {}
    if len(labelled) < len(nested):
        # Apply the rule for a sole directory again, without the pictures in its ancestors.
        return _label_by_directory(source, labelled)
    return {path: names[path] for path in labelled}


def _read_labels_json(source: DataSource, labels_path: PurePosixPath, files: Openers) -> Labels:
    """Return the labels in labels.json by picture path. Raise InputError for a missing picture."""
    with open_member(str(Path(source.name, labels_path)), files[labels_path], "", {}) as member:
        content = member.file.read(MAX_FILE_BYTES)
    try:
        match parse_json(content):
            case dict(entries):
                labels = {
                    labels_path.parent / name: _parse_entry(entry)
                    for name, entry in entries.items()
                }
            case _:
                raise InputError('expected an object such as {"a.png": "42"}')
    except ValueError as error:
        raise InputError("{}: {}", Path(source.name, labels_path), error) from error
    paths = {_normalize_path(path): path for path in files}
    labels = {paths.get(_normalize_path(path), path): label for path, label in labels.items()}
    if missing := sorted(labels.keys() - files.keys()):
        raise InputError(
            "{}: there is no {}", Path(source.name, labels_path), format_truncated_list(missing)
        )
    return labels


def _parse_entry(entry: object) -> PictureLabel:
    label = entry.get("label") if isinstance(entry, dict) else entry
    return list(map(normalize_label, label)) if isinstance(label, list) else normalize_label(label)


def _is_name_table(source: DataSource, path: PurePosixPath, files: Openers) -> bool:
    """Return whether `path` is a CSV that names pictures, and is no competition's answer form."""
    if get_format_suffix(path) not in csv_file.WRITERS or "submission" in path.name.lower():
        return False
    with open_member(str(Path(source.name, path)), files[path], "", {}) as member:
        has_names = _PICTURE_NAME.search(member.header.decode(errors="replace"))
        return bool(has_names) and not csv_file.has_image_rows(member)


def _read_name_table(
    source: DataSource, table_path: PurePosixPath, files: Openers, pictures: list[PurePosixPath]
) -> Labels:
    """Return the labels in a CSV of file names by picture path, or none without a label column.

    That column is named as a label, or is the other of two columns with no header.
    """
    name = str(Path(source.name, table_path))
    with open_member(name, files[table_path], "", {}) as member:
        lines = list(member.iterate_lines())
    delimiter = max(",;\t| ", key=lambda char: char in lines[0][1])
    rows = [csv_file.split_line(name, *line, delimiter=delimiter) for line in lines]
    header = [] if _PICTURE_NAME.search(lines[0][1]) else rows.pop(0)
    if not (rows := [row for row in rows if any(row)]):
        return {}
    name_column = max(range(len(rows[0])), key=lambda c: bool(_PICTURE_NAME.search(rows[0][c])))
    label_columns = [c for c, cell in enumerate(header) if LABEL_NAMES.fullmatch(cell.lower())]
    if not header and len(rows[0]) == 2:
        label_columns = [1 - name_column]
    if not label_columns:
        return {}
    label_column = min(label_columns, key=lambda c: bool(header) and header[c].lower() != "label")

    # A name may omit the leading directories, as 1.png does for data/images/1.png.
    pictures_by_name = defaultdict(list)
    for path in pictures:
        parts = _normalize_path(path).parts
        for start in range(len(parts)):
            pictures_by_name[parts[start:]].append(path)
    labels: Labels = {}
    for cells in map(dict, map(enumerate, rows)):
        picture_name = _normalize_path(cells.get(name_column, ""))
        matches = pictures_by_name[picture_name.parts]
        matches = [path for path in matches if path.is_relative_to(table_path.parent)] or matches
        matches = select_split(matches, get_named_split(table_path) or "", get_directory_split)
        if len(matches) != 1:
            raise InputError("{}: {} matches {:,} pictures", name, picture_name, len(matches))
        label = parse_label(cells.get(label_column, "").strip(), BASIC_ESCAPES)
        labels[matches[0]] = normalize_label(label)
    return labels


def _normalize_path(path: PurePosixPath | str) -> PurePosixPath:
    """macOS stores file names decomposed, and Windows users type backslashes."""
    return PurePosixPath(normalize_text(str(path)).replace("\\", "/"))
