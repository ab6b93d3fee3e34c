"""Widths of text in one font file, in ems."""

import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import uharfbuzz

from unscathed_scoring.textfit.rules import FontsUnavailable

T = TypeVar("T")

_MOST_REMEMBERED = 20_000
# PowerPoint forms only the ligatures that a script cannot do without.
_FEATURES = {kern: {"kern": kern, "liga": False, "clig": False} for kern in (False, True)}


class Memo(dict[str, T]):
    """A cache whose hits run no Python, since there is one for each character of a deck."""

    def __init__(self, work_out: Callable[[str], T]) -> None:
        self._work_out = work_out

    def __missing__(self, key: str) -> T:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


class Face:
    """With no file, it guesses: an em for a full-width character, and half for any other."""

    def __init__(self) -> None:
        self.advances = Memo(self._advance)
        self.shaped = {kern: Memo(self.unshaped) for kern in _FEATURES}
        """Widths of words, with kerning and without."""

    def unshaped(self, text: str) -> float:
        return sum(map(self.advances.__getitem__, text))

    def has(self, character: str) -> bool:
        return True

    def _advance(self, character: str) -> float:
        return 0 if is_spaceless(character) else 1 if is_full_width(character) else 0.5


class FileFace(Face):
    def __init__(self, path: Path, weight: int) -> None:
        super().__init__()
        try:
            face = uharfbuzz.Face(path.read_bytes())
        except OSError as error:
            raise unusable(str(path)) from error
        self._font, self._em = uharfbuzz.Font(face), face.upem
        self._font.set_variations({"wght": weight})
        if not self.has("a"):
            raise unusable(str(path))
        self.shaped = {
            False: Memo(lambda text: self._shape(text, kern=False)),
            True: Memo(lambda text: self._shape(text, kern=True)),
        }

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character))) or is_spaceless(character)

    def _advance(self, character: str) -> float:
        glyph = self._font.get_nominal_glyph(ord(character))
        return float(self._font.get_glyph_h_advance(glyph) / self._em) if glyph else 0

    def _shape(self, text: str, kern: bool) -> float:
        if not text:
            return 0
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer, _FEATURES[kern])
        return float(sum([each.x_advance for each in buffer.glyph_positions]) / self._em)


def is_full_width(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def is_spaceless(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Me", "Cf", "Cc")


def unusable(what: str) -> FontsUnavailable:
    return FontsUnavailable(
        f"text fit was not checked, because the font {what} is missing or unreadable; "
        "install Unscathed again with its dependencies"
    )
