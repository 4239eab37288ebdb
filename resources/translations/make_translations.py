"""Update the .ts files from the source, and compile them.

python resources/translations/make_translations.py [OUTPUT_DIRECTORY]

Run it, edit the .ts files with Qt Linguist, and run it again. The translations are model-written.
"""

import ast
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from knn_gui.datasets import doodles
from knn_gui.ui.translation import LANGUAGES

SCRIPT_DIRECTORY = Path(__file__).parent
TOOL_DIRECTORY = Path(sys.executable).parent
_MESSAGE_CLASSES = {"Message", "InputError", "StoreError", "LabelConflictError"}
_SYSTEM_ERROR_TEXTS = [
    *("No such file or directory", "Permission denied", "Is a directory"),
    *("No space left on device", "Read-only file system"),
    *("database is locked", "file is not a database"),
]


def extract_templates(source: Path) -> Iterator[str]:
    """Yield the literal templates of the messages and errors that `source` constructs."""
    for node in ast.walk(ast.parse(source.read_bytes())):
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]) if (
                name in _MESSAGE_CLASSES
            ):
                if re.search("[a-z]{2}", text):
                    yield text


def main(output_directory: Path) -> None:
    ts_paths = [output_directory / f"{code}.ts" for code in LANGUAGES if code != "en"]
    english_path = output_directory / "en.ts"
    sources = sorted(SCRIPT_DIRECTORY.parents[1].glob("knn_gui/**/*.py"))
    ui_sources = [source for source in sources if source.parent.name != "cli"]
    # lupdate extracts only literal arguments of Qt's functions, so generate calls for the rest.
    texts_by_context = {
        "Doodles": [
            doodles.format_doodle_name(name)
            for name in doodles.load_doodle_names()
            if "letter " not in name
        ],
        "Messages": [
            *_SYSTEM_ERROR_TEXTS,
            *(text for source in ui_sources for text in extract_templates(source)),
        ],
    }
    marker_calls = "".join(
        f'QT_TRANSLATE_NOOP("{context}", {json.dumps(text, ensure_ascii=False)})\n'
        for context, texts in texts_by_context.items()
        for text in texts
    )
    with tempfile.TemporaryDirectory() as temporary_directory:
        sources.append(marker_path := Path(temporary_directory, "markers.py"))
        marker_path.write_text(marker_calls, "utf-8")
        command = [
            TOOL_DIRECTORY / "pyside6-lupdate",
            "-silent",
            "-no-obsolete",
            "-locations",
            "none",
        ]
        subprocess.run([*command, *sources, "-ts", *ts_paths], check=True)
        # The source texts are English plurals, so English needs only the messages with a count.
        subprocess.run([*command, "-pluralonly", *sources, "-ts", english_path], check=True)
    subprocess.run(
        [TOOL_DIRECTORY / "pyside6-lrelease", "-silent", english_path, *ts_paths], check=True
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else SCRIPT_DIRECTORY)
