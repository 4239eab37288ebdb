from dataclasses import replace

import numpy as np
import pytest

from knn_gui.datasets import built_in
from knn_gui.features import gradient_histograms, gradients
from knn_gui.features.gradient_histograms import extract_features, get_cache_key, mirror_features
from knn_gui.index import runtime

IMAGES = built_in.load_collection("mnist").images[:40]


def test_mirroring_the_features_is_mirroring_the_image():
    expected = extract_features(np.ascontiguousarray(IMAGES[..., ::-1]))
    errors = np.abs(mirror_features(extract_features(IMAGES)).astype(int) - expected)
    assert errors.sum(axis=1).max() < 30


def test_features_without_xla_are_close_and_have_their_own_cache_key(monkeypatch):
    expected, original_key = extract_features(IMAGES), get_cache_key()
    monkeypatch.setattr(runtime, "is_xla_enabled", False)
    np.testing.assert_allclose(extract_features(IMAGES), expected.astype(int), atol=2)
    assert get_cache_key() != original_key


def swap_gradients(images, original=gradients.compute_sobel_gradients):
    return original(images)[::-1]


@pytest.mark.parametrize(
    ("module", "name", "replacement"),
    [
        (gradient_histograms, "CELL_PIXELS", 5.51),
        (
            gradient_histograms,
            "NORMALIZATION",
            replace(gradient_histograms.NORMALIZATION, aspect_exponent=0.51),
        ),
        (gradients, "compute_sobel_gradients", swap_gradients),
    ],
)
def test_the_cache_key_changes_with_the_feature_code(module, name, replacement):
    original_key, kernel = get_cache_key(), gradient_histograms.compute_histograms
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, name, replacement)
        # A new function object, so that the kernel is traced again.
        patch.setattr(gradient_histograms, "compute_histograms", lambda images: kernel(images))
        changed_key = get_cache_key()
    assert get_cache_key() == original_key != changed_key
