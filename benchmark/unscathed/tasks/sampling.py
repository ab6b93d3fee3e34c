"""A seeded sample of tasks, spread as evenly as it can be over documents and families."""

import hashlib
from collections import Counter
from collections.abc import Sequence

from unscathed.tasks.loading import Task


def balanced_sample(tasks: Sequence[Task], size: int, seed: int) -> list[Task]:
    """Each pick is from a document that has given least, and then from such a family.

    Of equal families the rarest goes first, as few documents can supply it. The seed breaks ties.
    """
    supply = Counter(task.spec.family for task in tasks)
    left = {task.spec.id: task for task in sorted(tasks, key=lambda task: _lot(task, seed))}
    documents: Counter[str] = Counter()
    families: Counter[str | None] = Counter()

    def turn(task: Task) -> tuple[int, int, int]:
        return documents[task.spec.document], families[task.spec.family], supply[task.spec.family]

    picked: list[Task] = []
    while left and len(picked) < size:
        picked.append(task := left.pop(min(left.values(), key=turn).spec.id))
        documents[task.spec.document] += 1
        families[task.spec.family] += 1
    return picked


def _lot(task: Task, seed: int) -> bytes:
    """A hash, since `random` does not promise the same shuffle in every Python."""
    return hashlib.sha256(f"{seed}:{task.spec.id}".encode()).digest()
