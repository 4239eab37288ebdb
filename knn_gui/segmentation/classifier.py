"""The protocol through which segmentation scores its candidates."""

from collections.abc import Iterable
from typing import Protocol

from knn_gui.core.mnist_frame import Images
from knn_gui.core.strokes import Drawing


class Prediction(Protocol):
    """A classifier's result for one image."""

    @property
    def label(self) -> object: ...

    @property
    def outlier_score(self) -> float:
        """0 is an exact match to a reference; above 1 is rejected."""


class Classifier[P: Prediction](Protocol):
    def __call__(self, images: Images, strokes: list[Drawing], /) -> Iterable[P]:
        """Return a prediction for each of (n, 28, 28) `images`, in order.

        `strokes[i]` is the pen trajectory of `images[i]`, or empty if it comes from a picture.
        """
