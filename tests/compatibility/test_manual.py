"""The manual's examples run verbatim."""

import json
import re
import shlex
from pathlib import Path

import pytest

from knn_gui.cli.arguments import parse_arguments

DOCS = Path(__file__).parents[2] / "docs"
PYTHON_PAGE, COMMANDS_PAGE, FILES_PAGE = (
    (DOCS / f"{name}.md").read_text("utf-8") for name in ("python", "command-line", "files")
)


@pytest.mark.parametrize("code", re.findall(r"```python\n(.*?)```", PYTHON_PAGE, re.S), ids=len)
def test_python_prints_what_its_comments_say(code, capsys):
    exec(code, {})
    printed = capsys.readouterr().out.splitlines()
    expected_lines = re.findall(r"^print\(.*\)  # (.*)$", code, re.M)
    assert expected_lines
    assert set(expected_lines) <= set(printed)


def get_structure(value):
    """Return the JSON `value` with each scalar replaced by its type."""
    if isinstance(value, dict):
        return {key: get_structure(child) for key, child in value.items()}
    return list(map(get_structure, value)) if isinstance(value, list) else type(value)


def test_the_stroke_file_gives_the_output_shown(cli, tmp_path):
    (tmp_path / "a.jsonl").write_text(re.search(r'^    ({"label": 7.*)$', FILES_PAGE, re.M)[1])
    expected = json.loads(re.search(r'^    ({"source".*)$', COMMANDS_PAGE, re.M)[1])
    actual = json.loads(cli("classify", tmp_path / "a.jsonl", "--json")[1])
    assert (get_structure(actual), actual["text"]) == (get_structure(expected), expected["text"])


@pytest.mark.parametrize("usage", re.findall(r"^\| `knn-gui (.*?)`", COMMANDS_PAGE, re.M))
def test_each_command_takes_the_arguments_shown(usage):
    arguments = shlex.split(re.sub(r"[][]|\.\.\.", "", usage).replace("NUMBER", "1"))
    assert parse_arguments(arguments).command == arguments[0]
