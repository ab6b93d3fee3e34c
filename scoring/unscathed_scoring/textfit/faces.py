"""Widths of text in one font file, in ems."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import uharfbuzz

from unscathed_scoring.textfit.rules import FontsUnavailable

MOST_CHARACTERS = 20_000
"""That a cache remembers."""

# PowerPoint forms only the ligatures that a script cannot do without.
_FEATURES = {kern: {"kern": kern, "liga": False, "clig": False} for kern in (False, True)}


class Face:
    """With no file, it guesses: an em for a full-width character, and half for any other."""

    def __init__(self) -> None:
        self.advance_of = lru_cache(MOST_CHARACTERS)(self._advance)

    def shaped(self, text: str, kern: bool) -> Iterable[float]:
        """An advance for each character."""
        return map(self.advance_of, text)

    def has(self, character: str) -> bool:
        return True

    def _advance(self, character: str) -> float:
        return 0 if _is_spaceless(character) else 1 if is_full_width(character) else 0.5


class FileFace(Face):
    def __init__(self, path: Path, weight: int) -> None:
        super().__init__()
        face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path) if path.is_file() else b"")
        self._font, self._em = uharfbuzz.Font(face), face.upem
        self._font.set_variations({"wght": weight})
        if not self.has("a"):
            raise unusable(str(path))

    def shaped(self, text: str, kern: bool) -> Iterable[float]:
        buffer, em = _buffer(text), self._em
        uharfbuzz.shape(self._font, buffer, _FEATURES[kern])
        # Plain text has a glyph for each character, in order.
        if len(buffer) == len(text) and text.isascii() and text.isprintable():
            return [position.x_advance / em for position in buffer.glyph_positions]
        advances = [0.0] * len(text)
        for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            if glyph.codepoint:
                advances[glyph.cluster] += position.x_advance / em
        return advances

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character))) or _is_spaceless(character)

    def _advance(self, character: str) -> float:
        glyph = not _is_spaceless(character) and self._font.get_nominal_glyph(ord(character))
        return float(self._font.get_glyph_h_advance(glyph) / self._em) if glyph else 0


def _buffer(text: str) -> uharfbuzz.Buffer:
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    return buffer


def script_of(character: str) -> str | None:
    """Its ISO 15924 code, unless it is common to many scripts."""
    script: str | None = _buffer(character).script
    return script


def is_full_width(character: str) -> bool:
    return unicodedata.east_asian_width(character) in ("W", "F")


def _is_spaceless(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Me", "Cf", "Cc")


def unusable(what: str) -> FontsUnavailable:
    return FontsUnavailable(
        f"text fit was not checked, because the font {what} is missing or unreadable; "
        "install Unscathed again with its dependencies"
    )
