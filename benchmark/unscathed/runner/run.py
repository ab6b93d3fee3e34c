"""A whole run: every chosen harness on the chosen tasks of a suite, into one folder."""

import asyncio
import functools
import signal
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import product
from pathlib import Path

import anyio
from inspect_ai.model import Model
from inspect_ai.util import display_type

from unscathed.claims.ledgers import carry_ledger, check_ledger_in, check_ledger_to_replace
from unscathed.environment import SAFE_WORKERS, environment_with
from unscathed.harnesses.manifest import Harness
from unscathed.runner.bookkeeping import Ledger
from unscathed.runner.contestants import Contestant, answers_in
from unscathed.runner.earlier_results import graded_digests
from unscathed.runner.entry import Entry, for_each
from unscathed.runner.grading import Grader, scorer_digest
from unscathed.runner.models import is_scripted
from unscathed.runner.progress import Reporter
from unscathed.runner.purse import Purse
from unscathed.runner.settings import AGENTS_AT_ONCE, Settings
from unscathed.runner.spending import price_source
from unscathed.runs.folder import claim_folder, harness_folder
from unscathed.runs.records import Key, RunInfo
from unscathed.runs.store import RunStore
from unscathed.sandboxes.selection import choose_sandbox
from unscathed.tasks.loading import Task
from unscathed.tasks.suites import Suite
from unscathed.user_files.faults import Fault, InvalidFile
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.grading.verdict import Claim

_ENVIRONMENT = {
    "INSPECT_DISPLAY": "none",
    # Inspect would load the first .env above the working directory, whoever left it there.
    "PYTHON_DOTENV_DISABLED": "1",
    **SAFE_WORKERS,
}


def run_suite(
    suite: Suite, harnesses: Sequence[Harness], model: Model | None, settings: Settings, out: Path
) -> bool:
    """Whether every attempt asked for now has a verdict."""
    for harness in harnesses:
        check_ledger_in(harness.folder)
        used = str(model) if model and harness.agent else None
        check_ledger_to_replace(harness_folder(out, harness.name, used))
    settings = replace(settings, sandbox=choose_sandbox(settings.sandbox))
    with quiet_inspect(), claim_folder(out), Reporter() as reporter:
        return _Run(suite, model, settings, out.resolve(), reporter).complete(harnesses)


@contextmanager
def quiet_inspect() -> Iterator[None]:
    with environment_with(_ENVIRONMENT):
        display_type()  # Unless it is read first, `eval_async` ignores the variable.
        yield


def until_interrupted(work: Awaitable[bool]) -> bool:
    """Inspect swallows a plain cancellation and returns. A cancelled scope stays cancelled."""

    async def watch() -> bool | None:
        def interrupt() -> None:
            loop.remove_signal_handler(signal.SIGINT)  # A second Ctrl-C does not wait.
            scope.cancel()

        with anyio.CancelScope() as scope:
            (loop := asyncio.get_running_loop()).add_signal_handler(signal.SIGINT, interrupt)
            return await work
        return None

    if (answer := anyio.run(watch)) is None:
        raise KeyboardInterrupt
    return answer


class _Run:
    def __init__(
        self, suite: Suite, model: Model | None, settings: Settings, out: Path, reporter: Reporter
    ) -> None:
        self._suite, self._model, self._settings = suite, model, settings
        self._out, self._reporter = out, reporter
        self._tasks = settings.chosen(suite.tasks)
        epochs = range(1, settings.epochs + 1)
        self._asked = [Key(task.spec.id, epoch) for epoch in epochs for task in self._tasks]
        self._grader = Grader()
        self._purse = Purse(out, settings.budget)
        self._faults: list[Fault] = []

    def complete(self, harnesses: Sequence[Harness]) -> bool:
        contestants = [ready for harness in harnesses if (ready := self._prepare(harness))]
        if not contestants:
            return False
        return until_interrupted(self._play(contestants)) and len(contestants) == len(harnesses)

    def _prepare(self, harness: Harness) -> Contestant | None:
        """A harness that cannot be set up here does not hold up the others."""
        hidden = [*answers_in(self._suite), self._out]
        try:
            with self._reporter.doing(f"Preparing {harness.name}"):
                return Contestant(harness, self._settings, hidden, self._grader, self._purse)
        except UnscathedError as error:
            self._reporter.not_run(harness.name, str(error))
            return None

    async def _play(self, contestants: Sequence[Contestant]) -> bool:
        # A faulty task is refused before anything is paid for, or moved aside.
        with self._reporter.doing("Checking tasks"):
            await for_each(self._unproven(contestants), functools.partial(self._check, contestants))
        if self._faults:
            raise InvalidFile(self._faults)
        enter, missing = functools.cache(self._enter), 0
        *early, last = self._batches()
        for tasks, contestant in product(early, contestants):
            await enter(contestant).complete(tasks)
        for entry in map(enter, contestants):
            await entry.complete(last)
            missing += self._close(entry)
        return not missing

    def _batches(self) -> Iterator[set[str]]:
        """Under a budget harnesses take turns, so that what it buys is of the same tasks."""
        # In the order of their ids, a small budget would buy only the first document.
        ids = [task.spec.id for task in sorted(self._tasks, key=lambda task: task.digest)]
        size = 1 if self._settings.budget else len(ids)
        yield set(ids[:size])
        while ids := ids[size:]:
            size = min(2 * size, self._settings.parallel or AGENTS_AT_ONCE)
            yield set(ids[:size])

    def _unproven(self, contestants: Sequence[Contestant]) -> list[Task]:
        """The grader refuses a faulty task, so one that it has graded needs no check."""
        graded: set[str] = set()
        for harness in (each.harness for each in contestants):
            model = str(self._model) if harness.agent else None
            graded |= graded_digests(harness_folder(self._out, harness.name, model))
        return [task for task in self._tasks if task.digest not in graded]

    async def _check(self, contestants: Sequence[Contestant], task: Task) -> None:
        """By work that the run needs anyway, and that the grader remembers."""
        try:
            if all(each.harness.support.lacks(task.spec) for each in contestants):
                await self._grader.verdict(task, None, Claim.DECLINED)
            else:
                await self._grader.edits(task)
        except Exception as error:
            # A fault of our own must cost only this task, whose attempts will report it.
            if isinstance(error, UnscathedError):
                self._faults.extend(await self._grader.faults(task))

    def _enter(self, contestant: Contestant) -> Entry:
        model = self._model if contestant.harness.agent else None
        info = run_info(contestant, model, self._suite, self._settings)
        digests = {task.spec.id: task.digest for task in self._suite.tasks}
        store = RunStore(harness_folder(self._out, info.harness, info.model), info, digests)
        carry_ledger(contestant.harness.folder, store.folder)
        ledger = Ledger(
            self._suite.tasks, store, self._grader, self._reporter.bar(store, self._asked)
        )
        return Entry(contestant, model, ledger, self._asked)

    def _close(self, entry: Entry) -> int:
        """How many attempts are missing."""
        entry.store.close()
        self._reporter.missing(entry.store.folder.name, missing := entry.missing())
        return len(missing)


def run_info(
    contestant: Contestant, model: Model | None, suite: Suite, settings: Settings
) -> RunInfo:
    harness = contestant.harness
    ours = {"unscathed": version("unscathed"), "inspect": version("inspect-ai")}
    if model:
        ours["prices"] = price_source(settings.price)
    return RunInfo(
        harness=harness.name,
        description=harness.description,
        track=harness.track,
        harness_digest=harness.digest,
        versions=ours | contestant.prepared.versions,
        model=str(model) if model else None,
        scripted=bool(model and is_scripted(str(model))),
        suite=suite.name,
        suite_digest=suite.digest,
        suite_size=len(suite.tasks),
        scorer_digest=scorer_digest(),
        tasks={task.spec.id: task.digest for task in settings.chosen(suite.tasks)},
        epochs=settings.epochs,
        sandbox=settings.sandbox,
        isolated=contestant.prepared.isolated,
        limits=contestant.limits,
        started=datetime.now(UTC).isoformat(timespec="seconds"),
    )
