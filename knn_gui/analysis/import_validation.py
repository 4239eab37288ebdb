"""Convert a labelled set to example records, and validate its labels before an import."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from knn_gui.core.collection_names import MINE, validate_name, validate_source, validate_writer
from knn_gui.core.examples import ExampleBatch, Label, parse_label
from knn_gui.core.inputs import StrokeInput
from knn_gui.core.mnist_frame import Images
from knn_gui.core.progress import Progress, ProgressCallback
from knn_gui.core.samples import ExampleRecord, Sample
from knn_gui.errors import InputError, Message, format_truncated_list
from knn_gui.features.rasterization import rasterize_input
from knn_gui.storage.store import InsertCounts

if TYPE_CHECKING:
    from knn_gui.classification.digit_classifier import DigitClassifier

VALIDATION_NEIGHBOUR_COUNT = 10
"""A label conflicts if the prediction is sure, differs, and none of these neighbours has it."""
_BATCH_SIZE = 1024
_DIAGNOSIS_SAMPLE_COUNT = 300
_TOLERATED_CONFLICT_COUNT = 2
_TOLERATED_UNSUPPORTED_COUNT = 10
_MIN_DIAGNOSIS_AGREEMENT = 0.7
_MIN_RELABELLING_GAIN = 0.04
_MIN_TRANSFORMATION_GAIN = 0.2


class LabelConflictError(InputError):
    """Too many labels of a set conflict with the built-in examples. `force` skips the check."""


@dataclass(frozen=True)
class ImportResult:
    counts: InsertCounts
    label_conflicts: list[str]
    """For each conflict: its location in the file, its label and the predicted label."""
    warnings: list[str]


def create_record(sample: Sample, collection: str) -> ExampleRecord:
    """Rasterize `sample`. Raise `InputError` for no ink, or a label invalid in `collection`."""
    try:
        label = parse_label(validate_name(sample.label or ""))
        writer = sample.writer and validate_writer(sample.writer)
        source = sample.filename and validate_source(sample.filename)
    except InputError as error:
        raise InputError("{}: {}", sample.source, error) from None
    if collection == MINE and isinstance(label, str) and label.isdecimal() and len(label) > 1:
        raise InputError(
            "{}: beside the built-in digits, an example is one digit, not {}; import the set "
            "into a collection of its own",
            sample.source,
            label,
        )
    ink = sample.input
    # A dot beside a digit is noise, but in a symbol it may be significant, such as an eye.
    if not (image := rasterize_input(ink, include_dots=collection != MINE)).any():
        raise InputError("{}: has no ink", sample.source)
    strokes = ink.strokes if isinstance(ink, StrokeInput) else ()
    return replace(ExampleRecord.from_image(label, image, strokes), writer=writer, source=source)


def create_example_batch(samples: Sequence[Sample]) -> ExampleBatch:
    """Return `samples` rasterized and indexed from 0. A sample without ink is a blank image."""
    images = [rasterize_input(sample.input, include_dots=True) for sample in samples]
    labels = [sample.label or "" for sample in samples]
    return ExampleBatch.from_labels("set", np.arange(len(samples)), labels, np.array(images))


def find_label_conflicts(
    path: Path,
    sources: Sequence[str],
    records: Sequence[ExampleRecord],
    classifier: DigitClassifier,
    on_progress: ProgressCallback,
) -> list[str]:
    """Return a message for each record whose label conflicts with `classifier`'s prediction.

    Raise `LabelConflictError`, with the likely cause, if over a tenth of `records` conflict, or if
    over half have a digit label that none of their neighbours has.
    """
    references, unsupported_count = classifier.references, 0
    classes = np.array(references.dataset.classes, object)
    conflicts: list[str] = []
    for start in range(0, len(records), _BATCH_SIZE):
        on_progress(Progress(start, len(records)))
        batch = records[start : start + _BATCH_SIZE]
        images = np.array([record.image for record in batch])
        features = references.matcher.extract_features(images)
        indices = references.search_neighbours(features, VALIDATION_NEIGHBOUR_COUNT).indices
        neighbour_labels = classes[references.dataset.codes[indices]].tolist()
        rows = [i for i, record in enumerate(batch) if record.label not in neighbour_labels[i]]
        unsupported_count += sum(isinstance(batch[row].label, int) for row in rows)
        conflicts += [
            Message(
                "{} (labelled {}, looks like {})",
                sources[start + row],
                batch[row].label,
                digit.label,
            )
            for row, digit in zip(rows, classifier.classify_images(images[rows]), strict=True)
            if digit.sure and digit.label != batch[row].label
        ]
        if unsupported_count > max(len(records) / 2, _TOLERATED_UNSUPPORTED_COUNT):
            reason = Message("is mostly unlike the built-in digits")
        elif len(conflicts) > max(len(records) / 10, _TOLERATED_CONFLICT_COUNT):
            reason = Message(
                "the built-in examples contradict over a tenth of it: {}",
                format_truncated_list(conflicts, 3),
            )
        else:
            continue
        cause = diagnose_orientation(images, [record.label for record in batch], classifier)
        cause = cause or Message(
            "Check its labels or, if it is not of digits, give it a collection of its own."
        )
        raise LabelConflictError("{}: {}. {}", path, reason, cause)
    return conflicts


def diagnose_orientation(
    images: Images, labels: Sequence[Label], classifier: DigitClassifier
) -> str | None:
    """Return a message that names a systematic error in `images` or `labels`, or None.

    Each hypothesis (offset labels; transposed, inverted or flipped images) is tested by undoing it
    and measuring the agreement with `classifier`. `images` is uint8 of shape (n, 28, 28).
    """
    images, labels = images[:_DIAGNOSIS_SAMPLE_COUNT], labels[:_DIAGNOSIS_SAMPLE_COUNT]
    transformations = {
        Message("Its images seem to be transposed, as EMNIST's are."): images.mT,
        Message("Its images seem to be dark on light, not light on dark."): 255 - images,
        Message("Its images seem to be upside down."): images[:, ::-1],
        Message("Its images seem to be mirrored."): images[:, :, ::-1],
    }

    numeric_labels = [int(text) if text.isdecimal() else -2 for text in map(str, labels)]
    shifted = [label - 1 for label in numeric_labels]
    ten_as_zero = [0 if label == 10 else label for label in numeric_labels]
    relabellings = {
        Message("Its labels look shifted by one: 1 to 10 stand for 0 to 9."): shifted,
        Message("Its labels seem to use 10 for the digit 0."): ten_as_zero,
    }

    def predict_labels(images: Images) -> list[Label]:
        return [digit.label for digit in classifier.classify_images(np.ascontiguousarray(images))]

    def compute_agreement(predicted: Sequence[Label], expected: Sequence[Label]) -> float:
        return float(np.mean([a == b for a, b in zip(predicted, expected, strict=True)]))

    predicted = predict_labels(images)
    baseline = compute_agreement(predicted, labels)
    min_agreement = max(_MIN_DIAGNOSIS_AGREEMENT, baseline + _MIN_RELABELLING_GAIN)
    for cause, relabelled in relabellings.items():
        if compute_agreement(predicted, relabelled) > min_agreement:
            return cause
    min_agreement = max(_MIN_DIAGNOSIS_AGREEMENT, baseline + _MIN_TRANSFORMATION_GAIN)
    for cause, transformed in transformations.items():
        if compute_agreement(predict_labels(transformed), labels) > min_agreement:
            return cause
    return None


def diagnose_samples(samples: Iterable[Sample], classifier: DigitClassifier) -> str | None:
    """Apply `diagnose_orientation` to the first of `samples`, which must not be empty."""
    first_samples = list(islice(samples, _DIAGNOSIS_SAMPLE_COUNT))
    images = np.array([rasterize_input(sample.input) for sample in first_samples])
    return diagnose_orientation(
        images, [parse_label(sample.label) for sample in first_samples], classifier
    )
