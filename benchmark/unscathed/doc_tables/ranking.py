"""The ranking of the fullest suite."""

from pathlib import Path

from unscathed.doc_tables._markdown import grid, text
from unscathed_leaderboard import formats
from unscathed_leaderboard.intervals import Estimate
from unscathed_leaderboard.ranking import Entry, by_board, by_track, rank


def table(runs: Path) -> str:
    [board, *_] = by_board(entry for entry in rank([runs]) if entry.rank)
    tables = (_table(track, entries) for track, entries in by_track(board).items())
    run = board[0].run
    caption = (
        f"The {run.suite_size:,} tasks of the {text(run.suite)} suite, with 95% intervals. "
        "A shared rank is too close to call, and neighbours with different ranks can be too.\n"
    )
    return "\n".join([*tables, caption])


def _table(track: str, entries: list[Entry]) -> str:
    head = ("Rank", track.capitalize(), "Safe", "Silent damage", "Takes on", "Safe on those")
    return grid(head, map(_row, entries), align="rl")


def _row(entry: Entry) -> tuple[str, ...]:
    figures = entry.figures
    return (
        str(entry.rank),
        ", ".join([text(entry.name), *entry.marks]),
        _rate(figures.safe_rate),
        _rate(figures.silent_rate),
        formats.percent(entry.rate(figures.taken_on)),
        _rate(figures.safe_when_taken_on),
    )


def _rate(estimate: Estimate | None) -> str:
    return f"{formats.percent(estimate.value)} ({formats.interval(estimate)})" if estimate else "–"
