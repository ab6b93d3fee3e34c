"""How fast `check` is on decks, beside ooxml-integrity's, and how it grows with the slide count.

Times are CPU time inside the process, and a ratio is the median of each deck's own ratio. In
"first time", each checker has seen only a built-in deck, so it may still have fonts to load. In
"again", it has just checked the same deck. "command" is one call of each command on all the
decks, in which ours uses every core. The peer checks layout; ours checks soundness too.
"""

from pathlib import Path
from random import Random
from statistics import median

from bench import MOST_GROWTH, SCALES, Bench, heading, row
from timing import Contestant, Cost, finished, peer_python, race, race_checks

from unscathed.corpus.documents import builtin_documents
from unscathed.mutations.decks.draft import DeckDraft
from unscathed.runs.measurements import record

OURS, PEER = "unscathed:check", "contestants:peer_deck_check"
GOAL = 2
SLIDES = 50


def run(bench: Bench) -> None:
    decks, builtin = bench.real("pptx"), builtin_documents()["builtin/sensor-launch.pptx"]
    heading(f"{len(decks)} real decks", "ours ms", "peer ms", "peer/ours")
    if bench.wants("first time"):
        _report(bench, "first time", _duel(decks, builtin, bench.repeats), GOAL)
    if bench.wants("again"):
        _report(bench, "again", [_duel([deck], deck, bench.repeats)[0] for deck in decks])
    if bench.wants("command"):
        costs = race_checks(decks, 3 * bench.repeats)
        _report(bench, "command", [[Cost(each.wall) for each in costs]], GOAL)
        _report(bench, "command in CPU time", [costs])
    if bench.wants("growth"):
        _growth(bench, builtin)


def _duel(decks: list[Path], warm_up: Path, repeats: int) -> list[list[Cost]]:
    with Contestant(OURS, [warm_up]) as ours, Contestant(PEER, [warm_up], peer_python()) as peer:
        return [finished(race([(ours, [deck]), (peer, [deck])], repeats)) for deck in decks]


def _report(bench: Bench, name: str, races: list[list[Cost]], goal: int | None = None) -> None:
    times = (f"{1000 * median(cost.cpu for cost in side):.1f}" for side in zip(*races, strict=True))
    lead = median(theirs.cpu / own.cpu for own, theirs in races)
    row(name, *times, f"{lead:.2f}x", note=bench.judge(lead >= goal, f"{goal}x") if goal else "")
    record("deck-speed", name, {"lead": lead})


def _growth(bench: Bench, seed: Path) -> None:
    decks = [_lengthened(seed, SLIDES * scale, bench.folder) for scale in SCALES]
    with Contestant(OURS, [seed]) as ours:
        costs = finished(race([(ours, [deck]) for deck in decks], bench.repeats))
    growth = costs[-1].cpu / costs[0].cpu
    heading("slides", *(f"{SLIDES * scale}: ms" for scale in SCALES), "time")
    cells = (f"{1000 * cost.cpu:.0f}" for cost in costs)
    row("growth", *cells, f"{growth:.1f}x", note=bench.judge(growth <= MOST_GROWTH, "linear"))


def _lengthened(seed: Path, count: int, folder: Path) -> Path:
    draft = DeckDraft(seed.read_bytes(), Random(0))
    originals = draft.slides
    for index in range(len(originals), count):
        draft.duplicate(originals[index % len(originals)])
    (path := folder / f"{count}.pptx").write_bytes(draft.save() or b"")
    return path
