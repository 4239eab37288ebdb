"""The bundled doodles: references that name non-digit drawings and take no part in voting."""

from functools import cache

import numpy as np

from knn_gui.core.examples import ExampleBatch
from knn_gui.core.mnist_frame import IMAGE_SIZE
from knn_gui.datasets import built_in
from knn_gui.datasets.resource_text import read_text_resource
from knn_gui.system import paths

DOODLES = ":doodles"
"""Starts with `INTERNAL_PREFIX`, so no user collection can have this name."""
IMAGES_FILE = "styles/doodles-images-idx3-ubyte.gz"
LABELS_FILE = "styles/doodles-labels-idx1-ubyte.gz"
NAMES_FILE = "styles/doodles-names.txt"


def load_doodle_names() -> tuple[str, ...]:
    return tuple(read_text_resource(NAMES_FILE, str.splitlines))


@cache
def load_doodles() -> ExampleBatch:
    images = built_in.read_idx_resource(IMAGES_FILE, (IMAGE_SIZE, IMAGE_SIZE))
    codes, classes = built_in.read_idx_resource(LABELS_FILE, ()), load_doodle_names()
    if len(codes) != len(images) or codes.max() >= len(classes):
        raise built_in.create_resource_error(
            f"{paths.RESOURCE_DIRECTORY / LABELS_FILE}: does not match the doodles"
        )
    return ExampleBatch(DOODLES, np.arange(len(codes)), classes, codes.astype(np.int32), images)


def format_doodle_name(name: str) -> str:
    """Return `name` with its English article, to follow "That looks like"."""
    if name.startswith("letter "):
        return f"the {name}"
    if name in {"glasses", "trousers"}:
        return name
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
