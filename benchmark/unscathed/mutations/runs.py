"""Choosing and cutting runs of text."""

import re
from collections.abc import Callable
from copy import deepcopy

from unscathed.mutations.draft import BODY, UNBOXED, Draft, NoTarget, Place
from unscathed.mutations.markup import (
    Element,
    below,
    find,
    make,
    replace,
    text_of,
    write,
)

LETTERS = re.compile(r"[^\W\d_]{2,}")
TEXT_ONLY = "w:t and count(*[not(self::w:rPr)]) = 1 and not(w:rPr/w:rPrChange)"
# Neither part of anyone's pending change, nor text that Word itself fills in.
SETTLED = """not(ancestor::w:ins or ancestor::w:del or ancestor::w:moveFrom or ancestor::w:moveTo
    or ancestor::w:fldSimple or ancestor::w:ruby or ancestor::w:tr/w:trPr[w:ins or w:del]
    or ancestor::w:sdt/w:sdtPr[w:dataBinding or w15:dataBinding or w:showingPlcHdr or w:lock
    or w14:checkbox or w:dropDownList or w:comboBox or w:date])"""
# A body paragraph of nothing but text, between two others.
_PLAIN_PARAGRAPH = """parent::w:body and w:r/w:t and following-sibling::*[1][self::w:p]
    and preceding-sibling::*[1][self::w:p[not(w:pPr/w:rPr/*[@w:author])]]
    and not(*[not(self::w:pPr or self::w:r or self::w:proofErr)])
    and not(w:r/*[not(self::w:rPr or self::w:t or self::w:lastRenderedPageBreak)])
    and not(.//*[@w:author] or w:pPr/w:sectPr)"""


def plain_run(
    draft: Draft,
    place: Place = BODY,
    where: str = "true()",
    test: Callable[[Element], object] = lambda _: True,
) -> Element:
    """A run of ordinary text with a word in it."""
    return draft.one(
        "w:r",
        f"({where}) and {place.test} and {TEXT_ONLY} and {SETTLED}",
        lambda run: _has_own_word(draft, run) and test(run),
        place.stories,
    )


def plain_paragraph(
    draft: Draft, where: str = "true()", test: Callable[[Element], object] = lambda _: True
) -> Element:
    return draft.one(
        "w:p",
        f"({where}) and {_PLAIN_PARAGRAPH}",
        lambda found: _has_own_word(draft, found) and test(found),
        BODY.stories,
    )


def inserted_run(draft: Draft) -> Element:
    """A run with a word in it, directly inside someone's pending insertion."""
    where = f"""parent::w:ins and not(../ancestor::w:ins or ancestor::w:moveTo or ancestor::w:del
        or ancestor::w:moveFrom or ancestor::w:tr/w:trPr/w:del) and {TEXT_ONLY} and {UNBOXED}"""
    return draft.one("w:r", where, lambda run: _has_own_word(draft, run))


def _has_own_word(draft: Draft, node: Element) -> bool:
    """One that no field has filled in."""
    return bool(LETTERS.search(text_of(node))) and node not in draft.in_fields


def run_like(run: Element, text: str) -> Element:
    new = make("w:r", *map(deepcopy, find(run, "w:rPr")), write(make("w:t"), text))
    new.attrib.update(run.attrib)
    return new


def new_run(text: str) -> Element:
    return make("w:r", write(make("w:t"), text))


def new_footnote(key: int) -> tuple[Element, Element]:
    """The note, and the run that refers to it."""
    paragraph = make("w:p", make("w:r", make("w:footnoteRef")), new_run(" See above."))
    return make("w:footnote", paragraph, id=key), make("w:r", make("w:footnoteReference", id=key))


def cut(run: Element, start: int, end: int) -> Element:
    """Split a run of text, and give the piece between the offsets."""
    text = text_of(run)
    pieces = [run_like(run, piece) for piece in (text[:start], text[start:end], text[end:])]
    replace(run, filter(text_of, pieces))
    return pieces[1]


def word_copies(draft: Draft, run: Element) -> list[Element]:
    """One word of the run, as a run of its own, in each copy of the text box that it may be in."""
    span = draft.pick(LETTERS.finditer(text_of(run))).span()
    return [cut(copy, *span) for copy in copies(run)]


def word_of(draft: Draft, run: Element) -> Element:
    return word_copies(draft, run)[0]


def plain_word(draft: Draft) -> Element:
    return word_of(draft, plain_run(draft))


def copies(run: Element) -> list[Element]:
    """The run, then its twin in the fallback if it has one."""
    for choice in find(run, "ancestor::mc:Choice[1][../mc:Fallback//w:txbxContent]"):
        ours, theirs = below(choice, "w:r"), find(choice, "../mc:Fallback//w:r")
        if list(map(text_of, ours)) != list(map(text_of, theirs)):
            raise NoTarget
        return [run, theirs[ours.index(run)]]
    return [run]


def misspell(text: Element) -> None:
    """Change the first letter or digit of a w:t or its like, keeping the length."""
    old = text.text or ""
    new = re.sub(r"\w", lambda found: "z" if found[0] in "xX" else "x", old, count=1)
    if new == old:
        raise NoTarget
    text.text = new


def reword(draft: Draft, node: Element) -> None:
    """Misspell one of the texts below an element."""
    texts = below(node, "w:t w:delText")
    misspell(draft.pick(texts, lambda text: LETTERS.search(text.text or "")))
