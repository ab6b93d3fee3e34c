"""One harness's part of a run, from what its folder holds to what was asked for."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TypeVar

from inspect_ai import eval_async, task_with
from inspect_ai.log import EvalLog, read_eval_log_sample_summaries
from inspect_ai.model import Model

from unscathed.runner.contestants import Contestant
from unscathed.runner.evaluation import evaluation
from unscathed.runner.ledger import Ledger, Schedule
from unscathed.runner.models import scrub_log, without_keys
from unscathed.runner.settings import cores
from unscathed.runs.records import Key

TRIES = 3

# Each flush copies the whole log. An agent's transcript was paid for, so it is worth one.
_COMMANDS_PER_FLUSH = 200

Item = TypeVar("Item")


class Entry:
    def __init__(
        self, contestant: Contestant, model: Model | None, ledger: Ledger, asked: Sequence[Key]
    ) -> None:
        self._contestant = contestant
        self._model = model
        self._ledger = ledger
        self._store = ledger.store
        self._asked = asked
        self._last_fault = "it was not started"

    def tasks_to_run(self) -> list[str]:
        return list(
            dict.fromkeys(key.task for key in self._asked if not self._store.has_result(key))
        )

    async def complete(self) -> None:
        if ids := self.tasks_to_run():
            await self._evaluate(ids)
        for _ in range(TRIES - 1):
            await for_each(list(self._store.ungraded.values()), self._ledger.judge)

    def missing(self) -> dict[Key, str]:
        """The attempts that still have no verdict, each with the reason."""
        keys = (
            key for key in (*self._asked, *self._store.ungraded) if key not in self._store.graded
        )
        return {key: without_keys(self._ledger.faults.get(key, self._last_fault)) for key in keys}

    async def _evaluate(self, ids: list[str]) -> None:
        contestant = self._contestant
        schedule = Schedule(self._store, patience=TRIES * (contestant.parallel + 2))
        task = evaluation(
            contestant, map(self._ledger.tasks.__getitem__, ids), self._ledger, schedule
        )
        logs = await eval_async(
            task_with(task, name=contestant.harness.name),
            model=self._model,
            epochs=max(key.epoch for key in self._asked),
            fail_on_error=False,
            retry_on_error=TRIES - 1,
            max_sandboxes=contestant.parallel,
            log_dir=str(self._store.folder / "logs"),
            log_format="eval",
            log_level="error",
            log_buffer=1 if self._model else _COMMANDS_PER_FLUSH,
            log_realtime=False,
            log_header_only=True,
            score_display=False,
            ctl_server=False,
        )
        for log in logs:
            await asyncio.to_thread(self._review, log)
        # Inspect takes Ctrl-C to be meant for itself, and returns as if it had finished.
        if (current := asyncio.current_task()) and current.cancelling():
            raise asyncio.CancelledError

    def _review(self, log: EvalLog) -> None:
        if not self.tasks_to_run():
            return
        if log.error:
            self._last_fault = log.error.message
        for sample in read_eval_log_sample_summaries(log.location):
            if sample.error:
                self._last_fault = sample.error
                self._ledger.faults[Key(str(sample.id), sample.epoch)] = sample.error
        scrub_log(log.location)


async def for_each(items: Iterable[Item], work: Callable[[Item], Awaitable[object]]) -> None:
    """As many at a time as there are cores."""
    waiting = iter(items)

    async def take_turns() -> None:
        for item in waiting:
            await work(item)

    await asyncio.gather(*(take_turns() for _ in range(cores())))
