"""Loads the Inspect agent or solver that a harness names."""

import importlib.util
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from inspect_ai.agent import Agent, AgentState, is_agent
from inspect_ai.solver import Generate, Solver, TaskState, chain

from unscathed.harnesses.files import KIT
from unscathed.harnesses.manifest import Harness
from unscathed.runner.keys import without_keys
from unscathed_scoring.errors import UnscathedError

NewAgent = Callable[[TaskState, Generate], Agent]


def load_agent(harness: Harness) -> NewAgent:
    """Each attempt gets a new one, so that none can remember another."""
    file, _, function = (harness.agent or "").rpartition(":")
    path = harness.folder / file
    try:
        with _importing_from(path.parent, KIT):
            make = getattr(_import(path), function)
            _is_solver(make())
    except (Exception, SystemExit) as error:
        cause = error.msg if isinstance(error, ImportError) else repr(error)
        raise UnscathedError(without_keys(f"{path}: cannot make the agent: {cause}")) from error

    def new_agent(state: TaskState, generate: Generate) -> Agent:
        made = make()
        return _as_agent(chain(made), state, generate) if _is_solver(made) else made

    return new_agent


def _is_solver(made: Any) -> bool:
    if isinstance(made, list):
        return True
    if not callable(made) or inspect.iscoroutine(made):
        raise TypeError(f"it returned {type(made).__name__}, not an Inspect agent or solver")
    parameters = inspect.signature(made).parameters.values()
    required = [each for each in parameters if each.default is each.empty]
    return (
        not is_agent(made)
        and sum(each.kind <= each.POSITIONAL_OR_KEYWORD for each in required) == 2
    )


def _as_agent(solver: Solver, state: TaskState, generate: Generate) -> Agent:
    async def execute(conversation: AgentState) -> AgentState:
        state.messages = conversation.messages
        ended = await solver(state, generate)
        conversation.messages, conversation.output = ended.messages, ended.output
        return conversation

    return execute  # type: ignore[return-value]


def _import(path: Path) -> object:
    spec = importlib.util.spec_from_file_location(f"harness:{path}".replace(".", "_"), path)
    assert spec and spec.loader, "the manifest admits only .py files"
    sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@contextmanager
def _importing_from(*folders: Path) -> Iterator[None]:
    """Their modules are forgotten afterwards, since two harnesses may each have a `prompts.py`."""
    path, known = sys.path.copy(), set(sys.modules)
    sys.path[:0] = map(str, folders)
    was_tidy, sys.dont_write_bytecode = sys.dont_write_bytecode, True  # The folder is the user's.
    try:
        yield
    finally:
        sys.path[:], sys.dont_write_bytecode = path, was_tidy
        new = set(sys.modules) - known
        theirs = {name for name in new if "." not in name and _parent_of(name) in folders}
        for name in new:
            if name.partition(".")[0] in theirs:
                del sys.modules[name]


def _parent_of(name: str) -> Path:
    """The folder that holds a module or a package."""
    module = sys.modules[name]
    places = getattr(module, "__path__", None) or [getattr(module, "__file__", None) or ""]
    return Path(next(iter(places))).parent
