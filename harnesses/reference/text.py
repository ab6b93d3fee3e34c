"""Reads a paragraph's text as a job states it, and writes text as runs."""

import re
from collections.abc import Iterator
from copy import deepcopy

from lxml.etree import _Element
from markup import DELETIONS, create, name, nearest, qualified, remove

WRITTEN_AS = {"\t": "tab", "\n": "br", "\u2011": "noBreakHyphen", "\u00ad": "softHyphen"}
CHARACTERS = {local: each for each, local in WRITTEN_AS.items()} | {"ptab": "\t", "cr": "\n"}
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


def live_runs(paragraph: _Element) -> Iterator[_Element]:
    return nearest(paragraph, "r", skip=DELETIONS)


def pieces(paragraph: _Element) -> Iterator[tuple[_Element, str]]:
    """The children of runs that show as text, each with what it shows."""
    for run in live_runs(paragraph):
        yield from ((piece, shown) for piece in run if (shown := _shown(piece)))


def text_of(paragraph: _Element) -> str:
    return "".join(shown for _, shown in pieces(paragraph))


def set_text(piece: _Element, text: str) -> None:
    piece.text = text
    piece.set(XML_SPACE, "preserve")


def new_run(like: _Element, properties: _Element | None, text: str) -> _Element:
    run = create(like, "r")
    if properties is not None:
        run.append(formatting(properties))
    for part in filter(None, re.split(f"([{''.join(WRITTEN_AS)}])", text)):
        run.append(create(like, WRITTEN_AS.get(part, "t")))
        if part not in WRITTEN_AS:
            set_text(run[-1], part)
    return run


def formatting(properties: _Element) -> _Element:
    """A copy of run or paragraph properties without the revisions and section break in them."""
    copy = deepcopy(properties)
    for each in list(copy.iter()):
        if name(each) == "sectPr" or qualified(copy, "author") in each.attrib:
            remove(each)
    return copy


def _shown(piece: _Element) -> str:
    return piece.text or "" if name(piece) == "t" else CHARACTERS.get(name(piece), "")
