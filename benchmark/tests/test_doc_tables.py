import shutil

import pytest
from run_folders import ROOT, attempts, write_run

from unscathed.doc_tables import pages, with_tables
from unscathed.rule_reference import rule_reference
from unscathed.runs import measurements
from unscathed_scoring.errors import UnscathedError

START, END = "<!-- ranking: `make docs` writes this from runs/ -->\n", "<!-- end of ranking -->"


@pytest.mark.parametrize("file", pages(ROOT), ids=lambda file: file.name)
def test_no_table_in_the_docs_is_stale(file):
    page = file.read_text(encoding="utf-8")
    assert page == with_tables(page, ROOT / "runs"), "run `make docs`"


def test_the_rule_reference_is_not_stale():
    page = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    assert page == rule_reference(), "run `make docs`"


def test_the_table_follows_the_runs_and_a_name_in_it_is_never_markdown(tmp_path):
    write_run(tmp_path / "tool", attempts("safe", "declined"), harness="a|[b]")
    write_run(tmp_path / "script", attempts("safe", "safe"), track="agent", scripted=True)

    page = with_tables(f"Before\n{START}stale\n{END}\nAfter", tmp_path)

    assert "| 1 | a&#124;&#91;b&#93; | 50.0% (" in page
    assert "stale" not in page and "script" not in page and page.endswith(f"{END}\nAfter")


def test_a_table_without_its_end_is_refused_and_swallows_no_prose():
    with pytest.raises(UnscathedError, match="end of NAME"):
        with_tables(f"{START}Prose\n{START.replace('ranking', 'other')}{END}", ROOT / "runs")


def test_a_figure_is_recorded_only_when_asked_and_then_makes_its_page_stale(tmp_path, monkeypatch):
    folder = shutil.copytree(ROOT / "runs/measurements", tmp_path / "measurements")
    page = f"{START}{END}".replace("ranking", "measurements.suites")
    before = with_tables(page, tmp_path)

    monkeypatch.delenv(measurements.VARIABLE, raising=False)
    measurements.record("suites", "hard", {"tasks": 1200, "verified": 7})
    assert with_tables(before, tmp_path) == before

    monkeypatch.setenv(measurements.VARIABLE, str(folder))
    measurements.record("suites", "hard", {"tasks": 1200, "verified": 7})
    changed = set(with_tables(before, tmp_path).splitlines()) - set(before.splitlines())
    assert changed == {"| `hard` | 1,200 | 7 |"}
