"""`unscathed board`: run folders in, a static site out."""

from pathlib import Path

import click

from unscathed.cli._arguments import quarantine_option, run_dirs
from unscathed.cli._text import echo_plain


@click.command("board")
@run_dirs
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write index.html and the other pages in.",
)
@click.option(
    "--private",
    "is_private",
    is_flag=True,
    help="Show the text and names of all documents. Every page says so. Do not publish it.",
)
@click.option(
    "--suite",
    "suites",
    multiple=True,
    metavar="NAME|DIR",
    help="A suite that was run, for its documents' features and, with --private, their text.",
)
@click.option(
    "--evidence",
    type=click.IntRange(min=0),
    default=500,
    show_default=True,
    help="The most failed attempts that get a page of their own.",
)
@quarantine_option
def command(
    run_dirs: tuple[Path, ...],
    out: Path,
    is_private: bool,
    suites: tuple[str, ...],
    evidence: int,
    quarantine: Path | None,
) -> None:
    """Build the leaderboard from the results of runs.

    Each RUN_DIR is a folder written by `unscathed run`, one harness's folder inside it, or a
    folder of such runs. The site holds no text or name from your own documents.
    """
    from unscathed.site_inputs.catalogue import Catalogue
    from unscathed.tasks.suites import load_suite
    from unscathed_leaderboard.site import build_site

    catalogue = Catalogue(map(load_suite, suites), is_private, quarantine)
    echo_plain(f"Wrote {build_site(run_dirs, out, catalogue, evidence)}")
    if is_private:
        click.secho("It is a private view, with your documents' text. Do not publish it.", fg="red")
