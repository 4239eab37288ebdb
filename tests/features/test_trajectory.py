import numpy as np
import pytest

from knn_gui.features import trajectory

from helpers import DIGIT_STROKES, make_polyline


def compute_l1_distance(query, reference):
    return np.ptp(trajectory.compute_trajectory_features([query, reference]), axis=0).sum()


def test_features_depend_on_direction_but_not_on_scale_or_sampling():
    (seven,) = DIGIT_STROKES[7]
    corners, halves = seven[[0, 7, -1]], [seven[:8], seven[7:]]
    for equivalent in ([seven * 1e4 - 5], [corners], halves):
        assert compute_l1_distance([seven], equivalent) < 20
    assert compute_l1_distance([seven], [seven[::-1]]) > 2000


@pytest.mark.parametrize("strokes", [[[[5, 5]]], [[[5, 5]], [[5, 5]]], [[[0, 0]], [[9, 9]]]])
def test_dots_cause_no_floating_point_error(strokes):
    strokes = tuple(np.array(stroke, float) for stroke in strokes)
    with np.errstate(all="raise", under="ignore"):
        features = trajectory.compute_trajectory_features([strokes])
        assert features.shape == (1, trajectory.TRAJECTORY_FEATURE_COUNT)
        assert trajectory.measure_trajectories([strokes])[1][0, 1] == 0


def test_a_stroke_that_continues_the_previous_one_is_not_counted():
    corner = make_polyline((0, 0), (100, 0)), make_polyline((100, 2), (100, 100))
    _, statistics = trajectory.measure_trajectories([corner, corner[::-1]])
    assert statistics == pytest.approx(np.array([[1, 1.98], [2, 1.98]]))
