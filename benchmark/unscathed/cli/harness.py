"""`unscathed harness`: the contestants."""

import shlex
import sys
import tempfile
from pathlib import Path

import click

from unscathed.cli._arguments import PATH


@click.group()
def command() -> None:
    """Work with harnesses."""


@command.command("list")
def list_harnesses() -> None:
    """List the built-in harnesses."""
    from unscathed.harnesses.manifest import builtin_harnesses

    harnesses = builtin_harnesses()
    width = max(len(harness.name) for harness in harnesses)
    for harness in harnesses:
        click.echo(f"{harness.name:{width}}  {harness.track:7}  {harness.description}")


@command.command()
@click.argument("path", type=PATH)
@click.option(
    "--language", type=click.Choice(["python", "node"]), default="python", show_default=True
)
def new(path: Path, language: str) -> None:
    """Write a small harness that works as it is to PATH, a new or empty folder."""
    from unscathed.submissions.scaffold import scaffold

    click.echo(f"Wrote {', '.join(scaffold(path.expanduser(), language))} to {path}.")
    written = str(path) if path.is_absolute() else f"./{path}"
    click.echo(f"Try it with: unscathed harness test {shlex.quote(written)}")


@command.command()
@click.argument("name", metavar="PATH|NAME")
@click.option(
    "--suite",
    metavar="NAME|DIR|FILE",
    help="By default, eight built-in tasks for each format, of kinds that the harness supports.",
)
@click.option("--model", metavar="PROVIDER/NAME", help="For a harness that is an agent.")
@click.option("--sandbox", default="auto", show_default=True, metavar="NAME", help="As for `run`.")
def test(name: str, suite: str | None, model: str | None, sandbox: str) -> None:
    """Try a harness in its sandbox, and explain each failure.

    Exits 1 if it crashes, harms a document, or says `done` of work that is not.
    """
    from unscathed.cli._trial_report import print_trial
    from unscathed.harnesses.manifest import load_harness
    from unscathed.submissions.trial import try_harness

    kept = Path(tempfile.mkdtemp(prefix="unscathed-test-"))
    try:
        tried = try_harness(load_harness(name), suite, model, sandbox, kept)
    finally:
        if not any(kept.iterdir()):
            kept.rmdir()
    print_trial(tried, kept)
    sys.exit(int(any(each.is_failure for each in tried)))
