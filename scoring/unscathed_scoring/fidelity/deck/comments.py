"""Compares the comments on a slide, of the old kind and the new."""

from collections import Counter
from collections.abc import Iterator

from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.model import Slide
from unscathed_scoring.deck.names import A, P
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck.comparison import Comparison, difference
from unscathed_scoring.findings import quote
from unscathed_scoring.word.canonical import Node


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
    """As they are written: no rename reaches into what a reviewer said."""
    verbatim = Canon()
    verbatim.stand_ins = canon.stand_ins
    for part in slide.part.related("comments"):
        if listing := verbatim.node(part.root, part):
            for each in listing.children:
                yield each._replace(attributes=each.attributes + listing.attributes)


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
