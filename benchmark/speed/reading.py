"""How fast `bootstrap` and `compare` are, beside docx-parse-eval's.

    .venv/bin/python benchmark/speed/reading.py
    .venv/bin/python benchmark/speed/reading.py real --every 4 --cap 60

Each side reads the source and compares it with its own projection of Docling's JSON. Projecting
is not timed. Times are CPU time inside the process. The peer is stopped at the cap, which then
counts as its time, so a lead marked ">" is a lower bound. Docling runs first, in its sandbox,
on the documents for which --readings has no output. Exits 1 if a goal is missed.
"""

import contextlib
import json
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click
from grading_contestants import HERE, Pair, peer_python
from grading_documents import huge_table
from grading_edits import repack

from unscathed.cli import Refusal
from unscathed.corpus.documents import builtin_documents
from unscathed.harnesses.manifest import load_parser
from unscathed.reading.documents import Document, choose_documents
from unscathed.reading.running import run_parsers
from unscathed.reading.store import ParserStore, claim_readings
from unscathed.runner.settings import Settings
from unscathed.runs.measurements import record
from unscathed_scoring.errors import UnscathedError

GOAL = 5
TABLE_ROWS, TABLE_SECONDS = 500, 10  # Each row has four cells.
SECTIONS = ("real", "table")
WARM_UP = builtin_documents()["builtin/services-agreement.docx"]
# As `make reading` runs them, so that its outputs serve here.
SETTINGS = Settings(time_limit=600)


class Cost(NamedTuple):
    seconds: float
    bootstrap: float | None = None
    has_exact_teds: bool = False
    is_capped: bool = False


class Evaluator:
    def __init__(self, name: str, python: Path, cap: float, warm_up: Pair) -> None:
        command = [python, "-P", HERE / "reading_worker.py", name, str(cap), *warm_up]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def measure(self, pair: Pair) -> Cost | None:
        """None if it crashed."""
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(json.dumps(list(map(str, pair))).encode() + b"\n")
        self._process.stdin.flush()
        answer = json.loads(self._process.stdout.readline())
        return answer and Cost(**answer)

    def close(self) -> None:
        self._process.communicate()


def real(ours: Evaluator, peer: Evaluator, pairs: list[Pair]) -> bool:
    races = [(ours.measure(pair), peer.measure(pair)) for pair in pairs]
    crashes = [sum(cost is None for cost in side) for side in zip(*races, strict=True)]
    finished = [(own, theirs) for own, theirs in races if own and theirs]
    uncapped = [race for race in finished if not race[1].is_capped]
    print(
        f"\n{len(pairs)} real documents; left out for a crash: ours {crashes[0]}, peer {crashes[1]}"
    )
    _row("", "documents", "ours s", "peer s", "peer/ours", "median")
    lead = _totals("all", finished)
    _totals("under the cap", uncapped)
    alone = [tuple(Cost(cost.bootstrap or 0) for cost in race) for race in uncapped]
    _totals("  bootstrap alone", [(own, theirs) for own, theirs in alone])
    exact = [sum(cost.has_exact_teds for cost in side) for side in zip(*uncapped, strict=True)]
    print(f"  Under the cap, documents with an exact TEDS: {' v '.join(map(str, exact))}")
    return _judge(lead >= GOAL and not crashes[0], f"{GOAL}x in total")


def _totals(title: str, races: list[tuple[Cost, Cost]]) -> float:
    if not races:
        return 0
    own, theirs = (sum(cost.seconds for cost in side) for side in zip(*races, strict=True))
    bound = ">" if (capped := sum(peer.is_capped for _, peer in races)) else ""
    middle = median(peer.seconds / ours.seconds for ours, peer in races)
    leads = f"{bound}{theirs / own:.1f}x", f"{middle:.1f}x"
    _row(title, str(len(races)), f"{own:.2f}", f"{bound}{theirs:.2f}", *leads)
    figures = {"documents": len(races), "ours": own, "peer": theirs, "median": middle}
    record("reading-speed", title.strip(), figures | {"capped": capped})
    return theirs / own


def table(ours: Evaluator, peer: Evaluator, readings: dict[str, Pair]) -> bool:
    print(f"\nA table of {4 * TABLE_ROWS:,} cells")
    _row("", "ours s", "peer s", "exact TEDS")
    costs = []
    for title, pair in readings.items():
        costs.append(own := ours.measure(pair))
        theirs = peer.measure(pair)
        exact = [int(bool(cost and cost.has_exact_teds)) for cost in (own, theirs)]
        _row(title, _seconds(own), _seconds(theirs), " v ".join(("no", "yes")[e] for e in exact))
        if own and theirs:
            figures = {"ours": own.seconds, "peer": theirs.seconds, "capped": int(theirs.is_capped)}
            record("reading-speed", title, figures | {"our_teds": exact[0], "peer_teds": exact[1]})
    is_met = all(cost and cost.seconds <= TABLE_SECONDS for cost in costs)
    return _judge(is_met, f"{TABLE_SECONDS} s")


def _tables(folder: Path) -> dict[str, Pair]:
    """Docling reads the table well, so it also reads a spoilt copy, to stand for a bad parser."""
    source, spoilt = folder / "table.docx", folder / "spoilt.docx"
    source.write_bytes(data := huge_table(TABLE_ROWS - 1))
    body = zipfile.ZipFile(BytesIO(data)).read(part := "word/document.xml")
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
    return f"{'>' * cost.is_capped}{cost.seconds:.2f}" if cost else "crashed"


def _row(title: str, *cells: str) -> None:
    print(f"  {title:20}" + "".join(f"{cell:>13}" for cell in cells), flush=True)


def _judge(is_met: bool, goal: str) -> bool:
    print(f"  goal {goal}: {'met' if is_met else 'MISSED'}", flush=True)
    return is_met


def _results(sections: Sequence[str], every: int, cap: float, readings: Path) -> Iterator[bool]:
    python = peer_python(HERE / "reading_peer" / "requirements.txt")
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as workers:
        small = choose_documents([str(WARM_UP)])
        [warm_up] = _read(small, Path(folder, "readings"))
        ours, peer = (
            workers.enter_context(contextlib.closing(Evaluator(*side, warm_up)))
            for side in (("ours", Path(sys.executable), 0), ("peer", python, cap))
        )
        if "real" in sections:
            yield real(ours, peer, _read(choose_documents(["real"])[::every], readings))
        if "table" in sections:
            yield table(ours, peer, _tables(Path(folder)))


@click.command(help=__doc__)
@click.argument("sections", nargs=-1, type=click.Choice(SECTIONS))
@click.option("--every", default=1, type=click.IntRange(1), help="Only each Nth real document.")
@click.option("--cap", default=5, type=click.IntRange(1), show_default=True, help="In seconds.")
@click.option(
    "--readings", default="out/reading", type=click.Path(path_type=Path), show_default=True
)
def main(sections: tuple[str, ...], every: int, cap: int, readings: Path) -> None:
    print(f"The peer is stopped after {cap} s of CPU on a document, and that counts as its time.")
    record("reading-speed", "cap", {"seconds": cap})
    try:
        raise SystemExit(not all(list(_results(sections or SECTIONS, every, cap, readings))))
    except UnscathedError as error:
        raise Refusal(str(error)) from error


if __name__ == "__main__":
    main()
