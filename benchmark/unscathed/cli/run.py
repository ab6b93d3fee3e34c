"""`unscathed run`."""

from pathlib import Path
from typing import Any

import click

from unscathed.cli._running import exit_unless, out_option, resumable, run_options, run_or_estimate
from unscathed.runner.settings import Settings


@click.command()
@click.option(
    "--harness",
    "harnesses",
    multiple=True,
    metavar="NAME|DIR",
    help="Repeatable. `all-libraries` is every built-in library for the suite's format. "
    "By default: the controls, a few libraries, and with --model the agent.",
)
@click.option("--model", metavar="PROVIDER/NAME", help="The model for agents, as Inspect names it.")
@run_options
@out_option(required=True)
def command(
    suite: str, harnesses: tuple[str, ...], model: str | None, out: Path, **options: Any
) -> None:
    """Run harnesses on a suite, grade each attempt, and print the ranking.

    Exits 0 when every attempt was graded, whatever the grades, and 1 when some are missing.
    """
    with resumable():
        from unscathed.tasks.suites import load_suite

        ran = run_or_estimate(load_suite(suite), harnesses, model, Settings(**options), out)
        _print_ranking(out)
    exit_unless(ran.is_complete)


def _print_ranking(out: Path) -> None:
    from unscathed.runs.folder import INFO
    from unscathed_leaderboard.ranking import rank
    from unscathed_leaderboard.terminal import print_ranking

    if any(out.glob(f"*/{INFO}")):
        print_ranking(rank([out]))
