"""Runs a harness that is an Inspect agent or solver: on the host, with its tools in the sandbox."""

import errno
import shlex
from typing import NamedTuple

from inspect_ai.agent import run
from inspect_ai.event import ToolEvent
from inspect_ai.log import transcript
from inspect_ai.model import get_model
from inspect_ai.solver import Generate, TaskState
from inspect_ai.util import (
    Limit,
    SandboxUnavailableError,
    message_limit,
    sandbox,
    token_limit,
    working_limit,
)

from unscathed.harnesses.manifest import Harness
from unscathed.runner.agent_loading import load_agent
from unscathed.runner.calls import CUT_SHORT, answered_calls, provider_failure
from unscathed.runner.delays import Delays
from unscathed.runner.keys import hide_keys_in_errors, without_keys
from unscathed.runner.meter import Meter
from unscathed.runner.models import is_scripted
from unscathed.runner.players import Play
from unscathed.runner.purse import Purse
from unscathed.runner.settings import Rates
from unscathed.runner.spending import spending_of, tool_calls_in
from unscathed.runner.tooling import tooling_of
from unscathed.runner.workspace import Delivery, HarnessFault, Workspace, failed
from unscathed.tasks.loading import Task

_PROMPT = """{request}

The document is {input}, in the working directory. Save the result there as {output}."""
_ATTACHED = " These files came with the request, and are there too: {names}"
_SHORTAGES = (errno.ENOSPC, errno.EDQUOT, errno.EMFILE, errno.ENFILE, errno.ENOMEM)


class Allowance(NamedTuple):
    """What one attempt may use."""

    seconds: int
    tokens: int
    messages: int
    dollars: float | None


class AgentPlayer:
    def __init__(
        self,
        harness: Harness,
        env: dict[str, str],
        allowance: Allowance,
        purse: Purse,
        rates: Rates | None,
    ) -> None:
        self._new_agent = load_agent(harness)
        self._env, self._allowance = env, allowance
        self._purse, self._rates = purse, rates

    async def play(self, task: Task, state: TaskState, generate: Generate) -> Play:
        hide_keys_in_errors(get_model())
        workspace = Workspace(task)
        prompt = await self._set_out(task, workspace)
        # Working time leaves out waits for the provider's rate limits and retries.
        clock = working_limit(self._allowance.seconds)
        try:
            async with self._purse.turn():
                with Meter(self._purse, self._allowance.dollars, self._rates).running():
                    await self._converse(prompt, state, generate, clock)
            delivery = await _collect(workspace, state)
        except HarnessFault as fault:
            _raise_if_the_sandbox_died(fault)
            delivery = failed(fault)
        _refuse_hidden_scripts(str(state.model))
        calls = answered_calls()
        tooling = tooling_of(tool_calls_in(calls), workspace.output)
        return Play(delivery, clock.usage, spending_of(calls, self._rates), tooling)

    async def _set_out(self, task: Task, workspace: Workspace) -> str:
        """Puts the files in place, and returns the prompt that names them."""
        await workspace.put_document()
        await self._set_up_login_shells()
        prompt = _PROMPT.format(
            request=task.spec.request, input=workspace.input, output=workspace.output
        )
        await workspace.put_attachments()
        if names := [each.name for each in workspace.attachments]:
            prompt += _ATTACHED.format(names=", ".join(names))
        return prompt

    async def _set_up_login_shells(self) -> None:
        """Inspect's tools start login shells, and /etc/profile would drop our packages."""
        if self._env:
            lines = [f"export {name}={shlex.quote(value)}\n" for name, value in self._env.items()]
            await sandbox().exec(["sh", "-c", "cat > ~/.profile"], input="".join(lines))

    async def _converse(
        self, prompt: str, state: TaskState, generate: Generate, clock: Limit
    ) -> None:
        allowed, delays = self._allowance, Delays()
        limits = [clock, token_limit(allowed.tokens), message_limit(allowed.messages)]
        try:
            agent = self._new_agent(state, generate)
            ended, exceeded = await run(agent, prompt, limits, name="agent")
            state.messages, state.output = ended.messages, ended.output
        except Exception as error:
            if failure := provider_failure():  # Inspect's own error would quote the whole request.
                raise RuntimeError(failure) from error
            if ExceptionGroup("", [error]).subgroup(_is_ours):
                raise
            raise HarnessFault(without_keys(f"the agent crashed: {error!r}")) from error
        if exceeded:
            if exceeded.type == "working" and (excuse := await delays.excuse(allowed.seconds)):
                raise RuntimeError(excuse)
            kind = "time" if exceeded.type == "working" else exceeded.type
            raise HarnessFault(f"ran past the {kind} limit of {exceeded.limit:,.0f}")


async def _collect(workspace: Workspace, state: TaskState) -> Delivery:
    """A coding agent may print its provider's error, and exit as if all were well."""
    failure = provider_failure()
    try:
        return await workspace.collect(needs_report=bool(failure) or _was_cut_short(state))
    except HarnessFault as fault:
        if failure:
            raise RuntimeError(failure) from fault
        raise


def _is_ours(error: BaseException) -> bool:
    """A sandbox's own full folder arrives as a `PermissionError`, and is the agent's doing."""
    is_short = type(error) is OSError and error.errno in _SHORTAGES
    return is_short or isinstance(error, SandboxUnavailableError | MemoryError)


def _was_cut_short(state: TaskState) -> bool:
    return not state.output.empty and state.output.stop_reason in CUT_SHORT


def _refuse_hidden_scripts(model: str) -> None:
    """The run would be ranked under `model`'s name."""
    for call in answered_calls():
        if is_scripted(call.model) and not is_scripted(model):
            raise RuntimeError(f"the agent asked the scripted {call.model}, in a run of {model}")


def _raise_if_the_sandbox_died(fault: HarnessFault) -> None:
    """Inspect shows a dead sandbox to the model as a tool's error, and lets it carry on."""
    errors = (event.error for event in transcript().events if isinstance(event, ToolEvent))
    for error in errors:
        if error and error.type == "sandbox_unavailable":
            raise SandboxUnavailableError(error.message) from fault
