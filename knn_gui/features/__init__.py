"""Rasterization, feature extraction and reranking, and the matchers that combine them.

Importing this package does not load TensorFlow.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from knn_gui.features.matcher import Matcher
    from knn_gui.index.device import Device


def load_matcher(name: str, device: Device) -> Matcher:
    """Return the matcher `name`: the class `Name` in this package's module `name`."""
    matcher: Matcher = getattr(import_module(f"{__name__}.{name}"), name.title())(device)
    return matcher
