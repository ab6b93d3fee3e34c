"""Correct tracked changes and comments by someone new to the document."""

from copy import deepcopy

from unscathed.mutations.draft import UNBOXED, Draft, Place
from unscathed.mutations.fields import flat_fields
from unscathed.mutations.markup import (
    Element,
    below,
    find,
    holds,
    make,
    parent,
    q,
    text_of,
    value,
)
from unscathed.mutations.mutation import review
from unscathed.mutations.properties import properties, put
from unscathed.mutations.reviewer import DONE, Reviewer, anchor, markers, split_around, thread_rows
from unscathed.mutations.runs import (
    SETTLED,
    cut,
    inserted_run,
    new_footnote,
    new_run,
    plain_paragraph,
    plain_run,
    plain_word,
    run_like,
    word_copies,
    word_of,
)

_PLAIN_ROW = f"""preceding-sibling::w:tr and .//w:t and {SETTLED} and {UNBOXED}
    and not(.//*[@w:author or @w:id] or .//w:vMerge or .//w:tbl or .//w:sdt or .//w:hyperlink
    or .//w:fldSimple or .//m:oMath or .//w:r/*[not(self::w:rPr or self::w:t)])"""


def _twin(node: Element) -> Element:
    """A copy without the ids that must stay unique."""
    twin = deepcopy(node)
    for each in below(twin, "w:tr w:p"):
        each.attrib.clear()
    return twin


def _mark_row(editor: Reviewer, row: Element, tag: str) -> None:
    put(properties(row), editor.mark(tag))
    for paragraph in below(row, "w:p"):
        editor.mark_paragraph(paragraph, tag)


@review("A word is inserted, tracked.")
def tracked_insertion(draft: Draft) -> None:
    word = plain_word(draft)
    word.addnext(Reviewer(draft).mark("w:ins", run_like(word, " indeed")))


@review("A word is deleted, tracked.")
def tracked_deletion(draft: Draft) -> None:
    Reviewer(draft).delete(plain_word(draft))


@review("A word in {place} is replaced, tracked.").in_every_place
def tracked_replacement(draft: Draft, place: Place) -> None:
    editor = Reviewer(draft)
    for word in word_copies(draft, plain_run(draft, place)):
        insertion = editor.mark("w:ins", run_like(word, "something"))
        editor.delete(word).addnext(insertion)


@review("A whole run is struck and retyped, with the insertion first.")
def tracked_wide_replacement(draft: Draft) -> None:
    run, editor = plain_run(draft), Reviewer(draft)
    run.addprevious(editor.mark("w:ins", run_like(run, f"{text_of(run)} indeed")))
    editor.delete(run)


@review("A word under a comment is replaced, tracked.")
def tracked_replacement_under_comment(draft: Draft) -> None:
    run = plain_run(draft, where="preceding-sibling::*[1][self::w:commentRangeStart]")
    editor = Reviewer(draft)
    run.addnext(editor.mark("w:ins", run_like(run, "something")))
    editor.delete(run)


@review("A word inside someone's insertion is replaced, and their insertion is split.")
def tracked_replacement_inside_insertion(draft: Draft) -> None:
    word, editor = word_of(draft, inserted_run(draft)), Reviewer(draft)
    split_around(word, draft).addnext(editor.mark("w:ins", run_like(word, "something")))
    editor.delete(word)


@review("A word inside someone's insertion is deleted, tracked.")
def tracked_deletion_inside_insertion(draft: Draft) -> None:
    Reviewer(draft).delete(word_of(draft, inserted_run(draft)))


@review("A paragraph is inserted, tracked.")
def tracked_paragraph_insertion(draft: Draft) -> None:
    neighbour = plain_paragraph(draft)
    paragraph = make("w:p", *map(deepcopy, find(neighbour, "w:pPr")), new_run("A new clause."))
    neighbour.addnext(paragraph)
    Reviewer(draft).mark_paragraph(paragraph, "w:ins")


@review("A paragraph is deleted, tracked.")
def tracked_paragraph_deletion(draft: Draft) -> None:
    Reviewer(draft).mark_paragraph(plain_paragraph(draft), "w:del")


@review("A paragraph is split in two, tracked.")
def tracked_paragraph_split(draft: Draft) -> None:
    paragraph = plain_paragraph(draft, "w:r[1][count(w:t) = 1]/w:t[string-length() > 3]")
    first = make("w:p", *map(deepcopy, find(paragraph, "w:pPr")))
    paragraph.addprevious(first)
    Reviewer(draft).mark_paragraph(first, "w:ins")
    first.append(cut(find(paragraph, "w:r")[0], 0, 2))


@review("A paragraph is moved, tracked.")
def tracked_move(draft: Draft) -> None:
    old, editor = plain_paragraph(draft), Reviewer(draft)
    plain_paragraph(draft, test=lambda other: other is not old).addprevious(new := _twin(old))
    name = f"move{draft.new_id()}"
    for paragraph, tag in ((old, "w:moveFrom"), (new, "w:moveTo")):
        editor.mark_paragraph(paragraph, tag)
        paragraph.insert(1, start := editor.mark(f"{tag}RangeStart", name=name))
        paragraph.addnext(make(f"{tag}RangeEnd", id=value(start, "@w:id")))


@review("A table row is inserted, tracked.")
def tracked_row_insertion(draft: Draft) -> None:
    model = draft.one("w:tr", _PLAIN_ROW)
    model.addnext(row := _twin(model))
    _mark_row(Reviewer(draft), row, "w:ins")


@review("A table row is deleted, tracked.")
def tracked_row_deletion(draft: Draft) -> None:
    _mark_row(Reviewer(draft), draft.one("w:tr", _PLAIN_ROW), "w:del")


@review("A whole field is deleted, tracked.")
def tracked_field_deletion(draft: Draft) -> None:
    field = draft.pick(flat_fields(draft), lambda found: holds(found.begin, SETTLED))
    editor = Reviewer(draft)
    for run in field.machinery + field.result:
        editor.delete(run)


@review("A footnote is added, tracked.")
def tracked_footnote_insertion(draft: Draft) -> None:
    editor, (note, reference) = Reviewer(draft), new_footnote(draft.new_id())
    editor.mark_paragraph(note[0], "w:ins")
    plain_word(draft).addnext(editor.mark("w:ins", reference))
    draft.root("footnotes").append(note)


@review("A word is recoloured, tracked.")
def tracked_run_format(draft: Draft) -> None:
    put(Reviewer(draft).record_format(plain_word(draft)), make("w:color", val="1F6F43"))


@review("A paragraph is centred, tracked.")
def tracked_paragraph_format(draft: Draft) -> None:
    paragraph = plain_paragraph(draft, "not(w:pPr/w:jc/@w:val='center')")
    put(Reviewer(draft).record_format(paragraph), make("w:jc", val="center"))


@review("A comment is added on a word.")
def comment_added(draft: Draft) -> None:
    word = plain_word(draft)
    anchor(Reviewer(draft).comment("Is this still right?"), word, word)


@review("An open comment gets a reply.")
def reply_added(draft: Draft) -> None:
    def answerable(comment: Element) -> bool:
        found = markers(draft, comment)
        closed = f"@w15:paraIdParent or {DONE}"
        return (
            len(found) == 3
            and found[2].tag == q("w:commentReference")
            and all(holds(marker, f"{SETTLED} and {UNBOXED}") for marker in found)
            and not any(holds(row, closed) for row in thread_rows(draft, comment))
        )

    comment = draft.one("w:comment", "w:p", answerable)
    start, _, reference = markers(draft, comment)
    anchor(Reviewer(draft).reply(comment, "Agreed."), start, parent(reference))
