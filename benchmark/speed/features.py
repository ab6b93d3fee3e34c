"""Every feature, as a command and from Python, on a usual input and on one ten times its size.

The floor of a command is a bare interpreter that unzips and parses the same files. That of a call
is the same work in a process that, like ours, has loaded its code. That of a run is the time that
its harness took. The gap is our CPU time over the floor's.
"""

import json
from collections.abc import Iterator
from typing import NamedTuple

from bench import Bench, heading, row
from inputs import IMPORT, RUN, Inputs
from timing import (
    HERE,
    PYTHON,
    UNSCATHED,
    Contestant,
    Cost,
    finished,
    median_cost,
    race,
    race_commands,
)

from unscathed.runs.measurements import record
from unscathed_scoring.errors import UnscathedError

SCALES = {"usual": 1, "tenfold": 10}
GRADING_GOAL = 4
# Linear growth is 10x, and quadratic growth would be 100x.
MOST_GROWTH = 20
_REPEATED_SECONDS = 0.5


class Feature(NamedTuple):
    command: str
    reads: str = ""
    """What the floor reads, and what `call` is given. With nothing, it has only one size."""
    call: str = ""
    may_flag: bool = False
    rows: str = ""
    """For a run, the files in which the harness's own time is found."""


def _check(file: str) -> Feature:
    return Feature(f"check {file}", file, "unscathed:check", may_flag=True)


def _compare(source: str, edited: str) -> Feature:
    return Feature(f"check {edited} --against {source}", f"{source} {edited}", "unscathed:compare")


def _grade(name: str, suffix: str, output: str = "answer") -> Feature:
    given = f"${name}.yaml ${name}.{output}.{suffix}"
    return Feature(f"grade {given}", f"{given} ${name}.{suffix}", "unscathed:grade")


_GOLD, _PREDICTED = "$records/contract.silver.json", "$records/contract.tool.json"
_RECORDS = f"{_GOLD} {_PREDICTED}"
_ATTEMPTS = "*/attempts.jsonl"

FEATURES = {
    "--help": Feature("--help"),
    "run --help": Feature("run --help"),
    "doctor": Feature("doctor", may_flag=True),
    "harness list": Feature("harness list"),
    "harness new": Feature("harness new $out"),
    "corpus list": Feature("corpus list"),
    "quarantine --audit": Feature("quarantine --audit"),
    "check, Word": _check("$contract.docx"),
    "check, deck": _check("$deck.pptx"),
    "check, folder": Feature("check $documents --sarif $out/report.sarif", "$documents"),
    "check --against, Word": _compare("$contract.docx", "$contract.answer.docx"),
    "check --against, Word, all rewritten": _compare("$contract.docx", "$contract.rewritten.docx"),
    "check --against, deck": _compare("$deck.pptx", "$deck.answer.pptx"),
    "grade, Word": _grade("contract", "docx"),
    "grade, Word, all rewritten": _grade("contract", "docx", "rewritten"),
    "grade, Word, many edits": _grade("repriced", "docx"),
    "grade, Word, one paragraph": _grade("paragraph", "docx"),
    "grade, deck": _grade("deck", "pptx"),
    "grade, deck, many edits": _grade("repriced_deck", "pptx"),
    "tasks generate, Word": Feature("tasks generate $contract.docx --out $out", "$contract.docx"),
    "tasks generate, deck": Feature("tasks generate $deck.pptx --out $out", "$deck.pptx"),
    "tasks generate, folder": Feature("tasks generate $documents --out $out", "$documents"),
    "tasks list": Feature(
        "tasks list $big_suite", "$big_suite", "unscathed.tasks.suites:load_suite"
    ),
    "tasks verify": Feature("tasks verify $suite", "$suite $answers"),
    "tasks export": Feature("tasks export $suite --out $out", "$suite"),
    "tasks export, data set": Feature("tasks export $suite --format dataset --out $out", "$suite"),
    "run": Feature(f"{RUN} --out $out", rows=_ATTEMPTS),
    "run, resumed": Feature(f"{RUN} --out $run", "$suite $run/reference/attempts.jsonl"),
    "import": Feature(f"{IMPORT} --out $out", "$suite $answers"),
    "rescore": Feature("rescore $imported --suite $suite", "$suite $imported"),
    "verify": Feature("verify $imported --suite $suite", "$suite $imported"),
    "merge": Feature("merge $imported --out $out", "$imported/tool/attempts.jsonl"),
    "diff": Feature("diff $rows $rows", "$rows $rows"),
    "publish": Feature("publish $rows --out $out", "$rows"),
    "board": Feature("board $rows --out $out", "$rows"),
    "query": Feature("query 'FROM ranking' $rows", "$rows"),
    "ledger": Feature("ledger $ledger.yaml -- cp $ledger.xml {report}", "$ledger.yaml $ledger.xml"),
    "ledger --run": Feature("ledger --run $imported --suite $suite --draft", "$suite $imported"),
    "parse bootstrap": Feature(
        "parse bootstrap $contract.docx --out $out", "$contract.docx", "unscathed.parse:bootstrap"
    ),
    "parse predict": Feature(
        "parse predict $reading.html --source $contract.docx --out $out",
        "$reading.html $contract.docx",
        "contestants:our_prediction",
    ),
    "parse compare": Feature(
        f"parse compare --gold {_GOLD} --pred {_PREDICTED} --out $out",
        _RECORDS,
        "unscathed.parse:compare",
        may_flag=True,
    ),
    "parse run": Feature("parse run --manifest $records/manifest.json", _RECORDS, may_flag=True),
    "parse report": Feature(
        f"parse report --gold {_GOLD} --pred {_PREDICTED} --out $out/report.html", _RECORDS
    ),
    "parse bless": Feature(f"parse bless {_GOLD} --out $out", _GOLD),
    "parse reconcile": Feature(
        f"parse reconcile --gold {_GOLD} --draft {_GOLD}", f"{_GOLD} {_GOLD}"
    ),
    "parse snapshot": Feature(f"parse snapshot {_GOLD} --dir $out", _GOLD),
    "parse rank": Feature(
        "parse rank $documents --parser python-docx --out $out", rows="*/readings.jsonl"
    ),
}
NOT_TIMED = {
    "corpus fetch": "the network",
    "calibrate": "LibreOffice",
    "experiment render": "LibreOffice",
    "experiment detectors": "the other detectors",
    "experiment careful-vs-fast": "a model",
    "experiment accumulation": "`run`",
    "harness test": "`run`",
}
"""The other commands, and what their time goes to."""


class Timed(NamedTuple):
    ours: Cost
    floor: Cost

    @property
    def gap(self) -> float:
        return self.ours.cpu / self.floor.cpu


def run(bench: Bench) -> None:
    results: dict[str, list[Timed]] = {}
    for name, feature in FEATURES.items():
        try:
            results |= dict(_measure(bench, name, feature)) if bench.wants(name) else {}
        except UnscathedError as error:
            print(f"{error}; {bench.judge(False, 'no failure')}")
    columns = "CPU s", "wall s", "MB", "gap"
    heading("", *columns, "10x: CPU s", *columns[1:], "growth")
    for name, sizes in sorted(results.items(), key=lambda each: -each[1][-1].gap):
        _report(bench, name, sizes)


def _measure(bench: Bench, name: str, feature: Feature) -> Iterator[tuple[str, list[Timed]]]:
    print(f"Timing {name}", flush=True)
    sizes = [Inputs(bench.folder / size, scale) for size, scale in SCALES.items()]
    sizes = sizes if feature.reads or feature.rows else sizes[:1]
    yield name, [_command(feature, inputs, bench.repeats) for inputs in sizes]
    if feature.call:
        warm_up = Inputs(bench.folder / "warm-up", 0.5)
        yield f"{name}, from Python", _calls(feature, warm_up, sizes, bench.repeats)


def _command(feature: Feature, inputs: Inputs, repeats: int) -> Timed:
    """Only what is quick is repeated."""
    ours = [UNSCATHED, *inputs.words(feature.command)]
    floor = [PYTHON, HERE / "floor.py", *inputs.words(feature.reads)]
    rounds: list[list[Cost]] = []
    while not rounds or (len(rounds) < repeats and rounds[0][0].cpu < _REPEATED_SECONDS):
        inputs.clear()
        rounds.append(race_commands(ours, floor))
    timed = Timed(*map(median_cost, zip(*rounds, strict=True)))
    if timed.ours.alarms and not feature.may_flag:
        raise UnscathedError(f"`{' '.join(map(str, ours))}` exited 1")
    if not feature.rows:
        return timed
    lines = [n for file in inputs["out"].glob(feature.rows) for n in file.read_bytes().splitlines()]
    if feature is FEATURES["run"] and not (finished_run := inputs.folder / "run").exists():
        inputs["out"].rename(finished_run)  # Resuming need not make one of its own.
    return timed._replace(floor=Cost(sum(json.loads(line)["seconds"] for line in lines)))


def _calls(feature: Feature, warm_up: Inputs, sizes: list[Inputs], repeats: int) -> list[Timed]:
    """The floor of `grade` also reads the document, which the call finds by itself."""
    first = warm_up.words(feature.reads)
    with (
        Contestant(feature.call, first[:2]) as ours,
        Contestant("floor:read", first) as floor,
    ):
        files = [inputs.words(feature.reads) for inputs in sizes]
        return [Timed(*finished(race([(ours, f[:2]), (floor, f)], repeats))) for f in files]


def _report(bench: Bench, name: str, sizes: list[Timed]) -> None:
    cells, figures, notes = [], {}, []
    for size, timed in zip(SCALES, sizes, strict=False):
        cpu, wall, megabytes = timed.ours[:3]
        cells += [f"{cpu:.3f}", f"{wall:.3f}", f"{megabytes:.0f}", f"{timed.gap:.1f}x"]
        own = {"cpu": cpu, "wall": wall, "megabytes": megabytes, "floor": timed.floor.cpu}
        figures |= {f"{size}_{key}": figure for key, figure in own.items()}
    if len(sizes) > 1:
        cells.append(f"{(growth := sizes[1].ours.cpu / sizes[0].ours.cpu):.1f}x")
        notes += [bench.judge(False, "linear")] if growth > MOST_GROWTH else []
    if name.startswith(("grade", "check --against")) and name.endswith("Python"):
        notes.append(bench.judge(sizes[-1].gap <= GRADING_GOAL, f"{GRADING_GOAL}x"))
    row(name, *cells, note="; ".join(notes))
    record("features", name, figures)
