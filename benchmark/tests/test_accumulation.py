"""`unscathed experiment accumulation`, with real sandboxes."""

import json

import pytest
from agent_support import COPY, DONE, USAGE
from command_line import invoke
from inspect_ai.model import get_model
from mutation_documents import AGREEMENT, replaced
from run_support import needs_bubblewrap, write_command  # noqa: F401

from unscathed.paths import DATA
from unscathed_leaderboard.studies.accumulation import Result, Step

# Will not save without a change, crashes at the second edit, and repeats the body at the third.
CARELESS = """
import re, zipfile
[edit] = job["edits"]
if edit["find"] == edit["with"]:
    sys.exit(report(status="declined"))
if edit["find"] == "Customer shall test":
    sys.exit("crashed")
with zipfile.ZipFile(job["input"]) as old, zipfile.ZipFile(job["output"], "w") as new:
    for name in old.namelist():
        data = old.read(name).replace(edit["find"].encode(), edit["with"].encode())
        if name == "word/document.xml" and "%" in edit["find"]:
            data = re.sub(rb"(?s)(?<=<w:body>).*(?=<w:sectPr)", lambda body: body[0] * 2, data)
        new.writestr(name, data)
"""


def study(out, *words, **expected):
    options = ("--sandbox", "bubblewrap", "--out", out)
    return invoke("experiment", "accumulation", *words, *options, **expected)


def curves(out):
    return {each.harness: each for each in Result.read(out).trials[-1].curves}


def outcomes(curve):
    return [step.outcome for step in curve.steps]


def site_text(out, site, *options):
    invoke("board", out, "--out", site, *options)
    return "".join(page.read_text() for page in site.rglob("*.html"))


def test_each_step_builds_on_the_last_and_a_users_file_stays_private(tmp_path):
    own, out = tmp_path / "Merger <plan>.docx", tmp_path / "out"
    own.write_bytes(replaced(AGREEMENT, "docProps/core.xml", "</dc:title>", "!</dc:title>"))
    tool = write_command(tmp_path / "careless", CARELESS)
    with (tool / "harness.toml").open("a") as manifest:
        manifest.write('supports = ["replace:untracked"]\n')

    study(out, own, "--harness", tool, "--steps", 4)

    control, careless = curves(out)["reference"], curves(out)["careless"]
    assert outcomes(control) == ["safe"] * 5
    assert (control.last.edits, control.last.redlines) == (4, 4)
    assert not any(step.lost or step.copies for step in control.steps)
    assert careless.is_saved_twice and not careless.is_tracked
    assert outcomes(careless)[:3] == ["safe", "safe", "error"]
    assert outcomes(careless)[4] == "unlocated"
    assert [step.edits for step in careless.steps] == [0, 1, 1, 2, 2]
    assert not careless.steps[2].copies and careless.last.copies["notes"] == 3
    assert careless.steps[2].size == 1 < careless.size

    logs = sorted(out.rglob("*.eval"))
    stored = (out / "study.json").read_text()
    study(out, own, "--harness", tool, "--steps", 4)
    assert sorted(out.rglob("*.eval")) == logs and (out / "study.json").read_text() == stored

    public = stored + site_text(out, tmp_path / "site")
    assert "careless" in public and "Merger" not in public and "Customer shall" not in public
    assert "Merger &lt;plan&gt;.docx" in site_text(out, tmp_path / "site", "--private")


@pytest.mark.sweep
def test_an_agent_stops_at_its_budget_resumes_and_gains_nothing_by_copying(tmp_path, monkeypatch):
    requests = []

    async def answer(messages, *rest):
        requests.extend(each.text for each in messages if each.role == "user")
        step = DONE if any(each.role == "assistant" for each in messages) else COPY
        return step.model_copy(update={"usage": USAGE})

    model = get_model("mockllm/model", custom_outputs=answer, memoize=False)
    monkeypatch.setattr("unscathed.runner.models.open_model", lambda name: model)
    agent = ("--harness", "agent", "--model", "mockllm/model", "--steps", 1, "--price", "1e4/1e4")

    assert "budget" in study(tmp_path, *agent, "--budget", 2, exit_code=1)
    assert outcomes(curves(tmp_path)["agent"]) == ["safe"]

    said = study(tmp_path, *agent, "--budget", 9)
    assert outcomes(curves(tmp_path)["agent"]) == ["safe", "incomplete"]
    assert curves(tmp_path)["agent"].cost_usd == pytest.approx(4)
    assert "Change nothing" in requests[0] and "under the name “Editor 1”" in requests[-1]
    assert "nothing was edited" in said.splitlines()[-3]
    assert "mockllm" not in site_text(tmp_path, tmp_path / ".site")


@pytest.mark.parametrize(
    ("code", "held", "ending"),
    [
        ("PKG007", 2, "past our limits at edit 3; until then: everything"),
        ("PKG001", 0, "unreadable file"),
    ],
)
def test_what_a_file_held_before_it_passed_our_limits_still_counts(code, held, ending):
    trial = Result.read(DATA / "runs/experiments/accumulation").trials[0]
    unread = {"lost": trial.totals, "is_broken": True, "is_unreadable": True, "cost_usd": 0}
    steps = [
        *(Step(outcome="safe", codes=[], cost_usd=0, edits=count) for count in range(3)),
        Step(outcome="broken", codes=[code], **unread),
        Step(outcome="unlocated", codes=[], **unread),
    ]
    curve = trial.curves[0].model_copy(update={"steps": steps})
    assert (curve.last.edits, trial.ending(curve, 9), curve.is_broken) == (held, ending, True)
    assert trial.outcomes(curve) == "16 missing, 3 safe, 1 broken, 1 not run"


def test_a_file_with_too_few_words_is_refused_with_the_number_that_would_do(tmp_path):
    said = study(tmp_path, "builtin/store-opening-ja.pptx", "--steps", 99, exit_code=2)
    assert "give --steps" in said and not any(tmp_path.iterdir())


def test_a_folder_of_something_else_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("Mine")
    assert "holds no study" in study(tmp_path, "--harness", "noop", exit_code=2)

    newer = json.dumps({"study": "accumulation", "format": 2})
    (tmp_path / "study.json").write_text(newer)
    assert "upgrade Unscathed" in study(tmp_path, "--harness", "noop", exit_code=2)
    assert (tmp_path / "study.json").read_text() == newer
