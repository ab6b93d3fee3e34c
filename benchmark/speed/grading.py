"""How fast `check` and `compare` are, beside ooxml-integrity's and beside the floor.

Our `compare` reports new faults and losses, for which the peer needs `check` and `compare`. The
goals are for that pair; "with check" is the lead when our `check` of the whole file is added.
The floor is unzipping both files and parsing their XML. Times are CPU time inside the process.
A ratio is the median over the documents of each document's own ratio.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from statistics import median

import documents
from bench import MOST_GROWTH, SCALES, Bench, heading, row
from edits import resave, rewrite, track_one_word
from timing import Contestant, Cost, finished, peer_python, race, race_checks

from unscathed.corpus.documents import builtin_documents
from unscathed.runs.measurements import record

EDITS = {"local": track_one_word, "resaved": resave, "rewritten": rewrite}
LOCAL_GOALS, GOAL = {"real": 5, "100": 5, "1000": 10}, 2
SHAPES = {
    "many paragraphs": (documents.many_paragraphs, 1000),
    "one huge table": (documents.huge_table, 500),
    "one huge paragraph": (documents.huge_paragraph, 3000),
}


def run(bench: Bench) -> None:
    # Scattered changes, so that a checker's diff is loaded too.
    warm_up = _pair(bench, "warm-up", documents.warm_up(), "rewritten")
    warm_up[0].write_bytes(documents.warm_up(without=(0, 20)))
    with (
        Contestant("contestants:our_compare", warm_up) as ours,
        Contestant("contestants:peer_check_and_compare", warm_up, peer_python()) as peer,
        Contestant("floor:read", warm_up) as floor,
        Contestant("contestants:our_check_and_compare", warm_up) as both,
    ):
        _speed(bench, [ours, peer, floor, both])
        _growth(bench, both)
    if bench.wants("startup"):
        _startup(bench)


def _speed(bench: Bench, contestants: list[Contestant]) -> None:
    @cache
    def sources(section: str) -> dict[str, bytes]:
        if section == "real":
            return {path.stem: path.read_bytes() for path in bench.real("docx")}
        return {f"{section}-pages": documents.pages(int(section))}

    times = "ours ms", "peer ms", "floor ms", "+check ms"
    heading("documents or pages", *times, "peer/ours", "ours/floor", "with check", "alarms")
    for section, local_goal in LOCAL_GOALS.items():
        for edit in (each for each in EDITS if bench.wants(f"{section} {each}")):
            pairs = (_pair(bench, name, data, edit) for name, data in sources(section).items())
            races = [race([(each, pair) for each in contestants], bench.repeats) for pair in pairs]
            _report(bench, f"{section} {edit}", races, local_goal if edit == "local" else GOAL)


def _report(bench: Bench, name: str, races: list[list[Cost] | None], goal: int) -> None:
    if not (whole := [each for each in races if each is not None]):
        return row(name, note=bench.judge(False, "no crash"))
    columns = list(zip(*whole, strict=True))
    times = [f"{1000 * median(cost.cpu for cost in column):.1f}" for column in columns]
    lead = median(peer.cpu / ours.cpu for ours, peer, _, _ in whole)
    overhead = median(ours.cpu / floor.cpu for ours, _, floor, _ in whole)
    with_check = median(peer.cpu / both.cpu for _, peer, _, both in whole)
    record("grading-speed", name, {"documents": len(whole), "lead": lead, "with_check": with_check})
    # Every edit here is harmless, so each alarm is a false one.
    alarms = [str(sum(cost.alarms > 0 for cost in column)) for column in columns[:2]]
    note = bench.judge(lead >= goal, f"{goal}x")
    if crashed := len(races) - len(whole):
        note += f"; {crashed} left out for a crash"
    ratios = (f"{each:.2f}x" for each in (lead, overhead, with_check))
    return row(name, *times, *ratios, " v ".join(alarms), note=note)


def _growth(bench: Bench, both: Contestant) -> None:
    heading("growth", *(f"{n}x {unit}" for unit in ("ms", "MB") for n in SCALES), "time", "memory")
    for shape, (make, size) in SHAPES.items():
        build: Callable[[int], bytes] = cache(make)
        for edit in (each for each in EDITS if bench.wants(f"{shape} {each}")):
            pairs = (_pair(bench, f"{shape} {n}", build(size * n), edit) for n in SCALES)
            costs = finished(race([(both, pair) for pair in pairs], bench.repeats))
            series = [1000 * cost.cpu for cost in costs], [cost.grown for cost in costs]
            growths = [values[-1] / values[0] for values in series]
            cells = [f"{value:.0f}" for values in series for value in values]
            note = bench.judge(max(growths) <= MOST_GROWTH, "linear")
            row(f"{shape} {edit}", *cells, *(f"{each:.1f}x" for each in growths), note=note)


def _startup(bench: Bench) -> None:
    document = builtin_documents()["builtin/services-agreement.docx"]
    ours, peer = (each.cpu for each in race_checks([document], 10 * bench.repeats))
    heading("the whole command", "ours ms", "peer ms", "peer/ours")
    cells = f"{1000 * ours:.1f}", f"{1000 * peer:.1f}", f"{peer / ours:.2f}x"
    row("startup", *cells, note=bench.judge(ours <= peer, "1x"))


def _pair(bench: Bench, name: str, source: bytes, edit: str) -> list[Path]:
    pair = [bench.folder / f"{name}.docx", bench.folder / f"{name}.{edit}.docx"]
    for path, data in zip(pair, (source, EDITS[edit](source)), strict=True):
        path.write_bytes(data)
    return pair
