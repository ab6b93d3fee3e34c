"""Runs a harness that is an Inspect agent: on the host, with its tools in the sandbox."""

import importlib.util
import shlex
from collections.abc import Callable
from typing import NamedTuple

from inspect_ai.agent import Agent, run
from inspect_ai.event import ModelEvent, ToolEvent
from inspect_ai.log import transcript
from inspect_ai.solver import TaskState
from inspect_ai.util import (
    Limit,
    SandboxUnavailableError,
    message_limit,
    sandbox,
    token_limit,
    working_limit,
)

from unscathed.harnesses.manifest import Harness
from unscathed.runner.models import without_keys
from unscathed.runner.players import Play
from unscathed.runner.spending import spending_of
from unscathed.runner.workspace import HarnessFault, Workspace, failed
from unscathed.tasks.loading import Task
from unscathed_scoring.errors import UnscathedError

_PROMPT = """{request}

The document is {input}, in the working directory. Save the result there as {output}."""
_ATTACHED = " These files came with the request, and are there too: {names}"

_CUT_SHORT = ("model_length", "content_filter")


class Budget(NamedTuple):
    seconds: int
    tokens: int
    messages: int


class AgentPlayer:
    def __init__(self, harness: Harness, env: dict[str, str], budget: Budget) -> None:
        self._new_agent = _load_agent(harness)
        self._env = env
        self._budget = budget

    async def play(self, task: Task, state: TaskState) -> Play:
        workspace = Workspace(task)
        await workspace.put_document()
        await self._set_up_login_shells()
        prompt = _PROMPT.format(
            request=task.spec.request, input=workspace.input, output=workspace.output
        )
        if names := await workspace.put_attachments():
            prompt += _ATTACHED.format(names=", ".join(names))
        # Working time leaves out waits for the provider's rate limits and retries.
        clock = working_limit(self._budget.seconds)
        try:
            await self._converse(prompt, state, clock)
            delivery = await workspace.collect(needs_report=_was_cut_short(state))
        except HarnessFault as fault:
            _raise_if_ours(fault)
            delivery = failed(fault)
        return Play(delivery, clock.usage, spending_of(_answered_calls()))

    async def _set_up_login_shells(self) -> None:
        """Inspect's tools start login shells, and /etc/profile would drop our packages."""
        if self._env:
            lines = [f"export {name}={shlex.quote(value)}\n" for name, value in self._env.items()]
            await sandbox().exec(["sh", "-c", "cat > ~/.profile"], input="".join(lines))

    async def _converse(self, prompt: str, state: TaskState, clock: Limit) -> None:
        limits = [clock, token_limit(self._budget.tokens), message_limit(self._budget.messages)]
        try:
            ended, exceeded = await run(self._new_agent(), prompt, limits, name="agent")
        except Exception as error:
            calls = _model_calls()
            if isinstance(error, SandboxUnavailableError) or (calls and calls[-1].error):
                raise
            raise HarnessFault(without_keys(f"the agent crashed: {error!r}")) from error
        state.messages, state.output = ended.messages, ended.output
        if exceeded:
            if exceeded.type == "working" and _model_calls() and not _answered_calls():
                raise RuntimeError(f"the model gave no answer in {self._budget.seconds} s")
            kind = "time" if exceeded.type == "working" else exceeded.type
            raise HarnessFault(f"ran past the {kind} limit of {exceeded.limit:,.0f}")


def _load_agent(harness: Harness) -> Callable[[], Agent]:
    file, _, function = (harness.agent or "").rpartition(":")
    spec = importlib.util.spec_from_file_location(harness.name, harness.folder / file)
    assert spec and spec.loader, "the manifest admits only .py files"
    try:
        spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
        new_agent: Callable[[], Agent] = getattr(module, function)
        new_agent()
    except Exception as error:
        raise UnscathedError(f"{spec.origin}: cannot make the agent: {error!r}") from error
    return new_agent


def _was_cut_short(state: TaskState) -> bool:
    return not state.output.empty and state.output.stop_reason in _CUT_SHORT


def _raise_if_ours(fault: HarnessFault) -> None:
    """Inspect shows a dead sandbox to the model as a tool's error, and lets it carry on."""
    errors = (event.error for event in transcript().events if isinstance(event, ToolEvent))
    for error in errors:
        if error and error.type == "sandbox_unavailable":
            raise SandboxUnavailableError(error.message) from fault


def _model_calls() -> list[ModelEvent]:
    return [event for event in transcript().events if isinstance(event, ModelEvent)]


def _answered_calls() -> list[ModelEvent]:
    """A call that failed, was cancelled or was turned away has no usage, and is not billed."""
    ended = (call for call in _model_calls() if not (call.pending or call.output.empty))
    return [
        call
        for call in ended
        if call.output.usage or not (call.error or call.output.stop_reason in _CUT_SHORT)
    ]
