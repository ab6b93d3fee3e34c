"""Checks that every edit of a task points at what it must in its document."""

from unscathed.tasks.loading import Task, explain
from unscathed.user_files.faults import Fault, InvalidFile
from unscathed.user_files.yaml_text import read_yaml
from unscathed_scoring.errors import InvalidEdit, UnreadableFile
from unscathed_scoring.grading.job import job_edits


def verify_targets(task: Task) -> None:
    """Raises `InvalidFile` with every missing or ambiguous target."""
    if faults := target_faults(task):
        raise InvalidFile(faults)


def target_faults(task: Task) -> list[Fault]:
    try:
        return _faults_of_edits(task, task.document_path.read_bytes())
    except UnreadableFile as error:
        cause = f"cannot use `{task.spec.document}`: {error}"
        return [read_yaml(task.path).fault(("document",), cause)]


def _faults_of_edits(task: Task, source: bytes) -> list[Fault]:
    """The grader stops at the first bad edit, so set that one aside and ask again."""
    kept = {name: list(range(len(getattr(task.spec, name)))) for name in ("edits", "allowed")}
    faults: list[Fault] = []
    while True:
        edits = {name: tuple(getattr(task.spec, name)[i] for i in kept[name]) for name in kept}
        try:
            job_edits(task.spec.model_copy(update=edits), source)
        except InvalidEdit as error:
            index = kept[error.field].pop(error.index)
            faults += explain(task, InvalidEdit(error.message, error.field, index)).faults
        else:
            return faults
