"""`unscathed import`."""

import re
import sys
from pathlib import Path

import click

from unscathed.cli._arguments import PATH
from unscathed.cli._text import echo_plain

_TASKS_SHOWN = 10


def _name(context: click.Context, option: click.Parameter, text: str) -> str:
    if not re.fullmatch(r"\w[\w .+-]{0,79}", text.strip()):
        raise click.BadParameter(
            "it also names a folder, so use up to 80 letters, digits and . + -"
        )
    return text.strip()


@click.command("import")
@click.argument("source", metavar="DIR|ZIP", type=click.Path(exists=True, path_type=Path))
@click.option("--name", required=True, callback=_name, help="The pipeline's name.")
@click.option("--description", help="One line for the leaderboard.")
@click.option("--model", help="The model that the pipeline used, if any.")
@click.option(
    "--suite", metavar="NAME|DIR", help="By default, the one that the export's README.md names."
)
@click.option(
    "--epoch", type=click.IntRange(min=1), default=1, help="2 for a second try at each task, etc."
)
@click.option("--out", required=True, type=PATH, metavar="DIR", help="The run folder.")
def command(
    source: Path,
    name: str,
    description: str | None,
    model: str | None,
    suite: str | None,
    epoch: int,
    out: Path,
) -> None:
    """Grade the files that a pipeline made of `tasks export`, as a self-reported run.

    Exits 1 while any task has no answer.
    """
    from unscathed.submissions.importing import Pipeline, import_files
    from unscathed_leaderboard.ranking import rank
    from unscathed_leaderboard.terminal import print_ranking

    imported = import_files(source, suite, Pipeline(name, description, model), epoch, out)
    print_ranking(rank([out]))
    echo_plain(f"Imported {imported.answers:,} answers into {out}.")
    for path in imported.strays:
        echo_plain(f"Left out {path}, since neither it nor its folder is named after a task.")
    if unanswered := imported.unanswered:
        more = ", ..." if len(unanswered) > _TASKS_SHOWN else ""
        echo_plain(
            f"{len(unanswered):,} have no answer: {', '.join(unanswered[:_TASKS_SHOWN])}{more}"
        )
        echo_plain(
            "The run is unranked until they are imported too. Where the pipeline gave no file, "
            'write {"status": "declined"} or {"status": "failed"} in the task\'s report.json.'
        )
        sys.exit(1)
