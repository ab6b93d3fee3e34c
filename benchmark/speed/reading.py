"""How fast `bootstrap` and `compare` are, beside docx-parse-eval's.

Each side reads the source and compares it with its own projection of Docling's JSON. Projecting
is not timed. Times are CPU time inside the process. The peer is stopped at a cap, which then
counts as its time, so a lead marked ">" is a lower bound. Docling runs first, in its sandbox,
on the documents for which `make reading` has left no output.
"""

import re
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from bench import Bench, heading, row
from documents import huge_table
from edits import repack
from timing import HERE, Contestant, Cost, peer_python

from unscathed.corpus.documents import builtin_documents
from unscathed.harnesses.manifest import load_parser
from unscathed.reading_track.documents import Document, choose_documents
from unscathed.reading_track.running import run_parsers
from unscathed.reading_track.store import ParserStore, claim_readings
from unscathed.runner.settings import Settings
from unscathed.runs.measurements import record
from unscathed_scoring.errors import UnscathedError

GOAL, CAP_SECONDS = 5, 5
TABLE_ROWS, TABLE_SECONDS = 500, 10  # Each row has four cells.
# As in `make reading`, so that its outputs serve here.
READINGS, SETTINGS = Path("out/reading"), Settings(time_limit=600)

Pair = tuple[Path, Path]
Duel = Callable[[Pair], tuple[Cost | None, Cost | None]]


def run(bench: Bench) -> None:
    record("reading-speed", "cap", {"seconds": CAP_SECONDS})
    python = peer_python(HERE / "reading_peer" / "requirements.txt")
    small = str(builtin_documents()["builtin/services-agreement.docx"])
    [warm_up] = _read(choose_documents([small]), bench.folder / "readings")
    with (
        Contestant("contestants:our_reading", warm_up) as ours,
        Contestant("contestants:peer_reading", warm_up, python) as peer,
    ):

        def duel(pair: Pair) -> tuple[Cost | None, Cost | None]:
            own, theirs = ours.measure(pair), peer.measure([*pair, str(CAP_SECONDS)])
            return own, theirs._replace(cpu=CAP_SECONDS) if theirs and theirs.is_capped else theirs

        if bench.wants("real"):
            _real(bench, duel, _read(choose_documents(["real"])[:: bench.every], READINGS))
        if bench.wants("table"):
            _table(bench, duel, _tables(bench.folder))


def _real(bench: Bench, duel: Duel, pairs: list[Pair]) -> None:
    races = list(map(duel, pairs))
    crashes = [sum(cost is None for cost in side) for side in zip(*races, strict=True)]
    whole = [(own, theirs) for own, theirs in races if own and theirs]
    uncapped = [race for race in whole if not race[1].is_capped]
    heading(f"{len(pairs)} real documents", "documents", "ours s", "peer s", "peer/ours", "median")
    lead = _totals("all", whole)
    _totals("under the cap", uncapped)
    _totals("bootstrap alone", [[Cost(cost.bootstrap) for cost in race] for race in uncapped])
    exact = [sum(cost.has_exact_teds for cost in side) for side in zip(*uncapped, strict=True)]
    row("under the cap, with an exact TEDS", "", *exact)
    note = bench.judge(lead >= GOAL and not crashes[0], f"{GOAL}x in total")
    row("left out for a crash", "", *crashes, note=note)


def _totals(title: str, races: Sequence[Sequence[Cost]]) -> float:
    if not races:
        return 0
    own, theirs = (sum(cost.cpu for cost in side) for side in zip(*races, strict=True))
    bound = ">" if (capped := sum(peer.is_capped for _, peer in races)) else ""
    middle = median(peer.cpu / ours.cpu for ours, peer in races)
    leads = f"{bound}{theirs / own:.1f}x", f"{middle:.1f}x"
    row(title, len(races), f"{own:.2f}", f"{bound}{theirs:.2f}", *leads)
    figures = {"documents": len(races), "ours": own, "peer": theirs, "median": middle}
    record("reading-speed", title, figures | {"capped": capped})
    return theirs / own


def _table(bench: Bench, duel: Duel, readings: dict[str, Pair]) -> None:
    heading(f"A table of {4 * TABLE_ROWS:,} cells", "ours s", "peer s", "exact TEDS")
    for title, pair in readings.items():
        own, theirs = costs = duel(pair)
        exact = [int(bool(cost and cost.has_exact_teds)) for cost in costs]
        note = bench.judge(bool(own and own.cpu <= TABLE_SECONDS), f"{TABLE_SECONDS} s")
        row(title, *map(_seconds, costs), " v ".join(("no", "yes")[e] for e in exact), note=note)
        if own and theirs:
            figures = {"ours": own.cpu, "peer": theirs.cpu, "capped": int(theirs.is_capped)}
            record("reading-speed", title, figures | {"our_teds": exact[0], "peer_teds": exact[1]})


def _tables(folder: Path) -> dict[str, Pair]:
    """Docling reads the table well, so it also reads a spoilt copy, to stand for a bad parser."""
    source, spoilt = folder / "table.docx", folder / "spoilt.docx"
    source.write_bytes(data := huge_table(TABLE_ROWS - 1))
    body = zipfile.Path(source, part := "word/document.xml").read_bytes()
    body = _without_every(25, rb"<w:tr[ >].*?</w:tr>", body)
    spoilt.write_bytes(repack(data, {part: _without_every(7, rb"<w:r[ >].*?</w:r>", body)}))
    read = _read(choose_documents([str(source), str(spoilt)]), folder / "readings")
    return {"as read": read[0], "rows and text lost": (source, read[1][1])}


def _without_every(nth: int, element: bytes, xml: bytes) -> bytes:
    pieces = re.split(b"(%b)" % element, xml)
    del pieces[2 * nth - 1 :: 2 * nth]
    return b"".join(pieces)


def _read(documents: list[Document], folder: Path) -> list[Pair]:
    """Each with Docling's output, if it gave one."""
    with claim_readings(folder):
        if not run_parsers([load_parser("docling")], documents, SETTINGS, folder.resolve()):
            raise UnscathedError("Docling could not be run, for the reason above")
    store = ParserStore(folder / "docling")
    pairs = ((each.path, store.output_of(store.readings[each.sha256])) for each in documents)
    return [(source, output) for source, output in pairs if output]


def _seconds(cost: Cost | None) -> str:
    return f"{'>' * bool(cost.is_capped)}{cost.cpu:.2f}" if cost else "crashed"
