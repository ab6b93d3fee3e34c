"""A pipeline's output, as a study names it."""

from collections import Counter
from collections.abc import Sequence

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

    def words(self, outputs: Sequence[Output]) -> str:
        real = [each for each in outputs if not each.is_control]
        pipelines = _some(len({each.pipeline for each in real}), "pipeline")
        part = f"a sample (seed {self.seed}) of {self.tasks:,} of " * (self.tasks < self.of_tasks)
        tasks = f"{part}{_some(self.of_tasks, 'task')} in {_some(self.documents, 'document')}"
        most = max(Counter(each.document for each in real if each.document).values(), default=0)
        controls = len(outputs) - len(real)
        return (
            f"{_some(len(real), 'output')} of {pipelines}, on {tasks}"
            + f", with {most:,} on one document" * (self.documents > 1 and 2 * most > len(real))
            + "."
            + f" Another {_some(self.without_file, 'attempt')} left no file."
            * bool(self.without_file)
            + f" The totals leave out {_some(controls, 'output')} of controls." * bool(controls)
        )


def _some(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
