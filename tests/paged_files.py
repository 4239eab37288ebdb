"""TIFF, PDF and animation files with several pages or frames."""

from io import BytesIO

from PIL import Image
from PIL.TiffImagePlugin import AppendingTiffWriter

from helpers import make_number_strokes, render_fitted_picture

PAGE_TEXTS = ["204", "57", "863"]


def render_number(text):
    return render_fitted_picture(make_number_strokes(text))


def encode_pages(image_format, images=None, **options):
    """Return a file of `images`, which default to pictures of `PAGE_TEXTS`."""
    first, *others = images or map(render_number, PAGE_TEXTS)
    first.save(buffer := BytesIO(), image_format, save_all=True, append_images=others, **options)
    return buffer.getvalue()


def encode_tiff(*frames):
    """Return a TIFF of `frames`, each of which is an image or an (image, tags) pair."""
    with AppendingTiffWriter(buffer := BytesIO()) as writer:
        for frame in frames:
            image, tags = (frame, {}) if isinstance(frame, Image.Image) else frame
            image.save(writer, "TIFF", tiffinfo=tags)
            writer.newFrame()
        return buffer.getvalue()


def encode_pdf(content="", size=(595, 842), page_entries="", trailer_entries="", objects=()):
    """Return a PDF of one page with the `content` stream. `objects` are numbered from 5."""
    width, height = size
    bodies = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {width} {height}]/Contents 4 0 R{page_entries}>>",
        format_stream("", content),
        *objects,
    ]
    text = "".join(f"{number} 0 obj\n{body}\nendobj\n" for number, body in enumerate(bodies, 1))
    return f"%PDF-1.7\n{text}trailer\n<</Root 1 0 R{trailer_entries}>>\n%%EOF\n".encode()


def format_stream(entries, content):
    return f"<<{entries}/Length {len(content)}>>\nstream\n{content}\nendstream"


def format_path_operators(text):
    """Return PDF operators that stroke `text`, 100 units tall, up and right from (100, 100)."""
    paths = (
        " ".join(
            f"{100 + x:.2f} {200 - y:.2f} {'l' if i else 'm'}" for i, (x, y) in enumerate(stroke)
        )
        for stroke in make_number_strokes(text)
    )
    return f"4 w 1 J 1 j {' '.join(paths)} S"
