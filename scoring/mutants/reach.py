"""Which lines and rules each test reaches, and what it costs."""

import importlib
import pkgutil
import sys
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from coverage import Coverage

from mutants.forks import Ran, Tests, forked, with_tests
from mutants.workspace import STALENESS_TESTS, Workspace

Lines = dict[str, int]
"""For each file of the grader, a bit for each line."""

_IMPORTING, _COLLECTING = "importing", "collecting"
_MOST_SECONDS = 600


class Judge(NamedTuple):
    """A test that passes on the grader as it is."""

    id: str
    version: str
    seconds: float
    lines: Lines
    codes: frozenset[str]


class Reach(NamedTuple):
    judges: list[Judge]
    imported: Lines
    """What runs before any test does. Every test may depend on it."""


def reach(space: Workspace, file: str) -> Reach:
    return space.remember(f"reach/{space.version(file)}", partial(_traced, space, file))


def _traced(space: Workspace, file: str) -> Reach:
    def work(send: Callable[[Reach], None]) -> None:
        with_tests(space.tree, lambda tests: send(_trace(space, file, tests)))

    for found in list(forked(work)):
        return found
    raise RuntimeError(f"{file} does not pass on the grader as it is")


def _trace(space: Workspace, file: str, tests: Tests) -> Reach:
    coverage = Coverage(data_file=None, config_file=False, include=f"{space.package}/*")
    results: dict[str, tuple[Ran, frozenset[str]]] = {}
    with coverage.collect():
        coverage.switch_context(_IMPORTING)
        for module in pkgutil.walk_packages([str(space.package)], f"{space.package.name}."):
            importlib.import_module(module.name)
        codes = _watch_rules()
        coverage.switch_context(_COLLECTING)
        ids = [id for id in tests.collect(file) if not STALENESS_TESTS.search(id)]
        caches = _caches(space.tree)
        for id in ids:
            for clear in (*caches, codes.clear):
                clear()
            coverage.switch_context(id)
            results[id] = tests.run(id, _MOST_SECONDS), frozenset(codes)
    if failures := {id: ran.failure for id, (ran, _) in results.items() if ran.failure}:
        raise RuntimeError(failures)
    lines = _by_context(coverage, space.package)
    judges = [
        Judge(id, space.version(file), ran.seconds, lines[id], found)
        for id, (ran, found) in results.items()
        if not ran.is_skipped
    ]
    return Reach(judges, union(lines[_IMPORTING], lines[_COLLECTING]))


def union(*several: Lines) -> Lines:
    together: Lines = {}
    for lines in several:
        for path, bits in lines.items():
            together[path] = together.get(path, 0) | bits
    return together


def _watch_rules() -> set[str]:
    from unscathed_scoring.findings import Rule

    codes: set[str] = set()
    finding = Rule.finding

    def watched(rule: Rule, *arguments: Any, **options: Any) -> Any:
        codes.add(rule.code)
        return finding(rule, *arguments, **options)

    Rule.finding = watched  # type: ignore[method-assign, assignment]
    return codes


def _caches(tree: Path) -> list[Callable[[], None]]:
    """A test that is served from a cache depends on lines that it does not run."""
    ours = [
        each for each in list(sys.modules.values()) if str(tree) in str(vars(each).get("__file__"))
    ]
    values = [value for module in ours for value in vars(module).values()]
    return [each.cache_clear for each in values if hasattr(type(each), "cache_clear")]


def _by_context(coverage: Coverage, package: Path) -> dict[str, Lines]:
    data = coverage.get_data()
    lines: dict[str, Lines] = defaultdict(dict)
    for file in data.measured_files():
        path = Path(file).relative_to(package).as_posix()
        for line, contexts in data.contexts_by_lineno(file).items():
            for context in contexts:
                lines[context][path] = lines[context].get(path, 0) | 1 << line
    return lines
