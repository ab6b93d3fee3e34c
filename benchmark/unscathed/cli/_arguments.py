"""Arguments that several commands share."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path)

run_dir = click.argument("run_dir", type=PATH)
run_dirs = click.argument("run_dirs", metavar="RUN_DIR...", nargs=-1, required=True, type=PATH)
suite_of_run = click.option(
    "--suite",
    metavar="NAME|DIR",
    help="The suite that was run. Needed unless it ships with Unscathed.",
)

quarantine_option = click.option(
    "--quarantine", type=PATH, help="Your own list of flaky tasks, in place of Unscathed's."
)
