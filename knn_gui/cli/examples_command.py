"""`knn-gui examples`: import, export, list and remove user examples, and manage their history."""

import json
import stat
import sys
from argparse import Namespace

from knn_gui.analysis.import_validation import LabelConflictError
from knn_gui.cli.progress_bar import print_warnings, show_progress
from knn_gui.core.examples import PROVENANCE, Example
from knn_gui.datasets.data_source import STANDARD_STREAM
from knn_gui.errors import InputError
from knn_gui.service.recognition_service import RecognitionService
from knn_gui.storage import journal
from knn_gui.system.atomic_write import get_file_type

_MAX_LISTED_CONFLICTS = 100


def run_command(arguments: Namespace) -> int:
    actions = {
        "import": _import_examples,
        "export": _export_examples,
        "list": _list_examples,
        "remove": _remove_examples,
        "undo": _undo_change,
        "redo": _redo_change,
        "purge": _purge_history,
    }
    actions[arguments.action](arguments, RecognitionService(arguments.device))
    return 0


def _import_examples(arguments: Namespace, service: RecognitionService) -> None:
    try:
        with show_progress("Importing") as on_progress:
            result = service.import_set(
                arguments.set, arguments.into, arguments.force, arguments.writer, on_progress
            )
    except LabelConflictError as error:
        raise InputError(f"{error} Nothing was added; to insist, add --force.") from error
    counts, conflicts = result.counts, result.label_conflicts
    print_warnings(*result.warnings)
    summary = f"Examples added: {counts.added_count:,}."
    summary += f" Duplicates skipped: {counts.duplicate_count:,}."
    if counts.relabelled_count:
        summary += f" Relabelled, as the newer label wins: {counts.relabelled_count:,}."
    if counts.reassigned_count:
        summary += f" Stored examples given a new writer: {counts.reassigned_count:,}."
    print(summary)
    if conflicts:
        print(f"The built-in examples contradict {len(conflicts):,}; check their labels:")
        print(*conflicts[:_MAX_LISTED_CONFLICTS], sep="\n")
    if len(conflicts) > _MAX_LISTED_CONFLICTS:
        print("…")


def _export_examples(arguments: Namespace, service: RecognitionService) -> None:
    path = arguments.file
    result = service.export_collection(arguments.collection, path, arguments.force)
    # A stream may be stdout, where the summary would corrupt the exported data.
    is_stream = (
        str(path) == STANDARD_STREAM
        or path.as_posix().startswith("/dev/")
        or get_file_type(path) != stat.S_IFREG
    )
    summary = f"Examples written to {path}: {result.example_count:,}."
    print(summary, file=sys.stderr if is_stream else None)
    print_warnings(result.store_warning)


def _list_examples(arguments: Namespace, service: RecognitionService) -> None:
    examples = _read_examples(arguments, service)
    width = max(map(len, ["writer", *(example.writer or "" for example in examples)]))
    if not arguments.json:
        has_names = any(example.writer or example.source for example in examples)
        header = "number  label" + f"  {'writer':<{width}}  source" * has_names
        print(header if examples else "You have no examples of your own yet.")
    for example in examples:
        names = {key: value for key in PROVENANCE if (value := getattr(example, key))}
        fields = {"index": example.index, "label": example.label} | names
        writer, source = example.writer or "", example.source or ""
        line = f"{example.index:>6}  {example.label:>5}  {writer:<{width}}  {source}"
        print(json.dumps(fields) if arguments.json else line.rstrip())


def _remove_examples(arguments: Namespace, service: RecognitionService) -> None:
    examples = [] if arguments.numbers else _read_examples(arguments, service)
    example_ids = arguments.numbers or [
        example.index for example in examples if arguments.label in {None, str(example.label)}
    ]
    change = service.remove_examples(arguments.collection, example_ids) if example_ids else None
    count = change.count if change else 0
    print(f"Examples removed: {count:,}." + " `examples undo` brings them back." * bool(count))


def _undo_change(arguments: Namespace, service: RecognitionService) -> None:
    change = service.undo_change()
    print(f"Undid the {change.kind} in {change.collection}. Examples affected: {change.count:,}.")
    if change.kind == journal.IMPORT:
        print_warnings(
            "The imported examples stay on disk for `examples redo` until the next import, removal"
            " or relabelling. `examples purge` erases them now."
        )


def _redo_change(arguments: Namespace, service: RecognitionService) -> None:
    change = service.redo_change()
    print(f"Redid the {change.kind} in {change.collection}. Examples affected: {change.count:,}.")


def _purge_history(arguments: Namespace, service: RecognitionService) -> None:
    if not arguments.force:
        _confirm_purge()
    print(f"Changes erased from the history: {service.purge_history():,}.")


def _confirm_purge() -> None:
    """Raise `InputError` unless the user answers yes on a terminal."""
    if sys.stdin is None or not sys.stdin.isatty():
        raise InputError("Nothing was erased: stdin is not a terminal. To confirm, add --force.")
    question = (
        "Erase the undo history? Removed examples can then never be restored."
        " Your current examples stay. [y/N] "
    )
    print(question, end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in {"y", "yes"}:
        raise InputError("Nothing was erased.")


def _read_examples(arguments: Namespace, service: RecognitionService) -> list[Example]:
    """Return the collection's examples, and print a warning about corrupt ones."""
    pages, store_warning = service.load_collection(arguments.collection)
    print_warnings(store_warning)
    return [page.get_example(row) for page in pages.values() for row in range(len(page))]
