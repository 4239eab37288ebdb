"""One picture file. Each of its pages is an input."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import IO, TYPE_CHECKING

from knn_gui.core.samples import EncodedImage, ReadFailure, ReadItem, ReadWarning
from knn_gui.core.unsupported_formats import PDF_HEADER
from knn_gui.datasets.data_source import DataSource
from knn_gui.errors import InputError

if TYPE_CHECKING:
    from knn_gui.imaging.picture_pages import Page

type PictureLabel = str | list[str | None] | None
"""One label for all pages, or a list with one for each page."""

PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".webp", ".bmp", ".gif", ".tif", ".tiff", ".pdf"),
    *(".heic", ".heif", ".avif", ".pbm", ".pgm", ".ppm"),
)
_MAX_BUFFERED_BYTES = 50_000_000
"""A larger file may not be a picture at all, so it is streamed to the decoder."""
_BINARY_OR_NETPBM = re.compile(rb"^P[1-6]\s|[\0-\x08]")


def can_read(source: DataSource) -> bool:
    is_text = source.suffix in {".csv", ".tsv", ".txt"}
    is_binary = bool(_BINARY_OR_NETPBM.search(source.header) or PDF_HEADER.search(source.header))
    return source.suffix in PICTURE_SUFFIXES or (is_binary and not is_text)


def read_items(source: DataSource) -> Iterator[ReadItem | EncodedImage]:
    content = source.file.read(_MAX_BUFFERED_BYTES)
    return read_pages(source.name, content if len(content) < _MAX_BUFFERED_BYTES else source.file)


def read_pages(
    name: str, content: bytes | IO[bytes], label: PictureLabel = None
) -> Iterator[ReadItem | EncodedImage]:
    """Yield an `EncodedImage` or a failure for each page, and a warning for further frames."""
    # Pillow is slow to import, and stroke files do not need it.
    from knn_gui.imaging.picture_pages import open_picture

    try:
        with open_picture(content, name) as picture:
            pages = picture.pages
            labels = label if isinstance(label, list) else [label] * len(pages)
            if len(labels) != len(pages):
                raise InputError(
                    "{}: the image count is {:,}, but the label count is {:,}",
                    name,
                    len(pages),
                    len(labels),
                )
            if isinstance(content, bytes) and pages[0].source == name:
                yield EncodedImage(name, content, labels[0])
            else:
                yield from map(_extract_page, pages, labels)
            if warning := picture.describe_unread_frames():
                yield ReadWarning(warning)
    except InputError as error:
        yield ReadFailure(name, str(error))


def _extract_page(page: Page, label: str | None) -> EncodedImage | ReadFailure:
    """Return `page` as an uncompressed file, so that tracing it needs none of the other pages."""
    from knn_gui.imaging.image_decoding import decode_page

    try:
        image, scale = decode_page(page)
    except InputError as error:
        return ReadFailure(page.source, str(error))
    image.save(buffer := BytesIO(), "PPM")
    return EncodedImage(page.source, buffer.getvalue(), label, scale)
