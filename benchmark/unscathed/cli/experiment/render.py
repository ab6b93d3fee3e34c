"""`unscathed experiment render`."""

from pathlib import Path
from typing import Any

import click

from unscathed.cli._arguments import run_dirs
from unscathed.cli._columns import echo_columns
from unscathed.cli._outputs import board_command, output_options, require_render_extra, warn
from unscathed.cli._text import plain


@click.command()
@run_dirs
@output_options("out/render")
@click.option(
    "--pictures",
    type=click.IntRange(min=0),
    default=100,
    show_default=True,
    help="The most outputs to keep pictures of.",
)
def command(
    run_dirs: tuple[Path, ...],
    sandbox: str,
    is_private: bool,
    pictures: int,
    out: Path,
    **choice: Any,
) -> None:
    """Have LibreOffice draw the outputs of runs, and compare them with what is expected.

    No outcome changes. Exits 1 when a file could not be drawn for a fault that is not its own.
    """
    require_render_extra()
    from unscathed.experiments.outputs import Choice
    from unscathed.experiments.render import Album, render, store
    from unscathed.sandboxes.selection import choose_sandbox
    from unscathed.site_inputs.catalogue import Catalogue
    from unscathed_leaderboard.studies.render import Result, State

    Result.earlier(out)  # A wrong --out is refused before hours of work.
    album = Album(Catalogue(is_private=is_private), pictures)
    result = render(run_dirs, Choice(**choice), choose_sandbox(sandbox), album, warn)
    store(result, album, out)
    for title, counts in (("Outcome", result.by_outcome()), ("Pipeline", result.by_pipeline())):
        rows = ((plain(name), *(own[s] for s in State)) for name, own in counts.items())
        echo_columns([(title, *State), *rows])
        click.echo()
    click.echo(f"Drawn by {result.renderer}. See it with: {board_command(out)}")
    raise SystemExit(any(c.state is State.ERROR for each in result.outputs for c in each.checks))
