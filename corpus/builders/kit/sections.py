"""A stretch of A4 pages with its own headers and footers."""

from dataclasses import dataclass, field

from .markup import Xml, paragraph, w


@dataclass
class Section:
    blocks: list[Xml] = field(default_factory=list)
    margins: dict[tuple[str, str], Xml] = field(default_factory=dict)
    """Headers and footers, by kind and type. One that is left out is inherited."""
    landscape: bool = False
    first_page_differs: bool = False

    def set_margin(self, kind: str, content: Xml, pages: str = "default") -> None:
        self.margins[kind, pages] = paragraph(content, style=kind.title())
        self.first_page_differs |= pages == "first"

    def properties(self, *margin_references: Xml) -> Xml:
        sides = dict.fromkeys(("top", "right", "bottom", "left"), 1440)
        turned = w("pgSz", w=16838, h=11906, orient="landscape")
        return w(
            "sectPr",
            *margin_references,
            turned if self.landscape else w("pgSz", w=11906, h=16838),
            w("pgMar", **sides, header=708, footer=708, gutter=0),
            w("cols", space=708),
            w("titlePg") if self.first_page_differs else "",
            w("docGrid", linePitch=360),
        )
