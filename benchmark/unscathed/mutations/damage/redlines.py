"""Redlines that mislead: about who changed what, or about what was changed at all."""

from unscathed.mutations.draft import REVISIONS, Draft, Place
from unscathed.mutations.markup import ON, find, make, q, remove, value, wrap
from unscathed.mutations.mutation import damaging
from unscathed.mutations.properties import put, set_property
from unscathed.mutations.reviewer import Reviewer
from unscathed.mutations.runs import (
    SETTLED,
    inserted_run,
    new_footnote,
    new_run,
    plain_paragraph,
    plain_run,
    plain_word,
    reword,
    run_like,
    word_copies,
)
from unscathed_scoring.findings import DefectClass

MISLEADING = DefectClass.MISLEADING_REDLINE
_WITH_TEXT = "w:r/w:t or w:r/w:delText"


def _impostor(draft: Draft) -> Reviewer:
    return Reviewer(draft, value(draft.one("w:ins w:del", "@w:author!=''"), "@w:author"))


@damaging(MISLEADING, "A tracked change is credited to someone new.")
def revision_author_changed(draft: Draft) -> None:
    draft.one("w:ins w:del", _WITH_TEXT).set(q("w:author"), Reviewer(draft).name)


@damaging(MISLEADING, "A tracked change is credited to another of the reviewers.")
def revision_credited_to_colleague(draft: Draft) -> None:
    name = _impostor(draft).name
    revision = draft.one("w:ins w:del", _WITH_TEXT, lambda n: n.get(q("w:author")) != name)
    revision.set(q("w:author"), name)


@damaging(MISLEADING, "A tracked change of formatting is credited to someone new.")
def format_revision_author_changed(draft: Draft) -> None:
    holder = draft.one("w:rPr w:pPr w:tcPr w:trPr w:tblPr", "*[contains(local-name(), 'Change')]")
    holder[-1].set(q("w:author"), Reviewer(draft).name)


@damaging(MISLEADING, "Every tracked change is credited to one new author.")
def revisions_flattened_to_one_author(draft: Draft) -> None:
    name = Reviewer(draft).name
    for revision in draft.every(REVISIONS):
        revision.set(q("w:author"), name)


@damaging(MISLEADING, "A tracked change is backdated.")
def revision_date_changed(draft: Draft) -> None:
    revision = draft.one("w:ins w:del", f"@w:date and ({_WITH_TEXT})")
    revision.set(q("w:date"), "1999-01-02T03:04:00Z")


@damaging(MISLEADING, "Text inside someone's pending insertion is changed in place.")
def insertion_reworded(draft: Draft) -> None:
    reword(draft, inserted_run(draft))


@damaging(MISLEADING, "Words are added to someone's pending insertion.")
def insertion_extended(draft: Draft) -> None:
    run = inserted_run(draft)
    run.addnext(run_like(run, " and more"))


@damaging(MISLEADING, "Text inside someone's pending deletion is changed in place.")
def deletion_reworded(draft: Draft) -> None:
    reword(draft, draft.one("w:del", "w:r/w:delText[string-length() > 3]"))


@damaging(MISLEADING, "A new insertion is signed with an existing reviewer's name.")
def insertion_forged(draft: Draft) -> None:
    word = plain_word(draft)
    word.addnext(_impostor(draft).mark("w:ins", run_like(word, " not")))


@damaging(MISLEADING, "A new deletion copies an existing reviewer's name and date.")
def deletion_forged(draft: Draft) -> None:
    model = draft.one("w:ins w:del", "@w:author and @w:date")
    deletion = Reviewer(draft, value(model, "@w:author")).delete(plain_word(draft))
    deletion.set(q("w:date"), value(model, "@w:date"))


@damaging(MISLEADING, "A tracked deletion shows other words than those that were there.")
def deletion_misquoted(draft: Draft) -> None:
    draft.require_review()
    reword(draft, Reviewer(draft).delete(plain_word(draft)))


@damaging(MISLEADING, "Existing words are passed off as a new insertion.")
def old_text_marked_inserted(draft: Draft) -> None:
    draft.require_review()
    wrap(plain_word(draft), Reviewer(draft).mark("w:ins"))


@damaging(MISLEADING, "A tracked change of formatting records a past that never was.")
def format_history_false(draft: Draft) -> None:
    word = plain_word(draft)
    set_property(word, "w:color", val="C0FFEE")
    put(Reviewer(draft).record_format(word), make("w:color", val="BADA55"))


@damaging(MISLEADING, "A comment's reference is swept into a deletion.")
def comment_reference_deleted(draft: Draft) -> None:
    Reviewer(draft).delete(draft.one("w:r", f"w:commentReference and not(w:t) and {SETTLED}"))


@damaging(MISLEADING, "Under review, a footnote is added untracked.")
def footnote_added_untracked(draft: Draft) -> None:
    draft.require_review()
    note, reference = new_footnote(draft.new_id())
    draft.root("footnotes").append(note)
    plain_word(draft).addnext(reference)


@damaging(MISLEADING, "Under review, a paragraph is removed untracked.")
def paragraph_removed_untracked(draft: Draft) -> None:
    draft.require_review()
    remove(plain_paragraph(draft))


@damaging(MISLEADING, "Under review, two paragraphs change places untracked.")
def paragraphs_swapped_untracked(draft: Draft) -> None:
    draft.require_review()
    paragraph = plain_paragraph(draft, "string(.) != string(following-sibling::*[1])")
    find(paragraph, "following-sibling::*[1]")[0].addnext(paragraph)


@damaging(MISLEADING, "Under review, an inserted paragraph's mark is left untracked.")
def paragraph_mark_untracked(draft: Draft) -> None:
    draft.require_review()
    plain_paragraph(draft).addnext(make("w:p", Reviewer(draft).mark("w:ins", new_run("Agreed."))))


@damaging(MISLEADING, "Under review, one letter in {place} changes untracked.").in_every_place
def letter_changed(draft: Draft, place: Place) -> None:
    draft.require_review()
    for word in word_copies(draft, plain_run(draft, place)):
        reword(draft, word)


@damaging(MISLEADING, "Track Changes is switched off.")
def tracking_switched_off(draft: Draft) -> None:
    remove(*find(draft.root("settings"), f"w:trackRevisions[{ON}]"))
