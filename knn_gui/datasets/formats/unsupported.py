"""The file format that reports an unsupported input as a failure, before any other reads it."""

from collections.abc import Iterator

from knn_gui.core.samples import ReadFailure, ReadItem
from knn_gui.core.unsupported_formats import get_refusal
from knn_gui.datasets.data_source import DataSource


def can_read(source: DataSource) -> bool:
    return not source.is_directory and bool(get_refusal(source.name, source.suffix, source.header))


def read_items(source: DataSource) -> Iterator[ReadItem]:
    yield ReadFailure(source.name, get_refusal(source.name, source.suffix, source.header) or "")
