"""Benchmark L1Index and `read_many` on the CPU, beside their peers in the same process."""

import json
import os
from pathlib import Path

import numpy as np

from knn_gui import L1Index, Recognizer
from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.datasets.built_in import load_collection
from knn_gui.features.gradient_histograms import extract_features
from knn_gui.index.benchmark import K, time_searches
from knn_gui.index.cpu.brute_force import BruteForceSearch
from knn_gui.index.peers import build_opencv_search

from measuring import generate_handwriting, measure_seconds, print_measurement


def compute_plain_histograms(images):
    """Return (n, 300) gradient histograms unlike Shape's: no normalization, and hard cells."""
    padded = np.pad(images.astype(np.float32), [(0, 0), (2, 2), (2, 2)])
    dx, dy = padded[:, 1:-1, 2:] - padded[:, 1:-1, :-2], padded[:, 2:, 1:-1] - padded[:, :-2, 1:-1]
    bins = np.rint(np.arctan2(dy, dx) * 6 / np.pi).astype(np.int8) % 12
    magnitudes = np.hypot(dx, dy)
    cells = [(magnitudes * (bins == b)).reshape(-1, 5, 6, 5, 6).sum((2, 4)) for b in range(12)]
    histograms = np.sqrt(np.stack(cells, axis=-1).reshape(-1, 300))
    return (histograms / histograms.max(axis=1, keepdims=True) * 255).astype(np.uint8)


def benchmark_peers(title, references, queries):
    baseline, *_ = timings = time_searches(references, queries, "cpu")
    for timing in timings:
        single, batched = timing.single_seconds, timing.batched_seconds
        print_measurement(
            f"{title}: {timing.name}",
            f"{single * 1e3:6.2f} ms alone ({single / baseline.single_seconds:.2f}× L1Index's),"
            f" {batched * 1e3:6.3f} batched ({batched / baseline.batched_seconds:.2f}×)",
        )


def measure_search_seconds(search, queries):
    """Return the median seconds of one query, and the seconds of all as one batch."""
    search(queries[:64], K), search(queries[:1], K)
    single_seconds = np.median([measure_seconds(search, query[None], K) for query in queries[:200]])
    return single_seconds, measure_seconds(search, queries, K)


def benchmark_useless_bound(title, references, queries):
    searches = L1Index(references, "cpu").search, BruteForceSearch(references).search
    rounds = [np.divide(*(measure_search_seconds(s, queries) for s in searches)) for _ in range(3)]
    print_measurement(
        f"{title}: time over a full scan's",
        "{:.2f} alone, {:.2f} batched".format(*np.median(rounds, axis=0)),
    )


def benchmark_growth(images, queries):
    shifts = [(0, 0), (0, 2), *((y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if y or x)]
    costs = []
    for copy_count in (10, 1):
        references = np.vstack([np.roll(images, shift, (1, 2)) for shift in shifts[:copy_count]])
        index = L1Index(references.reshape(-1, 784), "cpu")
        costs.append(measure_search_seconds(index.search, queries[:2000]))
    print_measurement(
        "600,000 over 60,000 references",
        "{:.1f}× alone, {:.1f}× batched".format(*np.divide(*costs)),
    )


def benchmark_read_many(title, drawings):
    """Time strokes to readings, against OpenCV's bare search with ready features."""
    recognizer = Recognizer(collections=BUILT_IN_COLLECTIONS, device="cpu")
    images = np.array([r.marks[0].found.image for r in recognizer.read_many(drawings)[:1000]])
    references = [extract_features(load_collection(name).images) for name in BUILT_IN_COLLECTIONS]
    search_opencv, queries = build_opencv_search(np.vstack(references), K), extract_features(images)
    rounds = [
        (
            measure_seconds(recognizer.read_many, drawings) / len(drawings),
            measure_seconds(search_opencv, queries) / len(queries),
        )
        for _ in range(5)
    ]
    seconds, opencv_seconds = np.median(rounds, axis=0)
    print_measurement(
        f"read_many, {title}",
        f"{seconds * 1e3:.3f} ms each ({opencv_seconds / seconds:.2f}× OpenCV)",
    )


def main():
    train, test = (load_collection(name).images for name in ("mnist", "mnist-test"))
    pixels, pixel_queries = train.reshape(-1, 784), test.reshape(-1, 784)
    benchmark_peers("pixels", pixels, pixel_queries)
    benchmark_peers("shape", *map(extract_features, (train, test)))
    benchmark_peers("plain histograms", *map(compute_plain_histograms, (train, test)))
    drawings = [strokes for _, strokes in generate_handwriting(10_000, seed=3)]
    benchmark_read_many("generated hands", drawings)
    if name := os.environ.get("DRAWINGS"):
        lines = Path(name).read_text("utf-8").splitlines()
        benchmark_read_many(Path(name).name, [json.loads(line)["strokes"] for line in lines])
    noise = np.random.default_rng(0).integers(0, 256, (60_256, 784), np.uint8)
    benchmark_useless_bound("uniform noise", noise[256:], noise[:256])
    benchmark_useless_bound("all rows equal", noise[:1].repeat(60_000, axis=0), noise[:256])
    benchmark_useless_bound("far queries", pixels, noise[:256])
    benchmark_growth(train, pixel_queries)


if __name__ == "__main__":
    main()
