"""Define and parse the command-line arguments."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from knn_gui import __version__
from knn_gui.core.collection_names import (
    BUILT_IN_COLLECTIONS,
    DIGIT_COLLECTIONS,
    MINE,
    normalize_text,
)
from knn_gui.core.matcher_names import DEFAULT_MATCHER, MATCHERS
from knn_gui.core.options import DEVICES, SearchOptions
from knn_gui.errors import InputError

_SET_HELP = "a stroke file, a folder or zip of pictures, IDX, .npz or CSV; - is stdin"


def parse_arguments(argv: list[str] | None) -> Namespace:
    """Return the arguments, plus `options` and the command's `module`. Exit with 2 on bad usage."""
    parser = _build_parser()
    arguments = parser.parse_args(argv)
    values = vars(arguments)
    if values.get("classic") and (values["set"] or {"matcher", "k", "collections"} & values.keys()):
        parser.error("--classic fixes the set, the matcher, k and the collections")
    # `evaluate` and `event` exclude the user's examples by default.
    default_collections = (
        BUILT_IN_COLLECTIONS if arguments.command in {"evaluate", "event"} else DIGIT_COLLECTIONS
    )
    values.setdefault("device", "auto")
    try:
        arguments.options = SearchOptions(
            values.get("matcher", DEFAULT_MATCHER),
            values.get("k"),
            values.get("collections", default_collections),
        )
        if set(arguments.options.user_collections) - {MINE}:
            from knn_gui.storage.collection_validation import validate_collections_exist
            from knn_gui.storage.store import ExampleStore

            validate_collections_exist(arguments.options.user_collections, ExampleStore())
    except InputError as error:
        parser.error(str(error))
    return arguments


def _build_parser() -> ArgumentParser:
    # With no defaults here, an option means the same before and after the command.
    device_flag = ArgumentParser(add_help=False, argument_default=SUPPRESS)
    device_flag.add_argument("--device", choices=DEVICES, help="where to search (default: auto)")
    search_flags = ArgumentParser(add_help=False, argument_default=SUPPRESS, parents=[device_flag])
    search_flags.add_argument(
        "--matcher", choices=MATCHERS, help=f"how to compare (default: {DEFAULT_MATCHER})"
    )
    search_flags.add_argument(
        "-k", type=int, metavar="N", help="the N nearest vote equally (default: automatic)"
    )
    search_flags.add_argument(
        "--collections",
        type=lambda names: tuple(normalize_text(name) for name in names.split(",")),
        metavar="NAMES",
        help="with commas (default: mnist,styles,mine; evaluate and event leave out mine)",
    )
    json_flag = ArgumentParser(add_help=False)
    json_flag.add_argument("--json", action="store_true", help="print JSON")

    parser = ArgumentParser(
        prog="knn-gui",
        description="Draw a digit and see its nearest neighbour. No command opens the window.",
        parents=[search_flags],
    )
    parser.add_argument("--version", action="version", version=f"knn-gui {__version__}")
    parser.set_defaults(module="window")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def add_command(name: str, summary: str, *parents: ArgumentParser) -> ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary, parents=parents)
        subparser.set_defaults(module=name.replace("-", "_"))
        return subparser

    classify = add_command("classify", "read drawings and pictures, in any format", search_flags)
    output_format = classify.add_mutually_exclusive_group()
    output_format.add_argument("--json", action="store_true", help="print JSON")
    output_format.add_argument("--csv", action="store_true", help="print the cells of each table")
    classify.add_argument("files", nargs="+", metavar="FILE")

    evaluate = add_command(
        "evaluate", "score a labelled set, or MNIST's test set", search_flags, json_flag
    )
    evaluate.add_argument("set", nargs="?", type=Path, metavar="SET", help=_SET_HELP)
    evaluate.add_argument("--classic", action="store_true", help="the 2016 tutorial's experiment")

    audit = add_command(
        "audit", "find wrong labels, copies and outliers in a set", device_flag, json_flag
    )
    audit.add_argument(
        "set", nargs="?", type=Path, metavar="SET", help="default: MNIST's training set"
    )

    event = add_command("event", "run as a full-screen exhibit", search_flags)
    event.set_defaults(module="window")
    event.add_argument("--config", type=Path, metavar="FILE", help="settings, in TOML")
    event.add_argument(
        "--presenter", action="store_true", help="for a talk: live controls, no reset and no lock"
    )

    examples = add_command("examples", "manage your own examples")
    actions = examples.add_subparsers(dest="action", required=True, metavar="ACTION")
    from_flag = ArgumentParser(add_help=False)
    from_flag.add_argument(
        "--from",
        dest="collection",
        type=normalize_text,
        default=MINE,
        metavar="NAME",
        help="default: mine",
    )
    importer = actions.add_parser("import", help="add a labelled set", parents=[device_flag])
    importer.add_argument("set", type=Path, metavar="SET", help=_SET_HELP)
    importer.add_argument("--into", default=MINE, metavar="NAME", help="a collection, new or not")
    importer.add_argument("--writer", metavar="NAME", help="who wrote all of them")
    importer.add_argument("--force", action="store_true", help="even if it disagrees with MNIST")
    export = actions.add_parser("export", help="write them to a file", parents=[from_flag])
    export.add_argument("file", type=Path, metavar="FILE", help=".jsonl, .csv, .npz; - is stdout")
    export.add_argument("--force", action="store_true", help="even if the file exists")
    actions.add_parser(
        "list", help="print each one's number and label", parents=[from_flag, json_flag]
    )
    actions.add_parser("undo", help="reverse the last import, removal or relabelling")
    actions.add_parser("redo", help="apply the last undone change again")
    purge = actions.add_parser(
        "purge", help="erase the undo history, and with it all removed examples", allow_abbrev=False
    )
    purge.add_argument("--force", action="store_true", help="do not ask for confirmation")
    remove = actions.add_parser(
        "remove", help="delete some or all", parents=[from_flag], allow_abbrev=False
    )
    selection = remove.add_mutually_exclusive_group(required=True)
    selection.add_argument("numbers", nargs="*", type=int, default=[], metavar="NUMBER")
    selection.add_argument("--label", type=normalize_text, help="all with this label")
    selection.add_argument("--all", action="store_true", help="every one")

    add_command("collections", "list every collection, with its size and labels", json_flag)
    add_command(
        "benchmark", "time the search on each device, beside any peers", device_flag, json_flag
    )
    add_command(
        "doctor",
        "show versions, the device, data integrity and where files are kept",
        device_flag,
    )
    add_command("desktop-entry", "add Nearest Digit to the Linux applications menu")
    return parser
