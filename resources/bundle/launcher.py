"""The entry point of the bundle's executables."""

import multiprocessing
import runpy
import sys

import stubs

if __name__ == "__main__":
    stubs.install_stubs()
    # multiprocessing starts the worker process by running this executable again.
    multiprocessing.freeze_support()
    # The GPU self-test and the desktop entry run `sys.executable -m MODULE`.
    module_name = "knn_gui"
    if sys.argv[1:2] == ["-m"] and sys.argv[2:]:
        module_name = sys.argv.pop(2)
        del sys.argv[1]
    runpy.run_module(module_name, run_name="__main__")
