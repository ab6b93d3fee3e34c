"""One pipeline's way through one file: each step is a task on the output of the step before."""

import hashlib
from pathlib import Path

from unscathed.all_rules import RULES
from unscathed.corpus.store import file_sha256
from unscathed.experiments.accumulation.original import Original
from unscathed.harnesses.support import Support
from unscathed.runs.records import Attempt
from unscathed.tasks.generate.proposals import replacement
from unscathed.tasks.loading import Task
from unscathed.tasks.spec import TaskSpec
from unscathed_leaderboard.studies.accumulation import UNLOCATED, Step
from unscathed_scoring.errors import InvalidEdit, UnreadableFile
from unscathed_scoring.findings import Effect
from unscathed_scoring.grading.edits import Tracking
from unscathed_scoring.grading.job import job_edits
from unscathed_scoring.grading.verdict import Outcome

SAVE, THERE, BACK = "00", "00-there", "00-back"

_OPEN_AND_SAVE = (
    "Please open this file with the tools that you would edit it with, and save it as your "
    "result. Change nothing."
)
_ASK = "Please change “{old}” to “{new}”, in that one place."
_HOW = {
    # A second round under the same name could not be told from the first.
    Tracking.REQUIRED: " Track it, under the name “Editor {step}”, and leave all other pending "
    "changes as they are.",
    Tracking.FORBIDDEN: " Don't track it, and leave any pending changes as they are.",
    Tracking.EITHER: "",
}


def stages(steps: int) -> list[str]:
    """In order. Each names the folder of its attempts."""
    return [SAVE, THERE, BACK, *(f"{step:02}" for step in range(1, steps + 1))]


class Chain:
    """Libraries save only after an edit, so the first job replaces some words with themselves.

    An adapter that will not do that changes one word and then changes it back.
    """

    def __init__(self, original: Original, support: Support, is_agent: bool) -> None:
        self.original, self._support, self._is_agent = original, support, is_agent
        self.stage = SAVE
        self.steps: list[Step] = []
        self.is_saved_twice = False
        self._file = original.path
        self._attempts: list[Attempt] = []

    @property
    def is_tracked(self) -> bool:
        return self._tracking(1) is Tracking.REQUIRED

    def task(self, stage: str) -> Task:
        spec = self._spec(stage)
        meaning = spec.model_dump_json() + file_sha256(self._file)
        return Task(spec, self._file, self._file, hashlib.sha256(meaning.encode()).hexdigest())

    def can_locate(self, task: Task) -> bool:
        try:
            job_edits(task.spec, self._file.read_bytes())
        except (InvalidEdit, UnreadableFile):
            return False
        return True

    def skip(self) -> None:
        self._end_step(UNLOCATED)

    def record(self, attempt: Attempt, output: Path | None) -> None:
        """A step that leaves no file hands on the one that it was given."""
        if self.stage == SAVE and not (output or self._is_agent or attempt.unsupported):
            self.stage, self.is_saved_twice = THERE, True
            return
        self._attempts.append(attempt)
        self._file = output or (self._file if self.steps else self.original.path)
        if self.stage == THERE and output:
            self.stage = BACK
        elif self.stage == SAVE and attempt.outcome is Outcome.INCOMPLETE:
            self._end_step(Outcome.SAFE)  # There was nothing to leave undone.
        else:
            self._end_step(min((each.outcome for each in self._attempts), key=[*Outcome].index))

    def _end_step(self, outcome: str) -> None:
        codes = {finding.code for each in self._attempts for finding in each.findings}
        harm = sorted(c for c in codes if RULES[c].effect in (Effect.BROKEN, Effect.DAMAGED))
        cost = self._attempts[-1].cost_usd if self._attempts else 0
        data = self._file.read_bytes()
        remains, size = self.original.remains(data, len(self.steps)), self.original.size_of(data)
        self.steps.append(
            Step(outcome=outcome, codes=harm, cost_usd=cost, size=size, **dict(remains))
        )
        self.stage, self._attempts = f"{len(self.steps):02}", []

    def _tracking(self, step: int) -> Tracking:
        """Edits are tracked if the pipeline can, and the first save is not if it need not be."""
        if self.original.is_deck:
            return Tracking.EITHER
        best, other = (Tracking.REQUIRED, Tracking.FORBIDDEN)[:: 1 if step else -1]
        return other if self._support.lacks(self._change(step, "a", "b", best)) else best

    def _spec(self, stage: str) -> TaskSpec:
        step = int(stage[:2])
        _, old, new = self.original.changes[max(0, step - 1)]
        wording = (new, old) if stage == BACK else (old, new)
        spec = self._change(step, *wording, self._tracking(step))
        if stage != SAVE:
            return spec
        # No task file may ask for this, so it is made without their checks.
        idle = spec.edits[0].model_copy(update={"with_": old})
        return spec.model_copy(update={"request": _OPEN_AND_SAVE, "edits": (idle,)})

    def _change(self, step: int, old: str, new: str, tracking: Tracking) -> TaskSpec:
        original = self.original
        return TaskSpec(
            id=f"{original.digest[:16]}-{step}",
            document=f"document{original.suffix}",
            request=(_ASK + _HOW[tracking]).format(old=old, new=new, step=step),
            tracking=tracking,
            edits=(replacement(old, new, story="slide" if original.is_deck else "body"),),
        )
