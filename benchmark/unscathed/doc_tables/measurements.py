"""The manual's tables of what `make measurements` recorded."""

from collections.abc import Mapping
from pathlib import Path

from unscathed.doc_tables._markdown import grid
from unscathed.runs.measurements import Rows, read
from unscathed_leaderboard.formats import percent

Figures = Mapping[str, int | float]

_OUTPUTS = {
    "local": "One word tracked",
    "resaved": "The same, saved by python-docx",
    "rewritten": "Every paragraph rewritten",
}
_DECK_RACES = {
    "command": "The two commands on all 19 decks, by the clock",
    "command in CPU time": "The same, in CPU time",
    "first time": "One deck that neither has seen, from Python",
    "again": "The same deck again, when the peer has its fonts loaded",
}
_SANDBOXES = {
    "Inspect's docker": "Inspect's stock Docker provider",
    "our docker": "Our Docker provider",
    "bubblewrap": "bubblewrap",
}


def accuracy(runs: Path) -> str:
    rows = measured(runs, "accuracy")
    resolving, changes, agents = rows["resolving"], rows["random changes"], rows["agents"]
    checks = [
        _edits(rows["document edits"], "Word documents"),
        (
            "A random element or attribute changed, outside the save noise",
            f"{_of(changes['noticed'], changes['changes'])} noticed",
        ),
        (
            "Accept and reject, against Open-Xml-PowerTools' expected files",
            f"{_of(resolving['agreed'], resolving['cases'])} agree",
        ),
        (
            "Edits by frontier agents, kept as tests",
            f"{_of(agents['tests'] - agents['failed'], agents['tests'])} `safe`",
        ),
        _unchanged(rows["documents unchanged"], ".docx"),
        _edits(rows["deck edits"], "decks"),
        _unchanged(rows["decks unchanged"], ".pptx"),
    ]
    return grid(("Check", "Result"), checks, "ll")


def _edits(figures: Figures, files: str) -> tuple[str, str]:
    def judged(kind: str, wrong: str, verb: str) -> str:
        if kind in figures:
            return f"{_of(figures[kind] - figures[wrong], figures[kind])} {kind} edits {verb}"
        return f"all{f' but {figures[wrong]:,}' * bool(figures[wrong])} {kind} edits {verb}"

    return (
        f"{figures['kinds_of_damage']} kinds of damage and {figures['kinds_harmless']} harmless "
        f"kinds, wherever they apply, on {figures['tests']} {files}",
        f"{judged('damaging', 'missed', 'flagged')}; {judged('harmless', 'blamed', 'passed')}",
    )


def _unchanged(figures: Figures, suffix: str) -> tuple[str, str]:
    failed = figures["failed"]
    return (
        f"{figures.get('tests', 'The')} public {suffix} files, compared with themselves",
        f"{failed} crashed or differed" if failed else "No crash and no difference",
    )


def grading_speed(runs: Path) -> str:
    rows = measured(runs, "grading-speed")
    sections = {
        "real": f"{rows['real local']['documents']} real documents",
        "100": "100 pages",
        "1000": "1,000 pages",
    }
    cell = "{lead:.1f} ({with_check:.1f})".format_map
    body = [
        (title, *(cell(rows[f"{section} {edit}"]) for section in sections))
        for edit, title in _OUTPUTS.items()
    ]
    return grid(("Output", *sections.values()), body)


def deck_speed(runs: Path) -> str:
    rows = measured(runs, "deck-speed").items()
    body = [(_DECK_RACES[name], f"{each['lead']:.1f}") for name, each in rows]
    return grid(("Race", "Times as fast as the peer"), body)


def text_fit(runs: Path) -> str:
    def cell(exact: float, count: float) -> str:
        return f"{_of(exact, count)} ({percent(exact / count)})" if count else "–"

    body = [
        (name.capitalize(), cell(f["exact"], f["texts"]), cell(f["exact_of_several"], f["several"]))
        for name, f in measured(runs, "text-fit").items()
    ]
    return grid(("", "Line count exact", "Among those with several lines"), body)


def leaderboard(runs: Path) -> str:
    cells = ("{attempts:,}", "{seconds:.0f} s", "{megabytes:,.0f} MB", "{front_kilobytes:.0f} kB")
    figures = measured(runs, "leaderboard")["build"]
    head = ("Attempts", "Time", "Memory", "Front page")
    return grid(head, [[each.format_map(figures) for each in cells]], "r")


def isolation(runs: Path) -> str:
    rows = measured(runs, "isolation")
    [stock, *_] = (rows[name]["milliseconds"] for name in _SANDBOXES)

    def cells(each: Figures) -> tuple[object, ...]:
        gain = f"{stock / each['milliseconds']:.0f}" if "goal" in each else ""
        return f"{each['milliseconds']:,.0f} ms", gain, each.get("goal", "")

    body = [(title, *cells(rows[name])) for name, title in _SANDBOXES.items()]
    return grid(("Sandbox", "For each attempt", "Times lower than stock", "Goal"), body)


def suites(runs: Path) -> str:
    body = [
        (f"`{name}`", f"{each['tasks']:,}", f"{each['verified']:,}")
        for name, each in measured(runs, "suites").items()
    ]
    return grid(("Suite", "Tasks", "Proved by `tasks verify`"), body)


def measured(runs: Path, name: str) -> Rows:
    folder = runs / "measurements"
    return read(folder, name) if (folder / f"{name}.json").exists() else {}


def _of(part: float, whole: float) -> str:
    return f"{part:,} of {whole:,}"
