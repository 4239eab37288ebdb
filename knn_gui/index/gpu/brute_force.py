"""The GPU's brute-force kernel. Rows are uint32 words of four features, which load faster."""

from knn_gui.index.backend import PADDING_DISTANCE
from knn_gui.index.gpu.selection import select_top_k
from knn_gui.index.runtime import Tensor, tf


def scan_top_k(references: Tensor, queries: Tensor, *, row_count: int, k: int) -> Tensor:
    """Return (query_count, k) sort keys, among the first `row_count` references."""
    is_real_row = tf.range(references.shape[0]) < row_count
    return select_top_k(compute_l1(queries, references, is_real_row), k)


def compute_l1(queries: Tensor, references: Tensor, is_valid: Tensor) -> Tensor:
    """Return (m, n) distances from (m, words) queries to (n, words) or (m, n, words) references.

    Where `is_valid` is false, the distance is PADDING_DISTANCE.
    """
    pairs = zip(unpack_bytes(queries[:, None]), unpack_bytes(references), strict=True)
    distances = tf.reduce_sum(tf.add_n([tf.abs(q - r) for q, r in pairs]), axis=2)
    return tf.where(is_valid, distances, PADDING_DISTANCE)


def unpack_bytes(words: Tensor) -> list[Tensor]:
    """Return the four bytes of each word as int32, least significant first."""
    shifted = (tf.bitwise.right_shift(words, shift) for shift in (0, 8, 16, 24))
    return [tf.cast(tf.bitwise.bitwise_and(value, 255), tf.int32) for value in shifted]
