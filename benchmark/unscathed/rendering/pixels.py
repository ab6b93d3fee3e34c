"""Paints the pages of a PDF, and finds the pixels in which two pages differ."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import pypdfium2
from numpy.typing import NDArray

DOTS_PER_INCH = 96
TONE = 8
"""How far, of 255, a colour may lie above or below those within one pixel on the other page."""
_LONGEST_SIDE = 2000
_WHITE = 255

Bitmap = NDArray[np.uint8]
Mask = NDArray[np.bool_]


@lru_cache(maxsize=48)
def painted(path: Path, number: int) -> Bitmap:
    """A page that the PDF does not have is one white pixel."""
    with pypdfium2.PdfDocument(path) as document:
        if number >= len(document):
            return np.full((1, 1, 3), _WHITE, np.uint8)
        page = document[number]
        scale = min(DOTS_PER_INCH / 72, _LONGEST_SIDE / max(page.get_size()))
        return np.array(page.render(scale, draw_annots=False, rev_byteorder=True).to_numpy())


def of_one_size(one: Bitmap, other: Bitmap) -> tuple[Bitmap, Bitmap]:
    if one.shape == other.shape:
        return one, other
    size = np.maximum(one.shape, other.shape)
    first, second = (
        np.pad(each, [(0, more) for more in size - each.shape], constant_values=_WHITE)
        for each in (one, other)
    )
    return first, second


def differing(one: Bitmap, other: Bitmap) -> Mask:
    """Where a run ends is free, and moves the glyphs after it by a fraction of a pixel."""
    one, other = of_one_size(one, other)
    mask = np.zeros(one.shape[:2], np.bool_)
    if len(rows := np.flatnonzero((one != other).reshape(len(one), -1).any(axis=1))):
        strip = slice(max(rows[0] - 1, 0), rows[-1] + 2)
        mask[strip] = _strays(one[strip], other[strip]) | _strays(other[strip], one[strip])
    return mask


def _strays(one: Bitmap, other: Bitmap) -> Mask:
    darkest, lightest = (_nearby(other, pick).astype(np.int16) for pick in (np.minimum, np.maximum))
    outside: Mask = (one < darkest - TONE) | (one > lightest + TONE)
    return outside[..., 0] | outside[..., 1] | outside[..., 2]


def _nearby(bitmap: Bitmap, pick: np.ufunc) -> Bitmap:
    wide = np.pad(bitmap, [(1, 1), (1, 1), (0, 0)], mode="edge")
    rows = pick(pick(wide[:-2], wide[1:-1]), wide[2:])
    picked: Bitmap = pick(pick(rows[:, :-2], rows[:, 1:-1]), rows[:, 2:])
    return picked
