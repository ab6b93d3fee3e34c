"""A batch may put only one paragraph in a gap, so further ones go ahead in batches of their own."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any

Step = dict[str, Any]

_PLACES = ("at", "before", "after")
_ADDRESS = re.compile(r"((?:\w+(?:\.\w+)?/)?)p(\d+)#\w+")


def send(steps: list[Step], run: Callable[[list[Step]], Any]) -> None:
    while ahead := _ahead(steps):
        moved = run([steps[index] for index in ahead])["address_map"]
        steps = [_readdressed(step, moved) for at, step in enumerate(steps) if at not in ahead]
    run(steps)


def _ahead(steps: list[Step]) -> list[int]:
    """Of each crowded gap, the step that lies furthest from its neighbour."""
    gaps = defaultdict(list)
    for index, step in enumerate(steps):
        if neighbour := _ADDRESS.match(step.get("before") or step.get("after") or ""):
            gaps[neighbour[1], int(neighbour[2]) + ("after" in step)].append(index)
    crowded = (gap for gap in gaps.values() if gap[1:])
    return [next((index for index in gap if "before" in steps[index]), gap[-1]) for gap in crowded]


def _readdressed(step: Step, moved: dict[str, str]) -> Step:
    def now(address: re.Match[str]) -> str:
        return moved.get(address[0], address[0])

    return step | {key: _ADDRESS.sub(now, step[key]) for key in _PLACES if key in step}
