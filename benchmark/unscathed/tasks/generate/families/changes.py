"""Other people's tracked changes, accepted and rejected."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from unscathed.tasks.generate import language
from unscathed.tasks.generate.candidates import Candidate
from unscathed.tasks.generate.proposals import Draw, Proposal
from unscathed.tasks.generate.survey import MOST_TRIES, shuffled
from unscathed_scoring.grading import edits
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word import revisions
from unscathed_scoring.word.atoms import ADDING, REMOVING, Atom, Revision

Verdict = type[edits.Accept] | type[edits.Reject]

_NOT_THEIRS_TO_REMOVE = (W.commentReference, *revisions.REVISION_TAGS)
_DESCRIPTIONS = {
    ("ins",): "insertion of “{}”",
    ("del",): "deletion of “{}”",
    ("del", "ins"): "change from “{}” to “{}”",
}


def accept_by_author(draw: Draw) -> Iterator[Proposal]:
    return _by_author(draw, edits.Accept, REMOVING)


def reject_by_author(draw: Draw) -> Iterator[Proposal]:
    return _by_author(draw, edits.Reject, ADDING)


def accept_one(draw: Draw) -> Iterator[Proposal]:
    return _one(draw, edits.Accept)


def reject_one(draw: Draw) -> Iterator[Proposal]:
    return _one(draw, edits.Reject)


def _by_author(draw: Draw, verdict: Verdict, removing: frozenset[str]) -> Iterator[Proposal]:
    document = draw.survey.model.document
    found = {part: list(revisions.revisions_in(part)) for part in revisions.revised_parts(document)}
    pending = [each for listed in found.values() for each in listed]
    # A reader never comes across a change in a style or a building block.
    unseen = {r.author for part in found if part not in document.story_parts for r in found[part]}
    authors = list(dict.fromkeys(each.author for each in pending if each.author))
    for author in shuffled(authors, draw.random)[: MOST_TRIES // 10]:
        removed = (each for each in pending if each.author == author and each.kind in removing)
        is_clear = author not in unseen and is_told_apart(author, authors)
        if is_clear and not any(map(_takes_more_with_it, removed)):
            remarks = ("others_stay",) * (len(authors) > 1)
            yield Proposal(
                (verdict(author=author),), f"{verdict.op}_by_author", {"author": author}, remarks
            )


def is_told_apart(author: str, authors: list[str]) -> bool:
    """One person often signs in two ways."""
    names = {word for word in language.folded(author).replace(",", " ").split() if len(word) > 2}
    others = [language.folded(each) for each in authors if each != author]
    is_shared = any(
        name in other for name in names or {language.folded(author)} for other in others
    )
    return language.is_quotable(author) and not is_shared


def _takes_more_with_it(removed: Revision) -> bool:
    """A comment, or another person's change, which an editor might try to save."""
    return any(
        each.get(W.author) != removed.author
        for each in _extent(removed.element).iter(*_NOT_THEIRS_TO_REMOVE)
    )


def _extent(marker: Element) -> Element:
    """A row's or a cell's marker stands for all of it, and a paragraph's for its properties."""
    block = marker.getparent()
    if block is None or block.tag not in (W.trPr, W.tcPr, W.rPr):
        return marker
    owner = block.getparent()
    return marker if owner is None else owner


def _one(draw: Draw, verdict: Verdict) -> Iterator[Proposal]:
    survey = draw.survey
    revised = (each for each in survey.body if any(atom.revisions for atom in each.atoms))
    for candidate in survey.sample(
        (each for each in revised if not each.mark.revisions), draw.random
    ):
        for change in shuffled(_lone_changes(candidate), draw.random):
            texts = [revisions.revised_text(each).strip() for each in change]
            is_whole = not _cuts_a_word(candidate, change)
            if (
                is_whole
                and _are_distinct(candidate, texts)
                and (where := survey.pointer(candidate))
            ):
                listed = tuple(verdict(text=text, paragraph=where.quote) for text in texts)
                what = _DESCRIPTIONS[tuple(each.kind for each in change)].format(*texts)
                details = {"author": change[0].author, "change": what, "where": where}
                yield Proposal(listed, f"{verdict.op}_one", details, ("others_stay",))


def _lone_changes(candidate: Candidate) -> Iterator[list[Revision]]:
    """An insertion, a deletion or a replacement of words, with unchanged words on both sides."""
    for is_changed, group in groupby(candidate.atoms, _interrupts_the_words):
        atoms = list(group)
        if is_changed and all(map(_is_changed_text, atoms)):
            change = list({each.revisions[0].element: each.revisions[0] for each in atoms}.values())
            change.sort(key=lambda revision: revision.kind)
            is_known = tuple(each.kind for each in change) in _DESCRIPTIONS
            authors = {each.author for each in change}
            if is_known and len(authors) == 1 and language.is_quotable(change[0].author):
                yield change


def _interrupts_the_words(atom: Atom) -> bool:
    is_word = atom.kind is kinds.TEXT and bool(atom.text.strip())
    return bool(atom.revisions) or not (is_word or atom.kind is kinds.PARAGRAPH)


def _is_changed_text(atom: Atom) -> bool:
    return atom.kind is kinds.TEXT and len(atom.revisions) == 1 and not atom.pending_changes


def _cuts_a_word(candidate: Candidate, change: list[Revision]) -> bool:
    """A change to part of a word is hard to tell someone about."""
    own = {each.element for each in change}
    texts = [atom for atom in candidate.atoms if atom.kind is kinds.TEXT]
    inside = [any(each.element in own for each in atom.revisions) for atom in texts]
    pairs = pairwise(zip(texts, inside, strict=True))
    seams = (a.text[-1] + b.text[0] for (a, is_in), (b, is_next_in) in pairs if is_in != is_next_in)
    return any(seam.isalnum() and not language.UNSPACED.search(seam) for seam in seams)


def _are_distinct(candidate: Candidate, texts: list[str]) -> bool:
    """Whether each can be quoted, and is in no other change of that paragraph."""
    changes = map(revisions.read_revision, candidate.element.iter(*revisions.WRAPPERS))
    said = "\n".join(revisions.revised_text(each) for each in changes).casefold()
    return all(
        language.is_quotable(text)
        and 2 < language.width(text) < 120
        and said.count(text.casefold()) == 1
        for text in texts
    )
