"""An edit with two readings, or none, is refused with its cause and its place in the task."""

from operator import itemgetter

import pytest
import tiny_pptx as deck
from assignments import task
from tiny_docx import (
    THEM,
    bookmark,
    cell,
    comment,
    commented,
    control,
    dele,
    docx,
    ins,
    p,
    r,
    row,
    table,
)

from unscathed_scoring.errors import InvalidEdit
from unscathed_scoring.grading.job import job_edits

HEAD = row("Item", "Fee")
RESTART, CONTINUE, WIDE = '<vMerge val="restart"/>', "<vMerge/>", '<gridSpan val="2"/>'
BREAK = p("Ends here.", after="<sectPr/>")
PROSE = p("One."), p("Two."), p("Three.")


def box(glyph="☐", states=""):
    properties = f'<tag val="agreed"/><w14:checkbox>{states}</w14:checkbox>'
    return p(f"<sdt><sdtPr>{properties}</sdtPr><sdtContent>{r(glyph)}</sdtContent></sdt>")


def replace(find, new="other", **rest):
    return {"replace": {"find": find, "with": new, **rest}}


def fill(name, **value):
    return {"fill_control": {"control": name, **value}}


def move(first, **rest):
    return {"move_paragraphs": {"first": first, **rest}}


def set_cell(label, column, text):
    return {"set_cell": {"row": label, "column": column, "text": text}}


MERGED = table(HEAD, row("Tea", cell("3", format=RESTART)), row("Milk", cell(format=CONTINUE)))
SPANNED = table(row(cell("Plan", format=WIDE)), HEAD)

IN_DOCUMENTS = [
    ("“Four” is not in the document", PROSE, replace("Four")),
    ("“One” is not in the header; it is in a body", PROSE, replace("One", story="header")),
    ("no paragraph has both “One” and “Two”", PROSE, replace("One", paragraph="Two")),
    ("“T” occurs 2 times", PROSE, replace("T")),
    ("2 paragraphs contain “T”", PROSE, {"delete_paragraph": {"containing": "T"}}),
    ("no comments contain “One”", PROSE, {"reply": {"to": "One", "text": "Yes"}}),
    ("no such pending change", PROSE, {"accept": {}}),
    ("“Ada” is nowhere in the file", PROSE, {"remove_name": {"name": "Ada", "with": "X"}}),
    ("no content control has the tag or title “fee”", PROSE, fill("fee", text="5")),
    ("the control “fee” already has that value", [p(control("5"))], fill("fee", text="5")),
    ("does not show one paragraph of text", [control(*PROSE), p()], fill("fee", text="5")),
    ("give `text` for “fee”", [p(control("5"))], fill("fee", checked=True)),
    ("give `checked` for “agreed”", [box()], fill("agreed", text="Yes")),
    ("the control “agreed” already has that value", [box("☒")], fill("agreed", checked=True)),
    ("names no valid character", [box(states='<w14:checkedState w14:val="tick"/>')], fill("agreed", checked=True)),
    ("“Ends here.” ends a section", [BREAK, *PROSE], {"delete_paragraph": {"containing": "Ends"}}),
    ("ends a section", [BREAK, *PROSE], {"insert_paragraph": {"after": "Ends", "text": "New"}}),
    ("ends a section", [BREAK, *PROSE], {"join_paragraphs": {"containing": "Ends"}}),
    ("ends a section", [BREAK, *PROSE], move("Two", after="Ends")),
    ("ends a section", [BREAK, *PROSE], move("Ends", before="Three")),
    ("already begins its paragraph", PROSE, {"split_paragraph": {"before": "Two"}}),
    ("is inside a content control", [p("Pay ", control("five euros"))], {"split_paragraph": {"before": "euros"}}),
    ("no paragraph comes straight after “Three.”", [*PROSE, MERGED, p()], {"join_paragraphs": {"containing": "Three"}}),
    ("hold pending changes", [p("Zero", ins("!", by=THEM)), *PROSE], move("Zero", after="Two")),
    ("are already there", PROSE, move("Two", after="One")),
    ("are already there", PROSE, move("Two", before="Three")),
    ("all that their cell or control holds", [table(HEAD), *PROSE], move("Item", after="Two")),
    ("only one of its ends", [p(bookmark("Zero", "</p><p>", "Half")), *PROSE], move("Zero", after="Two")),
    ("`last` must come after `first`", PROSE, move("Three", last="Two", before="One")),
    ("no paragraph style “Title”", PROSE, {"set_style": {"containing": "One", "style": "Title"}}),
    ("“One.” already has that style", PROSE, {"set_style": {"containing": "One", "style": "Normal"}}),
    ("no cells are where", [MERGED, p()], set_cell("Tea", "Item", "4")),
    ("has 2 paragraphs", [table(HEAD, row("Tea", cell("3", "net"))), p()], set_cell("Tea", "Fee", "4")),
    ("already says “3”", [MERGED, p()], set_cell("Tea", "Fee", "3")),
    ("that row has 2 cells, and `cells` has 1", [MERGED, p()], {"insert_row": {"after": "Item", "cells": ["a"]}}),
    ("a vertical merge runs through the cell for “b”", [MERGED, p()], {"insert_row": {"after": "Tea", "cells": ["a", "b"]}}),
    ("a vertical merge starts in that row", [MERGED, p()], {"delete_row": {"row": "Tea"}}),
    ("no rows have a cell “Milk”", [MERGED, p()], {"delete_row": {"row": "Milk", "column": "Due"}}),
    ("that table has 2 rows, and `cells` has 1", [SPANNED, p()], {"insert_column": {"after": "Fee", "cells": ["a"]}}),
    ("a merged cell spans the place for “a”", [SPANNED, p()], {"insert_column": {"after": "Item", "cells": ["a", "b"]}}),
    ("row 2 does not reach", [table(HEAD, row("Tea")), p()], {"insert_column": {"after": "Fee", "cells": ["a", "b"]}}),
    ("“Plan” spans 2 columns", [SPANNED, p()], {"delete_column": {"column": "Plan"}}),
    ("an insertion that the task rejects", [p("Pay ", ins("twice", by=THEM))], {"reject": {}}, replace("twice")),
    ("“wo” to “other” overlaps", PROSE, replace("Tw"), replace("wo")),
    ("“Two” to “other” overlaps the deletion", PROSE, {"delete_paragraph": {"containing": "Two"}}, replace("Two")),
    ("overlaps the change from “Tea”", [table(HEAD, row("Tea", "3")), p()], replace("Tea"), {"delete_row": {"row": "3"}}),
    ("overlaps the new row", [table(HEAD), p()], {"insert_row": {"after": "Item", "cells": ["a", "b"]}}, {"insert_column": {"after": "Fee", "cells": ["c"]}}),
    ("overlaps the move", PROSE, move("One", after="Three"), {"delete_paragraph": {"containing": "One"}}),
    ("overlaps joining", PROSE, *[{"join_paragraphs": {"containing": "One"}}] * 2),
    ("overlaps giving", PROSE, {"set_style": {"containing": "One", "style": "Heading 1"}}, {"join_paragraphs": {"containing": "One"}}),
    ("overlaps giving", PROSE, *[{"set_style": {"containing": "One", "style": "Heading 1"}}] * 2),
]  # fmt: skip


def refusal(source, *edits, **rest):
    with pytest.raises(InvalidEdit) as caught:
        job_edits(task(*edits, tracking="forbidden", **rest), source)
    return caught.value


@pytest.mark.parametrize("case", IN_DOCUMENTS, ids=itemgetter(0))
def test_an_edit_of_a_document_is_refused_with_its_cause(case):
    cause, blocks, *edits = case
    error = refusal(docx(*blocks), *edits)
    assert cause in str(error)
    assert (error.field, error.index) == ("edits", len(edits) - 1)


TOGETHER = {
    "words that touch": (PROSE, replace("Th"), replace("ree")),
    "words that touch, the later first": (PROSE, replace("ree"), replace("Th")),
    "a comment on words that change": (PROSE, replace("Two"), {"comment": {"find": "Two", "text": "Why"}}),
    "a paragraph beside one that goes": (PROSE, {"delete_paragraph": {"containing": "Two"}}, {"insert_paragraph": {"after": "Two", "text": "New"}}),
    "two paragraphs in one place": (PROSE, *[{"insert_paragraph": {"after": "Two", "text": "New"}}] * 2),
    "words in a paragraph that moves": (PROSE, move("One", after="Three"), replace("One")),
    "words in a paragraph that is joined": (PROSE, {"join_paragraphs": {"containing": "One"}}, replace("One")),
    "words in a paragraph that is restyled": (PROSE, {"set_style": {"containing": "One", "style": "Heading 1"}}, replace("One")),
    "words beside a rejected insertion": ([p("Pay ", ins("twice", by=THEM), "!")], {"reject": {}}, replace("Pay "), replace("!")),
    "words in an accepted insertion": ([p("Pay ", ins("twice", by=THEM), dele("x", by=THEM))], {"accept": {}}, replace("twice")),
    "a paragraph before the end of a section": ([BREAK, *PROSE], {"insert_paragraph": {"before": "Ends", "text": "New"}}),
    "a move to before the end of a section": ([BREAK, *PROSE], move("Two", before="Ends")),
    "a split at the edge of a control": ([p("Pay ", control("five"), "!")], {"split_paragraph": {"before": "five"}}),
    "a split after a control": ([p("Pay ", control("five"), "euros")], {"split_paragraph": {"before": "euros"}}),
    "a row at the end of a merge": ([MERGED, p()], {"delete_row": {"row": "Milk"}}),
    "a paragraph that is part of another": ([p("One. More."), *PROSE], {"delete_paragraph": {"containing": "One."}}),
}  # fmt: skip


@pytest.mark.parametrize("name", TOGETHER)
def test_edits_that_only_come_close_to_a_refusal_are_taken(name):
    blocks, *edits = TOGETHER[name]
    entries = job_edits(task(*edits), docx(*blocks)).edits
    assert [each["op"] for each in entries] == [next(iter(each)) for each in edits]


def test_words_in_a_comment_are_found_only_where_the_edit_says_so():
    source = docx(p(commented("One.")), comments=comment("Why?"))
    assert "it is in a comment" in str(refusal(source, replace("Why")))
    [entry] = job_edits(task(replace("Why", story="comment")), source).edits
    assert entry["story"] == "comment"


NUMBER = '<a:fld id="{1}" type="slidenum"><a:t>1</a:t></a:fld>'
ROWS = ("Item", "Price"), ("Tea", "3"), ("Page", deck.paragraph(NUMBER))
TALL = deck.cell("Hot").replace("<a:tc>", '<a:tc rowSpan="2">')
COVERED = deck.cell("Unseen").replace("<a:tc>", '<a:tc vMerge="1">')
TWO_LINES = deck.cell("a").replace("</a:p>", "</a:p>" + deck.paragraph("b"))
DECK = deck.pptx(
    deck.slide("Aims", deck.body("Grow fast", deck.paragraph(deck.run("Grow up", deck.BOLD))), notes="Smile"),
    deck.slide("Prices", deck.table(*ROWS, ("Cocoa", TALL), ("Milk", COVERED), ("Juice", TWO_LINES))),
    deck.slide("Figures", deck.CHART, deck.table(("Lone", "row")), chart=deck.Chart()),
    deck.slide("End", deck.body("Thanks")),
)  # fmt: skip


def value(number, category="North"):
    return {"set_chart_value": {"series": "Sales", "category": category, "value": number}}


def drop(slide):
    return {"delete_slide": {"slide": slide}}


def move_slide(slide, **rest):
    return {"move_slide": {"slide": slide, **rest}}


def notes(text):
    return {"set_notes": {"slide": "Aims", "text": text}}


IN_DECKS = [
    ("there is no slide 5: they count from 1 to 4", drop("5")),
    ("“e” fits 2 slides (2, 3)", drop("e")),
    ("no slides have the title, number or text “Costs”", drop("Costs")),
    ("a deck has no header", replace("Thanks", story="header")),
    ("“Smile” is not in the slide; it is on", replace("Smile", story="slide")),
    ("“Thanks” is not in the slide; it is on", replace("Thanks", slide="Aims")),
    ("“Unseen” is not in the deck", replace("Unseen")),
    ("“1” is not in the deck", replace("1")),
    ("no paragraph has both “Thanks” and “Grow”", replace("Thanks", paragraph="Grow")),
    ("“Grow” occurs 2 times", replace("Grow")),
    ("2 paragraphs contain “Grow”", {"delete_paragraph": {"containing": "Grow"}}),
    ("new text is one line", replace("Thanks", "a\nb")),
    ("new text is one line", {"insert_paragraph": {"after": "Thanks", "text": "a\nb"}}),
    ("new text is one line", {"insert_row": {"after": "Tea", "cells": ["a", "b\nc"]}}),
    ("new text is one line", {"add_slide": {"after": "End", "title": "a\nb"}}),
    ("“up” already is bold", {"format": {"find": "up", "bold": True}}),
    ("“fast” already is not bold", {"format": {"find": "fast", "bold": False}}),
    ("must keep one paragraph", {"delete_paragraph": {"containing": "Thanks"}}),
    ("overlaps the change from “Than”", replace("Than"), replace("nks")),
    ("is asked for twice", drop("End"), drop("End")),
    ("another edit deletes", drop("End"), replace("Thanks")),
    ("another edit deletes", drop("End"), {"insert_paragraph": {"after": "Thanks", "text": "a"}}),
    ("another edit deletes", {"delete_row": {"row": "Tea"}}, set_cell("Tea", "Price", "4")),
    ("another edit deletes", drop("Prices"), {"delete_row": {"row": "Tea"}}),
    ("another edit deletes", drop("Aims"), notes("Wave")),
    ("another edit deletes", drop("End"), move_slide("Aims", after="End")),
    ("another edit deletes", drop("End"), move_slide("End", before="Aims")),
    ("another edit deletes", drop("Aims"), {"delete_paragraph": {"containing": "fast"}}),
    ("already say that", notes("Smile")),
    ("another edit changes the notes", notes("Wave"), notes("Bow")),
    ("another edit changes the notes", replace("Smile"), notes("Bow")),
    ("has 2 paragraphs", set_cell("Juice", "Price", "4")),
    ("already says “3”", set_cell("Tea", "Price", "3")),
    ("holds a field", set_cell("Page", "Price", "4")),
    ("no cells are where", set_cell("Milk", "Price", "4")),
    ("that row has merged cells", {"insert_row": {"after": "Cocoa", "cells": ["a", "b"]}}),
    ("the row has 2 cells, and `cells` has 1", {"insert_row": {"after": "Tea", "cells": ["a"]}}),
    ("is in a vertical merge", {"delete_row": {"row": "Cocoa"}}),
    ("is in a vertical merge", {"delete_row": {"row": "Milk"}}),
    ("no rows have a cell that says “Tea”", {"delete_row": {"row": "Tea", "column": "Due"}}),
    ("a table must keep one row", {"delete_row": {"row": "Lone"}}),
    ("no charts show “Sales” for “East”", value(5, "East")),
    ("no charts show “Sales” for “North”", drop("Figures"), value(5)),
    ("already is “4”", value(4.0)),
    ("another edit changes the value", value(5), value(6)),
    ("already is after", move_slide("Prices", after="Aims")),
    ("already is before", move_slide("Aims", before="Prices")),
    ("another edit moves", move_slide("End", after="Aims"), move_slide("End", before="Aims")),
    ("or puts a slide beside it", {"add_slide": {"after": "End"}}, move_slide("End", before="Aims")),
    ("is itself moved", move_slide("End", after="Aims"), {"add_slide": {"after": "End"}}),
    ("its copy has two readings", replace("Smile"), {"duplicate_slide": {"slide": "Aims", "after": "Aims"}}),
    ("or already says that", {"duplicate_slide": {"slide": "End", "after": "End", "title": "End"}}),
    ("has no placeholder for `second_body`", {"add_slide": {"after": "End", "second_body": ["a"]}}),
    ("the deck has “Content”, “Two”", {"add_slide": {"after": "End", "layout": "Three"}}),
    ("`accept` is for Word documents", {"accept": {}}),
]  # fmt: skip


@pytest.mark.parametrize("case", IN_DECKS, ids=itemgetter(0))
def test_an_edit_of_a_deck_is_refused_with_its_cause(case):
    cause, *edits = case
    error = refusal(DECK, *edits)
    assert cause in str(error)
    assert (error.field, error.index) == ("edits", len(edits) - 1)


def test_a_fault_in_an_allowed_edit_is_placed_among_the_allowed_ones():
    in_document = refusal(docx(*PROSE), replace("One"), allowed=[replace("Four")])
    in_deck = refusal(DECK, replace("Thanks"), allowed=[{"add_slide": {"after": "End"}}])
    assert (
        (in_document.field, in_document.index) == (in_deck.field, in_deck.index) == ("allowed", 0)
    )
    assert "cannot be left to the editor's judgement" in str(in_deck)


MEANINGLESS = {
    "give either `after` or `before`": [{"insert_paragraph": {"text": "a"}}],
    "either `after` or `before`": [{"insert_paragraph": {"text": "a", "after": "b", "before": "c"}}],
    "`find` and `with` are the same": [replace("a", "a")],
    "give `bold`, `italic` or `underline`": [{"format": {"find": "a"}}],
    "give either `text` or `checked`": [fill("fee")],
    "`with` still holds the name": [{"remove_name": {"name": "Ada", "with": "Ada L."}}],
    "cannot be mixed": [{"remove_name": {"name": "Ada", "with": "X"}}, replace("a")],
    "give either `edits` or `impossible: true`": [],
    "at least 1 character": [replace("")],
    "Extra inputs": [replace("a", everywhere=True)],
}  # fmt: skip


@pytest.mark.parametrize("cause", MEANINGLESS)
def test_an_edit_that_means_nothing_in_any_file_is_refused(cause):
    with pytest.raises(ValueError, match=cause):
        task(*MEANINGLESS[cause])
