"""A file as its text, and the things that stand in that text."""

from collections.abc import Hashable
from typing import NamedTuple


class Thing(NamedTuple):
    kind: str
    meaning: Hashable
    """All that a reader could tell it by, but for its place. No id or spelling is part of this."""
    start: int = 0
    """Where it stands in the text. Both are 0 for what has no place there."""
    end: int = 0


class Inventory:
    def __init__(self) -> None:
        self._pieces: list[str] = []
        self.size = 0
        self.things: list[Thing] = []
        self._last: dict[tuple[str, Hashable], int] = {}

    @property
    def text(self) -> str:
        return "".join(self._pieces)

    def write(self, text: str) -> None:
        self._pieces.append(text)
        self.size += len(text)

    def add(self, kind: str, meaning: Hashable, start: int | None = None) -> None:
        """From `start` to the end of what is written. By default, at that end."""
        self.things.append(Thing(kind, meaning, self.size if start is None else start, self.size))

    def add_unplaced(self, kind: str, meaning: Hashable) -> None:
        self.things.append(Thing(kind, meaning))

    def extend(self, kind: str, meaning: Hashable, start: int) -> None:
        """Joins it to the same just before it, since the borders of runs mean nothing."""
        last = self._last.get((kind, meaning))
        if last is not None and self.things[last].end == start:
            self.things[last] = self.things[last]._replace(end=self.size)
        else:
            self._last[kind, meaning] = len(self.things)
            self.add(kind, meaning, start)

    def rewrite(self, start: int, end: int, text: str) -> None:
        """Whatever covered the old characters covers the new ones."""

        def moved(offset: int) -> int:
            if start < offset < end:
                return start + (offset - start) * len(text) // (end - start)
            return offset if offset <= start else offset + len(text) - (end - start)

        whole = self.text
        self._pieces, self.size = [whole[:start], text, whole[end:]], moved(self.size)
        self.things = [
            Thing(kind, meaning, moved(first), moved(last))
            for kind, meaning, first, last in self.things
        ]
