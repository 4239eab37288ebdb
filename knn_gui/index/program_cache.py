"""Keep XLA's machine code on disk, since compiling takes most of the time to the first answer.

TensorFlow's own persistent cache fails a call on a full disk, and trusts a corrupt file. So it is
given a directory in TensorFlow's in-memory file system, and entries are copied to and from the
array cache, which has neither fault.
"""

import hashlib
import os
import platform
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from numpy._core._multiarray_umath import __cpu_features__
from numpy.typing import NDArray

from knn_gui.system import array_cache

_MEMORY_DIRECTORY = "ram://knn_gui"
_DIRECTORY_FLAG = "--tf_xla_persistent_cache_directory"
_CACHE_SUBDIRECTORY = "programs"
_MAX_PROGRAM_COUNT = 256


def add_cache_flags(user_flags: str) -> str:
    """Return `user_flags`, a value of TF_XLA_FLAGS, with the cache enabled unless they name one."""
    is_filename = user_flags.strip() and not user_flags.lstrip().startswith("--")
    # A failure to serialize fails the call, and only x86-64 has been tried.
    if (
        is_filename
        or _DIRECTORY_FLAG in user_flags
        or platform.machine() not in {"x86_64", "AMD64"}
    ):
        return user_flags
    device_flag = "--tf_xla_persistent_cache_device_types=CPU"
    return f"{_DIRECTORY_FLAG}={_MEMORY_DIRECTORY} {device_flag} {user_flags}".strip()


def rename_by_content(definitions: Sequence[Any]) -> None:
    """Name FunctionDefs by their hash, in place. TensorFlow's names depend on the tracing order."""

    def apply_prefix(prefix: str) -> None:
        names = {d.signature.name: f"{prefix}_{index}" for index, d in enumerate(definitions)}
        for definition in definitions:
            definition.signature.name = names[definition.signature.name]
            for node in definition.node_def:
                for attribute in node.attr.values():
                    if attribute.func.name:
                        attribute.func.name = names[attribute.func.name]

    for definition in definitions:
        for argument in definition.signature.input_arg:
            # An unused argument of a loop's condition is named after that function.
            argument.name = re.sub(r"_\d+(?=___redundant_placeholder)", "", argument.name)
    apply_prefix("knn_gui")
    content = b"".join(d.SerializeToString(deterministic=True) for d in definitions)
    apply_prefix(f"knn_gui_{hashlib.sha256(content).hexdigest()[:32]}")


def load_program(tf: Any, name: str, execute: Callable[[], object]) -> None:
    """Make XLA load or compile the function `name`, by calling `execute`, which runs it."""
    files = tf.io.gfile

    def compile_entry() -> NDArray[np.uint8]:
        execute()
        for path in files.glob(f"{_MEMORY_DIRECTORY}/*.pb"):
            # Another thread may remove its own entry at any time.
            with suppress(tf.errors.NotFoundError), files.GFile(path, "rb") as file:
                if name.encode() in (content := file.read()):
                    return np.frombuffer(path.encode() + b"\0" + content, np.uint8)
        raise LookupError(f"XLA wrote no entry for {name}, since its cache is disabled")

    build = tf.__git_version__, tf.sysconfig.get_build_info(), os.getenv("XLA_FLAGS")
    processor = platform.uname(), __cpu_features__
    key = repr((name, build, processor)).encode()
    with suppress(LookupError):
        entry = array_cache.load_or_compute(name, [key], compile_entry, False, _CACHE_SUBDIRECTORY)
        path, _, content = entry.tobytes().partition(b"\0")
        if files.exists(path):
            array_cache.remove_oldest_entries(_CACHE_SUBDIRECTORY, _MAX_PROGRAM_COUNT)
        else:
            with files.GFile(path, "wb") as file:
                file.write(content)
            execute()
        files.remove(path)
