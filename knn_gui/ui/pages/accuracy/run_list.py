"""The horizontal list of completed experiment runs."""

from typing import override

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QListWidget

from knn_gui.ui.formatting import (
    format_collection,
    format_k,
    format_matcher,
    format_number,
    format_percent,
)
from knn_gui.ui.pages.accuracy.run_store import ExperimentRun
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import set_accessible_name


class RunList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.runs: list[ExperimentRun] = []
        self.setFlow(self.Flow.LeftToRight)
        self.setSpacing(3)
        self.setTabKeyNavigation(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        set_accessible_name(self, lambda: self.tr("Runs"))
        bind_translation(self, self._update_texts)
        self.hide()

    @property
    def current_run(self) -> ExperimentRun | None:
        return self.runs[self.currentRow()] if self.currentRow() >= 0 else None

    def add_run(self, run: ExperimentRun) -> None:
        self.runs.append(run)
        self.addItem("")
        self._update_texts()
        self.setCurrentRow(len(self.runs) - 1)
        self.show()

    def remove_run(self, run: ExperimentRun) -> None:
        # `current_run` is inconsistent until both lists have changed.
        with QSignalBlocker(self):
            self.takeItem(self.runs.index(run))
            self.runs.remove(run)
        self.setVisible(bool(self.runs))
        self.currentRowChanged.emit(self.currentRow())

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        text_height = self.fontMetrics().lineSpacing() * 3
        self.setFixedHeight(round(text_height + self.font().pixelSize() * 2.2))
        self.doItemsLayout()
        self.scrollTo(self.currentIndex())

    def _update_texts(self) -> None:
        for row, run in enumerate(self.runs):
            options, evaluation = run.experiment.options, run.result.evaluation
            accuracy, k = format_percent(evaluation.accuracy), format_k(options.k)
            path = run.experiment.path
            tests = self.tr("%Ln tests", "", evaluation.total)
            collections = " + ".join(map(format_collection, options.collections))
            lines = [
                f"{accuracy} · {format_matcher(options.matcher)} · {k}",
                f"{collections}: {format_number(run.result.reference_count)}",
                f"{tests} · {path.name[-24:]}" if path else tests,
            ]
            self.item(row).setText("\n".join(lines))
