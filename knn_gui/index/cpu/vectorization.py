"""Operations written so that XLA's CPU compiler vectorizes them. Two use non-public XLA ops."""

from collections.abc import Iterable
from functools import reduce
from typing import Literal

from knn_gui.index.runtime import Tensor, tf, xla_ops


def insert_optimization_barrier(values: Tensor) -> Tensor:
    """Make XLA write `values` to memory. Fused with their consumer, they may not be vectorized."""
    return xla_ops.xla_optimization_barrier([values])[0] if _is_tracing_for_xla() else values


def sum_as_int16(terms: Iterable[Tensor]) -> Tensor:
    """Return the int16 sum as a chain of additions, which vectorizes better than `reduce_sum`."""
    return reduce(tf.add, (tf.cast(term, tf.int16) for term in terms))


def add_saturating(first: Tensor, second: Tensor) -> Tensor:
    """Return min(first + second, 255) of uint8. In this form it compiles to one instruction."""
    return tf.minimum(first, tf.bitwise.invert(second)) + second


def subtract_saturating(first: Tensor, second: Tensor) -> Tensor:
    """Return max(first - second, 0) of uint8. In this form it compiles to one instruction."""
    return tf.maximum(first, second) - second


def reduce_last_axis(values: Tensor, operation: Literal["sum", "min"]) -> Tensor:
    """Return the sum or minimum of int32 `values` along the last axis, computed in one loop.

    XLA rewrites a long reduction as a tree that it cannot vectorize, unless the reduction is
    variadic. So an unused boolean operand is reduced alongside.
    """
    reduce_without_xla, combine, identity = {
        "sum": (tf.reduce_sum, tf.add, 0),
        "min": (tf.reduce_min, tf.minimum, tf.int32.max),
    }[operation]
    if not _is_tracing_for_xla():
        return reduce_without_xla(values, axis=-1)
    initial_values = [tf.constant(identity), tf.constant(False)]
    reducer = tf.function(lambda a, a_flag, b, b_flag: (combine(a, b), a_flag), autograph=False)
    return xla_ops.xla_variadic_reduce_v2(
        [values, tf.zeros_like(values, tf.bool)],
        initial_values,
        [len(values.shape) - 1],
        reducer.get_concrete_function(*initial_values * 2),
    )[0]


def compute_l1(queries: Tensor, references: Tensor) -> Tensor:
    """Return int32 L1 distances along the last axis. In this form it compiles to x86's PSADBW."""
    differences = tf.cast(queries, tf.int32) - tf.cast(references, tf.int32)
    return reduce_last_axis(tf.abs(differences), "sum")


def _is_tracing_for_xla() -> bool:
    return tf.__internal__.get_enclosing_xla_context() is not None
