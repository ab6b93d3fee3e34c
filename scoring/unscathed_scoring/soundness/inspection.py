"""Runs the checks, and turns their faults into findings."""

from itertools import islice

from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.findings import Finding, Severity
from unscathed_scoring.opc.package import Package
from unscathed_scoring.soundness.checks import Check, Suite, is_deck
from unscathed_scoring.soundness.fault import MAX_FAULTS, Fault
from unscathed_scoring.soundness.novelty import Sighting, new_among
from unscathed_scoring.soundness.package import opening

_ERRORS_WHEN_NEW = ("TXT001", "BKM005", "CMT007")


def faults(package: Package) -> list[Finding]:
    """Every fault that shows in the file alone."""
    suite = _suite(package)
    inspection = _Inspection(suite, package)
    found = [fault for check in suite.checks for fault in inspection.run(check)]
    placed = [fault for check in suite.alone for fault in inspection.run(check)]
    return inspection.findings(found) + [each.finding() for each in placed]


def _suite(package: Package) -> Suite:
    # Imported here so that neither kind of file pays for the other's rules.
    if is_deck(package):
        from unscathed_scoring.soundness.deck.checks import SUITE
    else:
        from unscathed_scoring.soundness.word.checks import SUITE
    return SUITE


def new_faults(source: Package, output: Package) -> list[Finding]:
    """The faults of the output that the source does not have."""
    output.descend_from(source)
    if output.altered == set():
        return []
    suite = _suite(source)
    before = _Inspection(suite, source, output)
    after = _Inspection(suite, output, source, is_output=True)
    new = []
    for check in suite.checks:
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
    def __init__(
        self, suite: Suite, package: Package, other: Package | None = None, is_output: bool = False
    ) -> None:
        self._scope = suite.scope(package, other, is_output)
        self._places = suite.places(self._scope)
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
        return fault.finding(self._places.describe(fault, self._scope.role(fault.part)))
