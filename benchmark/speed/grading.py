"""How fast `check` and `compare` are, beside ooxml-integrity's and beside the floor.

    .venv/bin/python benchmark/speed/grading.py
    .venv/bin/python benchmark/speed/grading.py real 100 --edit local --every 4 --repeats 1

Our `compare` reports new faults and losses, for which the peer needs `check` and `compare`. The
goals are for that pair; "with check" is the lead when our `check` of the whole file is added.
The floor is unzipping both files and parsing their XML. Times are CPU time inside the process.
A ratio is the median over the documents of each document's own ratio. The real documents come
from `unscathed corpus fetch` or UNSCATHED_MIRROR. Exits 1 if a goal is missed.
"""

import contextlib
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median

import click
import grading_documents as documents
from grading_contestants import Contestant, Cost, Pair, peer_python, race, race_checks
from grading_edits import resave, rewrite, track_one_word

from unscathed.cli import Refusal
from unscathed.corpus.documents import builtin_documents, real_paths
from unscathed.corpus.manifest import real_documents
from unscathed.runs.measurements import record
from unscathed_scoring.errors import UnscathedError

EDITS = {"local": track_one_word, "resaved": resave, "rewritten": rewrite}
SECTIONS = ("real", "100", "1000", "growth", "startup")
SHAPES = {
    "many paragraphs": (documents.many_paragraphs, 1000),
    "one huge table": (documents.huge_table, 500),
    "one huge paragraph": (documents.huge_paragraph, 3000),
}
SCALES = (1, 4, 16)
# Linear growth is 16x. Processor caches add to that, and quadratic growth would be 256x.
MOST_GROWTH = 32


class Bench:
    def __init__(self, folder: Path, edits: Iterable[str], repeats: int) -> None:
        self._folder, self._edits, self._repeats = folder, list(edits), repeats
        self.missed = 0
        # Scattered changes, so that a checker's diff is loaded too.
        warm_up = self._pair("warm-up", documents.warm_up(), "rewritten")
        warm_up[0].write_bytes(documents.warm_up(without=(0, 20)))
        self._ours = Contestant("unscathed:compare", Path(sys.executable), warm_up)
        self._both = Contestant("unscathed", Path(sys.executable), warm_up)
        self._floor = Contestant("floor", Path(sys.executable), warm_up)
        self._peer = Contestant("ooxml_integrity", peer_python(), warm_up)

    def close(self) -> None:
        for contestant in (self._ours, self._both, self._floor, self._peer):
            contestant.close()

    def speed(self, section: str, title: str, sources: dict[str, bytes], local_goal: int) -> None:
        times = ("ours ms", "peer ms", "floor ms", "+check ms")
        _heading(title, *times, "peer/ours", "ours/floor", "with check", "alarms")
        contestants = self._ours, self._peer, self._floor, self._both
        for edit in self._edits:
            pairs = (self._pair(name, data, edit) for name, data in sources.items())
            races = [race(contestants, pair, self._repeats) for pair in pairs]
            self._report_speed(section, edit, races, local_goal if edit == "local" else 2)

    def _report_speed(
        self, section: str, edit: str, races: list[list[Cost] | None], goal: int
    ) -> None:
        if not (finished := [each for each in races if each is not None]):
            return _row(edit, note=self._judge(False, "no crash"))
        columns = list(zip(*finished, strict=True))
        times = [f"{1000 * median(cost.seconds for cost in column):.1f}" for column in columns]
        lead = median(peer.seconds / ours.seconds for ours, peer, _, _ in finished)
        overhead = median(ours.seconds / floor.seconds for ours, _, floor, _ in finished)
        with_check = median(peer.seconds / both.seconds for _, peer, _, both in finished)
        figures = {"documents": len(finished), "lead": lead, "with_check": with_check}
        record("grading-speed", f"{section} {edit}", figures)
        alarms = [str(sum(cost.alarms > 0 for cost in column)) for column in columns[:2]]
        note = self._judge(lead >= goal, f"{goal}x")
        if crashed := len(races) - len(finished):
            note += f"; {crashed} left out for a crash"
        ratios = (f"{each:.2f}x" for each in (lead, overhead, with_check))
        return _row(edit, *times, *ratios, " v ".join(alarms), note=note)

    def growth(self, shape: str) -> None:
        build, size = SHAPES[shape]
        sources = [build(size * scale) for scale in SCALES]
        units = [f"{scale}x {unit}" for unit in ("ms", "MB") for scale in SCALES]
        _heading(shape, *units, "time", "memory")
        for edit in self._edits:
            pairs = (self._pair(shape.split()[-1], data, edit) for data in sources)
            costs = [
                cost for pair in pairs for cost in race([self._both], pair, self._repeats) or []
            ]
            self._report_growth(edit, costs)

    def _report_growth(self, edit: str, costs: list[Cost]) -> None:
        if len(costs) < len(SCALES):
            return _row(edit, note=self._judge(False, "no crash"))
        series = [1000 * cost.seconds for cost in costs], [cost.megabytes for cost in costs]
        growths = [values[-1] / values[0] for values in series]
        cells = [f"{value:.0f}" for values in series for value in values]
        note = self._judge(max(growths) <= MOST_GROWTH, "linear")
        return _row(edit, *cells, *(f"{growth:.1f}x" for growth in growths), note=note)

    def startup(self) -> None:
        document = builtin_documents()["builtin/services-agreement.docx"]
        times = race_checks([document], 10 * self._repeats, self._folder)
        ours, peer = (each.cpu for each in times)
        _heading("the whole command", "ours ms", "peer ms", "peer/ours")
        cells = f"{1000 * ours:.1f}", f"{1000 * peer:.1f}", f"{peer / ours:.2f}x"
        _row("check", *cells, note=self._judge(ours <= peer, "1x"))

    def _pair(self, name: str, source: bytes, edit: str) -> Pair:
        pair = self._folder / f"{name}.docx", self._folder / f"{name}.{edit}.docx"
        for path, data in zip(pair, (source, EDITS[edit](source)), strict=True):
            path.write_bytes(data)
        return pair

    def _judge(self, is_met: bool, goal: str) -> str:
        self.missed += not is_met
        return f"goal {goal}: {'met' if is_met else 'MISSED'}"


def _heading(title: str, *columns: str) -> None:
    print(f"\n{title:22}" + "".join(f"{column:>11}" for column in columns), flush=True)


def _row(name: str, *cells: str, note: str) -> None:
    print(f"  {name:20}" + "".join(f"{cell:>11}" for cell in cells), "", note, flush=True)


def _real(every: int) -> dict[str, bytes]:
    chosen = [document for document in real_documents() if document.kind == "docx"][::every]
    try:
        return {path.stem: path.read_bytes() for path in real_paths(chosen)}
    except UnscathedError as error:
        raise Refusal(str(error)) from error


@contextlib.contextmanager
def _folder(kept: Path | None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as temporary:
        folder = (kept or Path(temporary)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        yield folder


@click.command(help=__doc__)
@click.argument("sections", nargs=-1, type=click.Choice(SECTIONS))
@click.option("--edit", "edits", multiple=True, type=click.Choice(EDITS), help="Only this edit.")
@click.option("--every", default=1, type=click.IntRange(1), help="Only each Nth real document.")
@click.option("--repeats", default=3, type=click.IntRange(1), show_default=True)
@click.option("--keep", type=click.Path(path_type=Path), help="Leave the files here, to profile.")
def main(
    sections: tuple[str, ...], edits: tuple[str, ...], every: int, repeats: int, keep: Path | None
) -> None:
    with _folder(keep) as folder, contextlib.closing(Bench(folder, edits or EDITS, repeats)) as b:
        for section in sections or SECTIONS:
            _run_section(b, section, every)
    raise SystemExit(bool(b.missed))


def _run_section(bench: Bench, section: str, every: int) -> None:
    if section == "real":
        sources = _real(every)
        bench.speed(section, f"{len(sources)} real documents", sources, local_goal=5)
    elif section == "growth":
        for shape in SHAPES:
            bench.growth(shape)
    elif section == "startup":
        bench.startup()
    else:
        pages = int(section)
        sources = {f"{pages}-pages": documents.pages(pages)}
        bench.speed(section, f"{pages:,} pages", sources, local_goal=10 if pages == 1000 else 5)


if __name__ == "__main__":
    main()
