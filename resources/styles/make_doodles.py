"""Generate the `doodles` collection from doodles.toml: python resources/styles/make_doodles.py"""

import tomllib
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from knn_gui.core.examples import PAGE_SIZE
from knn_gui.core.strokes import Drawing
from knn_gui.datasets import doodles
from knn_gui.datasets.formats.idx_file import write_idx
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.system import paths

from forms import Form

SEED = 2027
POSE_WEIGHTS = {"upright": 1, "turned": 2, "written": 2}
"""The relative number of drawings of a form in each pose."""


def main() -> None:
    rng = np.random.default_rng(SEED)
    weighted_forms = [
        (pose, form) for pose, form in read_doodles() for _ in range(POSE_WEIGHTS[pose])
    ]
    # At most `PAGE_SIZE` rows, so that the index shares compiled programs with the user's pages.
    samples = sorted(islice(cycle(weighted_forms), PAGE_SIZE), key=lambda pair: pair[1].label)
    drawings = (apply_pose(form.generate_drawing(rng), pose, rng) for pose, form in samples)
    images = np.array(list(map(rasterize_strokes, drawings)))
    names, codes = np.unique([form.label for _, form in samples], return_inverse=True)

    write_idx(paths.RESOURCE_DIRECTORY / doodles.IMAGES_FILE, images)
    write_idx(paths.RESOURCE_DIRECTORY / doodles.LABELS_FILE, codes.astype(np.uint8))
    lines = "".join(f"{name}\n" for name in names)
    (paths.RESOURCE_DIRECTORY / doodles.NAMES_FILE).write_text(lines, encoding="utf-8")
    print(f"Generated {len(images):,} doodles of {len(names)} classes.")


def read_doodles() -> Iterator[tuple[str, Form]]:
    """Yield each form in doodles.toml with its pose."""
    text = Path(__file__).with_name("doodles.toml").read_text(encoding="utf-8")
    for pose, classes in tomllib.loads(text).items():
        for label, forms in classes.items():
            for name, strokes in forms.items():
                yield pose, Form.parse(label, name, strokes)


def apply_pose(strokes: Drawing, pose: str, rng: np.random.Generator) -> Drawing:
    """Return `strokes` randomly mirrored unless "written", and randomly rotated if "turned"."""
    x_sign = 1 if pose == "written" else rng.choice([1, -1])
    angle = rng.uniform(0, 2 * np.pi) if pose == "turned" else 0.0
    rotation = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    return tuple(stroke * [x_sign, 1] @ rotation for stroke in strokes)


if __name__ == "__main__":
    main()
