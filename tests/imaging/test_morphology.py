"""The hand-written morphology and labelling, compared with SciPy on random arrays."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from scipy import ndimage

from knn_gui.imaging import morphology
from knn_gui.imaging.connected_components import (
    CONNECTIVITY_4,
    CONNECTIVITY_8,
    CONNECTIVITY_BRIDGED,
    CONNECTIVITY_ROW,
    ConnectedComponents,
)


@pytest.mark.parametrize("seed", range(20))
def test_filters_and_quantile_agree_with_scipy_and_numpy(seed):
    rng = np.random.default_rng(seed)
    values = rng.random((2, *rng.integers(1, 30, 2)), np.float32)
    side = 2 * int(rng.integers(20)) + 1
    size = 1, side, side
    for pixels in (values, values > 0.8):
        assert_array_equal(
            morphology.dilate_image(pixels, side), ndimage.maximum_filter(pixels, size)
        )
        assert_array_equal(
            morphology.erode_image(pixels, side), ndimage.minimum_filter(pixels, size)
        )
    levels = rng.integers(0, 256, (2, rng.integers(6, 30), 7), np.uint8)
    expected = ndimage.median_filter(levels, (1, 11, 1))
    assert_array_equal(morphology.apply_column_median_filter(levels, 11), expected)
    assert morphology.compute_quantile(values, 0.3) == pytest.approx(np.quantile(values, 0.3))


@pytest.mark.parametrize("density", [0, 0.03, 0.1, 0.4, 0.6, 1])
@pytest.mark.parametrize("size", [(1, 30), (30, 1), (3, 2), (90, 70)])
def test_connected_components_agree_with_scipy(density, size):
    mask = np.random.default_rng(0).random(size) < density
    square, row = np.ones((3, 3)), [[0, 0, 0], [1, 1, 1], [0, 0, 0]]
    for connectivity, (labels, count) in {
        CONNECTIVITY_ROW: ndimage.label(mask, row),
        CONNECTIVITY_4: ndimage.label(mask),
        CONNECTIVITY_8: ndimage.label(mask, square),
        CONNECTIVITY_BRIDGED: ndimage.label(ndimage.binary_dilation(mask, square), square),
    }.items():
        components = ConnectedComponents.from_mask(mask, connectivity)
        scipy_labels = components.compute_means(labels)
        assert len(components) == count
        assert_array_equal(components.map_to_pixels(scipy_labels), labels * mask)
        regions = ndimage.find_objects(labels * mask, count) if count else []
        assert [region for region, _ in components] == [regions[int(n) - 1] for n in scipy_labels]
