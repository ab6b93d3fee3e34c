"""Finds and identifies tracked changes."""

import re
from collections.abc import Iterator

from unscathed_scoring.opc.names import M, W, is_on
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, local_name, tag_of
from unscathed_scoring.word import noise
from unscathed_scoring.word.atoms import Revision
from unscathed_scoring.word.document import Document

WRAPPERS = W.all("ins del moveFrom moveTo")
PROPERTY_CHANGES = W.all(
    "rPrChange pPrChange sectPrChange tblPrChange tblPrExChange tblGridChange trPrChange tcPrChange"
)
# The tags of a content control are tracked by ranges that cross them.
CONTROL_RANGES = {
    W.customXmlInsRangeStart: "ins",
    W.customXmlDelRangeStart: "del",
    W.customXmlMoveFromRangeStart: "moveFrom",
    W.customXmlMoveToRangeStart: "moveTo",
}
CONTROL_RANGE_ENDS = frozenset(tag.replace("Start", "End") for tag in CONTROL_RANGES)
MOVE_RANGES = {W.moveFromRangeStart: "moveFrom", W.moveToRangeStart: "moveTo"}
REVISION_TAGS = (
    *WRAPPERS,
    *PROPERTY_CHANGES,
    *CONTROL_RANGES,
    *MOVE_RANGES,
    *W.all("cellIns cellDel cellMerge numberingChange"),
)

_AUTHOR = re.compile(rb"""author\s*=\s*["']([^"'<]*)""")
_NOT_DETAILS = noise.ATTRIBUTES | set(W.all("id author date name"))
_KINDS: dict[object, str] = {tag: local_name(tag) for tag in REVISION_TAGS}
_KINDS.update(CONTROL_RANGES | MOVE_RANGES)
_NOUNS = {
    "ins": "insertion",
    "del": "deletion",
    "moveFrom": "move",
    "moveTo": "move",
    "cellIns": "cell insertion",
    "cellDel": "cell deletion",
    "cellMerge": "cell merge",
}


def read_revision(element: Element) -> Revision:
    details = tuple(sorted([item for item in element.items() if item[0] not in _NOT_DETAILS]))
    author, date = element.get(W.author, ""), to_the_minute(element.get(W.date, ""))
    return Revision(_KINDS[tag_of(element)], author, date, details, element)


Signature = tuple[str, str, str]
"""Kind, author and date: all that tells whose a revision is."""


def signed_elements(*scopes: Element) -> dict[Signature, list[Element]]:
    found: dict[Signature, list[Element]] = {}
    author, date = W.author, W.date
    for each in (each for scope in scopes for each in scope.iter(*REVISION_TAGS)):
        signature = (_KINDS[each.tag], each.get(author, ""), to_the_minute(each.get(date, "")))
        found.setdefault(signature, []).append(each)
    return found


def may_be_signed_by(part: Part, author: str) -> bool:
    """False only when the bytes rule it out."""
    is_spelt_one_way = author.isascii() and author.replace(" ", "").isalnum()
    written = set(_AUTHOR.findall(part.utf8))
    # An attribute could spell it with character references, which nothing but a parser can read.
    return not is_spelt_one_way or author.encode() in written or b"&#" in b"".join(written)


def to_the_minute(date: str) -> str:
    """Word keeps no seconds, so a save drops those that a tool wrote."""
    return date[:16]


def revised_parts(document: Document) -> list[Part]:
    """The parts that can hold tracked changes."""
    others = map(document.part, ("styles", "numbering", "glossaryDocument"))
    return [*document.story_parts, *(part for part in others if part is not None)]


def revisions_in(part: Part) -> Iterator[Revision]:
    return map(read_revision, part.root.iter(*REVISION_TAGS))


def is_under_review(document: Document) -> bool:
    """Whether it has pending changes, or Track Changes is on."""
    switches = document.children("settings", W.trackRevisions)
    if any(is_on(each.get(W.val)) for each in switches):
        return True
    return any(next(revisions_in(part), None) for part in document.story_parts)


def revised_text(revision: Revision) -> str:
    """What an insertion, deletion or move says."""
    return "".join(revision.element.itertext(W.t, W.delText, M.t, with_tail=False))


def noun(revision: Revision) -> str:
    return _NOUNS.get(revision.kind, "formatting change")
