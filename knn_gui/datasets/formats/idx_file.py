"""MNIST's IDX format: a short header, then an array. Images and labels are a pair of files."""

import gzip
import math
import re
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.collection_names import validate_example_count
from knn_gui.core.samples import ReadItem, ReadWarning
from knn_gui.datasets.data_source import DataSource, check_size, open_member, open_source
from knn_gui.datasets.normalization import get_square_side
from knn_gui.datasets.sample_decoding import iterate_image_samples
from knn_gui.errors import InputError, Message

_DTYPES = {0x08: "u1", 0x09: "i1", 0x0B: ">i2", 0x0C: ">i4", 0x0D: ">f4", 0x0E: ">f8"}
_MAGIC = re.compile(rb"\0\0[\x08\x09\x0b-\x0e][\1-\3]")
_QMNIST_COLUMN_COUNT, _QMNIST_WRITER_COLUMN = 8, 2
FILE_NAME = re.compile(r"idx\d-(ubyte|int)")
_FORMAT_SUFFIX = re.compile(r"[-._]?idx\d.*|\.gz$")


def can_read(source: DataSource) -> bool:
    return bool(_MAGIC.match(source.header) or FILE_NAME.search(source.path.name))


def count_examples(source: DataSource) -> int:
    return int.from_bytes(source.header[4:8]) if _MAGIC.match(source.header) else 0


def read_items(source: DataSource) -> Iterator[ReadItem]:
    """Read an images file or a labels file, and the other of the pair, found by MNIST's naming."""
    array = _read_array(source)
    is_images = _has_square_images(array)
    roles = ("images", "labels") if is_images else ("labels", "images")
    paired_path = _find_paired_file(source, *roles)
    if paired_path is None:
        requirement = Message(
            "its paired file, named as in t10k-images-idx3-ubyte and t10k-labels-idx1-ubyte"
        )
        if not is_images:
            raise InputError("{}: needs {}", source.name, requirement)
        yield ReadWarning(Message("{}: for labels, it needs {}.", source.name, requirement))
        yield from iterate_image_samples(source.name, array, None)
        return
    open_paired_file = source.list_siblings()[paired_path.name]
    with open_member(str(paired_path), open_paired_file, "", {}) as paired_source:
        paired_array = _read_array(paired_source)
    name = source.name if is_images else str(paired_path)
    images, labels = (array, paired_array) if is_images else (paired_array, array)
    if not _has_square_images(images) or labels.ndim > 2:
        raise InputError(
            "{} and {}: expected one images file and one labels file", source.name, paired_path.name
        )
    if labels.ndim == 2:
        column_count = labels.shape[1]
        yield ReadWarning(
            Message("{}: the labels are the first of {} columns, as in QMNIST.", name, column_count)
        )
    columns = labels.reshape(len(labels), -1).T
    is_qmnist = len(columns) == _QMNIST_COLUMN_COUNT
    provenance = {"writer": columns[_QMNIST_WRITER_COLUMN].tolist()} if is_qmnist else {}
    yield from iterate_image_samples(name, images, columns[0].tolist(), provenance=provenance)


def read_idx(path: Path) -> NDArray[Any]:
    with open_source(path) as source:
        return _read_array(source)


def write_idx(path: Path, array: NDArray[np.uint8]) -> None:
    """Write `array` gzipped and with no timestamp, so that equal arrays give identical files."""
    header = b"\0\0\x08" + struct.pack(f">B{array.ndim}I", array.ndim, *array.shape)
    path.write_bytes(gzip.compress(header + array.tobytes(), mtime=0))


def _has_square_images(array: NDArray[Any]) -> bool:
    return get_square_side(math.prod(array.shape[1:])) is not None


def _find_paired_file(source: DataSource, role: str, paired_role: str) -> Path | None:
    """Return the sibling whose name has `paired_role` in place of `role`, gzipped or not."""
    expected_stem = _FORMAT_SUFFIX.sub("", source.path.name).replace(role, paired_role)
    for name in sorted(source.list_siblings()):
        is_same_file = name.split(".gz")[0] == source.path.name.split(".gz")[0]
        if _FORMAT_SUFFIX.sub("", name) == expected_stem and not is_same_file:
            return source.path.with_name(name)
    return None


def _read_array(source: DataSource) -> NDArray[Any]:
    """Return the file's array, after checking its declared shape against the size limits."""
    if not _MAGIC.match(source.header) or len(source.header) < 4 + 4 * source.header[3]:
        raise InputError("{}: not an IDX file", source.name)
    _, _, type_code, dimensions = source.file.read(4)
    count, *shape = struct.unpack(f">{dimensions}I", source.file.read(4 * dimensions))
    is_square = len(set(shape)) == 1 and get_square_side(math.prod(shape))
    if (dimensions == 3 and not is_square) or not math.prod(shape):
        raise InputError(
            "{}: images must be square, from 8×8 to 1024×1024, not {}",
            source.name,
            "×".join(map(str, shape)),
        )
    validate_example_count(source.name, count)
    byte_count = count * math.prod(shape) * np.dtype(_DTYPES[type_code]).itemsize
    check_size(source.name, byte_count)
    # Reading one extra byte makes gzip verify its checksum, and detects trailing data.
    content = source.file.read(byte_count + 1)
    if len(content) != byte_count or not count:
        cause = Message("truncated") if len(content) < byte_count else Message("longer than that")
        cause = cause if count else Message("empty")
        raise InputError(
            "{}: its header declares an item count of {:,}, but the file is {}",
            source.name,
            count,
            cause,
        )
    return np.frombuffer(content, _DTYPES[type_code]).reshape(count, *shape)
