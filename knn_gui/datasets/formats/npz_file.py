"""NumPy's .npz and .npy, with the arrays under any names. Nothing is ever unpickled."""

import math
import re
import tokenize
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.collection_names import (
    MAX_NAME_LENGTH,
    MAX_PROVENANCE_LENGTH,
    validate_example_count,
)
from knn_gui.core.examples import PROVENANCE
from knn_gui.core.mnist_frame import IMAGE_SIZE
from knn_gui.core.samples import ExampleRecord, ReadItem, ReadWarning, get_provenance_columns
from knn_gui.datasets.data_source import DataSource, check_size
from knn_gui.datasets.normalization import get_square_side, is_normalized
from knn_gui.datasets.sample_decoding import iterate_image_samples
from knn_gui.datasets.splits import select_split
from knn_gui.errors import InputError, Message, format_truncated_list

type ArrayHeader = tuple[tuple[int, ...], np.dtype[Any]]
"""An array's shape and dtype."""

_VERBATIM_KEY = "knn_gui_verbatim"
"""An empty array that marks an export whose images normalization would change."""
_LABEL_NAMES = r"label|target|class|digit|(^|_)y($|_|t)"


def can_read(source: DataSource) -> bool:
    has_npy_member = re.match(rb"PK.{28}[^\0]*?\.npy", source.header, re.S)
    has_npz_suffix = source.suffix == ".npz" and not source.is_directory
    return has_npz_suffix or source.header.startswith(b"\x93NUMPY") or bool(has_npy_member)


def count_examples(source: DataSource) -> int:
    with _open_arrays(source) as files:
        headers = {name: _read_header(file) for name, file in files.items()}
        headers.pop(_VERBATIM_KEY, None)
        image_key, _, axis = _choose_arrays(source, headers)
    return 1 if axis is None else headers[image_key][0][axis]


def read_items(source: DataSource) -> Iterator[ReadItem]:
    with _open_arrays(source) as files:
        is_verbatim = files.pop(_VERBATIM_KEY, None) is not None
        headers = {name: _read_header(file) for name, file in files.items()}
        image_key, label_key, axis = _choose_arrays(source, headers)
        images = _read_array(files[image_key])
        images = images[None] if axis is None else np.moveaxis(images, axis, 0)
        labels = None
        if label_key is not None:
            labels = _decode_labels(f"{source.name}:{label_key}", _read_array(files[label_key]))
        provenance = {
            key: _read_array(files[key]).tolist()
            for key in PROVENANCE
            if key in headers and _is_provenance(headers[key], len(images))
        }
    if unread_keys := sorted(headers.keys() - {image_key, label_key, *provenance}):
        read_keys = Message("{} and {}", image_key, label_key) if label_key else image_key
        unread = format_truncated_list(unread_keys)
        yield ReadWarning(Message("{}: read {}, not {}.", source.name, read_keys, unread))
    if 3 in images.shape[1:]:
        images = images.mean(axis=images.shape.index(3, 1), dtype=np.float32)
    yield from iterate_image_samples(
        f"{source.name}:{image_key}", images, labels, is_verbatim=is_verbatim, provenance=provenance
    )


def _write_npz(file: IO[bytes], records: Sequence[ExampleRecord]) -> None:
    labels = np.array([record.label for record in records])
    images = np.array([record.image for record in records])
    extras: dict[str, Any] = {} if is_normalized(images) else {_VERBATIM_KEY: []}
    extras |= get_provenance_columns(records)
    np.savez_compressed(file, x_train=images, y_train=labels, **extras)


WRITERS = {".npz": _write_npz}


@contextmanager
def _open_arrays(source: DataSource) -> Iterator[dict[str, IO[bytes]]]:
    """Yield the file of each array by key. A parsing error in the block is raised as InputError."""
    try:
        if source.header.startswith(b"\x93NUMPY"):
            yield {"array": source.file}
        else:
            archive = zipfile.ZipFile(source.file)
            names = [name for name in archive.namelist() if name.endswith(".npy")]
            yield {name.removesuffix(".npy"): archive.open(name) for name in names}
    except InputError:
        raise
    except (ValueError, RuntimeError, SyntaxError, tokenize.TokenError) as error:
        raise InputError("{}: cannot be read as a NumPy file ({})", source.name, error) from error


def _read_header(file: IO[bytes]) -> ArrayHeader:
    """Return the shape and dtype only, so that limits are checked before memory is allocated."""
    npy = np.lib.format
    is_version_1 = npy.read_magic(file) == (1, 0)
    read_header = npy.read_array_header_1_0 if is_version_1 else npy.read_array_header_2_0
    shape, _, dtype = read_header(file)
    return shape, dtype


def _read_array(file: IO[bytes]) -> NDArray[Any]:
    file.seek(0)
    return np.lib.format.read_array(file, allow_pickle=False)


def _is_provenance(header: ArrayHeader, image_count: int) -> bool:
    """Return whether an array has one number or one short text for each image."""
    shape, dtype = header
    is_short = dtype.itemsize <= np.dtype(f"U{MAX_PROVENANCE_LENGTH}").itemsize
    return shape == (image_count,) and dtype.kind in "uifUS" and is_short


def _get_image_side(shape: tuple[int, ...]) -> int | None:
    """Return the side of one image of `shape`: flat or square, grey or RGB. None for any other."""
    match [length for length in shape if length != 1]:
        case [pixel_count]:
            return get_square_side(pixel_count)
        case [height, width] | [height, width, 3] | [3, height, width] if height == width:
            return get_square_side(height * width)
    return None


def _choose_layout(name: str, headers: dict[str, ArrayHeader]) -> tuple[int | None, int] | None:
    """Return the axis that counts the images in array `name` (None for one image), and the side.

    If several axes fit, prefer one whose length another array shares, and then a side of 28.
    """
    shape, dtype = headers[name]
    if dtype.kind not in "buif" or len(shape) < 2:
        return None
    other_lengths = {n for key in headers.keys() - {name} for n in headers[key][0][:2]}
    layouts = [
        (axis, side)
        for axis, image_shape in {0: shape[1:], -1: shape[:-1], None: shape}.items()
        if (side := _get_image_side(image_shape))
        # Columns are images only at 28×28: any array of 100 rows would otherwise hold 10×10s.
        and (axis != -1 or side == IMAGE_SIZE or len(image_shape) > 1)
    ]

    def rank_layout(layout: tuple[int | None, int]) -> tuple[bool, bool, int]:
        axis, side = layout
        return axis is not None and shape[axis] in other_lengths, side == IMAGE_SIZE, side

    return max(layouts, key=rank_layout, default=None)


def _choose_arrays(
    source: DataSource, headers: dict[str, ArrayHeader]
) -> tuple[str, str | None, int | None]:
    """Return the key of the images, the key of the labels or None, and the images' sample axis."""

    def select_unique(names: list[str], role: str, *patterns: str) -> str:
        """Filter `names` by each pattern that matches any, and return the only one left."""
        for pattern in patterns:
            names = [name for name in names if re.search(pattern, name, re.I)] or names
        if len(names) > 1:
            raise InputError(
                "{}: {} could each be the {}; keep one",
                source.name,
                format_truncated_list(names),
                role,
            )
        return names[0]

    layouts = {name: layout for name in headers if (layout := _choose_layout(name, headers))}
    # A table of one-hot labels can be mistaken for flat images, so keep only the likeliest side.
    sides = {side for _, side in layouts.values()}
    best_side = IMAGE_SIZE if IMAGE_SIZE in sides else max(sides, default=0)
    axes = {name: axis for name, (axis, side) in layouts.items() if side == best_side}
    if not axes:
        descriptions = [
            Message("{}: {} of shape {}", name, dtype, shape)
            for name, (shape, dtype) in headers.items()
        ]
        raise InputError(
            "{}: needs an array of square images, not {}",
            source.name,
            format_truncated_list(descriptions),
        )
    image_keys = select_split(axes, source.split)
    image_key = select_unique(image_keys, Message("images"), source.split, "train|test", "^x|image")
    shape, dtype = headers[image_key]
    count = 1 if (axis := axes[image_key]) is None else shape[axis]
    validate_example_count(source.name, count)
    check_size(source.name, math.prod(shape) * min(dtype.itemsize, 4))

    split = re.search("train|test|val", image_key, re.I)
    candidates = headers.keys() - {*axes, *PROVENANCE}
    others = sorted([name for name in candidates if not split or split[0] in name] or candidates)
    same_length = [name for name in others if count in headers[name][0][:2] or count == 1]
    label_named = [name for name in others if re.search(_LABEL_NAMES, name, re.I)]
    if not same_length + label_named:
        return image_key, None, axis
    label_key = select_unique(same_length or label_named, Message("labels"), _LABEL_NAMES)
    shape, dtype = headers[label_key]
    byte_count = math.prod(shape) * dtype.itemsize
    if dtype.kind not in "buifUS" or byte_count > count * 200 * MAX_NAME_LENGTH:
        raise InputError(
            "{}: {} must be numbers or text, not {} of shape {}",
            source.name,
            label_key,
            dtype,
            shape,
        )
    return image_key, label_key, axis


def _decode_labels(name: str, array: NDArray[Any]) -> list[object]:
    """Return one label per sample, from a vector, a single row or column, or one-hot rows."""
    if array.ndim > 1 and 1 not in array.shape:
        if array.dtype.kind in "US" or ((array == 1).sum(axis=1) != 1).any() or array.max() > 1:
            raise InputError("{}: has several columns, which are not one-hot labels", name)
        array = array.argmax(axis=1)
    return list(array.astype(int if array.dtype == bool else array.dtype).ravel().tolist())
