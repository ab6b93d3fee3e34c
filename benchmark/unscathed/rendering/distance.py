"""How far one PDF is from another."""

from collections import Counter
from functools import lru_cache
from itertools import zip_longest
from math import dist
from pathlib import Path

from unscathed.rendering.pdf import Comment, content_of
from unscathed.rendering.pixels import differing, painted
from unscathed_leaderboard.studies.render import Distance

_SAME_PLACE_POINTS = 3


def distance(expected: Path, actual: Path, source: Path) -> Distance:
    wanted, found = content_of(expected), content_of(actual)
    pages = zip_longest(wanted.characters, found.characters, fillvalue=Counter[str]())
    return Distance(
        pixels=sum(pixels_by_page(expected, actual)),
        characters=sum((one - other).total() + (other - one).total() for one, other in pages),
        pages=len(found.characters) - len(wanted.characters),
        comments=_missing(wanted.comments, found.comments, content_of(source).comments),
        links=len(wanted.links ^ found.links),
    )


@lru_cache(maxsize=1024)
def pixels_by_page(one: Path, other: Path) -> tuple[int, ...]:
    if one == other:
        return ()
    count = max(len(content_of(each).characters) for each in (one, other))
    return tuple(int(differing(painted(one, n), painted(other, n)).sum()) for n in range(count))


def _missing(wanted: list[Comment], found: list[Comment], old: list[Comment]) -> int:
    """A comment of the source must keep its place. A new one may be worded and signed freely."""
    known = {each[:2] for each in old}
    kept = [each for each in wanted if each[:2] in known]
    lost = sum(not any(_is_the_same(each, other) for other in found) for each in kept)
    added = sum(each[:2] not in known for each in found)
    return lost + max(0, len(wanted) - len(kept) - added)


def _is_the_same(one: Comment, other: Comment) -> bool:
    return one[:3] == other[:3] and dist(one[3:], other[3:]) <= _SAME_PLACE_POINTS
