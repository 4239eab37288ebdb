"""Decode and trace a picture for the window. Importing this module loads the imaging libraries."""

import math
from dataclasses import replace

import numpy as np

from knn_gui.core.inputs import Input
from knn_gui.core.results import PictureFile, PicturePreview
from knn_gui.errors import Message
from knn_gui.imaging.image_decoding import decode_page
from knn_gui.imaging.ink_extraction import trace_picture
from knn_gui.imaging.picture_pages import open_picture

_MAX_PREVIEW_SIDE_PIXELS = 2048


def load_picture(file: PictureFile) -> tuple[Input, PicturePreview]:
    """Return the traced ink of one page of `file`, and a downscaled RGB preview."""
    with open_picture(file.source, file.name) as picture:
        # The file may have been replaced by a shorter one since it was first opened.
        index = min(file.page_index, len(picture.pages) - 1)
        image, scale = decode_page(picture.pages[index])
        warning = picture.describe_unread_frames()
    left, top, right, bottom = np.multiply(file.crop, image.size * 2)
    image = image.crop((math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)))
    next_page = None
    if (page_count := len(picture.pages)) > 1:
        warning = Message("{}: this is page {:,} of {:,}.", file.name, index + 1, page_count)
        next_page = replace(file, page_index=(index + 1) % page_count, crop=(0, 0, 1, 1))
    reduced = image.reduce(math.ceil(max(image.size) / _MAX_PREVIEW_SIDE_PIXELS)).convert("RGB")
    original_size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    preview = PicturePreview(file, original_size, np.asarray(reduced), warning, next_page)
    return trace_picture(image, scale), preview
