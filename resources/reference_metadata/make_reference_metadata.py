"""Compute the metadata of the built-in examples by leave-one-out classification.

python resources/reference_metadata/make_reference_metadata.py

It lists the suspected label errors, and measures each example's local scale. Run it after a change
to `styles` or to Shape, and then run ../rejection/fit_rejection.py.
"""

import csv

import numpy as np

from knn_gui.analysis.audit import find_label_errors
from knn_gui.analysis.leave_one_out import run_leave_one_out
from knn_gui.classification.reference_set import ReferenceSet
from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.datasets.formats.idx_file import write_idx
from knn_gui.datasets.reference_metadata import EXCLUDED_FILE, LOCAL_SCALE_FILE, LOCAL_SCALE_UNIT
from knn_gui.features.shape import Shape
from knn_gui.index.device import select_device
from knn_gui.service.reference_loading import load_built_in_shard
from knn_gui.system import paths

LOCAL_SCALE_NEIGHBOUR_COUNT = 10


def main() -> None:
    references = ReferenceSet([load_built_in_shard(Shape(select_device("cpu")))])
    dataset, result = references.dataset, run_leave_one_out(references)

    findings = sorted(find_label_errors(references, result), key=lambda finding: finding.position)
    with (paths.RESOURCE_DIRECTORY / EXCLUDED_FILE).open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["collection", "index", "label", "suggested"])
        for finding in findings:
            example = dataset.get_example(finding.position)
            writer.writerow([*example.key, example.label, finding.suggested_label])

    scales = result.neighbours.distances[:, :LOCAL_SCALE_NEIGHBOUR_COUNT].mean(axis=1)
    levels = np.rint(scales / np.median(scales) * LOCAL_SCALE_UNIT).clip(1, 255).astype(np.uint8)
    for name in BUILT_IN_COLLECTIONS:
        mask = dataset.is_in_collection(name, np.arange(len(dataset)))
        write_idx(paths.RESOURCE_DIRECTORY / LOCAL_SCALE_FILE.format(name), levels[mask])
    print(f"Excluded {len(findings)} of {len(dataset):,} examples.")


if __name__ == "__main__":
    main()
