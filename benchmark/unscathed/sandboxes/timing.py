"""Runs a harness's command so that only its own time counts, whoever provides the sandbox."""

import functools

from inspect_ai.util import ExecResult, sandbox

from unscathed.sandboxes.config import FILES
from unscathed.sandboxes.supervised import current_supervised, exec_result
from unscathed.sandboxes.supervisor import timed, wire
from unscathed.sandboxes.supervisor.clock import STRETCH

_TIMED = f"import sys; sys.path.append({FILES!r}); from supervisor.timed import main; main()"


async def exec_on_its_own_time(
    command: list[str], env: dict[str, str], seconds: int
) -> ExecResult[str]:
    # Attempts are throttled already, and a queue would be timed.
    execute = functools.partial(sandbox().exec, env=env, timeout_retry=False, concurrency=False)
    if current_supervised():
        return await execute(command, timeout=seconds)
    # Inspect's own providers go by the clock on the wall.
    wrapped = ["python", "-I", "-S", "-c", _TIMED, str(seconds), *command]
    try:
        result = await execute(wrapped, timeout=STRETCH * seconds)
    except TimeoutError:
        return exec_result(wire.Reply(wire.STARVED), command, seconds)
    for ending in (wire.TIMED_OUT, wire.NO_MEMORY):
        if result.stderr.rstrip().endswith(f"{timed.ENDING}{ending}"):
            return exec_result(wire.Reply(ending), command, seconds)
    return result
