"""Lists that come to show other labels."""

from unscathed.mutations.draft import Draft
from unscathed.mutations.markup import Element, find, holds, make, q, value
from unscathed.mutations.mutation import damaging
from unscathed.mutations.properties import set_property
from unscathed.mutations.runs import plain_paragraph
from unscathed.mutations.styles import inherited
from unscathed_scoring.findings import DefectClass

LISTS = DefectClass.SECTIONS_AND_LISTS
_ITEM = "w:numId/@w:val > 0 and w:ilvl and ../../w:r/w:t and not(../w:rPr/w:del)"
_COUNTED = "w:numFmt[@w:val!='bullet' and @w:val!='none'] and contains(w:lvlText/@w:val, @w:ilvl+1)"
_BULLETED = "w:numFmt/@w:val='bullet'"


def _instance(draft: Draft, item: Element) -> list[Element]:
    return find(draft.root("numbering"), "w:num[@w:numId=$id]", id=value(item, "w:numId/@w:val"))


def _level(draft: Draft, item: Element) -> list[Element]:
    """The definition of an item's label, then the one that it overrides."""
    at = value(item, "w:ilvl/@w:val")
    shared = "../w:abstractNum[@w:abstractNumId=$id]/w:lvl[@w:ilvl=$at]"
    return [
        level
        for instance in _instance(draft, item)
        for path in ("w:lvlOverride[@w:ilvl=$at]/w:lvl", shared)
        for level in find(instance, path, at=at, id=value(instance, "w:abstractNumId/@w:val"))
    ]


def _shows(draft: Draft, item: Element, label: str) -> bool:
    return any(holds(level, label) for level in _level(draft, item)[:1])


def _item(draft: Draft, label: str, where: str = "true()") -> Element:
    """The w:numPr of a list item whose level passes a test."""
    return draft.one("w:numPr", f"{_ITEM} and {where}", lambda item: _shows(draft, item, label))


def _set(node: Element, tag: str, setting: object) -> None:
    find(node, tag)[0].set(q("w:val"), str(setting))


def _unused_list_id(draft: Draft) -> int:
    return 1 + max(int(value(n, "@w:numId")) for n in draft.every("w:num", ["numbering"]))


@damaging(LISTS, "A list item loses its label.")
def list_label_lost(draft: Draft) -> None:
    _set(_item(draft, f"{_COUNTED} or {_BULLETED}"), "w:numId", 0)


@damaging(LISTS, "A list item names a list that does not exist.")
def list_dangling(draft: Draft) -> None:
    _set(_item(draft, "true()"), "w:numId", _unused_list_id(draft))


@damaging(LISTS, "A numbered item drops a level.")
def list_item_demoted(draft: Draft) -> None:
    item = _item(draft, _COUNTED, "w:ilvl/@w:val < 8")
    _set(item, "w:ilvl", int(value(item, "w:ilvl/@w:val")) + 1)


@damaging(LISTS, "A list starts again from one in the middle.")
def list_restarted(draft: Draft) -> None:
    before = "../../preceding-sibling::*[1]/w:pPr[not(w:rPr/w:del)]/w:numPr"
    follows = " and ".join(f"w:{tag}/@w:val = {before}/w:{tag}/@w:val" for tag in ("numId", "ilvl"))
    item = _item(draft, f"{_COUNTED} and w:start/@w:val=1", follows)
    instance, key = _instance(draft, item)[0], _unused_list_id(draft)
    definition = make("w:abstractNumId", val=value(instance, "w:abstractNumId/@w:val"))
    restart = make(
        "w:lvlOverride", make("w:startOverride", val=1), ilvl=value(item, "w:ilvl/@w:val")
    )
    instance.addnext(make("w:num", definition, restart, numId=key))
    _set(item, "w:numId", key)


@damaging(LISTS, "A numbered list carries on from an earlier one.")
def lists_merged(draft: Draft) -> None:
    items = draft.every("w:numPr", ["body"])
    lists: dict[str, Element] = {}
    for item in items:
        if holds(item, f"{_ITEM} and w:ilvl/@w:val=0 and not(ancestor::w:txbxContent)"):
            lists.setdefault(value(item, "w:numId/@w:val"), item)
    counted = [key for key, item in lists.items() if _shows(draft, item, _COUNTED)]
    later = draft.pick(counted[1:], lambda key: _starts_at_one(draft, lists[key], lists))
    for item in items:
        if value(item, "w:numId/@w:val") == later:
            _set(item, "w:numId", counted[0])


def _starts_at_one(draft: Draft, item: Element, lists: dict[str, Element]) -> bool:
    """Lists that share a definition may already count on from one another."""
    own = _level(draft, item)
    shared = sum(_level(draft, other)[-1:] == own[-1:] for other in lists.values()) > 1
    start = value(_instance(draft, item)[0], "w:lvlOverride[@w:ilvl=0]/w:startOverride/@w:val")
    return start == "1" or not (start or shared or holds(own[0], "w:start/@w:val!=1"))


@damaging(LISTS, "A list counts in words.")
def list_format_changed(draft: Draft) -> None:
    level = _level(draft, _item(draft, f"{_COUNTED} and not(w:isLgl)"))[0]
    _set(level, "w:numFmt", "ordinalText")


@damaging(LISTS, "A list gets another bullet.")
def bullet_changed(draft: Draft) -> None:
    item = _item(draft, f"{_BULLETED} and w:lvlText and not(w:lvlPicBulletId)")
    _set(_level(draft, item)[0], "w:lvlText", "!")


@damaging(LISTS, "A list's definition indents its items further.")
def list_indent_changed(draft: Draft) -> None:
    item = _item(draft, "w:pPr/w:ind/@w:hanging", "not(../w:ind)")
    find(_level(draft, item)[0], "w:pPr/w:ind")[0].set(q("w:hanging"), "137")


@damaging(DefectClass.TEXT, "An ordinary paragraph is taken for a bullet.")
def stray_bullet(draft: Draft) -> None:
    item = _item(draft, _BULLETED)
    path = "w:pPr/w:numPr"
    paragraph = plain_paragraph(draft, f"not({path})", lambda p: not inherited(draft, p, path))
    settings = [make(tag, val=value(item, f"{tag}/@w:val")) for tag in ("w:ilvl", "w:numId")]
    set_property(paragraph, "w:numPr", *settings)
