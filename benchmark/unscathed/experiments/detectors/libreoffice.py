"""LibreOffice, used as the render lane uses it."""

from collections.abc import Sequence
from functools import cached_property

from unscathed.experiments.detectors.detector import Sign
from unscathed.outside_tools.instrument import Fault
from unscathed.rendering.lane import Case, Compared, Lane
from unscathed_leaderboard.studies.detectors import Level, Reading
from unscathed_leaderboard.studies.render import State


class LibreOffice:
    key = "libreoffice"

    def __init__(self, sandbox: str) -> None:
        self._sandbox = sandbox

    def version(self) -> str:
        return self._lane.renderer.version

    def sees(self, suffix: str) -> set[Sign]:
        return set(Sign)

    def read(self, cases: Sequence[Case]) -> list[Reading | Fault]:
        return list(map(_read, self._lane.compare(cases)))

    @cached_property
    def _lane(self) -> Lane:
        return Lane(self._sandbox)


def _read(compared: list[Compared]) -> Reading | Fault:
    checks = [each.check for each in compared]
    if any(each.state is State.REFUSED for each in checks):
        return Reading(level=Level.ERROR, codes=["will-not-open"])
    if differing := [c.measures for c in checks if c.measures and c.state is State.DIFFERS]:
        codes = {name for each in differing for name in each.apart.differences or ["pixels"]}
        return Reading(level=Level.WARNING, codes=sorted(codes))
    reasons = (each.reason for each in compared if each.check.state is State.ERROR)
    return next(map(Fault, reasons), Reading(level=Level.CLEAN))
