"""Non-blocking file dialogs, with the CSV writer and status messages that saving uses."""

import csv
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from knn_gui.datasets.formats.csv_escaping import escape_cell
from knn_gui.errors import describe_error
from knn_gui.ui.formatting import translate_message
from knn_gui.ui.translation import tr


def prompt_open_path(
    parent: QWidget, title: str, name_filter: str, on_accept: Callable[[Path], object]
) -> None:
    dialog = _create_dialog(parent, title, name_filter, on_accept)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def prompt_dataset_path(
    parent: QWidget, on_accept: Callable[[Path], object], is_directory: bool
) -> None:
    dialog = _create_dialog(parent, tr("Choose a labelled set"), "", on_accept)
    modes = QFileDialog.FileMode
    dialog.setFileMode(modes.Directory if is_directory else modes.ExistingFile)
    dialog.open()


def prompt_save_path(
    parent: QWidget,
    title: str,
    file_name: str,
    on_accept: Callable[[Path], object],
    suffixes: Sequence[str] = (),
) -> None:
    """Offer a filter for each of `suffixes`, such as ".csv". The default is `file_name`'s."""
    default_suffix = Path(file_name).suffix
    suffixes_by_filter = {
        f"{suffix[1:].upper()} (*{suffix})": suffix for suffix in (default_suffix, *suffixes)
    }
    dialog = _create_dialog(parent, title, ";;".join(suffixes_by_filter), on_accept)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(default_suffix)
    dialog.filterSelected.connect(
        lambda name: dialog.setDefaultSuffix(suffixes_by_filter.get(name, default_suffix))
    )
    dialog.selectFile(file_name)
    dialog.open()


def format_save_error(path: Path, error: OSError) -> str:
    template = tr("{path} could not be saved: {cause}")
    return template.format(path=path, cause=translate_message(describe_error(error)))


def format_save_success(path: Path) -> str:
    return tr("Saved to {}").format(path)


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    """Write UTF-8 with a BOM for spreadsheets, escaping text cells against formula injection."""
    with path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
        csv.writer(file).writerows(
            [escape_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
        )


def _create_dialog(
    parent: QWidget, title: str, name_filter: str, on_accept: Callable[[Path], object]
) -> QFileDialog:
    dialog = QFileDialog(parent, title, "", name_filter)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's fallback for a desktop with no native dialog does not scale with the font size.
    dialog.setViewMode(dialog.ViewMode.List)
    dialog.resize(parent.window().size() * 0.7)
    dialog.fileSelected.connect(lambda file_name: on_accept(Path(file_name)))
    return dialog
