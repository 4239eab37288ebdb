"""Rasterization and classification of strokes, behind an LRU cache keyed by their coordinates."""

from collections import OrderedDict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from knn_gui.core.strokes import Drawing, hash_stroke
from knn_gui.features.rasterization import rasterize_batch
from knn_gui.segmentation.classifier import Classifier, Prediction

_MAX_CACHE_ENTRIES = 8000


class StrokeQuery(NamedTuple):
    paths: Drawing
    is_drawn: bool
    """Whether `paths` are pen trajectories, and not the skeleton of a picture."""
    min_extent: float = 0.0
    """See `rasterize_strokes`."""

    @property
    def strokes(self) -> Drawing:
        return self.paths if self.is_drawn else ()


class CachingClassifier[P: Prediction]:
    def __init__(self, classifier: Classifier[P]) -> None:
        self._classifier = classifier
        self._cache: OrderedDict[Hashable, P] = OrderedDict()

    def classify_queries(self, queries: Sequence[StrokeQuery]) -> list[P]:
        """Return a prediction for each query. The cache misses are classified as one batch."""
        keys = [(is_drawn, extent, *map(hash_stroke, paths)) for paths, is_drawn, extent in queries]
        misses = {
            key: query for key, query in zip(keys, queries, strict=True) if key not in self._cache
        }
        if misses:
            paths, _, min_extents = zip(*misses.values(), strict=True)
            strokes = [query.strokes for query in misses.values()]
            new_predictions = self._classifier(rasterize_batch(paths, min_extents), strokes)
            self._cache.update(zip(misses, new_predictions, strict=True))
        for key in keys:
            self._cache.move_to_end(key)
        predictions = [self._cache[key] for key in keys]
        while len(self._cache) > _MAX_CACHE_ENTRIES:
            self._cache.popitem(last=False)
        return predictions
