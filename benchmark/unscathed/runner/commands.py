"""Runs a harness that is a command."""

import time

from inspect_ai.solver import Generate, TaskState
from inspect_ai.util import OutputLimitExceededError, SandboxTimeoutError

from unscathed.runner.grading import Grader
from unscathed.runner.players import Play
from unscathed.runner.spending import FREE, UNKNOWN
from unscathed.runner.workspace import JOB, HarnessFault, Workspace, failed
from unscathed.sandboxes.selection import Prepared
from unscathed.sandboxes.timing import exec_on_its_own_time
from unscathed.tasks.loading import Task

_COMPLAINT_LENGTH = 1500


class CommandPlayer:
    def __init__(self, prepared: Prepared, seconds: int, is_agent: bool, grader: Grader) -> None:
        self._prepared = prepared
        self._seconds = seconds
        self._is_agent = is_agent
        self._grader = grader

    async def play(self, task: Task, state: TaskState, generate: Generate) -> Play:
        workspace = Workspace(task)
        await workspace.put_document()
        if self._is_agent:
            await workspace.put_attachments()
        await workspace.put_job(None if self._is_agent else await self._grader.edits(task))
        started = time.perf_counter()
        fault = await execute([*self._prepared.command, JOB], self._prepared.env, self._seconds)
        seconds = time.perf_counter() - started
        try:
            delivery = failed(fault) if fault else await workspace.collect()
        except HarnessFault as late_fault:
            delivery = failed(late_fault)
        # An agent that is a command brings its own model, whose use we cannot see.
        return Play(delivery, seconds, UNKNOWN if self._is_agent else FREE)


async def execute(command: list[str], env: dict[str, str], seconds: int) -> HarnessFault | None:
    try:
        result = await exec_on_its_own_time(command, env, seconds)
    except SandboxTimeoutError:
        return HarnessFault(f"ran past the time limit of {seconds} s")
    except OutputLimitExceededError as error:
        return HarnessFault(f"printed more than {error.limit_str}")
    if result.success:
        return None
    complaint = result.stderr[-_COMPLAINT_LENGTH:].strip()
    return HarnessFault(f"exited with status {result.returncode}\n{complaint}".strip())
