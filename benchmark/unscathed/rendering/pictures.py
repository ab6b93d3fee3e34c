"""Small pictures of where two PDFs differ."""

from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from unscathed.rendering.distance import pixels_by_page
from unscathed.rendering.pixels import Bitmap, differing, of_one_size, painted

_HEIGHT, _ABOVE, _COLOURS = 220, 50, 32
_MARK = (200, 30, 10)


def first_difference(expected: Path, actual: Path) -> tuple[int, list[bytes]]:
    """Its page's number, and a strip of it as PNGs: expected, actual, and with the pixels marked.

    It is the first that is shown, because all that follows may only have been pushed along.
    """
    page = next(n for n, count in enumerate(pixels_by_page(expected, actual)) if count)
    wanted, found = of_one_size(painted(expected, page), painted(actual, page))
    mask = differing(wanted, found)
    marked = 255 - (255 - found) // 4
    marked[mask] = _MARK
    top = max(int(np.flatnonzero(mask.any(axis=1))[0]) - _ABOVE, 0)
    return page + 1, [_png(each[top : top + _HEIGHT]) for each in (wanted, found, marked)]


def _png(bitmap: Bitmap) -> bytes:
    image = Image.fromarray(bitmap).quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    image.save(written := BytesIO(), "PNG", optimize=True)
    return written.getvalue()
