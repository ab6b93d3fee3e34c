"""The replacements that a task asks for everywhere."""

import re
from collections.abc import Mapping, Sequence

_NUMBER = re.compile(r"-?[\d.]+(E[-+]?\d+)?", re.IGNORECASE)


class Renames:
    def __init__(self, pairs: Sequence[tuple[str, str]] = ()) -> None:
        self._next = dict(pairs)
        self._last = _merged(pairs)
        names = sorted(filter(None, self._last), key=len, reverse=True)
        self._names = re.compile("|".join(map(re.escape, names))) if names else None

    def made(self, text: str) -> str:
        """With all of them made at once."""
        return self._replaced(text, self._next)

    def either_way(self, text: str) -> str:
        """The same whether they were made in the text or not."""
        return self._replaced(text, self._last)

    def _replaced(self, text: str, names: Mapping[str, str]) -> str:
        # “12” is not in 3.12 or in 120.
        if self._names is None or _NUMBER.fullmatch(text):
            return names.get(text, text)
        return self._names.sub(lambda match: names.get(match[0], match[0]), text)


def _merged(pairs: Sequence[tuple[str, str]]) -> dict[str, str]:
    """One name for all that renames connect: a year may roll on to one that itself rolls on."""
    merged: dict[str, str] = {}
    for pair in pairs:
        old, new = (merged.setdefault(name, name) for name in pair)
        merged |= {name: old and new for name, now in merged.items() if now in (old, new)}
    return merged
