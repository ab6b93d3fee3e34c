"""One harness's part of a run, from what its folder holds to what was asked for."""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Container, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

import anyio.to_thread
from inspect_ai import eval_async, task_with
from inspect_ai._util.entrypoints import ensure_entry_points
from inspect_ai.log import EvalLog, read_eval_log_sample_summaries
from inspect_ai.model import Model

from unscathed.limits import MIB
from unscathed.parallel import cores
from unscathed.runner.bookkeeping import Ledger, Schedule
from unscathed.runner.contestants import Contestant
from unscathed.runner.evaluation import evaluation, result_of
from unscathed.runner.keys import scrub_log, without_keys
from unscathed.runner.unsupported import declined_play
from unscathed.runs.durable import require_room
from unscathed.runs.records import Key
from unscathed.tasks.loading import Task
from unscathed_scoring.garbage_collection import paused

_ROUNDS = 3
_FAILURES_IN_A_ROW = 5
# Each flush copies the whole log. An agent's transcript was paid for, so it is worth one.
_COMMANDS_PER_FLUSH = 200
# Inspect holds memory for each sample of an evaluation, from before it starts until all have ended.
_ATTEMPTS_PER_LOG = 400
_TURNS_PER_LOG = 25  # The last turn leaves places empty, so a wide run needs a longer log.

Item = TypeVar("Item")


class Entry:
    def __init__(
        self, contestant: Contestant, model: Model | None, ledger: Ledger, asked: Sequence[Key]
    ) -> None:
        self._contestant, self._model, self._asked = contestant, model, asked
        self._ledger, self.store = ledger, ledger.store
        self._patience = contestant.parallel + _FAILURES_IN_A_ROW
        self._scrubbed: set[Path] = set()
        self._logs = ledger.store.folder / "logs"
        self._general_fault = "not started, after too many failures in a row"

    async def complete(self, tasks: Container[str]) -> None:
        """Later rounds find only what a failure of our own has left undone."""
        keys = [key for key in self._asked if key.task in tasks]
        if len(self._ledger.faults) > self._patience and not self.store.graded:
            return
        try:
            await for_each(keys, self._decline_if_unsupported)
            for _ in range(_ROUNDS):
                await for_each(list(self.store.ungraded.values()), self._ledger.judge)
                await self._run(self._tasks_to_run(keys))
        finally:
            with anyio.CancelScope(shield=True):
                await anyio.to_thread.run_sync(self._scrub_new_logs)

    def missing(self) -> dict[Key, str]:
        """The attempts that still have no verdict, each with the reason."""
        return {
            key: without_keys(self._why_missing(key))
            for key in (*self._asked, *self.store.ungraded)
            if key not in self.store.graded
        }

    def _why_missing(self, key: Key) -> str:
        if (refusal := self._contestant.purse.refusal) and not self.store.has_result(key):
            return refusal
        return self._ledger.faults.get(key, self._general_fault)

    def _scrub_new_logs(self) -> None:
        for log in {*self._logs.glob("*.eval")} - self._scrubbed if self._model else ():
            scrub_log(log)
            self._scrubbed.add(log)

    async def _decline_if_unsupported(self, key: Key) -> None:
        harness, task = self._contestant.harness, self._ledger.tasks[key.task]
        if not self.store.has_result(key) and (play := declined_play(harness, task)):
            await self._ledger.keep(result_of(harness, task, key.epoch, play, None))

    def _tasks_to_run(self, wanted: Sequence[Key]) -> list[str]:
        """Those that have failed go last, so that they cannot keep the others from starting."""
        keys = [key for key in wanted if not self.store.has_result(key)]
        keys.sort(key=self._ledger.faults.__contains__)
        return list(dict.fromkeys(key.task for key in keys))

    async def _run(self, ids: list[str]) -> None:
        contestant, epochs = self._contestant, max(key.epoch for key in self._asked)
        room = self._room_for([self._ledger.tasks[id] for id in ids])
        schedule = Schedule(self.store, contestant.purse, self._patience, room)
        size = max(_ATTEMPTS_PER_LOG, _TURNS_PER_LOG * contestant.parallel) // epochs or 1
        for start in range(0, len(ids), size):
            if not schedule.refusal:
                if start:  # An evaluation leaves cycles, which Python would let pile up for long.
                    gc.collect()
                logs = await self._evaluate(ids[start : start + size], epochs, schedule)
                await anyio.to_thread.run_sync(self._note_faults, logs)
        if self._tasks_to_run(self._asked) and ids:
            require_room(self.store.folder, room)

    def _room_for(self, tasks: Sequence[Task]) -> int:
        """The bytes that the outputs of all running attempts are likely to need."""
        sizes = (path.stat().st_size for path in {task.document_path for task in tasks})
        return MIB + 2 * self._contestant.parallel * max(sizes, default=0)

    async def _evaluate(self, ids: list[str], epochs: int, schedule: Schedule) -> list[EvalLog]:
        contestant, ledger = self._contestant, self._ledger
        task = evaluation(contestant, [ledger.tasks[id] for id in ids], ledger, schedule)
        with paused():  # Inspect would load them anyway, and some bring thousands of modules.
            ensure_entry_points()
        # No `max_sandboxes`: with it, Inspect sleeps for up to a second before each sample.
        return await eval_async(
            task_with(task, name=contestant.harness.name),
            model=self._model,
            epochs=epochs,
            fail_on_error=False,
            log_dir=str(self._logs),
            log_format="eval",
            log_level="error",
            log_buffer=1 if self._model else _COMMANDS_PER_FLUSH,
            log_realtime=False,
            log_header_only=True,
            score_display=False,
            ctl_server=False,
        )

    def _note_faults(self, logs: list[EvalLog]) -> None:
        for log in logs if self._tasks_to_run(self._asked) else ():
            if log.error:
                self._general_fault = log.error.message
            is_written = Path(log.location).is_file()
            for sample in read_eval_log_sample_summaries(log.location) if is_written else ():
                if sample.error:
                    self._ledger.faults[Key(str(sample.id), sample.epoch)] = sample.error


async def for_each(items: Iterable[Item], work: Callable[[Item], Awaitable[object]]) -> None:
    """As many at a time as there are cores."""
    waiting = iter(items)

    async def take_turns() -> None:
        for item in waiting:
            await work(item)

    await asyncio.gather(*(take_turns() for _ in range(cores())))
