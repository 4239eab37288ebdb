"""Import and configure TensorFlow, and run kernels on the CPU as compiled XLA programs.

A kernel is a function of tensors, with keyword-only integer constants, that returns one tensor.
"""

import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from functools import cache, partial
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knn_gui.errors import DeviceError
from knn_gui.index import program_cache
from knn_gui.system.streams import suppress_native_stderr
from knn_gui.system.visual_cpp import require_visual_cpp

_DEFAULT_XLA_FLAGS = {
    # XLA otherwise uses 16-byte vectors, where the processor may have 32 or 64.
    "--xla_cpu_prefer_vector_width": "512",
    "--xla_backend_extra_options": "-vectorizer-maximize-bandwidth,-force-vector-interleave=1",
    # The loops are so short that splitting one among the cores costs more than it saves.
    "--xla_disable_hlo_passes": "cpu-parallel-task-assigner",
}


def merge_xla_flags(user_flags: str) -> str:
    """Return `user_flags`, a value of XLA_FLAGS, preceded by each default that it does not set."""
    if user_flags.strip() and not user_flags.lstrip().startswith("--"):
        return user_flags  # XLA takes it as the name of a file of flags.
    user_names = {flag.partition("=")[0] for flag in user_flags.split()}
    defaults = [f"{name}={v}" for name, v in _DEFAULT_XLA_FLAGS.items() if name not in user_names]
    return " ".join([*defaults, user_flags]).strip()


@contextmanager
def _skip_keras_import() -> Iterator[None]:
    """Fail TensorFlow's optional import of Keras (1 s, 100 MB). It still loads on demand."""
    module_name = "keras.src.optimizers"
    sys.modules.setdefault(module_name, None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if sys.modules[module_name] is None:
            del sys.modules[module_name]


if sys.platform == "win32":
    require_visual_cpp()
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ["XLA_FLAGS"] = merge_xla_flags(os.environ.get("XLA_FLAGS", ""))
os.environ["TF_XLA_FLAGS"] = program_cache.add_cache_flags(os.environ.get("TF_XLA_FLAGS", ""))
with suppress_native_stderr(), _skip_keras_import():
    import tensorflow
    from tensorflow.compiler.tf2xla.ops import gen_xla_ops
    from tensorflow.core.protobuf import config_pb2
    from tensorflow.python import pywrap_tfe
    from tensorflow.python.eager import context, core

tf = tensorflow
xla_ops = gen_xla_ops
CallableOptions = config_pb2.CallableOptions

type Tensor = Any
type Kernel = Callable[..., Tensor]

DEVICE_ERRORS = (tf.errors.OpError, RuntimeError)
"""What TensorFlow raises when a device fails."""

is_xla_enabled = True
"""False if XLA failed the CPU's self-test. The same kernels then run operation by operation."""

_CPU = "/job:localhost/replica:0/task:0/device:CPU:0"
_locks: dict[Kernel | str, Lock] = defaultdict(Lock)
"""So that threads which need the same new program do not each trace and compile it."""
_loaded_programs: set[str] = set()


class ResidentArray:
    """A read-only copy of an array, which TensorFlow and NumPy share and kernels take for free."""

    def __init__(self, array: NDArray[Any]) -> None:
        check_not_forked()
        self.tensor = tf.__internal__.EagerTensor(array, _CPU)
        self.array: NDArray[Any] = np.asarray(memoryview(self.tensor))
        self.shape, self.dtype = array.shape, array.dtype


def run_kernel(
    kernel: Kernel, *arrays: NDArray[Any] | ResidentArray, **constants: int
) -> NDArray[Any]:
    """Return the read-only result of `kernel`, compiled once for each shapes and `constants`."""
    check_not_forked()
    signature = tuple([(array.shape, array.dtype) for array in arrays])
    with _locks[kernel]:
        program_name = trace_kernel(kernel, signature, is_xla_enabled, **constants)
    tensors = [
        array.tensor
        if isinstance(array, ResidentArray)
        else tf.__internal__.EagerTensor(array, _CPU)
        for array in arrays
    ]
    if is_xla_enabled and program_name not in _loaded_programs:
        with _locks[program_name]:
            if program_name not in _loaded_programs:
                execute = partial(_execute_program, program_name, tensors)
                program_cache.load_program(tf, program_name, execute)
                _loaded_programs.add(program_name)
    return _execute_program(program_name, tensors)


def _execute_program(name: str, tensors: list[Tensor]) -> NDArray[Any]:
    # The public call checks and binds its arguments first, which takes as long as a search.
    try:
        (result,) = pywrap_tfe.TFE_Py_Execute(
            context.context()._handle, _CPU, name, tensors, None, 1
        )
    except core._NotOkStatusException as error:
        raise RuntimeError(error.message) from None
    return np.asarray(memoryview(result))


@cache
def trace_kernel(
    kernel: Kernel, signature: tuple[tuple[tuple[int, ...], Any], ...], jit: bool, **constants: int
) -> str:
    """Register the traced program under a name that is the same in every process, and return it."""
    with tf.device(_CPU):
        specs = [tf.TensorSpec(shape, dtype) for shape, dtype in signature]
        function = bind_kernel(kernel, jit, **constants).get_concrete_function(*specs)
    # The library is in hash order. Each name ends in a counter, which gives the order of creation.
    library = function.graph.as_graph_def().library.function
    callees = sorted(library, key=lambda callee: int(callee.signature.name.rpartition("_")[2]))
    definitions = [deepcopy(function.function_def), *callees]
    program_cache.rename_by_content(definitions)
    for definition in reversed(definitions):
        context.context().add_function_def(definition)
    return str(definitions[0].signature.name)


def bind_kernel(kernel: Kernel, jit: bool = True, **constants: Any) -> Any:
    """Return `kernel` as a `tf.function` of its tensor arguments alone."""
    bound = partial(kernel, **constants)
    return tf.function(lambda *tensors: bound(*tensors), jit_compile=jit, autograph=False)


def check_not_forked() -> None:
    """Raise DeviceError in a child that was forked after TensorFlow started its threads."""
    if _initialize_context() != os.getpid():
        raise DeviceError(
            "TensorFlow cannot run in a process that was forked after its first use. Start"
            " child processes with multiprocessing's 'spawn' or 'forkserver' method."
        )


@cache
def _initialize_context() -> int:
    """Start TensorFlow's eager context without GPUs, and return the ID of this process.

    The context opens every visible device at once, which would delay the first answer and let a
    faulty GPU fail the CPU too. The GPU backend has a session of its own.
    """
    with suppress_native_stderr():
        with suppress(RuntimeError):  # The host program has already started the context.
            tf.config.set_visible_devices([], "GPU")
        context.ensure_initialized()
    return os.getpid()


def summarize_error(message: str) -> str:
    """Return the last line of a TensorFlow error that gives a cause rather than a location."""
    causes = [line for line in message.splitlines() if line[:1].strip() and line[0] != "*"]
    return causes[-1].strip()[:300] if causes else "no cause was given"
