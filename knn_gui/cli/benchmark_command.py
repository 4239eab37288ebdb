"""`knn-gui benchmark`: the search's speed on each device present, beside the installed peers."""

import json
from argparse import Namespace

from knn_gui.core.collection_names import MNIST, MNIST_TEST
from knn_gui.core.matcher_names import MATCHERS
from knn_gui.datasets.built_in import load_collection
from knn_gui.features import load_matcher
from knn_gui.index.benchmark import K, SearchTiming, time_searches
from knn_gui.index.device import select_device

_ROW_FORMAT = "{:<8}{:<9}{:<14}{:>10}{:>12}   {}"


def run_command(arguments: Namespace) -> int:
    device = select_device(arguments.device)
    kinds = [] if arguments.device == "gpu" else ["cpu"]
    if device.verify_gpu(retry_failure=True):
        kinds.append("gpu")
    train_images, test_images = (load_collection(name).images for name in (MNIST, MNIST_TEST))
    if not arguments.json:
        print(f"The {K} nearest of {len(train_images):,}, in microseconds a query.")
        print(
            _ROW_FORMAT.format("Device", "Matcher", "Search", "Alone", "Batched", "L1Index's speed")
        )
    for name in MATCHERS:
        references, queries = map(
            load_matcher(name, device).extract_features, (train_images, test_images)
        )
        for kind in kinds:
            timings = time_searches(references, queries, kind)
            for timing in timings:
                if arguments.json:
                    print(json.dumps({"device": kind, "matcher": name, **vars(timing)}), flush=True)
                else:
                    print(_format_row(kind, name, timing, timings[0]), flush=True)
    if device.cpu_reason and not arguments.json:
        print(f"No GPU was timed, because {device.cpu_reason}.")
    return 0


def _format_row(kind: str, matcher: str, timing: SearchTiming, baseline: SearchTiming) -> str:
    single_ratio = timing.single_seconds / baseline.single_seconds
    batched_ratio = timing.batched_seconds / baseline.batched_seconds
    ratios = (
        "" if timing is baseline else f"{single_ratio:.1f}× alone, {batched_ratio:.1f}× batched"
    )
    times = (f"{seconds * 1e6:,.1f}" for seconds in (timing.single_seconds, timing.batched_seconds))
    return _ROW_FORMAT.format(kind.upper(), matcher, timing.name, *times, ratios).rstrip()
