"""A cache whose hits run no Python, since there is one for each character of a deck."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

_MOST_REMEMBERED = 20_000


class Memo(dict[K, V]):
    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._work_out(key)
        return value
