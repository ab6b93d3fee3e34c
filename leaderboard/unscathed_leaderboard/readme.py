"""Writes the ranking of the fullest suite in runs/ into README.md: `make docs`."""

import re
from pathlib import Path

from unscathed_leaderboard import formats
from unscathed_leaderboard.intervals import Estimate
from unscathed_leaderboard.ranking import Entry, by_board, by_track, rank

START = "<!-- ranking: `make docs` writes this from runs/ -->\n"
END = "<!-- end of ranking -->"


def with_ranking(readme: str, runs: Path) -> str:
    before, rest = readme.split(START)
    [board, *_] = by_board(entry for entry in rank([runs]) if entry.rank)
    tables = (_table(track, entries) for track, entries in by_track(board).items())
    run = board[0].run
    caption = (
        f"The {run.suite_size:,} tasks of the {_text(run.suite)} suite, with 95% intervals. "
        "A shared rank is too close to call, and neighbours with different ranks can be too.\n"
    )
    return before + START + "\n".join([*tables, caption]) + rest[rest.index(END) :]


def _table(track: str, entries: list[Entry]) -> str:
    head = ("Rank", track.capitalize(), "Safe", "Silent damage", "Takes on", "Safe on those")
    rows = [head, ("--:", "---", "--:", "--:", "--:", "--:"), *map(_row, entries)]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _row(entry: Entry) -> tuple[str, ...]:
    figures = entry.figures
    return (
        str(entry.rank),
        ", ".join([_text(entry.name), *entry.marks]),
        _rate(figures.safe_rate),
        _rate(figures.silent_rate),
        formats.percent(entry.rate(figures.taken_on)),
        _rate(figures.safe_when_taken_on),
    )


def _rate(estimate: Estimate | None) -> str:
    return f"{formats.percent(estimate.value)} ({formats.interval(estimate)})" if estimate else "–"


def _text(name: str) -> str:
    """A submission's name is never Markdown."""
    return re.sub(r"[^A-Za-z0-9 ./()-]", lambda match: f"&#{ord(match[0])};", name)


if __name__ == "__main__":
    file = Path("README.md")
    file.write_text(with_ranking(file.read_text(encoding="utf-8"), Path("runs")), encoding="utf-8")
