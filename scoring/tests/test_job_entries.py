"""What a library adapter is told of each edit: all that docs/harnesses.md and docs/decks.md say."""

import pytest
import tiny_pptx as deck
from assignments import task
from deck_verdicts import cases
from tiny_docx import (
    THEM,
    change,
    cited,
    comment,
    commented,
    control,
    docx,
    footnote,
    ins,
    p,
    row,
    table,
)

from unscathed_scoring.grading.job import job_edits

PENDING = f'<ins id="5" author="{THEM}"><r><t>late</t></r></ins>'
DOCUMENT = docx(
    p("Pay now. Thanks."),
    p(commented("Sign here.")),
    p("Due ", PENDING),
    p(control("Name")),
    table(row("Unrelated", "table")),
    p("Between."),
    table(row("Item", "Fee"), row("Tea", "3")),
    p("The end."),
    comments=comment("Why here?"),
)


def at(paragraph, story="body", occurrence=0):
    return {"story": story, "paragraph": paragraph, "occurrence": occurrence}


PAY = at("Pay now. Thanks.")
RESOLVED = {"revisions": [{"story": "body", "tag": "ins", "id": "5"}]}
THREAD = {"comment": "Why here?", "comment_author": THEM}
IN_DOCUMENTS = {
    "replace": ({"find": "now", "with": "soon"}, PAY | {"start": 4, "find": "now", "with": "soon"}),
    "format": ({"find": "now", "bold": True, "italic": False}, PAY | {"start": 4, "find": "now", "bold": True, "italic": False, "underline": None}),
    "comment": ({"find": "now", "text": "When?"}, PAY | {"start": 4, "find": "now", "text": "When?"}),
    "set_cell": ({"row": "Tea", "column": "Fee", "text": "4"}, at("3") | {"table": 1, "row": 1, "column": 1, "row_label": "Tea", "column_label": "Fee", "text": "4"}),
    "insert_paragraph": ({"before": "Pay", "text": "Hello", "like": "end"}, PAY | {"position": "before", "text": "Hello", "like": at("The end.")}),
    "delete_paragraph": ({"containing": "Pay"}, PAY),
    "split_paragraph": ({"before": "Thanks"}, PAY | {"start": 9}),
    "join_paragraphs": ({"containing": "Pay"}, PAY | {"with": " "}),
    "move_paragraphs": ({"first": "Pay", "last": "Sign", "after": "end"}, PAY | {"count": 2, "position": "after", "to": at("The end.")}),
    "set_style": ({"containing": "Pay", "style": "Heading 1"}, PAY | {"style": "Heading 1"}),
    "insert_row": ({"before": "Tea", "cells": ["a", "b"]}, {"table": 1, "row": 1, "position": "before", "cells": ["a", "b"]}),
    "delete_row": ({"row": "Tea"}, {"table": 1, "row": 1}),
    "insert_column": ({"after": "Fee", "cells": ["a", "b"]}, {"table": 1, "grid_column": 2, "position": "after", "cells": ["a", "b"]}),
    "delete_column": ({"column": "Fee"}, {"table": 1, "grid_column": 1}),
    "accept": ({"author": THEM}, RESOLVED | {"author": THEM, "text": None, "paragraph": None}),
    "reject": ({"text": "late", "paragraph": "Due"}, RESOLVED | {"author": None, "text": "late", "paragraph": "Due"}),
    "reply": ({"to": "Why", "text": "Because"}, THREAD | {"text": "Because"}),
    "resolve": ({"comment": "Why"}, THREAD),
    "fill_control": ({"control": "fee", "text": "Ada"}, {"control": "fee", "text": "Ada", "checked": None}),
    "remove_name": ({"name": THEM, "with": "Reviewer"}, {"name": THEM, "with": "Reviewer"}),
}  # fmt: skip


@pytest.mark.parametrize("op", IN_DOCUMENTS)
def test_an_edit_of_a_document_arrives_with_its_address_and_fields(op):
    fields, entry = IN_DOCUMENTS[op]
    assert job_edits(task({op: fields}), DOCUMENT) == ("Editor", [{"op": op, **entry}])


def test_paragraphs_that_say_the_same_are_counted_within_their_kind_of_story():
    source = docx(
        p("Draft"),
        p("Draft"),
        header=p("Draft"),
        section='<headerReference type="default" r:id="header"/>',
    )
    entries = job_edits(
        task({"replace": {"find": "Draft", "with": "Final", "all": True}}), source
    ).edits
    places = sorted((each["story"], each["occurrence"]) for each in entries)
    assert places == [("body", 0), ("body", 1), ("header", 0)]


def test_a_pending_change_to_a_style_is_placed_in_the_styles():
    styles = (
        f'<style type="paragraph" styleId="A"><name val="A"/><rPr><b/>{change("rPr")}</rPr></style>'
    )
    [entry] = job_edits(task({"accept": {}}), docx(p("Text"), styles=styles)).edits
    assert [(each["story"], each["tag"]) for each in entry["revisions"]] == [
        ("styles", "rPrChange")
    ]


def test_the_editor_gets_a_name_that_no_reviewer_has():
    source = docx(
        p(commented("Pay"), ins(" now", by="Editor")), comments=comment("Why?", by="Editor 2")
    )
    assert job_edits(task({"accept": {}}), source).author == "Editor 3"


def test_an_allowed_edit_is_not_passed_on():
    allowed = [{"replace": {"find": "end", "with": "close"}}]
    entries = job_edits(task({"delete_row": {"row": "Tea"}}, allowed=allowed), DOCUMENT).edits
    assert [each["op"] for each in entries] == ["delete_row"]


DECK = deck.pptx(
    deck.slide("Aims", deck.group(deck.box("Grow", "Grow fast")), notes="Smile"),
    deck.slide("Prices", deck.table(("Item", "Price"), ("Tea", "3"))),
    deck.slide("Figures", deck.CHART, chart=deck.Chart()),
)


def slide(index):
    return {"slide": index, "slide_id": 256 + index, "slide_part": f"ppt/slide{index + 1}.xml"}


def shape(index, name, path, id):
    return slide(index) | {"story": "slide", "shape": path, "shape_id": id, "shape_name": name}


def beside(position, index, final):
    return {
        "position": position,
        "neighbour": index,
        "neighbour_id": 256 + index,
        "final_index": final,
    }


FAST = shape(0, "Box", [1, 0], 12) | {"cell": None, "paragraph_index": 1, "paragraph": "Grow fast"}
TABLE = shape(1, "Table", [1], 21)
CHART = shape(2, "Chart", [1], 31) | {"chart_part": "ppt/chart3.xml", "sheet": "Data"}
LAYOUT = {"layout": "Two", "layout_part": "ppt/layout2.xml", "master_index": 0, "layout_index": 1}
TEXTS = {"title": "New", "body": ["a"], "second_body": ["b"], "notes": "c"}
IN_DECKS = {
    "replace": ("replace", {"find": "fast", "with": "up"}, FAST | {"start": 5, "find": "fast", "with": "up"}),
    "format": ("format", {"find": "fast", "underline": True}, FAST | {"start": 5, "find": "fast", "bold": None, "italic": None, "underline": True}),
    "insert_paragraph": ("insert_paragraph", {"after": "fast", "text": "New", "like": "Grow"}, FAST | {"position": "after", "text": "New", "like_index": 0}),
    "delete_paragraph": ("delete_paragraph", {"containing": "fast"}, FAST),
    "set_cell": ("set_cell", {"row": "Tea", "column": "Price", "text": "4"}, TABLE | {"cell": [1, 1], "paragraph_index": 0, "paragraph": "3", "row": 1, "column": 1, "row_label": "Tea", "column_label": "Price", "text": "4"}),
    "insert_row": ("insert_row", {"before": "Tea", "cells": ["a", "b"]}, TABLE | {"row": 1, "position": "before", "cells": ["a", "b"]}),
    "delete_row": ("delete_row", {"row": "Tea"}, TABLE | {"row": 1}),
    "a value": ("set_chart_value", {"series": "Sales", "category": "South", "value": 9}, CHART | {"ref": "B3", "series": "Sales", "series_index": 0, "category": "South", "point": 1, "value": 9}),
    "a category": ("set_chart_label", {"label": "South", "with": "West"}, CHART | {"ref": "A3", "label": "South", "with": "West", "kind": "category", "series_index": None, "point": 1}),
    "a series": ("set_chart_label", {"label": "Sales", "with": "Orders"}, CHART | {"ref": "B1", "label": "Sales", "with": "Orders", "kind": "series", "series_index": 0, "point": None}),
    "set_notes": ("set_notes", {"slide": "2", "text": "Bow"}, slide(1) | {"text": "Bow"}),
    "add_slide": ("add_slide", {"after": "Aims", "layout": "Two", **TEXTS}, beside("after", 0, 1) | LAYOUT | TEXTS | {"placeholders": {"title": 0, "body": 1, "second_body": 2}}),
    "duplicate_slide": ("duplicate_slide", {"slide": "Aims", "before": "Figures", "title": "Again"}, slide(0) | beside("before", 2, 2) | {"title": "Again"}),
    "delete_slide": ("delete_slide", {"slide": "Prices"}, slide(1)),
    "move_slide": ("move_slide", {"slide": "Aims", "after": "Prices"}, slide(0) | beside("after", 1, 1)),
}  # fmt: skip


@pytest.mark.parametrize(("op", "fields", "entry"), **cases(IN_DECKS))
def test_an_edit_of_a_deck_arrives_with_its_address_and_fields(op, fields, entry):
    job = job_edits(task({op: fields}, tracking="forbidden"), DECK)
    assert job == ("Editor", [{"op": op, **entry}])


def test_a_slides_final_place_allows_for_the_slides_that_go():
    edits = {"add_slide": {"after": "Figures"}}, {"delete_slide": {"slide": "Aims"}}
    added, _ = job_edits(task(*edits, tracking="forbidden"), DECK).edits
    assert added["final_index"] == 2


def test_words_in_the_notes_are_placed_in_the_notes():
    edit = {"replace": {"find": "Smile", "with": "Bow"}}
    [entry] = job_edits(task(edit, tracking="forbidden"), DECK).edits
    assert (entry["slide"], entry["story"]) == (0, "notes")


def boxed(text):
    return f"<r><pict><txbxContent>{p(text)}</txbxContent></pict></r>"


@pytest.mark.parametrize(
    "story", ["body", "header", "footer", "footnote", "endnote", "textbox", "comment"]
)
def test_an_edit_may_be_kept_to_any_kind_of_story(story):
    draft, note = p("Draft"), footnote("Draft")
    source = docx(
        p(commented("Draft"), cited(), cited().replace("foot", "end"), boxed("Draft")),
        section="".join(
            f'<{each}Reference type="default" r:id="{each}"/>' for each in ("header", "footer")
        ),
        header=draft,
        footer=draft,
        comments=comment("Draft"),
        footnotes=note,
        endnotes=note.replace("foot", "end"),
    )
    [entry] = job_edits(
        task({"replace": {"find": "Draft", "with": "Final", "story": story}}), source
    ).edits
    assert entry["story"] == story
