"""Score readings against their labels: accuracy and the confusion matrix."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import tee
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS, MNIST
from knn_gui.core.digit import Digit, Match
from knn_gui.core.examples import ConcatDataset, Label, parse_label, sort_labels
from knn_gui.core.inputs import Input
from knn_gui.core.mnist_frame import Images
from knn_gui.core.options import SearchOptions
from knn_gui.core.reading import Reading
from knn_gui.core.samples import Sample
from knn_gui.datasets import built_in

_NUMBER_PATTERN = re.compile(r"[-+.,0-9\s]+")
MAX_MISCLASSIFICATIONS = 10_000


class InputReader(Protocol):
    """A recognition pipeline, as far as scoring needs it."""

    @property
    def dataset(self) -> ConcatDataset:
        """The references that it searches."""

    def read_inputs(self, inputs: Iterable[Input], batch_size: int) -> Iterator[Reading]:
        """Yield one reading for each input, in order."""


@dataclass(frozen=True)
class Experiment:
    """A test set, and the references to score it against."""

    options: SearchOptions = field(default=SearchOptions(collections=BUILT_IN_COLLECTIONS))
    reference_count: int | None = None
    """A limit on MNIST's examples, with the same fraction of `styles`; or else on the user's."""
    test_count: int | None = None
    """A limit on the number of samples, which are taken from the start of the set."""
    path: Path | None = None
    """A labelled set; MNIST's test set by default."""
    holdout: bool = False
    """Whether to hold out a fifth of each label's references, and score those instead of a set."""


TUTORIAL_EXPERIMENT = Experiment(
    SearchOptions("pixels", 1, (MNIST,)), reference_count=5000, test_count=200
)


@dataclass(frozen=True, eq=False)
class Misclassification:
    """A misclassified digit, with its true `label` and its best `match`."""

    source: str
    label: Label
    image: Images
    match: Match


@dataclass(eq=False)
class Evaluation:
    predictions: list[tuple[str, str]] = field(default_factory=list)
    """The true label and the predicted text of each sample."""
    correct: int = 0
    """Samples whose predicted text equals the label, sure or not."""
    same_digits: int = 0
    """Samples that are correct if signs, spaces and line breaks are ignored."""
    unsure: int = 0
    sure_yet_wrong: int = 0
    wrong_length: int = 0
    """Samples read with another digit count than the label's. `confusion` excludes them."""
    digits: int = 0
    generated: int = 0
    """Digits whose best match is a generated example."""
    identical: int = 0
    """Digits whose image is, pixel for pixel, that of a reference. They flatter the accuracy."""
    confusion_counts: Counter[tuple[Label, Label]] = field(default_factory=Counter)
    """Digit counts by (true label, predicted label)."""
    misclassifications: list[Misclassification] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """Skipped files, corrupt user examples, and the likely cause of a low accuracy."""

    @property
    def total(self) -> int:
        return len(self.predictions)

    @property
    def accuracy(self) -> float:
        return self.correct / max(self.total, 1)

    @property
    def labels(self) -> tuple[Label, ...]:
        """The row and column labels of `confusion`: all ten digits if only digits occur."""
        labels = {label for pair in self.confusion_counts for label in pair}
        return sort_labels(
            built_in.DIGIT_LABELS if labels <= set(built_in.DIGIT_LABELS) else labels
        )

    @property
    def confusion(self) -> NDArray[np.int64]:
        """The confusion matrix, with a row for each true label and a column for each prediction."""
        return self.compute_top_confusion(len(self.labels))[1]

    def count_answers_by_label(self) -> dict[Label, Counter[Label]]:
        """Return the non-zero cells of `confusion`, by true label in the order of `labels`."""
        rows: dict[Label, Counter[Label]] = {label: Counter() for label in self.labels}
        for (label, answer), count in self.confusion_counts.items():
            rows[label][answer] = count
        return {label: answers for label, answers in rows.items() if answers}

    def compute_top_confusion(
        self, max_label_count: int
    ) -> tuple[tuple[Label, ...], NDArray[np.int64]]:
        """Return the `max_label_count` labels with the most errors, and their confusion matrix."""
        error_counts = Counter(
            label for error in self.misclassifications for label in (error.label, error.match.label)
        )
        labels = sort_labels(
            sorted(self.labels, key=lambda label: -error_counts[label])[:max_label_count]
        )
        counts = [[self.confusion_counts[row, column] for column in labels] for row in labels]
        return labels, np.array(counts)

    def add_reading(self, sample: Sample, reading: Reading, known_labels: Container[Label]) -> None:
        label = sample.label or ""
        true_labels = split_label(label, known_labels)
        self.predictions.append((label, reading.text))
        self.correct += reading.text == label
        self.same_digits += [digit.label for digit in reading.digits] == true_labels
        self.unsure += not reading.sure
        self.sure_yet_wrong += reading.sure and reading.text != label
        self.digits += len(reading.digits)
        self.generated += sum(digit.best.generated for digit in reading.digits)
        self.identical += sum(map(_has_identical_reference, reading.digits))
        if len(reading.digits) != len(true_labels):
            self.wrong_length += 1
            return
        for true_label, digit in zip(true_labels, reading.digits, strict=True):
            self.confusion_counts[true_label, digit.label] += 1
            if true_label != digit.label and len(self.misclassifications) < MAX_MISCLASSIFICATIONS:
                self.misclassifications.append(
                    Misclassification(sample.source, true_label, digit.image.copy(), digit.best)
                )


@dataclass(frozen=True, eq=False)
class ExperimentResult:
    evaluation: Evaluation
    learning_curves: dict[str, list[tuple[int, float]]]
    """By matcher: the (reference count, accuracy) points measured so far."""
    accuracy_by_k: dict[str, list[tuple[int, float]]]
    """By matcher: (k, accuracy) points, with all references."""
    curve_test_count: int
    reference_count: int


def select_holdout(dataset: ConcatDataset) -> NDArray[np.intp]:
    """Return every fifth position of each label, sorted, and never a label's only example."""
    return np.sort(np.concatenate([group[1::5] for group in dataset.positions_by_label.values()]))


def score_samples(
    reader: InputReader, samples: Iterable[Sample], batch_size: int = 512
) -> Evaluation:
    evaluation, known_labels = Evaluation(), set(reader.dataset.classes)
    queried_samples, scored_samples = tee(samples)
    readings = reader.read_inputs((sample.input for sample in queried_samples), batch_size)
    for sample, reading in zip(scored_samples, readings, strict=True):
        evaluation.add_reading(sample, reading, known_labels)
    return evaluation


def _has_identical_reference(digit: Digit) -> bool:
    nearest = digit.neighbours[0]
    return nearest.distance == 0 and np.array_equal(nearest.image, digit.image)


def split_label(label: str, known_labels: Container[Label]) -> list[Label]:
    """Return the digits of `label` if it is a number outside `known_labels`, or else `[label]`."""
    is_number = label not in known_labels and _NUMBER_PATTERN.fullmatch(label)
    return list(map(parse_label, re.findall("[0-9]", label) if is_number else [label]))
