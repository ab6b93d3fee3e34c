"""A Word document under edit: its stories, and random targets in them."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import count
from random import Random
from typing import NamedTuple, TypeVar

from unscathed import UnreadableFile
from unscathed.mutations.markup import ON, Element, below, find, holds, q, value
from unscathed.mutations.package import Package

T = TypeVar("T")

STORIES = ("body", "header", "footer", "footnotes", "endnotes", "comments")
REVISIONS = """w:ins w:del w:moveFrom w:moveTo w:rPrChange w:pPrChange w:sectPrChange w:tblPrChange
    w:tblPrExChange w:trPrChange w:tcPrChange w:cellIns w:cellDel w:cellMerge"""
# Second copies, former properties and the rules above notes are not what a reader sees.
_LIVE = """not(ancestor::mc:Fallback or ancestor::*[contains(local-name(), 'Change')]
    or ancestor::w:footnote[@w:type!='normal'] or ancestor::w:endnote[@w:type!='normal'])"""
UNBOXED = "not(ancestor::w:txbxContent)"


class NoTarget(Exception):
    """The document has nothing that the edit applies to."""


class Place(NamedTuple):
    name: str
    phrase: str
    stories: tuple[str, ...]
    test: str = UNBOXED


_CONTROL = "ancestor::w:sdt[not(starts-with(w:sdtPr/w:tag/@w:val, 'goog_rdk'))]"
BODY = Place("body", "the body", ("body",))
TEXT_BOX = Place("text_box", "a text box", STORIES, "ancestor::w:txbxContent")
PLACES = (
    BODY,
    Place("table", "a table", ("body",), f"ancestor::w:tc and {UNBOXED}"),
    Place("nested_table", "a nested table", ("body",), f"ancestor::w:tc[2] and {UNBOXED}"),
    Place("control", "a content control", STORIES, f"{_CONTROL} and {UNBOXED}"),
    Place("header", "a header", ("header",)),
    Place("footer", "a footer", ("footer",)),
    Place("footnote", "a footnote", ("footnotes",)),
    Place("endnote", "an endnote", ("endnotes",)),
    Place("comment", "a comment", ("comments",)),
    TEXT_BOX,
)


class Draft(Package):
    def __init__(self, document: bytes, random: Random) -> None:
        super().__init__(document)
        self.random = random
        found = self.related("", "officeDocument")
        if not found:
            raise UnreadableFile("not a Word document: it has no main part")
        self.main = found[0]

    def pick(self, items: Iterable[T], test: Callable[[T], object] = lambda _: True) -> T:
        """A random item that passes the test."""
        pool = list(items)
        while pool:
            index = self.random.randrange(len(pool))
            pool[index], pool[-1] = pool[-1], pool[index]
            if test(item := pool.pop()):
                return item
        raise NoTarget

    def roots(self, kind: str) -> list[Element]:
        """The parts of one kind that belong to the main part."""
        return [self.xml(part) for part in self.parts(kind)]

    def root(self, kind: str) -> Element:
        return self.pick(self.roots(kind))

    def parts(self, *kinds: str) -> list[str]:
        groups = (
            [self.main] if kind == "body" else self.related(self.main, kind) for kind in kinds
        )
        return [part for group in groups for part in group]

    def every(self, tags: str, kinds: Iterable[str] = STORIES) -> list[Element]:
        """All the elements with these names, seen or not."""
        return [node for part in self.parts(*kinds) for node in below(self.xml(part), tags)]

    def one(
        self,
        tags: str,
        where: str = "true()",
        test: Callable[[Element], object] = lambda _: True,
        stories: Iterable[str] = STORIES,
    ) -> Element:
        """A random element that a reader sees, and that passes an XPath test and a Python one."""
        parts = [part for part in self.parts(*stories) if part not in self._dormant]
        nodes = [node for part in parts for node in below(self.xml(part), tags)]
        return self.pick(nodes, lambda node: holds(node, f"({where}) and {_LIVE}") and test(node))

    def part_of(self, node: Element) -> str:
        root = node.getroottree().getroot()
        return next(part for part in self.parts(*STORIES) if self.xml(part) is root)

    def relationship(self, node: Element, attribute: str) -> Element:
        """The relationship that an attribute such as r:id names."""
        listed = self.relationships(self.part_of(node))
        return self.pick(listed, lambda found: found.get("Id") == node.get(q(attribute)))

    def followed(self, node: Element, attribute: str) -> str:
        """The part that an attribute such as r:embed leads to."""
        return self.pick(
            [self.target(self.part_of(node), self.relationship(node, attribute))], bool
        )

    def splice(self, text: Element, raw: bytes) -> None:
        """Put bytes that no serialiser would write at the end of some text."""
        text.text = f"{text.text or ''}\ue000"
        part = self.part_of(text)
        self.set_bytes(part, self.text(part).replace("\ue000".encode(), raw))

    def new_id(self) -> int:
        return next(self._ids)

    def require_review(self) -> None:
        """Untracked text is damage only where changes are pending or being tracked."""
        if not any(holds(root, f"w:trackRevisions[{ON}]") for root in self.roots("settings")):
            self.one("w:ins w:del w:moveFrom w:moveTo w:rPrChange w:pPrChange")

    @cached_property
    def in_fields(self) -> set[Element]:
        """The runs and paragraphs that start inside a complex field."""
        inside, depth = set(), 0
        for node in self.every("w:p w:r w:fldChar"):
            if node.tag == q("w:fldChar"):
                step = {"begin": 1, "end": -1}.get(node.get(q("w:fldCharType"), ""), 0)
                depth = max(0, depth + step)
            elif depth:
                inside.add(node)
        return inside

    @cached_property
    def _ids(self) -> "count[int]":
        ids = (n.get(q("w:id"), "") for p in self.parts(*STORIES) for n in self.xml(p).iter("{*}*"))
        return count(max((int(found) for found in ids if found.isdecimal()), default=0) + 1)

    @cached_property
    def _dormant(self) -> set[str]:
        """Headers and footers that Word keeps but does not show."""
        even = any(holds(root, f"w:evenAndOddHeaders[{ON}]") for root in self.roots("settings"))
        shown = f"""*[@w:type='default' or @w:type='first' and ../w:titlePg[{ON}]
            or @w:type='even' and {str(even).lower()}()]"""
        sections = self.every("w:sectPr", ["body"])
        used = {value(node, "@r:id") for section in sections for node in find(section, shown)}
        listed = self.relationships(self.main)
        awake = {self.target(self.main, found) for found in listed if found.get("Id") in used}
        return set(self.parts("header", "footer")) - awake
