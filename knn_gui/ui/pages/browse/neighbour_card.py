"""The card that lists the references by distance, with its filters and its export."""

from collections.abc import Iterator, Sequence

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QWidget

from knn_gui.core.collection_names import MINE, MNIST, STYLES
from knn_gui.core.digit import Match
from knn_gui.core.examples import Example
from knn_gui.ui.figure_export import Figure, FigureActions
from knn_gui.ui.formatting import (
    BADGE_EXCLUDED,
    BADGE_GENERATED,
    BADGE_USER,
    describe_example,
    format_matcher,
)
from knn_gui.ui.models.navigator import DRAWING_QUERY, EMPTY_RANKING, Navigator
from knn_gui.ui.models.session import Session
from knn_gui.ui.pages.browse.example_sheet import create_neighbour_sheet, paint_ranked_example
from knn_gui.ui.pages.browse.image_slot import describe_slot_example
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets import file_dialogs
from knn_gui.ui.widgets.badge_legend import BadgeLegend
from knn_gui.ui.widgets.basic_controls import (
    FixedHeightLabel,
    create_action,
    create_button,
    escape_mnemonics,
    set_accessible_name,
)
from knn_gui.ui.widgets.gallery import Gallery
from knn_gui.ui.widgets.image_painting import copy_to_clipboard, to_qimage
from knn_gui.ui.widgets.layouts import create_column, create_row
from knn_gui.ui.widgets.selection_controls import create_combo_box, set_combo_items

_MAX_EXPORTED_EXAMPLES = 60
_MAX_WRITER_CHARACTERS = 16
_BADGE_KINDS = {MNIST: BADGE_EXCLUDED, STYLES: BADGE_GENERATED, MINE: BADGE_USER}


class NeighbourCard(QFrame):
    def __init__(self, session: Session, navigator: Navigator, edit_panel: QWidget) -> None:
        super().__init__()
        self.setProperty("style_class", "card")
        self._session, self._navigator = session, navigator
        self.filtered_ranking = EMPTY_RANKING
        self._writer: str | None = None
        self.heading_label, self._legend = FixedHeightLabel("heading"), BadgeLegend()
        self.gallery = Gallery(
            lambda painter, cell, index, border_colour: paint_ranked_example(
                painter, cell, self.filtered_ranking.get_example(index), border_colour
            ),
            lambda index: describe_example(self.filtered_ranking.get_example(index)),
            cell_width_em=5.2,
        )
        set_accessible_name(self.gallery, lambda: self.tr("Examples"))
        copy_action = create_action(
            self.gallery,
            lambda: self.tr("Copy image"),
            self._copy_image,
            QKeySequence.StandardKey.Copy,
        )
        copy_action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        csv_writer = {".csv": lambda path: file_dialogs.write_csv(path, self._iter_csv_rows())}
        self.figure_actions = FigureActions(
            self.gallery, session, "neighbours", self._create_sheet, csv_writer
        )
        self.figure_actions.add_save_shortcut(self)
        self.label_filter = create_combo_box(
            lambda: self.tr("Show only one label"), {}, self._apply_filters
        )
        self.clear_writer_button = create_button(str, lambda: self.set_writer(None), "primary")
        self.clear_scope_button = create_button(
            lambda: self.tr("Only that run's references  ✕"),
            lambda: navigator.set_scope(None),
            "primary",
        )
        header = create_row(
            (self.heading_label, 1),
            self.clear_writer_button,
            self.label_filter,
            self.figure_actions.create_button(),
            spacing=6,
        )
        footer = create_row(self.clear_scope_button, edit_panel, (self._legend, 1))
        self.setLayout(create_column(header, (self.gallery, 1), footer, spacing=6, margin=14))
        self.gallery.item_activated.connect(
            lambda index: navigator.set_query(self.filtered_ranking.get_example(index))
        )
        navigator.ranking_changed.connect(self._on_ranking_changed)
        bind_translation(self, lambda: self._apply_filters(self.gallery.current_item_index or 0))

    def set_writer(self, writer: str | None) -> None:
        """List only the examples by `writer`, or by anyone if it is None, with any label."""
        self._writer = writer
        self.label_filter.setCurrentIndex(0)
        self._apply_filters()

    def _on_ranking_changed(self) -> None:
        ranking = self._navigator.ranking
        if self._writer and self._writer not in ranking.dataset.positions_by_writer:
            self._writer = None
        # After an edit or a change of matcher, keep the selected index.
        is_same_query = np.array_equal(ranking.image, self.filtered_ranking.image)  # type: ignore[arg-type]
        self._apply_filters((self.gallery.current_item_index or 0) if is_same_query else 0)

    def _apply_filters(self, current_index: int = 0) -> None:
        ranking = self._navigator.ranking
        labels = {label: str(label) for label in ranking.dataset.classes}
        set_combo_items(self.label_filter, {None: self.tr("All labels"), **labels})
        self._legend.show_badges(_BADGE_KINDS.get(name, "") for name in ranking.dataset.collections)
        self.clear_scope_button.setVisible(self._navigator.scope_experiment is not None)
        self.clear_writer_button.setVisible(bool(self._writer))
        self.clear_writer_button.setText(
            f"{escape_mnemonics((self._writer or '')[:_MAX_WRITER_CHARACTERS])}  ✕"
        )
        self.filtered_ranking = ranking.filter_examples(
            self.label_filter.currentData(), None, self._writer
        )
        count, is_loading = len(self.filtered_ranking), ranking is EMPTY_RANKING
        heading = self.tr("%Ln neighbours", "", count)
        if ranking.image is None:
            heading = "" if is_loading else self.tr("%Ln examples", "", count)
        self.heading_label.setText(heading)
        empty_text = (
            self.tr("No example passes these filters.")
            if len(ranking)
            else self.tr("No examples yet.")
        )
        self.gallery.empty_text = self.tr("Loading…") if is_loading else empty_text
        self.gallery.show_items(count, current_index)

    def _copy_image(self) -> None:
        if (index := self.gallery.current_item_index) is not None:
            copy_to_clipboard(to_qimage(self.filtered_ranking.get_example(index).image))

    def _get_exported_examples(self, max_count: int) -> list[Example]:
        ranking = self.filtered_ranking
        return [ranking.get_example(index) for index in range(min(len(ranking), max_count))]

    def _create_sheet(self) -> Figure:
        if not (query := self._navigator.query_example):
            examples = self._get_exported_examples(_MAX_EXPORTED_EXAMPLES)
            title = self._writer or self.heading_label.text()
            return create_neighbour_sheet(title, examples, has_query=False)
        title = self.tr("{query}: the nearest by {matcher}").format(
            query=describe_slot_example(query),
            matcher=format_matcher(self._session.options.matcher),
        )
        # A query that was itself a neighbour must not show its rank from that earlier search.
        query = Example(*query.key, query.label, query.image)
        examples = [query, *self._get_exported_examples(_MAX_EXPORTED_EXAMPLES - 1)]
        return create_neighbour_sheet(title, examples, has_query=True)

    def _iter_csv_rows(self) -> Iterator[Sequence[object]]:
        """Yield the header, the query (if any) as rank 0, and one row per exported neighbour."""
        matcher = self._session.options.matcher
        yield "rank", "collection", "index", "label", "distance", "matcher"
        if isinstance(query := self._navigator.query, Example):
            yield 0, *query.key, query.label, 0, matcher
        elif self.filtered_ranking.image is not None:
            yield 0, DRAWING_QUERY, "", "", 0, matcher
        for index, example in enumerate(self._get_exported_examples(_MAX_EXPORTED_EXAMPLES)):
            distance = example.distance if isinstance(example, Match) else ""
            rank = self.filtered_ranking.get_rank(index)
            yield rank, *example.key, example.label, distance, matcher
