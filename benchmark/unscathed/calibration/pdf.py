"""Finds the lines of each coloured paragraph on a page of a PDF."""

import ctypes
import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as raw

from unscathed.rendering.pdf import characters_of, pages_in

# A superscript moves by a third of the type size, and the tightest of lines by more than this.
_NEW_LINE = 0.5


class Glyph(NamedTuple):
    baseline: float
    """How far down it stands, measured square to its own direction."""
    size: float
    font: str


class Drawn(NamedTuple):
    baselines: list[float]
    fonts: set[str]


def pages_of(path: Path) -> Iterator[dict[int, Drawn]]:
    """For each page, what is drawn in each colour."""
    for page in pages_in(path):
        text, glyphs = page.get_textpage(), defaultdict(list)
        for index, character in enumerate(characters_of(text)):
            if not character.isspace():
                glyphs[_colour(text, index)].append(_glyph(text, index))
        yield {colour: _drawn(each) for colour, each in glyphs.items()}


def _drawn(glyphs: list[Glyph]) -> Drawn:
    lines = [[glyphs[0]]]
    for last, glyph in pairwise(glyphs):
        if abs(glyph.baseline - last.baseline) > _NEW_LINE * max(glyph.size, last.size):
            lines.append([])
        lines[-1].append(glyph)
    baselines = [max(line, key=lambda glyph: glyph.size).baseline for line in lines]
    return Drawn(baselines, {glyph.font for glyph in glyphs})


def _colour(text: pypdfium2.PdfTextPage, index: int) -> int:
    channels = [ctypes.c_uint() for _ in "rgba"]
    raw.FPDFText_GetFillColor(text, index, *channels)
    return int.from_bytes(bytes(each.value for each in channels[:3]))


def _glyph(text: pypdfium2.PdfTextPage, index: int) -> Glyph:
    x, y, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
    raw.FPDFText_GetCharOrigin(text, index, x, y)
    raw.FPDFText_GetMatrix(text, index, matrix)
    scale = math.hypot(matrix.a, matrix.b) or 1
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
    baseline = (x.value * matrix.b - y.value * matrix.a) / scale
    size = raw.FPDFText_GetFontSize(text, index) * scale
    return Glyph(baseline, size, name.value.decode(errors="replace"))
