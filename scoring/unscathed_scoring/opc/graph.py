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

    Within a cycle, `work` finds `meanwhile` in `results` for the items that are not yet done. It
    is then done once more on each, so that every result rests on the whole cycle.
    """
    if start in results:
        return results[start]
    results[start] = meanwhile
    path, done, has_cycle = {start: iter(onward(start))}, [], False
    while path:
        item = next(reversed(path))
        for following in path[item]:
            has_cycle |= following in path
            if following not in results:
                results[following], path[following] = meanwhile, iter(onward(following))
                break
        else:
            results[item] = work(item)
            done.append(path.popitem()[0])
    for item in done if has_cycle else ():
        results[item] = work(item)
    return results[start]


def counterparts(parts: tuple[Part, Part]) -> Iterator[tuple[Part, Part]]:
    """The parts that two versions of one part lead to under the same id."""
    for old in parts[0].relationships.values():
        new = parts[1].relationships.get(old.id)
        if old.part and new and new.part:
            yield old.part, new.part
