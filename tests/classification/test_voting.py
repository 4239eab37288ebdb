import numpy as np
import pytest

from knn_gui.classification import voting


def test_tied_majority_goes_to_the_nearer_class():
    codes = np.array([[8, 3, 3, 8, 3]], np.int32)
    assert [voting.find_majority_classes(codes[:, :k]).item() for k in (1, 2, 4, 5)] == [8, 8, 8, 3]


@pytest.mark.parametrize(
    ("distances", "expected_code"),
    [([2000, 2020, 2030], 1), ([2000, 2300, 2300], 0), ([0, 40, 40], 0), ([np.inf, 900, 900], 1)],
    ids=["two nearly as near", "two far", "identical", "excluded"],
)
def test_nearer_neighbours_have_more_weight(distances, expected_code):
    codes = np.array([[0, 1, 1]], np.int32)
    weights = voting.compute_neighbour_weights(np.array([distances], float))
    scores = voting.compute_class_scores(codes, weights, class_count=2)
    assert voting.find_top_classes(scores, tie_break_codes=codes[:, 0]).item() == expected_code


def test_tied_weighted_vote_goes_to_the_tie_break_class():
    scores = np.array([[1.0, 1.0, 0.5]] * 2)
    assert voting.find_top_classes(scores, np.array([1, 2])).tolist() == [1, 0]


def test_runner_up_is_the_highest_scoring_other_class():
    scores = np.array([[1.0, 6.0, 2.0], [0.0, 3.0, 0.0]])
    codes, fractions = voting.find_runner_up_classes(scores, np.array([1, 1]))
    assert (codes[0], fractions.tolist()) == (2, [0.25, 0.0])


def test_trajectory_changes_a_close_vote_but_not_a_unanimous_one():
    scores, distances = np.array([[2.0, 1.0], [1.0, 0.0]]), np.array([[1200.0, 1000.0]] * 2)
    assert voting.apply_trajectory_weights(scores, distances).argmax(axis=1).tolist() == [1, 0]
