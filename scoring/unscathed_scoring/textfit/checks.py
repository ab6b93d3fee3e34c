"""Text fit for a whole deck, and for what an edit did to one slide."""

from collections.abc import Callable, Iterator

from unscathed_scoring.deck.inheritance import kept_with
from unscathed_scoring.deck.shapes import own_transform
from unscathed_scoring.errors import LimitExceeded
from unscathed_scoring.findings import Effect
from unscathed_scoring.opc.package import Package, Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.textfit import rules
from unscathed_scoring.textfit.bodies import Case
from unscathed_scoring.textfit.fit import Fit, Need
from unscathed_scoring.textfit.geometry import Rectangle
from unscathed_scoring.textfit.placed import Placed, shapes_of
from unscathed_scoring.textfit.verdicts import EDGE_TOLERANCE, Estimates, Judge, overlap

Origins = Callable[[Element], tuple[Part, Element] | None]

# Where the source was already tight, any rewording can cost a line or widen one a little.
_LINES_FORGIVEN = 1.5
_WIDTH_FORGIVEN = 0.25
_POINTS_FORGIVEN = 36


def text_fit(package: Package) -> Iterator[Fault]:
    judge, estimates = _judge(package), Estimates()
    try:
        for slide in judge.slides:
            yield from _of_slide(slide, judge, estimates)
    except rules.FontsUnavailable as error:
        yield Fault(rules.UNMEASURED, str(error))
    yield from estimates.faults()


def _of_slide(slide: Part, judge: Judge, estimates: Estimates) -> Iterator[Fault]:
    try:
        shapes = shapes_of(slide)
    except LimitExceeded as error:
        yield Fault(rules.UNMEASURED, str(error), slide)
        return
    for shape in shapes:
        yield from filter(None, (judge.overflow(shape), judge.off_slide(shape)))
    yield from judge.overlaps(shapes)
    estimates.add(shapes)


def introduced(slide: Part, origin_of: Origins) -> list[Fault]:
    """The slide's faults that its shapes did not have before. Raises FontsUnavailable."""
    try:
        judge, shapes = _judge(slide.package), shapes_of(slide)
    except LimitExceeded as error:
        return [Fault(rules.UNMEASURED, str(error), slide)]
    origins = {each: Placed.of(*origin) for each in shapes if (origin := origin_of(each.element))}
    faults: list[Fault] = []
    estimates = Estimates()
    for shape in shapes:
        before = origins.get(shape)
        found = [_new_overflow(judge, shape, before), _newly_off_slide(judge, shape, before)]
        faults += filter(None, found)
        estimates.add([shape] if any(found) else [])

    def is_new(*pair: Placed) -> bool:
        one, other = (_former_bounds(each, origins.get(each)) for each in pair)
        return not (one and other and overlap(one, other))

    return [*faults, *judge.overlaps(shapes, is_new), *estimates.faults()]


def _judge(package: Package) -> Judge:
    return kept_with(package.main, Judge)


def _new_overflow(judge: Judge, shape: Placed, before: Placed | None) -> Fault | None:
    fault, fit = judge.overflow(shape), shape.fit
    if fault is None or fit is None:
        return None if before and before.box is None else fault
    if before is None or before.fit is None:
        is_layouts_fault = fit.lines == 1 and _is_placed_by_layout(shape)
        return None if is_layouts_fault and fault.rule is not rules.TOO_WIDE else fault
    pairs = [(before.fit.at(case), fit.at(case)) for case in Case]
    if not any(_grew(old.down, new.down) or _grew(old.across, new.across) for old, new in pairs):
        return None
    if fault.rule.effect is Effect.NONE or _is_clearly_worse(before.fit, fit, fault):
        return fault
    return judge.doubt(shape, fit)


def _grew(old: Need, new: Need, forgiven: float = 0) -> bool:
    return new.excess > old.excess + 1 + (forgiven if old.excess > 0 else 0)


def _is_clearly_worse(before: Fit, after: Fit, fault: Fault) -> bool:
    """Whatever the widths of the glyphs turn out to be."""
    for old, new in ((before.at(case), after.at(case)) for case in Case):
        if fault.rule is rules.TOO_WIDE:
            is_worse = _grew(old.across, new.across, _WIDTH_FORGIVEN * old.across.needed)
        else:
            line = old.down.needed / max(old.lines, 1)
            is_worse = _grew(old.down, new.down, _LINES_FORGIVEN * line)
        if not is_worse:
            return False
    return True


def _newly_off_slide(judge: Judge, shape: Placed, before: Placed | None) -> Fault | None:
    fault = judge.off_slide(shape)
    for case in Case if fault else ():
        old = _judge(before.part.package) if before else judge
        was = old.overhang(_former_bounds(shape, before, case))[0]
        forgiven = was + _POINTS_FORGIVEN if was > EDGE_TOLERANCE else EDGE_TOLERANCE
        if judge.overhang(shape.bounds(case))[0] <= forgiven:
            return None
    return fault


def _former_bounds(
    shape: Placed, before: Placed | None, case: Case | None = None
) -> Rectangle | None:
    """A new placeholder is not to blame for where its layout puts it."""
    if before:
        return before.bounds(case)
    return shape.box.bounds() if shape.box and _is_placed_by_layout(shape) else None


def _is_placed_by_layout(shape: Placed) -> bool:
    return own_transform(shape.element) is None
