"""`unscathed publish`."""

from pathlib import Path

import click

from unscathed.cli._arguments import PATH, run_dir


@click.command("publish")
@run_dir
@click.option("--out", required=True, type=PATH, metavar="DIR", help="The folder for the rows.")
def command(run_dir: Path, out: Path) -> None:
    """Copy a run's result rows, and no text or name from your documents. Nothing is uploaded.

    `board` and `diff` read the copy. It has no output files, so `verify` cannot check it.
    """
    from unscathed.submissions.publishing import publish

    click.echo(f"Wrote {publish(run_dir, out):,} rows to {out}.")
