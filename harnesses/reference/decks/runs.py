"""A paragraph's text, and the runs, breaks and fields that hold it."""

from copy import deepcopy

from lxml.etree import _Element

from decks.elements import add_to, copy_without, every, maybe, name_of, one, remove, sibling_of

_LINKS = ("hlinkClick", "hlinkMouseOver")


def pieces(paragraph: _Element) -> list[_Element]:
    return list(paragraph.iterchildren("{*}r", "{*}br", "{*}fld"))


def text_of(piece: _Element) -> str:
    return "\n" if name_of(piece) == "br" else piece.findtext("{*}t") or ""


def between(paragraph: _Element, start: int, end: int) -> list[_Element]:
    """The pieces that hold just that text, once runs have been split at its ends."""
    _split(paragraph, start)
    _split(paragraph, end)
    return [each for at, each in _offsets(paragraph) if start <= at < end and text_of(each)]


def new_pieces(model: _Element, look: _Element | None, text: str) -> list[_Element]:
    """Runs, and breaks between them, in the namespace of `model`."""
    made = []
    for index, line in enumerate(text.split("\n")):
        for name in ["br"] * bool(index) + ["r"] * bool(line):
            made.append(sibling_of(model, name))
            if look is not None:
                add_to(made[-1], "rPr").extend(deepcopy(look))
                made[-1][0].attrib.update(look.attrib)
                made[-1][0].attrib.pop("err", "")
        if line:
            add_to(made[-1], "t").text = line
    return made


def paragraph_like(model: _Element, text: str) -> _Element:
    """With the look of the model's longest run, but no link."""
    paragraph = copy_without(model, *_LINKS)
    longest = max(every(paragraph, "r"), key=lambda run: len(text_of(run)), default=None)
    look = maybe(paragraph, "endParaRPr") if longest is None else maybe(longest, "rPr")
    remove(*(each for each in paragraph if name_of(each) not in ("pPr", "endParaRPr")))
    at = len(every(paragraph, "pPr"))
    paragraph[at:at] = new_pieces(paragraph, look, text)
    return paragraph


def _offsets(paragraph: _Element) -> list[tuple[int, _Element]]:
    found, at = [], 0
    for piece in pieces(paragraph):
        found.append((at, piece))
        at += len(text_of(piece))
    return found


def _split(paragraph: _Element, offset: int) -> None:
    for at, piece in _offsets(paragraph):
        if at < offset < at + len(text := text_of(piece)):
            rest = deepcopy(piece)
            one(piece, "t").text, one(rest, "t").text = text[: offset - at], text[offset - at :]
            piece.addnext(rest)
