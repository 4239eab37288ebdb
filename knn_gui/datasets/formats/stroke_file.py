"""Stroke files: JSON Lines with one drawing per line, or one JSON array of drawings."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import IO, Any, cast

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.collection_names import validate_example_count
from knn_gui.core.examples import PROVENANCE
from knn_gui.core.inputs import Input, NormalizedImage, StrokeInput
from knn_gui.core.mnist_frame import IMAGE_SIZE
from knn_gui.core.samples import ExampleRecord, ReadFailure, ReadItem, Sample, describe_conversions
from knn_gui.core.strokes import validate_drawing
from knn_gui.datasets.data_source import DataSource, count_entries
from knn_gui.datasets.formats.json_array import parse_json, read_elements
from knn_gui.datasets.normalization import get_square_side, normalize_images
from knn_gui.datasets.sample_decoding import normalize_label, normalize_provenance
from knn_gui.errors import InputError, Message

_BOM_AND_WHITESPACE = rb"(\xef\xbb\xbf)?\s*"


@dataclass(frozen=True, eq=False)
class _PixelList:
    """An entry whose pixels are a list of numbers, which are not yet normalized."""

    source: str
    levels: NDArray[np.float32]
    attributes: tuple[str | None, ...]
    """The label, the writer and the file name."""


def can_read(source: DataSource) -> bool:
    starts_as_json = re.match(_BOM_AND_WHITESPACE + rb'({\s*["}]|\[\s*[\[\]{])', source.header)
    return source.suffix in {".jsonl", ".json", ".ndjson"} or bool(starts_as_json)


def count_examples(source: DataSource) -> int:
    return count_entries(_read_entries(source))


def read_items(source: DataSource) -> Iterator[ReadItem]:
    validate_example_count(source.name, count_examples(source))
    is_document = _is_document(source)
    items = (
        _parse_entry(f"{source.name}:{entry_number}", entry, is_document)
        for entry_number, entry in _read_entries(source)
    )
    # Consecutive pixel lists of one size are normalized together, as one set.
    for pixel_count, group in groupby(items, lambda i: isinstance(i, _PixelList) and i.levels.size):
        if pixel_count:
            yield from _normalize_entries(source.name, cast(Iterator[_PixelList], group))
        else:
            yield from cast(Iterator[ReadItem], group)


def _is_document(source: DataSource) -> bool:
    return bool(re.match(_BOM_AND_WHITESPACE + rb"(\[|{[ \t\r]*\n)", source.header))


def _read_entries(source: DataSource) -> Iterator[tuple[int, Any]]:
    return _read_document_entries(source) if _is_document(source) else source.iterate_lines()


def _parse_entry(name: str, entry: Any, is_parsed: bool) -> ReadItem | _PixelList:
    try:
        drawing = entry if is_parsed else parse_json(entry)
        parsed, label = _parse_input(drawing), normalize_label(drawing.get("label"))
    except ValueError as error:
        return ReadFailure(name, Message("{}: {}", name, error))
    attributes = label, *(normalize_provenance(drawing.get(key)) for key in PROVENANCE)
    if isinstance(parsed, np.ndarray):
        return _PixelList(name, parsed, attributes)
    return Sample(name, parsed, *attributes)


def _normalize_entries(name: str, group: Iterable[_PixelList]) -> Iterator[ReadItem]:
    entries = list(group)
    levels = np.array([entry.levels for entry in entries])
    images, conversions = normalize_images(levels, lambda index: entries[index].source)
    yield from describe_conversions(name, conversions)
    for entry, image in zip(entries, images, strict=True):
        yield Sample(entry.source, NormalizedImage(image), *entry.attributes)


def _encode_records(records: Sequence[ExampleRecord]) -> Iterator[bytes]:
    """Yield a JSON object for each record, with its strokes or else its pixels in hexadecimal."""
    for record in records:
        provenance = {key: value for key in PROVENANCE if (value := getattr(record, key))}
        attributes = json.dumps({"label": record.label} | provenance, ensure_ascii=False)[1:-1]
        pixels = f'"pixels": "{record.image.tobytes().hex()}"'
        content = f'"strokes": {record.strokes}' if record.strokes else pixels
        yield f"{{{attributes}, {content}}}".encode()


def _write_lines(file: IO[bytes], records: Sequence[ExampleRecord]) -> None:
    file.writelines(line + b"\n" for line in _encode_records(records))


def _write_array(file: IO[bytes], records: Sequence[ExampleRecord]) -> None:
    file.writelines([b"[\n", b",\n".join(_encode_records(records)), b"\n]\n"])


WRITERS = dict.fromkeys([".jsonl", ".ndjson", ".txt", ""], _write_lines) | {".json": _write_array}


def _read_document_entries(source: DataSource) -> Iterator[tuple[int, Any]]:
    try:
        with source.open_text() as file:
            yield from enumerate(read_elements(file), start=1)
    except ValueError as error:
        raise InputError("{}: {}", source.name, error) from None


def _parse_input(drawing: object) -> Input | NDArray[np.float32]:
    """Return an entry's strokes or hexadecimal image, or its pixel list as a flat array."""
    match drawing:
        case {"strokes": list(strokes)}:
            return StrokeInput(validate_drawing(strokes))
        case {"pixels": str(hex_digits)} if len(hex_digits) == 2 * IMAGE_SIZE * IMAGE_SIZE:
            return NormalizedImage(
                np.frombuffer(bytes.fromhex(hex_digits), np.uint8).reshape(IMAGE_SIZE, IMAGE_SIZE)
            )
        case {"pixels": list(rows)}:
            levels = np.array(rows)
            is_square = levels.ndim == 1 or levels.shape[0] == levels.shape[1] or 1 in levels.shape
            if is_square and get_square_side(levels.size) and levels.dtype.kind in "buif":
                if not np.abs(levels).max() < 1e30:
                    raise InputError("has a pixel that is not a finite number")
                return levels.astype(np.float32).ravel()
    raise InputError('expected an object such as {"strokes": [[[10, 10], [60, 12], [30, 90]]]}')
