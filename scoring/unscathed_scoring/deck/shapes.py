"""What is on a page: shapes, the cells of tables, and paragraphs."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from unscathed_scoring.deck.properties import child
from unscathed_scoring.drawing.values import is_set
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.names import MC, A, C, P, R
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, whole_number

if TYPE_CHECKING:
    from unscathed_scoring.deck.model import Page

SHAPES = P.all("sp grpSp graphicFrame cxnSp pic contentPart")
GROUPS = (P.grpSp, MC.AlternateContent, MC.Choice, MC.Fallback)
MEMBERS = (*SHAPES, *GROUPS)
OBJECT = "\ufffc"
"""Stands in a text for what is not words, such as an equation."""

_NOUNS = {P.pic: "picture", P.grpSp: "group", P.cxnSp: "connector", P.graphicFrame: "object"}


class Placeholder(NamedTuple):
    type: str
    idx: int

    @property
    def is_title(self) -> bool:
        return self.type in ("title", "ctrTitle")

    @property
    def is_body(self) -> bool:
        return self.type in ("body", "obj", "subTitle")


class Run(NamedTuple):
    element: Element
    start: int
    text: str


def placeholder_of(shape: Element) -> Placeholder | None:
    mark = child(child(shape[0], P.nvPr), P.ph) if len(shape) else None
    return (
        None
        if mark is None
        else Placeholder(mark.get("type", "obj"), whole_number(mark.get("idx")))
    )


def own_transform(shape: Element) -> Element | None:
    for each in shape:
        if (tag := each.tag) in (P.spPr, P.grpSpPr):
            return child(each, A.xfrm)
        if tag == P.xfrm:
            return each
    return None


def identity_of(shape: Element) -> Element | None:
    return child(shape[0], P.cNvPr) if len(shape) else None


def is_hidden(shape: Element) -> bool:
    identity = identity_of(shape)
    return identity is not None and is_set(identity.get("hidden"))


def is_covered(cell: Element) -> bool:
    """Another cell spans this one, which is not shown."""
    return is_set(cell.get("hMerge")) or is_set(cell.get("vMerge"))


def text_of(paragraph: Element) -> str:
    return "".join(map(_run_text, paragraph))


def _run_text(run: Element) -> str:
    tag = run.tag
    if tag in (A.r, A.fld):
        return "".join([each.text or "" for each in run.iterchildren(A.t)])
    return "\n" if tag == A.br else "" if tag in (A.pPr, A.endParaRPr) else OBJECT


class Paragraph:
    def __init__(self, element: Element, shape: "Shape", cell: "Cell | None", index: int) -> None:
        self.element, self.shape, self.cell, self.index = element, shape, cell, index

    @cached_property
    def text(self) -> str:
        return text_of(self.element)

    @cached_property
    def runs(self) -> list[Run]:
        runs, start = [], 0
        for each in self.element:
            if (text := _run_text(each)) or each.tag == A.fld:
                runs.append(Run(each, start, text))
                start += len(text)
        return runs

    @cached_property
    def wording(self) -> str:
        """Without fields, whose text any save may refresh."""
        return "".join(run.text for run in self.runs if run.element.tag != A.fld)

    @property
    def level(self) -> int:
        properties = self.element.find(A.pPr)
        return 0 if properties is None else whole_number(properties.get("lvl"))

    @property
    def siblings(self) -> list["Paragraph"]:
        return (self.cell or self.shape).own_paragraphs


class Cell:
    def __init__(self, element: Element, shape: "Shape", row: int, column: int) -> None:
        self.element, self.shape, self.row, self.column = element, shape, row, column
        self.paragraphs = self.own_paragraphs = _paragraphs(element.find(A.txBody), shape, self)

    @property
    def text(self) -> str:
        return "\n".join(each.text for each in self.paragraphs).strip()

    @property
    def is_covered(self) -> bool:
        return is_covered(self.element)

    @property
    def is_merged(self) -> bool:
        spans = (whole_number(self.element.get(name), 1) for name in ("gridSpan", "rowSpan"))
        return self.is_covered or max(spans) > 1


def _paragraphs(body: Element | None, shape: "Shape", cell: Cell | None) -> list[Paragraph]:
    elements = () if body is None else body.iterchildren(A.p)
    return [Paragraph(each, shape, cell, index) for index, each in enumerate(elements)]


class Shape:
    """Groups are shapes too, and so is an alternative with each of its branches."""

    def __init__(self, element: Element, page: "Page", path: tuple[int, ...] | None) -> None:
        self.element, self.page, self.part = element, page, page.part
        self.path = path
        """Its index in each group down to it. None inside an alternative."""

    @cached_property
    def members(self) -> list["Shape"]:
        if self.element.tag not in (*GROUPS, P.spTree):
            return []
        members, index = [], 0
        for each in self.element.iterchildren(*MEMBERS):
            is_counted = each.tag in SHAPES
            path = (*self.path, index) if is_counted and self.path is not None else None
            members.append(Shape(each, self.page, path))
            index += is_counted
        return members

    def leaves(self) -> Iterator["Shape"]:
        """In the order in which they are drawn. PowerPoint does not read a Fallback."""
        if self.element.tag not in (*GROUPS, P.spTree):
            yield self
        for member in self.members:
            yield from () if member.element.tag == MC.Fallback else member.leaves()

    @cached_property
    def _identity(self) -> dict[str, str]:
        found = identity_of(self.element)
        return {} if found is None else dict(found.items())

    @property
    def id(self) -> int:
        return whole_number(self._identity.get("id"), -1)

    @property
    def name(self) -> str:
        return self._identity.get("name", "")

    @cached_property
    def placeholder(self) -> Placeholder | None:
        return placeholder_of(self.element)

    @cached_property
    def transform(self) -> Element | None:
        return own_transform(self.element)

    @cached_property
    def table(self) -> Element | None:
        return self._graphic(A.tbl)

    @cached_property
    def rows(self) -> list[list[Cell]]:
        rows = () if self.table is None else self.table.iterchildren(A.tr)
        return [
            [Cell(cell, self, row, column) for column, cell in enumerate(each.iterchildren(A.tc))]
            for row, each in enumerate(rows)
        ]

    @cached_property
    def chart(self) -> Part | None:
        reference = self._graphic(C.chart)
        return None if reference is None else self.page.target(reference.get(R.id))

    def _graphic(self, tag: str) -> Element | None:
        is_frame = self.element.tag == P.graphicFrame
        return self.element.find(f"{A.graphic}/{A.graphicData}/{tag}") if is_frame else None

    @cached_property
    def own_paragraphs(self) -> list[Paragraph]:
        return _paragraphs(self.element.find(P.txBody), self, None)

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        """Those of a table's cells included."""
        cells = (cell for row in self.rows for cell in row)
        return [*self.own_paragraphs, *(each for cell in cells for each in cell.paragraphs)]

    @property
    def text(self) -> str:
        return "\n".join(each.text for leaf in self.leaves() for each in leaf.paragraphs).strip()

    @property
    def label(self) -> str:
        noun = "table" if self.rows else "chart" if self.chart else None
        noun = noun or _NOUNS.get(str(self.element.tag), "shape")
        return f"the {noun} {quote(self.name, 50)}" if self.name else f"an unnamed {noun}"

    def __str__(self) -> str:
        return f"{self.label} on {self.page}"
