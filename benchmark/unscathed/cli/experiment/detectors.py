"""`unscathed experiment detectors`."""

from pathlib import Path
from typing import Any

import click

from unscathed.cli._arguments import PATH
from unscathed.cli._columns import echo_columns
from unscathed.cli._outputs import board_command, output_options, require_render_extra, warn


@click.command()
@click.argument("run_dirs", metavar="[RUN_DIR]...", nargs=-1, type=PATH)
@click.option(
    "--edit",
    "edits",
    multiple=True,
    metavar="PATTERN",
    help="Make only the edits with such a name, as in 'comment-*'.",
)
@click.option(
    "--per-edit",
    type=click.IntRange(min=1),
    default=1,
    show_default=True,
    help="Make each edit on this many built-in documents, the smallest that it applies to.",
)
@output_options("out/detectors")
def command(
    run_dirs: tuple[Path, ...],
    edits: tuple[str, ...],
    per_edit: int,
    sandbox: str,
    is_private: bool,
    out: Path,
    **choice: Any,
) -> None:
    """Give our damaging and harmless edits to five detectors, and count misses and false alarms.

    With RUN_DIR, they also get the outputs of real pipelines. The Open XML SDK validator and
    ooxml-integrity are installed on first use. Exits 1 when a detector could not run.
    """
    require_render_extra()
    from unscathed.experiments.detectors.edits import made_edits
    from unscathed.experiments.detectors.study import Study, all_detectors
    from unscathed.experiments.outputs import Choice, sample_outputs
    from unscathed.runs.studies import write_study
    from unscathed.sandboxes.selection import choose_sandbox
    from unscathed.site_inputs.catalogue import Catalogue
    from unscathed_leaderboard.studies.detectors import Result

    Result.earlier(out)  # A wrong --out is refused before hours of work.
    sampled = sample_outputs(run_dirs, Choice(**choice)) if run_dirs else None
    made = made_edits(edits, per_edit, choice["seed"])
    sandbox = choose_sandbox(sandbox)
    study = Study(all_detectors(sandbox), warn)
    result = study.of_edits(made, choice["seed"])
    if sampled:
        result = study.with_outputs(result, *sampled, sandbox, Catalogue(is_private=is_private))
    write_study(out, result)
    for title, rows in result.tables():
        click.secho(title, bold=True)
        echo_columns(rows)
        click.echo()
    click.echo("We wrote these edits, and corrected our own checker against them.")
    click.echo(f"See every edit with: {board_command(out)}")
    raise SystemExit(result.has_failures)
