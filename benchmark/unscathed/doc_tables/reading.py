"""The reading track."""

from collections.abc import Mapping
from pathlib import Path

from unscathed.doc_tables._markdown import grid, text
from unscathed.doc_tables.measurements import measured
from unscathed_leaderboard.formats import interval, percent, whole_percent
from unscathed_leaderboard.studies.reading import Result
from unscathed_leaderboard.studies.reading.standings import Figure, Standing

_TIMED = {
    "all": "{documents} real documents, with the peer stopped on {capped}",
    "under the cap": "The {documents} that it finished",
    "bootstrap alone": "The same, `bootstrap` alone",
    "as read": "A table of 2,000 cells, as Docling reads it",
    "rows and text lost": "The same, with some rows and text lost",
}


def table(runs: Path) -> str:
    head = ("Rank", "Parser", "Version", "Score", "No place in the format", "Lost by the parser")
    return grid((*head, "Failed"), map(_row, Result.read(runs / "reading").standings), "rll")


def aspects(runs: Path) -> str:
    result = Result.read(runs / "reading")
    rows = []
    for aspect, metrics in result.aspects.items():
        figures = [each.figure(metrics) for each in result.standings]
        documents = max(figure.documents for figure in figures if figure)
        rows.append((text(aspect), documents, *map(_kept, figures)))
    return grid(("Aspect", "Documents", *(text(each.name) for each in result.standings)), rows)


def speed(runs: Path) -> str:
    timed = measured(runs, "reading-speed")
    rows = (_times(title, timed[row]) for row, title in _TIMED.items())
    peer = f"docx-parse-eval, capped at {timed['cap']['seconds']} s each"
    return grid(("Input", "Unscathed", peer, "Lead", "Median lead"), rows)


def _row(standing: Standing) -> tuple[object, ...]:
    score, shares, documents = standing.overall
    return (
        standing.rank or "–",
        ", ".join([text(standing.name), *standing.marks]),
        text(standing.tool_version),
        f"{percent(score.value)} ({interval(score)})",
        percent(shares.lost_by_format),
        percent(shares.lost_by_parser),
        f"{standing.failures} of {documents}",
    )


def _kept(figure: Figure | None) -> str:
    if figure is None:
        return "–"
    kept, by_format, _ = figure.shares
    return whole_percent(kept) + (f" [{whole_percent(by_format)}]" if by_format else "")


def _times(title: str, figures: Mapping[str, float]) -> tuple[str, ...]:
    ours, peer, bound = figures["ours"], figures["peer"], "over " if figures["capped"] else ""
    is_alike = figures.get("our_teds") == figures.get("peer_teds")
    return (
        title.format_map(figures),
        f"{ours:.2f} s" + (", approximate" if figures.get("our_teds") == 0 else ""),
        f"{bound}{peer:.2f} s" + (", with no TEDS" if figures.get("peer_teds") == 0 else ""),
        f"{bound}{peer / ours:.1f}x" if is_alike else "",
        f"{figures['median']:.1f}x" if "median" in figures else "",
    )
