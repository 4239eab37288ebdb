"""Captions for visitors that several of the exhibit's screens share."""

from knn_gui.core.collection_names import MNIST
from knn_gui.core.digit import Match
from knn_gui.core.examples import Example
from knn_gui.ui.formatting import format_number
from knn_gui.ui.translation import tr

_STUDENT_INDEX_LIMIT = 58_100
"""High-school students wrote the even-indexed MNIST training images below this index."""


def describe_writer(example: Example) -> str:
    """Return a caption stating who wrote `example`.

    The source is QMNIST's writer records (Yadav and Bottou, "Cold Case: the Lost MNIST Digits",
    2019).
    """
    if example.generated:
        return tr("A computer drew this")
    if example.collection != MNIST:
        return tr("This one was taught here")
    if example.index % 2 == 0 and example.index < _STUDENT_INDEX_LIMIT:
        return tr("By an American high-school student, early 1990s")
    return tr("By a US Census Bureau employee, early 1990s")


def describe_twins() -> str:
    """Return who wrote MNIST, for a screen that shows several of its examples."""
    return tr("Twins by American high-school students and Census Bureau employees, early 1990s")


def describe_rank(match: Match) -> str:
    """Return a heading for `match` that calls it the nearest neighbour only if it is."""
    if match.rank == 1:
        return tr("Its nearest neighbour")
    if match.rank is None:
        return tr("The closest I know")
    return tr("Neighbour no. {}").format(format_number(match.rank))


def format_score_key(key: str) -> str:
    """Return the name of the game whose scores the `DayModel` keeps under `key`."""
    return tr("Beat the clock") if key == "solo" else tr("Duel a friend")
