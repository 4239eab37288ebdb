"""Describe the session's reading in words: its state, the reason for it, and notes on its input."""

from knn_gui.core.collection_names import MNIST
from knn_gui.core.digit import Digit, DigitState
from knn_gui.core.reading import Mark
from knn_gui.core.results import PicturePreview
from knn_gui.segmentation.segmenter import MAX_DIGITS
from knn_gui.ui.corrections import CorrectedMark
from knn_gui.ui.formatting import (
    describe_non_digit,
    format_ambiguous_digit,
    format_ignored_reason,
    format_number,
    translate_message,
)
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import tr


def describe_state(session: Session) -> tuple[str, str]:
    """Return a heading for the selected mark or the empty reading, and a sentence or ""."""
    if mark := session.selected_mark:
        return _describe_mark(session, mark)
    supervisor, result = session.supervisor, session.result
    if supervisor.device is None:
        return ("" if supervisor.startup_error else tr("Loading…")), ""
    if result and not result.reference_count:
        return tr("I know nothing yet"), tr("Name your drawing, and I will know it.")
    if session.reading.too_long:
        return tr("Too much"), tr("At most {} digits fit").format(format_number(MAX_DIGITS))
    if session.reading.ignored:
        return tr("No digit was found"), ""
    if isinstance(session.drawing_model.content, PicturePreview):
        return (tr("No ink was found") if result else tr("Reading…") * session.is_busy), ""
    return "", ""


def list_notes(session: Session) -> list[str]:
    """Return sentences about whatever was done to the input, or left out of the reading."""
    content, reading, notes = session.drawing_model.content, session.reading, []
    if session.perturbation:
        notes.append(tr("A what-if is in force: this is not the real answer."))
    if isinstance(content, PicturePreview) and content.warning:
        notes.append(translate_message(content.warning))
    if reading.rotation:
        notes.append(tr("The picture is turned by {}°, as it reads best.").format(reading.rotation))
    if reasons := sorted({ink.reason for ink in reading.ignored}):
        reason_list = ", ".join(map(format_ignored_reason, reasons))
        notes.append(tr("Dimmed and ignored: {}.").format(reason_list))
    if session.drawing_model.corrections and any(
        isinstance(mark, CorrectedMark) for mark in reading.marks
    ):
        notes.append(tr("The text includes your corrections."))
    if session.is_selection_explicit:
        notes.append(tr("Type to correct the selected mark, or press Delete."))
    return notes


def is_trajectory_weighted(session: Session, digit: Digit) -> bool:
    """Return whether the weighted vote on `digit` includes the pen's trajectory."""
    options = session.options
    is_drawn_digit = bool(session.drawing_model.strokes) and MNIST in options.collections
    is_user_match = digit.neighbours[0].collection in options.user_collections
    return is_drawn_digit and not (options.k or is_user_match)


def _is_against_neighbours(digit: Digit) -> bool:
    """Return whether most neighbours, including the nearest, share a label that lost the vote."""
    nearest_label = digit.neighbours[0].label
    count = sum(match.label == nearest_label for match in digit.neighbours)
    return nearest_label != digit.label and 2 * count > len(digit.neighbours)


def _describe_mark(session: Session, mark: Mark) -> tuple[str, str]:
    digit, reading = mark.found, session.reading
    if isinstance(mark, CorrectedMark):
        heading = tr("Corrected by you") if mark.text else tr("Removed by you")
        return heading, tr("It was read as “{}”.").format(mark.original_text)
    if mark.kind == "unknown":
        return tr("Not sure"), tr("That is not like any digit I know.")
    if digit.state is DigitState.UNKNOWN:
        if session.drawing_model.is_pen_down:
            return tr("Not sure"), tr("Keep going…")
        if not session.options.built_in_collections:
            return tr("Not sure"), tr("That is not like anything I know.")
        return tr("Not a digit"), describe_non_digit(digit) or tr(
            "That is not like any digit I know."
        )
    if digit.state is DigitState.TORN:
        return format_ambiguous_digit(digit), _explain_tie(session, mark)
    if not mark.sure:
        return tr("Not sure"), tr("The ink could be parted in another way.")
    if not reading.sure:
        return tr("Not sure"), tr("Another mark is in doubt.")
    return tr("Sure"), ""


def _explain_tie(session: Session, mark: Mark) -> str:
    digit = mark.found
    signs = {digit.label, digit.perhaps} if session.options.built_in_collections else set()
    if "/" in signs:
        return tr("This stroke could be a slash or a slanted 1. A taller slash is clearer.")
    if signs & {"(", ")"}:
        return tr("This stroke could be a bracket or a 1. A taller bracket is clearer.")
    if mark.kind == "digit" and not digit.neighbour_weights:
        return ""  # The vote has been requested.
    if is_trajectory_weighted(session, digit) and _is_against_neighbours(digit):
        template = tr("Most of the nearest say {}, but the path of the pen counts too.")
        return template.format(digit.neighbours[0].label)
    if any(match.label == digit.perhaps for match in digit.neighbours):
        return tr("The vote is split")
    return tr("Other neighbours, or the path of the pen, point to {}.").format(digit.perhaps)
