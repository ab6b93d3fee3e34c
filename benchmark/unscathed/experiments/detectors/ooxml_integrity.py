"""ooxml-integrity, as its README says to run it: `check EDITED --against SOURCE`."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from unscathed.experiments.detectors.detector import Alarm, Sign, reading
from unscathed.outside_tools.instrument import Fault, Instrument, Job, instrument
from unscathed.rendering.files import File
from unscathed.rendering.lane import Case
from unscathed_leaderboard.studies.detectors import Level, Reading

_LEVELS = {"error": Level.ERROR, "warn": Level.WARNING}
_STRICT = "PKG009"
# A check crashed, the comparison did not run, or text could not be measured.
_UNFINISHED = {"INT001", "FID000", "PPT000"}


class OoxmlIntegrity:
    key = "ooxml-integrity"

    def __init__(self, sandbox: str) -> None:
        self._sandbox = sandbox

    def version(self) -> str:
        return self._instrument.versions[self.key]

    def sees(self, suffix: str) -> set[Sign]:
        """On a deck it checks layout only, and not that of tables or groups."""
        return {Sign.LAYOUT} if suffix == ".pptx" else set(Sign)

    def read(self, cases: Sequence[Case]) -> list[Reading | Fault]:
        trios = [[(c.source, f or c.source) for f in (c.edited, c.source, c.right)] for c in cases]
        pairs = list(dict.fromkeys(pair for trio in trios for pair in trio))
        said = dict(zip(pairs, self._instrument.answers([_job(*p) for p in pairs]), strict=True))
        return [read_reports(*(said[pair] for pair in trio)) for trio in trios]

    @cached_property
    def _instrument(self) -> Instrument:
        return instrument("ooxml_integrity", self._sandbox)


def _job(source: File, edited: File) -> Job:
    against = {} if source.suffix == ".pptx" else {f"source{source.suffix}": source.data}
    return {f"edited{edited.suffix}": edited.data, **against}


def read_reports(*reports: Path | Fault) -> Reading | Fault:
    """The first is on the edited file. The others stand for its baseline and its expectations."""
    for fault in (each for each in reports if isinstance(each, Fault)):
        return fault
    found, *excused = (_alarms(each) for each in reports if isinstance(each, Path))
    codes = {each.code for each in found}
    if _STRICT in codes:
        return Reading(level=Level.CANNOT, codes=[_STRICT])
    read = reading((each for each in found if each.code not in _UNFINISHED), *excused)
    if read.level is Level.CLEAN and codes & _UNFINISHED:
        return Fault(f"it did not finish: {', '.join(sorted(codes & _UNFINISHED))}")
    return read


def _alarms(report: Path) -> list[Alarm]:
    """As in its own baselines, a message does not count, except that a loss has to be the same."""
    [file] = json.loads(report.read_bytes())["files"]
    return [
        Alarm(level, each["code"], each["message"] if each["code"].startswith("FID") else "")
        for each in file["findings"]
        if (level := _LEVELS.get(each["severity"]))
    ]
