"""What is wrong with where a shape and its text lie, as faults."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from unscathed_scoring.deck.model import Deck
from unscathed_scoring.deck.properties import child
from unscathed_scoring.drawing.values import points
from unscathed_scoring.findings import Rule, quote
from unscathed_scoring.opc.names import P
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.textfit import rules
from unscathed_scoring.textfit.bodies import Case
from unscathed_scoring.textfit.fit import TOLERANCE, Fit, Layout, Sizing
from unscathed_scoring.textfit.fonts import Font
from unscathed_scoring.textfit.geometry import Rectangle
from unscathed_scoring.textfit.placed import Placed
from unscathed_scoring.textfit.tables import TableFit

# Shapes that are meant to touch an edge miss it by a point or two.
EDGE_TOLERANCE = 3
_LEAST_OVERLAP = 0.1
# How many shapes to its right each is tried against, so that a crowded slide stays linear.
_NEIGHBOURS = 200


class Judge:
    def __init__(self, presentation: Part) -> None:
        self.slides = {each.part: each.index + 1 for each in Deck(presentation.package).slides}
        size = child(presentation.root, P.sldSz)
        self._size = None if size is None else (points(size.get("cx")), points(size.get("cy")))

    def overflow(self, shape: Placed) -> Fault | None:
        fit = shape.fit
        if fit is None:
            is_lost = shape.has_text and shape.box is None
            what = "has text but no position or size, here or on its layout"
            return self.fault(rules.UNMEASURED, shape, what) if is_lost else None
        if fit.fits or not fit.overflows:
            return self.doubt(shape, fit) if _is_close(fit) else None
        if fit.sizing is Sizing.GROWS:
            return self.doubt(shape, fit)
        if fit.at(Case.NARROW).across.sure_excess > 0:
            what = f"does not wrap, and {_figures(fit, fit.at(Case.MEASURED), is_tall=False)}"
            return self.fault(rules.TOO_WIDE, shape, what)
        figures = _figures(fit, fit.at(Case.MEASURED), is_tall=True)
        if fit.sizing is Sizing.SHRINK_PENDING:
            what = f"is set to shrink its text but stores no scale, and {figures}"
            return self.fault(rules.NOT_SHRUNK, shape, what)
        return self.fault(rules.TOO_TALL, shape, f"overflows: {figures}")

    def doubt(self, shape: Placed, fit: Fit) -> Fault:
        """It quotes the bound that raised the doubt."""
        grows = fit.sizing is Sizing.GROWS
        layout = fit.at(Case.NARROW if grows else Case.WIDE)
        is_tall = layout.down.excess > layout.across.excess
        figures = _figures(fit, layout, is_tall, "at least " if grows else "up to ")
        verb = "has to grow" if grows else "may overflow"
        return self.fault(rules.BORDERLINE, shape, f"{verb}: {figures}")

    def overhang(self, bounds: Rectangle | None) -> tuple[float, str]:
        """How far it reaches past the slide, and at which edge."""
        if bounds is None or self._size is None:
            return 0, ""
        (left, top, right, bottom), (width, height) = bounds, self._size
        return max(
            (-left, "left"), (-top, "top"), (right - width, "right"), (bottom - height, "bottom")
        )

    def off_slide(self, shape: Placed) -> Fault | None:
        if self.overhang(shape.bounds())[0] <= EDGE_TOLERANCE:
            return None
        bounds = shape.bounds(Case.MEASURED)
        distance, edge = self.overhang(bounds)
        assert bounds and shape.box
        extent = bounds.right - bounds.left if edge in ("left", "right") else bounds[3] - bounds[1]
        what = f"reaches {distance:.0f} pt past the {edge} edge of the slide"
        if distance >= extent:
            what = f"lies wholly outside the slide, past its {edge} edge"
        elif bounds != shape.box.bounds():
            what += ", once it has grown to hold its text"
        return self.fault(rules.OFF_SLIDE, shape, what)

    def overlaps(
        self, shapes: list[Placed], counts: Callable[[Placed, Placed], bool] = lambda *_: True
    ) -> Iterator[Fault]:
        """At most one for each shape."""
        covered = [(area, each) for each in shapes if (area := _text_bounds(each))]
        covered.sort(key=lambda pair: pair[0])
        for index, (area, shape) in enumerate(covered, 1):
            for other_area, other in covered[index : index + _NEIGHBOURS]:
                if other_area.left >= area.right:
                    break
                if (share := overlap(area, other_area)) and counts(shape, other):
                    what = f"overlaps {_label(other)} over {share:.0%} of the smaller"
                    yield self.fault(rules.OVERLAP, shape, what)
                    break

    def fault(self, rule: Rule, shape: Placed, what: str) -> Fault:
        message = f"{_label(shape)} on slide {self.slides[shape.part]} {what}"
        return Fault(rule, message, shape.part, shape.element)


class Estimates:
    """Counts the shapes that each font without a twin is used in."""

    def __init__(self) -> None:
        self._shapes: dict[tuple[str, str], list[tuple[Part, Element]]] = {}

    def add(self, shapes: Iterable[Placed]) -> None:
        for shape in shapes:
            fonts = shape.fit.fonts if shape.fit else ()
            for key in {(font.declared, font.measured) for font in fonts if font.is_estimate}:
                self._shapes.setdefault(key, []).append((shape.part, shape.element))

    def faults(self) -> Iterator[Fault]:
        for (declared, measured), shapes in sorted(self._shapes.items()):
            count = f"{len(shapes)} shape{'s' * (len(shapes) > 1)}"
            message = f"the fit of {count} is an estimate: {quote(declared)} was measured with "
            yield Fault(rules.ESTIMATED, message + measured, *shapes[0])


def _text_bounds(shape: Placed) -> Rectangle | None:
    """The bounds of a slanted shape are far larger than the shape, so it has none here."""
    return shape.bounds() if shape.has_text and shape.box and not shape.box.turn % 90 else None


def overlap(one: Rectangle, other: Rectangle) -> float:
    """The share of the smaller that both cover, or 0 if they only graze each other."""
    if one.top >= other.bottom or other.top >= one.bottom:
        return 0
    smaller = min(one.area, other.area)
    share = (one & other).area / smaller if smaller else 0
    return share if share > _LEAST_OVERLAP else 0


def _label(shape: Placed) -> str:
    noun = "table" if isinstance(shape.fit, TableFit) else "shape"
    return f"the {noun} {quote(shape.name, 50)}" if shape.name else f"an unnamed {noun}"


def _is_close(fit: Fit) -> bool:
    """A box that follows its text is always full, so that alone says nothing."""
    down, across, _ = fit.at(Case.WIDE)
    is_roomy = down.needed < (1 - TOLERANCE) * down.room and across.needed <= across.room
    return not (is_roomy or fit.follows_text)


def _figures(fit: Fit, layout: Layout, is_tall: bool, bound: str = "") -> str:
    lines = f"its {layout.lines} lines need" if layout.lines > 1 else "its line needs"
    need, dimension = (layout.down, "height") if is_tall else (layout.across, "width")
    return (
        f"{lines} a {dimension} of {bound}{need.needed:.0f} pt where there is room for "
        f"{max(need.room, 0):.0f} pt (measured with {_names(fit.fonts)})"
    )


def _names(fonts: set[Font]) -> str:
    return ", ".join(islice(sorted({quote(str(font))[1:-1] for font in fonts}), 4))
