"""Import and export the user's examples from the window."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from knn_gui.analysis.import_validation import ImportResult, LabelConflictError
from knn_gui.core.collection_names import MINE
from knn_gui.core.progress import Progress
from knn_gui.core.results import ExportResult
from knn_gui.datasets.formats import WRITERS
from knn_gui.errors import format_truncated_list
from knn_gui.service.api import ServiceApi
from knn_gui.ui.formatting import format_number, translate_message
from knn_gui.ui.models.collection_model import CollectionModel
from knn_gui.ui.models.session import Session
from knn_gui.ui.rpc.supervisor import RequestHandle
from knn_gui.ui.widgets import file_dialogs
from knn_gui.ui.widgets.selection_controls import prompt_text
from knn_gui.ui.widgets.toast import Toast
from knn_gui.worker.protocol import Cancellation, RpcFailure

_MAX_LISTED_CONFLICTS = 3


class ImportExportController(QObject):
    """Prompts for paths, calls the worker, and shows import progress and results in `toast`."""

    def __init__(
        self, window: QWidget, session: Session, model: CollectionModel, toast: Toast
    ) -> None:
        super().__init__(window)
        self._window, self._model, self._toast = window, model, toast
        self._import_handle = RequestHandle(session.supervisor, self._on_reply)
        self._session, self._path, self._collection = session, Path(), MINE
        self._writer: str | None = None

    def prompt_import(self, is_directory: bool) -> None:
        file_dialogs.prompt_dataset_path(self._window, self._prompt_writer, is_directory)

    def _prompt_writer(self, path: Path) -> None:
        prompt = self.tr(
            "If one person wrote them all, who was it?"
            " Leave this empty to keep any names that the set has."
        )
        prompt_text(
            self._window,
            prompt,
            "",
            lambda name: self.import_dataset(path, writer=name.strip() or None),
        )

    def import_dataset(self, path: Path, force: bool = False, writer: str | None = None) -> None:
        """Start importing `path`, unless an import is already running.

        `force` repeats the previous import, into the same collection, despite label conflicts.
        """
        if not self._import_handle.is_busy:
            self._path, self._writer = path, writer
            if not force:
                self._collection = self._session.options.target_collection
            # A worker that failed to start would never reply.
            self._session.supervisor.retry_startup()
            self._import_handle.start_job(
                ServiceApi.import_set, path, self._collection, force, writer
            )
        self._on_reply(Progress(0))

    def prompt_export(self) -> None:
        def export_to(path: Path) -> None:
            self._model.export_examples(path, partial(self._on_exported, path))

        # Several suffixes may select one format. Offer the first of each.
        suffixes = {write: suffix for suffix, write in reversed([*WRITERS.items()])}.values()
        title = self.tr("Export your examples")
        file_dialogs.prompt_save_path(
            self._window, title, "my-examples.jsonl", export_to, sorted(suffixes)
        )

    def _on_exported(self, path: Path, result: ExportResult) -> None:
        self._session.status_posted.emit(file_dialogs.format_save_success(path))
        if result.store_warning:
            self._session.warning_posted.emit(translate_message(result.store_warning))

    def _on_reply(self, reply: Progress | ImportResult | Cancellation | RpcFailure) -> None:
        match reply:
            case Progress(record_count):
                text = self.tr("Reading {name}: {count}").format(
                    name=self._path.name, count=format_number(record_count)
                )
                # The import may already have committed, so the worker's reply decides the outcome.
                self._toast.show_message(text, self.tr("Cancel"), self._import_handle.request_stop)
            case Cancellation():
                self._toast.show_message(self.tr("Cancelled. Nothing was added."))
            case ImportResult(counts):
                self._model.examples_changed.emit()
                summary = self._format_summary(reply)
                if counts.change:
                    undo = partial(self._model.undo_entry, counts.change)
                    self._toast.show_message(summary, self.tr("Undo"), undo)
                else:
                    self._toast.show_message(summary)
            case RpcFailure(message, error_type):
                action_text = self.tr("Import anyway") if error_type is LabelConflictError else ""
                force_import = partial(self.import_dataset, self._path, True, self._writer)
                self._toast.show_message(translate_message(message), action_text, force_import)

    def _format_summary(self, result: ImportResult) -> str:
        counts = result.counts
        totals = self.tr("Examples added: {added}. Duplicates skipped: {duplicates}.").format(
            added=format_number(counts.added_count),
            duplicates=format_number(counts.duplicate_count),
        )
        sentences = [totals]
        if counts.relabelled_count:
            template = self.tr("Relabelled, as the newer label wins: {}.")
            sentences.append(template.format(format_number(counts.relabelled_count)))
        if result.label_conflicts:
            template = self.tr("The built-in examples contradict these labels: {}.")
            conflicts = format_truncated_list(result.label_conflicts, _MAX_LISTED_CONFLICTS)
            sentences.append(template.format(translate_message(conflicts)))
        return " ".join([*sentences, *map(translate_message, result.warnings)])
