import csv
import json
from collections import Counter
from pathlib import Path
from statistics import fmean
from urllib.parse import urlsplit

import duckdb
import pytest
from command_line import invoke
from lxml import etree, html
from run_folders import ROOT, attempt, attempts, build, finding, page, words_of, write_run
from sample_site import WRITTEN, sample_site

from unscathed_leaderboard import formats
from unscathed_leaderboard.site import limits


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return sample_site(tmp_path_factory.mktemp("sample"))


def row_of(found, harness, table="ranking"):
    path = "//table[contains(@class, $table)]//tr[th//span[@class='name'] = $name]"
    [row] = found.xpath(path, table=table, name=harness)
    return row


def cells(row):
    return {cell.get("data-label"): words_of(cell[0]) for cell in row if len(cell)}


def share(rows, test):
    return f"{fmean(map(test, rows)):.1%}"


def is_safe(row):
    return row["outcome"] == "safe"


@pytest.mark.parametrize("harness", WRITTEN)
def test_the_ranking_equals_a_recount_of_the_rows(site, harness):
    rows, row = WRITTEN[harness], row_of(page(site), harness)
    both_safe = [is_safe(a) and is_safe(b) for a, b in zip(rows[::2], rows[1::2], strict=True)]
    per_edit = sum(each["cost_usd"] for each in rows) / sum(map(is_safe, rows))

    shown = cells(row)

    assert shown["Safe"] == share(rows, is_safe)
    assert shown["Silent damage"] == share(rows, lambda each: each["silent"])
    assert shown["Safe on all (k) tries"] == f"{fmean(both_safe):.1%} (2)"
    assert shown["Tokens"] == f"{fmean(each['tokens'] for each in rows):,.0f}"
    assert shown["Cost per safe edit"] == f"${per_edit:.{4 if per_edit < 1 else 2}f}"
    assert {part.get("class"): part.get("style") for part in row.find_class("bar")[0]} == {
        outcome: f"flex-grow: {count}"
        for outcome, count in Counter(r["outcome"] for r in rows).items()
    }


def test_the_heat_maps_and_the_head_to_head_equal_a_recount(site):
    fast, careful, suite = (
        WRITTEN["agent-fast"],
        WRITTEN["agent-careful"],
        page(site / "suites/hard"),
    )

    def cell(anchor):
        return suite.xpath(
            "//table[contains(@class, 'heat')]//a[contains(@href, $end)]/text()", end=anchor
        )[0]

    in_family = [is_safe(each) for each in fast if each["family"] == "comment"]
    gap = fmean(map(is_safe, careful)) - fmean(map(is_safe, fast))
    assert cell("fast-made-up-large.html#class-text") == share(
        fast, lambda r: finding("text") in r["findings"]
    )
    assert cell("fast-made-up-large.html#family-comment") == f"{fmean(in_family):.0%}"
    assert cell("versus-agent-careful-made-up-large--agent-fast") == f"{100 * gap:+.1f}"
    assert f"−{100 * gap:.1f} (" in words_of(
        suite.xpath("//table[@class='list careful']//tr[th/a='agent-fast']")[0]
    )


def test_neither_a_decline_nor_a_lead_in_safe_rate_hides_silent_damage(tmp_path):
    def rows(*groups):
        pairs = [(outcome, family) for count, outcome, family in groups for _ in range(count)]
        return [
            attempt(n, outcome, family=family, silent=outcome == "damaged")
            for n, (outcome, family) in enumerate(pairs)
        ]

    bold = (30, "safe", "replace"), (10, "damaged", "comment"), (10, "declined", "set_cell")
    shy = (30, "declined", "replace"), (10, "declined", "comment"), (10, "declined", "set_cell")
    write_run(tmp_path / "runs/bold", rows(*bold))
    write_run(tmp_path / "runs/shy", rows(*shy))

    out = build(tmp_path / "site", tmp_path / "runs")

    assert "20.0% of attempts, for bold. That is 25.0% of those" in words_of(page(out))
    versus = page(out, "versus-*.html")
    assert "But bold also does more silent damage." in words_of(versus)
    assert list(map(words_of, versus.xpath("//tr[th='replace']/td"))) == ["100.0%", "declined"]


def test_a_library_shows_what_it_takes_on_beside_how_safe_it_is_there(site):
    shown = cells(row_of(page(site), "python-docx"))
    assert [shown[key] for key in ("Safe", "Takes on", "Safe on those")] == [
        "12.5%",
        "75.0%",
        "16.7%",
    ]


def test_the_frontier_leaves_out_whoever_is_dearer_and_no_safer(site):
    [chart] = page(site).xpath("//svg[@aria-label='Agents: safety against cost']")
    best = {point[0].text.split()[0] for point in chart.find_class("best")}
    assert best == {"agent", "agent-fast", "agent-careful"}


def test_every_link_leads_to_a_place_in_the_site_and_nothing_is_loaded_from_outside(site):
    pages = {path: html.fromstring(path.read_bytes()) for path in site.rglob("*.html")}
    ids = {path: found.xpath("//@id") for path, found in pages.items()}
    links = {(path, link) for path in pages for _, _, link, _ in pages[path].iterlinks()}
    reached = set()
    for path, link in links:
        url = urlsplit(link)
        if url.scheme:
            assert link == "data:,"
            continue
        reached.add(target := (path.parent / (url.path or path.name)).resolve())
        assert not link.startswith("/") and target.is_file(), (path, link)
        assert not url.fragment or ids[target].count(url.fragment) == 1, (path, link)
    assert reached >= pages.keys()


def test_the_downloads_agree_with_one_another_and_with_the_rows(site):
    table = duckdb.read_parquet(str(site / "data/attempts.parquet"))
    rows = [dict(zip(table.columns, row, strict=True)) for row in table.fetchall()]
    with (site / "data/attempts.csv").open(newline="") as file:
        as_csv = list(csv.DictReader(file))
    forms = rows, as_csv, json.loads((site / "data/attempts.json").read_text())
    for form in forms:
        counts = Counter(row["outcome"] for row in form if row["harness"] == "agent")
        assert counts == Counter(row["outcome"] for row in WRITTEN["agent"])
    ranking = {row["harness"]: row for row in json.loads((site / "data/ranking.json").read_text())}
    assert ranking["agent"]["safe_rate"] == fmean(map(is_safe, WRITTEN["agent"]))


def test_a_badge_gives_the_rates(site):
    badge = etree.parse(site / "suites/quick/badge-python-docx.svg").getroot()
    assert badge.get("aria-label") == "unscathed · quick: 12.5% safe · 50.0% silent"


def test_rounding_hides_neither_one_failure_nor_a_small_cost():
    assert [formats.percent(n / 5000) for n in (0, 1, 4999, 5000)] == [
        "0.0%",
        "<0.1%",
        ">99.9%",
        "100.0%",
    ]
    assert formats.dollars(0.00001) == "<$0.0001"


def test_whatever_weakens_a_result_is_marked_and_a_script_is_left_out(tmp_path):
    write_run(tmp_path / "reference", attempts("safe", "safe"), track="control")
    write_run(tmp_path / "stopped", attempts("safe"), suite_size=2, isolated=False)
    write_run(tmp_path / "unstarted", [], suite_size=2)
    write_run(tmp_path / "unpriced", attempts("safe", "safe"), track="agent", self_reported=True)
    write_run(tmp_path / "free", attempts("safe", "safe", cost_usd=0), track="agent")
    write_run(
        tmp_path / "script",
        attempts("safe", "error"),
        track="agent",
        model="mockllm/m",
        scripted=True,
    )

    site = build(tmp_path / "site", tmp_path)

    front = page(site)
    stopped, unpriced = row_of(front, "stopped"), row_of(front, "unpriced")
    assert row_of(front, "reference").getparent().getparent().get("class") == "ranking control"
    assert [mark.text for mark in stopped.find_class("mark")] == ["partial", "unisolated"]
    assert words_of(stopped[0]) == "–" and "1 of 2 attempts" in words_of(stopped)
    assert [mark.text for mark in unpriced.find_class("mark")] == ["self-reported"]
    assert (cells(unpriced)["Cost"], cells(row_of(front, "free"))["Cost"]) == ("unknown", "$0.00")
    assert "1 run with a scripted model" in words_of(front)
    assert not any(b"mockllm" in path.read_bytes() for path in site.rglob("*.*"))


def test_versions_of_a_suite_are_ranked_apart_and_a_pipeline_shows_both(tmp_path):
    write_run(tmp_path / "old/tool", attempts("error"), scorer_digest="e" * 64)
    write_run(tmp_path / "new/tool", attempts("safe"), started="2026-02-01T00:00:00+00:00")

    site = build(tmp_path / "site", tmp_path)

    assert [words_of(tab) for tab in page(site).xpath("//a[@data-tab]")] == [
        "quick",
        "quick (earlier, bbbbbbbb/eeeeeeee)",
    ]
    history = page(site / "suites/quick", "pipeline-*").xpath(
        "//div[@aria-label='Results over time']//tbody/tr"
    )
    assert [(row[1].text, row[6].text.strip()) for row in history] == [
        ("2026-01-01", "0.0%"),
        ("2026-02-01", "100.0%"),
    ]


def test_two_versions_of_one_harness_can_be_told_apart(tmp_path):
    for version in "12":
        fields = {"harness_digest": version * 64, "versions": {"tool": f"{version}.0"}}
        write_run(tmp_path / version / "tool", attempts("safe"), **fields)

    rows = page(build(tmp_path / "site", tmp_path)).xpath("//table[@data-sorted]/tbody/tr/th")

    assert [words_of(each) for each in rows] == [
        f"tool 2026-01-01, {version * 8} {version}.0 · Edits documents." for version in "12"
    ]


def test_text_from_a_run_stays_text_in_pages_file_names_and_csv(tmp_path):
    text = '=1+1/../../"><script>x</script><b onload="x">'
    names = dict.fromkeys(["task", "family", "document", "message", "tooling"], text)
    row = attempt(0, "damaged", findings=[finding(text, text=text) | {"code": text}]) | names
    named = dict.fromkeys(
        ["harness", "description", "model", "suite", "harness_digest", "sandbox"], text
    )
    write_run(tmp_path / "run/tool", [row], versions={text: text}, limits={text: text}, **named)

    site = build(tmp_path / "site", tmp_path / "run", "--private")

    assert row_of(page(site), text) is not None and text in words_of(page(site, "evidence-*"))
    assert {path.name for path in tmp_path.iterdir()} == {"run", "site"}
    for path in [*site.rglob("*.html"), *site.rglob("*.svg")]:
        assert not html.fromstring(path.read_bytes()).xpath("//script[. = 'x'] | //@onload | //b")
    for path in site.glob("data/*.csv"):
        values = [value for line in csv.reader(path.read_text().splitlines()) for value in line]
        assert f"'{text}" in values and not any(value.startswith("=") for value in values)


def test_pages_are_bounded_and_each_figure_keeps_an_example(tmp_path, monkeypatch):
    for name in ("TASK_PAGES", "DUELLISTS", "FRONT_ROWS", "TEXT_DOWNLOAD_ROWS"):
        monkeypatch.setattr(limits, name, 2)
    for name in "abc":
        rows = attempts(*["damaged"] * 9, silent=True, findings=[finding("text")])
        write_run(tmp_path / name, [*rows, attempt(9, "broken", findings=[finding("package")])])

    site = build(tmp_path / "site", tmp_path, "--evidence", 6)

    kinds = Counter(path.name.split("-")[0] for path in site.rglob("*.html"))
    assert [kinds[each] for each in ("evidence", "task", "versus", "pipeline")] == [6, 2, 1, 3]
    assert len(page(site).xpath("//table[@data-sorted]/tbody/tr")) == 2
    assert [path.name for path in site.glob("data/attempts.*")] == ["attempts.parquet"]
    for name in "abc":
        found = page(site, f"pipeline-{name}.html")
        assert all(
            found.get_element_by_id(each).find_class("shown")
            for each in ("silent", "class-package")
        )
        assert len(found.xpath("//div[@aria-label='Against the others']//tbody/tr")) == 2


def test_a_new_site_replaces_the_old_one_whole_and_nobody_elses_file(tmp_path):
    first, second = (write_run(tmp_path / name, attempts("error")) for name in ("first", "second"))
    site = tmp_path / "a/b"
    site.mkdir(parents=True)
    (site / "index.html").write_text('<meta name="generator" content="Unscathed">')
    (site / "CNAME").write_text("mine")
    build(site, first)
    (theirs := site / "suites/quick/pipeline-second.html").write_text("mine")

    assert "would be lost" in invoke("board", second, "--out", site, exit_code=2)
    assert theirs.read_text() == "mine" and list(site.rglob("*first*"))
    theirs.unlink()
    build(site, second)
    assert not list(site.rglob("*first*")) and (site / "CNAME").read_text() == "mine"

    (site / "index.html").write_text("My home page")
    invoke("board", second, "--out", site, exit_code=2)
    assert (site / "index.html").read_text() == "My home page"


def test_a_file_where_the_site_needs_a_folder_stops_it_before_anything_is_written(tmp_path):
    run = write_run(tmp_path / "tool", attempts("safe"))
    (site := tmp_path / "site").mkdir()
    (site / "suites").write_text("mine")

    assert "would be lost" in invoke("board", run, "--out", site, exit_code=2)
    assert [path.name for path in site.iterdir()] == ["suites"]


def test_a_list_of_files_from_a_newer_version_is_refused(tmp_path):
    (tmp_path / "unscathed-files.json").write_text('{"format": 2}')
    assert "upgrade" in invoke("board", ROOT / "runs", "--out", tmp_path, exit_code=2)


@pytest.mark.parametrize(("name", "cause"), [(".", "holds no run.json"), ("x", "is not a folder")])
def test_board_names_a_folder_that_is_not_a_run_and_writes_nothing(tmp_path, name, cause):
    assert cause in invoke("board", tmp_path / name, "--out", tmp_path / "site", exit_code=2)
    assert not (tmp_path / "site").exists()


def test_runs_of_format_1_make_a_site(tmp_path):
    site = build(
        tmp_path, ROOT / "benchmark/tests/run_format_1", ROOT / "runs/quick", "--evidence", 3
    )
    names = {each.text for each in page(site).find_class("name")}
    assert names >= {path.parent.name for path in Path(ROOT, "runs/quick").glob("*/run.json")}
    assert len(list(site.glob("suites/*"))) == 2
