"""Parquet, as Hugging Face publishes sets: a column of picture files, and one of labels."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from knn_gui.core.collection_names import validate_example_count
from knn_gui.core.mnist_frame import Images
from knn_gui.core.samples import EncodedImage, ReadItem, ReadWarning
from knn_gui.datasets.data_source import DataSource, check_size
from knn_gui.datasets.formats.csv_columns import find_label_column, find_provenance_columns
from knn_gui.datasets.normalization import get_square_side
from knn_gui.datasets.sample_decoding import (
    has_emnist_filename,
    iterate_image_samples,
    normalize_label,
    normalize_provenance,
)
from knn_gui.errors import InputError, Message, format_truncated_list

SUFFIXES = (".parquet", ".pq")
_BATCH_ROW_COUNT = 256
_EMNIST_WORD = re.compile("(?<![a-z])emnist", re.IGNORECASE)
"""Excludes FEMNIST, which is a different dataset."""


def can_read(source: DataSource) -> bool:
    has_suffix = source.suffix in SUFFIXES and not source.is_directory
    return has_suffix or (source.header[:4] == b"PAR1" and source.header[4:5] < b" ")


def count_examples(source: DataSource) -> int:
    with _open_parquet(source) as file:
        return int(file.metadata.num_rows)


def read_items(source: DataSource) -> Iterator[ReadItem | EncodedImage]:
    """Yield pictures of one square size as a set's images, and any others as pictures to trace."""
    with _open_parquet(source) as file:
        validate_example_count(source.name, file.metadata.num_rows)
        schema = file.schema_arrow
        image_name = _find_image_column(source.name, schema)
        columns = _read_columns(source.name, file)
        contents = columns.pop(image_name)
        names, cells = list(map(str.lower, columns)), list(columns.values())
        indices = list(range(len(names)))
        provenance = find_provenance_columns(indices, names)
        indices = [index for index in indices if index not in provenance.values()]
        label_index = find_label_column(
            source.name, indices, names, lambda index: list(map(str, cells[index]))
        )
        labels: list[object] = [None] * len(contents)
        if label_index is not None:
            labels = _decode_labels(schema, list(columns)[label_index], cells[label_index])
    if ignored := [names[index] for index in indices if index != label_index]:
        yield ReadWarning(
            Message("{}: passed over the columns {}.", source.name, format_truncated_list(ignored))
        )
    files = {
        f"{source.name}:{row}": (cell["bytes"] if isinstance(cell, dict) else cell) or b""
        for row, cell in enumerate(contents)
    }
    metadata = {key: cells[index] for key, index in provenance.items()}
    if (images := _decode_square_images(source.name, files)) is not None:
        if _EMNIST_WORD.search(source.name) and not has_emnist_filename(source.name):
            yield ReadWarning(
                Message(
                    "{}: EMNIST's images are usually transposed, and these were not turned. "
                    "To have them turned upright, name the file like {}.",
                    source.name,
                    "emnist-letters-train.parquet",
                )
            )
        yield from iterate_image_samples(source.name, images, labels, provenance=metadata)
        return
    for row, (name, content) in enumerate(files.items()):
        text = {key: normalize_provenance(column[row]) for key, column in metadata.items()}
        label = normalize_label(labels[row])
        yield EncodedImage(
            name, content, label, writer=text.get("writer"), filename=text.get("source")
        )


@contextmanager
def _open_parquet(source: DataSource) -> Iterator[Any]:
    """Yield a `ParquetFile`. A parsing error in the block is raised as InputError."""
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        raise InputError(
            "{}: Parquet needs the parquet extra; install pyarrow, or save the set as .npz or CSV",
            source.name,
        ) from None
    try:
        yield parquet.ParquetFile(source.file)
    except InputError:
        raise
    except (ArrowException, LookupError, ValueError) as error:
        raise InputError("{}: cannot be read ({})", source.name, error) from error


def _find_image_column(name: str, schema: Any) -> str:
    """Return the only column of type binary, or of Hugging Face's struct with a `bytes` field."""
    prefixes = ("binary", "large_binary", "struct<bytes:")
    image_names = [str(field.name) for field in schema if str(field.type).startswith(prefixes)]
    if len(image_names) != 1:
        raise InputError(
            "{}: needs exactly one column of picture files, but has the columns {}",
            name,
            format_truncated_list(schema.names),
        )
    return image_names[0]


def _read_columns(name: str, file: Any) -> dict[str, list[Any]]:
    columns: dict[str, list[Any]] = {column: [] for column in file.schema_arrow.names}
    byte_count = 0
    for batch in file.iter_batches(_BATCH_ROW_COUNT):
        check_size(name, byte_count := byte_count + batch.nbytes)
        for column, cells in batch.to_pydict().items():
            columns[column] += cells
    return columns


def _decode_labels(schema: Any, column: str, cells: list[Any]) -> list[object]:
    """Return `cells`, or for a `ClassLabel` feature the names that they index; -1 is no label."""
    metadata = json.loads((schema.metadata or {}).get(b"huggingface", "{}"))
    if not (names := metadata.get("info", {}).get("features", {}).get(column, {}).get("names")):
        return cells
    # A column that was mapped to text can keep the metadata of its former type.
    names_by_index = {-1: None, **dict(enumerate(names))}
    return [names_by_index[cell] if isinstance(cell, int) else cell for cell in cells]


def _decode_square_images(name: str, files: dict[str, bytes]) -> Images | None:
    """Return the grey levels of `files`, by source, or None unless all have one square size."""
    # Pillow is slow to import, and stroke files do not need it.
    from knn_gui.imaging.image_decoding import decode_picture

    images: list[Images] = []
    for source, content in files.items():
        image = decode_picture(content, source)[0]
        side = len(images[0]) if images else get_square_side(image.width**2)
        if image.size != (side, side):
            return None
        check_size(name, len(files) * image.width**2)
        images.append(np.asarray(image.convert("L")))
    return np.array(images) if images else None
