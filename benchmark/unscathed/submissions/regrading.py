"""Grades stored results against the suite that they were made for."""

import asyncio
from collections.abc import Callable, Iterable
from functools import cache

from unscathed.environment import SAFE_WORKERS, environment_with
from unscathed.parallel import cores
from unscathed.runner.grading import Grader
from unscathed.runs.outputs import Outputs
from unscathed.runs.records import Attempt, Result
from unscathed.tasks.suites import Suite, load_suite, suite_names
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.findings import quote

SuiteFinder = Callable[[str], Suite]


def suite_finder(given: str | None) -> SuiteFinder:
    """Takes the name that a folder states, which is never followed as a path or an address."""
    load = cache(load_suite)

    def find(stated: str) -> Suite:
        if given is None and stated not in suite_names():
            raise UnscathedError(
                f"the suite {quote(stated)} does not ship with Unscathed; give it with --suite"
            )
        return load(stated if given is None else given)

    return find


def regrade(results: Iterable[Result], suite: Suite, outputs: Outputs) -> list[Attempt]:
    """On every core, and in the order given."""
    tasks = {task.spec.id: task for task in suite.tasks}
    grader, free_cores = Grader(), asyncio.Semaphore(cores())

    async def judge(result: Result) -> Attempt:
        async with free_cores:
            try:
                return await grader.judge(tasks[result.task], result, outputs.of(result))
            except Exception as error:
                raise UnscathedError(f"grading {result.task} failed: {error!r}") from error

    async def judge_all() -> list[Attempt]:
        return await asyncio.gather(*map(judge, results))

    with environment_with(SAFE_WORKERS):
        return asyncio.run(judge_all())
