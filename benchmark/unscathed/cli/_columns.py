"""Plain tables, which survive a pipe."""

from collections.abc import Iterable

import click


def echo_columns(rows: Iterable[Iterable[object]]) -> None:
    cells = [list(map(str, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())
