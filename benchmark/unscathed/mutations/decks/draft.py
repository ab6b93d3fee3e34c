"""A deck under edit: its slides, and random targets on them."""

import posixpath
from collections.abc import Callable, Iterable
from copy import deepcopy

from unscathed.mutations.draft import Draft
from unscathed.mutations.markup import Element, below, find, holds, make, q, remove, value
from unscathed.mutations.mutation import Library
from unscathed.mutations.package import rels_name

# XPath tests.
HAS_TEXT = ".//a:t[normalize-space()]"
LOOSE = "parent::p:spTree"
UNNAMED = """not(*/p:cNvPr/@id = //@spid or */p:cNvPr/@id = //a:stCxn/@id
    or */p:cNvPr/@id = //a:endCxn/@id)"""
"""No animation or connector names the shape."""

_SEEN = "not(ancestor::mc:AlternateContent or ancestor-or-self::*[*/p:cNvPr/@hidden='1'])"
_PAGES = ("slide", "notesSlide", "slideLayout", "slideMaster")
# What a slide's copy may share with it.
_SHARED = ("slide", "slideLayout", "notesMaster", "image", "media", "audio", "video", "hdphoto")


class DeckDraft(Draft):
    @property
    def presentation(self) -> Element:
        return self.xml(self.main)

    @property
    def listed(self) -> dict[str, Element]:
        """Each slide's row in the list of slides, in order."""
        parts = {
            row.get("Id"): self.target(self.main, row) for row in self.relationships(self.main)
        }
        rows = find(self.presentation, "p:sldIdLst/p:sldId")
        return {part: row for row in rows if (part := parts.get(row.get(q("r:id"))))}

    @property
    def slides(self) -> list[str]:
        return list(self.listed)

    def parts(self, *kinds: str) -> list[str]:
        """Those that anything leads to. The `body` is the main part and all that hold shapes."""
        if "body" in kinds:
            return [self.main, *self.parts(*_PAGES)]
        owners = self.reachable()
        return list(
            dict.fromkeys(p for kind in kinds for o in owners for p in self.related(o, kind))
        )

    def on_slide(
        self, tags: str, where: str = "true()", test: Callable[[Element], object] = lambda _: True
    ) -> Element:
        """A random element that a viewer sees, and that passes an XPath test and a Python one."""
        return self.among(self.slides, tags, where, test)

    def among(
        self,
        parts: Iterable[str],
        tags: str,
        where: str = "true()",
        test: Callable[[Element], object] = lambda _: True,
    ) -> Element:
        def fits(node: Element) -> bool:
            return holds(node, f"({where}) and {_SEEN}") and bool(test(node))

        part = self.pick(parts, lambda each: any(map(fits, below(self.xml(each), tags))))
        return self.pick(below(self.xml(part), tags), fits)

    def on_slides(self, tags: str) -> list[Element]:
        return [node for slide in self.slides for node in below(self.xml(slide), tags)]

    def part_of(self, node: Element) -> str:
        root = node.getroottree().getroot()
        return next(part for part, parsed in self._roots.items() if parsed is root)

    def link(self, owner: str, kind: str, part: str) -> str:
        return self.relate(owner, kind, posixpath.relpath(part, posixpath.dirname(owner)))

    def duplicate(self, slide: str, sharing: tuple[str, ...] = ()) -> str:
        """A sound copy at the end of the deck, unless it is `sharing` more kinds of part."""
        copy = self._copy(slide, (*_SHARED, *sharing), {})
        rows = list(self.listed.values())
        id = max(int(each.get("id", "0")) for each in rows) + 1
        rows[-1].addnext(row := make("p:sldId", id=id))
        row.set(q("r:id"), self.link(self.main, "slide", copy))
        for last in find(self.presentation, "(//p14:section/p14:sldIdLst)[last()]"):
            last.append(make("p14:sldId", id=id))
        return copy

    def _copy(self, part: str, shared: tuple[str, ...], copies: dict[str, str]) -> str:
        stem, extension = posixpath.splitext(part)
        name = copies[part] = f"{stem}_{len(self.entries)}{extension}"
        self.set_bytes(name, self.entries[part])
        for old, new in ((part, name), (rels_name(part), rels_name(name))):
            for override in self.overrides(old):
                self.declare(new, override.get("ContentType", ""))
        if rels_name(part) in self.entries:
            self.set_xml(rels_name(name), deepcopy(self.xml(rels_name(part))))
        for row in self.relationships(name):
            target = self.target(name, row)
            if target and (target in copies or not row.get("Type", "").endswith(shared)):
                row.set("Target", "/" + (copies.get(target) or self._copy(target, shared, copies)))
        return name

    def unlist(self, slide: str) -> Element:
        """Takes a slide out of the list and its section, and gives its relationship."""
        row = self.listed[slide]
        remove(row, *find(row, "//p14:sldId[@id=$id]", id=value(row, "@id")))
        return self.pick(self.relationships(self.main), lambda r: r.get("Id") == row.get(q("r:id")))

    def delete(self, slide: str) -> None:
        relationship = self.unlist(slide)
        remove(*find(self.presentation, "//p:sld[@r:id=$id]", id=relationship.get("Id", "")))
        for notes in self.relationships(slide, "notesSlide"):
            self.remove_part(slide, notes)
        self.remove_part(self.main, relationship)


def words_of(node: Element) -> str:
    return "".join(text.text or "" for text in below(node, "a:t"))


def first_child(node: Element, tag: str) -> Element:
    """Properties, which are made if they are not there."""
    if not holds(node, tag):
        node.insert(0, make(tag))
    return find(node, tag)[0]


DECKS = Library(DeckDraft)
damaging, noise = DECKS.damaging, DECKS.noise
