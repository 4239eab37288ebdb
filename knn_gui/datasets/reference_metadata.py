"""Leave-one-out results for the built-in references: suspected label errors and local scales."""

import csv
from collections.abc import Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.core.examples import ExampleBatch, ExampleKey
from knn_gui.datasets import built_in
from knn_gui.datasets.resource_text import read_text_resource
from knn_gui.system import paths

EXCLUDED_FILE = "reference_metadata/set-aside.csv"
LOCAL_SCALE_FILE = "reference_metadata/{}-spacing-idx1-ubyte.gz"
LOCAL_SCALE_UNIT = 100
"""The stored uint8 value of a local scale of 1."""


@cache
def load_excluded_references() -> Mapping[ExampleKey, int]:
    """Return the references with a suspected label error, each with its neighbours' label."""

    def parse_csv(text: str) -> dict[ExampleKey, int]:
        rows = csv.DictReader(text.splitlines())
        return {(row["collection"], int(row["index"])): int(row["suggested"]) for row in rows}

    return read_text_resource(EXCLUDED_FILE, parse_csv)


def is_excluded(collection: str, index: int) -> bool:
    return (collection, index) in load_excluded_references()


def load_local_scale(examples: ExampleBatch) -> NDArray[np.float64]:
    """Return each example's distance to its neighbours, relative to the typical one; shape (n,).

    An example that is not built in has a scale of 1.
    """
    if examples.collection not in BUILT_IN_COLLECTIONS:
        return np.ones(len(examples))
    quantized_scales = built_in.read_idx_resource(
        name := LOCAL_SCALE_FILE.format(examples.collection), ()
    )
    if len(quantized_scales) != len(built_in.load_collection(examples.collection)):
        raise built_in.create_resource_error(
            f"{paths.RESOURCE_DIRECTORY / name}: does not match its collection"
        )
    return quantized_scales[examples.indices] / LOCAL_SCALE_UNIT
