"""LibreOffice Writer through UNO: cursors on the text, with changes recorded if that is asked."""

import time
from functools import partial
from typing import Any

import tables
import uno
from harness_kit import Cannot, Change, Edit, Job, Report, make_edits, nth, stacking
from harness_libreoffice import Office, run_in_office, save
from harness_search import Replacement, find_replacement, find_span
from harness_words import differences
from view import Paragraph, View

PARAGRAPH_BREAK = 0
BOLD, NORMAL = 150.0, 100.0


def edit_document(office: Office, job: Job) -> Report:
    office.configure("/org.openoffice.UserProfile/Data", givenname=job.author, sn="")
    document = office.open(job.input)
    was_recording, document.RecordChanges = document.RecordChanges, job.tracking == "required"
    editor = Editor(office, document, job)

    def store(output: str) -> None:
        if editor.has_stale_fields:
            document.TextFields.refresh()
        document.RecordChanges = was_recording
        save(document, "MS Word 2007 XML", output)

    return make_edits(stacking(job), editor.plan, store)


class Editor:
    def __init__(self, office: Office, document: Any, job: Job) -> None:
        self._document, self._view, self._author = document, View(document), job.author
        self._dispatch = partial(office.dispatch, document)
        self.has_stale_fields = False

    def plan(self, edit: Edit) -> Change:
        if edit["op"].endswith(("_row", "_column")):
            return tables.plan(self._view.table(edit), edit, self._document, self._dispatch)
        change: Change = getattr(self, f"_{edit['op']}")(edit)
        return change

    def _replace(self, edit: Edit) -> Change:
        copies = self._view.copies(edit)
        if any(each.is_in_a_field(find_span(edit, each.text)) for each in copies):
            return self._update_of_fields()
        changes = [_rewriting(each, find_replacement(edit, each.text)) for each in copies]
        return lambda: [change() for change in changes]

    def _update_of_fields(self) -> Change:
        """Writer works out a field's text itself, once the other edits are made."""
        if self._document.RecordChanges:
            raise Cannot("the text of a field is not tracked")
        return partial(setattr, self, "has_stale_fields", True)

    def _set_cell(self, edit: Edit) -> Change:
        cell = tables.cell(self._view.table(edit), edit["row"], edit["column"])
        paragraphs = self._view.within(cell)
        paragraph = next((each for each in paragraphs if each.text), paragraphs[0])
        return _rewriting(paragraph, Replacement(0, paragraph.text, edit["text"]))

    def _format(self, edit: Edit) -> Change:
        cursor = self._words(edit)

        def change() -> None:
            if edit["bold"] is not None:
                for script in ("", "Asian", "Complex"):
                    setattr(cursor, f"CharWeight{script}", BOLD if edit["bold"] else NORMAL)
            if edit["italic"] is not None:
                for script in ("", "Asian", "Complex"):
                    setattr(cursor, f"CharPosture{script}", 2 * edit["italic"])
            if edit["underline"] is not None:
                cursor.CharUnderline = int(edit["underline"])

        return change

    def _set_style(self, edit: Edit) -> Change:
        """Setting the property would not be recorded."""
        names = self._document.StyleFamilies["ParagraphStyles"].ElementNames
        name = nth((each for each in names if each.lower() == edit["style"].lower()), 0, "style")
        paragraph = self._view.paragraph(edit).uno

        def apply() -> None:
            self._document.CurrentController.select(paragraph.Start)
            self._dispatch("StyleApply", Style=name, FamilyName="ParagraphStyles")

        return apply

    def _insert_paragraph(self, edit: Edit) -> Change:
        """As Enter does at either end of the neighbour."""
        neighbour, is_after = self._view.paragraph(edit).uno, edit["position"] == "after"
        model = self._view.paragraph(edit["like"]).uno if edit.get("like") else neighbour
        style, text = model.ParaStyleName, neighbour.Text

        def insert() -> None:
            cursor = text.createTextCursorByRange(neighbour.End if is_after else neighbour.Start)
            text.insertControlCharacter(cursor, PARAGRAPH_BREAK, False)
            if not is_after:
                cursor.goLeft(1, False)
            if cursor.ParaStyleName != style:
                cursor.ParaStyleName = style
            text.insertString(cursor, edit["text"], False)

        return insert

    def _delete_paragraph(self, edit: Edit) -> Change:
        paragraph = self._view.paragraph(edit).uno
        return lambda: setattr(_with_its_mark(paragraph, paragraph), "String", "")

    def _split_paragraph(self, edit: Edit) -> Change:
        cursor = self._words({**edit, "find": edit["paragraph"][edit["start"]]})
        cursor.collapseToStart()
        return partial(cursor.Text.insertControlCharacter, cursor, PARAGRAPH_BREAK, False)

    def _join_paragraphs(self, edit: Edit) -> Change:
        paragraph = self._view.paragraph(edit).uno

        def join() -> None:
            cursor = paragraph.Text.createTextCursorByRange(paragraph.End)
            paragraph.Text.insertString(cursor, edit["with"], False)
            cursor.goRight(1, True)
            cursor.String = ""

        return join

    def _move_paragraphs(self, edit: Edit) -> Change:
        """Copies and deletes, without a clipboard."""
        first, last = (self._view.after(edit, count).uno for count in (0, edit["count"] - 1))
        to = self._view.after(edit["to"], edit["position"] == "after").uno
        controller, source = self._document.CurrentController, _with_its_mark(first, last)

        def move() -> None:
            controller.select(source)
            copy = controller.getTransferable()
            source.String = ""
            controller.select(to.Start)
            controller.insertTransferable(copy)

        return move

    def _comment(self, edit: Edit) -> Change:
        cursor = self._words(edit)
        comment = self._document.createInstance("com.sun.star.text.textfield.Annotation")
        comment.Author, comment.Content = self._author, edit["text"]
        now = time.gmtime()[5::-1]
        comment.DateTimeValue = uno.createUnoStruct("com.sun.star.util.DateTime", 0, *now, True)
        return partial(cursor.Text.insertTextContent, cursor, comment, True)

    def _resolve(self, edit: Edit) -> Change:
        return partial(setattr, self._view.comment(edit), "Resolved", True)

    def _accept(self, edit: Edit) -> Change:
        """All of them, or one at a time by selecting it, as in the dialog."""
        verb = edit["op"].title()
        if not any(edit[condition] for condition in ("author", "text", "paragraph")):
            return partial(self._dispatch, f"{verb}AllTrackedChanges")
        changes = self._view.changes(edit)

        def decide() -> None:
            for cursor in reversed(changes):
                self._document.CurrentController.select(cursor)
                self._dispatch(f"{verb}TrackedChange")

        return decide

    _reject = _accept

    def _words(self, edit: Edit) -> Any:
        paragraph = self._view.paragraph(edit)
        span = find_span(edit, paragraph.text)
        return paragraph.cursor(span.start, span.stop)


def _rewriting(paragraph: Paragraph, change: Replacement) -> Change:
    """Only the words that change."""
    spans = differences(change.old, change.new)
    cursors = [(paragraph.cursor(change.start + a, change.start + b), new) for a, b, new in spans]

    def rewrite() -> None:
        for cursor, new in cursors:
            cursor.String = new

    return rewrite


def _with_its_mark(first: Any, last: Any) -> Any:
    cursor = first.Text.createTextCursorByRange(first.Start)
    cursor.gotoRange(last.End, True)
    if not cursor.goRight(1, True):
        cursor.gotoRange(last.End, False)
        cursor.gotoRange(first.Start, True)
        cursor.goLeft(1, True)
    return cursor


if __name__ == "__main__":
    run_in_office(edit_document)
