"""Seeded feature matrices, and the check of a search against NumPy."""

import numpy as np


def search_brute_force(references, queries, k):
    differences = (np.maximum(references, q) - np.minimum(references, q) for q in queries)
    distances = np.array([rows.sum(axis=1, dtype=np.int32) for rows in differences], np.int64)
    indices = distances.argsort(axis=1, kind="stable")[:, :k]
    return np.take_along_axis(distances, indices, axis=1), indices


def assert_exact(index, references, queries, k):
    expected = search_brute_force(references, queries, k)
    np.testing.assert_array_equal(index.search(queries, k), expected)


def add_ties_and_extremes(rng, rows):
    rows[rng.integers(len(rows), size=len(rows) // 3)] = rows[0]
    rows[rng.integers(len(rows))], rows[rng.integers(len(rows))] = 0, 255
    return rows


def generate_clusters(rng, row_count, feature_count):
    """Return smooth rows around 40 centres, on which a lower bound prunes most references."""
    centres = rng.integers(0, 256, (40, feature_count // 8 + 1)).repeat(8, axis=1)
    noise = rng.integers(-2, 3, (row_count, feature_count))
    rows = centres[rng.integers(40, size=row_count), :feature_count] + noise
    return rows.clip(0, 255).astype(np.uint8)
