from pathlib import Path

import click

from unscathed_scoring.errors import UnscathedError


@click.group("tasks")
def command() -> None:
    """Make tasks for your own documents."""


@command.command()
@click.argument("documents", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--seed", type=int, default=0, show_default=True, help="A new seed gives new tasks.")
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the tasks and for copies of the documents.",
)
def generate(documents: tuple[Path, ...], seed: int, out: Path) -> None:
    """Make tasks for each Word file in DOCUMENTS (files or folders). Nothing leaves the machine."""
    from unscathed.tasks.generate import generate_tasks

    written, skipped = generate_tasks(documents, seed, out)
    for path, reason in skipped.items():
        click.echo(f"Skipped {path}: {reason}", err=True)
    if not written:
        raise UnscathedError("no usable Word document was found, so no task was made")
    click.echo(f"Wrote {len(written)} tasks. Run them with: unscathed run --suite {out} --out DIR")
