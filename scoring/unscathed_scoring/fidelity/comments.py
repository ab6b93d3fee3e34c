"""Pairs the source's comments with the output's, and compares who said what in which thread."""

from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterator

from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.report import Report
from unscathed_scoring.findings import quote
from unscathed_scoring.word.comments import Comment, read_comments
from unscathed_scoring.word.stories import Model

# Ids are free, so comments are paired by the most that they still have in common.
_IDENTITIES: tuple[Callable[[Comment], Hashable], ...] = (
    lambda comment: (comment.author, comment.date, comment.text),
    lambda comment: (comment.author, comment.text),
    lambda comment: (comment.id, comment.author, comment.date),
    lambda comment: (comment.id, comment.text),
    lambda comment: (comment.author, comment.date) if comment.date else id(comment),
    lambda comment: comment.text or id(comment),
)


class CommentPairs:
    def __init__(self, source: Model, output: Model) -> None:
        self.source, self.output = read_comments(source), read_comments(output)
        self.output_ids: dict[str, str] = {}
        self.source_ids: dict[str, str] = {}
        self.dispensable: set[str] = set()
        """Source comments on text that the request removes."""
        self.beside_edits: set[str] = set()
        """New comments in a paragraph that the request changes."""
        self.copies: dict[str, str] = {}
        """From an output comment to the one that it repeats at the other end of a move."""
        # Of comments that are all alike, order tells which is which, unless one has changed.
        self._pair_by(_IDENTITIES[0], only_whole_groups=True)
        self._pair_by(lambda comment: (comment.id, _IDENTITIES[0](comment)))
        for identity in _IDENTITIES:
            self._pair_by(identity)

    def _pair_by(
        self, identity: Callable[[Comment], Hashable], *, only_whole_groups: bool = False
    ) -> None:
        waiting: dict[Hashable, list[str]] = {}
        for comment in reversed(self.added()):
            waiting.setdefault(identity(comment), []).append(comment.id)
        if only_whole_groups:
            sizes = Counter(map(identity, self.source.values()))
            waiting = {key: ids for key, ids in waiting.items() if len(ids) == sizes[key]}
        for comment in self.source.values():
            if comment.id not in self.output_ids and waiting.get(identity(comment)):
                self.output_ids[comment.id] = waiting[identity(comment)].pop()
                self.source_ids[self.output_ids[comment.id]] = comment.id

    def pairs(self) -> Iterator[tuple[Comment, Comment]]:
        return ((self.source[old], self.output[new]) for old, new in self.output_ids.items())

    def added(self) -> list[Comment]:
        known = self.source_ids.keys() | self.copies.keys()
        return [comment for comment in self.output.values() if comment.id not in known]

    def allow_copies(self) -> None:
        originals = {_IDENTITIES[0](new): new.id for _, new in self.pairs()}
        for comment in self.added():
            if (original := originals.pop(_IDENTITIES[0](comment), None)) is not None:
                self.copies[comment.id] = original

    def label(self, source_id: str) -> str:
        comment = self.source.get(source_id)
        return "a comment" if comment is None else describe(comment)

    def report_changes(self, report: Report, may_resolve: Container[str]) -> None:
        """`may_resolve` are the threads that the request lets the editor resolve."""
        for old in self.source.values():
            if old.id not in self.output_ids and old.thread not in self.dispensable:
                part, container = old.story.part, old.story.container
                report.add(rules.COMMENT_LOST, f"{describe(old)} is gone", part, container)
        for copy, original in self.copies.items():
            new, old = self.output[copy], self.output[original]
            thread = self.copies.get(new.thread, new.thread)
            if (thread, new.resolved) != (old.thread, old.resolved):
                message = f"the moved copy of {describe(old)} has another thread or state"
                report.add(rules.COMMENT_CHANGED, message, new.story.part, new.story.container)
        for old, new in self.pairs():
            for change in self._changes(old, new, old.thread in may_resolve):
                message = f"{describe(old)} {change}"
                report.add(rules.COMMENT_CHANGED, message, new.story.part, new.story.container)

    def _changes(self, old: Comment, new: Comment, may_resolve: bool) -> Iterator[str]:
        if old.author != new.author:
            yield f"is now signed {quote(new.author)}"
        if old.date != new.date:
            yield f"was dated {old.date or 'never'} and is now dated {new.date or 'never'}"
        if old.details != new.details:
            yield "has other initials or attributes"
        if self.source_ids.get(new.thread) != old.thread and old.thread in self.output_ids:
            yield "is no longer a reply" if new.thread == new.id else "is in another thread now"
        if old.resolved != new.resolved and not (may_resolve and new.resolved):
            yield "is now marked resolved" if new.resolved else "is no longer marked resolved"


def describe(comment: Comment) -> str:
    return f"{comment.author or 'someone'}'s comment {quote(comment.text)}"
