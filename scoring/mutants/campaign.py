"""Tries a sample of mutants, and switching off each rule."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from mutants import sabotage
from mutants.population import Mutant
from mutants.reach import reach, union
from mutants.suspects import Suspects
from mutants.trial import Trial, first_failure, trial
from mutants.workspace import Workspace

T = TypeVar("T")
R = TypeVar("R")

_WORKERS = 2
_inherited: list[Callable[[int], object]] = []


class Campaign:
    def __init__(self, space: Workspace, effort: float) -> None:
        self._space, self._effort = space, effort
        reaches = list(_in_parallel(partial(reach, space), space.test_files()))
        self.judges = [judge for each in reaches for judge in each.judges]
        imported = union(*(each.imported for each in reaches))
        self._suspects = Suspects(space, self.judges, imported)

    def try_mutants(self, mutants: Sequence[Mutant]) -> Iterator[Trial]:
        return _in_parallel(self._try_mutant, mutants)

    def try_rules(self) -> Iterator[Trial]:
        return _in_parallel(self._try_rule, self._space.codes)

    def control(self, trials: Sequence[Trial]) -> Trial:
        """The killers again, with nothing broken and in another order. None may fail."""
        killers = {each.killer for each in trials}
        judges = [each for each in self.judges if each.id in killers]
        return first_failure(self._space, lambda: None, judges[::-1])

    def _try_mutant(self, mutant: Mutant) -> Trial:
        plant = partial(sabotage.plant, self._space.package / mutant.path, mutant.position)
        return trial(self._space, mutant.id, plant, self._suspects.of_mutant(mutant), self._effort)

    def _try_rule(self, code: str) -> Trial:
        switch_off = partial(sabotage.switch_off, code)
        return trial(self._space, code, switch_off, self._suspects.of_rule(code), self._effort)


def _in_parallel(work: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
    """Workers inherit `work`, which is too large to send to them."""
    _inherited[:] = [lambda index: work(items[index])]
    with ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("fork")) as pool:
        yield from pool.map(_work_on, range(len(items)))  # type: ignore[misc]


def _work_on(index: int) -> object:
    return _inherited[0](index)
