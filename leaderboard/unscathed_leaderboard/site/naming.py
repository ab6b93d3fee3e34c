"""Names suites, pipelines and tasks. No name of a row reaches a page but through the catalogue."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from unscathed_leaderboard.catalogue import Catalogue, Exposure, Known, Subject
from unscathed_leaderboard.database import Database
from unscathed_leaderboard.formats import short_digest
from unscathed_leaderboard.ranking import Entry, by_board
from unscathed_leaderboard.runs import Board
from unscathed_leaderboard.site.model import Pipeline, Slugs, Study, Suite, Task, slug
from unscathed_leaderboard.studies import StudyResult
from unscathed_leaderboard.views import create_views

_LARGE_SOURCE = 2**20


def name_suites(entries: Sequence[Entry], catalogue: Catalogue) -> dict[Board, Suite]:
    """The newest version of a suite has the plain address, so that links to it stay current."""
    suites: dict[Board, Suite] = {}
    slugs = Slugs()
    for board in by_board(entries):
        run = board[0].run
        name = catalogue.suite(run.suite) or f"private-{short_digest(run.suite_digest)}"
        is_superseded = any(each.name == name for each in suites.values())
        version = " ".join(map(short_digest, run.board)) if is_superseded else ""
        suite = suites[run.board] = Suite(name, slugs.new(f"{name} {version}"), is_superseded)
        newest_first = sorted(board, key=lambda entry: entry.run.started, reverse=True)
        addresses = {entry: suite.slugs.new(entry.name) for entry in newest_first}
        suite.pipelines = [Pipeline(entry, suite, addresses[entry]) for entry in board]
    return suites


def name_studies(results: Mapping[Path, StudyResult]) -> Iterator[Study]:
    """A folder's name may be private, so results of the same study are told apart by number."""
    seen: Counter[str] = Counter()
    for folder, result in results.items():
        seen[result.study] += 1
        number = f" {seen[result.study]}" if seen[result.study] > 1 else ""
        yield Study(result.title + number, slug(result.study + number), result, folder)


def name_tasks(
    database: Database, suites: Mapping[Board, Suite], catalogue: Catalogue
) -> dict[int, Task]:
    """Also makes the views, with the same names."""
    entries = (pipeline.entry for suite in suites.values() for pipeline in suite.pipelines)
    named = list(_tasks(database, suites, catalogue))
    database.create("public_names", map(_record, named))
    create_views(database, entries, {board: suite.name for board, suite in suites.items()})
    tasks = {task.number: task for task in named}
    for number, *totals in database.rows("task_totals"):
        task = tasks[number]
        task.attempts, task.safe, task.silent = totals
        task.suite.tasks.append(task)
    return tasks


def _tasks(
    database: Database, suites: Mapping[Board, Suite], catalogue: Catalogue
) -> Iterator[Task]:
    aliases: dict[str, str] = {}
    for number, board, name, digest, family, document in database.rows("subjects"):
        if suite := suites.get(database.boards[board]):
            ran_as = suite.pipelines[0].entry.run.suite
            known = catalogue.task(Subject(ran_as, name, digest, family, document))
            # A hash of a name could be undone by guessing, so an alias is from a task's digest.
            code = digest[:8] if re.fullmatch("[0-9a-f]+", digest or "") else str(number)
            title = known.name or f"{known.stem}-{code}"
            shown = known.document or aliases.setdefault(document, f"document-{code}")
            yield Task(number, suite, title, suite.slugs.new(title), shown, known)


def _record(task: Task) -> dict[str, object]:
    return {
        "task_id": task.number,
        "name": task.name,
        "family": task.known.family,
        "document": task.document,
        "features": task.known.features,
        "obscurity": _obscurity(task.known),
    }


def _obscurity(known: Known) -> int:
    """From 0 to 3. The best example can be read, and is on a document that is quick to draw."""
    is_large = known.source is not None and known.source.stat().st_size > _LARGE_SOURCE
    return 2 * (known.exposure is not Exposure.OPEN) + is_large
