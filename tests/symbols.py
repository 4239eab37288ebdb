"""Model-written drawings of symbols that are not digits."""

import numpy as np

from helpers import make_arc, make_polyline

STAR = [make_polyline((20, 100), (50, 0), (80, 100), (0, 38), (100, 38), (20, 100))]
HEART = [
    np.vstack(
        [
            make_arc(25, 25, 25, 25, 140, 360),
            make_arc(75, 25, 25, 25, 180, 400),
            make_polyline((94, 41), (50, 100), (6, 41)),
        ]
    )
]
