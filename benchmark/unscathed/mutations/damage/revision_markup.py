"""Tracked changes that are written wrongly."""

from unscathed.mutations.draft import Draft
from unscathed.mutations.fields import shown_field
from unscathed.mutations.markup import q, remove, retag, wrap
from unscathed.mutations.mutation import damaging
from unscathed.mutations.reviewer import STRUCK, Reviewer
from unscathed.mutations.runs import inserted_run, new_run, plain_word, run_like
from unscathed_scoring.findings import DefectClass

REVISION_MARKUP = DefectClass.REVISION_MARKUP


@damaging(REVISION_MARKUP, "An insertion is nested inside a run.")
def insertion_inside_run(draft: Draft) -> None:
    plain_word(draft).append(Reviewer(draft).mark("w:ins", new_run(" also")))


@damaging(REVISION_MARKUP, "A new insertion is nested inside someone else's.")
def insertion_inside_insertion(draft: Draft) -> None:
    run = inserted_run(draft)
    run.addnext(Reviewer(draft).mark("w:ins", run_like(run, " also")))


@damaging(REVISION_MARKUP, "A deletion holds live text.")
def deletion_of_live_text(draft: Draft) -> None:
    wrap(plain_word(draft), Reviewer(draft).mark("w:del"))


@damaging(REVISION_MARKUP, "Deleted text has no deletion round it.")
def deleted_text_without_deletion(draft: Draft) -> None:
    retag(plain_word(draft), STRUCK)


@damaging(REVISION_MARKUP, "A deleted field keeps its live instruction.")
def deleted_field_with_live_code(draft: Draft) -> None:
    field, editor = shown_field(draft), Reviewer(draft)
    for run in field.machinery + field.result:
        retag(editor.delete(run), {"w:delInstrText": "w:instrText"})


@damaging(REVISION_MARKUP, "A deleted field instruction has no deletion round it.")
def deleted_code_without_deletion(draft: Draft) -> None:
    retag(draft.one("w:instrText", "normalize-space() and not(ancestor::w:del)"), STRUCK)


@damaging(REVISION_MARKUP, "A deletion takes a field's start and leaves its end.")
def field_half_deleted(draft: Draft) -> None:
    field, editor = shown_field(draft), Reviewer(draft)
    for run in [field.begin, *field.code]:
        editor.delete(run)


@damaging(REVISION_MARKUP, "A new deletion names no author.")
def revision_without_author(draft: Draft) -> None:
    del Reviewer(draft).delete(plain_word(draft)).attrib[q("w:author")]


@damaging(REVISION_MARKUP, "A new deletion is dated in words.")
def revision_date_invalid(draft: Draft) -> None:
    Reviewer(draft).delete(plain_word(draft)).set(q("w:date"), "6 May 2031")


@damaging(REVISION_MARKUP, "A move loses one of its range markers.")
def move_marker_dropped(draft: Draft) -> None:
    remove(draft.one("w:moveFromRangeStart w:moveToRangeStart"))
