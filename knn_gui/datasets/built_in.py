"""Load the bundled collections and the resources that are derived from them."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.collection_names import MNIST, MNIST_TEST, STYLES
from knn_gui.core.examples import ExampleBatch
from knn_gui.core.inputs import StrokeInput
from knn_gui.core.mnist_frame import IMAGE_SIZE
from knn_gui.core.strokes import Drawing
from knn_gui.datasets.dataset_io import read_labelled_set
from knn_gui.datasets.formats.idx_file import read_idx
from knn_gui.errors import DataError, InputError
from knn_gui.system import paths

DEMONSTRATIONS_FILE = "styles/demonstrations.jsonl"
EMBEDDING_FILE = "map/points-idx2-ubyte.gz"
DIGIT_LABELS = tuple(range(10))
MNIST_SIZE = 60_000
FILE_STEMS = {MNIST: "mnist/train", STYLES: "styles/styles", MNIST_TEST: "mnist/t10k"}


@cache
def load_collection(name: str) -> ExampleBatch:
    """Return all of `mnist`, `styles` or `mnist-test`. Raise DataError if a file is corrupt."""
    images = read_idx_resource(f"{FILE_STEMS[name]}-images-idx3-ubyte.gz", (IMAGE_SIZE, IMAGE_SIZE))
    labels = read_labels(name)
    if len(labels) != len(images):
        raise create_resource_error(
            f"{paths.RESOURCE_DIRECTORY / FILE_STEMS[name]}: its labels and images do not match"
        )
    return ExampleBatch(name, np.arange(len(labels)), DIGIT_LABELS, labels.astype(np.int32), images)


def read_labels(name: str) -> NDArray[np.uint8]:
    """Return the (n,) digit labels of a built-in collection, without loading its images."""
    return read_idx_resource(f"{FILE_STEMS[name]}-labels-idx1-ubyte.gz", ())


def load_embedding_points() -> NDArray[np.float32]:
    """Return the (n, 2) t-SNE coordinates, from 0 to 1, of `mnist` followed by `styles`."""
    points = read_idx_resource(EMBEDDING_FILE, (4,)).view(">u2") / np.float32(2**16 - 1)
    if len(points) != len(load_collection(MNIST)) + len(load_collection(STYLES)):
        raise create_resource_error(
            f"{paths.RESOURCE_DIRECTORY / EMBEDDING_FILE}: does not match the collections"
        )
    return np.asarray(points, np.float32)


def load_demonstrations() -> list[Drawing]:
    """Return the generated drawings that the exhibit replays."""
    try:
        samples = list(read_labelled_set(paths.RESOURCE_DIRECTORY / DEMONSTRATIONS_FILE, "test"))
    except InputError as error:
        raise create_resource_error(str(error)) from error
    return [sample.input.strokes for sample in samples if isinstance(sample.input, StrokeInput)]


@contextmanager
def preload_collections(names: Iterable[str]) -> Iterator[None]:
    """Load collections on a thread during the block. `load_collection` raises any error later."""
    with ThreadPoolExecutor(1) as pool:
        for name in FILE_STEMS.keys() & set(names):
            pool.submit(load_collection, name)
        yield


def read_idx_resource(name: str, item_shape: tuple[int, ...]) -> NDArray[np.uint8]:
    """Return the uint8 array of shape (n, *item_shape) in resource `name`, or raise DataError."""
    try:
        array = read_idx(path := paths.RESOURCE_DIRECTORY / name)
    except InputError as error:
        raise create_resource_error(str(error)) from error
    if array.shape[1:] != item_shape or array.dtype != np.uint8:
        raise create_resource_error(f"{path}: expected uint8 items of shape {item_shape}")
    return array


def create_resource_error(cause: str) -> DataError:
    return DataError(
        f"A file of the app is damaged or missing: {cause}."
        " Reinstall Nearest Digit, or in a checkout run: git restore resources"
    )
