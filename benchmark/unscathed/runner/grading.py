"""The grader's work, done in other processes so that it holds up no running attempt.

Those processes import this module, so it imports nothing of Inspect.
"""

import hashlib
import signal
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, TypeVarTuple

import anyio
import anyio.to_process
import anyio.to_thread

import unscathed_scoring
from unscathed.runs.records import Attempt, Result
from unscathed.tasks.loading import Task, explain
from unscathed.tasks.targets import target_faults
from unscathed.user_files.faults import Fault
from unscathed_scoring.errors import InvalidEdit, UnreadableFile, UnscathedError
from unscathed_scoring.grading.edits import Assignment
from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.job import JobEdits, job_edits
from unscathed_scoring.grading.verdict import Claim, Verdict

_PATIENCE_SECONDS = 600

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")


def scorer_digest(package: Path = Path(unscathed_scoring.__file__).parent) -> str:
    """Changes whenever the source or data of the scoring package does."""
    digest = hashlib.sha256()
    for path in sorted(package.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith("."):
            digest.update(path.relative_to(package).as_posix().encode())
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


class Grader:
    def __init__(self, in_this_process: bool = False) -> None:
        """Every other process would first run the main script, which is safe only if it is ours."""
        self._one_thread = anyio.CapacityLimiter(1) if in_this_process else None
        self._edits: dict[str, JobEdits] = {}
        self._without_output: dict[tuple[str, Claim], Verdict] = {}

    async def edits(self, task: Task) -> JobEdits:
        """Worked out once for all harnesses and epochs."""
        if task.digest not in self._edits:
            try:
                edits = await self._do(_job_edits, task.spec, task.document_path)
            except InvalidEdit as error:
                raise explain(task, error) from error
            except UnreadableFile as error:
                raise UnscathedError(f"{task.path}: {task.spec.document}: {error}") from error
            self._edits[task.digest] = edits
        return self._edits[task.digest]

    async def faults(self, task: Task) -> list[Fault]:
        """All that is wrong with a task, where `edits` gives only the first."""
        return await self._do(target_faults, task)

    async def judge(self, task: Task, result: Result, output: Path | None) -> Attempt:
        return result.graded(await self.verdict(task, output, result.claim))

    async def verdict(self, task: Task, output: Path | None, claim: Claim) -> Verdict:
        """With no output, it is the same for every harness."""
        key = task.digest, claim
        if output is None and key in self._without_output:
            return self._without_output[key]
        verdict = await self._do(_grade, task.spec, task.document_path, output, claim)
        if output is None:
            self._without_output[key] = verdict
        return verdict

    async def _do(self, work: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        if self._one_thread:
            return await anyio.to_thread.run_sync(work, *arguments, limiter=self._one_thread)
        return await _elsewhere(work, *arguments)


async def _elsewhere(work: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
    with anyio.fail_after(_PATIENCE_SECONDS):
        return await anyio.to_process.run_sync(_calmly, work, *arguments, cancellable=True)


def _calmly(work: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
    """Ctrl-C reaches the workers too, but it is for their parent to deal with."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return work(*arguments)


def _job_edits(assignment: Assignment, source: Path) -> JobEdits:
    return job_edits(assignment, source.read_bytes())


def _grade(assignment: Assignment, source: Path, output: Path | None, claim: Claim) -> Verdict:
    return grade(assignment, source.read_bytes(), output.read_bytes() if output else None, claim)
