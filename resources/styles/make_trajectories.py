"""Generate pen trajectories from skeletons.toml: python resources/styles/make_trajectories.py"""

from itertools import cycle, islice

import numpy as np

from knn_gui.classification.trajectory_index import TRAJECTORIES_FILE
from knn_gui.core.examples import PAGE_SIZE
from knn_gui.core.strokes import Drawing
from knn_gui.datasets import built_in
from knn_gui.datasets.formats.idx_file import write_idx
from knn_gui.features import trajectory
from knn_gui.system import paths

from forms import read_forms

SEED = 2027
FORM_GROUPS = ("common", "open")
"""Each digit has a fixed number of trajectories, so rarer forms would thin out these."""
STROKE_REVERSAL_PROBABILITY = 0.12
ORDER_REVERSAL_PROBABILITY = 0.15
DRAWING_REVERSAL_PROBABILITY = 0.12


def main() -> None:
    rng, forms = np.random.default_rng(SEED), list(read_forms(*FORM_GROUPS))
    # At most `PAGE_SIZE` rows, so that the index shares compiled programs with the user's pages.
    count_per_digit = PAGE_SIZE // len(built_in.DIGIT_LABELS)
    drawings = []
    for digit in built_in.DIGIT_LABELS:
        digit_forms = islice(cycle(form for form in forms if form.label == digit), count_per_digit)
        drawings += [randomize_order(form.generate_drawing(rng), rng) for form in digit_forms]
    features = trajectory.compute_trajectory_features(drawings)
    write_idx(paths.RESOURCE_DIRECTORY / TRAJECTORIES_FILE, features)


def randomize_order(strokes: Drawing, rng: np.random.Generator) -> Drawing:
    """Return `strokes` with random reversals, as not all writers follow the taught order."""
    if rng.random() < DRAWING_REVERSAL_PROBABILITY:
        strokes = tuple(stroke[::-1] for stroke in strokes[::-1])
    strokes = tuple(s[::-1] if rng.random() < STROKE_REVERSAL_PROBABILITY else s for s in strokes)
    return strokes[::-1] if rng.random() < ORDER_REVERSAL_PROBABILITY else strokes


if __name__ == "__main__":
    main()
