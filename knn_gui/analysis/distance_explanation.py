"""Splits the L1 distance between two images into the cells of their matcher's feature grid."""

import numpy as np

from knn_gui.core.mnist_frame import Images
from knn_gui.core.results import DistanceExplanation
from knn_gui.features.matcher import Matcher


def explain_distance(matcher: Matcher, query: Images, reference: Images) -> DistanceExplanation:
    pair, side = np.array([query, reference]), matcher.grid_size
    cells = matcher.extract_features(pair).reshape(2, side, side, -1)
    images = matcher.normalize_images(pair)
    return DistanceExplanation(images[0], images[1], cells[0], cells[1], matcher.grid_fraction)
