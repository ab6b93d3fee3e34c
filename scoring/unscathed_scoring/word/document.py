"""A Word document's parts, by the role that their relationships give them."""

from functools import cached_property

from unscathed_scoring.errors import NoMainPart
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Package, Part
from unscathed_scoring.opc.xml import Element, local_name, tag_of

# The story that each kind of relationship leads to.
STORY_KINDS = {
    "header": "header",
    "footer": "footer",
    "footnotes": "footnote",
    "endnotes": "endnote",
    "comments": "comment",
}


class Document:
    def __init__(self, package: Package, glossary: Part | None = None) -> None:
        self.package = package
        self.main = glossary or package.main
        if self.main.root.tag not in (W.document, W.glossaryDocument):
            found = local_name(tag_of(self.main.root))
            raise NoMainPart(
                f"the file is not a Word document: its main part holds <{found}>", self.main.name
            )

    @classmethod
    def open(cls, data: bytes) -> "Document":
        return cls(Package(data))

    def part(self, kind: str) -> Part | None:
        """The main part's one part of this kind, such as `styles` or `comments`."""
        return next(iter(self.main.related(kind)), None)

    def children(self, kind: str, tag: str) -> list[Element]:
        """The top-level `tag` elements of that part; none if there is no such part."""
        part = self.part(kind)
        return [] if part is None else list(part.root.iterchildren(tag))

    @cached_property
    def story_parts(self) -> dict[Part, str]:
        """Each part that holds paragraphs, with its kind of story."""
        parts = {self.main: "body"}
        for kind, story in STORY_KINDS.items():
            parts.update(dict.fromkeys(self.main.related(kind), story))
        return parts
