"""Nearest Digit: read handwritten digits by exact L1 nearest-neighbour search."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from knn_gui.estimator import NeighboursClassifier
    from knn_gui.index.l1_index import L1Index
    from knn_gui.recognizer import Recognizer

__all__ = ["L1Index", "NeighboursClassifier", "Recognizer"]
__version__ = "2.0.0"

_MODULES_BY_EXPORT = {
    "L1Index": "index.l1_index",
    "NeighboursClassifier": "estimator",
    "Recognizer": "recognizer",
}


def __getattr__(name: str) -> Any:
    # Imported lazily, so that importing the package loads neither NumPy nor TensorFlow.
    if name not in _MODULES_BY_EXPORT:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES_BY_EXPORT[name]}"), name)
