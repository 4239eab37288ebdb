"""Top-k selection and stream compaction, from operations that a GPU runs in parallel."""

import math

from knn_gui.index.backend import INDEX_BITS
from knn_gui.index.compaction import WORD_BITS, PackedMask
from knn_gui.index.runtime import Tensor, tf

_MAX_COUNTING_SORT_SIZE = 4096


def select_top_k(distances: Tensor, k: int) -> Tensor:
    """Return (m, k) ascending sort keys of (m, n) int32 `distances`, with columns as indices.

    The k smallest lie within the k blocks that have the smallest minima, so two selections among
    about sqrt(n * k) keys replace a sort of the whole row.
    """
    row_count, column_count = distances.shape
    keys = tf.cast(distances, tf.int64) * 2**INDEX_BITS + tf.range(column_count, dtype=tf.int64)
    block_size = math.gcd(2 ** round(math.log2(column_count / k) / 2), column_count)
    blocks = tf.reshape(keys, [row_count, -1, block_size])
    columns = tf.cast(_select_smallest(tf.reduce_min(blocks, axis=2), k), tf.int32)
    best_blocks = tf.gather(blocks, tf.truncatediv(columns, block_size), batch_dims=1)
    return _select_smallest(tf.reshape(best_blocks, [row_count, -1]), k)


def _select_smallest(keys: Tensor, k: int) -> Tensor:
    """Return the k smallest of each row of distinct `keys`, in ascending order."""
    if keys.shape[1] > _MAX_COUNTING_SORT_SIZE:
        return -tf.math.top_k(-keys, k).values
    # Comparison counting sort: quadratic, but with no sequential steps.
    ranks = tf.reduce_sum(tf.cast(keys[:, None] < keys[..., None], tf.int32), axis=2)
    has_rank = tf.equal(ranks[:, None], tf.range(k)[:, None])
    return tf.reduce_sum(tf.where(has_rank, keys[:, None], 0), axis=2)


def compact_mask(mask: Tensor, capacity: int) -> tuple[Tensor, Tensor]:
    """Return the first (m, capacity) true columns of each row, and (m, 1) counts of true values.

    `mask` is (m, n), with n a multiple of 32. Slots past a row's count hold any column.
    """
    bits = tf.cast(tf.reshape(mask, [mask.shape[0], -1, WORD_BITS]), tf.int32)
    words = tf.reduce_sum(tf.bitwise.left_shift(bits, tf.range(WORD_BITS)), axis=2)
    packed = PackedMask.from_words(words)
    word_indices, bit_indices = packed.locate_bits(tf.range(capacity))
    return word_indices * WORD_BITS + bit_indices, packed.counts
