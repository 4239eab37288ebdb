"""Finds the nearest MNIST example of a given digit, and how near it typically is."""

import numpy as np
from numpy.typing import NDArray

from knn_gui.classification.reference_set import ReferenceSet
from knn_gui.core.collection_names import MNIST, MNIST_TEST
from knn_gui.core.digit import Match
from knn_gui.core.mnist_frame import Images
from knn_gui.core.progress import ProgressCallback, track_progress
from knn_gui.datasets import built_in

_BASELINE_SAMPLE_SIZE = 300


def find_nearest_in_class(
    references: ReferenceSet, images: Images, label: int, on_progress: ProgressCallback
) -> list[Match]:
    """Return each image's nearest MNIST example of `label`, ignoring excluded references."""
    positions = references.dataset.positions_by_label[label]
    is_mnist = references.dataset.is_in_collection(MNIST, positions)
    positions = positions[is_mnist & ~references.metadata.is_excluded[positions]]
    matches = []
    for image in track_progress(images, on_progress):
        (query,) = references.matcher.extract_features(image[None])
        distance, position = references.find_nearest_among(query, positions)
        matches.append(references.get_match(position, distance))
    return matches


def compute_baseline_distances(
    references: ReferenceSet, label: int, on_progress: ProgressCallback
) -> NDArray[np.int32]:
    """Return the `find_nearest_in_class` distances of a sample of MNIST test images of `label`."""
    test_set = built_in.load_collection(MNIST_TEST)
    images = test_set.images[test_set.codes == label]
    sample = images[:: len(images) // _BASELINE_SAMPLE_SIZE][:_BASELINE_SAMPLE_SIZE]
    matches = find_nearest_in_class(references, sample, label, on_progress)
    return np.array([match.distance for match in matches], np.int32)
