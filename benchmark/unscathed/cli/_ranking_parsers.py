"""`unscathed parse rank`."""

import sys
from pathlib import Path
from typing import Any

import click

from unscathed.cli._running import exit_unless, out_option, resumable, sandbox_options
from unscathed.runner.settings import Settings
from unscathed_scoring.errors import UnscathedError


@click.command()
@click.argument("documents", nargs=-1)
@click.option(
    "--parser",
    "parsers",
    multiple=True,
    metavar="NAME|DIR",
    help="Repeatable: docling, docx2python, mammoth, markitdown, pandoc, python-docx, a harness's "
    "folder, or `all` for the built-in ones, which is the default.",
)
@click.option("--score-only", is_flag=True, help="Run nothing, and score what --out holds.")
@sandbox_options
@out_option(required=True)
def rank(
    documents: tuple[str, ...],
    parsers: tuple[str, ...],
    score_only: bool,
    out: Path,
    **options: Any,
) -> None:
    """Run parsers in sandboxes, and rank them by how much of each document they keep.

    DOCUMENTS are files, folders, `real` or `builtin`, which is the default. Outputs are stored,
    and never made twice. The ranking is of every parser that --out holds.

    Exits 0 when each has a score for every document, whatever the scores, and 1 otherwise.
    """
    from unscathed.reading_track.choice import choose_parsers
    from unscathed.reading_track.documents import choose_documents
    from unscathed.reading_track.ranking import FLAGS, rank_stored
    from unscathed.reading_track.store import claim_readings
    from unscathed_leaderboard.studies.reading.terminal import print_standings

    if score_only and parsers:
        raise click.UsageError("--score-only scores every parser in --out, so it takes no --parser")
    harnesses = [] if score_only else choose_parsers(parsers)
    chosen, has_run = choose_documents(documents or ["builtin"]), True
    with resumable(), claim_readings(out):
        if harnesses:
            from unscathed.reading_track.running import run_parsers

            has_run = run_parsers(harnesses, chosen, Settings(**options), out.resolve())
        result = rank_stored(chosen, out)
    if result is None:
        exit_unless(has_run)
        raise UnscathedError(f"{out} holds no output that can be scored against these documents")
    print_standings(result)
    click.echo(f"{out / FLAGS} explains each loss, and quotes the documents.", err=True)
    if partial := [name for name in result.parsers if not result.is_complete(name)]:
        click.echo(f"Not ranked, for lack of some documents: {', '.join(partial)}.", err=True)
        sys.exit(1)
    exit_unless(has_run)
