"""How fast `check` is on decks, beside ooxml-integrity's, and how it grows with the slide count.

    .venv/bin/python benchmark/speed/decks.py

Times are CPU time inside the process, and a ratio is the median of each deck's own ratio. In
"first time", each checker has seen only a built-in deck, so it may still have fonts to load. In
"again", it has just checked the same deck. "command" is one call of each command on all the
decks, in which ours uses every core. The peer checks layout; ours checks soundness too. The real
decks come from `unscathed corpus fetch` or UNSCATHED_MIRROR. Exits 1 if a goal is missed.
"""

import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

import click
from grading_contestants import Contestant, Cost, peer_python, race, race_checks

from unscathed.cli import Refusal
from unscathed.corpus.documents import builtin_documents, real_paths
from unscathed.corpus.manifest import real_documents
from unscathed.mutations.decks.draft import DeckDraft
from unscathed.runs.measurements import record
from unscathed_scoring.errors import UnscathedError

OURS, PEER = "unscathed.check", "ooxml_integrity.check_pptx"
GOAL = 2
SLIDES = (50, 200, 800)
# Linear growth is 16x. Processor caches add to that, and quadratic growth would be 256x.
MOST_GROWTH = 32


def duel(decks: list[Path], warm_up: Path, repeats: int) -> list[list[Cost]]:
    with (
        closing(Contestant(OURS, Path(sys.executable), (warm_up, warm_up))) as ours,
        closing(Contestant(PEER, peer_python(), (warm_up, warm_up))) as peer,
    ):
        return [_finished(race((ours, peer), (deck, deck), repeats), deck) for deck in decks]


def report(title: str, races: list[list[Cost]]) -> float:
    ours, peer = (1000 * median(cost.seconds for cost in side) for side in zip(*races, strict=True))
    leads = [theirs.seconds / own.seconds for own, theirs in races]
    print(
        f"{title:12} ours {ours:5.1f} ms, peer {peer:5.1f} ms, peer/ours {median(leads):.2f}x "
        f"(from {min(leads):.2f}x to {max(leads):.2f}x)",
        flush=True,
    )
    record("deck-speed", title, {"lead": median(leads)})
    return median(leads)


def command(decks: list[Path], repeats: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        ours, peer = race_checks(decks, 3 * repeats, Path(folder))
    print(
        f"{'command':12} ours {ours.wall:.2f} s, peer {peer.wall:.2f} s, peer/ours "
        f"{peer.wall / ours.wall:.2f}x by the clock and {peer.cpu / ours.cpu:.2f}x in CPU time"
    )
    record("deck-speed", "command", {"lead": peer.wall / ours.wall})
    record("deck-speed", "command in CPU time", {"lead": peer.cpu / ours.cpu})
    return peer.wall / ours.wall


def growth(seed: Path, repeats: int) -> float:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Contestant(OURS, Path(sys.executable), (seed, seed))) as ours,
    ):
        decks = [_lengthened(seed, count, Path(folder)) for count in SLIDES]
        times = [_finished(race([ours], (deck, deck), repeats), deck)[0].seconds for deck in decks]
    cells = (f"{n} slides {1000 * time:.0f} ms" for n, time in zip(SLIDES, times, strict=True))
    print(f"{'growth':12} {', '.join(cells)}: {times[-1] / times[0]:.1f}x")
    return times[-1] / times[0]


def _lengthened(seed: Path, count: int, folder: Path) -> Path:
    draft = DeckDraft(seed.read_bytes(), Random(0))
    originals = draft.slides
    for index in range(len(originals), count):
        draft.duplicate(originals[index % len(originals)])
    (path := folder / f"{count}.pptx").write_bytes(draft.save() or b"")
    return path


def _finished(costs: list[Cost] | None, deck: Path) -> list[Cost]:
    if costs is None:
        raise Refusal(f"a checker crashed on {deck}")
    return costs


@click.command(help=__doc__)
@click.option("--repeats", default=3, type=click.IntRange(1), show_default=True)
def main(repeats: int) -> None:
    try:
        decks = real_paths([each for each in real_documents() if each.kind == "pptx"])
    except UnscathedError as error:
        raise Refusal(str(error)) from error
    builtin = builtin_documents()["builtin/sensor-launch.pptx"]
    lead = report("first time", duel(decks, builtin, repeats))
    report("again", [duel([deck], deck, repeats)[0] for deck in decks])
    goals = {
        f"{GOAL}x for the command": command(decks, repeats) >= GOAL,
        f"{GOAL}x for one deck": lead >= GOAL,
        "linear": growth(builtin, repeats) <= MOST_GROWTH,
    }
    for goal, is_met in goals.items():
        print(f"goal {goal}: {'met' if is_met else 'MISSED'}")
    raise SystemExit(not all(goals.values()))


if __name__ == "__main__":
    main()
