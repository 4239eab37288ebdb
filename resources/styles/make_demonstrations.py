"""Write the drawings of the attract loop: python resources/styles/make_demonstrations.py"""

import json

import numpy as np

from knn_gui.core.strokes import resample_stroke
from knn_gui.datasets import built_in
from knn_gui.system import paths

from forms import read_forms

SEED = 2027
FORMS_PER_DIGIT = 4
"""The first forms in skeletons.toml are used, which are the most common."""


def main() -> None:
    rng, forms = np.random.default_rng(SEED), list(read_forms())
    output_path = paths.RESOURCE_DIRECTORY / built_in.DEMONSTRATIONS_FILE
    with output_path.open("w", encoding="utf-8") as file:
        for label in range(10):
            for form in [form for form in forms if form.label == label][:FORMS_PER_DIGIT]:
                curves = [skeleton.generate_stroke(rng) for skeleton in form.skeletons]
                curves = [resample_stroke(curve, spacing=0.5) for curve in curves]
                strokes = [np.rint(curve * 20).astype(int).tolist() for curve in curves]
                record = {"label": label, "strokes": strokes}
                print(json.dumps(record, separators=(",", ":")), file=file)


if __name__ == "__main__":
    main()
