"""A pipeline's output, as a study names it."""

from pydantic import BaseModel

from unscathed_leaderboard.catalogue import Catalogue, Known, Subject
from unscathed_leaderboard.formats import short_digest
from unscathed_scoring.grading.verdict import Outcome


class Output(BaseModel, frozen=True):
    """The suite, task and document are empty where they may be private."""

    pipeline: str
    is_control: bool
    suite: str
    task: str
    task_digest: str
    document: str
    epoch: int
    sha256: str
    outcome: Outcome

    def known(self, catalogue: Catalogue) -> Known:
        return catalogue.task(Subject(self.suite, self.task, self.task_digest, None, self.document))

    def label(self, catalogue: Catalogue) -> str:
        return self.known(catalogue).name or f"task-{short_digest(self.task_digest)}"


class Sample(BaseModel, frozen=True):
    """How the outputs were chosen."""

    seed: int
    tasks: int
    of_tasks: int
    """Those that were attempted, on the documents asked for."""
    documents: int
    without_file: int
    """Attempts at the chosen tasks that left nothing to look at."""
