"""`unscathed run`."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from unscathed.runner import settings
from unscathed.runner.settings import Settings, Shard

_Callback = Callable[..., None]

_POSITIVE = click.IntRange(min=1)
_INTERRUPTED = 130


def _shard(context: click.Context, option: click.Parameter, text: str) -> Shard:
    match = re.fullmatch(r"\s*(\d+)\s*/\s*(\d+)\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise click.BadParameter("write I/N, with I from 1 to N, as in 2/4")
    return Shard(int(match[1]), int(match[2]))


def _count(
    name: str, help: str, default: int | None = None, metavar: str = "N"
) -> Callable[[_Callback], _Callback]:
    return click.option(
        name, type=_POSITIVE, default=default, show_default=True, metavar=metavar, help=help
    )


@click.command()
@click.option(
    "--suite",
    default="quick",
    show_default=True,
    metavar="NAME|DIR",
    help="A built-in suite, or a folder of task files.",
)
@click.option(
    "--harness",
    "harnesses",
    multiple=True,
    metavar="NAME|DIR",
    help="Repeatable. `all-libraries` is every built-in library for the suite's format. "
    "By default: the controls, a few libraries, and with --model the agent.",
)
@click.option("--model", metavar="PROVIDER/NAME", help="The model for agents, as Inspect names it.")
@_count("--epochs", "Attempts at each task.", default=1)
@_count("--limit", "Run only the first N tasks.")
@click.option(
    "--sandbox",
    default="auto",
    show_default=True,
    metavar="NAME",
    help="auto, bubblewrap, docker, local (no isolation), or any Inspect provider.",
)
@click.option(
    "--shard",
    default="1/1",
    callback=_shard,
    metavar="I/N",
    help="Run every Nth task, starting with the Ith.",
)
@_count("--time-limit", "For one attempt. Agents get longer by default.", metavar="SECONDS")
@_count("--memory-limit", "For one attempt.", metavar="MIB")
@_count("--token-limit", "For one attempt by an agent.", default=settings.AGENT_TOKENS)
@_count("--message-limit", "For one attempt by an agent.", default=settings.AGENT_MESSAGES)
@_count(
    "--parallel", f"Attempts at once. By default one a core, or {settings.AGENTS_AT_ONCE} agents."
)
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The run folder. Give the same one again to resume.",
)
def command(
    suite: str, harnesses: tuple[str, ...], model: str | None, out: Path, **options: Any
) -> None:
    """Run harnesses on a suite, grade each attempt, and print the ranking.

    Exits 0 when every attempt was graded, whatever the grades, and 1 when some are missing.
    """
    try:
        is_complete = _run(suite, harnesses, model, Settings(**options), out)
    except KeyboardInterrupt:
        click.echo("Interrupted. Finished attempts are kept; the same command resumes.", err=True)
        sys.exit(_INTERRUPTED)
    _print_ranking(out)
    if not is_complete:
        click.echo("The run is incomplete; the same command retries what is missing.", err=True)
        sys.exit(1)


def _run(
    suite_name: str, names: tuple[str, ...], model_name: str | None, asked: Settings, out: Path
) -> bool:
    from unscathed.harnesses.choice import choose_harnesses
    from unscathed.runner.models import open_model
    from unscathed.runner.run import run_suite
    from unscathed.tasks.suites import load_suite

    suite = load_suite(suite_name)
    harnesses = choose_harnesses(names, suite, has_model=bool(model_name))
    model = None
    if model_name and any(harness.agent for harness in harnesses):
        model = open_model(model_name)
    elif model_name:
        click.echo("None of these harnesses uses --model; `--harness agent` does.", err=True)
    return run_suite(suite, harnesses, model, asked, out)


def _print_ranking(out: Path) -> None:
    from unscathed.runs.folder import INFO
    from unscathed_leaderboard.ranking import rank
    from unscathed_leaderboard.terminal import print_ranking

    if any(out.glob(f"*/{INFO}")):
        print_ranking(rank([out]))
