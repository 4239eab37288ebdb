"""The Pixels matcher: L1 on raw pixels, as in the 2016 tutorial."""

import math
from typing import override

from knn_gui.core.mnist_frame import Images
from knn_gui.features.matcher import Matcher
from knn_gui.index.backend import FeatureMatrix

_REJECTION_THRESHOLD = 18_000


class Pixels(Matcher):
    @override
    def extract_features(self, images: Images) -> FeatureMatrix:
        return images.reshape(-1, math.prod(images.shape[1:]))

    @override
    def get_rejection_threshold(self, example_count: int) -> float:
        return _REJECTION_THRESHOLD
