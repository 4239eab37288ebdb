"""Six MNIST examples in several file formats, and assertions on reading them."""

import io

import numpy as np
import pytest

from knn_gui.datasets import built_in
from knn_gui.datasets.dataset_io import read_labelled_set
from knn_gui.datasets.formats.idx_file import write_idx
from knn_gui.errors import InputError
from knn_gui.features.rasterization import rasterize_input

EXAMPLES = built_in.load_collection("mnist").select_rows(slice(6))
FLAT_IMAGES = EXAMPLES.images.reshape(6, -1)
CSV_HEADER = ",".join(["label", *(f"pixel{n}" for n in range(784))]) + "\n"
CSV_ROWS = "".join(
    ",".join(map(str, [n, *image.ravel()])) + "\n"
    for n, image in zip(EXAMPLES.codes, EXAMPLES.images, strict=True)
)


def format_table(columns, number_format="%g", delimiter=",", header=""):
    text = io.StringIO()
    np.savetxt(text, np.column_stack(columns), number_format, delimiter, header=header, comments="")
    return text.getvalue()


def read_labels(path):
    return [sample.label for sample in read_labelled_set(path, "train")]


def assert_reads_examples(path):
    """Assert that `path` contains exactly `EXAMPLES`, in any order. Return the warnings' text."""
    warnings = []
    samples = read_labelled_set(path, "train", warnings.append)
    actual = [(sample.label, rasterize_input(sample.input).tobytes()) for sample in samples]
    expected = zip(map(str, EXAMPLES.labels), map(bytes, FLAT_IMAGES), strict=True)
    assert sorted(actual) == sorted(expected)
    return " ".join(warnings)


def assert_refused(path, content, pattern):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    with pytest.raises(InputError, match=pattern):
        read_labels(path)


def write_idx_pair(directory, images=EXAMPLES.images, labels=EXAMPLES.codes):
    write_idx(directory / "a-images-idx3-ubyte.gz", images)
    write_idx(directory / "a-labels-idx1-ubyte.gz", np.uint8(labels))
    return directory / "a-images-idx3-ubyte.gz"


def generate_mutations(content, prefix_length):
    """Yield copies of `content` with edits in the first `prefix_length` bytes, some truncated."""
    rng = np.random.default_rng(0)
    for _ in range(400):
        mutant = bytearray(content)
        for offset in rng.integers(prefix_length, size=rng.integers(1, 4)):
            mutant[offset : offset + rng.integers(3)] = (
                rng.choice(list(b'\0\xff\x08{}[]",.-e09')).astype("u1").tobytes()
            )
        yield mutant[: rng.integers(len(mutant))] if rng.random() < 0.2 else mutant
