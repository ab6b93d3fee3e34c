"""Replaces a name in every part, where it shows and where it does not."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from urllib.parse import quote

from harness_kit import Change, Edit
from harness_search import Replacement
from lxml import etree
from lxml.etree import _Element
from markup import DELETIONS, INSERTIONS, attribute, name, set_attribute
from revisions import Editor
from text import set_text

# Runs can cut a name, in text and in field codes.
STREAMS = (("{*}t", "{*}delText"), ("{*}instrText", "{*}delInstrText"))


def plan_remove_name(editor: Editor, body: _Element, edit: Edit) -> Change:
    def change() -> None:
        for part in editor.package.xml_parts():
            # A part that does not parse is nothing that Word reads as XML.
            with suppress(etree.XMLSyntaxError):
                root = editor.package.root(part)
                before = etree.tostring(root)
                _scrub(root, edit["name"], edit["with"])
                if etree.tostring(root) != before:
                    editor.package.touch(root)

    return change


def _scrub(root: _Element, old: str, new: str) -> None:
    for paragraph in root.iter("{*}p"):
        for pieces in _readings(paragraph):
            _replace_across(pieces, old, new)
    for each in root.iter():
        if each.text and old in each.text:
            each.text = each.text.replace(old, new)
        if each.tail:
            each.tail = each.tail.replace(old, new)
        if name(each) == "comment" and old in attribute(each, "author"):
            set_attribute(each, "initials", "".join(word[0] for word in new.split()))
        _scrub_attributes(each, old, new)


def _scrub_attributes(element: _Element, old: str, new: str) -> None:
    if str(element.tag).endswith(("}Relationship", "}Override", "}Default")):
        if element.get("TargetMode") == "External":
            target = element.get("Target", "").replace(old, new)
            element.set("Target", target.replace(quote(old), quote(new)))
        return
    for key, value in element.items():
        if old in value:
            element.set(key, value.replace(old, new))


def _readings(paragraph: _Element) -> Iterator[list[_Element]]:
    """Its own text with changes accepted, with them rejected, and with all of them showing."""
    for tags in STREAMS:
        own = [
            each for each in paragraph.iter(*tags) if next(each.iterancestors("{*}p")) is paragraph
        ]
        for hidden in (DELETIONS, INSERTIONS, ()):
            yield [each for each in own if not _is_inside(each, hidden, paragraph)]


def _is_inside(piece: _Element, kinds: tuple[str, ...], paragraph: _Element) -> bool:
    wrappers = takewhile(lambda each: each is not paragraph, piece.iterancestors())
    return any(name(each) in kinds for each in wrappers)


def _replace_across(pieces: list[_Element], old: str, new: str) -> None:
    texts = [each.text or "" for each in pieces]
    whole = "".join(texts)
    for found in reversed(list(re.finditer(re.escape(old), whole))):
        texts = Replacement(found.start(), old, new).within(texts)
    for piece, text in zip(pieces, texts, strict=True):
        if text != (piece.text or ""):
            piece.text = text
            if name(piece):
                set_text(piece, text)
