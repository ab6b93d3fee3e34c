"""Runs of text, as stretches that each have one font and size."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from unscathed_scoring.deck.inheritance import Inheritance
from unscathed_scoring.deck.properties import Properties, child, overlaid
from unscathed_scoring.drawing.values import amount, is_set, plain_value
from unscathed_scoring.opc.names import A
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.textfit.faces import MOST_CHARACTERS, is_full_width, script_of
from unscathed_scoring.textfit.fonts import FULL_WIDTH, Font, font_for, font_with

_DEFAULT_SIZE = 1800
_RAISED = 2 / 3
_SMALL_CAPITAL = 0.8
_COMPLEX_SCRIPTS = {
    *("Arab", "Hebr", "Syrc", "Thaa", "Thai", "Laoo", "Khmr", "Mymr", "Tibt", "Sinh"),
    *("Deva", "Beng", "Guru", "Gujr", "Orya", "Taml", "Telu", "Knda", "Mlym"),
}
_SETTINGS = ("sz", "b", "i", "baseline", "kern", "spc")
_NOT_ASCII = re.compile(r"[^\0-\x7f]")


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


Run = tuple[str, Element | None]
"""Its text and its own properties."""
Span = tuple[str, Look]


class Typesetter:
    """Gives their looks to runs that inherit the same properties."""

    def __init__(self, inherited: Properties, inheritance: Inheritance, scale: float) -> None:
        self._inherited, self._typeface, self._scale = inherited, inheritance.typeface, scale
        self._known: dict[object, tuple[Look, object]] = {}

    def look(self, own: Element | None) -> Look:
        return self._setting(own)[0]

    def spans(self, runs: list[Run]) -> list[Span]:
        spans: list[Span] = []
        for text, own in runs:
            look, capitals = self._setting(own)
            if capitals == "small":
                spans += self._in_small_capitals(text, look, own)
            else:
                spans += self._by_script(text.upper() if capitals == "all" else text, look, own)
        return spans if len(spans) < 2 else _joined(spans)

    def _setting(self, own: Element | None) -> tuple[Look, object]:
        """A run's look, and its kind of capitals."""
        stated = [] if own is None else [*own.items()]
        if (latin := child(own, A.latin)) is not None:
            stated.append(("latin", latin.get("typeface", "")))
        if (found := self._known.get(key := tuple(stated))) is None:
            run = self._inherited | dict(stated)
            found = self._known[key] = self._in_slot(run, "latin", "+mn-lt"), run.get("cap")
        return found

    def _in_slot(self, run: Properties, slot: str, default: str) -> Look:
        named = run.get(slot, default)
        name = named if isinstance(named, str) else named.get("typeface", "")
        return _look(self._typeface(name), self._scale, *map(run.get, _SETTINGS))

    def _in_small_capitals(self, text: str, look: Look, own: Element | None) -> list[Span]:
        small = look._replace(em=look.em * _SMALL_CAPITAL)
        cases = groupby(text, str.islower)
        cut = [("".join(part).upper(), small if lower else look) for lower, part in cases]
        return [span for each in cut for span in self._by_script(*each, own)]

    def _by_script(self, text: str, look: Look, own: Element | None) -> list[Span]:
        if text.isascii() or _draws(look.font, _NOT_ASCII.findall(text)):
            return [(text, look)]
        complex_font = self._in_slot(overlaid(self._inherited, own), "cs", "+mn-cs").font
        font_of = _fonts_by_character(look.font, complex_font)
        return [("".join(part), Look(font, *look[1:])) for font, part in groupby(text, font_of)]


def _joined(spans: list[Span]) -> list[Span]:
    """Runs that look alike are shaped as one, so that where they are cut does not matter."""
    alike = groupby(spans, itemgetter(1))
    return [("".join(map(itemgetter(0), each)), look) for look, each in alike]


@lru_cache(maxsize=1024)
def _look(typeface: str, scale: float, *settings: object) -> Look:
    stated, bold, italic, baseline, kern, tracking = settings
    size = max(amount(stated, _DEFAULT_SIZE), 100) / 100 * scale
    em = size * _RAISED if amount(baseline) else size
    # Kerning starts at the size that `kern` names, and 0 turns it off.
    is_kerned = 0 < amount(kern, 1) <= size * 100
    font = font_for(typeface, is_set(bold), is_set(italic))
    spacing = amount(plain_value(A.rPr, "spc", str(tracking))) / 100
    return Look(font, size, em, spacing, is_kerned)


def _draws(font: Font, characters: list[str]) -> bool:
    return all(_slot(each) == "latin" and font_with(each, font) == font for each in characters)


@lru_cache(maxsize=256)
def _fonts_by_character(font: Font, complex_font: Font) -> Callable[[str], Font]:
    @lru_cache(MOST_CHARACTERS)
    def font_of(character: str) -> Font:
        slot = _slot(character)
        named = complex_font if slot == "cs" else font
        return FULL_WIDTH if slot == "ea" else font_with(character, named)

    return font_of


@lru_cache(maxsize=8192)
def _slot(character: str) -> str:
    """Which of a run's typefaces draws it."""
    if is_full_width(character):
        return "ea"
    return "cs" if script_of(character) in _COMPLEX_SCRIPTS else "latin"
