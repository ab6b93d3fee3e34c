"""Counts a metric's faults, keeping apart those that the output's format forces."""

from unscathed.parse.record import Construct, Record
from unscathed.parse.results import Measure, Status

MOST_EVIDENCE = 20


def quoted(text: str, longest: int = 120) -> str:
    return f"“{text}”" if len(text) <= longest else f"“{text[:longest]}…”"


class Tally:
    def __init__(self, output: Record) -> None:
        self.total = 0
        self.score: float | None = None
        """Set by a metric whose score is not the share without faults."""
        self.approximate = False
        self._limits = output.cannot_express
        self._faults: list[tuple[int, str]] = []
        self._forced: list[tuple[int, str]] = []

    def fault(self, words: str, *needs: Construct, weight: int = 1) -> None:
        """`needs` is what a format must be able to express for a parser to avoid the fault."""
        is_forced = any(each in self._limits for each in needs)
        (self._forced if is_forced else self._faults).append((weight, words))

    def measure(self, metric: str) -> Measure:
        listed = self._faults or self._forced
        faults = sum(weight for weight, _ in listed)
        # Beside faults of the parser's own, the forced ones are left out of the score.
        total = self.total - (sum(weight for weight, _ in self._forced) if self._faults else 0)
        if not (total := max(total, faults)):
            return Measure(metric, "absent", None, 0, 0)
        status: Status = "flagged" if self._faults else "inexpressible" if listed else "ok"
        score = 1 - faults / total if self.score is None else self.score
        gravest = sorted(listed, key=lambda fault: -fault[0])[:MOST_EVIDENCE]
        evidence = tuple(words for _, words in gravest)
        return Measure(metric, status, score, total, faults, self.approximate, evidence)
