import pytest

from helpers import render_fitted_picture


@pytest.fixture(params=["drawing", "picture"])
def read_strokes(request, recognizer):
    if request.param == "drawing":
        return recognizer.read
    return lambda strokes: recognizer.read_picture(render_fitted_picture(strokes))
