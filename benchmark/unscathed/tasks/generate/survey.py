"""Which parts of a document can be asked about without doubt over what is meant."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import islice
from random import Random
from typing import NamedTuple, TypeVar

from unscathed.tasks.generate import language
from unscathed.tasks.generate.candidates import Candidate, outside_fields
from unscathed.tasks.generate.language import Span, folded, is_quotable
from unscathed_scoring.fidelity.formatting import Side
from unscathed_scoring.grading.locate import Locator
from unscathed_scoring.opc.names import W15, W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom, Properties
from unscathed_scoring.word.resolve import leave_all
from unscathed_scoring.word.revisions import is_under_review
from unscathed_scoring.word.stories import Model, plain_id

T = TypeVar("T")

# Each try searches the whole document, so a fixed number keeps the work linear in its size.
MOST_TRIES = 120
_LONGEST_PARAGRAPH = 4000
# A control with one of these holds a value, not prose that anyone may edit.
_VALUE_CONTROLS = (
    *W.all("dataBinding showingPlcHdr lock dropDownList comboBox date text bibliography"),
    W15.dataBinding,
)
_NOT_BODY_TEXT = re.compile("heading|title|subtitle|caption|toc|table of|bibliography")
_REFERENCES = {"footnote": W.footnoteReference, "endnote": W.endnoteReference}


class Pointer(NamedTuple):
    """Words that one paragraph has and no other."""

    quote: str
    is_opening: bool

    def __str__(self) -> str:
        return f"{'that starts' if self.is_opening else 'that contains'} “{self.quote}”"


class Survey:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.locator = Locator(model)
        self.side = Side(model, leave_all)
        self.is_under_review = is_under_review(model.document)
        self.paragraphs = self.locator.paragraphs.all
        self.candidates = [
            each for each in outside_fields(self.paragraphs) if len(each.text) < _LONGEST_PARAGRAPH
        ]
        self.body = [each for each in self.candidates if each.story == "body"]
        self.by_element = {each.element: each for each in self.candidates}
        texts = [folded(paragraph.text) for paragraph in self.paragraphs]
        self.everything = "\n".join(texts)
        """Folded, with comments and generated text."""
        self.is_unique = cache(self._is_unique)
        self.is_in_view = cache(self._is_in_view)
        self.pointer = cache(self._pointer)

    @cached_property
    def language(self) -> str:
        return language.language_of(self.everything[:60_000])

    def prose(self) -> list[str]:
        """The body's paragraphs that hold no control."""
        plain = (each for each in self.body if all(a.kind is not kinds.CONTROL for a in each.atoms))
        return [each.text for each in plain if len(each.text) > 1]

    @cached_property
    def field_codes(self) -> str:
        body = self.model.body.container
        codes = [each.text or "" for each in body.iter(W.instrText)]
        return "".join(codes + [f" {each.get(W.instr)}" for each in body.iter(W.fldSimple)])

    def sample(self, candidates: Iterable[Candidate], random: Random) -> Iterator[Candidate]:
        """Some that are in view. Half the time, those with something to lose come first."""
        order = shuffled(candidates, random)[: 2 * MOST_TRIES]
        if random.random() < 0.5:
            order.sort(key=lambda candidate: not candidate.is_rich)
        return filter(self.is_in_view, order)

    def _is_in_view(self, candidate: Candidate) -> bool:
        around = candidate.element.iterancestors(W.sdt, W.tr, W.tc, W.del_, W.moveFrom)
        if candidate.mark.is_deleted or any(map(_is_off_limits, around)):
            return False
        runs = (
            atom for atom in candidate.atoms if atom.kind is kinds.TEXT or atom is candidate.mark
        )
        is_hidden = any(self.run_look(candidate, each).get("vanish") == "1" for each in runs)
        return not is_hidden and candidate.paragraph.story.container not in self._unseen

    @cached_property
    def _unseen(self) -> set[Element]:
        """Notes that the text does not cite, and headers that no page shows."""
        model = self.model
        slots = [(s, *each) for s in model.sections for each in model.headers(s).items()]
        unseen = {story.container for _, _, story in slots}
        unseen -= {story.container for section, slot, story in slots if model.shows(section, slot)}
        for kind, tag in _REFERENCES.items():
            cited = {plain_id(each) for each in model.body.container.iter(tag) if is_kept(each)}
            unseen |= {n.container for i, n in model.entries(f"{kind}s").items() if i not in cited}
        return unseen

    def run_look(self, candidate: Candidate, atom: Atom) -> Properties:
        direct = atom.formats[-1].properties if atom.formats else {}
        return {**self.side.inherited("run", direct, candidate.mark), **direct}

    def paragraph_look(self, candidate: Candidate) -> Properties:
        direct = candidate.mark.formats[0].properties
        return {**self.side.inherited("paragraph", direct, None), **direct}

    def is_heading(self, candidate: Candidate) -> bool:
        look = self.paragraph_look(candidate)
        return look.get("outlineLvl", "9") != "9" or bool(_NOT_BODY_TEXT.match(str(look["style"])))

    def _is_unique(self, text: str) -> bool:
        """In the whole document, comments included, whatever its case, spacing or word endings."""
        matches = language.look_alikes(text).finditer(self.everything)
        return len(list(islice(matches, 2))) == 1

    def is_said_once(self, text: str) -> bool:
        """Whether one short paragraph, and no other, says this or much the same."""
        return self._gists[language.gist(text)] == 1

    @cached_property
    def _gists(self) -> Counter[str]:
        return Counter(language.gist(each.text) for each in self.paragraphs if len(each.text) < 99)

    def is_absent(self, text: str) -> bool:
        return folded(text) not in self.everything

    def _pointer(self, candidate: Candidate) -> Pointer | None:
        """Its first words if they tell it from every other paragraph, or else some later ones."""
        first = len(candidate.text) - len(candidate.text.lstrip())
        leading = (atom for offset, atom in candidate.between if offset <= first)
        starts_plainly = not any(atom.kind is kinds.TEXT for atom in leading)
        for word in candidate.words[:24:4]:
            if quote := self.quote_from(candidate, word.start):
                return Pointer(quote, starts_plainly and word.start == first)
        return None

    def quote_from(self, candidate: Candidate, start: int) -> str | None:
        """As few whole words as are unique, from that offset on."""
        spans = [Span(start, word.end) for word in candidate.words if start < word.end < start + 90]
        for least in (28, 55):
            long = (each for each in spans if language.width(each.of(candidate.text)) >= least)
            span = next(long, spans[-1] if spans else Span(0, 0))
            quote = span.of(candidate.text)
            is_fit = language.width(quote) >= 10 and is_quotable(quote)
            if is_fit and candidate.reads_on(span) and self.is_unique(quote):
                return quote
        return None

    def neighbour(self, candidate: Candidate, *, following: bool) -> Candidate | None:
        element = candidate.element
        sibling = element.getnext() if following else element.getprevious()
        return None if sibling is None else self.by_element.get(sibling)


def shuffled(items: Iterable[T], random: Random) -> list[T]:
    order = list(items)
    random.shuffle(order)
    return order


def is_kept(element: Element) -> bool:
    """Whether it is still there once the pending changes are accepted."""
    return next(element.iterancestors(W.del_, W.moveFrom), None) is None


def _is_off_limits(ancestor: Element) -> bool:
    if ancestor.tag in (W.del_, W.moveFrom):
        return True
    block = ancestor.find({W.sdt: W.sdtPr, W.tr: W.trPr, W.tc: W.tcPr}[str(ancestor.tag)])
    if block is None:
        return False
    is_merged_away = any(m.get(W.val) != "restart" for m in block.iterchildren(W.vMerge, W.hMerge))
    others = block.iterchildren(*_VALUE_CONTROLS, W.del_, W.cellDel, W.hidden)
    return is_merged_away or next(others, None) is not None
