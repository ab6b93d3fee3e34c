"""`unscathed check EDITED --against SOURCE`, which like the others is not told the request."""

import re
from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import version

from unscathed import Finding, Severity, UnscathedError, check, compare
from unscathed.experiments.detectors.detector import Alarm, Sign, reading
from unscathed.outside_tools.instrument import Fault
from unscathed.rendering.lane import Case
from unscathed.runner.grading import scorer_digest
from unscathed_leaderboard.formats import short_digest
from unscathed_leaderboard.studies.detectors import Level, Reading

_LEVELS = {Severity.ERROR: Level.ERROR, Severity.WARNING: Level.WARNING}
_SYNTAX = {"PKG001", "PKG002", "XML001"}
_LAYOUT, _UNMEASURED = "PPT00", "PPT000"


class Ours:
    key = "unscathed"

    def version(self) -> str:
        return f"{version('unscathed')}, grader {short_digest(scorer_digest())}"

    def sees(self, suffix: str) -> set[Sign]:
        return set(Sign)

    def read(self, cases: Sequence[Case]) -> list[Reading | Fault]:
        return list(map(_read, cases))


def signs_of(case: Case) -> set[Sign]:
    """Our own `check` decides. A fault that it misses excuses the others, and never blames them."""
    new = reading(_alone(case.edited.data), _alone(case.source.data)).codes
    signs = {Sign.SOURCE, *(Sign[name] for name in new)}
    # An overlap with a group is also reported of the shape outside it.
    return signs - {Sign.LAYOUT} if Sign.INNER_LAYOUT in signs else signs


def _sign(finding: Finding) -> Sign:
    if finding.code in _SYNTAX:
        return Sign.SYNTAX
    if finding.code == _UNMEASURED:
        return Sign.SOURCE
    if not finding.code.startswith(_LAYOUT):
        return Sign.MARKUP
    return Sign.INNER_LAYOUT if re.search("grpSp|graphicFrame", finding.where) else Sign.LAYOUT


def _read(case: Case) -> Reading | Fault:
    try:
        expected = _against(case.source.data, case.right.data) if case.right else []
        return reading(_against(case.source.data, case.edited.data), expected)
    except UnscathedError as error:
        return Fault(str(error))


@lru_cache(maxsize=8)
def _against(source: bytes, edited: bytes) -> list[Alarm]:
    found = compare(source, edited)
    return [Alarm(_LEVELS[f.severity], f.code) for f in found if f.severity in _LEVELS]


@lru_cache(maxsize=8)
def _alone(file: bytes) -> list[Alarm]:
    found = (each for each in check(file) if each.severity in _LEVELS)
    return [Alarm(Level.ERROR, _sign(each).name, each.code) for each in found]
