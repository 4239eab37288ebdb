import subprocess
import sys
from functools import partial

import numpy as np
import pytest

from knn_gui.index.program_cache import add_cache_flags
from knn_gui.index.runtime import bind_kernel, check_not_forked, tf, trace_kernel

pytestmark = pytest.mark.skipif(not add_cache_flags(""), reason="the cache is for x86-64 only")

SCRIPT = """
import sys
import numpy as np
from knn_gui.index.cpu.vectorization import compute_l1
from knn_gui.index.runtime import run_kernel, tf
from tensorflow.python.framework import ops

for _ in range(int(sys.argv[1])):
    ops.uid()  # As tracing other functions first would do.
for width in (3, 4):
    print(*run_kernel(compute_l1, np.eye(width, dtype=np.uint8), np.zeros(width, np.uint8)))
print(len(tf.io.gfile.glob("ram://knn_gui/*")))
"""


def test_another_process_reuses_a_program_and_replaces_a_corrupt_one(tmp_path, monkeypatch):
    def run_script(uid_offset):
        output = subprocess.check_output([sys.executable, "-c", SCRIPT, uid_offset], text=True)
        assert output.splitlines() == ["1 1 1", "1 1 1 1", "0"]
        return {path: path.stat().st_mtime_ns for path in (tmp_path / "programs").iterdir()}

    monkeypatch.setenv("KNN_GUI_CACHE", str(tmp_path))
    intact_path, corrupt_path = first_times = run_script("0")
    content = bytearray(corrupt_path.read_bytes())
    content[len(content) // 2] ^= 1
    corrupt_path.write_bytes(content)
    second_times = run_script("5")
    assert second_times.keys() == first_times.keys()
    assert second_times[intact_path] == first_times[intact_path]
    assert corrupt_path.read_bytes() != content


def test_the_name_of_a_program_with_callees_does_not_depend_on_earlier_tracing():
    def sum_in_loop(addend):
        def add_once(total):
            return [total + bind_kernel(tf.abs)(addend)]

        return tf.while_loop(lambda total: total < 9, add_once, [0])[0]

    check_not_forked()
    signature = (((), np.dtype(np.int32)),)
    # Each partial is a new key in the cache of `trace_kernel`.
    assert len({trace_kernel(partial(sum_in_loop), signature, True) for _ in range(8)}) == 1


def test_the_users_own_cache_directory_or_flag_file_is_left_alone():
    for flags in ("--tf_xla_persistent_cache_directory=mine", "flags.txt"):
        assert add_cache_flags(flags) == flags
    merged = add_cache_flags("--tf_xla_auto_jit=2")
    assert merged.endswith(" --tf_xla_auto_jit=2")
    assert add_cache_flags(merged) == merged
