"""What a pipeline's attempts show of each feature, whatever its ledger says.

A row names the rules that fired, and not the features that they were about. So a feature is
blamed only when nothing else can be, and a finding that may be about it counts against it unless
it is explained.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from unscathed.claims.risks import UNDONE, Risk
from unscathed.claims.signs import one_of, signs, sole_subject
from unscathed_leaderboard.claims import Trial
from unscathed_scoring.fidelity import rules
from unscathed_scoring.grading.verdict import Claim, Outcome

# Of something that is gone, the grader does not go on to list what it held.
_MASKING = (rules.LOST.code, rules.TEXT_SHRANK.code, rules.TEXT_CHANGED.code)
_FORMATTING = (rules.FORMAT_CHANGED.code, rules.NEW_TEXT_FORMAT.code, rules.OUT_OF_KEEPING.code)
_READABLE = (Outcome.SAFE, Outcome.INCOMPLETE, Outcome.DAMAGED)


class Case(NamedTuple):
    trial: Trial
    risk: Risk
    is_flaky: bool = False

    @property
    def rules(self) -> set[str]:
        """Work that the harness owned up to leaving undone harms nothing."""
        excused = () if self.trial.claim == Claim.DONE else UNDONE
        return set(self.trial.codes).difference(excused)

    def proves(self, feature: str) -> bool:
        is_done = self.trial.claim == Claim.DONE and self.trial.outcome in _READABLE
        bars = (*UNDONE, *(() if signs()[feature].whole_file else _MASKING))
        is_clear = not any(
            each in bars or feature in self.risk.suspects(each) for each in self.rules
        )
        return is_done and is_clear and not self.is_flaky


@dataclass
class Evidence:
    """The cases that bear on one feature."""

    kept: list[Case] = field(default_factory=list)
    lost: list[Case] = field(default_factory=list)
    unclear: list[Case] = field(default_factory=list)
    """A finding may be about it."""
    declined: list[Case] = field(default_factory=list)


def evidence_from(cases: Sequence[Case]) -> dict[str, Evidence]:
    """For each feature that any of the tasks puts at risk."""
    inquiry = _Inquiry(cases)
    at_risk = {feature for case in cases for feature in case.risk.features}
    return {feature: inquiry.found[feature] for feature in signs() if feature in at_risk}


class _Inquiry:
    def __init__(self, cases: Sequence[Case]) -> None:
        self.found: defaultdict[str, Evidence] = defaultdict(Evidence)
        self._everywhere = _rules_of_every_attempt(cases)
        self._culprits: set[tuple[str, str]] = set()
        doubts = [(case, self._sort(case)) for case in cases]
        self._ways = {id: _ways(each.kept) for id, each in self.found.items()}
        for case, suspected in doubts:
            for feature, codes in suspected.items():
                if not all(self._is_explained(case, feature, rule) for rule in codes):
                    self.found[feature].unclear.append(case)

    def _sort(self, case: Case) -> dict[str, list[str]]:
        """Files what is certain, and returns the other suspects with their rules."""
        blamed = set(self._blame(case))
        self._culprits |= blamed
        lost = {feature for feature, _ in blamed}
        suspected = defaultdict(list)
        for rule in case.rules:
            for feature in self._suspects(case, rule) - lost:
                suspected[feature].append(rule)
        for feature in lost:
            self.found[feature].lost.append(case)
        for feature in case.risk.features.difference(lost, suspected):
            if case.proves(feature):
                self.found[feature].kept.append(case)
            elif case.trial.outcome == Outcome.DECLINED:
                self.found[feature].declined.append(case)
        return suspected

    def _blame(self, case: Case) -> Iterator[tuple[str, str]]:
        for rule in case.rules:
            culprit = sole_subject(case.risk.kind, rule)
            may_be_unlisted = case.risk.has_unlisted_format and rule in _FORMATTING
            if not (culprit or may_be_unlisted or self._may_be_from_elsewhere(case, rule)):
                culprit = one_of(self._suspects(case, rule))
            if culprit:
                yield culprit, rule

    def _suspects(self, case: Case, rule: str) -> frozenset[str]:
        """A finding that comes and goes with the edit is about what is near it, if it can be."""
        suspects = case.risk.suspects(rule)
        near = frozenset(each for each in suspects if not signs()[each].whole_file)
        return near if near and not self._may_be_from_elsewhere(case, rule) else suspects

    def _may_be_from_elsewhere(self, case: Case, rule: str) -> bool:
        is_about_the_edit = rule in (*UNDONE, rules.UNTRACKED.code, rules.OUT_OF_KEEPING.code)
        return not is_about_the_edit and rule in self._everywhere[case.trial.document]

    def _is_explained(self, case: Case, feature: str, rule: str) -> bool:
        """By another suspect that is known to fail so, where this one is known to survive."""
        whole = signs()[feature].whole
        others = (each for each in self._suspects(case, rule) if signs()[each].whole != whole)
        return (
            any((each, rule) in self._culprits or case in self.found[each].lost for each in others)
            and _ways([case]) <= self._ways.get(feature, set())
            and not self._may_be_from_elsewhere(case, rule)
        )


def _ways(cases: Sequence[Case]) -> set[tuple[str, str]]:
    return {(each, case.risk.tracking) for case in cases for each in case.risk.operations}


def _rules_of_every_attempt(cases: Sequence[Case]) -> defaultdict[str, set[str]]:
    """By document. What happens whatever the edit is may happen anywhere in the file."""
    always: defaultdict[str, set[str]] = defaultdict(set)
    for case in cases:
        if case.trial.outcome in _READABLE and case.trial.claim != Claim.DECLINED:
            document = case.trial.document
            always[document] = always.get(document, case.rules) & case.rules
    return always
