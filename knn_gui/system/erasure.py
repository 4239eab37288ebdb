"""Overwrite a file that holds the user's handwriting, before its blocks are released."""

import os
from pathlib import Path

_BLOCK_BYTES = 1 << 20


def overwrite_with_zeros(path: Path) -> None:
    """Overwrite `path` in place and flush it to the disk. A missing file is not an error."""
    try:
        file = path.open("r+b")
    except FileNotFoundError:
        return
    with file:
        size = os.fstat(file.fileno()).st_size
        for offset in range(0, size, _BLOCK_BYTES):
            file.write(bytes(min(_BLOCK_BYTES, size - offset)))
        file.flush()
        os.fsync(file.fileno())
