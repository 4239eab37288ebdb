import json

import numpy as np
import pytest

from knn_gui.cli import benchmark_command
from knn_gui.datasets.built_in import load_collection
from knn_gui.errors import DeviceError
from knn_gui.index.benchmark import time_searches
from knn_gui.index.peers import PEERS, build_scikit_learn_search


def build_missing_peer(references, k):
    raise ImportError


def test_the_benchmark_lists_the_index_and_each_installed_peer(cli, monkeypatch):
    peers = {"scikit-learn": build_scikit_learn_search, "missing": build_missing_peer}
    monkeypatch.setitem(PEERS, "CPU", peers)
    monkeypatch.setattr("knn_gui.index.benchmark.ROUND_COUNT", 1)
    examples = load_collection("mnist").select_rows(slice(100))
    monkeypatch.setattr(benchmark_command, "load_collection", lambda _: examples)
    status, stdout, _ = cli("benchmark", "--device", "cpu", "--json")
    rows = [json.loads(line) for line in stdout.splitlines()]
    assert status == 0
    assert [(row["matcher"], row["name"]) for row in rows] == [
        (matcher, name) for matcher in ("shape", "pixels") for name in ("L1Index", "scikit-learn")
    ]
    assert all(row["single_seconds"] > 0 < row["batched_seconds"] for row in rows)
    lines = cli("benchmark", "--device", "cpu")[1].splitlines()
    assert lines[3].endswith("× batched")
    assert lines[-1] == "No GPU was timed, because the CPU was requested."


def test_a_peer_with_other_distances_stops_the_benchmark(monkeypatch):
    monkeypatch.setitem(PEERS, "CPU", {"wrong": lambda _, k: lambda rows: np.ones((len(rows), k))})
    rows = np.zeros((100, 784), np.uint8)
    with pytest.raises(DeviceError, match="L1Index and wrong give different distances"):
        time_searches(rows, rows, "cpu")
