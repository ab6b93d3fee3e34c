"""Finding and writing complex fields."""

from collections.abc import Iterator
from typing import NamedTuple

from unscathed.mutations.draft import UNBOXED, Draft
from unscathed.mutations.markup import Element, below, find, holds, make, parent, value

_ONE_THING = "self::w:r and count(*[not(self::w:rPr)]) = 1 and not(w:rPr/w:rPrChange)"
_BEGIN = f"""@w:fldCharType='begin' and not(*) and {UNBOXED}
    and ../parent::*[self::w:p or self::w:hyperlink]"""


class Field(NamedTuple):
    """A field of sibling runs with no other field inside."""

    begin: Element
    code: list[Element]
    separator: Element
    result: list[Element]
    end: Element

    @property
    def instruction(self) -> str:
        return "".join(text.text or "" for run in self.code for text in below(run, "w:instrText"))

    @property
    def keyword(self) -> str:
        return self.instruction.strip().partition(" ")[0].upper()

    @property
    def machinery(self) -> list[Element]:
        return [self.begin, *self.code, self.separator, self.end]


def flat_fields(draft: Draft) -> Iterator[Field]:
    for character in draft.every("w:fldChar"):
        if holds(character, _BEGIN):
            yield from _field_from(parent(character))


def shown_field(draft: Draft) -> Field:
    fields = {field.begin: field for field in flat_fields(draft)}
    return fields[draft.one("w:r", "w:fldChar", fields.__contains__)]


def field_character(kind: str) -> Element:
    return make("w:fldChar", fldCharType=kind)


def _field_from(begin: Element) -> Iterator[Field]:
    runs = [begin, *find(begin, "following-sibling::*")]
    kinds = [value(run, "w:fldChar/@w:fldCharType") for run in runs]
    if [kind for kind in kinds if kind][:3] == ["begin", "separate", "end"]:
        middle, end = kinds.index("separate"), kinds.index("end")
        if all(holds(run, _ONE_THING) for run in runs[: end + 1]):
            yield Field(begin, runs[1:middle], runs[middle], runs[middle + 1 : end], runs[end])
