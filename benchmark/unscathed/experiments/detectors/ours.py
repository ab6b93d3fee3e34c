"""`unscathed check EDITED --against SOURCE`, which like the others is not told the request."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from importlib.metadata import version

from unscathed import Finding, Severity, UnscathedError, check, compare
from unscathed.experiments.detectors.detector import Alarm, Sign, reading
from unscathed.instruments.instrument import Fault
from unscathed.rendering.lane import Case
from unscathed.runner.grading import scorer_digest
from unscathed_leaderboard.formats import short_digest
from unscathed_leaderboard.studies.detectors import Level, Reading

_LEVELS = {Severity.ERROR: Level.ERROR, Severity.WARNING: Level.WARNING}
_SYNTAX = {"PKG001", "PKG002", "XML001"}
_LAYOUT = "PPT00"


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
    codes = reading(_alone(case.edited.data), _alone(case.source.data)).codes
    return {Sign.SOURCE, *map(_sign, codes)}


def _sign(code: str) -> Sign:
    if code in _SYNTAX:
        return Sign.SYNTAX
    return Sign.LAYOUT if code.startswith(_LAYOUT) else Sign.MARKUP


def _read(case: Case) -> Reading | Fault:
    try:
        expected = _against(case.source.data, case.right.data) if case.right else []
        return reading(_against(case.source.data, case.edited.data), expected)
    except UnscathedError as error:
        return Fault(str(error))


@lru_cache(maxsize=8)
def _against(source: bytes, edited: bytes) -> list[Alarm]:
    return _alarms(compare(source, edited))


@lru_cache(maxsize=8)
def _alone(file: bytes) -> list[Alarm]:
    return _alarms(check(file))


def _alarms(findings: Iterable[Finding]) -> list[Alarm]:
    return [Alarm(_LEVELS[f.severity], f.code) for f in findings if f.severity in _LEVELS]
