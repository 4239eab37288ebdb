"""The GPU's kernels, run on the CPU; and on a GPU too with `python3 run.py test -m gpu`."""

import numpy as np
import pytest

from knn_gui.index.backend import pack_sort_keys
from knn_gui.index.gpu import lower_bound
from knn_gui.index.gpu.backend import GpuBackend
from knn_gui.index.gpu.export import export_kernels
from knn_gui.index.gpu.selection import compact_mask
from knn_gui.index.gpu.session import DeviceSession
from knn_gui.index.runtime import tf

from search_data import add_ties_and_extremes, generate_clusters, search_brute_force


@pytest.fixture(params=["CPU:0", pytest.param("GPU:0", marks=pytest.mark.gpu)])
def device_name(request):
    return request.param


def assert_exact(backend, references, queries, k):
    expected = pack_sort_keys(*search_brute_force(references, queries, k))
    np.testing.assert_array_equal(backend.search(queries, k), expected)


@pytest.mark.parametrize("seed", range(3))
def test_the_scan_matches_numpy_for_any_shape(seed, device_name):
    rng = np.random.default_rng(seed)
    row_count, feature_count = int(rng.integers(1, 1500)), int(rng.integers(1, 90))
    rows = rng.integers(0, [2, 256][seed % 2], (row_count, feature_count), np.uint8)
    references = add_ties_and_extremes(rng, rows)
    backend = GpuBackend(references, device_name)
    assert_exact(backend, references, references[:1], row_count)
    assert_exact(backend, references, 255 - references[:17], int(rng.integers(1, 32)))


def test_pruning_matches_numpy_with_ties_padding_and_overflow(device_name):
    rng = np.random.default_rng(0)
    rows = generate_clusters(rng, 5100, 45)
    references, queries = rows[60:], rows[:60]
    references[rng.choice(len(references), 2100, replace=False)] = queries[0]
    references[rng.integers(len(references), size=40)] = queries[1]
    queries[2], queries[3] = 0, 255  # Zeros are nearest to the padding rows.
    backend = GpuBackend(references, device_name)
    assert backend.plan_search(len(queries), 31).is_pruned
    assert_exact(backend, references, queries, 31)


def test_segments_tile_each_feature():
    rows = np.random.default_rng(0).integers(0, [1, 3, 100, 256], (500, 4), np.uint8)
    segments = lower_bound.Segments.from_references(rows, 8)
    pairs = np.random.default_rng(1).integers(0, 256, (2, 999, 4), np.uint8)
    first, second = (segments.clip_rows(half).astype(int) for half in pairs)
    expected = np.abs(pairs[0].astype(int) - pairs[1]).sum(axis=1)
    np.testing.assert_array_equal(np.abs(first - second).sum(axis=1), expected)


def test_compaction_lists_the_true_columns(device_name):
    mask = np.random.default_rng(0).random((5, 352)) < [[0], [0.01], [0.1], [0.5], [1]]

    def compact(mask):
        return tf.concat(compact_mask(mask, 100), axis=1)

    output = DeviceSession(device_name).build_program(compact, [], mask)(mask)
    for row, (*columns, count) in zip(mask, output, strict=True):
        assert count == row.sum()
        assert columns[:count] == np.flatnonzero(row)[:100].tolist()


def test_the_export_has_whole_programs_with_exact_outputs(tmp_path):
    export_kernels(tmp_path, row_count=2560)
    for name in ("scan", "prune"):
        assert "func.func @main" in (tmp_path / f"{name}.mlir").read_text()
        with np.load(tmp_path / f"{name}.npz") as case:
            references, keys = case["in0"].view(np.uint8), case["out0"]
        # The first two queries are the extreme rows, which may overflow.
        expected = pack_sort_keys(*search_brute_force(references, references[: len(keys)], 32))
        start = 2 if name == "prune" else 0
        np.testing.assert_array_equal(keys[start:], expected[start:])


@pytest.mark.skipif(not tf.test.is_built_with_cuda(), reason="needs TensorFlow's CUDA build")
def test_every_operation_in_the_session_has_a_gpu_kernel():
    """Without soft placement, one that has none would fail the whole session on a GPU."""
    from tensorflow.python.framework.kernels import get_registered_kernels_for_op

    def has_gpu_kernel(node):
        return any(
            kernel.device_type in ("GPU", "DEFAULT")
            and all(node.attr[c.name].type in c.allowed_values.list.type for c in kernel.constraint)
            for kernel in get_registered_kernels_for_op(node.op).kernel
        )

    session, words = DeviceSession("CPU:0"), np.zeros((4, 4), np.uint32)
    variables = [session.upload_array(array) for array in (words, words.view(np.int8))]
    session.build_program(lambda table, _, queries: table + queries, variables, words)
    nodes = session.graph.as_graph_def().node
    assert "AssignVariableOp" in {node.op for node in nodes}
    assert [node.name for node in nodes if not has_gpu_kernel(node)] == []
