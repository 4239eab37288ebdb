"""Benchmark the command line and the Python API on small and large inputs."""

import os
from pathlib import Path

import numpy as np
from PIL import Image

from knn_gui.datasets import built_in

from helpers import DIGIT_STROKES, format_stroke_record, render_picture
from measuring import (
    format_percentiles,
    generate_handwriting,
    measure_seconds,
    measure_tensorflow_import,
    print_measurement,
    run_python,
)

HOME_DIRECTORY = Path(os.environ["KNN_GUI_HOME"])


def write_photo(path):
    """Write a noisy, unevenly lit 12-megapixel picture of a 5, and return `path`."""
    noise = np.random.default_rng(0).normal(0, 3, (3000, 4000, 1))
    page = np.asarray(
        render_picture(DIGIT_STROKES[5], (4000, 3000), 900, (1500, 1000), pen_width=30)
    )
    Image.fromarray(
        (page * np.linspace(0.5, 0.8, 4000)[:, None] + 20 + noise).astype(np.uint8)
    ).save(path)
    return path


def write_dataset(path, count):
    """Write `count` examples, MNIST and then its shifted copy, as NPZ, and return `path`."""
    mnist = built_in.load_collection("mnist")
    images = np.concatenate([mnist.images, np.roll(mnist.images, 1, axis=2)])
    np.savez(path, x_train=images[:count], y_train=np.tile(mnist.codes, 2)[:count])
    return path


def measure_command(name, *arguments, expected_status=0):
    def run_command():
        result = run_python("-m", "knn_gui", *arguments)
        assert result.returncode == expected_status, result.stderr

    print_measurement(f"knn-gui {name}", f"{measure_seconds(run_command):.2f} s")


def main():
    (HOME_DIRECTORY / "pictures").mkdir(parents=True)
    drawings = [strokes for _, strokes in generate_handwriting(50_000, seed=1)]
    (HOME_DIRECTORY / "one.jsonl").write_text(format_stroke_record(drawings[0]))
    (HOME_DIRECTORY / "many.jsonl").write_text("\n".join(map(format_stroke_record, drawings)))
    pictures = [HOME_DIRECTORY / f"pictures/{index}.png" for index in range(5000)]
    for path, strokes in zip(pictures, drawings, strict=False):
        render_picture(strokes, (100, 100), 60, (30, 20), pen_width=4).save(path)

    print_measurement("bare import of TensorFlow", f"{measure_tensorflow_import()[0]:.2f} s")
    measure_command("--help", "--help")
    measure_command(
        "classify, a missing file", "classify", HOME_DIRECTORY / "missing.png", expected_status=1
    )
    measure_command(
        "classify, 1 drawing, perhaps with no cache", "classify", HOME_DIRECTORY / "one.jsonl"
    )
    measure_command("classify, 1 drawing", "classify", HOME_DIRECTORY / "one.jsonl")
    measure_command("classify, 50,000 drawings", "classify", HOME_DIRECTORY / "many.jsonl")
    measure_command("classify, 1 picture", "classify", pictures[0])
    measure_command("classify, 5,000 pictures", "classify", *pictures)
    measure_command("evaluate", "evaluate")
    measure_command("audit, 60,000", "audit")

    from knn_gui import Recognizer

    recognizer = Recognizer()
    print_measurement(
        "Recognizer.read, the first", f"{measure_seconds(recognizer.read, drawings[-1]):.2f} s"
    )
    print_measurement(
        "Recognizer.read",
        format_percentiles([measure_seconds(recognizer.read, d) for d in drawings[:300]]),
    )
    # Warm up the batch and picture paths.
    recognizer.read_many(drawings[-500:])
    recognizer.read_picture(pictures[0])
    print_measurement(
        "Recognizer.read_many, 5,000",
        f"{measure_seconds(recognizer.read_many, drawings[:5000]):.2f} s",
    )
    photo_path = write_photo(HOME_DIRECTORY / "photo.jpg")
    print_measurement(
        "Recognizer.read_picture, 12 megapixels",
        format_percentiles(
            [measure_seconds(recognizer.read_picture, photo_path) for _ in range(5)]
        ),
    )

    for name, count in {"60,000": 60_000, "up to 100,000": 100_000}.items():
        path = write_dataset(HOME_DIRECTORY / "a.npz", count)
        measure_command(f"examples import, {name}", "examples", "import", path)
    measure_command("examples export, 100,000", "examples", "export", HOME_DIRECTORY / "out.jsonl")


if __name__ == "__main__":
    main()
