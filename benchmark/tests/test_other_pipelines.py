"""The kit's ways to a tool that is no Python library, and the harnesses that take them."""

import importlib
import json
import shutil
import subprocess
import sys

import docx
import pytest
from run_support import by_task, info_of, run
from sandbox_kinds import require

from unscathed.harnesses.files import KIT
from unscathed.harnesses.manifest import load_harness

SERVER = """
import json, sys
print("Starting...")
for request in map(json.loads, sys.stdin):
    if "id" in request:
        params = request["params"]
        if params.get("name") == "quit":
            break
        said = [{"type": "text", "text": json.dumps(params.get("arguments"))}]
        result = {"content": said, "isError": params.get("name") == "refuse"}
        print(json.dumps({"id": request["id"], "method": "ping"}))
        print(json.dumps({"id": request["id"], "result": result}), flush=True)
"""

NODE_ADAPTER = """
const kit = require("harness_node");
const seen = ["Other", "Pay 😀 12 or 12."];
kit.run((job) => kit.makeEdits(job, (edit) => {
  const start = kit.findStart(edit, kit.findParagraph(edit, seen, String));
  return () => console.log(start);
}, () => {}));
"""


@pytest.fixture
def kit(monkeypatch):
    monkeypatch.syspath_prepend(KIT)
    return lambda name: importlib.import_module(f"harness_{name}")


def test_the_mcp_client_tells_answers_from_refusals_chatter_and_a_crash(kit):
    with kit("mcp").serving([sys.executable, "-S", "-c", SERVER]) as server:
        assert server.data("echo", tool="é") == {"tool": "é"}
        with pytest.raises(kit("kit").Cannot, match="why"):
            server.call("refuse", why=1)
        with pytest.raises(SystemExit, match="ended before"):
            server.call("quit")


def test_a_quote_has_the_words_that_change_and_the_least_context_that_is_unique(kit):
    quotes, paragraph = kit("quotes"), "pay 12 now"
    change = quotes.narrowed(kit("search").Replacement(0, paragraph, "pay 14 now"))
    assert change == (4, "12", "14")
    found = quotes.unique_quotes(paragraph, change, f"{paragraph}\nday 12 next")
    assert list(found)[:2] == [("12 no", "14 no"), ("pay 12", "pay 14")]


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
@pytest.mark.parametrize(
    ("paragraphs", "status", "printed"),
    [
        (["Pay\t😀 12 or 12."], "done", "13\n"),
        (["Pay\t😀 12 or 12.", "Absent: 12 12"], "partial", "13\n"),
        ([], "declined", ""),
    ],
)
def test_the_node_kit_finds_targets_and_reports_misses(tmp_path, paragraphs, status, printed):
    address = {"op": "replace", "find": "12", "occurrence": 0}
    edits = [address | {"paragraph": text, "start": text.rindex("12")} for text in paragraphs]
    (tmp_path / "job").write_text(json.dumps({"format": 1, "report": "report", "edits": edits}))
    command = [shutil.which("node"), "-e", NODE_ADAPTER, "job"]
    env = {"NODE_PATH": str(KIT)}
    assert subprocess.check_output(command, cwd=tmp_path, env=env, text=True) == printed
    assert json.loads((tmp_path / "report").read_text())["status"] == status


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
