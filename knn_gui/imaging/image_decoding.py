"""Decode a page of a picture to an upright 8-bit image."""

import struct

from PIL import ExifTags, Image

from knn_gui.imaging.picture_pages import Page, PictureSource, open_picture, report_decoding_errors
from knn_gui.imaging.pixel_format import convert_pixel_format

_TRANSPOSE_METHODS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By the value of the EXIF Orientation tag."""


def decode_page(page: Page) -> tuple[Image.Image, float]:
    """Return `page` as an L or RGB image, and the factor that maps its pixels to the page's units.

    Any failure is an `InputError` that starts with `page.source`.
    """
    with report_decoding_errors(page.source):
        image, scale = page.open_image()
        return convert_pixel_format(_apply_exif_orientation(image)), scale


def decode_picture(source: PictureSource, name: str) -> tuple[Image.Image, float]:
    """Apply `decode_page` to the first page of `source`."""
    with open_picture(source, name) as picture:
        return decode_page(picture.pages[0])


def _apply_exif_orientation(image: Image.Image) -> Image.Image:
    """Return an upright copy of `image`. Unreadable EXIF data counts as no orientation.

    `ImageOps.exif_transpose` also serializes the other tags, and fails if one has the wrong type.
    """
    # Loading a TIFF applies its orientation and removes the tag, so it must come first.
    image.load()
    try:
        orientation = image.getexif()[ExifTags.Base.Orientation]
        method = _TRANSPOSE_METHODS[
            orientation[0] if isinstance(orientation, bytes) else int(orientation)
        ]
    except LookupError, SyntaxError, TypeError, ValueError, struct.error:
        return image.copy()
    return image.transpose(method)
