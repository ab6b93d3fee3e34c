"""What an editor may do so that the text of a shape that it edited still fits."""

from collections.abc import Hashable, Iterator
from copy import deepcopy
from functools import cached_property
from itertools import pairwise

from lxml import etree

from unscathed_scoring.deck.looks import SPACING, Look, Looks, without
from unscathed_scoring.deck.model import Page, Slide
from unscathed_scoring.deck.shapes import Paragraph, Shape
from unscathed_scoring.drawing.values import WHOLE, is_set
from unscathed_scoring.fidelity.deck import frames
from unscathed_scoring.fidelity.deck.growth import follows_text, holds_text
from unscathed_scoring.fidelity.deck.plan import NewParagraph, Plan
from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import A, P
from unscathed_scoring.opc.xml import Element, whole_number

# PowerPoint shrinks text no further than this.
_LEAST_SCALE = 25_000
# An editor that cannot lay text out has to guess, and may play safe by this much.
_LEAST_SHARE = 0.6
# Text that is no longer, and fits, may lose no more than two of PowerPoint's steps.
_NOTICEABLE = 0.85
# Lines that are any closer run into each other. PowerPoint stops at 80%.
_LEAST_SPACING = 70_000
_SINGLE = 1.2


def scale_of(body: Look) -> int | None:
    """None unless the text is set to shrink."""
    fit = frames.autofit(body)
    if fit is None or fit.tag != A.normAutofit:
        return None
    return whole_number(str(dict(fit.attributes).get("fontScale")), WHOLE)


def is_fairly_shrunk(shape: Shape, body: Look, former: Look = frozenset()) -> bool:
    scale = scale_of(body)
    if scale is None:
        return True
    if _reduction(body) > max(_reduction(former), WHOLE - _LEAST_SPACING):
        return False
    if scale >= _LEAST_SHARE * (scale_of(former) or WHOLE):
        return scale <= WHOLE
    return scale >= max(_LEAST_SCALE, _LEAST_SHARE * _needed_scale(shape))


def _reduction(body: Look) -> int:
    fit = frames.autofit(body)
    return whole_number(str(dict(fit.attributes).get("lnSpcReduction"))) if fit else 0


def _needed_scale(shape: Shape) -> int:
    # Imported here because most comparisons measure nothing.
    from unscathed_scoring.textfit.placed import shrink_to_fit

    return shrink_to_fit(shape.part, shape.element) or 0


class Room:
    """Where the requested text would not fit, it may be set smaller, or get a larger frame."""

    def __init__(self, plan: Plan, old: Shape, new: Shape) -> None:
        self._plan, self._old, self._new = plan, old, new

    @cached_property
    def _is_cramped(self) -> bool:
        if self._old.element not in self._plan.touched or self._old.element.tag != P.sp:
            return False
        from unscathed_scoring.textfit.bodies import Case
        from unscathed_scoring.textfit.placed import measure

        before, after = (
            measure(self._old.part, e) for e in (self._old.element, self._as_requested())
        )
        if before is None or after is None or after.fits:
            return False
        # A shape that was already full is no excuse, unless the edit asks more of it.
        old, new = before.at(Case.WIDE), after.at(Case.WIDE)
        return new.down.excess > old.down.excess + 1 or new.across.excess > old.across.excess + 1

    def _as_requested(self) -> Element:
        """A copy of the shape, within a copy of the groups that scale it."""
        outermost = [self._old.element, *self._old.element.iterancestors(P.grpSp)][-1]
        twins = dict(zip(outermost.iter(P.sp), deepcopy(outermost).iter(P.sp), strict=True))
        shape = twins[self._old.element]
        body = next(next(shape.iter(A.p)).iterancestors())
        del body[len(body) - len(self._old.own_paragraphs) :]
        for paragraph, request in self._plan.slots(self._old.own_paragraphs):
            if isinstance(request, NewParagraph):
                body.append(_saying(request.models[0], request.text))
            elif paragraph and not request:
                body.append(_saying(paragraph, self._plan.reworded(paragraph)))
        return shape

    def is_refitted_only(self, old: Look, new: Look) -> bool:
        """Whether the two differ only in that the text is fairly shrunk or its frame follows."""
        scale, former = scale_of(new), scale_of(old) or WHOLE
        if without(old, "autofit") != without(new, "autofit"):
            return False
        if scale is None:
            was, now = (frames.box(frames.transform_of(each)) for each in (self._old, self._new))
            return follows_text(new) and was != now and self._is_cramped and holds_text(self._new)
        is_needless = scale < _NOTICEABLE * former and not self._may_need_less_than(former)
        return not is_needless and is_fairly_shrunk(self._new, new, old)

    def _may_need_less_than(self, scale: int) -> bool:
        before, after = self._old, self._new
        has_more = len(after.own_paragraphs) > len(before.own_paragraphs)
        return has_more or len(after.text) > len(before.text) or _needed_scale(after) < scale

    def may_grow(self, was: frames.Box, now: frames.Box) -> bool:
        """Over nothing that it did not already touch."""
        before, after = frames.bounds(self._old), frames.bounds(self._new)
        if not (before and after and now.holds(was) and self._is_cramped):
            return False
        others = (each for each in _shown(self._new.page) if each is not self._new)
        boxes = filter(None, map(frames.bounds, others))
        return all(frames.meet(before, each) or not frames.meet(after, each) for each in boxes)

    def tighten(self, before: Looks, after: Looks) -> None:
        """Has the source read as the output is set, if all of its text was tightened alike."""
        kept = [each for each in self._old.own_paragraphs if each not in self._plan.deletions]
        old, new = _settings(before, kept), _settings(after, self._new.own_paragraphs)
        largest = max(map(_size, new["sz"]), default=0)
        changes = {key: _spacing(key, old[key], new[key], largest) for key in SPACING}
        changes["sz"] = _sizes(old["sz"], new["sz"])
        changes = {key: each for key, each in changes.items() if each and self._states(key)}
        if changes and self._is_cramped:
            before.changes = changes
            before.loose = after.loose = tuple(changes)

    def _states(self, key: str) -> bool:
        """Text that has merely lost its own setting was not tightened."""
        filled = [each.element for each in self._new.own_paragraphs if each.text]
        if key != "sz":
            return all(each.find(f"{A.pPr}/{A.braced}{key}") is not None for each in filled)
        runs = (run for each in filled for run in each.iterchildren(A.r))
        return all(run.find(f"{A.rPr}[@sz]") is not None for run in runs)


def _shown(page: Page) -> Iterator[Shape]:
    """Its shapes, and the logos and rules of its layout and master. A freeform is mostly air."""
    yield from page.shapes
    layout = page.layout if isinstance(page, Slide) else None
    above = [layout, page.deck.masters[layout.master_index]] if layout else []
    for lower, upper in pairwise([page, *above]):
        if not is_set(lower.part.root.get("showMasterSp", "1")):
            return
        art = (each for each in upper.shapes if each.placeholder is None)
        yield from (each for each in art if each.element.find(f"*/{A.custGeom}") is None)


def _saying(model: Paragraph, text: str) -> Element:
    paragraph = deepcopy(model.element)
    runs = paragraph.findall(A.r)
    if text != model.wording and runs:
        for each in [*runs[1:], *paragraph.iterchildren(A.br, A.fld), *runs[0].iter(A.t)]:
            next(each.iterancestors()).remove(each)
        etree.SubElement(runs[0], A.t).text = text
    return paragraph


def _settings(looks: Looks, paragraphs: list[Paragraph]) -> dict[str, set[Hashable]]:
    filled = [each for each in paragraphs if each.text]
    spaced = [dict(looks.paragraph(each.element)) for each in filled]
    letters = (pair for each in filled for pair in zip(*looks.letters(each), strict=True))
    sized = {look for letter, look in letters if letter != "\n"}
    found = {key: {each.get(key) for each in spaced} for key in SPACING}
    return found | {"sz": {dict(each).get("sz") for each in sized}}


def _spacing(
    key: str, old: set[Hashable], new: set[Hashable], size: int
) -> dict[Hashable, Hashable]:
    """Spacings may become one that is no wider, and that keeps lines apart."""
    if len(new) != 1 or old == new:
        return {}
    usual, least = (WHOLE, _LEAST_SPACING) if key == "lnSpc" else (0, 0)
    now, *before = (_share(each, size, usual) for each in (*new, *old))
    return dict.fromkeys(old, *new) if least <= now <= max(before, default=usual) else {}


def _share(spacing: Hashable, size: int, usual: int) -> float:
    """Of a single line of text in that size."""
    if not (isinstance(spacing, Node) and spacing.children):
        return usual
    value = whole_number(str(dict(spacing.children[0].attributes).get("val")))
    return value if spacing.children[0].tag == A.spcPct else value * WHOLE / _SINGLE / (size or 1)


def _sizes(old: set[Hashable], new: set[Hashable]) -> dict[Hashable, Hashable]:
    """Sizes may become one, or keep their order."""
    before, after = sorted(old, key=_size), sorted(new, key=_size)
    after *= len(before) if len(after) == 1 else 1
    pairs = dict(zip(before, after, strict=False))
    is_smaller = all(_size(a) / 2 <= _size(b) <= _size(a) for a, b in pairs.items())
    return pairs if len(before) == len(after) and is_smaller and old != new else {}


def _size(value: Hashable) -> int:
    return whole_number(str(value))
