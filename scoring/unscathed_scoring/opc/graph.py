"""Works through parts that lead to one another, in chains of any length and in cycles."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from unscathed_scoring.opc.package import Part

Item = TypeVar("Item")
Result = TypeVar("Result")


def leaves_first(
    start: Item,
    onward: Callable[[Item], Iterable[Item]],
    work: Callable[[Item], Result],
    results: dict[Item, Result],
    meanwhile: Result,
) -> Result:
    """Does `work` on all that an item leads to before the item, so that it need not recurse.

    Within a cycle, `work` finds `meanwhile` in `results` for the items that are not yet done.
    """
    if start not in results:
        results[start] = meanwhile
        path = [(start, iter(onward(start)))]
        while path:
            item, rest = path[-1]
            following = next((each for each in rest if each not in results), None)
            if following is None:
                results[item] = work(item)
                path.pop()
            else:
                results[following] = meanwhile
                path.append((following, iter(onward(following))))
    return results[start]


def counterparts(parts: tuple[Part, Part]) -> Iterator[tuple[Part, Part]]:
    """The parts that two versions of one part lead to under the same id."""
    for old in parts[0].relationships.values():
        new = parts[1].relationships.get(old.id)
        if old.part and new and new.part:
            yield old.part, new.part
