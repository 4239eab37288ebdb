"""The view that lists a collection's audit findings, each beside its evidence."""

from functools import partial
from typing import override

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShowEvent
from PySide6.QtWidgets import QFrame

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.core.examples import ConcatDataset, Example
from knn_gui.core.progress import Progress
from knn_gui.core.results import AuditReport, Finding
from knn_gui.service.api import ServiceApi
from knn_gui.ui.figure_export import prompt_and_save
from knn_gui.ui.formatting import (
    format_collection,
    format_number,
    format_provenance,
    translate_message,
)
from knn_gui.ui.models.collection_model import CollectionModel
from knn_gui.ui.models.navigator import Navigator
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets import file_dialogs
from knn_gui.ui.widgets.basic_controls import (
    FixedHeightLabel,
    create_action,
    create_action_button,
    create_progress_bar,
    set_accessible_name,
)
from knn_gui.ui.widgets.gallery import GalleryPair, PairGallery
from knn_gui.ui.widgets.layouts import create_column, create_row
from knn_gui.ui.widgets.selection_controls import create_combo_box

_CSV_COLUMNS = ("kind", "index", "label", "suggested", "other", "distance")


class AuditView(QFrame):
    explore_requested = Signal(object)

    def __init__(
        self, session: Session, collection_model: CollectionModel, navigator: Navigator
    ) -> None:
        super().__init__()
        self.setProperty("style_class", "card")
        self._session, self._collection_model, self._navigator = (
            session,
            collection_model,
            navigator,
        )
        self._reports: dict[str, AuditReport] = {}
        self._resolved_findings: list[Finding] = []
        """Findings accepted since the audit, which is too slow to repeat after each edit."""
        self._pending_collection = ""
        """The collection whose audit is running; empty for none."""
        self._pending_edit_count = 0
        """Edits made here that `examples_changed` has yet to report. They keep the reports."""
        self._listed_report: AuditReport | None = None
        """The source of `listed_findings`. Both may be stale while this view is hidden."""
        self.listed_findings: list[Finding] = []
        self._request_handle = session.create_request_handle(self, self._on_reply, self._on_failure)
        self.heading_label = FixedHeightLabel("heading")
        self.description_label = FixedHeightLabel()
        kinds = {
            "label": lambda: self.tr("Label looks wrong"),
            "duplicate": lambda: self.tr("Near duplicates"),
            "outlier": lambda: self.tr("Unlike any other"),
        }
        self.kind_combo = create_combo_box(
            lambda: self.tr("Findings"), kinds, self._update_findings
        )
        self.progress_bar = create_progress_bar()
        self.gallery = PairGallery(self._get_pair, cell_width_em=12)
        set_accessible_name(self.gallery, lambda: self.tr("Findings"))
        keys = QKeySequence.StandardKey
        self.accept_action = create_action(self, self._get_accept_text, self._accept_finding, "A")
        self.undo_action = create_action(
            self, lambda: self.tr("Undo"), collection_model.undo_edit, keys.Undo
        )
        self.save_action = create_action(
            self, lambda: self.tr("Save as CSV…"), self._save_csv, keys.Save
        )
        self._edit_buttons = (
            create_action_button(self.accept_action),
            create_action_button(self.undo_action),
        )
        header = create_row(
            self.kind_combo,
            (self.heading_label, 1),
            create_action_button(self.save_action),
            spacing=12,
        )
        footer = create_row((self.description_label, 1), *self._edit_buttons, spacing=6)
        self.setLayout(
            create_column(header, self.progress_bar, (self.gallery, 1), footer, margin=14)
        )
        self.gallery.current_changed.connect(self._on_current_changed)
        self.gallery.item_activated.connect(
            lambda index: self.explore_requested.emit(self._get_examples(index)[0])
        )
        collection_model.examples_changed.connect(self._on_examples_changed)
        collection_model.summary_changed.connect(self._update_undo_action)
        collection_model.write_failed.connect(self._invalidate_reports)
        session.options_changed.connect(self._refresh_findings)
        bind_translation(self, self._refresh_findings)

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._refresh_findings()

    def _refresh_findings(self) -> None:
        if self.isVisible():
            self._update_findings(self.gallery.current_item_index or 0)

    @property
    def _kind(self) -> str:
        return str(self.kind_combo.currentData())

    def _update_findings(self, current_index: int = 0) -> None:
        """List the unresolved findings of the selected kind, starting an audit if necessary."""
        name = self._navigator.primary_collection
        report = self._listed_report = self._reports.get(name)
        if report is None and name != self._pending_collection:
            self._pending_collection = name
            self.progress_bar.setRange(0, 0)
            self._request_handle.start_job(ServiceApi.audit_examples, name)
        self.listed_findings = [
            finding
            for finding in (report.findings if report else [])
            if finding.kind == self._kind and finding not in self._resolved_findings
        ]
        heading = self.tr(
            "{collection}: {count} of %Ln examples, the worst first",
            "",
            len(report.dataset) if report else 0,
        ).format(collection=format_collection(name), count=format_number(len(self.listed_findings)))
        self.heading_label.setText(
            heading if report else self.tr("Comparing each with all the others…")
        )
        self.gallery.empty_text = self.tr("Nothing of this kind was found.") if report else ""
        # First, since showing or hiding a widget may resize the gallery and so read its items.
        self.gallery.show_items(len(self.listed_findings), current_index)
        self.progress_bar.setVisible(report is None)
        self.save_action.setEnabled(bool(self.listed_findings))

    def _on_reply(self, reply: AuditReport | Progress) -> None:
        if isinstance(reply, Progress):
            self.progress_bar.setRange(0, reply.total)
            self.progress_bar.setValue(reply.completed)
        else:
            self._reports[self._pending_collection], self._pending_collection = reply, ""
            self._update_findings()
            if reply.warnings:
                self._session.warning_posted.emit(" ".join(map(translate_message, reply.warnings)))

    def _on_failure(self) -> None:
        self._pending_collection = ""
        self.progress_bar.hide()
        self.heading_label.setText("")

    def _on_examples_changed(self) -> None:
        if self._pending_edit_count:
            self._pending_edit_count -= 1
            self._on_current_changed()
        else:
            self._invalidate_reports()

    def _invalidate_reports(self) -> None:
        """Discard the reports on user collections. Built-in collections never change."""
        self._pending_edit_count = 0
        self._reports = {
            name: report for name, report in self._reports.items() if name in BUILT_IN_COLLECTIONS
        }
        self._resolved_findings = []
        if self._pending_collection not in BUILT_IN_COLLECTIONS:
            self._pending_collection = ""
        if self.isVisible():
            self._update_findings()

    def _get_examples(self, index: int) -> tuple[Example, Example]:
        """Return the example that finding `index` is about, and the one that is its evidence."""
        finding = self.listed_findings[index]
        dataset = self._listed_report.dataset if self._listed_report else ConcatDataset([])
        return dataset.get_example(finding.position), dataset.get_example(finding.other_position)

    def _get_pair(self, index: int) -> GalleryPair:
        (example, evidence), finding = self._get_examples(index), self.listed_findings[index]
        caption, template = {
            "label": (
                f"{example.label} → {evidence.label}",
                self.tr("{example}. Its neighbours say {label}, like {evidence}."),
            ),
            "duplicate": (
                f"{example.label} = {evidence.label}",
                self.tr("{example} is nearly the same as {evidence}."),
            ),
            "outlier": (
                str(example.label),
                self.tr("{example} is far even from its nearest, {evidence}."),
            ),
        }[finding.kind]
        description = template.format(
            example=format_provenance(example),
            evidence=format_provenance(evidence),
            label=evidence.label,
        )
        return GalleryPair(example.image, evidence, caption, description)

    def _get_accept_text(self) -> str:
        if self._kind == "label":
            return self.tr("Accept the label (A)")
        return self.tr("Delete it (A)")

    def _on_current_changed(self) -> None:
        index = self.gallery.current_item_index
        is_editable = self._navigator.primary_collection not in BUILT_IN_COLLECTIONS
        self.description_label.setText("" if index is None else self._get_pair(index).description)
        self.accept_action.setText(self._get_accept_text())
        self.accept_action.setEnabled(is_editable and index is not None)
        self._update_undo_action()
        for button in self._edit_buttons:
            button.setVisible(is_editable)

    def _update_undo_action(self) -> None:
        self.undo_action.setEnabled(self._collection_model.can_undo_edit)

    def _accept_finding(self) -> None:
        index, report = self.gallery.current_item_index, self._listed_report
        if index is None or not report:
            return
        (example, evidence), finding = self._get_examples(index), self.listed_findings[index]
        self._pending_edit_count += 1
        if finding.kind == "label":
            self._collection_model.relabel_example(example, evidence.label)
            self._resolved_findings.append(finding)
        else:
            position = finding.position
            if finding.kind == "duplicate":  # Keep the earlier of the two copies.
                position = max(position, finding.other_position)
            self._collection_model.remove_example(report.dataset.get_example(position))
            self._resolved_findings += [
                other
                for other in report.findings
                if position in {other.position, other.other_position}
            ]
        self._update_findings(index)

    def _save_csv(self) -> None:
        if report := self._listed_report:
            records = [report.serialize_finding(finding) for finding in self.listed_findings]
            rows = [[record.get(column, "") for column in _CSV_COLUMNS] for record in records]
            writers = {".csv": partial(file_dialogs.write_csv, rows=[_CSV_COLUMNS, *rows])}
            prompt_and_save(self, self._session, f"audit-{self._kind}.csv", writers)
