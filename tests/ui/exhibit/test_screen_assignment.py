"""Qt's offscreen platform cannot add a display while it runs, so the list is substituted."""

from functools import partial
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication

from knn_gui.ui.exhibit.config import EventConfig
from knn_gui.ui.exhibit.screen_assignment import ScreenAssignment

SCREENS = {
    name: SimpleNamespace(name=partial(str, name), geometry=partial(QRect, left, 0, 10, 10))
    for name, left in {"A": 0, "B": 10, "C": 20, "M": 0}.items()
}
"""M mirrors A."""


@pytest.mark.parametrize(
    ("screen", "audience_screen", "connected", "expected"),
    [
        (0, 2, ["AB", "A", "AB", "B", "BA"], ["AB", "A", "AB", "B", "AB"]),
        (2, 0, ["A", "AB", "A"], ["A", "B", "A"]),
        (0, 1, ["AB", "A"], ["BA", "A"]),
        (2, 1, ["A", "AB", "B", "BA"], ["A", "BA", "B", "BA"]),
        (2, 3, ["ABC", "BC", "AC", "ACB"], ["BC", "BC", "AC", "BC"]),
        (1, 2, ["AB", "A", "AC", "AM"], ["AB", "A", "AC", "A"]),
    ],
)
def test_each_window_follows_its_display(
    qapp, monkeypatch, screen, audience_screen, connected, expected
):
    config = EventConfig(screen=screen, audience_screen=audience_screen)
    assignment, assigned = ScreenAssignment(None, config, SCREENS["A"]), []
    for names in connected:
        monkeypatch.setattr(QGuiApplication, "screens", [SCREENS[name] for name in names].copy)
        assigned.append("".join(found.name() for found in assignment.find_screens() if found))
    monkeypatch.undo()
    assert assigned == expected
