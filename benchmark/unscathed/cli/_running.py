"""What `run` and the experiments share: their options, and the way from them to a run."""

import atexit
import errno
import gc
import math
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from unscathed.runner import settings
from unscathed.runner.settings import Rates, Settings, Shard
from unscathed_scoring.garbage_collection import paused

if TYPE_CHECKING:
    from inspect_ai.model import Model

    from unscathed.harnesses.manifest import Harness
    from unscathed.tasks.suites import Suite

_Callback = Callable[..., None]
_Decorator = Callable[[_Callback], _Callback]

_INTERRUPTED = 130


class Ran(NamedTuple):
    is_complete: bool
    model: str | None
    """Inspect's name for it, under which its results are kept."""


def _shard(context: click.Context, option: click.Parameter, text: str) -> Shard:
    match = re.fullmatch(r"\s*(\d+)\s*/\s*(\d+)\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise click.BadParameter("write I/N, with I from 1 to N, as in 2/4")
    return Shard(int(match[1]), int(match[2]))


def _amount(text: str) -> float:
    amount = float(text.strip().removeprefix("$"))
    if not 0 <= amount < math.inf:
        raise ValueError(text)
    return amount


def _dollars(text: str) -> float:
    try:
        if amount := _amount(text):
            return amount
    except ValueError:
        pass
    raise click.BadParameter("write a number of US dollars above 0, as in 2.50")


def _rates(text: str) -> Rates:
    try:
        return Rates(*map(_amount, text.split("/")))
    except (TypeError, ValueError):
        raise click.BadParameter(
            "write IN/OUT or IN/OUT/CACHE_READ/CACHE_WRITE, as in 3/15/0.30/3.75"
        ) from None


def _option(name: str, metavar: str, help: str, **details: Any) -> _Decorator:
    return click.option(name, metavar=metavar, help=help, show_default=True, **details)


def _count(name: str, help: str, default: int | None = None, metavar: str = "N") -> _Decorator:
    return _option(name, metavar, help, type=click.IntRange(min=1), default=default)


_SANDBOXES = "auto, bubblewrap, docker, local (no isolation), or any Inspect provider."
_AT_ONCE = f"Attempts at once. By default one a core, or {settings.AGENTS_AT_ONCE} agents."
_OF_TASKS = (
    _option("--suite", "NAME|DIR", "A built-in suite, or a folder of task files.", default="quick"),
    _count("--epochs", "Attempts at each task.", default=1),
    _count("--limit", "Run only the first N tasks."),
    _option(
        "--shard",
        "I/N",
        "Run every Nth task, starting with the Ith.",
        default="1/1",
        callback=_shard,
    ),
)
_SANDBOX = _option("--sandbox", "NAME", _SANDBOXES, default="auto")
_MEMORY = _count("--memory-limit", "For one attempt.", metavar="MIB")
_OF_ATTEMPTS = (
    _SANDBOX,
    _count("--time-limit", "For one attempt. Agents get longer by default.", metavar="SECONDS"),
    _MEMORY,
    _count("--token-limit", "For one attempt by an agent.", default=settings.AGENT_TOKENS),
    _count("--message-limit", "For one attempt by an agent.", default=settings.AGENT_MESSAGES),
    _option("--cost-limit", "USD", "For one attempt by an agent.", type=_dollars),
    _option(
        "--budget", "USD", "For all agents in the run folder, over all resumes.", type=_dollars
    ),
    _option("--price", "IN/OUT", "Dollars for a million tokens, if not at list.", type=_rates),
    click.option("--estimate", is_flag=True, help="Say what the agents would cost, and stop."),
    _count("--parallel", _AT_ONCE),
)


def run_options(command: _Callback) -> _Callback:
    return _with(command, (*_OF_TASKS, *_OF_ATTEMPTS))


def attempt_options(command: _Callback) -> _Callback:
    return _with(command, _OF_ATTEMPTS)


def sandbox_options(command: _Callback) -> _Callback:
    """For a command that runs no agents."""
    seconds = _count("--time-limit", "For one attempt.", metavar="SECONDS")
    at_once = _count("--parallel", "Attempts at once. By default one a core.")
    return _with(command, (_SANDBOX, seconds, _MEMORY, at_once))


def _with(command: _Callback, options: Sequence[_Decorator]) -> _Callback:
    for option in reversed(options):
        command = option(command)
    return command


def out_option(**details: Any) -> _Decorator:
    help = "The run folder. Give the same one again to resume."
    return _option("--out", "DIR", help, type=click.Path(path_type=Path), **details)


def run_or_estimate(
    suite: "Suite", names: Sequence[str], model_name: str | None, asked: Settings, out: Path
) -> Ran:
    """Exits on Ctrl-C, and when only asked to estimate."""
    with resumable():
        with paused():
            from unscathed.runner.run import run_suite
        atexit.register(gc.freeze)  # Python would spend a second searching modules for garbage.

        harnesses, model = choose(suite, names, model_name, asked, out)
        return Ran(run_suite(suite, harnesses, model, asked, out), str(model) if model else None)


@contextmanager
def resumable() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        click.echo("Interrupted. Finished attempts are kept; the same command resumes.", err=True)
        sys.exit(_INTERRUPTED)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        advice = "Finished attempts are kept; free some space, and the same command resumes."
        click.echo(f"The disk is full ({error}).\n{advice}", err=True)
        sys.exit(1)


def exit_unless(is_complete: bool) -> None:
    if not is_complete:
        click.echo("The run is incomplete; the same command retries what is missing.", err=True)
        sys.exit(1)


def choose(
    suite: "Suite", names: Sequence[str], model_name: str | None, asked: Settings, out: Path
) -> tuple[list["Harness"], "Model | None"]:
    """Says what the agents would cost, and exits when only asked to estimate."""
    from unscathed.harnesses.choice import choose_harnesses
    from unscathed.runner import models
    from unscathed.runner.estimate import estimate, require_price

    harnesses = choose_harnesses(names, suite, has_model=bool(model_name))
    agents, model = [harness for harness in harnesses if harness.agent], None
    if model_name and agents:
        model = None if asked.estimate else models.open_model(model_name)
        name = str(model or model_name)
        require_price(name, asked)
        click.echo("\n".join(estimate(suite, agents, name, asked, out)), err=not asked.estimate)
    elif model_name or asked.estimate:
        click.echo("None of these harnesses uses --model; `--harness agent` does.", err=True)
    if asked.estimate:
        sys.exit(0)
    return harnesses, model
