"""The kernels of the CPU's lower-bound search.

Reference `lane * bucket_count + bucket` has its group sums at `[bucket, :, lane]`.
"""

from functools import reduce

from knn_gui.index.backend import INDEX_BITS
from knn_gui.index.compaction import WORD_BITS, PackedMask
from knn_gui.index.cpu.brute_force import pad_queries
from knn_gui.index.cpu.vectorization import (
    add_saturating,
    compute_l1,
    insert_optimization_barrier,
    reduce_last_axis,
    subtract_saturating,
    sum_as_int16,
)
from knn_gui.index.runtime import Tensor, tf

ACCUMULATOR_COUNT = 16
"""Differences are added up in this many saturating bytes, which is faster than widening each."""
PADDING_HALF_TOTAL = 2**14
"""The half total of a padding lane, which puts its bound above every limit."""
SCAN_SPEED_RATIO = 5
"""A scan covers about this many references in the time that it takes to gather and score one."""
_CHUNK_SIZE = 256
QUERY_SHIFT = 53
"""A tagged sort key has its query's index from this bit up, so one sort serves a whole batch."""


def sum_groups(membership: Tensor, rows: Tensor, *, step: int) -> Tensor:
    """Return (row_count, group_count) uint8 sums in units of `step`. Clipping keeps the bound."""
    sums = tf.cast(rows, tf.float32) @ membership
    return tf.cast(tf.minimum((sums + 0.5) / step, 255), tf.uint8)


def select_candidates(
    membership: Tensor,
    sums: Tensor,
    half_totals: Tensor,
    references: Tensor,
    queries: Tensor,
    k: Tensor,
    *,
    step: int,
    max_k: int,
) -> Tensor:
    """Return a (bucket_count, query_count, lane_count) mask that includes the k nearest."""
    bucket_count, group_count, lane_count = sums.shape
    query_sums = insert_optimization_barrier(sum_groups(membership, queries, step=step))
    query_totals = insert_optimization_barrier(
        reduce_last_axis(tf.cast(query_sums, tf.int32), "sum")
    )
    # sum|q - r| = 2·sum(max(q - r, 0)) + sum(r) - sum(q), and saturation can only lower that.
    # Bounds are halved, and sum(q) is added to the limit instead.
    columns = tf.split(query_sums, group_count, 1), tf.split(sums, group_count, 1)
    excesses = list(map(subtract_saturating, *columns))
    accumulators = (
        reduce(add_saturating, excesses[start::ACCUMULATOR_COUNT])
        for start in range(ACCUMULATOR_COUNT)
    )
    bounds = insert_optimization_barrier(half_totals + sum_as_int16(accumulators))

    lane_keys = tf.cast(bounds, tf.int32) * lane_count + tf.range(lane_count)
    best_lanes = tf.transpose(reduce_last_axis(lane_keys, "min") % lane_count)
    pivots = insert_optimization_barrier(best_lanes * bucket_count + tf.range(bucket_count))
    pivot_distances = compute_l1(queries[:, None], tf.gather(references, pivots))
    negated_top_k = tf.math.top_k(-tf.cast(pivot_distances, tf.float32), max_k).values
    limits = -tf.cast(tf.gather(negated_top_k, k - 1, axis=1), tf.int32)
    # Rounding the sums down may overstate each group's difference by less than one step.
    limits = ((limits + group_count * (step - 1)) // step + query_totals) // 2
    limits = insert_optimization_barrier(
        tf.cast(tf.minimum(limits, PADDING_HALF_TOTAL - 1), tf.int16)
    )
    return bounds <= limits[:, None]


def score_candidates(
    references: Tensor, queries: Tensor, positions: Tensor, *, bucket_count: int, lane_count: int
) -> Tensor:
    """Return the tagged sort key of each flat position in the mask of `select_candidates`."""
    query_count, positions = queries.shape[0], tf.cast(positions, tf.int32)
    rows, lanes = tf.truncatediv(positions, lane_count), tf.truncatemod(positions, lane_count)
    query_indices = insert_optimization_barrier(tf.truncatemod(rows, query_count))
    indices = insert_optimization_barrier(lanes * bucket_count + tf.truncatediv(rows, query_count))
    distances = compute_l1(tf.gather(queries, query_indices), tf.gather(references, indices))
    tags, distances, indices = (tf.cast(x, tf.int64) for x in (query_indices, distances, indices))
    return tags * 2**QUERY_SHIFT + distances * 2**INDEX_BITS + indices


def search_single_query(
    membership: Tensor,
    sums: Tensor,
    half_totals: Tensor,
    references: Tensor,
    query: Tensor,
    k: Tensor,
    **constants: int,
) -> Tensor:
    """Return the number of candidates, followed by their unsorted keys if there is room for them.

    This is `select_candidates` and `score_candidates` in one call. For one query that saves more
    than listing the candidates here costs; for a batch, NumPy lists them faster.
    """
    query = pad_queries(query, references)
    mask = select_candidates(membership, sums, half_totals, references, query, k, **constants)
    bucket_count, _, lane_count = mask.shape
    # Each word takes its bits from 32 distant rows, so that the packing is vectorized.
    padded = tf.pad(tf.cast(mask[:, 0], tf.uint8), [[0, -bucket_count % WORD_BITS], [0, 0]])
    bit_planes = tf.unstack(tf.reshape(insert_optimization_barrier(padded), [WORD_BITS, 1, -1]))
    words = tf.add_n(
        [tf.bitwise.left_shift(tf.cast(plane, tf.int32), n) for n, plane in enumerate(bit_planes)]
    )
    packed = PackedMask.from_words(insert_optimization_barrier(words))
    count = packed.counts[0, 0]
    chunk_count = bucket_count * lane_count // SCAN_SPEED_RATIO // _CHUNK_SIZE + 1

    def has_next_chunk(chunk: Tensor, keys: Tensor) -> Tensor:
        return (chunk * _CHUNK_SIZE < count) & (count <= chunk_count * _CHUNK_SIZE)

    def score_chunk(chunk: Tensor, keys: Tensor) -> tuple[Tensor, Tensor]:
        word_indices, bit_indices = packed.locate_bits(chunk * _CHUNK_SIZE + tf.range(_CHUNK_SIZE))
        positions = insert_optimization_barrier((bit_indices * words.shape[1] + word_indices)[0])
        chunk_keys = score_candidates(
            references, query, positions, bucket_count=bucket_count, lane_count=lane_count
        )
        return chunk + 1, keys.write(chunk, chunk_keys)

    keys = tf.TensorArray(tf.int64, chunk_count, element_shape=[_CHUNK_SIZE])
    _, keys = tf.while_loop(has_next_chunk, score_chunk, (0, keys), maximum_iterations=chunk_count)
    return tf.concat([[tf.cast(count, tf.int64)], tf.reshape(keys.stack(), [-1])], axis=0)
