import numpy as np
import pytest

from knn_gui.datasets import built_in
from knn_gui.features import gradients
from knn_gui.features.elastic_distance import PARAMETERS, compute_elastic_distances
from knn_gui.features.moment_normalization import normalize_moments
from knn_gui.index import runtime

IMAGES = built_in.load_collection("mnist").images[:32]


def compute_distances(query, candidates):
    return compute_elastic_distances(query[None], np.array([candidates]))[0]


def compute_float_distances(images):
    """Return the same distances from the first image, shift by shift, in floats."""
    normalized = normalize_moments(runtime.tf.constant(images), PARAMETERS.normalization)
    dx, dy = gradients.compute_sobel_gradients(normalized)
    magnitudes = np.hypot(dx, dy) + PARAMETERS.magnitude_floor
    planes = gradients.bin_orientations(dx, dy, PARAMETERS.bin_count) / magnitudes
    planes = np.reshape(planes, (len(dx), -1, len(dx), len(images))).swapaxes(0, 1)
    edges = np.pad(np.floor(planes * PARAMETERS.edge_level), [(0, 0), (2, 2), (2, 2), (0, 0)])
    blocks, costs = np.arange(edges.shape[1]) // 2 * 2, []
    for shift in np.indices((5, 5)).reshape(2, -1).T - 2:
        distances = np.abs(np.roll(edges[..., :1], shift, (1, 2)) - edges).sum(axis=0)
        y_weights, x_weights = (
            gradients.compute_gaussian_weights(
                blocks, blocks[2:-2:2] + offset, PARAMETERS.patch_sigma_pixels
            )
            for offset in shift
        )
        patches = np.einsum("yxn,iy,jx->ijn", distances, y_weights, x_weights)
        patches *= 4 * 32 / (y_weights[3].sum() * x_weights[3].sum())
        costs.append(patches + PARAMETERS.shift_cost * shift @ shift)
    return (np.min(costs, axis=0) ** 4).mean(axis=(0, 1)) ** (1 / 4) * PARAMETERS.gain


@pytest.mark.parametrize("kind", ["digits", "stripes and noise"])
def test_the_integer_arithmetic_follows_the_float_formula(kind):
    images = IMAGES
    if kind != "digits":
        images = np.random.default_rng(0).integers(0, 2, images.shape, np.uint8) * 255
        y, x = np.indices((28, 28))
        images[:8] = [(2 * x + y + n) // 6 % 2 * 255 for n in range(8)]
    distances = compute_distances(images[0], images[1:])
    np.testing.assert_allclose(distances, compute_float_distances(images)[1:], rtol=0.04)


def test_the_distance_is_zero_for_a_copy_and_small_for_a_translation():
    image, other = IMAGES[[3, 4]]
    same, translated, different = compute_distances(image, [image, np.roll(image, 2, 1), other])
    assert same == 0
    assert translated < different / 50


def test_a_distance_does_not_depend_on_the_other_candidates():
    assert compute_distances(IMAGES[0], IMAGES[-1:]) == compute_distances(IMAGES[0], IMAGES[1:])[-1]


def test_works_without_xla(monkeypatch):
    expected = compute_distances(IMAGES[0], IMAGES[1:])
    monkeypatch.setattr(runtime, "is_xla_enabled", False)
    np.testing.assert_allclose(compute_distances(IMAGES[0], IMAGES[1:]), expected, atol=20)
