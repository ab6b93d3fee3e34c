"""`unscathed parse rank`: running parsers, storing what they write, and whose a failure is."""

import csv
import json
import shutil

import docx
import pytest
from command_line import invoke
from run_support import fail_to_start, lines_of, needs_bubblewrap  # noqa: F401

from unscathed import parse
from unscathed.corpus.manifest import real_documents
from unscathed.harnesses.manifest import builtin_harnesses, builtin_parsers
from unscathed.parse.metrics import METRICS
from unscathed.paths import DATA
from unscathed.reading_track.aspects import ASPECTS
from unscathed.reading_track.documents import choose_documents
from unscathed_leaderboard.studies.reading import Result

SECRET = "Nightjar"
WORDS = f"{SECRET} will be bought in spring."
PRINTS_THE_TEXT = f"echo '{WORDS}' # {{input}}"


def write_document(path, text=WORDS, header=None):
    document = docx.Document()
    document.add_paragraph(text)
    if header:
        document.sections[0].header.paragraphs[0].text = header
    path.parent.mkdir(exist_ok=True)
    document.save(path)
    return path


def write_parser(folder, script=PRINTS_THE_TEXT, writes="markdown", more=""):
    folder.mkdir(exist_ok=True)
    command = json.dumps(["sh", "-c", script])
    manifest = f'description = "For a test."\ntrack = "reading"\ncommand = {command}\nwrites = "{writes}"\n'
    (folder / "harness.toml").write_text(manifest + more)
    return folder


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def folder(tmp_path):
    return write_document(tmp_path / f"{SECRET} deal" / f"{SECRET}.docx", header="Draft").parent


@pytest.fixture
def rank(folder, out):
    def run(*parsers, options=(), exit_code=0):
        chosen = (word for each in parsers for word in ("--parser", each))
        return invoke("parse", "rank", folder, *chosen, *options, "--out", out, exit_code=exit_code)

    return run


def shares(out):
    return {each.name: each.overall.shares for each in Result.read(out).standings}


def test_a_command_is_ranked_on_a_confidential_folder_and_the_site_shows_nothing_of_it(
    rank, folder, out, tmp_path
):
    (folder / f"~${SECRET}.docx").write_bytes(b"lock")
    (folder / "protected.docx").write_bytes(b"not a zip file")
    shutil.copy(folder / f"{SECRET}.docx", folder / "copy.DOCX")
    said = rank(write_parser(tmp_path / "mine"))
    assert "protected.docx is left out" in said
    result = Result.read(out)
    assert (len(result.documents), result.unreadable) == (1, 1)
    assert shares(out) == {"mine": (0.5, 0.5, 0)}
    [flag] = csv.DictReader((out / "flags.csv").read_text().splitlines())
    assert (flag["metric"], flag["status"]) == ("headers", "inexpressible")
    assert SECRET in flag["document"] and "Draft" in flag["evidence"]
    invoke("board", out, "--out", tmp_path / "site")
    public = [out / "study.json", *(tmp_path / "site").rglob("*.*")]
    assert not [path for path in public if SECRET.encode() in path.read_bytes()]


def test_a_loss_costs_the_same_in_any_format_and_is_the_parsers_if_it_could_have_said_it(
    rank, out, tmp_path
):
    script = f"echo '<p>{WORDS}</p>' > {{output}} # {{input}}"
    able = write_parser(tmp_path / "able", script, "html", 'expresses = ["headers"]')
    rank(able, write_parser(tmp_path / "unable"))
    assert shares(out) == {"able": (0.5, 0, 0.5), "unable": (0.5, 0.5, 0)}


def test_a_table_whose_merges_are_lost_scores_no_more_as_markdown_than_as_html(
    rank, folder, out, tmp_path
):
    document = docx.Document()
    first, second, *below = document.add_table(2, 2)._cells
    for cell, text in zip([first.merge(second), *below], ("Fees", "Survey", "Design"), strict=True):
        cell.text = text
    document.save(folder / f"{SECRET}.docx")
    html = "<table><tr><td>Fees<td><tr><td>Survey<td>Design</table>"
    rank(
        write_parser(tmp_path / "html", f"echo '{html}' # {{input}}", "html"),
        write_parser(tmp_path / "md", r"printf '|Fees||\n|-|-|\n|Survey|Design|\n' # {input}"),
    )
    html, md = map(shares(out).get, ("html", "md"))
    assert md.kept == html.kept < 1
    assert (md.lost_by_parser, html.lost_by_format) == (0, 0)


def test_a_crash_or_an_unusable_output_scores_nothing_and_stays_counted(rank, out, tmp_path):
    faults = {
        "exited with status 3": ("exit 3 # {input}", "html"),
        "left no output.html": ("true {input} {output}", "html"),
        "its output is empty": ("true {input}", "markdown"),
        "is not": ("echo '{' # {input}", "docling"),
    }
    rank(*(write_parser(tmp_path / f"p{n}", *each) for n, each in enumerate(faults.values())))
    standings = Result.read(out).standings
    assert [(each.rank, each.failures, each.overall.score.value) for each in standings] == [(1, 1, 0)] * 4  # fmt: skip
    flags = csv.DictReader((out / "flags.csv").read_text().splitlines())
    assert all(fault in flag["evidence"] for fault, flag in zip(faults, flags, strict=True))


def test_a_parser_runs_again_only_for_a_new_document_a_lost_output_or_a_changed_harness(
    rank, folder, out, tmp_path
):
    def runs_after(*parsers, **options):
        rank(*parsers, **options)
        return len(lines_of(out / "mine" / "readings.jsonl"))

    mine = write_parser(tmp_path / "mine")
    assert runs_after(mine) == runs_after(mine) == 1
    write_document(folder / "new.docx", "Other words.")
    assert "Not ranked" in rank(options=["--score-only"], exit_code=1)
    assert runs_after(mine) == 2
    shutil.rmtree(out / "mine" / "outputs")
    assert runs_after(mine) == 4
    assert runs_after(write_parser(mine, "echo changed # {input}")) == 6
    before = shares(out)
    shutil.rmtree(mine)
    (out / "study.json").unlink()
    assert runs_after(options=["--score-only"]) == 6 and shares(out) == before


def test_a_failure_of_ours_is_never_the_parsers(rank, folder, out, tmp_path, monkeypatch):
    mine, real = write_parser(tmp_path / "mine"), parse.predict
    write_document(folder / "other.docx")
    with monkeypatch.context() as patch:
        fail_to_start(patch, 10**6)
        assert "no namespaces left" in rank(mine, exit_code=1)
    assert lines_of(out / "mine" / "readings.jsonl") == []

    def faulty(output, *, source, **options):
        return 1 / 0 if source.name == "other.docx" else real(output, source=source, **options)

    with monkeypatch.context() as patch:
        patch.setattr(parse, "predict", faulty)
        assert "scoring failed" in rank(mine, exit_code=1)
    [standing] = Result.read(out).standings
    assert (standing.rank, standing.failures, standing.marks) == (None, 0, ["partial"])
    rank(options=["--score-only"])
    assert Result.read(out).standings[0].rank == 1


@pytest.mark.parametrize(
    ("parser", "message"),
    [
        ({"writes": "latex"}, "no adapter `latex`"),
        ({"script": "cat"}, "names the document as {input}"),
        ({"more": 'expresses = ["header"]'}, "`header` is not one of"),
    ],
)
def test_a_faulty_harness_is_refused_before_anything_runs(rank, out, tmp_path, parser, message):
    assert message in rank(write_parser(tmp_path / "mine", **parser), exit_code=2)
    assert not out.exists()


def test_a_folder_of_other_files_is_not_written_to(folder, tmp_path):
    words = "parse", "rank", folder, "--parser", write_parser(tmp_path / "mine"), "--out", folder
    assert "holds something else" in invoke(*words, exit_code=2)


def test_parsers_and_editors_keep_to_their_own_tracks(rank, out, tmp_path):
    assert len(builtin_parsers()) == 6
    assert "reading" not in {each.track for each in builtin_harnesses()}
    assert "is not a parser" in rank(DATA / "harnesses" / "noop", exit_code=2)
    mine = write_parser(tmp_path / "mine")
    assert "parse rank" in invoke("run", "--harness", mine, "--out", out, exit_code=2)


def test_every_metric_counts_towards_one_aspect():
    assert sorted(name for names in ASPECTS.values() for name in names) == sorted(METRICS)


def test_the_published_results_are_of_the_built_in_parsers_on_all_real_documents():
    result = Result.read(DATA / "runs" / "reading")
    real = [f"real/{each.name}" for each in real_documents() if each.kind == "docx"]
    assert result.documents == real and all(map(result.is_complete, result.parsers))
    digests = {name: parser.harness_digest for name, parser in result.parsers.items()}
    assert digests == {each.name: each.digest for each in builtin_parsers()}


@pytest.mark.sweep
def test_each_built_in_parser_keeps_the_outline_and_table_of_an_agreement(out):
    [source] = choose_documents([str(DATA / "corpus/builtin/services-agreement.docx")])
    invoke("parse", "rank", source.path, "--out", out)
    rows = Result.read(out).rows
    assert len(rows) == 6 and {row.document for row in rows} == {"builtin/services-agreement.docx"}
    for row in rows:
        assert row.scores["text_kept"] > 0.9 and row.scores["tables"] == 1, row


def test_a_document_whose_name_is_not_utf_8_is_ranked(rank, folder, out, tmp_path):
    next(folder.iterdir()).rename(folder / "caf\udce9.DOCX")
    rank(write_parser(tmp_path / "printer"))
    assert [row.failed for row in Result.read(out).rows] == [False]
