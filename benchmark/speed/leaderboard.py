"""The time and memory that `unscathed board` needs for a million made-up attempts."""

from bench import Bench, heading, row
from made_up_runs import write_runs
from timing import UNSCATHED, race_commands

from unscathed.runs.measurements import record
from unscathed_scoring.errors import UnscathedError

ATTEMPTS = 1_000_000
GOALS = {"seconds": 30, "megabytes": 2000, "front_kilobytes": 500}


def run(bench: Bench) -> None:
    runs, site, count = bench.folder / "runs", bench.folder / "site", bench.attempts or ATTEMPTS
    write_runs(runs, count)
    [cost] = race_commands([UNSCATHED, "board", runs, "--out", site])
    figures = {
        "seconds": min(cost.cpu, cost.wall),
        "megabytes": cost.megabytes,
        "front_kilobytes": (site / "index.html").stat().st_size / 1000,
    }
    pages = [page.read_bytes() for page in site.rglob("*.html")]
    drawn = sum(b'class="paper"' in page for page in pages)
    heading(f"{count:,} attempts, in {len(pages):,} pages, {drawn:,} with drawings")
    for name, most in GOALS.items():
        row(name, f"{figures[name]:,.0f}", note=bench.judge(figures[name] < most, f"{most:,}"))
    if not drawn:
        raise UnscathedError("no evidence was drawn, so the figures leave out that work")
    record("leaderboard", "build", {"attempts": count, **figures})
