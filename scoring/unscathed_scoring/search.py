"""Finds which of many texts hold some words, with no step in Python for those that do not."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Searchable(Generic[Item]):
    def __init__(self, texts: Mapping[Item, str]) -> None:
        self._items = list(texts)
        self._joined = "\0".join(texts.values())  # No XML holds this character.
        self._ends = list(accumulate(len(text) + 1 for text in texts.values()))

    def holding(self, words: str) -> Iterator[Item]:
        """In order."""
        at = self._joined.find(words) if self._items and "\0" not in words else -1
        while at >= 0:
            index = bisect_right(self._ends, at)
            yield self._items[index]
            at = self._joined.find(words, self._ends[index])
