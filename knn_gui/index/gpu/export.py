"""Export the GPU's kernels, for a machine with another XLA runtime but no TensorFlow.

`python -m knn_gui.index.gpu.export DIRECTORY` writes NAME.mlir (StableHLO) and NAME.npz for each:
its inputs `in0` onward, and the CPU's output `out0`.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knn_gui.index.batching import pad_array
from knn_gui.index.gpu.brute_force import scan_top_k
from knn_gui.index.gpu.lower_bound import BUCKET_COUNT, Segments, prune_top_k
from knn_gui.index.runtime import Kernel, bind_kernel, check_not_forked, tf
from knn_gui.index.self_test import generate_references


def export_kernels(directory: Path, row_count: int = 40 * BUCKET_COUNT) -> None:
    check_not_forked()
    directory.mkdir(parents=True, exist_ok=True)
    references = pad_array(generate_references(row_count), row_count, 304)
    words, segments = references.view("<u4"), Segments.from_references(references, 8)
    constants = {"row_count": row_count, "k": 32}
    _export_kernel(directory / "scan", scan_top_k, [words, words[:1]], **constants)
    inputs = [words, segments.clip_rows(references), words[:64]]
    _export_kernel(directory / "prune", prune_top_k, inputs, segments=segments, **constants)


def _export_kernel(
    stem: Path, kernel: Kernel, inputs: list[NDArray[Any]], **constants: Any
) -> None:
    function, tensors = bind_kernel(kernel, **constants), list(map(tf.constant, inputs))
    stablehlo = function.experimental_get_compiler_ir(*tensors)(stage="stablehlo")
    stem.with_suffix(".mlir").write_text(stablehlo, "utf-8")
    arrays: dict[str, Any] = {f"in{index}": array for index, array in enumerate(inputs)}
    np.savez_compressed(stem.with_suffix(".npz"), **arrays, out0=function(*tensors))
    print(stem)


if __name__ == "__main__":
    export_kernels(Path(sys.argv[1]))
