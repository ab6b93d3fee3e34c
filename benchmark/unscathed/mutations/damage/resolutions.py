"""Other people's tracked changes that are accepted or rejected unasked, or wrongly."""

from unscathed.mutations.draft import Draft
from unscathed.mutations.markup import Element, find, parent, remove, retag, unwrap
from unscathed.mutations.mutation import damaging
from unscathed.mutations.reviewer import RESTORED
from unscathed_scoring.findings import DefectClass

WRONG_RESOLUTION = DefectClass.WRONG_RESOLUTION


def _reject_format(live: Element, kept: str = "false()") -> None:
    live[:] = find(live, "*[last()]/*/*") + find(live, f"*[{kept}]")


def _reformatted(draft: Draft, tag: str, where: str = "true()") -> Element:
    return draft.one(tag, f"{tag}Change and {where}")


@damaging(WRONG_RESOLUTION, "Someone's insertion is accepted.")
def insertion_accepted(draft: Draft) -> None:
    unwrap(draft.one("w:ins", "w:r/w:t"))


@damaging(WRONG_RESOLUTION, "Someone's insertion is rejected.")
def insertion_rejected(draft: Draft) -> None:
    remove(draft.one("w:ins", "w:r/w:t"))


@damaging(WRONG_RESOLUTION, "Someone's deletion is accepted.")
def deletion_accepted(draft: Draft) -> None:
    remove(draft.one("w:del", "w:r/w:delText"))


@damaging(WRONG_RESOLUTION, "Someone's deletion is rejected.")
def deletion_rejected(draft: Draft) -> None:
    deletion = draft.one("w:del", "w:r/w:delText")
    retag(deletion, RESTORED)
    unwrap(deletion)


@damaging(WRONG_RESOLUTION, "The insertion round someone else's deletion is lost.")
def insertion_round_deletion_lost(draft: Draft) -> None:
    unwrap(draft.one("w:ins", "w:del/w:r/w:delText"))


@damaging(WRONG_RESOLUTION, "Someone's change to a run's formatting is accepted.")
def run_format_accepted(draft: Draft) -> None:
    remove(*find(_reformatted(draft, "w:rPr", "../w:t"), "w:rPrChange"))


@damaging(WRONG_RESOLUTION, "Someone's change to a run's formatting is rejected.")
def run_format_rejected(draft: Draft) -> None:
    _reject_format(_reformatted(draft, "w:rPr", "../w:t"))


@damaging(WRONG_RESOLUTION, "Someone's change to a paragraph's formatting is rejected.")
def paragraph_format_rejected(draft: Draft) -> None:
    _reject_format(_reformatted(draft, "w:pPr"), "self::w:rPr or self::w:sectPr")


@damaging(WRONG_RESOLUTION, "Someone's change to a table's formatting is accepted.")
def table_format_accepted(draft: Draft) -> None:
    changes = "w:tblPrChange | w:trPrChange | w:tcPrChange"
    remove(*find(draft.one("w:tblPr w:trPr w:tcPr", changes), changes))


@damaging(WRONG_RESOLUTION, "A paragraph mark stops being a tracked change.")
def paragraph_mark_revision_stripped(draft: Draft) -> None:
    remove(draft.one("w:ins w:del", "parent::w:rPr/parent::w:pPr"))


@damaging(WRONG_RESOLUTION, "A paragraph with a tracked mark is removed instead of joined.")
def marked_paragraph_removed(draft: Draft) -> None:
    remove(draft.one("w:p", "w:pPr/w:rPr[w:ins or w:del] and w:r/w:t and following-sibling::w:p"))


@damaging(WRONG_RESOLUTION, "A row stops being a tracked change and stays.")
def row_revision_stripped(draft: Draft) -> None:
    remove(draft.one("w:ins w:del", "parent::w:trPr"))


@damaging(WRONG_RESOLUTION, "Only the arriving half of a move is accepted.")
def move_half_accepted(draft: Draft) -> None:
    unwrap(parent(draft.one("w:r", "w:t and parent::w:moveTo")))
