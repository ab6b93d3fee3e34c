"""What an editor may do so that the text of a shape that it edited still fits."""

from collections.abc import Hashable
from copy import deepcopy
from functools import cached_property

from lxml import etree

from unscathed_scoring.deck.looks import SPACING, Look, Looks, without
from unscathed_scoring.deck.names import A, P
from unscathed_scoring.deck.shapes import Paragraph, Shape, number
from unscathed_scoring.fidelity.deck import frames
from unscathed_scoring.fidelity.deck.plan import NewParagraph, Plan
from unscathed_scoring.opc.xml import Element

_WHOLE = 100_000
# PowerPoint shrinks text no further than this.
_LEAST_SCALE = 25_000
# An editor that cannot lay text out has to guess, and may play safe by this much.
_LEAST_SHARE = 0.6


def scale_of(body: Look) -> int | None:
    """None unless the text is set to shrink."""
    fit = frames.autofit(body)
    if fit is None or fit.tag != A.normAutofit:
        return None
    return number(str(dict(fit.attributes).get("fontScale")), _WHOLE)


def is_fair_scale(shape: Shape, scale: int, former: int = _WHOLE) -> bool:
    if scale >= _LEAST_SHARE * former:
        return scale <= _WHOLE
    # Imported here because most comparisons measure nothing.
    from unscathed_scoring.textfit.placed import shrink_to_fit

    needed = shrink_to_fit(shape.part, shape.element) or 0
    return scale >= max(_LEAST_SCALE, _LEAST_SHARE * needed)


def is_shrunk_only(shape: Shape, old: Look, new: Look) -> bool:
    """Whether the two differ in no more than the scale that is stored for the text to fit."""
    scale = scale_of(new)
    is_same = without(old, "autofit") == without(new, "autofit")
    return is_same and scale is not None and is_fair_scale(shape, scale, scale_of(old) or _WHOLE)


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

    def may_grow(self, was: frames.Box, now: frames.Box) -> bool:
        """Over nothing that it did not already touch."""
        others = (each for each in self._new.page.shapes if each is not self._new)
        boxes = filter(None, (frames.box(frames.transform_of(each)) for each in others))
        is_free = all(was.meets(each) or not now.meets(each) for each in boxes)
        return is_free and now.holds(was) and self._is_cramped

    def tighten(self, before: Looks, after: Looks) -> None:
        """Has the source read as the output is set, if all of its text was tightened alike."""
        kept = [each for each in self._old.own_paragraphs if each not in self._plan.deletions]
        old, new = _settings(before, kept), _settings(after, self._new.own_paragraphs)
        changes = {key: _spacing(old[key], new[key]) for key in SPACING}
        changes["sz"] = _sizes(old["sz"], new["sz"])
        changes = {key: each for key, each in changes.items() if each and self._states(key)}
        if changes and self._is_cramped:
            before.changes = changes

    def _states(self, key: str) -> bool:
        """Text that has merely lost its own setting was not tightened."""
        filled = [each.element for each in self._new.own_paragraphs if each.text]
        if key != "sz":
            return all(each.find(f"{A.pPr}/{A.braced}{key}") is not None for each in filled)
        runs = (run for each in filled for run in each.iterchildren(A.r))
        return all(run.find(f"{A.rPr}[@sz]") is not None for run in runs)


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
    sized = {look for each in filled for look in looks.letters(each).looks}
    found = {key: {each.get(key) for each in spaced} for key in SPACING}
    return found | {"sz": {dict(each).get("sz") for each in sized}}


def _spacing(old: set[Hashable], new: set[Hashable]) -> dict[Hashable, Hashable]:
    return dict.fromkeys(old, *new) if len(new) == 1 and old != new else {}


def _sizes(old: set[Hashable], new: set[Hashable]) -> dict[Hashable, Hashable]:
    """Sizes may become one, or keep their order."""
    before, after = sorted(old, key=_size), sorted(new, key=_size)
    after *= len(before) if len(after) == 1 else 1
    pairs = dict(zip(before, after, strict=False))
    is_smaller = all(_size(a) / 2 <= _size(b) <= _size(a) for a, b in pairs.items())
    return pairs if len(before) == len(after) and is_smaller and old != new else {}


def _size(value: Hashable) -> int:
    return number(str(value))
