"""Open a picture file, image or array, and list its pages without decoding any pixels."""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError

from knn_gui.core.unsupported_formats import HEADER_BYTES, PDF_HEADER, get_refusal
from knn_gui.errors import InputError, Message

type PictureSource = str | PathLike[str] | bytes | IO[bytes] | Image.Image | NDArray[Any]

MAX_MEGAPIXELS = 120
MAX_PAGE_COUNT = 1000
PILLOW_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF", "AVIF", "PPM")

_MIN_DRAFT_SIZE_PIXELS = (1500, 1500)
"""A decoder that can reduce a picture as it decodes, such as JPEG's, keeps at least this size."""
_MAX_TIFF_FRAME_COUNT = 10 * MAX_PAGE_COUNT
_TIFF_REDUCED_OR_MASK_BITS = 0b101
"""Of the NewSubfileType tag."""
_TIFF_REDUCED_SUBFILE_TYPE = 2

_HEIF_HEADER = re.compile(rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)", re.DOTALL)

# Pillow warns of corrupt metadata that it skips, and of sizes below MAX_MEGAPIXELS. These filters
# are installed once, because `warnings.catch_warnings` is not thread-safe. They are appended, so
# that the calling program's own filters take precedence.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.\w+Plugin", append=True)
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning, append=True)


@dataclass(frozen=True)
class Page:
    source: str
    """The picture's name, or in a PDF or a TIFF of several pages `name:number`, from 1."""
    open_image: Callable[[], tuple[Image.Image, float]]
    """Returns the image, and the size of its pixels: in original pixels, or a PDF's points."""


@dataclass(frozen=True)
class Picture:
    """Valid only within `open_picture`."""

    name: str
    pages: list[Page]
    """At least one."""
    animation: Image.Image | None = None
    """The open file, if any further frames in its format are not pages."""

    def describe_unread_frames(self) -> Message | None:
        """Return a warning if there are further frames. This seeks, so decode the page first."""
        try:
            is_animated = getattr(self.animation, "is_animated", False)
        except Exception:  # A GIF's second frame is corrupt.
            is_animated = True
        warning = Message("{}: has several frames; only the first was read.", self.name)
        return warning if is_animated else None


class _UnknownFormatError(UnidentifiedImageError):
    """No decoder accepts the file, whose first bytes are `header`."""

    def __init__(self, header: bytes) -> None:
        self.header = header


@contextmanager
def open_picture(source: PictureSource, name: str) -> Iterator[Picture]:
    """Open `source`, whose format is detected from its content. A caller's file is left open.

    Any failure is an `InputError` that starts with `name`.
    """
    with ExitStack() as stack:
        with report_decoding_errors(name):
            picture = _open_source(source, name, stack)
        yield picture


@contextmanager
def report_decoding_errors(name: str) -> Iterator[None]:
    """Raise any exception from the block as an `InputError` that starts with `name`."""
    try:
        yield
    except Image.DecompressionBombError:
        raise InputError(
            "{}: larger than the limit of {} megapixels", name, MAX_MEGAPIXELS
        ) from None
    except UnidentifiedImageError as error:
        header = error.header if isinstance(error, _UnknownFormatError) else b""
        if refusal := get_refusal(name, Path(name).suffix.lower(), header):
            raise InputError(refusal) from None
        raise InputError(
            "{}: not a picture, or a damaged one (PNG, JPEG, WebP, BMP, GIF, TIFF, PDF and HEIC "
            "can be read)",
            name,
        ) from None
    except (InputError, FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise InputError("{}: {}", name, error) from error
    except Exception as error:  # Each decoder raises its own exception types.
        raise InputError("{}: the picture is cut short or damaged ({})", name, error) from error


def _open_source(source: PictureSource, name: str, stack: ExitStack) -> Picture:
    match source:
        case Image.Image():
            return Picture(name, [Page(name, lambda: (_validate_size(source), 1))])
        case np.ndarray(shape=(_, _) | (_, _, 1 | 3 | 4)) if source.dtype.kind in "buif":
            # This imports SciPy, which listing the pages of a file does not need.
            from knn_gui.imaging.pixel_format import scale_to_uint8

            pixels = source if source.dtype == np.uint8 else scale_to_uint8(source)
            image = Image.fromarray(pixels[..., 0] if pixels.shape[2:] == (1,) else pixels)
            return _open_source(image, name, stack)
        case bytes() | bytearray() | memoryview():
            return _open_file(BytesIO(source), name, stack)
        case str() | PathLike():
            return _open_file(stack.enter_context(Path(source).open("rb")), name, stack)
        case _ if hasattr(source, "read"):
            return _open_file(source, name, stack)  # type: ignore[arg-type]
        case _:
            raise InputError(
                "must be a path, bytes, an open file, a Pillow image or an array of grey or colour"
                f" pixels, not {type(source).__name__} {getattr(source, 'shape', '')}".strip()
            )


def _open_file(file: IO[bytes], name: str, stack: ExitStack) -> Picture:
    """Open one of `PILLOW_FORMATS`, HEIF or PDF. Only their headers load libheif or PDFium."""
    if not getattr(file, "seekable", bool)():
        file = BytesIO(file.read())
    try:
        image: Image.Image = Image.open(file, formats=PILLOW_FORMATS)
    except UnidentifiedImageError:
        file.seek(0)
        if PDF_HEADER.search(header := file.read(HEADER_BYTES)):
            return _open_pdf(file, name, stack)
        if not _HEIF_HEADER.match(header):
            raise _UnknownFormatError(header) from None
        image = _open_heif(file)
    if image.format == "TIFF":
        openers = [partial(_open_frame, image, index) for index in _find_tiff_pages(file)]
        pages = [Page(name, *openers)] if len(openers) == 1 else _number_pages(name, openers)
        return Picture(name, pages)
    # A JPEG's further images, which make it an MPO, are previews, depth maps and gain maps.
    animation = None if image.format == "MPO" else image
    return Picture(name, [Page(name, partial(_open_frame, image, image.tell()))], animation)


def _open_heif(file: IO[bytes]) -> Image.Image:
    try:
        import pillow_heif
    except ImportError:
        raise InputError(
            "this installation has no HEIC decoder. Convert the picture to JPEG or PNG"
        ) from None
    pillow_heif.register_heif_opener()
    return Image.open(file, formats=["HEIF"])


def _open_pdf(file: IO[bytes], name: str, stack: ExitStack) -> Picture:
    from knn_gui.imaging.pdf_rendering import open_pdf, render_page

    file.seek(0)
    document, page_count = stack.enter_context(open_pdf(file))
    _validate_page_count(page_count)
    openers = [partial(render_page, document, i, MAX_MEGAPIXELS) for i in range(page_count)]
    return Picture(name, _number_pages(name, openers))


def _number_pages(name: str, openers: list[partial[tuple[Image.Image, float]]]) -> list[Page]:
    return [Page(f"{name}:{number}", opener) for number, opener in enumerate(openers, start=1)]


def _find_tiff_pages(file: IO[bytes]) -> list[int]:
    """Return the indices of the frames that are no thumbnail or mask, or else of all frames.

    The tags are read directly, because Pillow cannot seek to a frame that it cannot decode.
    """
    from PIL.TiffImagePlugin import ImageFileDirectory_v2

    file.seek(0)
    header = file.read(16)
    tags = ImageFileDirectory_v2(header if 43 in header[2:4] else header[:8])  # 43 is BigTIFF.
    offsets: set[int] = set()
    page_indices = []
    while tags.next and tags.next not in offsets:
        offsets.add(tags.next)
        file.seek(tags.next)
        tags.load(file)
        flags = tags.get(ExifTags.Base.NewSubfileType)
        is_sub_image = isinstance(flags, int) and flags & _TIFF_REDUCED_OR_MASK_BITS
        if not (is_sub_image or tags.get(ExifTags.Base.SubfileType) == _TIFF_REDUCED_SUBFILE_TYPE):
            page_indices.append(len(offsets) - 1)
        is_unbounded = len(offsets) > _MAX_TIFF_FRAME_COUNT
        _validate_page_count(len(offsets) if is_unbounded else len(page_indices))
    _validate_page_count(len(page_indices or offsets))
    return page_indices or list(range(len(offsets)))


def _open_frame(image: Image.Image, index: int) -> tuple[Image.Image, float]:
    image.seek(index)
    width = _validate_size(image).width
    draft = image.draft(None, _MIN_DRAFT_SIZE_PIXELS)
    return image, width / draft[1][2] if draft else 1


def _validate_size(image: Image.Image) -> Image.Image:
    if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
        raise Image.DecompressionBombError
    if not image.width * image.height:
        raise InputError("has no pixels")
    return image


def _validate_page_count(page_count: int) -> None:
    if page_count > MAX_PAGE_COUNT:
        raise InputError("has more than the limit of {:,} pages; split the file", MAX_PAGE_COUNT)
