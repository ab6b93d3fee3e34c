"""Adds, copies, moves and deletes slides, and keeps the sections in step."""

from copy import deepcopy
from itertools import count

from harness_kit import Cannot, Change, Edit, nth
from lxml.etree import _Element

from decks import notes, placeholders
from decks.elements import every, one, remove, sibling_of
from decks.presentation import Presentation

# A copy of a slide leads to the same one of these, and gets its own of anything else.
_SHARED = ("slide", "slideLayout", "notesMaster", "image", "hdphoto", "media", "audio", "video")
_FIRST_ID = 256


def plan_add(deck: Presentation, edit: Edit) -> Change:
    layout = edit["layout_part"]
    texts = {**edit, "title": [edit["title"]] if edit["title"] else []}

    def change() -> None:
        part = deck.create("slide")
        deck.link(part, "slideLayout", layout)
        page = deck.parts.touch(deck.parts.root(part))
        for role, index in edit["placeholders"].items():
            if texts[role]:
                marks = _marks(deck.parts.root(layout), index)
                placeholders.fill(deck, placeholders.add(deck, page, marks), texts[role])
        if edit["notes"]:
            notes.write(deck, part, edit["notes"])
        _enlist(deck, part, edit)

    return change


def plan_duplicate(deck: Presentation, edit: Edit) -> Change:
    original = deck.slide(edit["slide"])

    def change() -> None:
        part = _copy(deck, original, {})
        page = deck.parts.touch(deck.parts.root(part))
        _drop_extension(one(page, "cSld"), "creationId")
        if edit["title"]:
            if (title := placeholders.find(page, "title", "ctrTitle")) is None:
                raise Cannot("the slide has no title")
            placeholders.fill(deck, title, [edit["title"]])
        _enlist(deck, part, edit)

    return change


def plan_move(deck: Presentation, edit: Edit) -> Change:
    entry = deck.entry(edit["slide"])

    def change() -> None:
        remove(*_in_sections(deck, entry))
        _place(deck, entry, edit)

    return change


def plan_delete(deck: Presentation, edit: Edit) -> Change:
    """The list of slides, custom shows and links all name it by a relationship."""
    entry, part = deck.entry(edit["slide"]), deck.slide(edit["slide"])

    def change() -> None:
        remove(*_in_sections(deck, entry))
        for owner, link in list(deck.parts.links_to(part)):
            deck.parts.unlink(owner, link)

    return change


def _marks(layout: _Element, index: int) -> list[tuple[str, str]]:
    marks = (each for each in every(layout, ".//ph") if int(each.get("idx", 0)) == index)
    found = nth(marks, 0, "placeholder")
    return [(key, found.attrib[key]) for key in ("type", "orient", "sz", "idx") if found.get(key)]


def _copy(deck: Presentation, part: str, copies: dict[str, str]) -> str:
    """Comments stay with the original, and the copied notes lead back to the copy."""
    parts = deck.parts
    copy = copies[part] = parts.copy(part)
    for link, kind, target in list(parts.relationships(copy)):
        if kind == "comments":
            _drop_extension(parts.touch(parts.root(copy)), "commentRel")
            parts.unlink(copy, link)
        elif target in copies or kind not in _SHARED:
            parts.redirect(copy, link, copies.get(target) or _copy(deck, target, copies))
    return copy


def _drop_extension(holder: _Element, name: str) -> None:
    remove(*(each for each in every(holder, "extLst/ext") if every(each, name)))
    remove(*(each for each in every(holder, "extLst") if not len(each)))


def _enlist(deck: Presentation, part: str, edit: Edit) -> None:
    taken = {each.get("id") for each in (*deck.slide_entries, *every(deck.root, ".//sldId"))}
    free = next(str(number) for number in count(_FIRST_ID) if str(number) not in taken)
    entry = sibling_of(deck.root, "sldId", id=free)
    entry.set(deck.link_attribute, deck.link(deck.part, "slide", part))
    _place(deck, entry, edit)


def _place(deck: Presentation, entry: _Element, edit: Edit) -> None:
    neighbour = deck.parts.touch(deck.entry(edit["neighbour"]))
    deck.place(entry, edit["position"], neighbour)
    for listed in _in_sections(deck, neighbour):
        beside = deepcopy(listed)
        beside.set("id", entry.attrib["id"])
        deck.place(beside, edit["position"], listed)


def _in_sections(deck: Presentation, entry: _Element) -> list[_Element]:
    listed = every(deck.root, ".//section/sldIdLst/sldId")
    return [each for each in listed if each.get("id") == entry.get("id")]
