"""Paint a reading over its picture: ignored ink dimmed, doubts outlined, and tags beside marks."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from knn_gui.core.boxes import Boxes
from knn_gui.core.reading import Mark, Reading
from knn_gui.ui.formatting import format_ignored_reason
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.canvas_painting import choose_mark_role, create_outline_pen
from knn_gui.ui.widgets.image_painting import paint_rounded_rect, resize_font
from knn_gui.ui.widgets.picture_viewport import PictureViewport

_IGNORED_OPACITY = 0.3
_MAX_TAG_COUNT = 300
"""With more marks in view, tags would be illegible and slow to paint."""
_MIN_TAG_FONT_PIXELS = 9
_TAG_MARGIN_PIXELS = 2
_TAG_HEIGHT_FACTOR = 1.1
"""Relative to its font size."""
_TAG_FONT_FRACTION = 0.5
"""A tag's font size, relative to the median height of the marks."""
_UNTAGGED_TEXTS = ("", ".", ",")
"""The tag of a point or a comma would be far larger than its ink."""
_TAGGED_REASON = "struck out"
"""Other ignored ink is too common for a tag each. The tooltip has its reason."""


def map_boxes(boxes: Iterable[Sequence[float]], transform: QTransform) -> Boxes:
    """Return (n, 4) `boxes` after `transform`, which may rotate by a multiple of 90 degrees."""
    matrix = np.array([[transform.m11(), transform.m12()], [transform.m21(), transform.m22()]])
    corners = np.array([*boxes], float).reshape(-1, 2, 2) @ matrix + (
        transform.dx(),
        transform.dy(),
    )
    return np.hstack([corners.min(axis=1), corners.max(axis=1)])


def position_tags(boxes: Boxes, sizes: NDArray[np.float64], ink: Boxes) -> Boxes:
    """Return a box of each of the (n, 2) `sizes` above, below or beside each of `boxes`.

    It overlaps neither `ink` nor another tag. Where no side is free, its row is NaN.
    """
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    reaches = (boxes[:, 2:] - boxes[:, :2] + sizes) / 2 + _TAG_MARGIN_PIXELS
    tags = np.full_like(boxes, np.nan)
    for direction in ((0, -1), (0, 1), (1, 0), (-1, 0)):
        pending = np.flatnonzero(np.isnan(tags[:, 0]))
        origins = (centres + reaches * direction - sizes / 2)[pending]
        candidates = np.hstack([origins, origins + sizes[pending]])
        is_blocked = _find_overlaps(candidates, np.vstack([ink, tags])).any(axis=1)
        pending, candidates = pending[~is_blocked], candidates[~is_blocked]
        is_free = ~np.tril(_find_overlaps(candidates, candidates), -1).any(axis=1)
        tags[pending[is_free]] = candidates[is_free]
    return tags


def paint_overlay(painter: QPainter, viewport: PictureViewport, reading: Reading) -> None:
    """Paint in widget pixels, at the size of the painter's font."""
    view = np.array([[0, 0, *viewport.widget_size.toTuple()]], float)
    boxes = map_boxes((mark.box for mark in reading.marks), viewport.transform)
    ignored_boxes = map_boxes((ink.box for ink in reading.ignored), viewport.transform)
    if reading.ignored:
        _dim_ignored_ink(painter, viewport, ignored_boxes, boxes)
    visible_indices = np.flatnonzero(_find_overlaps(boxes, view))
    marks, boxes = [reading.marks[index] for index in visible_indices], boxes[visible_indices]
    font_size = painter.font().pixelSize()
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(create_outline_pen(is_sure=False, is_selected=False, font_size=font_size))
    for rect in _to_rects(boxes[[not mark.sure for mark in marks]], margin=2):
        painter.drawRect(rect)
    if not 0 < len(marks) <= _MAX_TAG_COUNT:
        return
    tag_font_size = min(_compute_tag_font_size(boxes), 1.2 * font_size)
    # Among small marks or close lines, tags would be ambiguous, so only the doubts get one.
    has_room = tag_font_size >= _MIN_TAG_FONT_PIXELS
    painter.setFont(resize_font(painter.font(), max(tag_font_size, _MIN_TAG_FONT_PIXELS), True))
    tags = [(_get_tag_text(mark, has_room), choose_mark_role(mark)) for mark in marks]
    is_tagged = np.array([ink.reason == _TAGGED_REASON for ink in reading.ignored], bool)
    tagged_indices = np.flatnonzero(is_tagged & _find_overlaps(ignored_boxes, view)[:, 0])
    ink = np.vstack([boxes, ignored_boxes[tagged_indices]])
    tags += [
        (format_ignored_reason(reading.ignored[index].reason), ColourRole.PlaceholderText)
        for index in tagged_indices[:_MAX_TAG_COUNT]
    ]
    _paint_tags(painter, tags, ink)


def _get_tag_text(mark: Mark, has_room: bool) -> str:
    if not mark.sure:
        return mark.shown.removesuffix("?") + "?"
    return (mark.shown or "×") if has_room else ""


def _paint_tags(painter: QPainter, tags: Sequence[tuple[str, ColourRole]], ink: Boxes) -> None:
    """Paint each text in its colour, next to the box of `ink` with the same index."""
    font_size, metrics = painter.font().pixelSize(), painter.fontMetrics()
    indices = [index for index, (text, _) in enumerate(tags) if text not in _UNTAGGED_TEXTS]
    widths = [metrics.horizontalAdvance(tags[index][0]) + font_size / 3 for index in indices]
    sizes = np.column_stack([widths, np.full(len(widths), font_size * _TAG_HEIGHT_FACTOR)])
    for index, rect in zip(
        indices, _to_rects(position_tags(ink[indices], sizes, ink)), strict=True
    ):
        if rect.isValid():
            text, role = tags[index]
            paint_rounded_rect(painter, rect, font_size / 4, get_colour(role))
            painter.setPen(get_colour(ColourRole.HighlightedText))
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def _compute_tag_font_size(boxes: Boxes) -> float:
    """Return the size in pixels that suits the marks, and fits above nine in ten of them."""
    left, top, right, _ = boxes.T[..., None]
    gaps = top - boxes[:, 3]
    is_above = (left < boxes[:, 2]) & (right > boxes[:, 0]) & (gaps > 0)
    free_heights = np.sort(gaps.min(axis=1, where=is_above, initial=np.inf))
    max_size = (free_heights[len(boxes) // 10] - 2 * _TAG_MARGIN_PIXELS) / _TAG_HEIGHT_FACTOR
    return float(min(_TAG_FONT_FRACTION * np.median(boxes[:, 3] - boxes[:, 1]), max_size))


def _dim_ignored_ink(
    painter: QPainter, viewport: PictureViewport, ignored_boxes: Boxes, mark_boxes: Boxes
) -> None:
    """Blend `ignored_boxes` with the paper's colour, except where they overlap `mark_boxes`."""
    mask = QImage(viewport.widget_size.toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    mask.fill(Qt.GlobalColor.transparent)
    with QPainter(mask) as mask_painter:
        mask_painter.setClipRect(viewport.transform.mapRect(viewport.bounds))
        mask_painter.setPen(Qt.PenStyle.NoPen)
        mask_painter.setBrush(viewport.paper_colour)
        mask_painter.drawRects(_to_rects(ignored_boxes, margin=2))
        if len(mark_boxes):
            mask_painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            mask_painter.drawRects(_to_rects(mark_boxes, margin=1))
    painter.setOpacity(1 - _IGNORED_OPACITY)
    painter.drawImage(QPointF(), mask)
    painter.setOpacity(1)


def _find_overlaps(first: Boxes, second: Boxes) -> NDArray[np.bool_]:
    """Return (len(first), len(second)) flags. A box of NaN overlaps nothing."""
    left, top, right, bottom = first.T[..., None]
    overlaps_x = (left < second[:, 2]) & (right > second[:, 0])
    return np.asarray(overlaps_x & (top < second[:, 3]) & (bottom > second[:, 1]))


def _to_rects(boxes: Boxes, margin: float = 0) -> list[QRectF]:
    origins, sizes = boxes[:, :2] - margin, boxes[:, 2:] - boxes[:, :2] + 2 * margin
    return [QRectF(*row) for row in np.hstack([origins, sizes]).tolist()]
