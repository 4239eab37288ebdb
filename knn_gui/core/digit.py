"""The prediction for one 28×28 image, and the references that it matched."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from knn_gui.core.examples import Example, Label
from knn_gui.core.mnist_frame import Images
from knn_gui.core.notebook_html import format_figures

_MAX_SHOWN_NEIGHBOURS = 16


@dataclass(frozen=True, eq=False)
class Match(Example):
    """An example, with its distance from the query image.

    Attributes
    ----------
    collection : str
        "mnist", "styles", "mine", or the name of another of the user's collections.
    index : int
        Its index in that collection.
    label : int or str
        A single digit is an integer.
    image : uint8 array of shape (28, 28)
        Light ink on a dark background.
    distance : int
        Under the matcher in use; 0 is an exact match.
    rank : int or None
        Its position among all the examples searched, from 1 for the nearest. None on a path, and
        for `Digit.resembles` and `Digit.mirrored`, which come from other searches.
    generated : bool
        Whether a program generated it.
    writer : str or None
        Who wrote it, if that was recorded.
    source : str or None
        The name of the file that it was imported from.
    """

    distance: int
    rank: int | None = None

    @classmethod
    def from_example(cls, example: Example, distance: int, rank: int | None = None) -> Self:
        fields = example.collection, example.index, example.label, example.image
        return cls(*fields, distance, rank, writer=example.writer, source=example.source)

    def __repr__(self) -> str:
        details = {"label": self.label, "distance": self.distance, "rank": self.rank}
        details["writer"] = self.writer
        parts = [f"{name} {value!r}" for name, value in details.items() if value is not None]
        return f"<Match {self.collection} {self.index}, {', '.join(parts)}>"

    def _repr_html_(self) -> str:
        return format_figures(repr(self), [(self.image, str(self.label))])


class DigitState(StrEnum):
    SURE = "sure"
    TORN = "torn"
    UNKNOWN = "unknown"
    """Rejected: not a digit or, with the user's own labels, unlike all of them."""


@dataclass(frozen=True, eq=False)
class Digit:
    """One digit of a reading, with the examples that decided it.

    Attributes
    ----------
    label : int or str
        The predicted label, whatever the state. A tied vote goes to the nearer label.
    state : {"sure", "torn", "unknown"}
        Torn between two labels; or unknown, which is not a digit at all.
    sure : bool
        Whether the state is "sure".
    perhaps : int, str or None
        When torn, the runner-up label.
    resembles : Match or None
        When unknown and nearer to a doodle than to any digit, that doodle. Its label is a name
        such as "smiley".
    mirrored : Match or None
        When unknown because it is mirrored, the example that it matches if flipped horizontally.
    best : Match
        The nearest example with the predicted label. With no `k`, handwriting is preferred to a
        generated example, unless it is distant. Its `rank` is then above 1.
    nearer_generated : Match or None
        The generated example that `best` was preferred to.
    neighbours : tuple of Match
        The k nearest, nearest first. With no `k`, just the nearest, which need not be `best`.
    image : uint8 array of shape (28, 28)
        The query image.
    box : tuple of float
        Left, top, right and bottom, in the units of the drawing or the picture.
    """

    image: Images
    neighbours: tuple[Match, ...]
    best: Match
    outlier_score: float
    """Dissimilarity to the predicted class: 0 is an exact match, and above 1 is unknown."""
    perhaps: Label | None
    resembles: Match | None = None
    mirrored: Match | None = None
    nearer_generated: Match | None = None
    class_scores: tuple[tuple[Label, float], ...] = ()
    """Labels with their scores, highest first: counts with a `k`, and fractions of 1 without.

    Only `DigitClassifier.explain_image` sets this and `neighbour_weights`.
    """
    neighbour_weights: tuple[float, ...] = ()
    """The weight in the vote of each of `neighbours`, from 0 to 1."""
    component_indices: tuple[int, ...] = (0,)
    """The strokes of the drawing, or the connected components of the picture, in this digit."""
    box: tuple[float, ...] = ()

    @property
    def label(self) -> Label:
        return self.best.label

    @property
    def state(self) -> DigitState:
        if self.outlier_score > 1:
            return DigitState.UNKNOWN
        return DigitState.SURE if self.perhaps is None else DigitState.TORN

    @property
    def sure(self) -> bool:
        return self.state is DigitState.SURE

    def __repr__(self) -> str:
        alternative = "" if self.perhaps is None else f", perhaps {self.perhaps!r}"
        return f"<Digit {self.label!r}, {self.state}{alternative}>"

    def _repr_html_(self) -> str:
        others = [match for match in self.neighbours if match.key != self.best.key]
        captions = {self.best: f"best match: {self.best.label}"}
        captions |= {match: str(match.label) for match in others[:_MAX_SHOWN_NEIGHBOURS]}
        figures = (
            (match.image, f"{caption}, rank {match.rank}, distance {match.distance:,}")
            for match, caption in captions.items()
        )
        return format_figures(repr(self), [(self.image, "query"), *figures])
