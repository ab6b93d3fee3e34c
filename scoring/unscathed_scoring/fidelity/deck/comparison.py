"""Two versions of a deck, what was asked, and what has been found so far."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import Generic, NamedTuple, TypeVar

from lxml import etree

from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.model import Deck
from unscathed_scoring.deck.shapes import Shape
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck.lineup import Fate, Sketch, pair_up, strays
from unscathed_scoring.fidelity.deck.plan import Arrival, Item, MovedSlide, Plan, Request, Slot
from unscathed_scoring.fidelity.report import Report
from unscathed_scoring.findings import Rule
from unscathed_scoring.opc.canonical import Node, first_difference
from unscathed_scoring.opc.graph import counterparts, leaves_first
from unscathed_scoring.opc.package import Part, Relationship
from unscathed_scoring.opc.xml import Element, local_name

Partner = TypeVar("Partner")


class Comparison:
    def __init__(self, source: Deck, output: Deck, plan: Plan) -> None:
        self.source, self.output, self.plan = source, output, plan
        self.old, self.new = Canon(plan.renames), Canon(plan.renames)
        self.report = Report()
        self.attempted: set[Request] = set()
        self.origins: dict[Part, dict[Element, tuple[Part, Element]]] = {}
        """For each slide of the output that may differ: the source of each of its shapes."""
        self._same: dict[tuple[Part, Part], bool] = {}

    def under(self, plan: Plan) -> "Comparison":
        """For a copy of a slide, whose findings are kept apart."""
        other = copy(self)
        other.plan, other.report = plan, Report()
        return other

    def add(self, rule: Rule, message: str, shape: Shape, node: Element | None = None) -> None:
        """About something in a shape of the output."""
        node = shape.element if node is None else node
        self.report.add(rule, f"in {shape}, {message}", shape.part, node)

    def fail(self, request: Request, verdict: str, rule: Rule = rules.DONE_WRONGLY) -> None:
        self.attempted.add(request)
        self.report.add(rule, f"{request.description} {verdict}", request.part, request.node)

    def is_same_target(self, old: Relationship | None, new: Relationship | None) -> bool:
        before, after = old and old.part, new and new.part
        is_plain = before not in self.old.stand_ins and old and new and old.type == new.type
        if is_plain and before and after and self._is_same_part(before, after):
            return True
        if self.plan.renames and old and old.kind == "chart":
            # Only its workbook's cells show whether the names went the right way.
            return False
        return self.old.target(old) == self.new.target(new)

    def _is_same_part(self, old: Part, new: Part) -> bool:
        """Written the same way, which spares working out what it means."""
        return leaves_first((old, new), self._onward, self._are_same, self._same, False)

    def _onward(self, parts: tuple[Part, Part]) -> Iterator[tuple[Part, Part]]:
        if parts[0].data == parts[1].data:
            yield from (each for each in counterparts(parts) if each[0] not in self.old.stand_ins)

    def _are_same(self, parts: tuple[Part, Part]) -> bool:
        return parts[0].data == parts[1].data and self.has_same_links(*parts)

    def has_same_links(self, old: Part, new: Part) -> bool:
        before, after = old.relationships, new.relationships
        keys = before.keys() | after.keys()
        return all(self.is_same_target(before.get(key), after.get(key)) for key in keys)


def is_alike(old: Element, new: Element) -> bool:
    return etree.tostring(old, with_tail=False) == etree.tostring(new, with_tail=False)


def difference(old: Node | None, new: Node | None) -> str:
    """Empty if there is none."""
    if old and new:
        return "" if old == new else first_difference(old, new)
    either = old or new
    return f"<{local_name(either.tag)}> is {'gone' if old else 'new'}" if either else ""


class Lineup(NamedTuple, Generic[Item, Partner]):
    kept: list[tuple[Item, Partner]]
    """Those that should have gone, and have not, included."""
    arrived: list[tuple[Arrival, Partner]]
    lost: list[Item]
    added: list[Partner]
    moved: list[Item]
    misplaced: list[Arrival]


def line_up(
    comparison: Comparison,
    slots: Sequence[Slot[Item]],
    actual: Sequence[Partner],
    sketch: Callable[[Item | Arrival], Sketch],
    sketch_actual: Callable[[Partner], Sketch],
) -> Lineup[Item, Partner]:
    """Also notes which of the deletions and arrivals were attempted."""
    pairs = pair_up(list(_sketches(slots, sketch)), [sketch_actual(each) for each in actual])
    out_of_place = strays(pairs, lambda index: slots[index].item is None)
    taken = set(pairs.values())
    added = [each for index, each in enumerate(actual) if index not in taken]
    lineup: Lineup[Item, Partner] = Lineup([], [], [], added, [], [])
    for index, (item, request) in enumerate(slots):
        if isinstance(request, Arrival) and index in pairs:
            comparison.attempted.add(request)
            lineup.arrived.append((request, actual[pairs[index]]))
            lineup.misplaced.extend([request] * (index in out_of_place))
        elif item is not None and index in pairs:
            lineup.kept.append((item, actual[pairs[index]]))
            lineup.moved.extend([item] * (index in out_of_place))
        elif item is not None and request:
            comparison.attempted.add(request)
        elif item is not None:
            lineup.lost.append(item)
    return lineup


def _sketches(
    slots: Sequence[Slot[Item]], sketch: Callable[[Item | Arrival], Sketch]
) -> Iterator[Sketch]:
    for item, request in slots:
        if isinstance(request, Arrival):
            yield sketch(request)._replace(
                fate=Fate.MOVES if isinstance(request, MovedSlide) else Fate.ARRIVES
            )
        elif item is not None:
            yield sketch(item)._replace(fate=Fate.GOES if request else Fate.STAYS)


def as_they_were(items: Sequence[Item]) -> list[Slot[Item]]:
    return [Slot(each, None) for each in items]
