"""Model-written test drawings, independent of the style skeletons, and their file formats."""

import json
import os
import subprocess
from contextlib import contextmanager
from itertools import pairwise
from unittest import mock

import numpy as np
from PIL import Image, ImageDraw


def make_arc(x, y, rx, ry, start_degrees, stop_degrees):
    """Return 24 points on the ellipse with centre (x, y) and radii (rx, ry)."""
    angles = np.radians(np.linspace(start_degrees, stop_degrees, 24))
    return np.column_stack([x + rx * np.cos(angles), y + ry * np.sin(angles)])


def make_polyline(*vertices):
    """Return 8 points on each edge between consecutive `vertices`."""
    steps = np.linspace(0, 1, 8)[:, None]
    return np.vstack([a + steps * np.subtract(b, a) for a, b in pairwise(vertices)])


DIGIT_STROKES = {
    0: [make_arc(30, 50, 30, 50, -90, -450)],
    1: [make_polyline((32, 0), (28, 100))],
    2: [
        np.vstack([make_arc(30, 25, 27, 25, 190, 390), make_polyline((53, 38), (0, 100), (64, 98))])
    ],
    3: [np.vstack([make_arc(26, 24, 28, 24, 210, 450), make_arc(26, 74, 33, 26, -90, 145)])],
    4: [make_polyline((15, 0), (0, 58), (66, 58)), make_polyline((50, 5), (48, 100))],
    5: [
        np.vstack([make_polyline((10, 2), (7, 44)), make_arc(26, 69, 32, 31, -125, 140)]),
        make_polyline((10, 2), (60, 0)),
    ],
    6: [np.vstack([make_arc(48, 70, 46, 70, -95, -180), make_arc(29, 74, 27, 26, 180, -180)])],
    7: [make_polyline((0, 2), (66, 0), (24, 100))],
    8: [make_arc(30, 23, 23, 23, 90, 450), make_arc(30, 73, 29, 27, -90, 270)],
    9: [np.vstack([make_arc(28, 25, 27, 25, -10, -360), make_polyline((55, 25), (50, 100))])],
}
LETTER_M = [make_polyline((0, 100), (8, 0), (50, 75), (92, 0), (100, 100))]


def make_number_strokes(text, spacing=25):
    """Return the strokes of the digits in `text`, 100 units tall and `spacing` units apart."""
    strokes, left = [], 0
    for character in text:
        points = np.vstack(DIGIT_STROKES[int(character)])
        strokes += [
            stroke + np.array([left - points[:, 0].min(), 0])
            for stroke in DIGIT_STROKES[int(character)]
        ]
        left += np.ptp(points[:, 0]) + spacing
    return strokes


SIGN_STROKES = {
    ".": [make_polyline((0, 97), (2, 99))],
    ",": [make_polyline((8, 90), (7, 104), (0, 118))],
    "-": [make_polyline((0, 52), (42, 50))],
    "+": [make_polyline((0, 52), (50, 50)), make_polyline((26, 26), (24, 76))],
    ":": [make_polyline((2, 32), (4, 34)), make_polyline((0, 80), (2, 82))],
    "/": [make_polyline((55, -12), (0, 112))],
    "(": [make_arc(40, 50, 40, 72, 240, 120)],
    ")": [make_arc(0, 50, 40, 72, -60, 60)],
}


def make_text_strokes(text):
    """Return the strokes of `text`, which may hold digits, signs, spaces and newlines."""
    strokes = []
    for row, characters in enumerate(text.split("\n")):
        left = 0
        for character in characters:
            if character == " ":
                left += 110
                continue
            glyph = SIGN_STROKES.get(character) or DIGIT_STROKES[int(character)]
            x = np.vstack(glyph)[:, 0]
            strokes += [stroke + np.array([left - x.min(), 160 * row]) for stroke in glyph]
            left += np.ptp(x) + 25
    return strokes


def rotate_strokes(strokes, degrees):
    angle = np.radians(degrees)
    return [s @ [[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]] for s in strokes]


def format_stroke_record(strokes, **keys):
    return json.dumps({**keys, "strokes": [np.asarray(stroke).tolist() for stroke in strokes]})


def write_stroke_file(path, labels):
    path.write_text(
        "".join(format_stroke_record(make_number_strokes(str(n)), label=n) + "\n" for n in labels)
    )
    return path


def render_picture(
    strokes,
    size=(300, 300),
    height=200,
    origin=(80, 50),
    pen_width=12,
    foreground="black",
    background="white",
    mode="RGB",
):
    image = Image.new(mode, size, background)
    draw = ImageDraw.Draw(image)
    for stroke in strokes:
        points = [tuple(point) for point in stroke * height / 100 + origin]
        draw.line(points, foreground, pen_width)
        for point in points:
            draw.circle(point, (pen_width - 1) / 2, foreground)
    return image


def render_fitted_picture(strokes):
    """Return a picture of `strokes` at one pixel per unit, with a margin of 60 pixels."""
    points = np.vstack(strokes)
    size = tuple((np.ptp(points, axis=0) + 120).astype(int).tolist())
    return render_picture(strokes, size, 100, 60 - points.min(axis=0), pen_width=5)


@contextmanager
def run_x_server(size):
    """Run Xvfb with a screen of `size` ("WxH"), and direct new Qt processes to it."""
    command = f"Xvfb -displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset".split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        display = f":{server.stdout.readline().strip()}"
        try:
            with mock.patch.dict(os.environ, DISPLAY=display, QT_QPA_PLATFORM="xcb"):
                yield
        finally:
            server.terminate()
