"""Runs of text, as stretches that each have one font and size."""

from itertools import groupby
from typing import NamedTuple

from unscathed_scoring.deck.inheritance import Inheritance
from unscathed_scoring.deck.properties import Properties
from unscathed_scoring.textfit.faces import Memo, is_full_width
from unscathed_scoring.textfit.fonts import FULL_WIDTH, Font, font_for, font_with
from unscathed_scoring.textfit.units import amount, is_set

_DEFAULT_SIZE = 1800
_RAISED = 2 / 3
_SMALL_CAPITAL = 0.8
_COMPLEX_SCRIPTS = (
    "Arab Hebr Syrc Thaa Thai Laoo Khmr Mymr Tibt Sinh Deva Beng Guru Gujr Orya Taml Telu Knda Mlym"
)


class Look(NamedTuple):
    font: Font
    size: float
    """What sets the height of the line, in points."""
    em: float
    """What sets the width of the glyphs, which is less in a superscript."""
    tracking: float
    is_kerned: bool

    def width(self, text: str) -> float:
        return self.font.face.shaped[self.is_kerned][text] * self.em + self.tracking * len(text)


Span = tuple[str, Look]


class Typesetter:
    """Gives the runs of one text body their looks."""

    def __init__(self, inheritance: Inheritance, scale: float) -> None:
        self._inheritance, self._scale = inheritance, scale

    def size(self, run: Properties) -> float:
        return max(amount(run.get("sz"), _DEFAULT_SIZE), 100) / 100 * self._scale

    def look(self, run: Properties) -> Look:
        get, size = run.get, self.size(run)
        em = size * _RAISED if amount(get("baseline")) else size
        # Kerning starts at the size that `kern` names, and 0 turns it off.
        is_kerned = 0 < amount(get("kern"), 1) <= size * 100
        return Look(self._font(run, "latin"), size, em, amount(get("spc")) / 100, is_kerned)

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
        fonts = {each: self._font_of(each, look.font, run) for each in set(text)}
        if len(used := set(fonts.values())) == 1:
            return [(text, Look(used.pop(), *look[1:]))]
        stretches = groupby(text, fonts.__getitem__)
        return [("".join(part), Look(font, *look[1:])) for font, part in stretches]

    def _font_of(self, character: str, latin: Font, run: Properties) -> Font:
        if character < "\x80":
            return latin
        slot = _SLOTS[character]
        if slot == "ea":
            return FULL_WIDTH
        return font_with(character, latin if slot == "latin" else self._font(run, slot))

    def _font(self, run: Properties, slot: str) -> Font:
        named = run.get(slot, "+mn-lt" if slot == "latin" else "+mn-cs")
        name = named if isinstance(named, str) else named.get("typeface", "")
        typeface = self._inheritance.typeface(name)
        return font_for(typeface, is_set(run.get("b")), is_set(run.get("i")))


def _slot(character: str) -> str:
    """Which of a run's typefaces draws it."""
    if is_full_width(character):
        return "ea"
    # Imported here because its tables take longer to load than most decks take to check.
    from fontTools.unicodedata import script

    return "cs" if script(character) in _COMPLEX_SCRIPTS else "latin"


_SLOTS = Memo(_slot)
