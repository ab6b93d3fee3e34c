"""The ranking of parsers: what its score rewards, and what its page shows."""

import csv
import json
import random
from statistics import fmean

import duckdb
import pytest
from click.testing import CliRunner

from unscathed.cli import main
from unscathed.runs.studies import write_study
from unscathed_leaderboard.intervals import mean_share
from unscathed_leaderboard.studies.reading import Result

METRICS = {"kept": "Text", "added": "Text", "comments": "Comments", "aside": "Text"}
PARSER = {
    "description": "For a test.",
    "writes": "html",
    "harness_digest": "0",
    "versions": {},
    "sandbox": "bubblewrap",
    "isolated": True,
    "limits": {},
}


def row(parser, document="a", *, inexpressible=(), failed=False, **scores):
    flagged = [name for name in scores if scores[name] < 1 and name not in inexpressible]
    excused = dict.fromkeys(inexpressible, 1)
    found = {"scores": scores, "flagged": flagged, "excused": excused, "failed": failed}
    return {"parser": parser, "document": str(document), **found}


def result(*rows):
    return Result(
        scorer_digest="0",
        documents=list(dict.fromkeys(each["document"] for each in rows)),
        metrics={
            name: {"aspect": aspect, "meaning": "", "counts": name != "aside"}
            for name, aspect in METRICS.items()
        },
        parsers={each["parser"]: PARSER for each in rows},
        rows=rows,
    )


def ranks(*rows):
    return {each.name: each.rank for each in result(*rows).standings}


def board(folder, out, exit_code=0):
    done = CliRunner().invoke(
        main, ["board", str(folder), "--out", str(out)], catch_exceptions=False
    )
    assert done.exit_code == exit_code, done.output
    return done.output


def test_the_score_is_a_mean_over_documents_of_a_mean_over_aspects_of_the_product_of_metrics():
    rows = (
        row("p", "a", kept=0.5, added=0.8, aside=0, comments=1),
        row("p", "b", kept=1, added=0.25),
    )
    [standing] = result(*rows).standings
    assert standing.overall.score.value == pytest.approx(((0.4 + 1) / 2 + 0.25) / 2)


def test_what_a_format_cannot_express_is_shown_apart_and_costs_as_much():
    rich = row("rich", kept=0.8, comments=0)
    poor = row("poor", kept=0.8, comments=0, inexpressible=["comments"])
    shares = {each.name: each.overall.shares for each in result(rich, poor).standings}
    assert shares["rich"] == pytest.approx((0.4, 0, 0.6))
    assert shares["poor"] == pytest.approx((0.4, 0.5, 0.1))


def test_parsers_share_a_rank_until_the_documents_separate_them():
    def on(count):
        return [row(p, n, kept=k) for p, k in (("a", 0.9), ("b", 0.7)) for n in range(count)]

    assert ranks(*on(3)) == {"a": 1, "b": 1}
    assert ranks(*on(40)) == {"a": 1, "b": 2}


def test_a_parser_that_lacks_a_document_has_no_rank_however_well_it_did():
    rows = row("whole", "a", kept=0.1), row("whole", "b", kept=0.1), row("part", "a", kept=1)
    assert ranks(*rows) == {"whole": 1, "part": None}


@pytest.mark.parametrize(("shape", "size"), [((8, 2), 66), ((0.1, 0.1), 20), ((2, 0.05), 6)])
def test_the_interval_covers_the_true_mean(shape, size):
    draw, truth = random.Random(1), shape[0] / sum(shape)
    samples = ([draw.betavariate(*shape) for _ in range(size)] for _ in range(300))
    assert fmean(each.low <= truth <= each.high for each in map(mean_share, samples)) >= 0.93


def test_the_page_keeps_names_as_text_and_its_downloads_agree(tmp_path):
    name = "=<script>x</script>"
    rows = row(name, kept=0.5, comments=0, inexpressible=["comments"]), row("b", failed=True, kept=0, comments=0)  # fmt: skip
    write_study(tmp_path / "run", result(*rows))
    board(tmp_path / "run", tmp_path / "site")
    folder = tmp_path / "site/studies/reading"
    page = (folder / "index.html").read_text()
    assert "<script>x" not in page and "&lt;script&gt;x" in page and "25.0%" in page
    assert 'href="scores.parquet"' in page
    ranking = list(csv.DictReader((folder / "ranking.csv").read_text().splitlines()))
    assert [(each["parser"], each["score"]) for each in ranking] == [
        (f"'{name}", "0.25"),
        ("b", "0.0"),
    ]
    statuses = duckdb.read_parquet(str(folder / "scores.parquet")).select("status").fetchall()
    assert statuses == [("flagged",), ("inexpressible",), ("failed",), ("failed",)]


def test_a_repeated_row_stops_the_build(tmp_path):
    stored = result(row("p", kept=1)).model_dump()
    stored["rows"] *= 2
    (tmp_path / "study.json").write_text(json.dumps(stored))
    assert "is repeated" in board(tmp_path, tmp_path / "site", exit_code=2)
