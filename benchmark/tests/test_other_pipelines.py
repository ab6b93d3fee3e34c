"""The harnesses whose tool is no Python library, installed and run in a sandbox."""

import importlib
import json
import shutil

import docx
import pytest
from run_support import by_task, info_of, run
from sandbox_kinds import require

from unscathed.harnesses.manifest import load_harness


def attempt(folder, name, document, tracking, edits):
    """Installs the tool and runs it in a sandbox."""
    require("bubblewrap")
    harness = load_harness(name)
    if absent := [each for each in harness.programs if not shutil.which(each)]:
        pytest.skip(f"{absent[0]} is not installed")
    task = {"id": "one", "document": document, "request": "Do.", "tracking": tracking}
    (folder / "one.yaml").write_text(json.dumps(task | {"edits": edits}))
    run(folder, name, folder.with_name(f"{folder.name}-out"))
    stored = folder.with_name(f"{folder.name}-out") / name
    assert {harness.tool, *harness.programs} - {None} <= info_of(stored)["versions"].keys()
    return by_task(stored)["one"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "tracking"),
    [
        *(
            (name, tracking)
            for name in ("docx-mcp-server", "docx-redline-js", "docxmlater", "libreoffice")
            for tracking in ("required", "forbidden")
        ),
        ("office-word-mcp-server", "forbidden"),
        ("python-redlines", "required"),
    ],
)
def test_a_word_pipeline_changes_the_one_figure_that_is_meant(tmp_path, name, tracking):
    source = docx.Document()
    for number, text in enumerate(("Pay 12 now.", "Pay 12 now, and then 12 more."), 1):
        paragraph_id = "{http://schemas.microsoft.com/office/word/2010/wordml}paraId"
        source.add_paragraph(text)._p.set(paragraph_id, f"{number:08}")
    source.save(tmp_path / "a.docx")
    edit = {"replace": {"find": "then 12", "with": "then 14"}}
    row = attempt(tmp_path, name, "a.docx", tracking, [edit])
    assert (row["claim"], row["done"]) == ("done", True)


@pytest.mark.sweep
@pytest.mark.parametrize("numbers", [(2, 3), (3, 2)])
def test_a_search_for_every_match_does_not_find_what_it_just_wrote(tmp_path, numbers):
    source = docx.Document()
    for number in numbers:
        source.add_paragraph(f"See 7.{number}.")
    source.save(tmp_path / "a.docx")
    edits = [{"replace": {"find": f"7.{n}", "with": f"7.{n + 1}"}} for n in numbers]
    row = attempt(tmp_path, "office-word-mcp-server", "a.docx", "forbidden", edits)
    assert (row["claim"], row["done"]) == ("done", True)


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["pptx-automizer", "libreoffice-impress"])
def test_a_deck_pipeline_changes_a_title_and_a_chart(tmp_path, name):
    pptx = pytest.importorskip("pptx")
    data = importlib.import_module("pptx.chart.data").CategoryChartData()
    data.categories = ["North", "South"]
    data.add_series("Sales", (1, 2))
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    slide.shapes.title.text = "Sales in 2025"
    slide.shapes.add_chart(51, 0, 2_000_000, 5_000_000, 4_000_000, data)
    deck.save(tmp_path / "a.pptx")
    edits = [
        {"replace": {"find": "2025", "with": "2026"}},
        {"set_chart_value": {"series": "Sales", "category": "South", "value": 5}},
        {"set_chart_label": {"label": "North", "with": "East"}},
    ]
    row = attempt(tmp_path, name, "a.pptx", "forbidden", edits)
    assert (row["claim"], row["done"]) == ("done", True), row["findings"]
