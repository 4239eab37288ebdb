"""Classifies the small marks of a line by 1-NN among the generated signs."""

from dataclasses import dataclass
from functools import cache
from itertools import count

import numpy as np

from knn_gui.classification.reference_set import IndexShard, ReferenceSet
from knn_gui.core.collection_names import INTERNAL_PREFIX
from knn_gui.core.digit import Digit, Match
from knn_gui.core.examples import ExampleBatch
from knn_gui.core.mnist_frame import IMAGE_SIZE, Images
from knn_gui.datasets import built_in
from knn_gui.features.matcher import Matcher

SIGNS = f"{INTERNAL_PREFIX}signs"
_LISTED_NEIGHBOUR_COUNT = 16


@dataclass(frozen=True)
class SignClassifierParameters:
    rejection_fraction: float = 0.51
    """The rejection threshold, as a fraction of the median distance between two different signs,
    so that it suits any matcher."""


PARAMETERS = SignClassifierParameters()


class SignClassifier:
    def __init__(self, matcher: Matcher) -> None:
        signs = _load_signs()
        shard = IndexShard.from_examples(matcher, signs)
        self._references = ReferenceSet([shard])
        partners = np.roll(np.arange(len(signs)), len(signs) // 2)
        distances = np.abs(shard.features.astype(np.int16) - shard.features[partners]).sum(axis=1)
        self._median_distance = float(np.median(distances[signs.codes != signs.codes[partners]]))

    def classify_images(self, images: Images) -> list[Digit]:
        """Return a prediction per image, whose label is a sign's character."""
        references, signs = self._references, []
        threshold = PARAMETERS.rejection_fraction * self._median_distance
        queries = references.matcher.extract_features(images)
        neighbours = references.search_neighbours(queries, _LISTED_NEIGHBOUR_COUNT)
        for image, distances, positions in zip(images, *neighbours, strict=True):
            examples = map(references.dataset.get_example, positions.tolist())
            matches = tuple(map(Match.from_example, examples, distances.tolist(), count(1)))
            best = matches[0]
            signs.append(Digit(image, matches, best, best.distance / threshold, perhaps=None))
        return signs


_classifiers: dict[type[Matcher], SignClassifier] = {}


def get_sign_classifier(matcher: Matcher) -> SignClassifier:
    """Return the classifier for this type of matcher, which is built on first use."""
    if (matcher_type := type(matcher)) not in _classifiers:
        _classifiers[matcher_type] = SignClassifier(matcher)
    return _classifiers[matcher_type]


@cache
def _load_signs() -> ExampleBatch:
    image_shape = IMAGE_SIZE, IMAGE_SIZE
    images = built_in.read_idx_resource("signs/signs-images-idx3-ubyte.gz", image_shape)
    labels = list(map(chr, built_in.read_idx_resource("signs/signs-labels-idx1-ubyte.gz", ())))
    return ExampleBatch.from_labels(SIGNS, np.arange(len(labels)), labels, images)
