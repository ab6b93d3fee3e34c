"""docx-redline's `Redliner` and `ParagraphIndex`. An untracked edit is tracked, then accepted."""

import re
from functools import partial
from typing import Any

from docx_redline import ParagraphIndex, RedlineEdit, RedlineError, Redliner, ReviewNote, fold
from harness_kit import Cannot, Change, Edit, Job, Report, make_edits, run, stacking, unsupported
from harness_reading import (
    Listed,
    emphasis_in,
    find_changes,
    find_revision,
    find_words,
    matches_before,
)
from harness_search import Replacement
from harness_stages import DECISIONS, in_stages, refusing
from places import STORIES, Paragraphs, cell_at, row_at


class Editor:
    def __init__(self, redliner: Any) -> None:
        self._redliner, self._index = redliner, ParagraphIndex(redliner)
        self._paragraphs = Paragraphs(self._index)

    def plan(self, edit: Edit) -> Change:
        return refusing(RedlineError)(self._plan(edit))

    def _plan(self, edit: Edit) -> Change:
        redliner = self._redliner
        match edit["op"]:
            case "insert_row":
                table, row = row_at(redliner, edit)
                after = edit["position"] == "after"
                return lambda: redliner.insert_table_row(table, row._index + after, edit["cells"])
            case "delete_row":
                return partial(redliner.delete_row, row_at(redliner, edit)[1])
            case "set_cell" if not edit["paragraph"]:
                return partial(redliner.set_cell_text, cell_at(redliner, edit), edit["text"])
        changes = [self._plan_in(copy, edit) for copy in self._paragraphs.copies(edit)]
        return lambda: [change() for change in changes]

    def _plan_in(self, listed: Listed, edit: Edit) -> Change:
        redliner, paragraph = self._redliner, self._index.paragraph(listed.handle)
        match edit["op"]:
            case "replace" | "set_cell":
                return partial(self._replace, listed, find_changes(edit, listed.text))
            case "comment":
                start, words = find_words(edit, listed.text)
                number = matches_before(start, fold(words), fold(listed.text)) + 1
                note = ReviewNote(listed.handle, words, edit["text"], occurrence=number)
                return partial(self._apply, note)
            case "format":
                return partial(self._format, listed, edit)
            case "set_style":
                return partial(redliner.format_paragraph, paragraph, style=edit["style"])
            case "insert_paragraph":
                insert = getattr(redliner, f"insert_paragraph_{edit['position']}")
                style = self._paragraphs.find(edit["like"]).style if edit.get("like") else None
                return partial(
                    insert, paragraph, edit["text"], None if style == listed.style else style
                )
            case "delete_paragraph":
                return partial(redliner.delete_paragraph, paragraph)
            case "move_paragraphs":
                return partial(self._move, listed, self._paragraphs.find(edit["to"]), edit)
        raise unsupported(edit)

    def _replace(self, listed: Listed, changes: list[Replacement]) -> None:
        for start, old, new in changes:
            paragraph = self._index.paragraph(listed.handle)
            # A `RedlineEdit` refuses a blank target, and a short one that is repeated.
            texts = (listed.text, self._redliner.text_of(paragraph))
            if new and old.strip() and all(fold(each).count(fold(old)) == 1 for each in texts):
                self._apply(RedlineEdit(listed.handle, old, new))
                continue
            if new:
                self._redliner.insert_text(paragraph, start + len(old), new)
            if old:
                self._redliner.delete_text(paragraph, start, start + len(old))

    def _apply(self, item: Any) -> None:
        for result in self._index.apply([item]).rejected:
            raise Cannot(result.detail)

    def _format(self, listed: Listed, edit: Edit) -> None:
        """It formats matches throughout the document, so the pattern spells out the paragraph."""
        start, words = find_words(edit, listed.text)
        before, after = map(re.escape, (listed.text[:start], listed.text[start + len(words) :]))
        pattern = rf"(?<=\A{before}){re.escape(words)}(?={after}\Z)"
        if len(self._redliner.find_text(pattern, regex=True)) != 1:
            raise Cannot("`format_matching` cannot tell this paragraph from its twin")
        self._redliner.format_matching(pattern, regex=True, **emphasis_in(edit))

    def _move(self, first: Listed, target: Listed, edit: Edit) -> None:
        moved = self._paragraphs.run_from(first, edit["count"])
        side = {edit["position"]: self._index.paragraph(target.handle)._p}
        for each in moved[::-1] if edit["position"] == "after" else moved:
            self._redliner.relocate_paragraph(self._index.paragraph(each.handle)._p, **side)


def edit_document(job: Job) -> Report:
    # The default also switches on Track Changes in the settings, which no job asks for.
    redliner = Redliner(job.input, author=job.author, track_changes=False)
    if job.edits[0]["op"] in DECISIONS:
        return _decide(job, redliner)

    def save(output: str) -> None:
        if job.tracking == "forbidden":
            redliner.accept(authors=job.author)
        redliner.save(output)

    return make_edits(stacking(job), Editor(redliner).plan, save)


def _decide(job: Job, redliner: Any) -> Report:
    """All in one call, so that it sees a paragraph's mark and its text go together."""
    listed = redliner.summary().revisions
    shown = [(each, STORIES.get(each.location, "body"), each.id, each.author) for each in listed]
    chosen: set[tuple[str, str, str]] = set()

    def key(revision: Any) -> tuple[str, str, str]:
        return STORIES.get(revision.location, "body"), revision.id, revision.author

    def save(output: str) -> None:
        getattr(redliner, job.edits[0]["op"])(where=lambda each: key(each) in chosen).save(output)

    return make_edits(job, lambda edit: partial(chosen.add, key(find_revision(edit, shown))), save)


if __name__ == "__main__":
    run(lambda job: in_stages(job, edit_document))
