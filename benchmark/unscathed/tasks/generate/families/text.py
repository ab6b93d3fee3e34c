"""Changes of a few words, in each of the places where editors go wrong."""

from collections.abc import Callable, Iterable, Iterator

from unscathed.tasks.generate import language
from unscathed.tasks.generate.candidates import Candidate
from unscathed.tasks.generate.phrases import Phrase
from unscathed.tasks.generate.proposals import Draw, Proposal, replacement
from unscathed.tasks.generate.wording import FIGURE
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Kind


def replace(draw: Draw) -> Iterator[Proposal]:
    return _in_body(draw, draw.survey.body, lambda phrase: _runs(phrase) == 1)


def across_runs(draw: Draw) -> Iterator[Proposal]:
    split = (each for each in draw.survey.body if len(each.atoms) > 2)
    return _in_body(draw, split, lambda phrase: _runs(phrase) > 1)


def under_comment(draw: Draw) -> Iterator[Proposal]:
    def is_covered(phrase: Phrase) -> bool:
        ranges = phrase.candidate.ranges_at(phrase.swap.span.start)
        return any(kind == "comment" for kind, _ in ranges)

    commented = (each for each in draw.survey.body if _has_comment(each))
    for proposal in _in_body(draw, commented, is_covered):
        yield proposal._replace(remarks=(*proposal.remarks, "comment_stays"))


def beside_note(draw: Draw) -> Iterator[Proposal]:
    return _beside(draw, kinds.NOTE)


def beside_field(draw: Draw) -> Iterator[Proposal]:
    return _beside(draw, kinds.FIELD, kinds.FIELD_END)


def counter_proposal(draw: Draw) -> Iterator[Proposal]:
    revised = (each for each in draw.survey.body if any(atom.revisions for atom in each.atoms))
    for phrase in draw.phrases(revised, lambda phrase: bool(_inserter(phrase))):
        if draw.survey.is_unique(phrase.old):
            yield _proposal(phrase, "counter_proposal", author=_inserter(phrase))


def in_header(draw: Draw) -> Iterator[Proposal]:
    """A running head often repeats the title, and is often stored once for each section."""
    survey = draw.survey
    margins = [each for each in survey.candidates if each.story in ("header", "footer")]
    texts = [each.text for each in survey.paragraphs if each.story.kind not in ("body", "comment")]
    outside_the_body = "\n".join(map(language.folded, texts))
    for phrase in draw.phrases(margins, lambda phrase: phrase.is_settled):
        model = phrase.candidate
        copies = [each for each in margins if (each.story, each.text) == (model.story, model.text)]
        are_alike = all(
            survey.is_in_view(each)
            and each.is_of_a_piece(phrase.swap.span)
            and not each.has_changes
            for each in copies
        )
        alike = language.look_alikes(phrase.old).findall(outside_the_body)
        if are_alike and len(alike) == len(copies):
            edit = replacement(phrase.old, phrase.new, story=model.story, all=len(copies) > 1)
            details = {"old": phrase.old, "new": phrase.new, "story": model.story}
            remarks = () if survey.is_unique(phrase.old) else ("only_there",)
            yield Proposal((edit,), "in_header", details, remarks)


def in_note(draw: Draw) -> Iterator[Proposal]:
    notes = (each for each in draw.survey.candidates if each.story in ("footnote", "endnote"))
    for phrase in draw.unique_phrases(notes):
        yield _proposal(phrase, "in_note", story=phrase.candidate.story)


def in_text_box(draw: Draw) -> Iterator[Proposal]:
    main = draw.survey.model.document.main
    boxed = (each for each in draw.survey.candidates if each.story == "textbox")
    for phrase in draw.unique_phrases(each for each in boxed if each.paragraph.story.part is main):
        yield _proposal(phrase, "in_text_box")


def _in_body(
    draw: Draw, candidates: Iterable[Candidate], suits: Callable[[Phrase], bool]
) -> Iterator[Proposal]:
    prose = (each for each in candidates if len(each.text) > 12)
    for phrase in draw.unique_phrases(prose, suits):
        # A heading or caption may be listed elsewhere, in words that are out of date.
        if not draw.survey.is_heading(phrase.candidate):
            where = draw.survey.pointer(phrase.candidate)
            is_helpful = where and phrase.old not in where.quote and draw.random.random() < 0.7
            yield _proposal(phrase, "replace_in" if is_helpful else "replace", where=where)


def _beside(draw: Draw, *wanted: Kind) -> Iterator[Proposal]:
    def is_next_to_one(phrase: Phrase) -> bool:
        start, end = phrase.span
        near = (atom for at, atom in phrase.candidate.between if start - 2 <= at <= end + 2)
        return any(atom.kind in wanted and not atom.is_deleted for atom in near)

    holders = (each for each in draw.survey.body if any(a.kind in wanted for a in each.atoms))
    return _in_body(draw, holders, is_next_to_one)


def _proposal(phrase: Phrase, ask: str, **details: object) -> Proposal:
    edit = replacement(phrase.old, phrase.new)
    # A thorough editor would look for the same figure or defined term elsewhere.
    is_fact = phrase.swap.strain == FIGURE or phrase.swap.new.istitle()
    remarks = ("just_once",) * is_fact
    return Proposal((edit,), ask, {"old": phrase.old, "new": phrase.new, **details}, remarks)


def _runs(phrase: Phrase) -> int:
    return len({atom.node.getparent() for atom in phrase.candidate.atoms_in(phrase.span)})


def _has_comment(candidate: Candidate) -> bool:
    edges = [atom.anchor.type for atom in candidate.atoms if atom.kind is kinds.ANCHOR]
    return "comment" in edges + [kind for kind, _ in candidate.open_ranges]


def _inserter(phrase: Phrase) -> str | None:
    """The one person who inserted all of it."""
    atoms = phrase.candidate.atoms_in(phrase.span)
    signed = {tuple((each.kind, each.author) for each in atom.revisions) for atom in atoms}
    match list(signed):
        case [[("ins", author)]] if language.is_quotable(author):
            return author
    return None
