"""`knn-gui classify`: print a reading for each drawing or picture."""

import csv
import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from io import StringIO
from itertools import chain, tee

from tqdm import tqdm

from knn_gui.cli.parallel_tracing import decode_in_parallel
from knn_gui.cli.progress_bar import print_warnings, show_progress
from knn_gui.core.digit import Digit, DigitState, Match
from knn_gui.core.options import SearchOptions
from knn_gui.core.progress import track_progress
from knn_gui.core.reading import Reading
from knn_gui.core.samples import ReadFailure, ReadItem, ReadWarning, Sample
from knn_gui.datasets import doodles
from knn_gui.datasets.dataset_io import read_undecoded_inputs
from knn_gui.datasets.formats.csv_escaping import escape_cell
from knn_gui.segmentation.segmenter import MAX_DIGITS
from knn_gui.service.recognition_service import RecognitionService

_MAX_LISTED_MATCHES = 8
_FORMULA = re.compile(r"(?![-+][\d.,]+\Z)[-=+@].+", re.S)
"""What a spreadsheet would evaluate. A signed number is not."""
_MATCH_KEYS = ("collection", "index", "label", "distance", "rank", "writer", "source")


def run_command(arguments: Namespace) -> int:
    exit_status, service = 0, RecognitionService(arguments.device)
    items = decode_in_parallel(chain.from_iterable(map(read_undecoded_inputs, arguments.files)))
    with show_progress("Reading") as on_progress, closing(items):
        results = _classify_items(service, items, arguments.options)
        for index, (source, result) in enumerate(track_progress(results, on_progress)):
            if arguments.csv and index:
                tqdm.write("")
            if isinstance(result, Reading) and arguments.csv:
                print_warnings(None if result.sure else _format_text(source, result))
                tqdm.write(_format_csv(result), end="")
                continue
            if isinstance(result, Reading):
                format_reading = _format_json if arguments.json else _format_text
                tqdm.write(format_reading(source, result))
                continue
            exit_status = 1
            print_warnings(result)
            if arguments.json:
                tqdm.write(json.dumps({"source": source, "error": result}))
            sys.stdout.flush()
    return exit_status


def _classify_items(
    service: RecognitionService, items: Iterator[ReadItem], options: SearchOptions
) -> Iterator[tuple[str, Reading | str]]:
    """Yield (source, reading or error) in order. TensorFlow loads at the first valid input."""
    all_items, query_items = tee(items)
    inputs = (item.input for item in query_items if isinstance(item, Sample))
    readings, store_warning = None, None
    for item in all_items:
        if isinstance(item, ReadWarning):
            print_warnings(item.text)
            continue
        if isinstance(item, ReadFailure):
            yield item.source, item.error
            continue
        if readings is None:
            readings, store_warning = service.read_inputs(inputs, options)
        reading = next(readings)
        length_error = f"{item.source}: more than the limit of {MAX_DIGITS} digits"
        yield item.source, length_error if reading.too_long else reading
    print_warnings(store_warning)


def _format_json(source: str, reading: Reading) -> str:
    digits = [
        {
            "label": digit.label,
            "state": digit.state,
            "perhaps": digit.perhaps,
            "resembles": digit.resembles and digit.resembles.label,
            "mirrored": digit.mirrored and digit.mirrored.label,
            "best": _serialize_match(digit.best),
            "nearer_generated": digit.nearer_generated and _serialize_match(digit.nearer_generated),
            "neighbours": list(map(_serialize_match, digit.neighbours)),
        }
        for digit in reading.digits
    ]
    marks = [
        {"kind": mark.kind, "text": mark.text, "sure": mark.sure, "box": mark.box}
        for mark in reading.marks
    ]
    resembles = next((digit["resembles"] for digit in digits if digit["resembles"]), None)
    fields = {"source": source, "text": reading.text, "sure": reading.sure, "resembles": resembles}
    ignored = [{"reason": ink.reason, "sure": ink.sure, "box": ink.box} for ink in reading.ignored]
    layout = {"ignored": ignored, "table": reading.table, "rotation": reading.rotation}
    return json.dumps(fields | {"digits": digits, "marks": marks} | layout)


def _serialize_match(match: Match) -> dict[str, object]:
    return {key: getattr(match, key) for key in _MATCH_KEYS}


def _format_csv(reading: Reading) -> str:
    """Return the table, or else a row for each line. Only formulas are escaped."""
    rows = reading.table or [line.split(" ") for line in reading.text.splitlines()]
    csv.writer(buffer := StringIO(), lineterminator="\n").writerows(
        [escape_cell(cell, _FORMULA) for cell in row] for row in rows
    )
    return buffer.getvalue()


def _format_text(source: str, reading: Reading) -> str:
    if not reading.marks:
        reasons = ", ".join(dict.fromkeys(ink.reason for ink in reading.ignored))
        return f"{source}: no ink was found" + f", apart from: {reasons}" * bool(reasons)
    answer = reading.text.replace("\n", " | ")
    first, others = reading.marks[0].found, reading.marks[1:]
    if not others and first.state is DigitState.TORN:
        answer += f", or perhaps {first.perhaps}"
    elif not reading.sure:
        answer = f"? not sure, best guess {answer or 'none'}"
    if reading.rotation:
        answer += f"; turned {reading.rotation} degrees clockwise"
    if first.mirrored and not others:
        answer += f"; looks like a {first.mirrored.label}, facing the other way"
    elif first.resembles and not others:
        answer += f"; looks like {doodles.format_doodle_name(str(first.resembles.label))}"
    matches = "; ".join(_format_best_match(mark.found) for mark in reading.marks)
    return f"{source}: {answer}" + f"  ({matches})" * (len(reading.marks) <= _MAX_LISTED_MATCHES)


def _format_best_match(digit: Digit) -> str:
    best = digit.best
    suffix = ", generated" if best.generated else ""
    rank = f", rank {best.rank}" if best.rank != 1 else ""
    return f"{best.collection} {best.index}{suffix}, distance {best.distance}{rank}"
