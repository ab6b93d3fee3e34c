import json

import pytest
from parse_support import (
    PICTURE,
    SURVEY,
    SURVEY_HTML,
    SURVEY_MARKDOWN,
    document,
    equation,
    flagged,
    item,
    judge,
    records,
    styled,
)
from tiny_docx import cited, dele, footnote, ins, marker, p, row, table

from unscathed import parse
from unscathed.parse.metrics import METRICS

METHOD = "<h2>Method</h2>\n"
WALKED = "<p>We walked twelve transects at dawn.</p>\n"
# The metric, the damage to a right reading, and the other metrics that the damage touches.
DAMAGE = [
    ("text_kept", "took three days", "took days", ""),
    ("text_added", WALKED, WALKED * 2, ""),
    ("word_breaks", "three days", "threedays", ""),
    ("reading_order", METHOD + WALKED, WALKED + METHOD, ""),
    ("reading_order", "The count took three days.", "three days The count took.", ""),
    ("headings", METHOD, "<p><b>Method</b></p>", ""),
    ("headings", WALKED, WALKED.replace("p>", "h2>"), ""),
    ("heading_levels", METHOD, "<h3>Method</h3>", ""),
    ("list_items", "<ol><li>Check each hour</li></ol>", "<p>Check each hour</p>", ""),
    ("list_items", WALKED, WALKED.replace("p>", "li>"), ""),
    ("list_nesting", "<ol><li>Check each hour</li></ol>", "</li><li>Check each hour", ""),
    ("tables", WALKED, f"<table><tr><td>{WALKED}</td></tr></table>", ""),
    ("nested_tables", "<table><tr><td>adult</td><td>young</td></tr></table>", "adult young", ""),
    ("merged_cells", '<td colspan="2">', "<td></td><td>", "teds teds_struct"),
    ("teds", "<td>Heron</td><td>14</td>", "<td>Heron 14</td><td></td>", ""),
    ("teds_struct", "<td>Heron</td><td>14</td>", "<td>Heron 14</td>", "teds"),
    ("figures", '<img alt="A heron">', "", ""),
    ("figures", '<img alt="A heron">', "<img><img><img>", ""),
    ("captions", "figcaption>", "p>", ""),
    ("caption_pairs", "</figcaption>", "</figcaption><table></table>", ""),
    ("links", 'href="https://example.org/birds"', "", ""),
    ("notes", "Rain stopped work on the second.", "", ""),
    ("notes", "work on the second", "work", ""),
    ("text_boxes", "<p>Keep dogs on a lead</p>", "", ""),
    ("equations", '<span class="math">\\frac{n}{4}</span>', "", ""),
    ("equations", "\\frac{n}{4}", "\\frac{n}{5}", ""),
    ("deleted_text", "twelve", "ninetwelve", ""),
    ("deleted_text", "twelve", "nine twelve", ""),
    ("inserted_text", "twelve", "", ""),
]


@pytest.mark.parametrize("metric", METRICS)
def test_each_metric_is_quiet_on_a_right_reading(metric, right):
    assert (right[metric].status, right[metric].score) == ("ok", 1)


@pytest.fixture(scope="module")
def right(tmp_path_factory):
    return judge(tmp_path_factory.mktemp("right"), SURVEY, SURVEY_HTML)


@pytest.mark.parametrize(("metric", "before", "after", "others"), DAMAGE)
def test_damage_fires_its_own_metric_alone(tmp_path, metric, before, after, others):
    found = judge(tmp_path, SURVEY, SURVEY_HTML.replace(before, after))
    assert flagged(found) == {metric, *others.split()}
    assert found[metric].score < 1
    assert found[metric].evidence


@pytest.mark.parametrize(
    ("metric", "text"), [("comments", "Was it light enough?"), ("headers", "Wetland Trust")]
)
def test_a_loss_is_a_flag_only_in_a_format_that_has_a_place_for_it(tmp_path, metric, text):
    gold, pred = records(tmp_path, SURVEY, SURVEY_HTML.replace(text, ""), ".html")
    found = parse.compare(gold, pred)
    assert (flagged(found), found[metric].status, found[metric].score) == (
        set(),
        "inexpressible",
        0,
    )
    pred.cannot_express = []
    assert flagged(parse.compare(gold, pred)) == {metric}


def test_every_metric_has_damage_that_fires_it():
    assert {each[0] for each in DAMAGE} | {"comments", "headers"} == set(METRICS)


def test_markdown_is_not_blamed_for_what_it_cannot_say(tmp_path):
    found = judge(tmp_path, SURVEY, SURVEY_MARKDOWN, ".md")
    forced = {each.metric for each in found.measures if each.status == "inexpressible"}
    assert flagged(found) == set()
    assert forced == {"nested_tables", "merged_cells", "captions", "comments", "headers"}


def test_markdown_is_blamed_for_cells_in_the_wrong_column(tmp_path):
    output = SURVEY_MARKDOWN.replace("| Heron | 14 |", "| Heron 14 | |")
    assert flagged(judge(tmp_path, SURVEY, output, ".md")) == {"teds"}


def test_an_empty_output_loses_everything(tmp_path):
    found = judge(tmp_path, SURVEY, "", ".md")
    assert [found[name].score for name in ("text_kept", "headings", "tables", "notes")] == [0] * 4


def test_a_metric_with_nothing_to_measure_is_absent(tmp_path):
    found = judge(tmp_path, document(p("Only words.")), "Only words.", ".md")
    assert (found["tables"].status, found["tables"].score) == ("absent", None)


@pytest.mark.parametrize(
    ("source", "output"),
    [
        ("The limit is −5 degrees.", "The limit is 5 degrees."),
        ("Pay 14,000 by May.", "Pay 12,000 by May."),
        ("Keep it ≥ 40 % dry.", "Keep it 40 dry."),
        ("調査は三日間かかった。", "調査は三日かかった。"),
        ("הסקר לא נמשך שלושה ימים", "הסקר נמשך שלושה ימים"),
    ],
)
def test_one_lost_sign_or_word_is_a_flag(tmp_path, source, output):
    assert "text_kept" in flagged(judge(tmp_path, document(p(source)), output))


def test_a_lost_copy_of_a_repeated_paragraph_is_a_flag(tmp_path):
    source = document(*map(p, ["Yes", "Is it dry?", "Yes"]))
    assert flagged(judge(tmp_path, source, "<p>Yes<p>Is it dry?")) == {"text_kept"}


def test_a_repeated_paragraph_out_of_place_is_a_flag(tmp_path):
    source = document(*map(p, ["Is it wet?", "Yes", "Is it cold?", "Yes"]))
    output = "<p>Is it wet?<p>Is it cold?<p>Yes<p>Yes"
    assert flagged(judge(tmp_path, source, output)) == {"reading_order"}


def test_a_text_box_that_is_given_twice_is_added_text(tmp_path):
    box = "<p>Keep dogs on a lead</p>"
    assert flagged(judge(tmp_path, SURVEY, SURVEY_HTML.replace(box, box * 2))) == {"text_added"}


def test_one_lost_equation_of_several_is_counted(tmp_path):
    source = document(*(p(equation(each)) for each in ("a+c", "f+r", "x+y")))
    found = judge(tmp_path, source, "$$\\frac{a}{c}$$\n\n$$x+y$$", ".md")
    assert (found["equations"].faults, found["equations"].total) == (1, 3)


@pytest.mark.parametrize(
    ("output", "metrics"),
    [("124,000", {"deleted_text"}), ("1,000", {"inserted_text"}), ("14,000", set())],
)
def test_a_change_inside_a_number_is_followed(tmp_path, output, metrics):
    source = document(p("The fee is 1", dele("2"), ins("4"), ",000 in all."))
    assert flagged(judge(tmp_path, source, f"The fee is {output} in all.")) == metrics


def test_a_deleted_row_leaks_unless_it_is_left_out_or_struck(tmp_path):
    source = document(table(row("Heron", "14"), row("Egret", "3", format=marker("del"))))
    kept = "<table><tr><td>Heron<td>14"
    assert flagged(judge(tmp_path, source, kept)) == set()
    assert flagged(judge(tmp_path, source, f"{kept}<tr><td><del>Egret</del><td><del>3")) == set()
    assert "deleted_text" in flagged(judge(tmp_path, source, f"{kept}<tr><td>Egret<td>3"))


def test_captions_on_each_others_tables_are_a_flag(tmp_path):
    source = document(
        *(styled("Caption", "Birds"), table(row("Heron")), p("and")),
        *(styled("Caption", "Fish"), table(row("Perch")), p("then"), p(PICTURE)),
    )
    output = "<table><caption>{}</caption><tr><td>Heron</table>and<table><caption>{}</caption><tr><td>Perch</table>then<p><img>"
    assert flagged(judge(tmp_path, source, output.format("Birds", "Fish"))) == set()
    assert flagged(judge(tmp_path, source, output.format("Fish", "Birds"))) == {"caption_pairs"}


@pytest.mark.parametrize(
    ("source", "output", "metric"),
    [
        ("15", "-15", "text_added"),
        ("15", "15%", "text_added"),
        ("15", "€15", "text_added"),
        ("1,000.50", "1.000,50", "reading_order"),
        ("-5 and 6", "5 and -6", "reading_order"),
    ],
)
def test_a_sign_that_changes_a_number_is_a_flag(tmp_path, source, output, metric):
    found = judge(tmp_path, document(p(f"It is {source} today.")), f"It is {output} today.")
    assert flagged(found) == {metric}


def test_a_sign_from_a_picture_font_may_be_spelt_out(tmp_path):
    source = document(p("It is \uf0b115 today."), p("Or ", '<r><sym char="F0B1"/></r>', "16 then."))
    assert flagged(judge(tmp_path, source, "<p>It is ±15 today.<p>Or ±16 then.")) == set()


@pytest.mark.parametrize("word", ["30", "A", "Civil"])
def test_a_word_at_the_start_of_a_list_item_does_not_pass_for_its_label(tmp_path, word):
    output = f"<ol><li>{word} claims are barred"
    leaked = document(item(dele(f"{word} "), "claims are barred"))
    assert flagged(judge(tmp_path, leaked, output)) == {"deleted_text"}
    assert flagged(judge(tmp_path, document(item("claims are barred")), output)) == {"text_added"}


@pytest.mark.parametrize(
    ("note", "metric"), [("from 90 to 80", "notes"), ("from 80 000 to 90", "text_added")]
)
def test_a_changed_figure_in_a_note_is_a_flag(tmp_path, note, metric):
    source = document(p("Rent", cited()), footnotes=footnote("It rose from 80 to 90 pounds."))
    output = f"Rent[^1]\n\n[^1]: It rose {note} pounds."
    assert flagged(judge(tmp_path, source, output, ".md")) == {metric}


@pytest.mark.parametrize(("last_row", "is_right"), [(("x", "", "5"), True), (("x", "5"), False)])
def test_doclings_cells_stay_in_their_columns(tmp_path, last_row, is_right):
    cells = [
        {"start_row_offset_idx": number, "start_col_offset_idx": column, "text": text}
        for number, column, text in [
            (0, 0, "a"),
            (0, 1, "b"),
            (0, 2, "c"),
            (1, 0, "x"),
            (1, 2, "5"),
        ]
    ]
    output = {
        "schema_name": "DoclingDocument",
        "version": "1.5.0",
        "body": {"self_ref": "#/body", "children": [{"$ref": "#/tables/0"}]},
        "tables": [{"self_ref": "#/tables/0", "data": {"num_rows": 2, "table_cells": cells}}],
    }
    source = document(table(row("a", "b", "c"), row(*last_row)))
    assert (judge(tmp_path, source, json.dumps(output), ".json")["teds"].score == 1) == is_right


def test_the_sign_of_a_leaked_number_is_not_also_added_text(tmp_path):
    source = document(p("It is ", dele("-15 or "), "cold."))
    assert flagged(judge(tmp_path, source, "It is -15 or cold.")) == {"deleted_text"}
