"""The options that affect a prediction, shared by every interface."""

from dataclasses import dataclass
from numbers import Integral

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS, DIGIT_COLLECTIONS, MINE
from knn_gui.core.matcher_names import DEFAULT_MATCHER, MATCHERS
from knn_gui.errors import InputError

DEVICES = ("auto", "cpu", "gpu")
MAX_K = 1000


@dataclass(frozen=True)
class SearchOptions:
    matcher: str = DEFAULT_MATCHER
    k: int | None = None
    """The number of neighbours with one vote each, or None for the matcher's default vote."""
    collections: tuple[str, ...] = DIGIT_COLLECTIONS
    reference_limit: int | None = None
    """Search only this many examples, taken from each label in turn, and none that are generated.

    A label keeps one example however low the limit, and a higher limit only adds examples.
    """

    def __post_init__(self) -> None:
        if self.matcher not in tuple(MATCHERS):
            raise InputError(f"matcher must be {' or '.join(MATCHERS)}, not {self.matcher!r}")
        k: object = self.k
        is_integer = isinstance(k, Integral) and not isinstance(k, bool)
        if self.k is not None and not (is_integer and 1 <= self.k <= MAX_K):
            raise InputError(f"k must be an integer from 1 to {MAX_K}, not {k!r}")
        if self.reference_limit is not None and self.reference_limit < 1:
            raise InputError(f"reference_limit must be positive, not {self.reference_limit!r}")
        if not self.collections or not all(
            isinstance(name, str) and name for name in self.collections
        ):
            raise InputError(f"collections must be one or more names, not {self.collections!r}")

    @property
    def user_collections(self) -> list[str]:
        """The user's collections among those searched."""
        return [name for name in self.collections if name not in BUILT_IN_COLLECTIONS]

    @property
    def built_in_collections(self) -> list[str]:
        return [name for name in BUILT_IN_COLLECTIONS if name in self.collections]

    @property
    def target_collection(self) -> str:
        """The collection that receives new examples."""
        return MINE if self.built_in_collections else self.user_collections[0]


@dataclass(frozen=True)
class Perturbation:
    """A change to the query or the references, for the window's what-if controls.

    It is false if it changes nothing.
    """

    examples_per_class: int | None = None
    """A limit on the number of references of each label."""
    shift_pixels: int = 0
    """Positive to the right."""
    rotation_degrees: int = 0
    """Positive clockwise."""

    def __bool__(self) -> bool:
        return any([self.examples_per_class, self.shift_pixels, self.rotation_degrees])
