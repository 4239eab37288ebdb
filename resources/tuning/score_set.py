"""Score labelled directories or set files, optionally with other tuning parameters.

    python resources/tuning/score_set.py scans/ --set imaging.binarization.stroke_edge_fraction=0.4

A reading is right if its text equals the label, whether or not it is sure.
"""

import argparse
import ast
import dataclasses
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import batched, groupby

import numpy as np

import knn_gui
from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.core.inputs import NormalizedImage
from knn_gui.core.reading import Reading
from knn_gui.core.samples import EncodedImage, ReadFailure, ReadWarning, Sample
from knn_gui.datasets.dataset_io import read_undecoded_inputs
from knn_gui.errors import InputError

BATCH_SIZE = 1000


def apply_override(assignment: str) -> None:
    """Replace one field of a module's `PARAMETERS`, given "package.module.field=literal"."""
    target, _, literal = assignment.partition("=")
    module_name, _, field_name = target.rpartition(".")
    try:
        module = import_module(f"knn_gui.{module_name}")
        changes = {field_name: ast.literal_eval(literal)}
        module.PARAMETERS = dataclasses.replace(module.PARAMETERS, **changes)
    except (AttributeError, ImportError, SyntaxError, TypeError, ValueError) as error:
        raise InputError(f"--set {assignment}: not MODULE.FIELD=LITERAL ({error})") from error


def iterate_labelled_items(path: str) -> Iterator[Sample | EncodedImage]:
    """Yield the items in `path`. Warnings are printed; a failure or a missing label is raised."""
    for item in read_undecoded_inputs(path, needs_labels=True):
        if isinstance(item, ReadWarning):
            print(item.text, file=sys.stderr)
        elif isinstance(item, ReadFailure):
            raise InputError(item.error)
        elif item.label is None:
            raise InputError(f"{item.source}: has no label")
        else:
            yield item


def read_batch(
    recognizer: knn_gui.Recognizer, items: Sequence[Sample | EncodedImage]
) -> Iterator[Reading]:
    """Yield a reading for each of `items` in order, with one call for each run of samples."""
    for input_type, group in groupby(items, lambda item: type(getattr(item, "input", item))):
        if input_type is EncodedImage:
            for item in group:
                try:
                    yield recognizer.read_picture(item.content)
                except InputError as error:
                    raise InputError(f"{item.source}: {error}") from error
        elif input_type is NormalizedImage:
            yield from recognizer.read_images(np.array([item.input.image for item in group]))
        else:
            yield from recognizer.read_many(item.input.strokes for item in group)


def score_set(recognizer: knn_gui.Recognizer, path: str) -> str:
    """Return a line with the count and percentage of each outcome for the set at `path`."""
    results = [
        (reading.text == item.label, reading.sure)
        for items in batched(iterate_labelled_items(path), BATCH_SIZE, strict=False)
        for item, reading in zip(items, read_batch(recognizer, items), strict=True)
    ]
    is_right, is_sure = np.transpose(results)
    outcomes = {"right": is_right, "wrong yet sure": is_sure & ~is_right, "not sure": ~is_sure}
    figures = (f"{name} {mask.sum():,} ({mask.mean():.2%})" for name, mask in outcomes.items())
    return f"{path}: {len(results):,} inputs, {', '.join(figures)}"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("paths", nargs="+", metavar="SET", help="any set that `evaluate` reads")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        dest="overrides",
        metavar="MODULE.FIELD=VALUE",
        help="override a field of PARAMETERS in knn_gui.MODULE; may be repeated",
    )
    arguments = parser.parse_args(argv)
    try:
        for assignment in arguments.overrides:
            apply_override(assignment)
        recognizer = knn_gui.Recognizer(collections=BUILT_IN_COLLECTIONS)
        for path in arguments.paths:
            print(score_set(recognizer, path), flush=True)
    except InputError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
