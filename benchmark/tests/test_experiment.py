"""The careful-versus-fast experiment, against an OpenAI-compatible server on loopback."""

import contextlib
import json
import subprocess
import sys

import anyio
import pytest
from agent_support import KEY, SERVED, completion, everything_in, serving
from command_line import result_of
from inspect_ai.tool import ToolCall
from run_support import info_of, needs_bubblewrap, rows_of, write_task  # noqa: F401

from unscathed.runner.purse import BudgetSpent, Purse
from unscathed.runner.tooling import tooling_of

THROUGH_XML = """python -S - <<'END'
import zipfile
with zipfile.ZipFile("input.docx") as old, zipfile.ZipFile("output.docx", "w") as new:
    for name in old.namelist():
        part = old.read(name)
        new.writestr(name, part.replace(b"EUR 12,000", b"a") if name == "word/document.xml" else part)
END"""
THROUGH_PARAGRAPH_TEXT = """
import docx
document = docx.Document("input.docx")
for table in document.tables:
    for cell in table._cells:
        if "EUR 12,000" in cell.text:
            cell.text = cell.text.replace("EUR 12,000", "a")
document.save("output.docx")
"""
DONE = completion("report", status="done")
CAREFUL = [completion("bash", command="ls"), completion("bash", command=THROUGH_XML), DONE]
FAST = [completion("python", code=THROUGH_PARAGRAPH_TEXT), DONE]
# 500 tokens of input, 400 from the cache and 100 of output.
PRICE, A_CALL = "--price=2/10/1", 0.0024


def as_prompted(messages):
    steps = FAST if "speed matters most" in messages[0]["content"] else CAREFUL
    return steps[sum(message["role"] == "assistant" for message in messages)]


@pytest.fixture
def experiment(tmp_path):
    (suite := tmp_path / "suite").mkdir()
    for id in "ab":
        write_task(suite, id, "a")
    place = ["--suite", suite, "--out", tmp_path / "out", "--sandbox", "bubblewrap"]
    return lambda *more: result_of(
        "experiment", "careful-vs-fast", "--model", SERVED, *place, *more
    )


def test_the_experiment_pairs_outcomes_costs_and_tooling_and_keeps_to_its_budget(
    experiment, tmp_path, monkeypatch
):
    out = tmp_path / "out"
    with serving(as_prompted, monkeypatch):
        # Enough for all three on one task, and for one call more.
        cut_off = experiment(PRICE, f"--budget={8.5 * A_CALL}")
        assert cut_off.exit_code == 1
        assert "is spent; raise --budget" in cut_off.stderr
        made = [[row["task"] for row in rows_of(each)] for each in out.glob("*@*")]
        assert made in ([["a"]] * 3, [["b"]] * 3)

        spent = (out / "spent.jsonl").read_text()
        assert len(spent.splitlines()) == 9
        assert experiment(PRICE, f"--budget={8.5 * A_CALL}").exit_code == 1
        assert (out / "spent.jsonl").read_text() == spent
        assert "In all: about $0.0192" in experiment(PRICE, "--estimate").stdout

        whole = experiment(PRICE, "--budget=1", "--json")
    assert whole.exit_code == 0
    study = json.loads(whole.stdout)
    fast, wary = (each["measures"] for each in study["comparisons"])
    differences = {name: each["difference"] for name, each in fast.items() if name != "seconds"}
    assert {name: each for name, each in differences.items() if each} == pytest.approx(
        {
            "safe": -1,
            "damaged": 1,
            "silent": 1,
            "tokens": -1000,
            "tool_calls": -1,
            "cost_usd": -A_CALL,
        }
    )
    assert fast["safe"]["high"] > 0, "two tasks prove nothing"
    assert (wary["safe"]["difference"], wary["safe"]["tasks"]) == (0, 2)
    assert [tuple(each.values()) for each in study["tooling"]] == [
        ("agent-careful", "raw-xml", 2, 2),
        ("agent-fast", "python-docx", 2, 0),
        ("agent-dont-disturb", "raw-xml", 2, 2),
    ]
    (folder,) = out.glob("agent-fast@*")
    usage = {"input": 1000, "cache_read": 800, "cache_write": 0, "output": 200, "reasoning": 60}
    assert rows_of(folder)[0]["token_usage"] == usage
    assert info_of(folder)["limits"]["messages"] == 28
    assert "damaged (python-docx)" in cut_off.stdout
    assert "This model is scripted" in cut_off.stdout
    assert KEY not in everything_in(out)

    assert result_of("board", out, "--out", tmp_path / "site").exit_code == 0
    page = (tmp_path / "site" / "index.html").read_text()
    assert "scripted model" in page
    assert "agent-fast" not in page


@pytest.mark.sweep
def test_as_a_program_the_experiment_prints_only_its_json(tmp_path, monkeypatch):
    program = [sys.executable, "-c", "from unscathed.cli import main; main()"]
    words = ["experiment", "careful-vs-fast", "--model", SERVED, "--limit=1", "--json"]
    with serving(lambda messages: completion("report", status="declined"), monkeypatch):
        done = subprocess.run([*program, *words], cwd=tmp_path, capture_output=True, check=True)
    assert [each["outcome"] for each in json.loads(done.stdout)["attempts"]] == ["declined"] * 3


def test_a_missing_key_is_named_before_anything_is_made(experiment, tmp_path, monkeypatch):
    monkeypatch.setenv("SCRIPTED_API_KEY", " ")
    assert (refused := experiment()).exit_code == 2
    assert "SCRIPTED_API_KEY" in refused.stderr
    assert not (tmp_path / "out").exists()


def test_an_estimate_needs_no_key_and_takes_no_unpriced_model_for_free(experiment, tmp_path):
    assert "2 attempts to make, cost unknown" in experiment("--estimate").stdout
    priced = experiment("--estimate", "--price=1/1", "--cost-limit=0.10").stdout
    assert "agent-fast: 2 attempts to make, about $0.1000" in priced
    assert "In all: about $0.5000. The cost limit stops it at $0.6000" in priced
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("--budget=5", "Give its rates with --price"),
        ("--cost-limit=5", "Give its rates with --price"),
        *((f"--budget={text}", "above 0") for text in ("0", "nan", "inf", "-1", "1,50")),
        *((f"--price={text}", "IN/OUT") for text in ("3", "3,15", "1/2/3/4/5", "1/-2")),
    ],
)
def test_a_limit_that_could_not_hold_is_refused(experiment, option, words):
    assert (refused := experiment("--estimate", option)).exit_code == 2
    assert words in refused.stderr


def test_attempts_run_together_only_while_the_budget_could_finish_them(tmp_path):
    purse, running, together, finished = Purse(tmp_path, 11), set(), [], []

    async def attempt(number):
        with contextlib.suppress(BudgetSpent):
            async with purse.turn():
                running.add(number)
                together.append(len(running))
                paid = 0
                while paid < 2 and not purse.refusal:
                    await anyio.sleep(0.01)
                    purse.pay("model", 1)
                    paid += 1
                purse.note_attempt(paid)
                finished.append(paid == 2)
                running.remove(number)

    async def eight_at_once():
        async with anyio.create_task_group() as group:
            for number in range(8):
                group.start_soon(attempt, number)

    anyio.run(eight_at_once)
    assert finished == [True] * 5 + [False]
    assert max(together) == 4
    assert Purse(tmp_path).spent == 11


READ = "import docx; print(docx.Document('output.docx').paragraphs)"
SAVE = "from docx import Document\nd = Document('input.docx')\nd.save('output.docx')"
ZIP = "cd unpacked && zip -qr ../output.docx ."


@pytest.mark.parametrize(
    ("codes", "tooling"),
    [
        ([READ, ZIP, READ], "raw-xml"),
        ([ZIP, SAVE], "python-docx"),
        ([ZIP, SAVE.replace("output", "trial")], "raw-xml"),
        ([SAVE + "\nd.paragraphs[0]._p.append(x)"], "python-docx+xml"),
        ([SAVE + "\nfor a, b in zip (x, y): print('output.docx')"], "python-docx"),
        ([SAVE.replace("docx", "pptx")], "python-pptx"),
        ([["bash", "-c", "pandoc a.md -o output.docx"]], "pandoc"),
        (
            ["unzip -p input.docx word/document.xml", "soffice --convert-to pdf output.docx"],
            "other",
        ),
    ],
)
def test_the_tooling_is_what_last_wrote_the_output(codes, tooling):
    calls = [ToolCall("id", "tool", {"command": code}) for code in codes]
    assert tooling_of(calls, "output.docx") == tooling
