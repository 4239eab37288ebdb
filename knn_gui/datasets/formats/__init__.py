"""File formats of drawings and labelled sets. Each module implements `FileFormat`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import IO, Protocol

from knn_gui.core.samples import EncodedImage, ExampleRecord, ReadItem
from knn_gui.datasets.data_source import DataSource, MemberOpener
from knn_gui.datasets.formats import (
    arff_file,
    csv_file,
    idx_file,
    npz_file,
    parquet_file,
    picture_directory,
    picture_file,
    stroke_file,
    unsupported,
)

type FormatWriter = Callable[[IO[bytes], Sequence[ExampleRecord]], None]


class FileFormat(Protocol):
    """A format of sets also has `count_examples(source)`, which converts none of them."""

    def can_read(self, source: DataSource) -> bool: ...

    def read_items(
        self, source: DataSource
    ) -> Iterator[ReadItem | EncodedImage | list[MemberOpener]]:
        """A container yields the sets inside it as one list of openers."""


FORMATS: tuple[FileFormat, ...] = (
    unsupported,
    npz_file,
    parquet_file,
    picture_directory,
    idx_file,
    arff_file,
    stroke_file,
    picture_file,
    csv_file,
)
"""In order of precedence: the first whose `can_read` accepts an input reads it."""

WRITERS: Mapping[str, FormatWriter] = {
    suffix: write for module in FORMATS for suffix, write in getattr(module, "WRITERS", {}).items()
}
"""The writer for each file suffix, merged from the `WRITERS` of the format modules."""
