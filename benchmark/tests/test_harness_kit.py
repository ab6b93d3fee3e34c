"""What the harnesses share: finding targets, batches and stages, MCP, and the kit for Node."""

import importlib
import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from unscathed.harnesses.files import KIT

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
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    return lambda name: importlib.import_module(f"harness_{name}")


def replacing(paragraph, find, new):
    place = {"story": "body", "paragraph": paragraph, "occurrence": 0}
    return {"op": "replace", **place, "start": paragraph.index(find), "find": find, "with": new}


def changed(text, changes):
    for start, old, new in changes:
        assert text.startswith(old, start)
        text = text[:start] + new + text[start + len(old) :]
    return text


@pytest.mark.parametrize("seed", range(20))
def test_narrowed_changes_give_the_new_text_whatever_the_tool_adds_or_drops(kit, seed):
    chance, words = random.Random(seed), ["pay", "the", "fee", "12,000", "now", "親機"]
    old, new = (" ".join(chance.choices(words, k=chance.randint(1, 5))) for _ in range(2))
    edit = replacing(f"1.\tSo: {old}; end", old, new)

    for lead in ("1.\tSo: ", "1.So: ", "\ufffc1.\t REF _Ref1 So: "):
        seen = f"{lead}{old}; end"
        assert changed(seen, kit("reading").find_changes(edit, seen)) == f"{lead}{new}; end"


def test_words_that_the_tool_does_not_see_are_not_guessed_at(kit):
    edit = replacing("Pay the fee by Monday at noon.", "Monday", "Friday")

    with pytest.raises(kit("kit").Cannot):
        kit("reading").find_changes(edit, "Pay the fee by  at noon.")


@pytest.mark.parametrize(
    ("whole", "seen"),
    [
        (" Legal", "\uf0a8 Legal"),
        ("A non\u2011binding offer", "A non-binding offer"),
        ("The ratio  is then the same in every one of the samples.",
         "The ratio a/b is then the same in every one of the samples."),
    ],
)  # fmt: skip
def test_a_paragraph_is_known_despite_symbols_hyphens_and_equations(kit, whole, seen):
    edit = {"paragraph": whole, "occurrence": 0}

    assert kit("search").find_paragraph(edit, ["Legal team", seen], str) == seen


def test_a_short_paragraph_is_not_taken_for_a_longer_one(kit):
    with pytest.raises(kit("kit").Cannot):
        kit("search").find_paragraph(
            {"paragraph": "Customer", "occurrence": 0}, ["Customer 2"], str
        )


def test_a_refused_edit_is_left_out_of_the_batch_and_reported(kit, tmp_path):
    def attempt(steps):
        if b"b" in steps:
            raise kit("kit").Cannot("no b")
        return b"".join(steps)

    job = kit("kit").Job("in", str(tmp_path / "out"), "required", "Editor", [b"a", b"b", b"c"])

    assert kit("stages").make_batch(job, lambda edit: [edit], attempt) == ("partial", "no b")
    assert Path(job.output).read_bytes() == b"ac"


def test_each_stage_starts_from_the_last_file_that_was_saved(kit):
    inputs = []

    def adapter(job):
        inputs.append((job.edits[0]["op"], job.input))
        if job.edits[0]["op"] == "accept":
            raise kit("kit").Cannot("no accepting")
        return kit("kit").Report("done")

    decision = {"author": None, "revisions": [{"story": "body", "tag": "ins", "id": "1"}]}
    edits = [{"op": "reject", **decision}, {"op": "replace"}, {"op": "accept", **decision}]

    report = kit("stages").in_stages(kit("kit").Job("in", "out", "either", "E", edits), adapter)

    assert report == ("partial", "no accepting")
    assert inputs == [("accept", "in"), ("replace", "in"), ("reject", "out")]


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
