import numpy as np
import pytest

from knn_gui.features import trajectory
from knn_gui.features.rasterization import rasterize_batch


@pytest.mark.parametrize(
    "process_batch",
    [rasterize_batch, lambda drawings: np.hstack(trajectory.measure_trajectories(drawings))],
)
def test_results_are_independent_of_batch_composition(process_batch):
    rng = np.random.default_rng(0)

    def make_stroke():
        # A small integer grid produces dots, repeated points, reversals and rounding ties.
        return rng.integers(0, rng.integers(1, 9), (rng.integers(1, 30), 2)).astype(float)

    drawings = [tuple(make_stroke() for _ in range(rng.integers(1, 4))) for _ in range(300)]
    np.testing.assert_array_equal(
        process_batch(drawings), [process_batch([drawing])[0] for drawing in drawings]
    )
