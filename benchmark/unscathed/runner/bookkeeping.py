"""Keeps an evaluation's results in a run folder, and runs only what the folder lacks."""

from collections.abc import Callable, Sequence

import anyio.to_thread
from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSpec
from inspect_ai.scorer import SampleScore
from inspect_ai.util import EarlyStop
from pydantic import JsonValue

from unscathed.runner.evaluation import Books
from unscathed.runner.grading import Grader
from unscathed.runner.purse import Purse
from unscathed.runs.durable import has_room
from unscathed.runs.records import Attempt, Key, Result
from unscathed.runs.store import RunStore
from unscathed.tasks.loading import Task


class Ledger(Books):
    def __init__(
        self, tasks: Sequence[Task], store: RunStore, grader: Grader, advance: Callable[[], None]
    ) -> None:
        super().__init__(tasks, store.outputs, grader)
        self.store = store
        self.faults: dict[Key, str] = {}
        """The last failure of our own for each attempt that had one."""
        self._advance = advance

    async def keep(self, result: Result) -> None:
        await anyio.to_thread.run_sync(self.store.add_result, result)

    async def judge(self, result: Result) -> Attempt | None:
        """If this raised, Inspect would run the harness again, and pay for it again."""
        try:
            attempt = await self._grade(result)
            await anyio.to_thread.run_sync(self.store.add_attempt, attempt)
        except Exception as error:
            self.faults[result.key] = f"the output is stored, but grading failed: {error!r}"
            return None
        self._advance()
        return attempt


class Schedule:
    """Inspect's `EarlyStopping`: skips what is stored, and all once there is a `refusal`."""

    def __init__(self, store: RunStore, purse: Purse, patience: int, room: int) -> None:
        self._store, self._purse = store, purse
        self._patience, self._room = patience, room
        self._tries_since_a_result = 0

    @property
    def refusal(self) -> str | None:
        if not has_room(self._store.folder, self._room):
            return "its result could not be stored"
        if self._tries_since_a_result >= self._patience:
            return "too many failures in a row"
        return self._purse.refusal

    async def start_task(self, task: EvalSpec, samples: list[Sample], epochs: int) -> str:
        return "unscathed"

    async def schedule_sample(self, id: str | int, epoch: int) -> EarlyStop | None:
        if self._store.has_result(Key(str(id), epoch)):
            return EarlyStop(id=id, epoch=epoch, reason="an earlier run stored it")
        if refusal := self.refusal:
            return EarlyStop(id=id, epoch=epoch, reason=refusal)
        self._tries_since_a_result += 1
        return None

    async def complete_sample(
        self, id: str | int, epoch: int, scores: dict[str, SampleScore]
    ) -> None:
        if self._store.has_result(Key(str(id), epoch)):
            self._tries_since_a_result = 0

    async def complete_task(self) -> dict[str, JsonValue]:
        return {}
