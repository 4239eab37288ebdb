import os
import subprocess
import sys

import pytest

from knn_gui.index.runtime import merge_xla_flags


def test_the_users_xla_flags_are_merged_with_the_defaults_and_win():
    defaults = merge_xla_flags("").split()
    assert "--xla_cpu_prefer_vector_width=512" in defaults
    assert merge_xla_flags("--xla_dump_to=x").split() == [*defaults, "--xla_dump_to=x"]
    merged = merge_xla_flags("--xla_cpu_prefer_vector_width=128")
    assert "=512" not in merged
    assert len(merged.split()) == len(defaults)
    assert merge_xla_flags(merged) == merged
    assert merge_xla_flags("flags.txt") == "flags.txt"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_keras_loads_on_demand_and_a_forked_child_gets_an_error():
    script = """
import os, sys
import numpy as np
from knn_gui import L1Index
from knn_gui.errors import DeviceError
from knn_gui.index.runtime import tf
rows = np.eye(3, dtype=np.uint8)
index = L1Index(rows)
index.search(rows)
if os.fork() == 0:
    for call in (lambda: index.search(rows), lambda: L1Index(rows).search(rows)):
        try:
            call()
        except DeviceError as error:
            print("spawn" in str(error), flush=True)
    os._exit(0)
print(os.wait()[1], index.search(rows[2:]).indices.item())
print("keras" in sys.modules, tf.keras.optimizers.Adam.__name__)
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=120)
    assert output.split() == ["True", "True", "0", "2", "False", "Adam"]
