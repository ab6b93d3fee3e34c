"""Compares two versions of a slide, a notes page, a layout or a master."""

from collections.abc import Iterator

from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.model import Page
from unscathed_scoring.deck.shapes import Paragraph, Shape
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck import frames, sketches
from unscathed_scoring.fidelity.deck.animations import effects, timeline
from unscathed_scoring.fidelity.deck.comparison import (
    Comparison,
    as_they_were,
    difference,
    is_alike,
    line_up,
)
from unscathed_scoring.fidelity.deck.lineup import Sketch
from unscathed_scoring.fidelity.deck.parts import compare_related
from unscathed_scoring.fidelity.deck.plan import Arrival, Plan
from unscathed_scoring.fidelity.deck.rules import ANIMATION_CHANGED, PAGE_CHANGED, SHAPE_CHANGED
from unscathed_scoring.fidelity.deck.shapes import ShapePair
from unscathed_scoring.findings import Rule, quote
from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import MC, A, P
from unscathed_scoring.opc.xml import Element

_HIDDEN = ("show", "0")


def compare_pages(
    comparison: Comparison, old: Page, new: Page, rewritten: Shape | None = None
) -> None:
    """The text of the `rewritten` shape is left to the caller."""
    has_same_links = comparison.has_same_links(old.part, new.part)
    is_same = has_same_links and old.part.data == new.part.data
    if not is_same or old.part.root in comparison.plan.touched:
        _PagePair(comparison, old, new, has_same_links).compare(rewritten)
    if not has_same_links:
        compare_related(comparison, old.part, new.part)


class _PagePair:
    def __init__(self, comparison: Comparison, old: Page, new: Page, has_same_links: bool) -> None:
        self._comparison, self._old, self._new = comparison, old, new
        self._has_same_links = has_same_links
        self._partners: dict[Paragraph, Paragraph] = {}

    def compare(self, rewritten: Shape | None) -> None:
        comparison, part = self._comparison, self._new.part
        pairs = list(self._pair(self._old.tree, self._new.tree))
        comparison.origins[part] = {new.element: (old.part, old.element) for old, new in pairs}
        comparison.new.shape_ids[part] = self._ids(pairs)
        for old, new in pairs:
            if self._is_untouched(old, new):
                self._partners.update(zip(old.own_paragraphs, new.own_paragraphs, strict=True))
            else:
                self._partners |= ShapePair(comparison, old, new).compare(
                    with_text=old is not rewritten
                )
        self._surroundings()
        self._animations()

    def _ids(self, pairs: list[tuple[Shape, Shape]]) -> dict[str, str]:
        """Of shapes that share an id, one that has kept it is meant."""
        ids = {str(shape.id): "a new shape" for shape in self._new.shapes}
        ordered = sorted(pairs, key=lambda pair: pair[0].id == pair[1].id)
        return ids | {str(new.id): str(old.id) for old, new in ordered}

    def _is_untouched(self, old: Shape, new: Shape) -> bool:
        is_plain = not old.members and old.element.tag != P.cxnSp
        is_asked = old.element in self._comparison.plan.touched
        return (
            self._has_same_links
            and is_plain
            and not is_asked
            and is_alike(old.element, new.element)
        )

    def _pair(self, old: Shape, new: Shape) -> Iterator[tuple[Shape, Shape]]:
        """Every shape below the two that has a partner. The others are reported."""
        before, after = old.members, new.members
        if old.element.tag == MC.AlternateContent and (old.text != new.text or not _fallbacks(new)):
            # Only PowerPoint can draw again the copy that older readers show.
            if _fallbacks(old) and not _fallbacks(new):
                self._add(rules.FALLBACK_DROPPED, f"{_name(old)} has lost its fallback", new)
            before, after = ([m for m in s.members if m not in _fallbacks(s)] for s in (old, new))
        lineup = line_up(
            self._comparison, as_they_were(before), after, self._sketch, _sketch_actual
        )
        for each in lineup.lost:
            self._comparison.report.characters_lost += len(each.text)
            self._add(rules.LOST, f"{_name(each)} is gone from {self._new}", new)
        for each in lineup.added:
            self._add(rules.ADDED, f"{_name(each)} is new on {self._new}", each)
        for each in lineup.moved:
            message = f"{each.label} on {self._new} is now in front of or behind other shapes"
            self._add(SHAPE_CHANGED, message, new)
        for pair in lineup.kept:
            yield pair
            yield from self._pair(*pair) if pair[0].members or pair[1].members else ()

    def _sketch(self, shape: Shape | Arrival) -> Sketch:
        assert isinstance(shape, Shape)
        return sketches.of_shape(shape, self._comparison.plan)

    def _add(self, rule: Rule, message: str, at: Shape | None = None) -> None:
        self._comparison.report.add(rule, message, self._new.part, at.element if at else None)

    def _surroundings(self) -> None:
        old = surroundings(self._comparison.old, self._old)
        new = surroundings(self._comparison.new, self._new)
        if old and new and (_HIDDEN in old.attributes) != (_HIDDEN in new.attributes):
            now = "hidden" if _HIDDEN in new.attributes else "shown"
            self._add(rules.VISIBILITY_CHANGED, f"{self._new} is now {now}")
        elif found := difference(old, new):
            self._add(PAGE_CHANGED, f"on {self._new}, {found}")

    def _animations(self) -> None:
        origins = {new: old.index for old, new in self._partners.items()}
        old = timeline(
            self._comparison.old, self._old, lambda p: p.index if p in self._partners else None
        )
        new = timeline(self._comparison.new, self._new, origins.get)
        if found := difference(old, new):
            counts = effects(old), effects(new)
            found = found if counts[0] == counts[1] else "{1} play where {0} should".format(*counts)
            verdict = f"changed: {found}" if old and new else "are gone" if old else "are new"
            self._add(ANIMATION_CHANGED, f"the animations of {self._new} {verdict}")


def surroundings(canon: Canon, page: Page) -> Node | None:
    """All of a page but its shapes and their animations."""
    root, tree = page.part.root, page.tree.element
    skip: set[Element | None] = {each.element for each in page.tree.members}
    # The tree is written like a group, but nothing reads its name or its frame.
    skip |= {root.find(P.timing), tree.find(f"{P.nvGrpSpPr}/{P.cNvPr}")}
    transform = page.tree.transform
    if frames.box(transform) == frames.box(transform, A.chOff, A.chExt):
        skip.add(transform)
    return canon.node(root, page.part, skip)


def _fallbacks(shape: Shape) -> list[Shape]:
    return [each for each in shape.members if each.element.tag == MC.Fallback]


def _sketch_actual(shape: Shape) -> Sketch:
    return sketches.of_shape(shape, Plan())


def _name(shape: Shape) -> str:
    return shape.label + (f", which says {quote(shape.text)}," if shape.text else "")
