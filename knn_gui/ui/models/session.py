"""The state that the pages and the exhibit share: drawing, options and latest reading."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal

from knn_gui.core.digit import Digit, Match
from knn_gui.core.inputs import StrokeInput
from knn_gui.core.options import Perturbation, SearchOptions
from knn_gui.core.reading import Mark, Reading
from knn_gui.core.results import PictureFile, PicturePreview, RecognitionResult
from knn_gui.service.api import ServiceApi
from knn_gui.ui.corrections import Corrections, apply_corrections, get_mark_key
from knn_gui.ui.models.drawing_model import DrawingModel
from knn_gui.ui.models.reading_debouncer import ReadingDebouncer
from knn_gui.ui.models.stroke_erasure import erase_mark
from knn_gui.ui.rpc.supervisor import RequestHandle, WorkerSupervisor


class Session(QObject):
    """Requests a new reading whenever `drawing_model`, `options` or `perturbation` changes."""

    options_changed = Signal()
    perturbation_changed = Signal()
    reading_changed = Signal()
    """`reading`, `selected_index` or `compared_match` changed."""
    warning_posted = Signal(str)
    """Emitted with a failure or another message that the user must see."""
    status_posted = Signal(str)
    """Emitted with an informational message for the status line."""

    def __init__(self, supervisor: WorkerSupervisor, options: SearchOptions) -> None:
        super().__init__()
        self.supervisor, self.options, self.drawing_model = supervisor, options, DrawingModel()
        self.perturbation = Perturbation()
        self.is_live = True
        """Whether adding a point or ending a stroke requests a new reading."""
        self.result: RecognitionResult | None = None
        self.reading = Reading()
        """The reading of `result`, debounced and with the user's corrections."""
        self.selected_index = 0
        """The index in `reading.marks` of the mark whose neighbours are displayed."""
        self.is_selection_explicit = False
        """Whether the user chose that mark or is to review it, rather than just drew it."""
        self.input_warning: str | None = None
        """The latest warning about a picture or drawing. It expires when the content changes."""
        self._selected_match: Match | None = None
        self._is_selection_automatic = False
        """Whether each new reading chooses `selected_index`."""
        self._requested_index = 0
        """The `selected_index` that was sent with the latest request."""
        self._debouncer = ReadingDebouncer(self, self._update_reading)
        self._reading_handle = RequestHandle(supervisor, self._on_result, self._on_reading_failure)
        self._picture_handle = RequestHandle(supervisor, self._on_picture, self.post_input_warning)
        for handle in (self._reading_handle, self._picture_handle):
            self.destroyed.connect(handle.cancel)
        self._corrections_by_page: dict[PictureFile, Corrections] = {}
        """For the pages of the current file that the user has left."""
        self.drawing_model.corrections_changed.connect(self._update_reading)
        self.drawing_model.point_added.connect(self._on_stroke_changed)
        self.drawing_model.content_replaced.connect(self._on_content_replaced)
        self.drawing_model.stroke_ended.connect(self._update_reading)
        self.drawing_model.stroke_ended.connect(self._on_stroke_changed)

    @property
    def selected_mark(self) -> Mark | None:
        return self.reading.marks[self.selected_index] if self.reading.marks else None

    @property
    def selected_digit(self) -> Digit | None:
        return self.selected_mark.found if self.selected_mark else None

    @property
    def compared_match(self) -> Match | None:
        """The example displayed beside the selected digit: the user's choice, or its match."""
        if self._selected_match or not (digit := self.selected_digit):
            return self._selected_match
        if self.drawing_model.is_pen_down:
            # An unfinished digit often resembles a letter, so doodles are not reported yet.
            return digit.best
        return digit.mirrored or digit.resembles or digit.best

    @property
    def is_busy(self) -> bool:
        """Whether a request to open a picture or to read the content is pending."""
        return self._picture_handle.is_busy or self._reading_handle.is_busy

    @property
    def is_reading_current(self) -> bool:
        """Whether the pen is up and no query for a newer `reading` is pending."""
        return not (self.drawing_model.is_pen_down or self._reading_handle.is_busy)

    @property
    def current_input(self) -> StrokeInput | PictureFile:
        content = self.drawing_model.content
        if isinstance(content, PicturePreview):
            return content.file
        return StrokeInput(content, self.drawing_model.is_pen_down)

    def create_request_handle(
        self,
        owner: QObject,
        on_reply: Callable[[Any], object],
        on_failure: Callable[[], object] = lambda: None,
    ) -> RequestHandle:
        """Return a handle whose queries and jobs are cancelled when `owner` is destroyed.

        A failure calls `on_failure` and then emits `warning_posted`.
        """

        def report_failure(message: str) -> None:
            on_failure()
            self.warning_posted.emit(message)

        handle = RequestHandle(self.supervisor, on_reply, report_failure)
        owner.destroyed.connect(handle.cancel)
        return handle

    def set_options(self, **changes: Any) -> None:
        """Replace the fields of `options` that are named in `changes`."""
        previous, self.options = self.options, replace(self.options, **changes)
        if replace(previous, k=self.options.k) != self.options:
            # Load the index before the next pointer move. The next reading reports any failure.
            # Each request has its own handle, because a second one would cancel the first.
            query_handle = RequestHandle(self.supervisor, lambda _: None)
            query_handle.replace_query(ServiceApi.warm_up, self.options)
            job_handle = RequestHandle(self.supervisor, lambda _: None)
            job_handle.start_job(ServiceApi.warm_up_background, self.options)
        if previous != self.options:
            self.refresh_reading()
            self.options_changed.emit()

    def set_perturbation(self, perturbation: Perturbation) -> None:
        if perturbation != self.perturbation:
            self.perturbation = perturbation
            self.refresh_reading()
            self.perturbation_changed.emit()

    def select_mark(self, index: int) -> None:
        if 0 <= index < len(self.reading.marks):
            self.selected_index, self._selected_match = index, None
            self._is_selection_automatic = False
            self.is_selection_explicit = len(self.reading.marks) > 1
            self._request_missing_vote()
            self.reading_changed.emit()

    def select_doubtful_mark(self, step: int = 1) -> None:
        """Select the next (`step` 1) or previous (-1) mark that is not sure, wrapping around."""
        marks = self.reading.marks
        indices = ((self.selected_index + step * (i + 1)) % len(marks) for i in range(len(marks)))
        self.select_mark(next((i for i in indices if not marks[i].sure), -1))

    def correct_selected_mark(self, text: str) -> None:
        if (mark := self.selected_mark) and not self.drawing_model.is_pen_down:
            self.select_mark(self.selected_index)
            self.drawing_model.push_correction(get_mark_key(mark), text)

    def delete_selection(self) -> None:
        """Erase the selected mark, or in a picture remove it from the text. With none, clear."""
        model, mark = self.drawing_model, self.selected_mark
        if not (mark and self.is_selection_explicit):
            self.clear()
        elif model.strokes:
            strokes = erase_mark(model.strokes, mark, self.reading.marks)
            model.push_content(strokes, model.corrections)
        else:
            self.correct_selected_mark("")

    def select_match(self, match: Match | None) -> None:
        self._selected_match = match
        self.reading_changed.emit()

    def open_picture(self, source: Path | bytes, name: str) -> None:
        self._picture_handle.replace_query(ServiceApi.open_picture, PictureFile(source, name))

    def open_next_page(self) -> None:
        content = self.drawing_model.content
        if isinstance(content, PicturePreview) and content.next_page:
            self._corrections_by_page[content.file] = self.drawing_model.corrections
            self._picture_handle.replace_query(ServiceApi.open_picture, content.next_page)

    def crop_picture(self, fractions: tuple[float, ...]) -> None:
        """Read only the box whose edges are at `fractions` of the displayed picture's size."""
        if isinstance(content := self.drawing_model.content, PicturePreview):
            origin, corner = np.reshape(content.file.crop, (2, 2))
            crop = origin + np.reshape(fractions, (2, 2)) * (corner - origin)
            file = replace(content.file, crop=tuple(crop.ravel().tolist()))
            self._picture_handle.replace_query(ServiceApi.open_picture, file)

    def post_input_warning(self, message: str) -> None:
        self.input_warning = message
        self.warning_posted.emit(message)

    def clear(self) -> None:
        self._picture_handle.cancel()
        self.drawing_model.clear()

    def refresh_reading(self) -> None:
        self._reading_handle.cancel()
        self._request_reading()

    def _on_stroke_changed(self) -> None:
        self._is_selection_automatic, self.is_selection_explicit = True, False
        self._picture_handle.cancel()
        if self.is_live:
            self._request_reading()

    def _on_content_replaced(self) -> None:
        self._is_selection_automatic, self.is_selection_explicit = True, False
        self._picture_handle.cancel()
        self.refresh_reading()
        # While the worker starts, a stale reading would otherwise stay visible for seconds.
        if not self.drawing_model.content or self.supervisor.device is None:
            self._on_result(None)

    def _request_reading(self) -> None:
        if self.drawing_model.content:
            self._requested_index = self.selected_index
            self._reading_handle.queue_query(
                ServiceApi.explain_input,
                self.current_input,
                self.options,
                self.perturbation,
                self.selected_index,
            )

    def _on_picture(self, picture: PicturePreview) -> None:
        self.selected_index = 0
        model, corrections = self.drawing_model, self._corrections_by_page.get(picture.file)
        if isinstance(model.content, PicturePreview) and picture.file == model.content.next_page:
            # Not an undo step, which would keep the preview of every page in memory.
            model.set_content(picture, corrections)
        else:
            self._corrections_by_page.clear()
            model.push_content(picture)
        self._on_result(None)

    def _on_result(self, result: RecognitionResult | None) -> None:
        self.result, self._selected_match = result, None
        self._update_reading()

    def _on_reading_failure(self, message: str) -> None:
        self._on_result(None)
        self.post_input_warning(message)

    def _update_reading(self) -> None:
        latest = self.result.reading if self.result else Reading()
        latest = apply_corrections(latest, self.drawing_model.corrections)
        self.reading = self._debouncer.debounce_reading(
            self.reading, latest, self.drawing_model.is_pen_down
        )
        if self._is_selection_automatic and self.reading.marks:
            self.selected_index = self._find_active_mark()
            is_page = len(self.reading.marks) > 1 and not self.drawing_model.strokes
            self.is_selection_explicit = (
                is_page and not self.reading.marks[self.selected_index].sure
            )
        self.selected_index = min(self.selected_index, max(len(self.reading.marks) - 1, 0))
        self.reading_changed.emit()
        self._request_missing_vote()

    def _find_active_mark(self) -> int:
        """Return the index of the mark with the last stroke, or else `selected_index`.

        Once the pen is up, the first uncertain mark takes precedence, as it may need redrawing.
        """
        marks, last_stroke = self.reading.marks, len(self.drawing_model.strokes) - 1
        indices = [i for i, mark in enumerate(marks) if last_stroke in mark.component_indices]
        if not self.drawing_model.is_pen_down:
            indices = [i for i, mark in enumerate(marks) if not mark.sure] or indices
        return indices[0] if indices else min(self.selected_index, len(marks) - 1)

    def _request_missing_vote(self) -> None:
        """Request the selected mark's vote if it is missing: a result has it for one mark only."""
        mark = self.selected_mark
        is_requested = self._requested_index == self.selected_index or self._reading_handle.is_busy
        if mark and not (mark.found.neighbour_weights or is_requested):
            self._request_reading()
