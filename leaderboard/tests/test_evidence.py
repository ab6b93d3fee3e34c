import io
import random
import re
import shutil
import zipfile
from contextlib import suppress

import pytest
from command_line import invoke
from run_folders import QUICK, ROOT, build, page, words_of

from unscathed import mutations
from unscathed.corpus.documents import builtin_documents
from unscathed.mutations import decks
from unscathed_leaderboard.drawing.places import Place
from unscathed_leaderboard.drawing.sides import side_by_side
from unscathed_scoring.checker import compare
from unscathed_scoring.errors import UnreadableFile

FEE = "evidence-python-docx--services-fee-under-comment--1.html"
AGREEMENT = builtin_documents()["builtin/services-agreement.docx"].read_bytes()
DECK = builtin_documents()["builtin/sensor-launch.pptx"].read_bytes()


def edited(file, old, new):
    """Changes the first part that has `old`."""
    out, pending = io.BytesIO(), True
    with zipfile.ZipFile(io.BytesIO(file)) as source, zipfile.ZipFile(out, "w") as copy:
        for name in source.namelist():
            data = source.read(name)
            if pending and re.search("document.xml$|slides/slide", name) and re.search(old, data):
                data, pending = re.sub(old, new, data, count=1), False
            copy.writestr(name, data)
    assert not pending
    return out.getvalue()


def drawn(source, output, is_masked=False):
    places = [Place(each.part, each.where) for each in compare(source, output)]
    return side_by_side(source, output, places, is_masked)


def marked(side, look="differs"):
    return [run.text for line in side.sketch.lines() for run in line.runs() if look in run.looks]


def test_a_lost_comment_is_shown_with_the_request_the_claim_and_both_files(tmp_path):
    found = page(build(tmp_path, QUICK / "python-docx"), FEE)

    in_table, orphan = found.find_class("flagged")
    source, output = in_table.find_class("side")
    assert "The second milestone went up" in words_of(found.find_class("request")[0])
    assert "It reported that it was done" in words_of(found)
    assert "has lost its anchor" in words_of(found.get_element_by_id("finding-2"))
    assert [each.text for each in source.find_class("commented")] == ["EUR 12,000"]
    assert "Customer Finance" in words_of(source.find_class("balloon")[0])
    assert [each.text for each in output.find_class("differs")] == ["EUR 14,000"]
    assert not output.find_class("balloon") and "attached to nothing" in words_of(orphan)
    assert found.xpath("//div[@data-side]//del//text()")[0] == "EUR 21,000"


def test_published_rows_keep_the_request_and_the_rules_and_say_why_nothing_is_drawn(tmp_path):
    invoke("publish", QUICK / "python-docx", "--out", tmp_path / "rows")

    text = words_of(page(build(tmp_path / "site", tmp_path / "rows"), FEE))

    assert "The second milestone went up" in text and "A comment is attached to nothing" in text
    assert "published as rows, without its output files" in text


def test_a_file_that_is_not_the_graded_one_is_never_drawn(tmp_path):
    run = shutil.copytree(QUICK / "python-docx", tmp_path / "run")
    for output in run.glob("outputs/*"):
        output.write_bytes(AGREEMENT)

    assert "not the one that was graded" in words_of(page(build(tmp_path / "site", run), FEE))


def test_an_edit_in_the_redline_is_drawn_as_one_and_not_as_damage():
    right = (QUICK / "reference/outputs").glob("*.docx")
    rows = [row for output in right for row in drawn(AGREEMENT, output.read_bytes()).rows]

    def is_tracked(side):
        letters = (letter for line in side.sketch.lines() for letter in line.letters)
        return any(each.author == "Editor" for letter in letters for each in letter.redlines)

    tracked = [row for row in rows if row.output and is_tracked(row.output)]
    assert len(tracked) >= 4
    assert [word for row in tracked for side in row[:2] if side for word in marked(side)] == []


def test_a_changed_word_is_marked_on_both_sides_among_numbered_neighbours():
    sides = drawn(AGREEMENT, edited(AGREEMENT, b"aggregate", b"total"))

    before, row, after = sides.rows
    assert (marked(row.source), marked(row.output), row.findings) == (["aggregate"], ["total"], [1])
    assert marked(before.output) == marked(after.output) == []
    assert re.fullmatch(r"\d+\.1 ", marked(row.output, "label")[0])
    assert marked(after.output, "label") == [marked(row.output, "label")[0].replace(".1", ".2")]


def test_a_finding_in_a_text_box_is_shown_in_the_box_and_a_faulty_place_nowhere():
    source = builtin_documents()["builtin/quarterly-report.docx"].read_bytes()
    output = edited(source, rb"(?s)(<w:txbxContent>.*?<w:t(?: [^>]*)?>)", rb"\1Oops ")
    faulty = [Place("word/document.xml", "//*[1 div 0]/w:p[0]"), Place("gone.xml", "/w:a")]

    [box] = [row for row in drawn(source, output).rows if row.output.caption == "Text box"]

    assert box.findings and marked(box.output) == ["Oops "]
    assert side_by_side(source, source, faulty, False).rows == []


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("source", "kinds"), [(AGREEMENT, mutations), (DECK, decks)], ids=["docx", "pptx"]
)
def test_any_damage_can_be_drawn_and_most_has_a_place(source, kinds):
    outputs = list(filter(None, (each.apply(source, random.Random(1)) for each in kinds.DAMAGING)))
    placed = 0
    for output in outputs:
        with suppress(UnreadableFile):
            placed += any(row.findings for row in drawn(source, output).rows)
    assert placed > 0.6 * len(outputs)


def test_a_slide_is_drawn_with_its_shapes_in_place_and_the_damaged_one_marked():
    [row] = drawn(DECK, edited(DECK, rb"<a:t>Orchard<", b"<a:t>Vineyard<")).rows

    [table] = [frame for frame in row.output.sketch.frames if frame.is_faulted]
    assert (marked(row.source), marked(row.output)) == (["Orchard"], ["Vineyard"])
    assert row.output.caption.startswith("Slide") and row.output.sketch.aspect > 1
    assert re.match(r"left:[\d.]+%;top:[\d.]+%", table.style)


@pytest.mark.parametrize(
    "name",
    [
        "board-minutes.docx",
        "product-specification-ja.docx",
        "tenancy-notice-ar.docx",
        "store-opening-ja.pptx",
    ],
)
def test_a_masked_drawing_has_no_letter_digit_or_author_of_the_document(name, monkeypatch):
    monkeypatch.setattr("unscathed_leaderboard.drawing.sides.MOST_PLACES", 10_000)
    source = (ROOT / "corpus/builtin" / name).read_bytes()

    rows = side_by_side(source, AGREEMENT if name.endswith("docx") else DECK, [], True).rows

    sketches = [side.sketch for row in rows for side in row[:2] if side]
    letters = [letter for sketch in sketches for line in sketch.lines() for letter in line.letters]
    signed = [
        *(r for letter in letters for r in letter.redlines),
        *(b for s in sketches for b in s.balloons),
    ]
    text = "".join(letter.text for letter in letters if "chip" not in letter.looks)
    assert len(text) > 1000 and set(filter(str.isalnum, text)) == {"x", "0"}
    assert all(re.fullmatch(r"Reviewer \d+", each.author) for each in signed)
