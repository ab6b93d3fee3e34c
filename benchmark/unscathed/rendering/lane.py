"""What must look the same after an edit, and what must then look different."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from unscathed.outside_tools.instrument import Fault
from unscathed.rendering.distance import distance, pixels_by_page
from unscathed.rendering.files import File
from unscathed.rendering.reference import Reference, Verb, settling
from unscathed.rendering.renderer import REFUSED, Renderer
from unscathed_leaderboard.studies.render import Check, Measures, Question, State

Drawn = Path | Fault


class Case(NamedTuple):
    source: File
    edited: File
    right: File | None = None
    """A right answer to the request. With none, nothing untracked was to change."""
    is_tracked: bool = False


class Compared(NamedTuple):
    check: Check
    pair: tuple[Path, Path] | None = None
    """The PDFs that had to match."""
    reason: str = ""


class _View(NamedTuple):
    """A file with its editor's own revisions settled."""

    verb: Verb
    file: File
    source: File


class Lane:
    def __init__(self, sandbox: str) -> None:
        self.renderer, self.reference = Renderer(sandbox), Reference(sandbox)

    def compare(self, cases: Sequence[Case]) -> list[list[Compared]]:
        plans = [_plan(case) for case in cases]
        drawn = self._draw([view for plan in plans for views in plan.values() for view in views])
        return [
            [_compare(question, *(drawn[v] for v in views)) for question, views in plan.items()]
            for plan in plans
        ]

    def _draw(self, wanted: Sequence[_View]) -> Mapping[_View, Drawn]:
        views = list(dict.fromkeys(wanted))
        made = self.reference.make([settling(*view) for view in views])
        pdfs = self.renderer.pdfs(each for each in made if isinstance(each, File))
        drawn = (each if isinstance(each, Fault) else pdfs[each] for each in made)
        return dict(zip(views, drawn, strict=True))


def _plan(case: Case) -> dict[Question, tuple[_View, ...]]:
    """For each question: the source, then what is expected, found, and to be unlike both."""

    def view(verb: Verb, file: File | None) -> _View:
        return _View(verb, file or case.source, case.source)

    source, done = view("accept", None), view("accept", case.right)
    plan: dict[Question, tuple[_View, ...]] = {}
    if case.right:
        plan[Question.RESULT] = source, done, view("accept", case.edited), source
    if case.is_tracked or not case.right:
        plan[Question.UNDO] = source, view("reject", case.right), view("reject", case.edited), done
    return plan


def _compare(question: Question, *drawn: Drawn) -> Compared:
    if faults := [each for each in drawn if isinstance(each, Fault)]:
        state = State.REFUSED if faults == [drawn[2]] == [REFUSED] else State.ERROR
        return Compared(Check(question=question, state=state), reason=faults[0].reason)
    source, expected, actual, unlike = (each for each in drawn if isinstance(each, Path))
    # What the reference's rejection leaves, such as a decision on others' changes, was asked for.
    if question is Question.UNDO and not distance(source, expected, source).differences:
        expected = source
    apart = distance(expected, actual, source)
    should_move = sum(pixels_by_page(unlike, expected))
    measures = Measures(
        apart=apart, moved=sum(pixels_by_page(unlike, actual)), should_move=should_move
    )
    check = Check(question=question, state=measures.state, measures=measures)
    return Compared(check, (expected, actual))
