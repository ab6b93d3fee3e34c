"""Ids change, and everything that names them follows."""

import re
from collections.abc import Callable
from itertools import count

from lxml import etree

from unscathed.mutations.draft import REVISIONS, STORIES, Draft
from unscathed.mutations.markup import NAMESPACES, Element, find, holds, q, value
from unscathed.mutations.mutation import noise
from unscathed.mutations.reviewer import COMMENT_MARKERS, all_thread_rows, paragraph_id

_DEFINITIONS = (*STORIES, "styles", "numbering", "settings", "stylesWithEffects")
_STYLE_REFERENCES = """w:pStyle w:rStyle w:tblStyle w:basedOn w:next w:link w:styleLink
    w:numStyleLink w:clickAndTypeStyle w:defaultTableStyle"""
Slot = tuple[Element, str]


def _slots(nodes: list[Element], *attributes: str) -> list[Slot]:
    return [(node, q(name)) for node in nodes for name in attributes if q(name) in node.attrib]


def _rename(slots: list[Slot], fresh: Callable[[], object], references: list[Slot]) -> None:
    """Give each value a new one. A reference to none of them is left alone."""
    new = {old: str(fresh()) for old in dict.fromkeys(node.get(name) for node, name in slots)}
    for node, name in slots + references:
        node.set(name, new.get(node.get(name), node.get(name, "")))


def _renumber(draft: Draft, tags: str) -> None:
    slots = _slots(draft.every(tags, _DEFINITIONS), "w:id")
    draft.random.shuffle(slots)
    _rename(slots, draft.new_id, [])


@noise("Comments are renumbered.")
def comment_ids_renumbered(draft: Draft) -> None:
    _renumber(draft, f"w:comment {COMMENT_MARKERS}")


@noise("Footnotes and endnotes are renumbered, and the separators get positive ids.")
def note_ids_renumbered(draft: Draft) -> None:
    _renumber(draft, "w:footnote w:footnoteReference")
    _renumber(draft, "w:endnote w:endnoteReference")


@noise("Bookmarks are renumbered.")
def bookmark_ids_renumbered(draft: Draft) -> None:
    _renumber(draft, "w:bookmarkStart w:bookmarkEnd")


@noise("Tracked changes are renumbered, and moves renamed.")
def revision_ids_renumbered(draft: Draft) -> None:
    starts = "w:moveFromRangeStart w:moveToRangeStart"
    _renumber(draft, f"{REVISIONS} w:tblGridChange {starts} w:moveFromRangeEnd w:moveToRangeEnd")
    _rename(_slots(draft.every(starts), "w:name"), lambda: f"move{draft.new_id()}", [])


@noise("Drawings are renumbered, and their pictures all get the inner id 0.")
def drawing_ids_renumbered(draft: Draft) -> None:
    _rename(_slots(draft.every("wp:docPr"), "id"), count(70_000).__next__, [])
    for picture in draft.every("pic:cNvPr"):
        if holds(picture, "../../parent::a:graphicData"):
            picture.set("id", "0")


@noise("Content controls are renumbered.")
def control_ids_renumbered(draft: Draft) -> None:
    _rename(_slots(draft.every("w:id"), "w:val"), lambda: draft.random.randrange(2**31), [])


@noise("Lists and their definitions are renumbered.")
def list_ids_renumbered(draft: Draft) -> None:
    fresh = count(draft.random.randrange(3000, 9000)).__next__
    for tag, key in (("w:num", "w:numId"), ("w:abstractNum", "w:abstractNumId")):
        defined = [node for node in find(draft.root("numbering"), tag) if node.get(q(key)) != "0"]
        _rename(_slots(defined, key), fresh, _slots(draft.every(key, _DEFINITIONS), "w:val"))


@noise("Paragraphs get new ids, and comment threads follow.")
def paragraph_ids_changed(draft: Draft) -> None:
    threads = _slots(all_thread_rows(draft), "w15:paraId", "w15:paraIdParent", "w16cid:paraId")
    _rename(_slots(draft.every("w:p w:tr"), "w14:paraId"), lambda: paragraph_id(draft), threads)


@noise("Paragraphs outside comments lose their ids.")
def paragraph_ids_removed(draft: Draft) -> None:
    for part in draft.parts(*(kind for kind in STORIES if kind != "comments")):
        etree.strip_attributes(draft.xml(part), q("w14:paraId"), q("w14:textId"))


@noise("Styles get new ids and keep their names.")
def style_ids_renamed(draft: Draft) -> None:
    styles = _slots(draft.every("w:style", ["styles", "stylesWithEffects"]), "w:styleId")
    named = [slot for slot in styles if value(slot[0], "w:name/@w:val")]
    numbers = count(draft.random.randrange(10_000))
    references = _slots(draft.every(_STYLE_REFERENCES, _DEFINITIONS), "w:val")
    _rename(named, lambda: f"Style{next(numbers)}", references)


@noise("Relationships get new ids.")
def relationship_ids_changed(draft: Draft) -> None:
    naming = re.compile(re.escape(f"{{{NAMESPACES['r']}}}") + "|" + re.escape(q("o:relid")))
    for part in draft.parts(*STORIES):
        nodes = find(draft.xml(part), "//*[@r:* or @o:relid]")
        references = [(node, name) for node in nodes for name in node.attrib if naming.match(name)]
        _rename(
            _slots(draft.relationships(part), "Id"), lambda: f"R{paragraph_id(draft)}", references
        )
