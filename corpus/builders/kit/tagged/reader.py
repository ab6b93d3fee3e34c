"""Walks a text, and hands each tag to the function that knows how Word writes it."""

import re
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

from ..draft import Draft
from ..markup import BOLD, ITALIC, TAB, Xml, flagged, join, page_number, paragraph, run, w
from ..stamps import hashed
from ..writing_systems import LANGUAGES

Tag = ElementTree.Element

_PARAGRAPH_STYLES = {
    "p": "BodyText",
    "title": "Title",
    "subtitle": "Subtitle",
    "h2": "Heading2",
    "front": "UnnumberedHeading",
    "bullet": "ListBullet",
    "small": "TableNote",
}
_RUN_FORMATS = {"i": ITALIC, "b": BOLD, **LANGUAGES}


class Reader:
    def __init__(self, folder: Path, draft: Draft) -> None:
        """The text is the folder's XML files, in the order of their names."""
        self.draft = draft
        self.text = Tag("text")
        for path in sorted(folder.glob("*.xml")):
            self.text.extend(ElementTree.parse(path).getroot())
        self.tags: dict[str, Callable[[Tag], Xml]] = {
            **dict.fromkeys(_PARAGRAPH_STYLES, self._paragraph),
            **dict.fromkeys(_RUN_FORMATS, lambda tag: run(words(tag), _RUN_FORMATS[tag.tag])),
            "sp": lambda tag: flagged(words(tag)),
            "species": lambda tag: flagged(run(words(tag), ITALIC)),
            "tab": lambda _: TAB,
            "page": lambda _: page_number(),
            "newpage": lambda _: paragraph(w("r", w("br", type="page"))),
            "link": lambda tag: draft.link(words(tag), tag.attrib["to"]),
            "footnote": lambda tag: draft.footnote(self.inline(tag)),
            "endnote": lambda tag: draft.endnote(self.inline(tag)),
        }

    def write(self, tag: Tag) -> Xml:
        return self.tags[tag.tag](tag)

    def blocks(self, tag: Tag) -> Xml:
        return join(*map(self.write, tag))

    def pieces(self, tag: Tag) -> list[str]:
        """Text and markup in turn. Space at either end counts only if it is not a line break."""
        pieces = [re.sub(r"^\n *", "", tag.text or "")]
        for child in tag:
            pieces += [self.write(child), child.tail or ""]
        pieces[-1] = re.sub(r"\n *$", "", pieces[-1])
        return [piece if isinstance(piece, Xml) else _unwrap(piece) for piece in pieces]

    def inline(self, tag: Tag) -> Xml:
        return untidy(*self.pieces(tag))

    def _paragraph(self, tag: Tag) -> Xml:
        layout = w("jc", val=tag.attrib["align"]) if "align" in tag.attrib else ""
        style = tag.get("style", _PARAGRAPH_STYLES[tag.tag])
        return paragraph(self.inline(tag), style=style, layout=layout)


def words(tag: Tag) -> str:
    return _unwrap("".join(tag.itertext()))


def untidy(*pieces: str) -> Xml:
    """Breaks text into runs at odd places, as years of small corrections do."""
    return join(*(piece if isinstance(piece, Xml) else _split(piece) for piece in pieces))


def _split(text: str) -> Xml:
    if not text:
        return Xml()
    cut = 2 + hashed(text) % 110
    return join(run(text[:cut]), _split(text[cut:]))


def _unwrap(text: str) -> str:
    return re.sub(r"\n *", " ", text)
