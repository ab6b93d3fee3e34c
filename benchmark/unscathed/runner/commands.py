"""Runs a harness that is a command."""

import time
from typing import Any

from inspect_ai.solver import Generate, TaskState
from inspect_ai.util import OutputLimitExceededError, SandboxTimeoutError, sandbox

from unscathed.runner.grading import Grader
from unscathed.runner.players import Play
from unscathed.runner.spending import FREE, UNKNOWN
from unscathed.runner.workspace import JOB, HarnessFault, Workspace, failed
from unscathed.sandboxes.selection import Prepared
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
        await workspace.put_job(await self._terms(task, workspace))
        started = time.perf_counter()
        fault = await execute([*self._prepared.command, JOB], self._prepared.env, self._seconds)
        seconds = time.perf_counter() - started
        try:
            delivery = failed(fault) if fault else await workspace.collect()
        except HarnessFault as late_fault:
            delivery = failed(late_fault)
        # An agent that is a command brings its own model, whose use we cannot see.
        return Play(delivery, seconds, UNKNOWN if self._is_agent else FREE)

    async def _terms(self, task: Task, workspace: Workspace) -> dict[str, Any]:
        if self._is_agent:
            return {"request": task.spec.request, "attachments": await workspace.put_attachments()}
        return {"tracking": task.spec.tracking, **(await self._grader.edits(task))._asdict()}


async def execute(command: list[str], env: dict[str, str], seconds: int) -> HarnessFault | None:
    try:
        result = await sandbox().exec(
            command,
            env=env,
            timeout=seconds,
            timeout_retry=False,
            concurrency=False,  # Attempts are throttled already, and a queue would be timed.
        )
    except SandboxTimeoutError as error:
        if error.reason == "no_response":
            raise
        return HarnessFault(f"ran past the time limit of {seconds} s")
    except OutputLimitExceededError as error:
        return HarnessFault(f"printed more than {error.limit_str}")
    if result.success:
        return None
    complaint = result.stderr[-_COMPLAINT_LENGTH:].strip()
    return HarnessFault(f"exited with status {result.returncode}\n{complaint}".strip())
