"""Which features a task puts at risk. It is worked out from the task, and never declared."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from unscathed.claims.deck_reach import deck_reaches
from unscathed.claims.reach import Reach
from unscathed.claims.signs import groups, reports, signs
from unscathed.claims.word_reach import word_reaches
from unscathed.ledger.features import Kind, features
from unscathed.tasks.loading import Task
from unscathed_scoring.checker import open_source
from unscathed_scoring.fidelity import rules
from unscathed_scoring.grading.edits import Tracking
from unscathed_scoring.grading.locate import Locator
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.stories import Model

UNDONE = (rules.NOT_DONE.code, rules.DONE_WRONGLY.code)
# Bold, italics and size again, for complex scripts.
_TWINS = W.all("bCs iCs szCs")


class Risk(NamedTuple):
    kind: Kind
    operations: frozenset[str]
    tracking: Tracking
    features: frozenset[str]
    """Those at risk: an attempt that keeps one is proof of it."""
    nearby: frozenset[str]
    """Those, and all others that are close to an edit."""
    asked: frozenset[str]
    tracked: frozenset[str]
    has_unlisted_format: bool
    """Text near an edit has a property that is no listed feature, so it may be what changed."""

    def suspects(self, rule: str) -> frozenset[str]:
        """The features that a finding under the rule may be about."""
        if rule in UNDONE:
            return self.asked
        if rule == rules.UNTRACKED.code:
            return self.tracked
        return frozenset(each for each in self.nearby if reports(rule, each))


_KNOWN: dict[str, Risk] = {}


def risks_of(tasks: Iterable[Task]) -> dict[str, Risk]:
    """By the task's digest. Each document is read once."""
    ordered = sorted(tasks, key=lambda task: task.document_path)
    for task in (each for each in ordered if each.digest not in _KNOWN):
        _KNOWN[task.digest] = _document(task.document_path.read_bytes()).risk(task)
    return {task.digest: _KNOWN[task.digest] for task in ordered}


class _Document:
    def __init__(self, content: bytes) -> None:
        model = open_source(content)
        self._model = Locator(model) if isinstance(model, Model) else model
        self._kind = Kind.WORD if isinstance(model, Model) else Kind.DECK
        package = model.document.package if isinstance(model, Model) else model.package
        parts = [part for part in package.parts.values() if part.is_xml]
        self._shown: defaultdict[Element, set[str]] = defaultdict(set)
        for id in signs().keys() & groups()[self._kind]:
            for element in (each for part in parts for each in features()[id].find(part)):
                self._shown[element].add(id)
        self._present = self._at(list(self._shown))

    def risk(self, task: Task) -> Risk:
        spec, model = task.spec, self._model
        if isinstance(model, Locator):
            reaches = word_reaches(model, spec)
        else:
            reaches = deck_reaches(model, spec)
        must_track = spec.tracking is Tracking.REQUIRED
        tracked = frozenset(id for each in reaches for id in each.tracked if must_track)
        asked = frozenset(id for each in reaches for id in self._asked(each))
        kept = frozenset(id for each in reaches for id in self._to_keep(each))
        around = [element for each in reaches for element in (*each.nearby, *each.rewritten)]
        nearby = asked | tracked | kept | self._within(around)
        return Risk(
            self._kind,
            frozenset(edit.op for edit in spec.edits),
            spec.tracking,
            features=asked | tracked | kept,
            nearby=nearby | {signs()[each].whole for each in nearby},
            asked=asked,
            tracked=tracked,
            has_unlisted_format=any(map(self._has_unlisted_format, around)),
        )

    def _has_unlisted_format(self, element: Element) -> bool:
        properties = element.iterfind(f".//{W.r}/{W.rPr}/*")
        return any(each not in self._shown and each.tag not in _TWINS for each in properties)

    def _asked(self, reach: Reach) -> set[str]:
        """An edit may fail for what it is inside, as much as for what it asks."""
        enclosing = self._at(each for site in reach.sites for each in site.iterancestors())
        remade = self._at(reach.remade) if self._kind is Kind.WORD else self._within(reach.remade)
        return {*reach.asked, *reach.inside, *enclosing, *remade}

    def _to_keep(self, reach: Reach) -> set[str]:
        apart = (id for id in self._present if signs()[id].whole_file or id in reach.upkeep)
        return {*apart, *self._within(reach.rewritten)}

    def _within(self, elements: Iterable[Element]) -> set[str]:
        return self._at(each for element in set(elements) for each in element.iter())

    def _at(self, elements: Iterable[Element]) -> set[str]:
        return {id for each in elements for id in self._shown.get(each, ())}


_document = lru_cache(maxsize=1)(_Document)
