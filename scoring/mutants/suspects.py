"""The tests that may notice a mutant, the likeliest for their cost first."""

import ast
import re
from collections import Counter
from collections.abc import Hashable, Iterable
from functools import cache
from pathlib import Path

from mutants.mentions import Mentions
from mutants.population import Mutant
from mutants.reach import Judge, Lines, union
from mutants.workspace import Workspace

Candidate = tuple[Judge, Hashable, float]
"""A test, its route through the code, and how many times its cost it counts for."""

_STARTING_A_TEST = 0.003
_ONLY_IN_THE_FILE, _UNRELATED = 10, 100


class Suspects:
    def __init__(self, space: Workspace, judges: list[Judge], imported: Lines) -> None:
        self._package, self._judges, self._imported = space.package, judges, imported
        self._mentions = Mentions(space.tree, judges)

    def of_mutant(self, mutant: Mutant) -> list[Judge]:
        source = (self._package / mutant.path).read_text(encoding="utf-8")
        odds = self._mentions.odds(source.split("\n")[mutant.line - 1])
        near = self._near(mutant, source)
        return _ordered((each, route, penalty * odds(each)) for each, route, penalty in near)

    def of_rule(self, code: str) -> list[Judge]:
        return _ordered((each, each.codes, 1) for each in self._judges if code in each.codes)

    def _near(self, mutant: Mutant, source: str) -> list[Candidate]:
        site = {mutant.path: _bits(mutant.lines)}
        if not _meet(self._imported, site):
            return [(each, each.lines[mutant.path], 1) for each in self._reaching(site)]
        uses = union(site, self._uses(mutant, source))
        return [_by_nearness(each, uses, mutant.path) for each in self._judges]

    def _reaching(self, lines: Lines) -> list[Judge]:
        return [each for each in self._judges if _meet(each.lines, lines)]

    def _uses(self, mutant: Mutant, source: str) -> Lines:
        """The lines that name what the mutant's statement defines."""
        body = ast.parse(source).body
        statement = next(each for each in body if mutant.line <= (each.end_lineno or 0))
        name = re.findall(r"\w+", getattr(statement, "name", None) or ast.unparse(statement))[0]
        places = _words(self._package).get(name, {})
        return {mutant.path: places.get(mutant.path, 0)} if name.startswith("_") else places


def _by_nearness(judge: Judge, uses: Lines, path: str) -> Candidate:
    if route := tuple(judge.lines[each] for each in uses if judge.lines.get(each, 0) & uses[each]):
        return judge, route, 1
    return judge, judge.lines.get(path), _ONLY_IN_THE_FILE if path in judge.lines else _UNRELATED


def _ordered(candidates: Iterable[Candidate]) -> list[Judge]:
    """Cases of one test that take one route tend to pass alike."""
    alike: Counter[Hashable] = Counter()
    ranked = []
    for judge, route, penalty in sorted(candidates, key=lambda each: each[0].seconds):
        kind = judge.id.partition("[")[0], route
        alike[kind] += 1
        ranked.append(((judge.seconds + _STARTING_A_TEST) * penalty * alike[kind], judge))
    return [judge for _, judge in sorted(ranked, key=lambda each: each[0])]


@cache
def _words(package: Path) -> dict[str, Lines]:
    places: dict[str, Lines] = {}
    for file in package.rglob("*.py"):
        path = file.relative_to(package).as_posix()
        for number, line in enumerate(file.read_text(encoding="utf-8").split("\n"), 1):
            for word in re.findall(r"\w+", line):
                lines = places.setdefault(word, {})
                lines[path] = lines.get(path, 0) | 1 << number
    return places


def _bits(lines: range) -> int:
    return sum(1 << line for line in lines)


def _meet(first: Lines, second: Lines) -> bool:
    return any(first.get(path, 0) & bits for path, bits in second.items())
