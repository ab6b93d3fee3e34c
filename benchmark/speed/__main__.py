"""Times Unscathed beside its peers, and beside the least that the work could cost.

\b
    python benchmark/speed                          # every part
    python benchmark/speed features --only grade --only "tasks list"
    python benchmark/speed grading --only "real local" --every 4 --repeats 1

Each part says how it measures. `grading`, `decks` and `reading` need the real documents, from
`unscathed corpus fetch` or UNSCATHED_MIRROR, and `isolation` needs Docker. Figures are recorded in
the folder that UNSCATHED_MEASUREMENTS names. Exits 1 if a goal is missed or a part cannot run.
"""

import compileall
import importlib
import sys
import tempfile
from pathlib import Path
from typing import Any

import click
from bench import Bench

from unscathed.paths import DATA
from unscathed_scoring.errors import UnscathedError

PARTS = ("features", "grading", "decks", "reading", "leaderboard", "endurance", "isolation")
PACKAGES = ("unscathed", "unscathed_scoring", "unscathed_leaderboard")


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--only", multiple=True, metavar="TEXT", help="Only rows whose names hold this.")
@click.option("--repeats", default=3, type=click.IntRange(1), show_default=True)
@click.option("--every", default=1, type=click.IntRange(1), help="Only each Nth real document.")
@click.option("--attempts", type=click.IntRange(250), help="For `leaderboard` and `endurance`.")
@click.option("--keep", type=click.Path(path_type=Path), help="Leave the inputs here, to profile.")
def main(parts: tuple[str, ...], keep: Path | None, **options: Any) -> None:
    sys.path.append(str(DATA))  # For the kit that builds the built-in documents.
    for package in map(importlib.import_module, PACKAGES):
        compileall.compile_dir(package.__path__[0], quiet=2)  # As installing them does.
    with tempfile.TemporaryDirectory() as temporary:
        is_met = [_run(name, keep or Path(temporary), options) for name in parts or PARTS]
    raise SystemExit(not all(is_met))


def _run(name: str, folder: Path, options: dict[str, Any]) -> bool:
    part, bench = importlib.import_module(name), Bench(folder.resolve() / name, **options)
    bench.folder.mkdir(parents=True, exist_ok=True)
    click.secho(f"\n{name}", bold=True)
    click.echo(part.__doc__)
    try:
        part.run(bench)
    except UnscathedError as error:
        click.echo(f"{name} could not run: {error}", err=True)
        return False
    return not bench.missed


if __name__ == "__main__":
    main()
