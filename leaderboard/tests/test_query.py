import json
import os
import re
import signal
import threading

import pytest
from command_line import invoke
from run_folders import QUICK, ROOT, attempt, write_run

from unscathed_leaderboard.database import open_runs
from unscathed_leaderboard.views import query


def test_findings_join_the_ranking_and_keep_their_words():
    sql = (
        "SELECT task, rank, message FROM findings JOIN ranking USING (entry) WHERE code = 'FID001'"
    )

    found = json.loads(invoke("query", sql, QUICK, "--format", "json"))

    [row] = [each for each in found if each["task"] == "services-fee-under-comment"]
    assert row["rank"] == 1 and "has lost its anchor" in row["message"]


def test_the_docs_name_every_column_of_every_view():
    sql = "SELECT DISTINCT column_name FROM duckdb_columns() WHERE schema_name = 'main' AND NOT internal"
    columns = {re.sub("_(low|high)$", "", name) for (name,) in query([QUICK], sql)[1]}
    documented = set(re.findall(r"`(\w+)`", (ROOT / "docs/leaderboard.md").read_text()))
    assert "safe_rate" in columns and columns - documented == set()


def test_a_message_stays_text_in_a_terminal_and_in_a_spreadsheet(tmp_path):
    write_run(tmp_path / "tool", [attempt(0, message="=A1\x1b[2J")])
    words = ("query", "SELECT message, -1 AS n, tokens FROM attempts", tmp_path)

    assert invoke(*words).splitlines()[1] == "=A1 [2J  -1  NULL"
    assert invoke(*words, "--format", "csv").splitlines()[1] == '"\'=A1\x1b[2J",-1,""'


def test_json_keeps_every_column_and_numbers_stay_numbers():
    sql = "SELECT 1.25 AS a, 2 AS a, 3 AS a_1, 'nan'::DOUBLE AS a, DATE '2026-01-02' AS day"

    found = json.loads(invoke("query", sql, QUICK / "reference", "--format", "json"))

    assert found == [{"a": 1.25, "a_2": 2, "a_1": 3, "a_3": None, "day": "2026-01-02"}]


def test_a_query_may_start_with_a_comment_and_may_be_in_a_file(tmp_path):
    sql = "-- rate = safe / all\nSELECT 'é' AS word"
    (file := tmp_path / "my query.SQL").write_text(sql, encoding="utf-16", newline="\r\n")

    for given in (sql, file):
        assert invoke("query", given, QUICK / "reference") == "word\né\n"


@pytest.mark.parametrize(("sql", "cause"), [("FROM nowhere", "The views are"), (" ", "is empty")])
def test_a_wrong_query_is_refused_with_the_cause(sql, cause):
    assert cause in invoke("query", sql, QUICK / "reference", exit_code=2)


def test_ctrl_c_ends_a_long_query(monkeypatch):
    def press_soon(*arguments):
        threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()

    monkeypatch.setattr("unscathed_leaderboard.views.create_views", press_soon)
    with pytest.raises(KeyboardInterrupt):
        query([QUICK / "reference"], "SELECT max(hash(i)) FROM range(1e12::BIGINT) AS t(i)")


def test_ctrl_c_that_duckdb_notices_is_no_crash():
    with pytest.raises(KeyboardInterrupt), open_runs([QUICK / "reference"]):
        raise RuntimeError("Query interrupted")
