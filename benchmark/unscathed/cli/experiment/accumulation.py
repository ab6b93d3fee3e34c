"""`unscathed experiment accumulation`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from unscathed.cli._columns import echo_columns
from unscathed.cli._outputs import board_command
from unscathed.cli._running import attempt_options, choose, exit_unless, out_option, resumable
from unscathed.runner.settings import Settings

if TYPE_CHECKING:
    from unscathed_leaderboard.studies.accumulation import Curve, Trial

_CONTROL = "reference"
_WORST_SHOWN = 4


@click.command("accumulation")
@click.argument("documents", nargs=-1, metavar="[FILE]...")
@click.option(
    "--harness",
    "names",
    multiple=True,
    metavar="NAME|DIR",
    help="Repeatable, as for `unscathed run`. The control, `reference`, always runs.",
)
@click.option("--model", metavar="PROVIDER/NAME", help="The model for agents, as Inspect names it.")
@click.option(
    "--steps",
    type=click.IntRange(1, 99),
    default=20,
    show_default=True,
    help="Edits after the open and save.",
)
@attempt_options
@out_option(default="out/accumulation")
def command(
    documents: tuple[str, ...],
    names: tuple[str, ...],
    model: str | None,
    steps: int,
    out: Path,
    **options: Any,
) -> None:
    """Find out what survives many edits, each made on the last one's output.

    FILE is a Word document or a deck: a path, or a name from `unscathed corpus list`. By default it
    is builtin/services-agreement.docx. Exits 1 when steps are missing.
    """
    from unscathed.check_gate.files import is_companion
    from unscathed.experiments.accumulation.original import Original
    from unscathed.experiments.accumulation.study import outline, run_study
    from unscathed_leaderboard.studies.accumulation import Result

    # A glob that the shell expanded has Office's lock files in it.
    files = [name for name in documents if not is_companion(Path(name))] or documents
    given = (Original(name, steps) for name in files or ["builtin/services-agreement.docx"])
    originals, settings = [*{each.digest: each for each in given}.values()], Settings(**options)
    with resumable():
        asked = (_CONTROL, *names) if names else ()
        harnesses, opened = choose(outline(originals), asked, model, settings, out)
        is_complete = run_study(originals, harnesses, opened, settings, out)
    trials = {each.plan: each for each in Result.read(out).trials}
    for original in originals:
        if trial := trials.get(original.trial().plan):
            alias = f" (on the site: {original.name})" * (original.name != original.given_name)
            click.secho(f"\n{original.given_name}{alias}", bold=True)
            head = ("pipeline", "edits held", "steps", "kept at the end")
            echo_columns([head, *(_row(trial, curve) for curve in trial.ordered())])
    click.echo(f"\nFor the plots: {board_command(out)}")
    exit_unless(is_complete)


def _row(trial: "Trial", curve: "Curve") -> tuple[str, ...]:
    return (
        curve.name + " (scripted)" * curve.scripted,
        f"{curve.last.edits} of {len(trial.places)}",
        trial.outcomes(curve),
        trial.ending(curve, _WORST_SHOWN),
    )
