"""Runs tests on a broken grader until one fails."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from mutants.forks import Tests, forked, with_tests
from mutants.reach import Judge
from mutants.workspace import Workspace

_HUNG = "it ran out of CPU time or crashed the interpreter"
_LEAST_PATIENCE, _SLOWDOWN = 4, 5


class Trial(NamedTuple):
    killer: str | None = None
    failure: str = ""
    killer_version: str = ""
    passed: frozenset[tuple[str, str]] = frozenset()
    """Tests, with their versions, that need not be tried again."""


def trial(
    space: Workspace, name: str, sabotage: Callable[[], None], suspects: list[Judge], effort: float
) -> Trial:
    """Takes up the stored trial of that name. `effort` is in CPU seconds of traced tests."""
    last: Trial = space.recall(f"trials/{name}") or Trial()
    spent = accumulate((each.seconds for each in suspects), initial=0.0)
    afforded = [each for each, before in zip(suspects, spent, strict=False) if before < effort]
    if any((each.id, each.version) == (last.killer, last.killer_version) for each in afforded):
        return last
    pending = [each for each in afforded if (each.id, each.version) not in last.passed]
    pending.sort(key=lambda each: each.id != last.killer)
    found = first_failure(space, sabotage, pending)
    found = found._replace(passed=last.passed | found.passed)
    space.keep(f"trials/{name}", found)
    return found


def first_failure(space: Workspace, sabotage: Callable[[], None], judges: list[Judge]) -> Trial:
    def work(send: Callable[[str | None], None]) -> None:
        def run(tests: Tests) -> None:
            for judge in judges:
                ran = tests.run(judge.id, _LEAST_PATIENCE + _SLOWDOWN * judge.seconds)
                send(ran.failure)
                if ran.failure:
                    return

        sabotage()
        send(None)
        with_tests(space.tree, run)

    if not judges:
        return Trial()
    # The first answer says that the sabotage is in place. A fault in that is no kill.
    _, *answers = forked(work)
    count = answers.count(None)
    passed = frozenset((each.id, each.version) for each in judges[:count])
    if count == len(judges):
        return Trial(passed=passed)
    killer = judges[count]
    return Trial(killer.id, next(filter(None, answers), _HUNG), killer.version, passed)
