"""`unscathed experiment careful-vs-fast`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from unscathed.cli._columns import echo_columns
from unscathed.cli._running import exit_unless, out_option, run_options, run_or_estimate
from unscathed.runner.settings import Settings

if TYPE_CHECKING:
    from unscathed.experiments.careful_vs_fast.comparison import Study


@click.command("careful-vs-fast")
@click.option("--model", required=True, metavar="PROVIDER/NAME", help="As Inspect names it.")
@run_options
@out_option(default="out/careful-vs-fast")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(suite: str, model: str, out: Path, as_json: bool, **options: Any) -> None:
    """Find out what asking one model for care buys, and what it costs.

    Runs agent-careful, agent-fast and agent-dont-disturb, and prints their paired differences and
    the tooling that each attempt chose. Exits 1 when attempts are missing.
    """
    from unscathed.experiments.careful_vs_fast.study import HARNESSES, careful_vs_fast
    from unscathed.tasks.suites import load_suite

    tasks, settings = load_suite(suite), Settings(**options)
    ran = run_or_estimate(tasks, HARNESSES, model, settings, out)
    study = careful_vs_fast(tasks, ran.model or model, settings, out)
    if as_json:
        click.echo(study.model_dump_json(indent=2))
    else:
        _print(study)
    exit_unless(ran.is_complete)


def _print(study: "Study") -> None:
    from unscathed.experiments.careful_vs_fast.tables import tables

    for title, table in tables(study):
        click.secho(f"\n{title}", bold=True)
        echo_columns(table)
    click.echo(
        f"\nModel: {study.model}. Figures are means per attempt, over the tasks that both sides "
        "made.\nAn interval that spans 0 shows no difference either way."
    )
    if study.scripted:
        click.secho("This model is scripted, so they say nothing of any agent.", fg="yellow")
