"""Has the reference harness make right answers, and settle an editor's own revisions.

It shares no code with the grader, which only tells it where to edit.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from unscathed.harnesses.manifest import load_harness
from unscathed.outside_tools.instrument import Fault, Instrument, Job
from unscathed.rendering.files import File
from unscathed_scoring.checker import open_source
from unscathed_scoring.errors import InvalidEdit, UnreadableFile
from unscathed_scoring.grading.edits import Assignment
from unscathed_scoring.grading.job import job_edits
from unscathed_scoring.word.revisions import revised_parts, signed_elements
from unscathed_scoring.word.stories import Model

_EACH_JOB = 'for job; do (cd "$job" && python "$0" job.json); done'

Verb = Literal["accept", "reject"]


class Order(NamedTuple):
    document: File
    assignment: Assignment | None
    """None leaves the document as it is."""


class Reference:
    def __init__(self, sandbox: str) -> None:
        command = ("sh", "-c", _EACH_JOB, "{harness}/adapter.py")
        self._instrument = Instrument(replace(load_harness("reference"), command=command), sandbox)

    def make(self, orders: Sequence[Order]) -> list[File | Fault]:
        made: list[File | Fault] = [order.document for order in orders]
        jobs: dict[int, Job] = {}
        for index, (document, assignment) in enumerate(orders):
            try:
                if assignment and assignment.edits:
                    jobs[index] = _job(document, assignment)
            except (InvalidEdit, UnreadableFile) as error:
                made[index] = Fault(str(error))
        for index, answer in zip(jobs, self._instrument.answers([*jobs.values()]), strict=True):
            suffix = orders[index].document.suffix
            made[index] = answer if isinstance(answer, Fault) else File(suffix, answer.read_bytes())
        return made


def settling(verb: Verb, edited: File, source: File) -> Order:
    """The editor is whoever signed no revision of the source. The others' stay pending."""
    edits = [{verb: {"author": name}} for name in sorted(_authors(edited) - _authors(source))]
    fields = {"tracking": "forbidden", "edits": edits}
    return Order(edited, Assignment.model_validate(fields) if edits else None)


def _authors(file: File) -> set[str]:
    try:
        model = open_source(file.data)
        parts = revised_parts(model.document) if isinstance(model, Model) else []
        signatures = signed_elements(*(part.root for part in parts))
    except UnreadableFile:
        return set()
    return {author for _, author, _ in signatures if author.strip()}


def _job(document: File, assignment: Assignment) -> Job:
    files = {"input": f"input{document.suffix}", "output": "answer", "report": "fault"}
    edits = job_edits(assignment, document.data)._asdict()
    job = {"format": 1, **files, "tracking": assignment.tracking, **edits}
    return {files["input"]: document.data, "job.json": json.dumps(job).encode()}
