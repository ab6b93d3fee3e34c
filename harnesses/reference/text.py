"""Reads a paragraph's text as a job states it, and writes text as runs."""

import re
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy

from lxml.etree import _Element
from markup import DELETIONS, child, create, look, name, nearest, parent_of, qualified, remove

WRITTEN_AS = {"\t": "tab", "\n": "br", "\u2011": "noBreakHyphen", "\u00ad": "softHyphen"}
CHARACTERS = {local: each for each, local in WRITTEN_AS.items()} | {"ptab": "\t", "cr": "\n"}
DELETED_AS = {"t": "delText", "instrText": "delInstrText"}
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


def live_runs(paragraph: _Element) -> Iterator[_Element]:
    return nearest(paragraph, "r", skip=DELETIONS)


def pieces(paragraph: _Element) -> Iterator[tuple[_Element, str]]:
    """The children of runs that show as text, each with what it shows."""
    for run in live_runs(paragraph):
        yield from ((piece, shown) for piece in run if (shown := _shown(piece)))


def text_of(paragraph: _Element) -> str:
    return "".join(shown for _, shown in pieces(paragraph))


def usual_formatting(paragraph: _Element) -> _Element | None:
    """That of most of its text, so that a bold lead-in or a link does not set the look."""
    lengths: Counter[str] = Counter()
    examples = {}
    for piece, shown in pieces(paragraph):
        properties = child(parent_of(piece), "rPr")
        kind = look([] if properties is None else formatting(properties))
        lengths[kind] += len(shown)
        examples[kind] = properties
    return examples[lengths.most_common(1)[0][0]] if lengths else child(paragraph, "pPr", "rPr")


def new_paragraph(model: _Element, text: str) -> _Element:
    paragraph = create(model, "p")
    paragraph.extend(formatting(each) for each in model if name(each) == "pPr")
    if text:
        paragraph.append(new_run(paragraph, usual_formatting(model), text))
    return paragraph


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
    """A copy of properties without the revisions and section break in them."""
    copy = deepcopy(properties)
    for each in list(copy.iterdescendants()):
        if name(each) == "sectPr" or qualified(copy, "author") in each.attrib:
            remove(each)
    return copy


def _shown(piece: _Element) -> str:
    return piece.text or "" if name(piece) == "t" else CHARACTERS.get(name(piece), "")
