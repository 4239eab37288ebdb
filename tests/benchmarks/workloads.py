"""Benchmark tables, rotation, doodles, paths, writers, Parquet and the estimator."""

import io
import os
from functools import partial

import numpy as np
import pyarrow
from PIL import Image
from pyarrow import parquet
from sklearn.neighbors import KNeighborsClassifier

from knn_gui import NeighboursClassifier, Recognizer
from knn_gui.datasets import built_in
from knn_gui.datasets.dataset_io import read_inputs

from commands import HOME_DIRECTORY, measure_command
from helpers import format_stroke_record, make_text_strokes, render_picture
from measuring import format_percentiles, generate_handwriting, measure_seconds, print_measurement

PEER_QUERY_COUNT = 1024
"""scikit-learn's time is proportional to the number of queries, and 10,000 take minutes."""


def print_median(name, function, *arguments):
    function(*arguments)
    seconds = np.median([measure_seconds(function, *arguments) for _ in range(3)])
    print_measurement(name, f"{seconds:.3f} s")


def benchmark_tables(recognizer):
    for row_count in (4, 40):
        rows = np.random.default_rng(row_count).integers(10**6, 10**7, (row_count, 7))
        strokes = make_text_strokes("\n".join(" ".join(map(str, row)) for row in rows))
        picture = render_picture(strokes, (2400, 80 + 66 * row_count), 40, (40, 40), pen_width=3)
        name = f"a table of {49 * row_count:,} digits"
        print_median(f"read, {name}", recognizer.read, strokes)
        print_median(f"read_picture, {name}", recognizer.read_picture, picture)
        print_median("the same, sideways", recognizer.read_picture, picture.rotate(90, expand=True))
        picture.save(path := HOME_DIRECTORY / "table.png")
        measure_command(f"classify --csv, {name}", "classify", "--csv", path)


def benchmark_doodles(recognizer):
    """Time `read` on the stroke file in the environment variable DOODLES, if it is set."""
    if path := os.environ.get("DOODLES"):
        drawings = [sample.input.strokes for sample in read_inputs(path)]
        seconds = [measure_seconds(recognizer.read, strokes) for strokes in drawings]
        print_measurement(f"read, {len(drawings)} doodles", format_percentiles(seconds))


def benchmark_paths(recognizer):
    drawings = [strokes for _, strokes in generate_handwriting(41, seed=3)]
    matches = [reading.marks[0].found.best for reading in recognizer.read_many(drawings)]
    seconds = list(map(partial(measure_seconds, recognizer.find_path), matches, matches[1:]))
    print_measurement("find_path, with the graph to build", f"{seconds[0]:.1f} s")
    print_measurement("find_path", format_percentiles(seconds[1:]))


def benchmark_writers():
    queries = [strokes for _, strokes in generate_handwriting(10, seed=0)]
    for writer_count in (30, 300):
        records = (
            format_stroke_record(strokes, label=label, writer=f"writer {writer}")
            for writer in range(writer_count)
            for label, strokes in generate_handwriting(30, seed=writer + 1)
        )
        (path := HOME_DIRECTORY / "writers.jsonl").write_text("\n".join(records))
        name, collection = f"{writer_count} writers of 30 digits", f"class{writer_count}"
        arguments = "examples", "import", path, "--into", collection
        measure_command(f"examples import, {name}", *arguments)
        measure_command(f"evaluate by holdout, {name}", "evaluate", "--collections", collection)
        rank_writers = Recognizer(collections=[collection]).rank_writers
        print_median(f"rank_writers, {name}", rank_writers, queries)


def encode_png(image):
    Image.fromarray(image).save(buffer := io.BytesIO(), "PNG")
    return {"bytes": buffer.getvalue(), "path": None}


def benchmark_parquet(examples):
    table = pyarrow.table(
        {"image": list(map(encode_png, examples.images)), "label": examples.codes}
    )
    for count in (1000, 10_000):
        parquet.write_table(table[:count], path := HOME_DIRECTORY / "test.parquet")
        measure_command(f"evaluate, Parquet of {count:,}", "evaluate", path)


def benchmark_estimator(train, test):
    train_rows, test_rows = (batch.images.reshape(len(batch), -1) for batch in (train, test))

    def fit_and_predict(classifier, train_count, query_count):
        classifier.fit(train_rows[:train_count], train.codes[:train_count])
        return classifier.predict(test_rows[:query_count])

    for matcher in ("pixels", "shape"):
        classifier = NeighboursClassifier(matcher, k=1 if matcher == "pixels" else None)
        for counts in [(6000, 1000), (60_000, 10_000)]:
            name = "{}: fit {:,} and predict {:,}".format(matcher, *counts)
            print_median(name, fit_and_predict, classifier, *counts)
    peer = KNeighborsClassifier(1, p=1).fit(train_rows, train.codes)
    seconds = measure_seconds(peer.predict, test_rows[:PEER_QUERY_COUNT])
    print_measurement(
        "KNeighborsClassifier(1, p=1): predict, scaled to 10,000",
        f"{seconds * len(test) / PEER_QUERY_COUNT:.0f} s",
    )


def main():
    HOME_DIRECTORY.mkdir(parents=True)
    train, test = map(built_in.load_collection, ("mnist", "mnist-test"))
    benchmark_tables(recognizer := Recognizer())
    benchmark_doodles(recognizer)
    benchmark_paths(recognizer)
    benchmark_writers()
    benchmark_parquet(test)
    benchmark_estimator(train, test)


if __name__ == "__main__":
    main()
