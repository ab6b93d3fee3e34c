"""A contestant and its tasks, as an Inspect task."""

from collections.abc import Iterable, Mapping

import anyio.to_thread
import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import EarlyStopping

from unscathed.harnesses.manifest import Harness
from unscathed.runner.contestants import Contestant
from unscathed.runner.grading import Grader
from unscathed.runner.keys import without_keys
from unscathed.runner.players import Play
from unscathed.runner.unsupported import declined_play
from unscathed.runs.outputs import Outputs
from unscathed.runs.records import Attempt, Result
from unscathed.tasks.loading import Task
from unscathed_scoring.grading.verdict import Outcome

VERSION = 3
"""Of the Inspect task. Raise it when what a harness is given, or is charged for, changes."""

_RESULT = "unscathed:result"
_MESSAGE_LENGTH = 2000
# Left alone, Inspect retries a model call for ever, and waits for ever for its answer.
_PATIENCE = GenerateConfig(max_retries=10, max_transient_retries=3, attempt_timeout=600)


class Books:
    """Where an evaluation finds its tasks and leaves its results. These keep only the files."""

    def __init__(self, tasks: Iterable[Task], outputs: Outputs, grader: Grader) -> None:
        self.tasks: Mapping[str, Task] = {task.spec.id: task for task in tasks}
        self.outputs = outputs
        self._grader = grader

    async def keep(self, result: Result) -> None:
        """Called once the result's file is stored."""

    async def judge(self, result: Result) -> Attempt | None:
        """None if it could not be graded, and will be later."""
        return await self._grade(result)

    async def _grade(self, result: Result) -> Attempt:
        return await self._grader.judge(self.tasks[result.task], result, self.outputs.of(result))


def evaluation(
    contestant: Contestant,
    tasks: Iterable[Task],
    books: Books,
    schedule: EarlyStopping | None = None,
) -> inspect_ai.Task:
    harness = contestant.harness
    return inspect_ai.Task(
        dataset=[Sample(task.spec.request, id=task.spec.id) for task in tasks],
        solver=attempt(contestant, books),
        scorer=verdict(books),
        sandbox=contestant.prepared.spec,
        model=None if harness.agent else "none",
        config=_PATIENCE,
        early_stopping=schedule,
        max_samples=contestant.parallel,
        display_name=harness.name,
        version=VERSION,
        metadata={"harness": harness.name, "harness_digest": harness.digest},
    )


@solver
def attempt(contestant: Contestant, books: Books) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        task = books.tasks[str(state.sample_id)]
        play = declined_play(contestant.harness, task)
        try:
            play = play or await contestant.player.play(task, state, generate)
        except TimeoutError as error:  # Inspect would go on to score the sample, and hide this.
            raise RuntimeError(f"timed out: {error!r}") from error
        # Even Ctrl-C waits for a finished attempt to be stored.
        with anyio.CancelScope(shield=True):
            output = await _store_output(play, task, books.outputs)
            result = result_of(contestant.harness, task, state.epoch, play, output)
            await books.keep(result)
        state.store.set(_RESULT, result.model_dump(mode="json"))
        return state

    return solve


@scorer(metrics={"safe": [mean(), stderr()], "silent": [mean(), stderr()]})
def verdict(books: Books) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score | None:
        graded = await books.judge(Result.model_validate(state.store.get(_RESULT)))
        return _score(graded) if graded else None

    return score


async def _store_output(play: Play, task: Task, outputs: Outputs) -> str | None:
    if play.delivery.output is None:
        return None
    return await anyio.to_thread.run_sync(outputs.add, play.delivery.output, task.spec.document)


def result_of(harness: Harness, task: Task, epoch: int, play: Play, output: str | None) -> Result:
    message = play.delivery.message or None
    return Result(
        harness=harness.name,
        task=task.spec.id,
        task_digest=task.digest,
        family=task.spec.family,
        document=task.spec.document,
        epoch=epoch,
        claim=play.delivery.claim,
        message=message and without_keys(message)[:_MESSAGE_LENGTH],
        output=output,
        seconds=play.seconds and round(play.seconds, 4),
        unsupported=harness.support.lacks(task.spec),
        tooling=play.tooling,
        **dict(play.spending),
    )


def _score(graded: Attempt) -> Score:
    reasons = [graded.message, *(f"{each.code}: {each.message}" for each in graded.findings)]
    return Score(
        value={"safe": int(graded.outcome is Outcome.SAFE), "silent": int(graded.silent)},
        answer=graded.outcome.value,
        explanation="\n\n".join(filter(None, reasons)),
        metadata={"output": graded.output},
    )
