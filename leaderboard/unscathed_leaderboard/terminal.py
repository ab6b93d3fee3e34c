"""The ranking as tables for a terminal of 80 columns."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from unscathed_leaderboard import formats
from unscathed_leaderboard.ranking import Entry, by_board, by_track

LEGEND = (
    "Silent: said done, but broken, damaged or incomplete.\n"
    "Cost and time are means per attempt; a star marks a mean of only those known.\n"
    "A shared rank is too close to call, and neighbouring ranks can be too.\n"
    "Controls, partial runs and scripted models get no rank."
)


def print_ranking(entries: Sequence[Entry]) -> None:
    console = Console(highlight=False)
    for board in by_board(entries):
        console.print(_heading(board[0]), _table(board))
    if entries:
        console.print(LEGEND, style="dim")


def _heading(entry: Entry) -> Text:
    tasks, grader = map(formats.short_digest, entry.run.board)
    versions = plain(f"  version {tasks}, grader {grader}", "dim")
    return Text.assemble("\n", plain(f"Suite {entry.run.suite}", "bold"), versions)


def _table(board: list[Entry]) -> Table:
    figures = ("Attempts", "Safe", "Silent", "Cost", "Time")
    table = Table(
        Column("#", justify="right", no_wrap=True),
        Column("Harness", overflow="fold"),
        Column("Track", no_wrap=True),
        *(Column(title, justify="right", no_wrap=True) for title in figures),
        box=box.HORIZONTALS,
        pad_edge=False,
        collapse_padding=True,
    )
    for track in by_track(board).values():
        for entry in track:
            table.add_row(*_row(entry), style=None if entry.rank else "dim")
        table.add_section()
    return table


def _row(entry: Entry) -> list[str | Text]:
    figures = entry.figures
    return [
        str(entry.rank or "-"),
        _name(entry),
        entry.run.track,
        f"{figures.attempts}/{entry.expected}" if entry.partial else str(figures.attempts),
        formats.percent(entry.rate(figures.safe)),
        formats.percent(entry.rate(figures.silent)),
        formats.mean(figures.cost_usd, figures.attempts, formats.dollars),
        formats.mean(figures.seconds, figures.attempts, formats.duration),
    ]


def _name(entry: Entry) -> Text:
    lines = [
        plain(entry.run.harness, "bold"),
        plain(entry.run.model or "", ""),
        plain(", ".join(entry.marks), "yellow"),
    ]
    return Text("\n").join(line for line in lines if line)


def plain(text: str, style: str) -> Text:
    """Names come from run folders: neither markup nor escape codes in them may take effect."""
    return Text("".join(c if c.isprintable() else " " for c in text), style=style)
