"""A day's figures from visits.csv, for the setup dialog: totals and a chart by the hour."""

from datetime import date
from functools import partial
from typing import override

from PySide6.QtCore import QDate, QLocale, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QWidget

from knn_gui.ui.exhibit.visit_log import DRAWINGS_COLUMN, VisitLog
from knn_gui.ui.exhibit.visit_summary import get_column_names
from knn_gui.ui.formatting import format_number, translate_message
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.basic_controls import create_label
from knn_gui.ui.widgets.image_painting import paint_rounded_rect, resize_font
from knn_gui.ui.widgets.layouts import create_card, create_column, create_row
from knn_gui.ui.widgets.selection_controls import SegmentedControl

_MIN_HOUR_COUNT = 6


class VisitFigures(QWidget):
    """Each total is a button that selects the column to chart."""

    def __init__(self, visit_log: VisitLog) -> None:
        super().__init__()
        self._hourly_counts, self._column = visit_log.get_hourly_counts(), DRAWINGS_COLUMN
        self._days = sorted({hour.date() for hour in self._hourly_counts}, reverse=True)
        self._days = self._days or [date.today()]
        self.day_combo = QComboBox()
        self.day_combo.setAccessibleName(self.tr("Day"))
        self.day_combo.addItems(
            [QLocale().toString(QDate(day.year, day.month, day.day)) for day in self._days]
        )
        captions = {column: partial(self._format_total, column) for column in get_column_names()}
        self.column_selector = SegmentedControl(captions, self._select_column)
        self.chart = HourlyChart()
        path_label = create_label(lambda: str(visit_log.path), "small", wrap=True)
        path_label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        warnings = "\n".join(map(translate_message, visit_log.get_warnings()))
        self.warning_label = create_label(lambda: warnings, "heading", wrap=True)
        self.setLayout(
            create_column(
                create_row(self.day_combo, (path_label, 1), spacing=12),
                self.column_selector,
                (create_card(self.chart), 1),
                self.warning_label,
            )
        )
        self.warning_label.setVisible(bool(warnings))
        self.day_combo.currentIndexChanged.connect(lambda _: self._select_column(self._column))
        self._select_column(self._column)

    def _get_day_counts(self, column: str) -> dict[int, int]:
        """Return the selected day's counts of `column`, by hour of the day."""
        day = self._days[self.day_combo.currentIndex()]
        hourly_counts = self._hourly_counts.items()
        return {time.hour: counts[column] for time, counts in hourly_counts if time.date() == day}

    def _format_total(self, column: str) -> str:
        total = sum(self._get_day_counts(column).values())
        return f"{format_number(total)}\n{get_column_names()[column]}"

    def _select_column(self, column: str) -> None:
        self._column = column
        for key, button in self.column_selector.buttons.items():
            button.setText(self._format_total(key))
        self.column_selector.set_current_key(column)
        self.chart.show_counts(self._get_day_counts(column))


class HourlyChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.counts: dict[int, int] = {}
        """By hour of the day, without gaps."""
        self.setAccessibleName(self.tr("By the hour"))

    def show_counts(self, counts: dict[int, int]) -> None:
        self.counts = {}
        if counts:
            first_hour = min(*counts, 24 - _MIN_HOUR_COUNT)
            hours = range(first_hour, max(max(counts) + 1, first_hour + _MIN_HOUR_COUNT))
            self.counts = {hour: counts.get(hour, 0) for hour in hours}
        self.setAccessibleDescription(
            ", ".join(f"{hour}:00 {count}" for hour, count in self.counts.items())
        )
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        centred, line_height = Qt.AlignmentFlag.AlignCenter, 1.6 * self.font().pixelSize()
        with QPainter(self) as painter:
            if not self.counts:
                painter.drawText(self.rect(), centred, self.tr("Nobody has visited yet"))
                return
            width, baseline = self.width() / len(self.counts), self.height() - line_height
            painter.setFont(resize_font(self.font(), min(self.font().pixelSize(), width / 3.4)))
            painter.fillRect(QRectF(0, baseline, self.width(), 1), get_colour(ColourRole.Midlight))
            for index, (hour, count) in enumerate(self.counts.items()):
                height = (baseline - line_height) * count / max(*self.counts.values(), 1)
                bar = QRectF((index + 0.12) * width, baseline - height, 0.76 * width, height)
                paint_rounded_rect(painter, bar, line_height / 6, get_colour(ColourRole.Highlight))
                for text, top, role in [
                    (format_number(count), bar.top() - line_height, ColourRole.Text),
                    (f"{hour}:00", baseline, ColourRole.PlaceholderText),
                ]:
                    painter.setPen(get_colour(role))
                    painter.drawText(QRectF(index * width, top, width, line_height), centred, text)
