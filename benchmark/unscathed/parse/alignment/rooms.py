"""Where in an output the rest of a source's passage can be, once its neighbours are found."""

from bisect import bisect_left, bisect_right
from itertools import groupby

from unscathed.parse.alignment.passages import Passage, Place, Token, free_tokens

_EVERYWHERE: tuple[Place, Place] = ((-1, 0), (2**62, 0))


class Rooms:
    def __init__(self, gold: list[Passage], pred: list[Passage]) -> None:
        self._loose = free_tokens(pred)
        self._places = [token.place for token in self._loose]
        self._end_of_flow = (sum(each.aside is None for each in pred), -1)
        self._bounds: dict[Passage, tuple[Place, Place]] = {}
        for _, story in groupby(gold if self._loose else (), lambda each: id(each.aside)):
            self._bound(list(story))

    def _bound(self, story: list[Passage]) -> None:
        extents = [each.extent() for each in story]
        found = list(filter(None, extents))
        start, end = _EVERYWHERE
        if story[0].aside is None:
            end = self._end_of_flow
        elif found:
            start, end = _whole_passages((min(found)[0], max(found)[1]))
        starts = []
        for extent in extents:
            starts.append(start)
            start = extent[1] if extent else start
        for passage, extent, start in reversed(list(zip(story, extents, starts, strict=True))):
            if extent is None or (start < extent[0] and extent[1] < end):
                self._bounds[passage] = start, end
            else:
                self._bounds[passage] = _whole_passages(extent)
            end = extent[0] if extent else end

    def _between(self, start: Place, end: Place) -> list[Token]:
        found = self._loose[bisect_left(self._places, start) : bisect_right(self._places, end)]
        return [token for token in found if token.is_free]

    def is_anywhere(self, passage: Passage) -> bool:
        return self._bounds.get(passage) == _EVERYWHERE

    def around(self, passage: Passage) -> list[Token]:
        """The free tokens between the passages before and after it."""
        return self._between(*self._bounds[passage]) if self._loose else []

    def beside(self, passage: Passage) -> list[Token]:
        """Of those, the ones in the passages that hold it, if any do."""
        if not self._loose or (extent := passage.extent()) is None:
            return self.around(passage)
        (start, end), (first, last) = self._bounds[passage], _whole_passages(extent)
        return self._between(max(start, first), min(end, last))


def _whole_passages(extent: tuple[Place, Place]) -> tuple[Place, Place]:
    return (extent[0][0], -1), (extent[1][0], _EVERYWHERE[1][0])
