"""Stream compaction within a compiled kernel: list the set bits of a packed mask."""

from dataclasses import dataclass
from typing import Self

from knn_gui.index.runtime import Tensor, tf

WORD_BITS = 32


@dataclass(frozen=True)
class PackedMask:
    """Rows of bits, with a rank index for finding the n-th set bit by binary search."""

    words: Tensor
    """(row_count, word_count) int32."""
    offsets: Tensor
    """The number of set bits in the row before each word."""
    counts: Tensor
    """(row_count, 1) numbers of set bits."""

    @classmethod
    def from_words(cls, words: Tensor) -> Self:
        bit_counts = _count_bits(words)
        ends = tf.cumsum(bit_counts, axis=1)
        return cls(words, ends - bit_counts, ends[:, -1:])

    def locate_bits(self, ranks: Tensor) -> tuple[Tensor, Tensor]:
        """Return the (row_count, len(ranks)) word and bit indices of the set bits with `ranks`.

        A rank of `counts` or more gives an arbitrary position within the row.
        """
        row_count, word_count = self.words.shape
        word_indices = tf.zeros([row_count, ranks.shape[0]], tf.int32)
        for step in _list_binary_search_steps(word_count):
            probes = tf.minimum(word_indices + step, word_count - 1)
            is_reached = tf.gather(self.offsets, probes, batch_dims=1) <= ranks
            word_indices = tf.where(is_reached, probes, word_indices)

        words = tf.gather(self.words, word_indices, batch_dims=1)
        ranks_in_word = ranks - tf.gather(self.offsets, word_indices, batch_dims=1)
        bit_indices = tf.zeros_like(word_indices)
        for step in _list_binary_search_steps(WORD_BITS):
            probes = bit_indices + step
            lower_counts = _count_bits(tf.bitwise.left_shift(words, WORD_BITS - probes))
            bit_indices = tf.where(lower_counts <= ranks_in_word, probes, bit_indices)
        return word_indices, bit_indices


def _list_binary_search_steps(size: int) -> list[int]:
    return [1 << bit for bit in reversed(range((size - 1).bit_length()))]


def _count_bits(words: Tensor) -> Tensor:
    return tf.cast(tf.raw_ops.PopulationCount(x=words), tf.int32)
