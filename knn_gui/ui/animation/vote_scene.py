"""The scene that shows the nearest neighbours in their true order, their vote and the match."""

from collections.abc import Iterator
from typing import override

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from knn_gui.core.digit import DigitState
from knn_gui.ui import theme, visitor_text
from knn_gui.ui.animation.painting import (
    apply_smoothstep,
    make_text_rect,
    paint_drawing,
    paint_text,
)
from knn_gui.ui.animation.scene import Scene
from knn_gui.ui.animation.search_painting import paint_ranked_match
from knn_gui.ui.formatting import format_percent

_NEIGHBOUR_COUNT = 15
_NON_VOTER_OPACITY = 0.3


class VoteScene(Scene):
    DURATION_MS = 1200

    @override
    def get_heading(self) -> str:
        digit = self.replay.digit
        if digit.state is DigitState.UNKNOWN:
            return self.tr("Even its nearest neighbour does not make it a digit")
        if digit.label == digit.neighbours[0].label and not any(digit.neighbour_weights[1:]):
            return self.tr("Its nearest neighbour says {}. That is my answer!").format(digit.label)
        if not digit.sure:
            return self.tr("A close call: its nearest neighbours vote for {}").format(digit.label)
        return self.tr("Its nearest neighbours vote for {}. That is my answer!").format(digit.label)

    @override
    def paint_static(self, painter: QPainter) -> None:
        self._paint_pair(painter)
        digit = self.replay.digit
        column_count, left, top, pitch = (
            (5, 90, 640, 166) if self.is_portrait else (15, 30, 520, 116)
        )
        for index, match in enumerate(digit.neighbours[:_NEIGHBOUR_COUNT]):
            row, column = divmod(index, column_count)
            rect = QRectF(
                left + column * pitch, top + 1.25 * row * pitch, 0.92 * pitch, 0.92 * pitch
            )
            is_voter = any(digit.neighbour_weights[index : index + 1])
            painter.setOpacity(1 if is_voter else _NON_VOTER_OPACITY)
            paint_ranked_match(painter, rect, match, self.replay, 25)

    @override
    def paint_moving(self, painter: QPainter, progress: float) -> None:
        """Paint a bar that is divided by each label's fraction of the vote."""
        (bar,), scores = self.get_moving_rects(progress), self.replay.digit.class_scores
        total, left = sum(score for _, score in scores), bar.left()
        for label, score in scores:
            width = bar.width() * apply_smoothstep(progress) * score / total
            rect = QRectF(left, bar.top(), width, bar.height())
            painter.fillRect(rect.adjusted(0, 0, -min(4, width), 0), self.replay.get_colour(label))
            percentage = format_percent(score / total, 0)
            text = self.tr("{share} for {label}").format(share=percentage, label=label)
            if width > 40:
                paint_text(
                    painter, rect, text if width > 280 else str(label), 42, theme.DARK_BACKGROUND
                )
            left += width

    @override
    def get_moving_rects(self, progress: float) -> Iterator[QRectF]:
        yield QRectF(90, 1290, 820, 80) if self.is_portrait else QRectF(30, 695, 1734, 76)

    def _paint_pair(self, painter: QPainter) -> None:
        """Paint the drawing, its match, and any generated example that is nearer."""
        digit, width = self.replay.digit, self.get_logical_size().width()
        matches = [digit.best, *filter(None, [digit.nearer_generated])]
        pitch = min(width / (1.1 + len(matches)), 520)
        side, top = min(0.92 * pitch, 380 if self.is_portrait else 310), 190
        query_rect, *match_rects = (
            QRectF((width - side) / 2 + (index - len(matches) / 2) * pitch, top, side, side)
            for index in range(1 + len(matches))
        )
        captions = [self.tr("The drawing"), *map(visitor_text.describe_writer, matches)]
        for rect, caption in zip([query_rect, *match_rects], captions, strict=True):
            rect.moveTop(top if self.is_portrait else 125)
            margin = 0.48 * pitch - side / 2
            caption_rect = make_text_rect(rect, -118, 110).adjusted(-margin, 0, margin, 0)
            paint_text(painter, caption_rect, caption, 34, theme.MARKER_COLOUR)
        paint_drawing(painter, query_rect, digit.image)
        for rect, match in zip(match_rects, matches, strict=True):
            paint_ranked_match(painter, rect, match, self.replay, 38)
