"""docx-editor's `Document`. An untracked edit is a tracked one that is then accepted."""

from functools import cached_property, partial
from tempfile import TemporaryDirectory
from typing import Any

from docx_editor import Document, DocxEditError
from harness_kit import Cannot, Change, Edit, Job, Report, make_edits, nth, run, unsupported
from harness_reading import (
    Listed,
    find_changes,
    find_comment,
    find_listed,
    find_neighbour,
    find_revision,
    find_words,
    with_a_word,
)
from harness_search import Replacement
from harness_stages import in_stages, refusing
from harness_words import WORD

# It documents ValueError for text that it cannot write or match.
REFUSALS = (DocxEditError, ValueError)


class Editor:
    def __init__(self, document: Any) -> None:
        self._document = document
        self._numbers = list(range(1, document.paragraph_count() + 1))
        """Each paragraph's number in the input, in today's order. A split repeats it."""

    def plan(self, edit: Edit) -> Change:
        return refusing(*REFUSALS)(self._plan(edit))

    def _plan(self, edit: Edit) -> Change:
        document = self._document
        match edit["op"]:
            case "accept" | "reject":
                decide = getattr(document, f"{edit['op']}_revision")
                return partial(decide, find_revision(edit, self._revisions))
            case "reply":
                return partial(document.reply_to_comment, self._thread(edit), edit["text"])
            case "resolve":
                return partial(self._resolve, self._thread(edit))
            case "insert_paragraph":
                return partial(self._insert, *find_neighbour(edit, self._listing), edit["text"])
        paragraph = find_listed(edit, self._listing)
        match edit["op"]:
            case "replace" | "set_cell":
                return partial(self._replace, paragraph, find_changes(edit, paragraph.text))
            case "comment":
                words = find_words(edit, paragraph.text)
                return lambda: document.add_comment(self._match(paragraph, *words), edit["text"])
            case "split_paragraph":
                opening = {**edit, "find": edit["paragraph"][edit["start"]]}
                return partial(self._split, paragraph, *find_words(opening, paragraph.text))
        raise unsupported(edit)

    @cached_property
    def _listing(self) -> list[Listed]:
        paragraphs = self._document.list_paragraphs_structured(limit=None)
        cells = (location.table for _, location in self._document.list_paragraph_locations())
        return [
            Listed(
                each.index, each.text, "body", each.style, at and (at.index - 1, at.row - 1, at.col)
            )
            for each, at in zip(paragraphs, cells, strict=True)
        ]

    @cached_property
    def _revisions(self) -> list[tuple[int, str, int, str]]:
        return [(each.id, "body", each.id, each.author) for each in self._document.list_revisions()]

    def _thread(self, edit: Edit) -> Any:
        threads = self._document.list_comments()
        said = ((top.id, each.author, each.text) for top in threads for each in (top, *top.replies))
        return find_comment(edit, said)

    def _resolve(self, number: int) -> None:
        if not self._document.resolve_comment(number):
            raise Cannot("`resolve_comment` did not find the comment")

    def _replace(self, paragraph: Listed, changes: list[Replacement]) -> None:
        for change in changes:
            if not paragraph.text:
                self._document.rewrite_paragraph(self._current(paragraph).ref, change.new)
            elif change.old and not change.new:
                self._document.delete(self._match(paragraph, change.start, change.old))
            else:  # It trims the words that both texts share.
                start, old, new = change if change.old else with_a_word(change, paragraph.text)
                self._document.replace(self._match(paragraph, start, old), new)

    def _split(self, paragraph: Listed, start: int, opening: str) -> None:
        self._document.insert_before(self._match(paragraph, start, opening), "\n")
        self._numbers.insert(self._numbers.index(paragraph.handle), paragraph.handle)

    def _insert(self, neighbour: Listed, side: str, text: str) -> None:
        """A line end in new text is a paragraph break."""
        first, count = self._numbers.index(neighbour.handle), self._numbers.count(neighbour.handle)
        place = first + count - 1 if side == "after" else first
        current = self._document.get_paragraph(place + 1)
        words = WORD.findall(current.text)
        word = nth(words[::-1] if side == "after" else words, 0, "text to anchor on")
        matches = self._document.find_all(word, current.ref)
        if side == "after":
            self._document.insert_after(matches[-1], f"\n{text}")
        else:
            self._document.insert_before(matches[0], f"{text}\n")
        self._numbers.insert(first, neighbour.handle if side == "after" else 0)

    def _current(self, paragraph: Listed) -> Any:
        """A reference holds a hash of the text, so every edit needs a fresh one."""
        return self._document.get_paragraph(self._numbers.index(paragraph.handle) + 1)

    def _match(self, paragraph: Listed, start: int, words: str) -> Any:
        matches = self._document.find_all(words, self._current(paragraph).ref)
        return nth((each for each in matches if each.start == start), 0, "text")


@refusing(DocxEditError)
def edit_document(job: Job) -> Report:
    with (
        TemporaryDirectory() as folder,
        Document.open(job.input, job.author, workspace_dir=folder) as document,
    ):

        def save(output: str) -> None:
            if job.tracking == "forbidden":
                document.accept_all(job.author)
            document.save(output)

        return make_edits(job, Editor(document).plan, save)


if __name__ == "__main__":
    run(lambda job: in_stages(job, edit_document))
