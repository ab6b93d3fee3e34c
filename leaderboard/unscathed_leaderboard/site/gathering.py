"""Fills the site's model from the database, and chooses what gets a page."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import combinations, islice

from unscathed_leaderboard.catalogue import Catalogue
from unscathed_leaderboard.claims import Trial
from unscathed_leaderboard.database import Database
from unscathed_leaderboard.ranking import standings
from unscathed_leaderboard.site import limits
from unscathed_leaderboard.site.model import Attempt, Cell, Pipeline, Site, Slice, Suite, Task
from unscathed_leaderboard.site.naming import name_suites, name_tasks

# The slices whose examples get a page first are those that the front page leads to.
_TURNS = {"silent": 0, "class": 0, "outcome": 0, "rule": 1, "feature": 1, "family": 2}


def gather(database: Database, catalogue: Catalogue, most_evidence: int) -> Site:
    entries = standings(database)
    shown = [entry for entry in entries if not entry.run.scripted]
    by_board = name_suites(shown, catalogue)
    suites = list(by_board.values())
    gatherer = _Gatherer(database, suites, name_tasks(database, by_board, catalogue))
    gatherer.add_slices()
    for suite in suites:
        gatherer.add_duels(suite)
    gatherer.add_claims(catalogue)
    gatherer.add_flakes(catalogue)
    examples = _examples(suites)
    paged = list(_give_tasks_pages([*(each.task for each in examples), *_hardest_first(suites)]))
    gatherer.add_cells(paged)
    others = (cell.worst for task in paged for cell in task.cells.values())
    candidates = [*examples, *sorted(others, key=_is_dull)]
    evidence = _give_attempts_pages(candidates, most_evidence)
    return Site(catalogue, suites, len(entries) - len(shown), evidence, most_evidence)


class _Gatherer:
    def __init__(self, database: Database, suites: list[Suite], tasks: Mapping[int, Task]) -> None:
        self._database, self._tasks = database, tasks
        self._pipelines = {p.entry.number: p for suite in suites for p in suite.pipelines}
        self._attempts: dict[int, Attempt] = {}

    def add_slices(self) -> None:
        rows = self._database.rows("slices", examples=limits.EXAMPLES)
        attempts = self._fetch(number for *_, examples in rows for number in examples)
        for entry, kind, value, count, safe, silent, declined, examples in rows:
            found = Slice(count, safe, silent, declined, [attempts[each] for each in examples])
            self._pipelines[entry].slices[kind][value] = found

    def add_duels(self, suite: Suite) -> None:
        duellists = suite.pipelines[: limits.DUELLISTS]
        for first, second in combinations(duellists, 2):
            if first.against(second):
                path = suite.page(f"versus-{first.slug}--{second.slug}")
                suite.duels[first, second] = suite.duels[second, first] = path
        rows = self._database.rows("upsets", entries=str([p.entry.number for p in duellists]))
        attempts = self._fetch(number for *_, examples in rows for number in examples)
        for winner, loser, examples in rows:
            self._pipelines[loser].losses[self._pipelines[winner]] = [attempts[n] for n in examples]

    def add_claims(self, catalogue: Catalogue) -> None:
        for entry, pipeline in self._pipelines.items():
            numbers = self._database.rows("entry_folders", entry=entry)
            folders = [self._database.folders[number] for (number,) in numbers]
            trials = partial(self._trials, entry)
            if claims := catalogue.claims(pipeline.entry.run, folders, trials):
                lists = (found for f in claims.features for found in (f.kept, f.lost, f.unclear))
                shown = {number for found in lists for number in found[: limits.EXAMPLES]}
                attempts = self._fetch(shown)
                pipeline.claims, pipeline.witnesses = claims, {n: attempts[n] for n in shown}

    def _trials(self, entry: int) -> list[Trial]:
        return [Trial(*row) for row in self._database.rows("trials", entry=entry)]

    def add_flakes(self, catalogue: Catalogue) -> None:
        for entry, pipeline in self._pipelines.items():
            for digest, flake in catalogue.flakes(pipeline.entry.run).items():
                for (task,) in self._database.rows("attempted_task", entry=entry, digest=digest):
                    pipeline.flakes[self._tasks[task]] = flake

    def add_cells(self, tasks: list[Task]) -> None:
        rows = self._database.rows("task_cells", tasks=str([task.number for task in tasks]))
        attempts = self._fetch(worst for *_, worst in rows)
        for task, entry, tries, safe, worst in rows:
            self._tasks[task].cells[self._pipelines[entry]] = Cell(tries, safe, attempts[worst])

    def _fetch(self, numbers: Iterable[int]) -> dict[int, Attempt]:
        """An attempt is made once, so that all who show it know whether it has a page."""
        wanted = json.dumps(list(set(numbers) - self._attempts.keys()))
        for number, entry, task, folder, *rest in self._database.rows("attempts", numbers=wanted):
            owners = self._pipelines[entry], self._tasks[task], self._database.folders[folder]
            self._attempts[number] = Attempt(*owners, *rest)
        return self._attempts


def _examples(suites: list[Suite]) -> list[Attempt]:
    """Every figure's first example comes before any figure's second."""
    turns = (
        ((place, _TURNS[kind], _is_dull(example)), example)
        for pipeline in _pipelines(suites)
        for kind in _TURNS
        for found in pipeline.slices[kind].values()
        for place, example in enumerate(found.examples)
    )
    return [example for _, example in sorted(turns, key=lambda turn: turn[0])]


def _pipelines(suites: list[Suite]) -> Iterator[Pipeline]:
    return (pipeline for suite in suites for pipeline in suite.pipelines)


def _is_dull(attempt: Attempt) -> bool:
    return attempt.outcome == "declined" or attempt.pipeline.entry.run.track == "control"


def _hardest_first(suites: list[Suite]) -> list[Task]:
    tasks = (task for suite in suites for task in suite.tasks)
    return sorted(tasks, key=lambda task: (task.safe / (task.attempts or 1), task.name))


def _give_tasks_pages(tasks: list[Task]) -> Iterator[Task]:
    rows = 0
    for task in islice(dict.fromkeys(tasks), limits.TASK_PAGES):
        if (rows := rows + len(task.suite.pipelines)) > limits.TASK_PAGE_ROWS:
            return
        task.path = task.suite.page(f"task-{task.slug}")
        yield task


def _give_attempts_pages(attempts: list[Attempt], most: int) -> list[Attempt]:
    failed = (a for a in dict.fromkeys(attempts) if a.outcome != "safe" and not a.unsupported)
    chosen = list(islice(failed, most))
    for each in chosen:
        name = f"evidence-{each.pipeline.slug}--{each.task.slug}--{each.epoch}"
        each.path = each.task.suite.page(name)
    return chosen
