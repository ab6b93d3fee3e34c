"""`unscathed merge`."""

from pathlib import Path

import click

from unscathed.cli._arguments import PATH


@click.command("merge")
@click.argument("run_dirs", metavar="RUN_DIR...", nargs=-1, required=True, type=PATH)
@click.option("--out", required=True, type=PATH, metavar="DIR", help="A new or empty folder.")
def command(run_dirs: tuple[Path, ...], out: Path) -> None:
    """Copy the shards of a run into one folder, and print its ranking."""
    from unscathed.submissions.merging import merge
    from unscathed_leaderboard.ranking import rank
    from unscathed_leaderboard.terminal import print_ranking

    merge(run_dirs, out)
    print_ranking(rank([out]))
