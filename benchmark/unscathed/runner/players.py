"""The seam between the runner and the two kinds of harness."""

from typing import NamedTuple, Protocol

from inspect_ai.solver import Generate, TaskState

from unscathed.runner.workspace import Delivery
from unscathed.runs.records import Spending
from unscathed.tasks.loading import Task


class Play(NamedTuple):
    delivery: Delivery
    seconds: float | None
    """The harness's own time, without queueing, the sandbox's start or grading."""
    spending: Spending
    tooling: str | None = None


class Player(Protocol):
    async def play(self, task: Task, state: TaskState, generate: Generate) -> Play:
        """Attempt `task` in the current sandbox. Raises only for faults of our own."""
