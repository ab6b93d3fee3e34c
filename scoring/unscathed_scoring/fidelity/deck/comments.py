"""Compares the comments on a slide, of the old kind and the new."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.model import Slide
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck.comparison import Comparison, difference
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import A, P
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element


def compare_comments(comparison: Comparison, old: Slide | None, new: Slide) -> None:
    before = Counter(_comments(comparison.old, old) if old else ())
    after = Counter(_comments(comparison.new, new))
    added = list((after - before).elements())
    part = next(iter(new.part.related("comments")), new.part)
    for lost in (before - after).elements():
        name = f"the comment {quote(_words(lost))} on {new}"
        alike = (e for e in added if _words(e) == _words(lost) or e.attributes == lost.attributes)
        if (changed := next(alike, None)) is None:
            comparison.report.add(rules.COMMENT_LOST, f"{name} is gone", part)
        else:
            added.remove(changed)
            message = f"{name} changed: {difference(lost, changed)}"
            comparison.report.add(rules.COMMENT_CHANGED, message, part)
    for each in added:
        message = f"the comment {quote(_words(each))} on {new} is new"
        comparison.report.add(rules.UNREQUESTED, message, part)


def _comments(canon: Canon, slide: Slide) -> Iterator[Node]:
    for part in slide.part.related("comments"):
        if listing := _Unnumbered(canon, part).node(part.root, part):
            for each in listing.children:
                yield each._replace(attributes=each.attributes + listing.attributes)


class _Unnumbered(Canon):
    """Reads authors and parents in place of their numbers. No rename reaches into a comment."""

    def __init__(self, canon: Canon, part: Part) -> None:
        super().__init__()
        self.stand_ins = canon.stand_ins
        listings = part.package.main.related("commentAuthors")
        self._authors = {e.get("id"): e.get("name") for each in listings for e in each.root}
        self._numbered: dict[Hashable, list[Element]] = defaultdict(list)
        for each in part.root:
            self._numbered[_number(each)].append(each)

    def _value(self, element: Element, own: str, name: str, value: str, part: Part) -> Hashable:
        if name == "authorId" and value in self._authors:
            return self._authors[value]
        if name == "id" and own in ("cm", "reply"):
            return "its own"
        if name == "idx" and len(meant := self._numbered[_number(element)]) == 1:
            return "its own" if own == "cm" else meant[0].findtext(P.text, "")
        return super()._value(element, own, name, value, part)


def _number(comment: Element) -> Hashable:
    """Each author's comments are counted apart."""
    return comment.get("authorId"), comment.get("idx")


def compare_copied_comments(comparison: Comparison, original: Slide, copy: Slide) -> None:
    """A copy may have its original's comments, under new ids, or not."""
    known = set(map(_words, _comments(comparison.old, original)))
    for words in (w for w in map(_words, _comments(comparison.new, copy)) if w not in known):
        message = f"the comment {quote(words)} on {copy} is new"
        comparison.report.add(rules.UNREQUESTED, message, copy.part)
    for canon, slide in ((comparison.old, original), (comparison.new, copy)):
        canon.instead.update(dict.fromkeys(slide.part.root.iter("{*}commentRel")))


def _words(node: Node) -> str:
    return node.text if node.tag in (P.text, A.t) else "".join(map(_words, node.children))
