"""Collects findings, and words the places that they are about."""

from collections.abc import Hashable
from typing import NamedTuple

from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.sites import Progress, Site
from unscathed_scoring.findings import Finding, Rule, quote
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.atoms import Story
from unscathed_scoring.word.stream import Stream

_PLACES = {"body": "the paragraph", "textbox": "the text box paragraph"}


class Report:
    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.characters_lost = 0
        self.wishes: dict[Site, set[Progress]] = {}
        """The states that all of a site's text fits."""
        self.stand_ins: dict[tuple[str, Hashable], str] = {}
        """New hidden bookmarks that cover what a collapsed one should."""
        self.comments_on: dict[Site, set[str]] = {}
        """The new comments that cover a site."""

    def add(self, rule: Rule, message: str, part: Part, node: Element | None = None) -> None:
        where = "" if node is None else part.paths.to(node)
        self.findings.append(rule.finding(message[:1].upper() + message[1:], part.name, where))


class Scene(NamedTuple):
    """One story, as it should be and as it is."""

    source: Story
    output: Story
    expected: Stream
    actual: Stream
    report: Report
    accepted: bool
    """The editor's own revisions are accepted here. Otherwise they are rejected."""
    is_provisional: bool
    """The view with them accepted is still to come."""
    has_tracked_move: bool
    """It is provisional, and the task moves paragraphs here."""

    def add(self, rule: Rule, message: str, offset: int, *, tracked: bool = False) -> None:
        """`offset` is in the output. A `tracked` difference is one that the redline shows."""
        atom = self.actual.atom_at(offset)
        if tracked and rule is not rules.DORMANT_FORMAT:
            rule, message = rules.UNREQUESTED, f"a tracked change that nobody asked for: {message}"
        node = self.output.container if atom is None else atom.node
        self.report.add(rule, message, self.output.part, node)

    def paragraph(self, offset: int) -> str:
        """Names the paragraph at an expected offset by its first words, or by its neighbour's."""
        noun = _PLACES.get(self.source.kind, f"the {self.source.kind} paragraph")
        start, end = self.expected.paragraph_span(offset)
        if opening := self.expected.words(start, min(end, start + 200)).strip():
            return f"{noun} that begins {quote(_first_words(opening))}"
        if before := self.expected.words(max(0, start - 200), start).strip(" ¶"):
            return f"{noun} after {quote(before[-40:])}"
        if after := self.expected.words(end, min(len(self.expected.text), end + 200)).strip(" ¶"):
            return f"{noun} before {quote(_first_words(after))}"
        return noun.replace("the", "an empty", 1)


def _first_words(text: str) -> str:
    return text if len(text) <= 50 else text[:50].rsplit(" ", 1)[0] + "…"
