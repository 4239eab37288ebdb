"""The page that runs an experiment and shows its accuracy, curves and misclassifications."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from knn_gui.analysis.evaluation import Evaluation, Experiment, ExperimentResult, Misclassification
from knn_gui.core.examples import Example
from knn_gui.core.progress import Progress
from knn_gui.errors import InputError
from knn_gui.service.api import ServiceApi
from knn_gui.system.array_cache import repeat_concurrent_erasure
from knn_gui.ui.figure_export import Figure, FigureActions, prompt_and_save
from knn_gui.ui.formatting import (
    format_k,
    format_misclassification,
    format_number,
    format_percent,
    format_provenance,
    translate_message,
)
from knn_gui.ui.models.session import Session
from knn_gui.ui.pages.accuracy.accuracy_plot import AccuracyPlot, PlotAnnotations
from knn_gui.ui.pages.accuracy.confusion_matrix import ConfusionMatrixView
from knn_gui.ui.pages.accuracy.experiment_form import ExperimentForm
from knn_gui.ui.pages.accuracy.run_list import RunList
from knn_gui.ui.pages.accuracy.run_store import MAX_RUN_COUNT, ExperimentRun, RunStore
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets import file_dialogs
from knn_gui.ui.widgets.basic_controls import (
    FixedHeightLabel,
    create_action,
    create_button,
    create_label,
    create_progress_bar,
    set_accessible_name,
)
from knn_gui.ui.widgets.gallery import GalleryPair, PairGallery
from knn_gui.ui.widgets.layouts import create_card, create_column, create_panel, create_row
from knn_gui.ui.widgets.selection_controls import create_combo_box

_MAX_CONFUSION_LABELS = 30
_CSV_COLUMNS = ("source", "label", "answer", "match_collection", "match_index", "distance")


class AccuracyPage(QWidget):
    explore_requested = Signal(object, object)
    """Carries a misclassified image as an `Example`, and the `Experiment` that tested it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.listed_misclassifications: list[Misclassification] = []
        self._started_experiment = Experiment()
        self._active_run: ExperimentRun | None = None
        self._request_handle = session.create_request_handle(self, self._on_reply, self._finish_run)
        self._run_store = RunStore()
        self._erasure_guard = ExitStack()
        """Open during a run: an erasure in that time must also erase the run once it is saved."""
        self.form, self.run_list = ExperimentForm(), RunList()
        self.confusion_matrix, self.plot = ConfusionMatrixView(), AccuracyPlot()
        self.run_button = create_button(lambda: self.tr("Run"), self._start_run, "primary")
        self.cancel_button = create_button(lambda: self.tr("Cancel"), self._cancel_run)
        self.save_button = create_button(lambda: self.tr("Save as CSV…"), self._save_csv)
        self.show_all_button = create_button(
            lambda: self.tr("Show all"), lambda: self.confusion_matrix.setCurrentCell(-1, -1)
        )
        self.progress_bar = create_progress_bar()
        self.accuracy_label = create_label(style_class="figure")
        self.summary_label = FixedHeightLabel("quiet", 2)
        axes = {
            "references": lambda: self.tr("Against references"),
            "k": lambda: self.tr("Against k"),
        }
        self.axis_combo = create_combo_box(lambda: self.tr("What to plot"), axes, self._show_plot)
        self._gallery_heading = FixedHeightLabel("heading")
        self.misclassification_gallery = PairGallery(self._get_pair)
        set_accessible_name(self.misclassification_gallery, lambda: self.tr("Mistakes"))

        controls = create_card(
            self.form, None, self.progress_bar, create_row(self.run_button, self.cancel_button)
        )
        legend = create_label(
            lambda: self.tr("Rows are the true label, columns the answer."),
            "small",
            wrap=True,
        )
        summary_row = create_row(self.accuracy_label, (self.summary_label, 1), spacing=14)
        matrix_panel = create_panel(create_column((self.confusion_matrix, 1), legend, spacing=4))
        self.matrix_actions = FigureActions(
            self.confusion_matrix, session, "confusion", lambda: Figure.from_widget(matrix_panel)
        )
        self.plot_actions = FigureActions(self.plot, session, "accuracy")
        self._figure_buttons = (
            self.matrix_actions.create_button(),
            self.plot_actions.create_button(),
        )
        summary_row.addWidget(self._figure_buttons[0], alignment=Qt.AlignmentFlag.AlignTop)
        plot_header = create_row((self.axis_combo, 1), self._figure_buttons[1])
        upper_row = create_row(
            (create_card(summary_row, (matrix_panel, 1), spacing=4), 54),
            (create_card(plot_header, (self.plot, 1), spacing=2), 46),
            spacing=14,
        )
        set_accessible_name(
            self._gallery_heading,
            self._gallery_heading.text,
            lambda: self.tr("Each image beside the match that misled it. Click to browse."),
        )
        gallery_card = create_card(
            create_row((self._gallery_heading, 1), self.show_all_button, self.save_button),
            (self.misclassification_gallery, 1),
        )
        results = create_column(self.run_list, (upper_row, 64), (gallery_card, 36), spacing=10)
        self.setLayout(create_row(controls, (results, 1), spacing=14))
        self.setTabOrder(self.confusion_matrix, self.show_all_button)
        self.setTabOrder(self.show_all_button, self.misclassification_gallery)

        create_action(self, self.run_button.text, self.run_button.click, "Ctrl+R")
        create_action(
            self, self.save_button.text, self.save_button.click, QKeySequence.StandardKey.Save
        )
        self.remove_action = create_action(
            self.run_list,
            lambda: self.tr("Remove this run"),
            self._remove_current_run,
            QKeySequence.StandardKey.Delete,
        )
        self.run_list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.remove_action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        for run in self._run_store.load_runs():
            self.run_list.add_run(run)
        # The evaluation is complete long before its curves are, and should outlive quitting.
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._finish_run)
        self.form.matcher_requested.connect(lambda name: session.set_options(matcher=name))
        self.run_list.currentRowChanged.connect(self._show_run)
        self.confusion_matrix.currentCellChanged.connect(self._list_misclassifications)
        gallery = self.misclassification_gallery
        gallery.item_activated.connect(self._explore_misclassification)
        gallery.clicked.connect(lambda: self._explore_misclassification(gallery.current_item_index))
        session.options_changed.connect(lambda: self.form.sync_options(session.options))
        self.form.sync_options(session.options)
        bind_translation(self, self._show_run)
        self.initial_focus_widget = self.run_button

    @property
    def current_result(self) -> ExperimentResult | None:
        return self.run_list.current_run.result if self.run_list.current_run else None

    def remove_private_runs(self) -> None:
        """Remove the runs on the user's collections or files, whose saved copies a purge erased."""
        for run in [run for run in self.run_list.runs if run.is_private]:
            self._remove_run(run)

    def _remove_current_run(self) -> None:
        if run := self.run_list.current_run:
            self._remove_run(run)

    def _remove_run(self, run: ExperimentRun) -> None:
        if run is self._active_run:
            self._cancel_run()
        self._run_store.remove_run(run)
        self.run_list.remove_run(run)

    def _start_run(self) -> None:
        try:
            self._started_experiment = self.form.build_experiment(self._session.options.matcher)
        except InputError:
            self._session.warning_posted.emit(self.tr("Tick at least one collection."))
            return
        self._erasure_guard.enter_context(repeat_concurrent_erasure())
        self._request_handle.start_job(ServiceApi.compute_learning_curves, self._started_experiment)
        self.progress_bar.setRange(0, 0)
        self.run_list.setCurrentRow(-1)
        self.confusion_matrix.setFocus()
        self._show_run()

    def _cancel_run(self) -> None:
        self._request_handle.cancel()
        self._finish_run()

    def _finish_run(self) -> None:
        """Save the active run, if it has a result, which may have only part of its curves."""
        if self._active_run:
            self._run_store.save_run(self._active_run)
        self._active_run = None
        self._erasure_guard.close()
        if self.current_result:
            self._update_controls()  # Keep the selected cell of the matrix.
        else:
            self._show_run()

    def _on_reply(self, reply: Progress | ExperimentResult) -> None:
        if isinstance(reply, Progress):
            self.progress_bar.setRange(0, reply.total)
            self.progress_bar.setValue(reply.completed)
            return
        if self._active_run is None:
            self._active_run = ExperimentRun(self._started_experiment, reply)
            self.run_list.add_run(self._active_run)
            if len(self.run_list.runs) > MAX_RUN_COUNT:
                self._remove_run(self.run_list.runs[0])
        self._active_run.result = reply
        self._show_plot()
        if not self._request_handle.is_busy:
            self._finish_run()
        if warnings := reply.evaluation.warnings:
            self._session.warning_posted.emit(" ".join(map(translate_message, warnings)))

    def _update_controls(self) -> None:
        self.run_button.setEnabled(not self._request_handle.is_busy)
        self.cancel_button.setEnabled(self._request_handle.is_busy)
        self.progress_bar.setVisible(self._request_handle.is_busy)

    def _show_run(self) -> None:
        result = self.current_result
        evaluation = result.evaluation if result else Evaluation()
        self.accuracy_label.setText(format_percent(evaluation.accuracy) if result else "")
        self.confusion_matrix.show_counts(*evaluation.compute_top_confusion(_MAX_CONFUSION_LABELS))
        summary = self.tr("Press Run to test it on images it has never seen.")
        if result:
            summary = self.tr("{correct} of {total} right\nNot sure about {unsure}").format(
                correct=format_number(evaluation.correct),
                total=format_number(evaluation.total),
                unsure=format_number(evaluation.unsure),
            )
        elif self._request_handle.is_busy:
            summary = self.tr("Testing…")
        self.summary_label.setText(summary)
        for button in self._figure_buttons:
            button.setVisible(bool(result))
        self._show_plot()
        self._list_misclassifications()
        self._update_controls()

    def _show_plot(self) -> None:
        if not (run := self.run_list.current_run):
            self.plot.show_curves({})
            return
        note = self.tr("On the first %Ln test images", "", run.result.curve_test_count)
        if self.axis_combo.currentData() == "k":
            k = run.experiment.options.k
            annotations = PlotAnnotations(note, "k", k or 0, format_k(k))
            self.plot.show_curves(run.result.accuracy_by_k, annotations)
        else:
            curves = run.result.learning_curves
            count = max((x for curve in curves.values() for x, _ in curve), default=0)
            text = self.tr("%Ln references", "", count)
            self.plot.show_curves(curves, PlotAnnotations(note, self.tr("References"), count, text))

    def _list_misclassifications(self) -> None:
        """List the errors in the confusion matrix's current cell, or all if there is none."""
        result, matrix = self.current_result, self.confusion_matrix
        indices = matrix.currentRow(), matrix.currentColumn()
        cell = tuple(matrix.labels[index] for index in indices if min(indices) >= 0)
        errors = result.evaluation.misclassifications if result else []
        self.listed_misclassifications = [
            error for error in errors if cell in {(), (error.label, error.match.label)}
        ]
        count_text = f": {format_number(len(self.listed_misclassifications))}" if result else ""
        cell_text = f" ({format_misclassification(*cell)})" if cell else ""
        self._gallery_heading.setText(self.tr("Mistakes") + count_text + cell_text)
        self.show_all_button.setEnabled(bool(cell))
        self.save_button.setEnabled(bool(self.listed_misclassifications))
        self.misclassification_gallery.empty_text = self.tr("No mistakes here.") if result else ""
        self.misclassification_gallery.show_items(len(self.listed_misclassifications))

    def _get_pair(self, index: int) -> GalleryPair:
        error = self.listed_misclassifications[index]
        label, match = error.label, error.match
        description = f"{format_misclassification(label, match.label)} · {format_provenance(match)}"
        return GalleryPair(error.image, match, f"{label} → {match.label}", description)

    def _explore_misclassification(self, index: int | None) -> None:
        if index is not None and (run := self.run_list.current_run):
            error = self.listed_misclassifications[index]
            name, _, suffix = error.source.rpartition(":")
            name, suffix = (name, suffix) if suffix.isdecimal() else (error.source, "0")
            example = Example(Path(name).name, int(suffix), error.label, error.image)
            self.explore_requested.emit(example, run.experiment)

    def _save_csv(self) -> None:
        rows = [
            (error.source, error.label, error.match.label, *error.match.key, error.match.distance)
            for error in self.listed_misclassifications
        ]
        writers = {".csv": partial(file_dialogs.write_csv, rows=[_CSV_COLUMNS, *rows])}
        prompt_and_save(self, self._session, "mistakes.csv", writers)
