"""Renders the ranking as one self-contained page."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from unscathed_leaderboard import formats
from unscathed_leaderboard.ranking import Entry, by_board, by_track, rank
from unscathed_scoring.errors import UnscathedError

# Every page that we write says this, which is how one is told from a user's own index.html.
GENERATOR = '<meta name="generator" content="Unscathed">'


def build_site(run_dirs: Sequence[Path], out: Path) -> Path:
    """Writes `out`/index.html and returns its path."""
    page = out / "index.html"
    if page.exists() and GENERATOR.encode() not in page.read_bytes():
        raise UnscathedError(f"{page} is not a leaderboard, and would be lost; use another --out")
    html = _render(rank(run_dirs))
    out.mkdir(parents=True, exist_ok=True)
    page.write_text(html, encoding="utf-8")
    return page


def _render(entries: list[Entry]) -> str:
    shown = [entry for entry in entries if not entry.run.scripted]
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(formats=formats, by_track=by_track, defect_classes=_defect_classes)
    return environment.get_template("index.html").render(
        boards=by_board(shown), scripted=len(entries) - len(shown)
    )


def _defect_classes(board: list[Entry]) -> list[str]:
    """The classes that occur, the most frequent first."""
    totals: Counter[str] = sum((Counter(entry.figures.defects) for entry in board), Counter())
    return sorted(totals, key=lambda name: (-totals[name], name))
