"""Runs the checks, and turns their faults into findings."""

from collections.abc import Callable, Iterable
from itertools import islice

from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.findings import Finding, Severity
from unscathed_scoring.opc.package import Package
from unscathed_scoring.soundness.checks import CHECKS
from unscathed_scoring.soundness.fault import MAX_FAULTS, Fault
from unscathed_scoring.soundness.novelty import Sighting, new_among
from unscathed_scoring.soundness.package import opening
from unscathed_scoring.soundness.word.places import Places
from unscathed_scoring.soundness.word.scan import WordScope

_ERRORS_WHEN_NEW = ("TXT001", "BKM005", "CMT007")

Check = Callable[[WordScope], Iterable[Fault]]


def faults(package: Package) -> list[Finding]:
    """Every fault that shows in the file alone."""
    inspection = _Inspection(WordScope(package))
    found = [fault for check in CHECKS for fault in inspection.run(check)]
    return inspection.findings(found)


def new_faults(source: Package, output: Package) -> list[Finding]:
    """The faults of the output that the source does not have."""
    output.descend_from(source)
    if output.altered == set():
        return []
    before = _Inspection(WordScope(source, output))
    after = _Inspection(WordScope(output, source, is_output=True))
    new = []
    for check in CHECKS:
        found = after.run(check)
        rules = {fault.rule for fault in found}
        known = [fault for fault in before.run(check) if fault.rule in rules] if found else []
        if known:
            indexes = new_among(after.sightings(found), before.sightings(known))
            found = [found[index] for index in indexes]
        new += found
    return [_as_new(each) for each in after.findings(new)]


def _as_new(finding: Finding) -> Finding:
    """What only warns in a file that Word may have saved is an error once an edit brings it."""
    is_loss = finding.code in _ERRORS_WHEN_NEW
    return finding._replace(severity=Severity.ERROR) if is_loss else finding


class _Inspection:
    def __init__(self, scope: WordScope) -> None:
        self._scope = scope
        self._places = Places()
        self._obstacles: dict[Fault, None] = {}

    def run(self, check: Check) -> list[Fault]:
        found: list[Fault] = []
        try:
            found.extend(islice(check(self._scope), MAX_FAULTS))
        except UnreadableFile as error:
            self._obstacles[opening.not_checked(error, self._scope.package)] = None
        if len(found) == MAX_FAULTS:
            message = f"some rules stopped at the limit of {MAX_FAULTS:,} faults"
            self._obstacles[Fault(opening.NOT_CHECKED, message)] = None
        return found

    def sightings(self, found: list[Fault]) -> list[Sighting]:
        return [self._sighting(fault, self._scope.role(fault.part)) for fault in found]

    def _sighting(self, fault: Fault, role: str) -> Sighting:
        kind = fault.rule.code, role, fault.subject
        return Sighting(kind, self._places.locate(fault, role), fault.inherited)

    def findings(self, found: list[Fault]) -> list[Finding]:
        """These faults, and a warning for whatever kept a check from running to its end."""
        return [self._finding(fault) for fault in (*found, *self._obstacles)]

    def _finding(self, fault: Fault) -> Finding:
        message = fault.message + self._places.describe(fault, self._scope.role(fault.part))
        if fault.part is None:
            return fault.rule.finding(message)
        where = "" if fault.element is None else fault.part.paths.to(fault.element)
        return fault.rule.finding(message, fault.part.name, where)
