"""What a check yields, before it is matched against the source and put into words."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from unscathed_scoring.findings import Finding, Rule
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element

T = TypeVar("T")

# For one check. A few kilobytes of zip can hold millions of faults, whose findings would not fit.
MAX_FAULTS = 50_000


class Fault(NamedTuple):
    rule: Rule
    message: str
    part: Part | None = None
    element: Element | None = None
    subject: Hashable = None
    """Tells apart faults of one rule in one place. Never an id or a name that a save may change."""
    inherited: bool = False
    """It is in markup that a correct edit copies when it splits a run or adds a paragraph."""

    def finding(self, place: str = "") -> Finding:
        if self.part is None:
            return self.rule.finding(self.message + place)
        where = "" if self.element is None else self.part.paths.to(self.element)
        return self.rule.finding(self.message + place, self.part.name, where)


def repeats(items: Iterable[T], key: Callable[[T], Hashable]) -> Iterator[T]:
    """Each item whose key an earlier item had. A key of None is no key."""
    seen: set[Hashable] = set()
    for item in items:
        value = key(item)
        if value is not None and value in seen:
            yield item
        seen.add(value)
