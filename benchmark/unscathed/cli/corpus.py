"""`unscathed corpus`: the documents that tasks are set on."""

import sys
from pathlib import Path

import click

from unscathed.cli._columns import echo_columns
from unscathed_scoring.errors import UnscathedError


@click.group()
def command() -> None:
    """Fetch and list the documents that tasks are set on."""


@command.command("fetch")
@click.option(
    "--mirror",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="UNSCATHED_MIRROR",
    show_envvar=True,
    help="Take the files from anywhere below this folder, and do not use the network.",
)
def fetch_command(mirror: Path | None) -> None:
    """Put the real documents in the cache, each checked against its SHA-256."""
    from unscathed.corpus.manifest import real_documents
    from unscathed.corpus.sources import GITHUB_FILES, Host, Mirror, fetch
    from unscathed.corpus.store import store_folder

    documents = real_documents()
    source = Mirror(mirror) if mirror else Host(GITHUB_FILES)
    with click.progressbar(documents, file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
        failures = fetch(progress, source)
    ready = len(documents) - len(failures)
    click.echo(f"{ready} of {len(documents)} real documents are in {store_folder()}")
    if failures:
        causes = (f"\n  {name}: {cause}" for name, cause in failures.items())
        raise UnscathedError(f"{len(failures)} could not be fetched:{''.join(causes)}")


@command.command("list")
def list_command() -> None:
    """List every document by the name that a task file uses for it."""
    from unscathed.corpus.documents import builtin_documents
    from unscathed.corpus.manifest import real_documents
    from unscathed.corpus.store import is_stored

    rows = [("DOCUMENT", "STATE", "GENRE", "LANGUAGE", "LICENCE", "CREDIT")]
    rows += [(name, "built in", "-", "-", "MIT", "Unscathed") for name in builtin_documents()]
    for real in real_documents():
        state = "cached" if is_stored(real) else "not fetched"
        facts = real.genre, real.language, real.licence, real.credit
        rows.append((f"real/{real.name}", state, *facts))
    echo_columns(rows)
