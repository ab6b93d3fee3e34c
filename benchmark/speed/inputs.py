"""The files that the features are timed on. Each is made when it is first asked for."""

import json
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from string import Template

import contracts
import docx
import yaml
from edits import rewrite_all
from made_up_runs import write_runs
from timing import UNSCATHED, race_commands

from unscathed.ledger.features import features

RUN = "run --suite $suite --harness reference"
IMPORT = "import $answers --name tool --suite $suite"


@dataclass(frozen=True)
class Inputs:
    """`$report.docx` in a command is what the method `report` wrote, and `$out` is free."""

    folder: Path
    scale: float
    """1 is the usual size."""

    def words(self, command: str) -> list[str]:
        return [Template(word).substitute(self) for word in shlex.split(command)]  # type: ignore[arg-type]

    def __getitem__(self, name: str) -> Path:
        place = self.folder / name
        if name != "out" and not any(self.folder.glob(f"{name}.*")) and not place.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            getattr(self, name)(place)
        return place

    def clear(self) -> None:
        shutil.rmtree(self["out"], ignore_errors=True)

    def _count(self, usual: int) -> int:
        return round(usual * self.scale)

    def _read(self, file: str) -> bytes:
        return Path(*self.words(file)).read_bytes()

    def _make(self, place: Path, command: str) -> None:
        race_commands([UNSCATHED, *self.words(command), "--out", place])

    def contract(self, place: Path) -> None:
        """With a task of one edit, its answer, and that answer with every paragraph rewritten."""
        source = contracts.contract(self._count(20), seed=self._count(20))
        _with_task(place, ".docx", source, _middle(source))
        rewritten = rewrite_all(place.with_suffix(".answer.docx").read_bytes())
        place.with_suffix(".rewritten.docx").write_bytes(rewritten)

    def repriced(self, place: Path) -> None:
        source = self._read("$contract.docx")
        _with_task(place, ".docx", source, contracts.amounts(source)[::4])

    def paragraph(self, place: Path) -> None:
        source = contracts.one_paragraph(self._count(50))
        _with_task(place, ".docx", source, contracts.amounts(source))

    def deck(self, place: Path) -> None:
        source = contracts.deck(self._count(20), seed=self._count(20))
        _with_task(place, ".pptx", source, _middle(source))

    def repriced_deck(self, place: Path) -> None:
        source = self._read("$deck.pptx")
        _with_task(place, ".pptx", source, contracts.amounts(source)[::4])

    def documents(self, place: Path) -> None:
        place.mkdir()
        for seed in range(self._count(5)):
            (place / f"{seed}.docx").write_bytes(contracts.contract(10, seed))

    def suite(self, place: Path, usual: int = 20) -> None:
        """Twenty tasks to a contract of five pages."""
        place.mkdir()
        for number in range(self._count(usual)):
            seed, index = divmod(number, 20)
            if index == 0:
                (document := place / f"{seed}.docx").write_bytes(contracts.contract(5, seed))
                amounts = contracts.amounts(document.read_bytes())
            _write_task(place / f"task-{number}.yaml", document, [amounts[3 * index]])

    def big_suite(self, place: Path) -> None:
        self.suite(place, usual=600)

    def answers(self, place: Path) -> None:
        for file in self["suite"].glob("*.yaml"):
            task = yaml.safe_load(file.read_text())
            source = file.with_name(task["document"]).read_bytes()
            (folder := place / task["id"]).mkdir(parents=True)
            changed = [edit["replace"]["find"] for edit in task["edits"]]
            (folder / "output.docx").write_bytes(contracts.answer(source, changed))

    def run(self, place: Path) -> None:
        self._make(place, RUN)

    def imported(self, place: Path) -> None:
        self._make(place, IMPORT)

    def rows(self, place: Path) -> None:
        write_runs(place, self._count(10_000))

    def ledger(self, place: Path) -> None:
        """With a report of tests that prove it."""
        ids, count = list(features()), self._count(2_000)
        cases = "".join(f'<testcase classname="c" name="test_{n}"/>' for n in range(count))
        place.with_suffix(".xml").write_text(f"<testsuite>{cases}</testsuite>")
        tests = {id: [f"test_{n}" for n in range(at, count, len(ids))] for at, id in enumerate(ids)}
        claims = {id: {"status": "supported", "tests": names} for id, names in tests.items()}
        ledger = {"format": 1, "name": "tool", "features": claims}
        place.with_suffix(".yaml").write_text(yaml.dump(ledger))

    def reading(self, place: Path) -> None:
        """What a parser that knows only of plain paragraphs makes of the contract."""
        paragraphs = docx.Document(*self.words("$contract.docx")).paragraphs
        html = "".join(f"<p>{escape(each.text)}</p>" for each in paragraphs)
        place.with_suffix(".html").write_text(html)

    def records(self, place: Path) -> None:
        """The contract's own, that of its reading, and a manifest of the two."""
        self._make(place, "parse bootstrap $contract.docx")
        self._make(place, "parse predict $reading.html --source $contract.docx --producer tool")
        pair = {"gold": "contract.silver.json", "pred": "contract.tool.json"}
        (place / "manifest.json").write_text(json.dumps([{"doc_id": "contract", **pair}]))


def _middle(source: bytes) -> list[str]:
    amounts = contracts.amounts(source)
    return [amounts[len(amounts) // 2]]


def _with_task(place: Path, suffix: str, source: bytes, changed: Sequence[str]) -> None:
    (document := place.with_suffix(suffix)).write_bytes(source)
    place.with_suffix(f".answer{suffix}").write_bytes(contracts.answer(source, set(changed)))
    _write_task(place.with_suffix(".yaml"), document, changed)


def _write_task(file: Path, document: Path, changed: Sequence[str]) -> None:
    edits = [{"find": old, "with": contracts.raised(old)} for old in changed]
    task = {
        "id": file.stem,
        "document": document.name,
        "request": " ".join('Change "{find}" to "{with}".'.format_map(each) for each in edits),
        "tracking": "required" if document.suffix == ".docx" else "either",
        "edits": [{"replace": each} for each in edits],
    }
    file.write_text(yaml.dump(task))
