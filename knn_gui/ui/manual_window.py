"""The Help menu's viewer for the manual, whose Markdown pages are installed with the app."""

import re
from pathlib import Path
from typing import Any, override

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QImage,
    QShowEvent,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

from knn_gui.system.paths import RESOURCE_DIRECTORY
from knn_gui.ui.widgets.basic_controls import set_accessible_name
from knn_gui.ui.widgets.layouts import create_row

_FIRST_PAGES = ("using.md", "browse.md", "lesson.md")
"""The other pages follow in the order of their file names."""


def _find_pages() -> list[Path]:
    """Return the pages, which a wheel has among its resources and a checkout has in docs/."""
    directories = RESOURCE_DIRECTORY / "manual", RESOURCE_DIRECTORY.with_name("docs")
    paths = next(filter(None, (sorted(path.glob("*.md")) for path in directories)), [])
    return sorted(paths, key=lambda path: [*_FIRST_PAGES, path.name].index(path.name))


class ManualWindow(QDialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        pages = self._pages = _find_pages()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Manual"))
        self.page_list, self.browser = QListWidget(), _PageBrowser(openLinks=False)
        self.page_list.setWordWrap(True)
        self.page_list.addItems(list(map(_read_title, pages)))
        self.page_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        set_accessible_name(self.page_list, lambda: self.tr("Pages"))
        set_accessible_name(self.browser, self.windowTitle)
        self.setLayout(create_row((self.page_list, 1), (self.browser, 4), spacing=14, margin=14))
        self.resize(window.size() * 0.85)
        self.page_list.currentRowChanged.connect(lambda row: self.browser.show_page(pages[row]))
        self.browser.anchorClicked.connect(self.open_link)

    @override
    def showEvent(self, event: QShowEvent) -> None:
        """Load the first page, now that the width for its images is known."""
        super().showEvent(event)
        if not self._pages:
            self.browser.setPlainText(self.tr("The manual is not installed."))
        elif self.browser.source().isEmpty():
            self.page_list.setCurrentRow(0)

    def open_link(self, url: QUrl) -> None:
        """Show a page of the manual at the heading in `url`. The system opens any other link."""
        names = [path.name for path in self._pages]
        if url.isRelative() and url.path() in {"", *names}:
            if url.path():
                self.page_list.setCurrentRow(names.index(url.path()))
            self.browser.scroll_to_heading(url.fragment())
        else:
            QDesktopServices.openUrl(self.browser.source().resolved(url))


class _PageBrowser(QTextBrowser):
    def show_page(self, path: Path) -> None:
        self.setSource(QUrl.fromLocalFile(path), QTextDocument.ResourceType.MarkdownResource)
        font_size = self.font().pixelSize()
        cell_padding = font_size // 3
        self.document().setDocumentMargin(1.5 * font_size)
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        while True:
            if table := cursor.currentTable():
                if (table_format := table.format()).cellPadding() != cell_padding:
                    table_format.setCellPadding(cell_padding)
                    table.setFormat(table_format)
            else:
                spacing = QTextBlockFormat()
                spacing.setTopMargin(
                    font_size * (1.4 if cursor.blockFormat().headingLevel() else 0.3)
                )
                if not cursor.blockFormat().nonBreakableLines():
                    cursor.mergeBlockFormat(spacing)
            if not cursor.movePosition(QTextCursor.MoveOperation.NextBlock):
                break
        cursor.endEditBlock()

    def scroll_to_heading(self, fragment: str) -> None:
        """Qt's Markdown importer gives headings no anchors, so derive them as GitHub does."""
        block = self.document().begin()
        while block.isValid():
            anchor = re.sub(r"[^\w\- ]", "", block.text().lower()).replace(" ", "-")
            if block.blockFormat().headingLevel() and anchor == fragment:
                top = self.document().documentLayout().blockBoundingRect(block).top()
                self.verticalScrollBar().setValue(round(top))
                return
            block = block.next()

    @override
    def loadResource(self, resource_type: int, name: QUrl | str) -> Any:
        """Shrink images to the page's width."""
        if resource_type != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(resource_type, name)
        image = QImage(self.source().resolved(name).toLocalFile())
        width = self.viewport().width() - 5 * self.font().pixelSize()
        if image.width() <= width:
            return image
        return image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)


def _read_title(path: Path) -> str:
    return path.read_text("utf-8").partition("\n")[0].lstrip("# ")
