"""Rasterize the pages of a PDF with PDFium."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from threading import RLock
from typing import IO

import numpy as np
import pypdfium2 as pdfium
from PIL import Image, ImageChops

from knn_gui.core.boxes import Box, Boxes
from knn_gui.errors import InputError


@dataclass(frozen=True)
class RenderingParameters:
    min_vector_area_pixels: int = 4_000_000
    """The least area of a page that has more than images. A4 has this area at 200 dpi."""
    max_area_pixels: int = 12_000_000
    """A page is otherwise rendered at the resolution of its images, up to this area."""
    max_side_pixels: int = 10_000


PARAMETERS = RenderingParameters()

_MAX_FILE_BYTES = 500_000_000
_INSET_PIXELS = 0.01
"""PDFium rounds an image's edges outwards, so a page is drawn this far inside its bitmap."""
_ENCRYPTION_ERRORS = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
_PDFIUM_LOCK = RLock()
"""PDFium is not thread-safe, even for separate documents. Every object is closed explicitly, so
that no finalizer calls it without the lock."""


@contextmanager
def open_pdf(file: IO[bytes]) -> Iterator[tuple[pdfium.PdfDocument, int]]:
    """Yield the document in `file`, for `render_page`, and its page count."""
    if len(content := file.read(_MAX_FILE_BYTES + 1)) > _MAX_FILE_BYTES:
        raise InputError("exceeds the limit of 500 MB")
    try:
        with _PDFIUM_LOCK:
            document = pdfium.PdfDocument(content)
            document.init_forms()
            if document.formenv:
                pdfium.raw.FPDF_RemoveFormFieldHighlight(document.formenv)
            page_count = len(document)
    except pdfium.PdfiumError as error:
        if error.err_code in _ENCRYPTION_ERRORS:
            raise InputError("the PDF is encrypted; save a copy with no password") from None
        raise InputError("the PDF is cut short or damaged, or has no pages") from None
    try:
        yield document, page_count
    finally:
        with _PDFIUM_LOCK:
            document.close()


def render_page(
    document: pdfium.PdfDocument, index: int, max_image_megapixels: int
) -> tuple[Image.Image, float]:
    """Return the page with its annotations and form fields, and the points per pixel.

    An empty margin around its images is removed, since a photo on white would count as one shape.
    """
    with _PDFIUM_LOCK, closing(document[index]) as page:
        images, has_vector_content = [], bool(pdfium.raw.FPDFPage_GetAnnotCount(page))
        for page_object in page.get_objects():
            if isinstance(page_object, pdfium.PdfImage):
                images.append(page_object)
            elif page_object.type != pdfium.raw.FPDF_PAGEOBJ_FORM:
                has_vector_content = True
        if any(math.prod(image.get_px_size()) > max_image_megapixels * 1e6 for image in images):
            raise Image.DecompressionBombError

        resolution = max(map(_compute_resolution, images), default=0)
        min_area = PARAMETERS.min_vector_area_pixels if has_vector_content or not resolution else 0
        rendered, scale = _rasterize_region(page, Box(0, 0, *page.get_size()), resolution, min_area)
        if images and (region := _find_image_region(page, images)).width * region.height:
            ink, edges = ImageChops.invert(rendered), np.multiply(region, scale)
            if not ink.crop(edges.tolist()).getbbox():
                # PDFium omits an image that it cannot decode, but raises an error on extracting it.
                for image in images:
                    image.get_bitmap().close()
            elif _has_empty_margin(ink, edges):
                rendered, scale = _rasterize_region(page, region, resolution, min_area)
        return rendered, 1 / scale


def _has_empty_margin(ink: Image.Image, edges: Boxes) -> bool:
    """Return whether `ink` extends outside the box `edges` and is 0 there, within rounding."""
    insets = np.subtract(ink.getbbox() or 0, edges) * (1, 1, -1, -1)
    return not np.allclose(edges, (0, 0, *ink.size), atol=1) and bool((insets > -2).all())


def _rasterize_region(
    page: pdfium.PdfPage, region: Box, resolution: float, min_area_pixels: int
) -> tuple[Image.Image, float]:
    """Return `region` of `page`, and its pixels per point: `resolution`, within the size limits.

    In `page.render`, a rounding error can add a pixel, and so resample a scan.
    """
    area = region.width * region.height
    scale = min(
        max(resolution, math.sqrt(min_area_pixels / area)),
        math.sqrt(PARAMETERS.max_area_pixels / area),
        PARAMETERS.max_side_pixels / region.size,
    )
    width, height = max(round(region.width * scale), 1), max(round(region.height * scale), 1)
    matrix = (
        pdfium.PdfMatrix()
        .translate(-region.left, -region.top)
        .scale(
            (width - 2 * _INSET_PIXELS) / region.width, (height - 2 * _INSET_PIXELS) / region.height
        )
        .translate(_INSET_PIXELS, _INSET_PIXELS)
    )
    clip, flags = pdfium.raw.FS_RECTF(0, 0, width, height), pdfium.raw.FPDF_ANNOT
    with closing(pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGR)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pdfium.raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, flags)
        if page.formenv:
            viewport = np.multiply((-region.left, -region.top, *page.get_size()), scale)
            pdfium.raw.FPDF_FFLDraw(page.formenv, bitmap, page, *map(round, viewport), 0, flags)
        return bitmap.to_pil(), scale  # Converting from BGR makes a copy.


def _find_image_region(page: pdfium.PdfPage, images: list[pdfium.PdfImage]) -> Box:
    """Return the bounds of `images` within the rotated page, in points from its top left corner."""
    grid_size = 2**24  # PDFium converts only to integer coordinates.
    converter = pdfium.PdfPosConv(page, (0, 0, grid_size, grid_size, 0))
    bounds = [_compute_page_matrix(image).on_rect(0, 0, 1, 1) for image in images]
    corners = [converter.to_bitmap(*corner) for corner in np.reshape(bounds, (-1, 2)).tolist()]
    points = np.clip(corners, 0, grid_size) / grid_size * page.get_size()
    return Box(*points.min(axis=0).tolist(), *points.max(axis=0).tolist())


def _compute_page_matrix(page_object: pdfium.PdfObject) -> pdfium.PdfMatrix:
    """Return the transform to the page's coordinates, through any enclosing form objects."""
    matrix, container = page_object.get_matrix(), page_object.container
    return matrix.multiply(_compute_page_matrix(container)) if container else matrix


def _compute_resolution(image: pdfium.PdfImage) -> float:
    """Return the pixels per point of `image` along its finer axis, or 0 if it has no extent."""
    matrix, (width, height) = _compute_page_matrix(image), image.get_px_size()
    extents = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
    return float(max(width / extents[0], height / extents[1])) if all(extents) else 0
