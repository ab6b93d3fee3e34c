"""Plants a marker in everything of a user's, and looks for it in every byte of the site."""

import json
import re
import shutil
from pathlib import Path

import docx
import duckdb
import pytest
from command_line import invoke
from inspect_ai.log import (
    EvalConfig,
    EvalDataset,
    EvalLog,
    EvalSample,
    EvalSpec,
    write_eval_log,
)
from inspect_ai.model import ChatMessageAssistant
from inspect_ai.scorer import Score
from inspect_ai.tool import ToolCall
from run_folders import QUICK, attempt, build, finding, page, words_of, write_run

from unscathed.corpus.documents import builtin_documents
from unscathed.corpus.manifest import real_documents
from unscathed.site_inputs.catalogue import Catalogue
from unscathed_leaderboard.catalogue import Exposure, Subject

PLACES = "text author remark file suite task family request message transcript call deck wish"
MARKERS = {f"zqx{place}" for place in PLACES.split()}


def markers_in(site):
    found = set()
    for path in site.rglob("*.*"):
        content = path.read_bytes() + str(path.relative_to(site)).encode()
        if path.suffix == ".parquet":
            content += repr(duckdb.read_parquet(str(path)).fetchall()).encode()
        found |= set(re.findall("zqx[a-z]*", content.decode("latin-1").lower()))
    return found


def write_log(folder, row):
    call = ToolCall("1", "bash", {"command": "echo zqxcall"})
    said = ChatMessageAssistant(content="I read zqxtranscript.", tool_calls=[call])
    score = Score(value=0, metadata={"output": row["output"]})
    sample = EvalSample(
        id=row["task"], epoch=1, input="", target="", messages=[said], scores={"verdict": score}
    )
    spec = EvalSpec(
        created="2026-01-01T00:00:00+00:00",
        task="edit",
        dataset=EvalDataset(),
        model="a/b",
        config=EvalConfig(),
    )
    (folder / "logs").mkdir(exist_ok=True)
    write_eval_log(EvalLog(eval=spec, samples=[sample]), folder / f"logs/{row['task']}.eval")


def rows_in(folder):
    return [json.loads(line) for line in (folder / "attempts.jsonl").read_text().splitlines()]


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """A user's suite, and a graded run on it in which every attempt fails."""
    folder = tmp_path_factory.mktemp("own")
    suite, files = folder / "zqxsuite", folder / "files"
    suite.mkdir()
    files.mkdir()
    document = docx.Document()
    paragraph = document.add_paragraph("The fee of zqxtext is EUR 5.")
    document.add_comment(paragraph.runs, "Ask zqxremark.", author="Zqxauthor")
    document.save(suite / "zqxfile.docx")
    paragraph.text = "The fee of zqxtext is EUR 7."
    document.save(files / "zqxtask.docx")
    shutil.copy(builtin_documents()["builtin/sensor-launch.pptx"], suite / "zqxdeck.pptx")
    shutil.copy(suite / "zqxdeck.pptx", files / "slides.pptx")
    shutil.copy(
        builtin_documents()["builtin/services-agreement.docx"], files / "services-typo.docx"
    )
    cell = {"set_cell": {"row": "Orchard", "column": "List price ($)", "text": "1"}}
    tasks = {
        "zqxtask": ("zqxfile.docx", "zqxrequest", {"replace": {"find": "EUR 5", "with": "EUR 6"}}),
        "slides": ("zqxdeck.pptx", "zqxrequest", cell),
        # It has a shipped task's id and document, and a request of the user's own.
        "services-typo": (
            "builtin/services-agreement.docx",
            "zqxwish",
            {"replace": {"find": "EUR 7,500", "with": "zqxwish"}},
        ),
    }
    for name, (file, request, edit) in tasks.items():
        spec = {"id": name, "family": "zqxfamily", "document": file, "request": request}
        (suite / f"{name}.yaml").write_text(
            json.dumps(spec | {"tracking": "either", "edits": [edit]})
        )
        (files / f"{name}.json").write_text('{"status": "done", "message": "zqxmessage"}')
    invoke("import", files, "--suite", suite, "--name", "tool", "--out", folder / "run")
    for row in rows_in(folder / "run/tool"):
        write_log(folder / "run/tool", row)
    return folder


def test_a_private_view_shows_it_all_and_says_so_and_a_public_one_in_its_place_holds_none(own):
    words = (own / "run", "--suite", own / "zqxsuite")

    site = build(own / "site", *words, "--private")
    assert markers_in(site) == MARKERS
    assert all("<strong>Private view." in path.read_text() for path in site.rglob("*.html"))

    build(site, *words)
    assert markers_in(site) == set()
    assert len(list(site.rglob("evidence-*"))) == 3
    assert "comments" in words_of(page(site / "suites").get_element_by_id("analysis"))


def test_nothing_of_a_users_reaches_a_site_by_default(own, tmp_path):
    assert markers_in(build(tmp_path, own / "run", QUICK, "--evidence", 20)) == set()


def test_a_real_document_is_drawn_masked_and_nothing_that_quotes_it_is_shown(
    own, tmp_path, monkeypatch
):
    real = max(
        (each for each in real_documents() if each.kind == "docx"), key=lambda each: len(each.name)
    )
    monkeypatch.setattr("unscathed.site_inputs.catalogue.is_stored", lambda _: True)
    monkeypatch.setattr(
        "unscathed.site_inputs.catalogue.stored_path", lambda _: own / "zqxsuite/zqxfile.docx"
    )
    [row] = [each for each in rows_in(own / "run/tool") if each["task"] == "zqxtask"]
    run = write_run(
        tmp_path / "tool",
        [row | {"document": f"documents/{real.name[:36]}.docx"}],
        suite="real",
        track="agent",
    )
    for name in ("outputs", "logs"):
        shutil.copytree(own / "run/tool" / name, run / name)

    site = build(tmp_path / "site", run)

    text = words_of(page(site, "evidence-*"))
    assert markers_in(site) == set()
    assert f"real/{real.name}" in text and "xxx xxx xx xxxxxxx xx xxx 0." in text
    assert "Comment 1 · Reviewer 1" in text and "every letter is drawn as “x”" in text


def test_a_transcript_on_a_built_in_task_is_shown_if_it_is_that_attempts(tmp_path):
    rows = [each for each in rows_in(QUICK / "python-docx") if each["outcome"] == "damaged"][:2]
    run = write_run(tmp_path / "agent", rows, track="agent")
    write_log(run, rows[0])
    write_log(run, rows[1] | {"output": "of a superseded attempt"})

    site = build(tmp_path / "site", run)

    own, other = (page(site, f"evidence-*{row['task']}*") for row in rows)
    assert "I read zqxtranscript. → bash echo zqxcall" in words_of(own)
    assert own.xpath("//a[@href='#transcript']") and "Transcript" not in words_of(other)


def test_rows_with_no_digest_hide_their_names_too(tmp_path):
    row = attempt(
        "zqx", "damaged", document="zqx.docx", message="zqx", findings=[finding("text", text="zqx")]
    )
    write_run(tmp_path / "zqx/tool", [row], suite="zqx")

    assert markers_in(build(tmp_path / "site", tmp_path / "zqx")) == set()


def test_a_users_document_is_not_taken_for_a_real_one_whose_name_starts_alike():
    catalogue = Catalogue()
    for real in real_documents():
        own = Subject(
            "decks", "task", None, None, f"documents/{Path(real.name).stem[:-1][:12]}.{real.kind}"
        )
        assert catalogue.task(own).exposure is Exposure.HIDDEN
