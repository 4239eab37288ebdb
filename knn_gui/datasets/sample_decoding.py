"""Convert the labels, pixel arrays and pictures that are read from files to samples."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.collection_names import normalize_text
from knn_gui.core.examples import PROVENANCE
from knn_gui.core.inputs import NormalizedImage
from knn_gui.core.mnist_frame import IMAGE_SIZE
from knn_gui.core.samples import (
    EncodedImage,
    ReadFailure,
    ReadItem,
    ReadWarning,
    Sample,
    describe_conversions,
)
from knn_gui.datasets.normalization import normalize_images
from knn_gui.errors import InputError, Message

_FULL_WIDTH_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")  # noqa: RUF001
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")
_EMNIST_FILENAME = re.compile(
    r"\bemnist-(digits|letters|balanced|byclass|bymerge|mnist)-(train|test)", re.I
)


def normalize_label(label: object) -> str | None:
    """Return a file's number or string as label text, or None if it is empty or NaN."""
    if isinstance(label, bool | list | dict) or label in (np.inf, -np.inf):
        raise InputError("a label must be text or a number, not {}", json.dumps(label)[:40])
    if isinstance(label, bytes):
        label = label.decode(errors="surrogateescape")
    if label is None or label != label:
        return None
    text = normalize_text(
        str(int(label) if isinstance(label, float) and label.is_integer() else label)
    )
    text = text.translate(_FULL_WIDTH_DIGITS)
    if re.search("[\ud800-\udfff]", text):
        raise InputError("the label is not UTF-8 text; save the file as UTF-8")
    return text or None


def normalize_provenance(value: object) -> str | None:
    """Return a writer or a source as one line of text, or None if it is empty or NaN.

    Any value is accepted, so that no file is unreadable for what only an import uses.
    """
    if isinstance(value, bool | list | dict):
        value = json.dumps(value, ensure_ascii=False)
    if value is None or value != value:
        return None
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
    return normalize_text(_UNPRINTABLE.sub(" ", text)) or None


def assign_filename(
    items: Iterable[ReadItem | EncodedImage], filename: str
) -> Iterator[ReadItem | EncodedImage]:
    """Yield `items`, with `filename` on each sample or picture that has none."""
    name = normalize_provenance(filename)
    for item in items:
        if isinstance(item, Sample | EncodedImage) and not item.filename:
            item = replace(item, filename=name)
        yield item


def decode_item(item: ReadItem | EncodedImage) -> ReadItem:
    """Return an `EncodedImage` as a `Sample` or a `ReadFailure`, and any other item unchanged."""
    if not isinstance(item, EncodedImage):
        return item
    # The imaging libraries are slow to import, and stroke files do not need them.
    from knn_gui.imaging.image_decoding import decode_picture
    from knn_gui.imaging.ink_extraction import trace_picture

    try:
        image, scale = decode_picture(item.content, item.source)
        ink = trace_picture(image, scale * item.scale)
        return Sample(item.source, ink, item.label, item.writer, item.filename)
    except InputError as error:
        return ReadFailure(item.source, str(error))


def has_emnist_filename(name: str) -> bool:
    """Return whether the last component of `name` is one that EMNIST's own files have."""
    return bool(_EMNIST_FILENAME.search(re.split(r"[/\\]", name)[-1]))


def iterate_image_samples(
    name: str,
    levels: NDArray[Any],
    labels: Sequence[object] | None,
    source_indices: Sequence[int] | None = None,
    is_verbatim: bool = False,
    provenance: Mapping[str, Sequence[object]] | None = None,
) -> Iterator[ReadItem]:
    """Yield conversion warnings, then a sample for each square image in `levels`.

    A sample's source is `name:index`, with indices from `source_indices` or else from 0.
    `is_verbatim` skips normalization, for an export that is marked as containing stored images.
    `provenance` may have a "writer" and a "source" column, with a value for each image.
    """
    source_indices = source_indices or range(len(levels))
    if is_verbatim and levels.dtype == np.uint8 and levels.size == len(levels) * IMAGE_SIZE**2:
        images, conversions = levels.reshape(-1, IMAGE_SIZE, IMAGE_SIZE), list[Message]()
    else:
        images, conversions = normalize_images(levels, lambda row: f"{name}:{source_indices[row]}")
    if labels is not None and len(labels) != len(images):
        raise InputError(
            "{}: the image count is {:,}, but the label count is {:,}",
            name,
            len(images),
            len(labels),
        )
    yield from describe_conversions(name, conversions)
    if has_emnist_filename(name):
        yield ReadWarning(
            Message("{}: EMNIST stores its images transposed, so they were turned upright.", name)
        )
        images = np.ascontiguousarray(images.mT)
    labels = labels or [None] * len(images)
    columns = (
        map(normalize_provenance, (provenance or {}).get(key, [None] * len(images)))
        for key in PROVENANCE
    )
    for index, image, label, *names in zip(source_indices, images, labels, *columns, strict=True):
        try:
            yield Sample(f"{name}:{index}", NormalizedImage(image), normalize_label(label), *names)
        except InputError as error:
            yield ReadFailure(f"{name}:{index}", Message("{}:{}: {}", name, index, error))
