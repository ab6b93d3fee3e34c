"""`unscathed board`: run folders in, a static page out."""

from pathlib import Path

import click


@click.command("board")
@click.argument(
    "run_dirs", metavar="RUN_DIR...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write index.html in.",
)
def command(run_dirs: tuple[Path, ...], out: Path) -> None:
    """Build the leaderboard page from the results of runs.

    Each RUN_DIR is a folder written by `unscathed run`, one harness's folder inside it, or a
    folder of such runs.
    """
    from unscathed_leaderboard.site import build_site

    click.echo(f"Wrote {build_site(run_dirs, out)}")
