import csv
import json
import subprocess
import sys
from pathlib import Path

import duckdb
import lxml.html
import pytest
from command_line import invoke
from parse_support import SURVEY, SURVEY_HTML, document
from tiny_docx import p, row, table

from unscathed import parse
from unscathed.parse.metrics import METRICS, tables
from unscathed.parse.metrics.teds import teds

SAMPLE = Path(__file__).with_name("reading_record_format_1.json")
SILVER, GOLD, PRED = "work/survey.silver.json", "gold/survey.json", "pred/survey.html-adapter.json"
PAIR = f"--gold {GOLD} --pred {PRED}"


def call(line, code=0):
    return invoke("parse", *line.split(), exit_code=code)


def prepare(source=SURVEY, output=SURVEY_HTML):
    Path("survey.docx").write_bytes(source)
    call("bootstrap survey.docx --out work")
    call(f"bless {SILVER} --out .")
    predict(output)


def predict(output):
    Path("output.html").write_text(output, encoding="utf-8")
    call("predict output.html --out pred --source survey.docx")


def edit(path, before, after):
    Path(path).write_text(Path(path).read_text("utf-8").replace(before, after), "utf-8")


def rows(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_compare_exits_1_when_a_flag_fires_and_writes_a_row_for_each_metric():
    prepare()
    assert "0 flagged" in call(f"compare {PAIR}")
    predict(SURVEY_HTML.replace("three ", ""))
    assert "lost: “three”" in call(f"compare {PAIR} --out results", 1)
    written = rows("results/survey.html-adapter.csv")
    assert [each["metric"] for each in written] == list(METRICS)
    assert [each["metric"] for each in written if each["flag"] == "True"] == ["text_kept"]
    flags = duckdb.read_parquet("results/survey.html-adapter.parquet").filter("flag")
    assert flags.select("metric, faults").fetchall() == [("text_kept", 5)]


def test_a_name_that_looks_like_a_formula_stays_text_in_a_spreadsheet():
    prepare()
    edit(GOLD, '"survey"', '"=1+1"')
    call(f"compare {PAIR} --out results")
    assert rows("results/=1+1.html-adapter.csv")[0]["doc_id"] == "'=1+1"


def test_a_name_cannot_lead_out_of_the_folder():
    prepare()
    edit(SILVER, '"survey"', '"../survey"')
    assert "cannot be part of a file's name" in call(f"bless {SILVER}", 2)


@pytest.mark.parametrize("source", ["--source other.docx --doc-id survey", "--doc-id survey"])
def test_a_prediction_of_another_or_an_unknown_source_is_refused_unless_allowed(source):
    prepare()
    Path("other.docx").write_bytes(document(p("Other")))
    call(f"predict output.html --out pred {source}")
    for verb in ("compare", "report"):
        assert "source mismatch" in call(f"{verb} {PAIR}", 2)
    assert "not bound" in call(f"compare {PAIR} --allow-source-mismatch")


def test_swapped_records_are_refused():
    prepare()
    assert "swapped" in call(f"compare --gold {PRED} --pred {GOLD}", 2)


def test_corrected_gold_is_used_listed_by_reconcile_and_replaced_only_by_force():
    prepare()
    call(f"bless {SILVER}")
    call(f"reconcile --gold {GOLD} --draft {SILVER}")
    edit(GOLD, "Marsh survey", "Marsh bird survey")
    assert "lost: “bird”" in call(f"compare {PAIR}", 1)
    assert "may hold corrections" in call(f"bless {SILVER}", 2)
    assert "body[0].text" in call(f"reconcile --gold {GOLD} --draft {SILVER}", 1)
    assert parse.reconcile(GOLD, SILVER) == [("body[0].text", "Marsh bird survey", "Marsh survey")]
    call(f"bless {SILVER} --force")
    assert parse.reconcile(GOLD, SILVER) == []


def test_a_prediction_cannot_be_blessed():
    prepare()
    assert "not a draft" in call(f"bless {PRED} --force", 2)


def test_a_corrected_draft_outlives_another_bootstrap():
    prepare()
    edit(SILVER, "Marsh survey", "Corrected")
    call("bootstrap survey.docx --out work")
    (kept,) = Path("work").glob("*.bak")
    assert "Corrected" in kept.read_text("utf-8")


def test_a_snapshot_shows_drift_until_it_is_updated():
    prepare()
    assert "Created" in call(f"snapshot {PRED}")
    Path(PRED).write_text(json.dumps(json.loads(Path(PRED).read_bytes())))
    assert "Unchanged" in call(f"snapshot {PRED}")
    predict(f"<p>New</p>{SURVEY_HTML}")
    for _ in range(2):
        assert call(f"snapshot {PRED}", 1).count("baseline:") == 1
    assert "Updated" in call(f"snapshot {PRED} --update")
    assert "Unchanged" in call(f"snapshot {PRED}")
    assert "its own baseline" in call(f"snapshot {PRED} --dir pred", 2)


def test_run_makes_one_table_from_a_manifest():
    prepare()
    Path("empty.md").write_text("")
    call("predict empty.md --out pred --source survey.docx --producer idle")
    entries = [
        {"doc_id": "marsh", "gold": GOLD, "pred": each} for each in (PRED, "pred/survey.idle.json")
    ]
    Path("corpus.json").write_text(json.dumps(entries))
    call("run --manifest corpus.json --out results", 1)
    names = {(each["doc_id"], each["producer"]) for each in rows("results/corpus.csv")}
    assert names == {("marsh", "html-adapter"), ("marsh", "idle")}


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ([], "lists no documents"),
        ([{"gold": GOLD}], "missing required field `pred`"),
        ([{"gold": GOLD, "pred": "nowhere.json"}], "nowhere.json"),
        ([{"gold": GOLD, "pred": PRED}] * 2, "twice"),
    ],
)
def test_a_faulty_manifest_is_refused_and_writes_nothing(entries, cause):
    prepare()
    Path("corpus.json").write_text(json.dumps(entries))
    assert cause in call("run --manifest corpus.json --out results", 2)
    assert not Path("results").exists()


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        ('"format": 1', '"format": 2, "new": 0', "newer than this Unscathed"),
        ('"level"', '"levle"', "unknown field `levle`"),
        ('"Marsh survey"', '"Marsh "survey"', "(line 10)"),
    ],
)
def test_a_record_that_cannot_be_read_is_refused_with_the_cause(before, after, cause):
    prepare()
    edit(GOLD, before, after)
    assert cause in call(f"compare {PAIR}", 2)


def test_a_file_that_is_no_document_is_refused():
    Path("notes.docx").write_text("Plain words")
    assert "notes.docx" in call("bootstrap notes.docx", 2)


def test_a_record_of_format_1_still_opens_whole():
    prepare()
    found = parse.compare(SAMPLE, PRED, allow_source_mismatch=True)
    assert {each.status for each in found.measures} == {"ok"}


def test_the_report_marks_differing_cells_and_runs_nothing_of_a_documents():
    script = "&lt;script&gt;go()&lt;/script&gt;"
    prepare(document(table(row(script, "14"))), f"<table><tr><td>{script}<td>41</table>")
    call(f"report {PAIR} --out report.html")
    page = lxml.html.parse("report.html")
    assert page.xpath("//td[@class='lost' or @class='new']/text()") == ["14", "41"]
    assert page.xpath("//script | //link | //*[@src]") == []
    assert "<script>go()</script>" in page.getroot().text_content()


def test_an_approximate_score_is_labelled_in_every_output(monkeypatch):
    monkeypatch.setattr(tables, "teds", lambda *trees: teds(*trees, most_steps=1))
    cells = [f"bird {n}" for n in range(40)]
    output = "<table>" + "".join(f"<tr><td>{each}" for each in reversed(cells))
    prepare(document(table(*map(row, cells[:30]))), output)
    assert "(approximate)" in call(f"compare {PAIR} --out results", 1)
    written = {
        each["metric"]: each["approximate"] for each in rows("results/survey.html-adapter.csv")
    }
    assert (written["teds"], written["tables"]) == ("True", "False")
    call(f"report {PAIR}")
    assert "TEDS at least" in Path("report.html").read_text("utf-8")


@pytest.mark.sweep
def test_mlflow_gets_the_scores_and_none_of_the_text(tmp_path, monkeypatch):
    monkeypatch.setenv("MLFLOW_DISABLE_TELEMETRY", "true")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{tmp_path}/mlflow.db")
    mlflow = pytest.importorskip("mlflow", reason="the mlflow extra is not installed")
    prepare(output=SURVEY_HTML.replace("three ", ""))
    call(f"compare {PAIR} --mlflow", 1)
    (logged,) = mlflow.MlflowClient().search_runs(["0"])
    assert (logged.data.params["flagged"], logged.data.metrics["teds"]) == ("text_kept", 1)
    assert "three" not in str(logged)


def test_without_mlflow_the_comparison_still_counts(monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "mlflow", None)
    caplog.set_level("WARNING")  # A run earlier in this process leaves Inspect's level behind.
    prepare()
    call(f"compare {PAIR} --mlflow")
    assert "unscathed[mlflow]" in caplog.text


def test_a_comparison_loads_no_heavy_library():
    prepare()
    program = (
        "import sys, unscathed.cli.parse as cli\n"
        f"cli.parse.compare(cli.parse.bootstrap('survey.docx'), {PRED!r}, 'results')\n"
        "print({'pandas', 'numpy', 'pydantic', 'inspect_ai'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("line", "victim"),
    [
        (f"report {PAIR} --out output.html", "output.html"),
        (f"report {PAIR} --out {GOLD}", GOLD),
        ("predict output.html --source survey.docx --producer silver --out work", SILVER),
        ("predict survey.own.json --adapter html --source survey.docx --producer own", None),
    ],
)
def test_a_file_of_another_kind_is_never_written_over(line, victim):
    prepare()
    Path("survey.own.json").write_text('{"a": "parser wrote this"}')
    before = (path := Path(victim or "survey.own.json")).read_bytes()
    assert "is there and is no" in call(line, 2)
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", ["corpus.csv", "corpus.parquet"])
def test_results_replace_earlier_results_and_no_table_of_the_users(name):
    prepare()
    Path("pairs.json").write_text(json.dumps([{"gold": GOLD, "pred": PRED}]))
    for _ in range(2):
        call("run --manifest pairs.json --out .")
    Path(name).write_text("my,documents")
    assert "is there and is no" in call("run --manifest pairs.json --out .", 2)
    assert Path(name).read_text() == "my,documents"


@pytest.mark.parametrize("given", ["in", "in/*.docx", "in/survey.DOCX in/~$survey.DOCX"])
def test_bootstrap_passes_over_the_lock_file_of_an_open_document(given):
    Path("in").mkdir()
    Path("in/survey.DOCX").write_bytes(SURVEY)
    Path("in/~$survey.DOCX").write_bytes(b"\x05Owner")
    assert call(f"bootstrap {given}") == "Wrote survey.silver.json\n"


@pytest.mark.parametrize("stem", ["契約[1]", "caf\udce9", "a.docx"])
def test_both_records_of_a_document_get_one_name_whatever_its_own(stem):
    Path(f"{stem}.DOCX").write_bytes(SURVEY)
    Path("output.HTML").write_text(SURVEY_HTML, encoding="utf-16", newline="\r\n")
    gold = parse.bootstrap(f"{stem}.DOCX", ".")
    pred = parse.predict("output.HTML", ".", source=f"{stem}.DOCX")
    assert gold.doc_id == pred.doc_id and not parse.compare(gold, pred, ".").flags


def test_a_report_replaces_an_earlier_one():
    prepare()
    call(f"report {PAIR}")
    predict("<p>Invented")
    call(f"report {PAIR}")
    assert "Invented" in Path("report.html").read_text("utf-8")


def test_a_second_document_of_one_name_loses_no_record_of_the_first():
    prepare()
    Path("survey.docx").write_bytes(document(p("Other")))
    call("bootstrap survey.docx --out work")
    assert "--doc-id" in call(f"bless {SILVER}", 2)
    call(f"bless {SILVER} --force")
    predict("<p>Other")
    for folder in ("work", "gold", "pred"):
        (kept,) = Path(folder).glob("*.bak")
        assert "Marsh survey" in kept.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [("misspelt", "[Block('header')]", "$.body[0].kind"), ("crashing", "1 / 0", "ZeroDivision")],
)
def test_a_broken_adapter_is_named_and_is_no_flag(tmp_path, monkeypatch, name, body, cause):
    Path(f"{name}_reader.py").write_text(
        f"from unscathed.parse import *\ndef extract(path): return Record(body={body})"
    )
    (about := Path(f"{name}-1.dist-info")).mkdir()
    (about / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
    (about / "entry_points.txt").write_text(f"[unscathed.parse_adapters]\n{name} = {name}_reader\n")
    monkeypatch.syspath_prepend(tmp_path)
    Path("output.txt").touch()
    assert cause in call(f"predict output.txt --adapter {name}", 2)


def test_a_document_given_for_a_record_is_sent_to_bootstrap():
    prepare()
    assert "`bootstrap` makes" in call(f"compare --gold survey.docx --pred {PRED}", 2)
