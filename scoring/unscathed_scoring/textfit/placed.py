"""The shapes of a slide, each with its place and the fit of its text."""

from collections.abc import Iterator

from unscathed_scoring.deck.inheritance import Inheritance
from unscathed_scoring.deck.properties import child
from unscathed_scoring.deck.shapes import identity_of, is_hidden, own_transform
from unscathed_scoring.drawing.values import WHOLE
from unscathed_scoring.errors import LimitExceeded
from unscathed_scoring.opc.names import MC, A, P
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.textfit.bodies import Body, Case
from unscathed_scoring.textfit.fit import Fit, Sizing
from unscathed_scoring.textfit.frames import FrameFit, is_set_in_lines
from unscathed_scoring.textfit.geometry import Box, Group, Rectangle, box_of
from unscathed_scoring.textfit.tables import TableFit

# For one slide. Laying out takes about 200 bytes for each.
MAX_CHARACTERS = 500_000

_LEAVES = frozenset(P.all("sp pic cxnSp graphicFrame"))
# The steps by which PowerPoint shrinks text.
_SCALES = (WHOLE, 92500, 85000, 77500, 70000, 62500, 55000, 47500, 40000, 32500, 25000)


class Placed:
    def __init__(
        self, part: Part, element: Element, groups: list[Group], scale: float | None = None
    ) -> None:
        """The groups that hold it are given from the innermost."""
        self.part, self.element = part, element
        inheritance = Inheritance.of(part)
        self.box = box_of(inheritance.transform(element))
        for group in groups:
            self.box = self.box and group.place(self.box)
        self._bounds: dict[Case | None, Rectangle] = {}
        self.has_text = _has_text(element)
        self.fit: Fit | None = None
        if element.tag == P.graphicFrame:
            self._measure_table(inheritance)
        elif self.box and self.has_text and (text := child(element, P.txBody)) is not None:
            style = inheritance.text(element)
            if (
                is_set_in_lines(style)
                and (body := Body(text, style, inheritance, scale)).paragraphs
            ):
                self.fit = FrameFit(element, body, style.body, self.box, inheritance)

    @property
    def name(self) -> str:
        identity = identity_of(self.element)
        return "" if identity is None else identity.get("name", "")

    @classmethod
    def of(cls, part: Part, element: Element, scale: float | None = None) -> "Placed":
        groups = [Group(own_transform(each)) for each in element.iterancestors(P.grpSp)]
        return cls(part, element, groups, scale)

    def _measure_table(self, inheritance: Inheritance) -> None:
        table = child(child(child(self.element, A.graphic), A.graphicData), A.tbl)
        if self.box and table is not None:
            # A table is as large as its grid, whatever its frame says.
            self.fit = fit = TableFit(table, inheritance)
            (width, height), (left, top, _, _) = fit.size, self.box._replace(turn=0).bounds()
            self.box = Box(left + width / 2, top + height / 2, width, height, 0)

    def bounds(self, case: Case | None = None) -> Rectangle | None:
        """What it covers once it has grown with its text: in that case, or else at the least."""
        if self.box is not None and case not in self._bounds:
            self._bounds[case] = self._grown(self.box, case)
        return self._bounds.get(case)

    def _grown(self, box: Box, case: Case | None) -> Rectangle:
        fit, bounds = self.fit, box.bounds()
        if fit is None or box.turn or fit.fits or fit.sizing is not Sizing.GROWS or not fit.growth:
            return bounds
        down, across, _ = fit.at(case or Case.NARROW)
        wider, taller = (max(n.excess if case else n.sure_excess, 0) for n in (across, down))
        left, top = bounds.left - wider * fit.growth[0], bounds.top - taller * fit.growth[1]
        return Rectangle(left, top, left + box.width + wider, top + box.height + taller)


def shapes_of(slide: Part) -> list[Placed]:
    """Those that are drawn, with groups opened. Raises LimitExceeded."""
    if len(slide.data) > MAX_CHARACTERS < sum(len(t.text or "") for t in slide.root.iter(A.t)):
        problem = f"its text is past the limit of {MAX_CHARACTERS:,} characters"
        raise LimitExceeded(f"a slide was not measured, because {problem}", slide.name)
    tree = child(child(slide.root, P.cSld), P.spTree)
    return [] if tree is None else list(_members(slide, tree, []))


def measure(slide: Part, shape: Element) -> Fit | None:
    """None for a shape with no text or no size. Raises FontsUnavailable."""
    return Placed.of(slide, shape).fit


def shrink_to_fit(slide: Part, shape: Element) -> int | None:
    """The largest `fontScale` at which the shape's text surely fits, if there is one."""
    fits = ((scale, Placed.of(slide, shape, scale / WHOLE).fit) for scale in _SCALES)
    return next((scale for scale, fit in fits if fit is None or fit.fits), None)


def _members(slide: Part, parent: Element, groups: list[Group]) -> Iterator[Placed]:
    for each in parent:
        tag = each.tag
        if tag in _LEAVES and not is_hidden(each):
            yield Placed(slide, each, groups)
        elif tag == P.grpSp and not is_hidden(each):
            yield from _members(slide, each, [Group(own_transform(each)), *groups])
        elif tag == MC.AlternateContent and len(each):
            yield from _members(slide, each[0], groups)


def _has_text(shape: Element) -> bool:
    for each in shape.iter(A.t):  # noqa: SIM110 (a generator costs as much as the search)
        if (text := each.text) and not text.isspace():
            return True
    return False
