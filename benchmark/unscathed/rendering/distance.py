"""How far one PDF is from another."""

import json
from itertools import zip_longest
from math import dist
from pathlib import Path

from rapidfuzz.distance import Indel

from unscathed.cache import cache_path, key_of
from unscathed.corpus.store import file_sha256
from unscathed.rendering import pixels
from unscathed.rendering.pdf import Comment, content_of
from unscathed.runs.durable import write_whole
from unscathed_leaderboard.studies.render import Distance

_SAME_PLACE_POINTS = 3


def distance(expected: Path, actual: Path, source: Path) -> Distance:
    wanted, found = content_of(expected), content_of(actual)
    pages = zip_longest(wanted.characters, found.characters, fillvalue="")
    return Distance(
        pixels=sum(pixels_by_page(expected, actual)),
        characters=sum(Indel.distance(*pair) for pair in pages),
        pages=len(found.characters) - len(wanted.characters),
        comments=_missing(wanted.comments, found.comments, content_of(source).comments),
        links=len(wanted.links ^ found.links),
    )


def pixels_by_page(one: Path, other: Path) -> list[int]:
    """Kept by the hash of the two files, and of the code that compares them."""
    if one == other:
        return []
    kept = cache_path("pixels", key_of(*map(file_sha256, (one, other, Path(pixels.__file__)))))
    if not kept.exists():
        pages = range(max(len(content_of(each).characters) for each in (one, other)))
        masks = (pixels.differing(pixels.painted(one, n), pixels.painted(other, n)) for n in pages)
        write_whole(kept, json.dumps([int(mask.sum()) for mask in masks]).encode())
    return list(json.loads(kept.read_bytes()))


def _missing(wanted: list[Comment], found: list[Comment], old: list[Comment]) -> int:
    """A comment of the source must keep its place. A new one may be worded and signed freely."""
    known = {each[:2] for each in old}
    kept = [each for each in wanted if each[:2] in known]
    lost = sum(not any(_is_the_same(each, other) for other in found) for each in kept)
    added = sum(each[:2] not in known for each in found)
    return lost + max(0, len(wanted) - len(kept) - added)


def _is_the_same(one: Comment, other: Comment) -> bool:
    return one[:3] == other[:3] and dist(one[3:], other[3:]) <= _SAME_PLACE_POINTS
