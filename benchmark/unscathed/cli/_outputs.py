"""What the experiments on stored outputs share."""

import shlex
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from unscathed.cli._arguments import suite_of_run
from unscathed.cli._text import plain
from unscathed_scoring.errors import UnscathedError

_Command = Callable[..., Any]

_OPTIONS = (
    suite_of_run,
    click.option(
        "--document",
        "documents",
        multiple=True,
        metavar="PATTERN",
        help="Take only the tasks on documents with such a file name, as in 'lease-*'.",
    ),
    click.option(
        "--limit",
        type=click.IntRange(min=1),
        help="Sample this many tasks of each suite, spread over documents and families.",
    ),
    click.option("--seed", default=0, show_default=True, help="Decides all that is random."),
    click.option(
        "--sandbox",
        type=click.Choice(["auto", "bubblewrap", "docker", "local"]),
        default="auto",
        show_default=True,
        help="Where other programs open the files. `local` does not isolate them.",
    ),
    click.option(
        "--private",
        "is_private",
        is_flag=True,
        help="Keep names and pictures of all documents, for `board --private`. Do not publish.",
    ),
)


def output_options(default_out: str) -> Callable[[_Command], _Command]:
    out = click.option(
        "--out",
        type=click.Path(file_okay=False, path_type=Path),
        default=default_out,
        show_default=True,
        help="The folder for the result, which `unscathed board` takes.",
    )

    def decorate(command: _Command) -> _Command:
        for option in reversed((*_OPTIONS, out)):
            command = option(command)
        return command

    return decorate


def require_render_extra() -> None:
    if not all(map(find_spec, ("pypdfium2", "PIL", "numpy"))):
        raise UnscathedError("this needs pypdfium2, Pillow and NumPy; install the extra `render`")


def board_command(out: Path) -> str:
    return shlex.join(["unscathed", "board", str(out), "--out", "site"])


def warn(message: str) -> None:
    click.echo(f"error: {plain(message)}", err=True)
