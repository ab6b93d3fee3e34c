"""Runs of text, as stretches that each have one font and size."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from unscathed_scoring.deck.inheritance import Inheritance
from unscathed_scoring.deck.properties import Properties
from unscathed_scoring.textfit.faces import is_full_width
from unscathed_scoring.textfit.fonts import FULL_WIDTH, Font, font_for, font_with
from unscathed_scoring.textfit.memo import Memo
from unscathed_scoring.textfit.units import amount, is_set

_DEFAULT_SIZE = 1800
_RAISED = 2 / 3
_SMALL_CAPITAL = 0.8
_COMPLEX_SCRIPTS = (
    "Arab Hebr Syrc Thaa Thai Laoo Khmr Mymr Tibt Sinh Deva Beng Guru Gujr Orya Taml Telu Knda Mlym"
)
_SETTINGS = ("sz", "b", "i", "baseline", "kern", "spc")


class Look(NamedTuple):
    font: Font
    size: float
    """What sets the height of the line, in points."""
    em: float
    """What sets the width of the glyphs, which is less in a superscript."""
    tracking: float
    is_kerned: bool

    def width(self, text: str) -> float:
        """Without shaping."""
        return sum(map(self.font.face.advance_of, text)) * self.em + self.tracking * len(text)

    def advances(self, text: str, is_shaped: bool) -> list[float]:
        face, em = self.font.face, self.em
        ems = face.shaped(text, self.is_kerned) if is_shaped else map(face.advance_of, text)
        if self.tracking:
            return [each and max(each * em + self.tracking, 0) for each in ems]
        return [each * em for each in ems]


Span = tuple[str, Look]


class Typesetter:
    """Gives the runs of one text body their looks."""

    def __init__(self, inheritance: Inheritance, scale: float) -> None:
        self._typeface, self._scale = inheritance.typeface, scale

    def look(self, run: Properties, slot: str = "latin", default: str = "+mn-lt") -> Look:
        named = run.get(slot, default)
        name = named if isinstance(named, str) else named.get("typeface", "")
        return _look(self._typeface(name), self._scale, *map(run.get, _SETTINGS))

    def spans(self, text: str, run: Properties) -> list[Span]:
        look, capitals = self.look(run), run.get("cap")
        if capitals == "small":
            small = look._replace(em=look.em * _SMALL_CAPITAL)
            cases = groupby(text, str.islower)
            cut = [("".join(part).upper(), small if lower else look) for lower, part in cases]
            return [span for each in cut for span in self._by_script(*each, run)]
        text = text.upper() if capitals == "all" else text
        return [(text, look)] if text.isascii() else self._by_script(text, look, run)

    def _by_script(self, text: str, look: Look, run: Properties) -> list[Span]:
        look_of = _looks_by_character(look, self.look(run, "cs", "+mn-cs").font).__getitem__
        return [("".join(part), own) for own, part in groupby(text, look_of)]


@lru_cache(maxsize=1024)
def _look(typeface: str, scale: float, *settings: object) -> Look:
    stated, bold, italic, baseline, kern, tracking = settings
    size = max(amount(stated, _DEFAULT_SIZE), 100) / 100 * scale
    em = size * _RAISED if amount(baseline) else size
    # Kerning starts at the size that `kern` names, and 0 turns it off.
    is_kerned = 0 < amount(kern, 1) <= size * 100
    font = font_for(typeface, is_set(bold), is_set(italic))
    return Look(font, size, em, amount(tracking) / 100, is_kerned)


@lru_cache(maxsize=256)
def _looks_by_character(look: Look, complex_font: Font) -> Memo[str, Look]:
    in_font: Memo[Font, Look] = Memo(
        lambda font: look if font == look.font else Look(font, *look[1:])
    )

    def look_of(character: str) -> Look:
        slot = _slot(character)
        font = complex_font if slot == "cs" else look.font
        return in_font[FULL_WIDTH if slot == "ea" else font_with(character, font)]

    return Memo(look_of)


@lru_cache(maxsize=8192)
def _slot(character: str) -> str:
    """Which of a run's typefaces draws it."""
    if is_full_width(character):
        return "ea"
    # European letters, punctuation and symbols need no tables, which are slow to load.
    if character < "\u0590" or "\u1e00" <= character < "\u2c00":
        return "latin"
    from fontTools.unicodedata import script

    return "cs" if script(character) in _COMPLEX_SCRIPTS else "latin"
