"""Judges the edits that are about a review: accept, reject, reply and resolve."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache

from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.comments import CommentPairs, describe
from unscathed_scoring.fidelity.pair import Pair
from unscathed_scoring.fidelity.preservation import describe_revision
from unscathed_scoring.fidelity.report import Report
from unscathed_scoring.fidelity.sites import Site
from unscathed_scoring.fidelity.windows import TYPOGRAPHY
from unscathed_scoring.findings import quote
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.locate import Target
from unscathed_scoring.opc.names import W, is_on
from unscathed_scoring.opc.xml import Element, tag_of
from unscathed_scoring.word.atoms import Revision
from unscathed_scoring.word.comments import Comment
from unscathed_scoring.word.resolve import Decision, leave_all
from unscathed_scoring.word.revisions import revised_parts, revised_text, revisions_in
from unscathed_scoring.word.stories import Model

_OWNERS = W.all("r p tc tr tbl")
_CHARACTERS = {**dict.fromkeys(W.all("p br cr tab"), " "), W.noBreakHyphen: "-"}
_NEW_COMMENTS = (edits.AddComment, edits.Reply)


def requested_resolutions(pair: Pair, targets: Sequence[Target], report: Report) -> Decision:
    """How to settle the source. A change that the output left pending is not done, not damage."""
    chosen = {r.element: target for target in targets for _, r in target.revisions}
    if not chosen:
        return leave_all
    pending = _still_pending(pair, set(chosen))
    for target in (each for each in targets if each.required):
        left = [(part, each) for part, each in target.revisions if each.element in pending]
        if left:
            part, first = left[0]
            more = f", and {len(left) - 1} more," if len(left) > 1 else ""
            message = f"{describe_revision(first)}{more} should have been {target.edit.op}ed"
            report.add(rules.NOT_DONE, message, part, first.element)
    decisions = {e: isinstance(t.edit, edits.Accept) for e, t in chosen.items() if e not in pending}
    return lambda revision: decisions.get(revision.element)


def _all_revisions(model: Model) -> list[Revision]:
    return [each for part in revised_parts(model.document) for each in revisions_in(part)]


def _still_pending(pair: Pair, chosen: set[Element]) -> set[Element]:
    """Counting says how many of a kind are left. Where they stand says which ones."""
    in_source, in_output = _all_revisions(pair.source), _all_revisions(pair.output)
    left = Counter(map(_kind, in_output))
    left.subtract(_kind(each) for each in in_source if each.element not in chosen)
    candidates = [each for each in in_source if each.element in chosen and left[_kind(each)] > 0]
    pending = chosen & _merely_recut(in_source, in_output)
    left.subtract(_kind(each) for each in candidates if each.element in pending)
    for mark in _marks() if candidates else ():
        taken = (
            each for each in in_source if each.element in pending or each.element not in chosen
        )
        free = Counter((_kind(each), mark(each.element)) for each in in_output)
        free.subtract((_kind(each), mark(each.element)) for each in taken)
        for revision in (each for each in candidates if each.element not in pending):
            kind, place = _kind(revision), mark(revision.element)
            if left[kind] > 0 and free[kind, place] > 0:
                left[kind] -= 1
                free[kind, place] -= 1
                pending.add(revision.element)
    return pending


def _merely_recut(in_source: list[Revision], in_output: list[Revision]) -> set[Element]:
    """The changes whose author's words of that minute are all there, however they are split."""
    before, after = defaultdict[Revision, str](str), defaultdict[Revision, str](str)
    for texts, revisions in ((before, in_source), (after, in_output)):
        for revision in revisions:
            texts[revision] += revised_text(revision)
    return {r.element for r in in_source if before[r] == after[r] and revised_text(r)}


def _kind(revision: Revision) -> Hashable:
    return revision, revised_text(revision)


def _marks() -> tuple[Callable[[Element], Hashable], ...]:
    """Strongest first. An editor may renumber ids, and settling a neighbour changes the text."""
    text_of = cache(lambda owner: "".join(owner.itertext(W.t, W.delText, with_tail=False)))

    def setting(element: Element) -> Hashable:
        """Its kind of story, and whether it marks a paragraph or row rather than wraps runs."""
        return tag_of(element.getroottree().getroot()), len(element) == 0

    def text(element: Element) -> str:
        return text_of(next(element.iterancestors(*_OWNERS), element))

    return (
        lambda element: (setting(element), text(element), element.get(W.id)),
        # Having no text says nothing of where it is, so then it matches none.
        lambda element: (setting(element), text(element) or element),
        lambda element: (setting(element), element.get(W.id)),
        setting,
        lambda element: None,
    )


def threads_to_resolve(targets: Sequence[Target]) -> set[str]:
    return {
        t.comment.thread for t in targets if t.comment and isinstance(t.edit, edits.ResolveComment)
    }


def judge_comments(
    comments: CommentPairs,
    targets: Sequence[Target],
    comments_on: Mapping[Site, set[str]],
    report: Report,
    may_explain: bool,
) -> None:
    """`may_explain` lets the editor add a comment beside a requested edit, to say why."""
    added = comments.added()
    for target in targets:
        edit, old = target.edit, target.comment
        thread = old and comments.output_ids.get(old.thread)
        if isinstance(edit, edits.AddComment):
            if not target.sites:
                continue  # It was allowed, and gave way to an edit that removes its text.
            [site] = target.sites
            in_place = [each for each in added if each.id in comments_on.get(site, ())]
            problem = _judge_new_comment(edit.text, in_place, added, target.required)
            if not problem and all(each.resolved for each in in_place):
                problem = "is marked resolved, so a reviewer will pass it over"
            subject, part, node = site.description, site.story.part, site.node
        elif old is None:
            continue
        else:
            part, node = old.story.part, old.story.container
            if isinstance(edit, edits.Reply):
                in_place = [each for each in added if each.thread == thread]
                problem = _judge_new_comment(edit.text, in_place, added, target.required)
                subject = f"the reply {quote(edit.text)} to {describe(old)}"
            else:
                problem = "" if thread and comments.output[thread].resolved else "is still open"
                subject = describe(old)
        if problem and target.required:
            report.add(rules.NOT_DONE, f"{subject} {problem}", part, node)
    asked = [_words(t.edit.text) for t in targets if isinstance(t.edit, _NEW_COMMENTS)]
    for comment in added:
        explains = comment.id in comments.beside_edits and _words_in(comment) not in asked
        is_welcome = may_explain and explains
        rule = rules.VISIBLE_EDIT if is_welcome else rules.UNREQUESTED
        message = f"{describe(comment)} is new{'' if is_welcome else ', and nobody asked for it'}"
        report.add(rule, message, comment.story.part, comment.story.container)


def _words(text: str) -> list[str]:
    return text.translate(TYPOGRAPHY).split()


def _words_in(comment: Comment) -> list[str]:
    pieces = comment.story.container.iter(W.t, *_CHARACTERS)
    return _words("".join(_CHARACTERS.get(tag_of(each), each.text or "") for each in pieces))


def _judge_new_comment(
    text: str, in_place: list[Comment], added: list[Comment], is_required: bool
) -> str:
    """Takes the comment, or the attempt at it, off the list of new ones."""
    candidates = added if is_required else in_place
    worded = [each for each in candidates if _words_in(each) == _words(text)]
    attempt = next(iter([each for each in in_place if each in worded] + in_place + worded), None)
    if attempt is None:
        return "is missing"
    added.remove(attempt)
    if attempt not in in_place:
        return "is somewhere else"
    hiding = attempt.story.container.iterfind(f".//{W.r}[{W.t}]/{W.rPr}/{W.vanish}")
    if any(is_on(each.get(W.val)) for each in hiding):
        return "has hidden text"
    return "" if attempt in worded else f"says {quote(attempt.text)}"
