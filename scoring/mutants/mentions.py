"""A test that shares a rare word with a line of code is likely to be about that line."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path

from mutants.reach import Judge


class Mentions:
    def __init__(self, tree: Path, judges: list[Judge]) -> None:
        of_file = cache(lambda file: _words((tree / file).read_text(encoding="utf-8")))
        self._in_names = {each.id: _words(each.id) for each in judges}
        self._in_files = {each.id: of_file(each.id.partition("::")[0]) for each in judges}

    def odds(self, line: str) -> Callable[[Judge], float]:
        """For each test, the share of tests that have the rarest word that it shares."""
        words = _words(line)
        by_name, by_file = (_shares(each, words) for each in (self._in_names, self._in_files))
        return lambda judge: min(by_name[judge.id], by_file[judge.id])


def _shares(said: dict[str, set[str]], words: set[str]) -> dict[str, float]:
    shared = {test: words & own for test, own in said.items()}
    counts = Counter(word for each in shared.values() for word in each)
    rarest = {
        test: min(map(counts.__getitem__, each), default=len(said)) for test, each in shared.items()
    }
    return {test: count / len(said) for test, count in rarest.items()}


def _words(text: str) -> set[str]:
    return set(re.findall("[A-Za-z]{2,}", text))
