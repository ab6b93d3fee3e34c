"""The ranking of parsers, for a terminal of 80 columns."""

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from unscathed_leaderboard import formats
from unscathed_leaderboard.studies.reading import Result
from unscathed_leaderboard.studies.reading.standings import Standing
from unscathed_leaderboard.terminal import plain

LEGEND = (
    "Score: the mean over documents of the share kept of each aspect, with its 95%\n"
    "interval. The rest had no place in the output's format, or the parser lost it.\n"
    "A shared rank is too close to call, and neighbouring ranks can be too."
)


def print_standings(result: Result) -> None:
    figures = ("Score", "Interval", "Format lost", "Parser lost", "Failed")
    table = Table(
        Column("#", justify="right"),
        Column("Parser", overflow="fold"),
        *(Column(title, justify="right", no_wrap=True) for title in figures),
        box=box.HORIZONTALS,
        pad_edge=False,
    )
    for standing in result.standings:
        table.add_row(*_cells(standing), style=None if standing.rank else "dim")
    Console(highlight=False).print(table, Text(LEGEND, "dim"))


def _cells(standing: Standing) -> list[str | Text]:
    score, shares, documents = standing.overall
    return [
        str(standing.rank or "-"),
        plain(", ".join([standing.name, *standing.marks]), "bold"),
        formats.percent(score.value),
        formats.interval(score),
        formats.percent(shares.lost_by_format),
        formats.percent(shares.lost_by_parser),
        f"{standing.failures}/{documents}",
    ]
