"""HTML for the `_repr_html_` methods, with which a notebook shows results as images."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape
from io import BytesIO

from knn_gui.core.mnist_frame import IMAGE_SIZE, Images

_SIDE_PIXELS = 3 * IMAGE_SIZE


def format_figures(title: str, figures: Iterable[tuple[Images, str]]) -> str:
    """Return `title` above a row of images, each with its caption. All text is escaped."""
    row = "".join(_format_figure(image, caption) for image, caption in figures)
    return (
        f"<div><code>{escape(title)}</code>"
        f'<div style="display:flex;flex-wrap:wrap;gap:8px">{row}</div></div>'
    )


def _format_figure(image: Images, caption: str) -> str:
    # Pillow is slow to import, and only a notebook needs it here.
    from PIL import Image

    Image.fromarray(image).save(buffer := BytesIO(), "PNG")
    url, text = f"data:image/png;base64,{b64encode(buffer.getvalue()).decode()}", escape(caption)
    return (
        f'<figure style="margin:0;width:{_SIDE_PIXELS}px;text-align:center;font-size:smaller">'
        f'<img src="{url}" alt="{text}" width="{_SIDE_PIXELS}" style="image-rendering:pixelated">'
        f'<figcaption class="tex2jax_ignore">{text}</figcaption></figure>'
    )
