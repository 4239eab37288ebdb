"""Time the product: python tests/benchmarks/run.py [search] [commands] [window] ...

With no names, those three. The others are workloads, exhibit and soak. It needs the `test` and
`benchmarks` extras, Xvfb, and an idle machine.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

BENCHMARK_DIRECTORY = Path(__file__).parent
DEFAULT_BENCHMARKS = ["search", "commands", "window"]


def main(names):
    sys.path.append(str(BENCHMARK_DIRECTORY.parent))
    from helpers import run_x_server

    with tempfile.TemporaryDirectory() as temporary_directory, run_x_server("3840x1920"):
        for name in names:
            print(name, flush=True)
            environment = os.environ | {
                "KNN_GUI_HOME": f"{temporary_directory}/{name}",
                "KNN_GUI_CACHE": f"{temporary_directory}/cache",
                "PYTHONPATH": f"{BENCHMARK_DIRECTORY}{os.pathsep}{BENCHMARK_DIRECTORY.parent}",
            }
            # A spawned worker re-imports the main script, which would load Qt in it.
            command = [sys.executable, "-c", f"import {name}; {name}.main()"]
            subprocess.run(command, env=environment, check=True)


if __name__ == "__main__":
    main(sys.argv[1:] or DEFAULT_BENCHMARKS)
