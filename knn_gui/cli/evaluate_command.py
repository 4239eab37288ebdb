"""`knn-gui evaluate`: print the accuracy and the confusion matrix of a labelled set."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator

from knn_gui.analysis.evaluation import TUTORIAL_EXPERIMENT, Evaluation, Experiment
from knn_gui.cli.progress_bar import print_warnings, show_progress
from knn_gui.service.recognition_service import RecognitionService

# A matrix grows with the square of the label count, so above these only its non-zero cells print.
_MAX_JSON_MATRIX_LABELS = 1000
_MAX_TEXT_MATRIX_LABELS = 100
_JSON_ATTRIBUTES = (
    "total",
    "correct",
    "unsure",
    "accuracy",
    "wrong_length",
    "digits",
    "generated",
    "sure_yet_wrong",
    "same_digits",
    "identical",
)


def run_command(arguments: Namespace) -> int:
    is_holdout = not (arguments.set or arguments.options.built_in_collections)
    experiment = (
        TUTORIAL_EXPERIMENT
        if arguments.classic
        else Experiment(arguments.options, path=arguments.set, holdout=is_holdout)
    )
    service = RecognitionService(arguments.device)
    with show_progress("Scoring") as on_progress:
        evaluation = service.evaluate_experiment(experiment, on_progress)
    print_warnings(*evaluation.warnings)
    if arguments.json:
        print(json.dumps(_serialize_evaluation(evaluation) | {"holdout": is_holdout}))
    elif arguments.classic:
        for index, (label, answer) in enumerate(evaluation.predictions):
            print(f"Test {index} Prediction: {answer} True Class: {label}")
        print(f"Done!\nAccuracy: {evaluation.accuracy}")
    else:
        print(_format_table(evaluation, is_holdout))
    return 0


def _serialize_evaluation(evaluation: Evaluation) -> dict[str, object]:
    labels = evaluation.labels
    has_matrix = len(labels) <= _MAX_JSON_MATRIX_LABELS
    return {name: getattr(evaluation, name) for name in _JSON_ATTRIBUTES} | {
        "labels": labels,
        "confusion": evaluation.confusion.tolist() if has_matrix else None,
        "confusion_pairs": [
            [label, answer, count]
            for label, answers in evaluation.count_answers_by_label().items()
            for answer, count in answers.most_common()
        ],
    }


def _format_table(evaluation: Evaluation, is_holdout: bool) -> str:
    lines = [
        f"Accuracy: {evaluation.accuracy:.2%} ({evaluation.correct:,} of {evaluation.total:,})",
        f"Not sure: {evaluation.unsure:,}. Sure, yet wrong: {evaluation.sure_yet_wrong:,}",
        f"Best match generated: {evaluation.generated / max(evaluation.digits, 1):.1%} of digits",
        f"Identical to a reference: {evaluation.identical:,} of {evaluation.digits:,} test images",
    ]
    if is_holdout:
        lines.append("Tested by holdout: a fifth of each label's examples, against the rest")
    if evaluation.same_digits > evaluation.correct:
        lines.append(
            f"Right but for signs and spaces: {evaluation.same_digits - evaluation.correct:,} more"
        )
    if evaluation.wrong_length:
        lines.append(f"Wrong number of digits, not in the table: {evaluation.wrong_length:,}")
    labels = evaluation.labels
    if len(labels) > _MAX_TEXT_MATRIX_LABELS:
        return "\n".join([*lines, "", *_format_label_rows(evaluation)])
    width = max(5, *(len(str(label)) for label in labels))

    def format_row(title: object, cells: Iterable[object], accuracy: str) -> str:
        columns = "".join(f"{cell:>{width + 2}}" for cell in cells)
        return f"{title:>{width}}{columns}{accuracy:>9}"

    lines += ["", f"{'read as':>{2 * width + 2}}", format_row("label", labels, "right")]
    for index, row in enumerate(evaluation.confusion):
        accuracy = f"{row[index] / row.sum():.2%}" if row.any() else "-"
        lines.append(format_row(labels[index], (count or "." for count in row), accuracy))
    return "\n".join(lines)


def _format_label_rows(evaluation: Evaluation) -> Iterator[str]:
    for label, answers in evaluation.count_answers_by_label().items():
        errors = [
            f"{other} ({count:,})" for other, count in answers.most_common() if other != label
        ]
        summary = f"{label}: {answers[label]:,} of {answers.total():,} right"
        yield summary + f"; read as {', '.join(errors)}" * bool(errors)
