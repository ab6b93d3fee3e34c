import pytest
from click.testing import CliRunner
from lxml import html
from run_folders import attempt, attempts, finding, random_attempts, write_run

from unscathed.cli import main
from unscathed_leaderboard import formats
from unscathed_leaderboard.site import build_site


def page_of(runs):
    return build_site([runs], runs / "site").read_text(encoding="utf-8")


def row_of(page, harness, table="ranking"):
    path = "//table[contains(@class, $table)]//tr[th/span[@class='name'] = $name]"
    [row] = html.fromstring(page).xpath(path, table=table, name=harness)
    return row


def cells(row):
    return {cell.get("data-label"): " ".join(cell.text_content().split()) for cell in row}


def board(*arguments):
    return CliRunner().invoke(main, ["board", *map(str, arguments)])


def test_the_page_shows_figures_that_equal_a_recount(tmp_path):
    rows = random_attempts(7, tasks=200)
    write_run(tmp_path / "tool", rows)

    row = row_of(page_of(tmp_path), "tool")

    shown, outcomes = cells(row), [each["outcome"] for each in rows]
    costs = [each["cost_usd"] for each in rows if each["cost_usd"] is not None]
    assert shown["Safe"] == f"{outcomes.count('safe') / 2:.1f}%"
    assert shown["Silent damage"] == f"{sum(each['silent'] for each in rows) / 2:.1f}%"
    assert shown["Tokens"] == f"{sum(each['tokens'] for each in rows) / 200:,.0f}"
    assert shown["Cost"] == f"${sum(costs) / len(costs):.4f}*"
    assert {part.get("class"): part.get("style") for part in row.find_class("bar")[0]} == {
        outcome: f"flex-grow: {outcomes.count(outcome)}" for outcome in outcomes
    }


def test_defect_classes_are_shares_of_all_attempts(tmp_path):
    twice = [finding("lost-object"), finding("lost-object"), finding("formatting", "warning")]
    rows = [attempt(0, "damaged", findings=twice), attempt(1, "damaged", findings=twice[:1])]
    write_run(tmp_path / "tool", [*rows, attempt(2), attempt(3)])

    row = row_of(page_of(tmp_path), "tool", "defects")

    assert row.xpath("../../thead//th/text()")[1:] == ["lost object", "formatting"]
    assert row.xpath("td/text()") == ["50.0%", "25.0%"]


def test_an_unknown_cost_is_not_shown_as_free(tmp_path):
    write_run(tmp_path / "unpriced", attempts("safe"))
    write_run(tmp_path / "free", attempts("safe", cost_usd=0))

    page = page_of(tmp_path)

    assert cells(row_of(page, "unpriced"))["Cost"] == "unknown"
    assert cells(row_of(page, "free"))["Cost"] == "$0.00"


def test_rounding_hides_neither_one_failure_nor_a_small_cost():
    assert [formats.percent(n / 5000) for n in (0, 1, 4999, 5000)] == [
        "0.0%",
        "<0.1%",
        ">99.9%",
        "100.0%",
    ]
    assert formats.dollars(0.00001) == "<$0.0001"


def test_controls_partial_and_unisolated_runs_are_marked(tmp_path):
    write_run(tmp_path / "reference", attempts("safe", "safe"), track="control")
    write_run(tmp_path / "stopped", attempts("safe"), suite_size=2, isolated=False)

    page = page_of(tmp_path)

    stopped = row_of(page, "stopped")
    assert row_of(page, "reference").xpath("preceding::h3[1]/text()") == ["Controls"]
    assert [mark.text for mark in stopped.find_class("mark")] == ["partial", "unisolated"]
    assert stopped.find_class("rank")[0].text == "–"
    assert "1 of 2 attempts" in cells(stopped)["Outcomes"]


def test_a_scripted_model_is_never_on_the_page(tmp_path):
    write_run(tmp_path / "a", attempts("safe"), track="agent", model="mockllm/m", scripted=True)

    page = page_of(tmp_path)

    assert "mockllm" not in page and "<table" not in page
    assert "1 run with a scripted model" in page


def test_the_page_holds_nothing_from_the_documents(tmp_path):
    row = attempt("secret", "damaged", document="secret.docx", message="secret", family="secret")
    write_run(tmp_path / "secret" / "tool", [{**row, "findings": [finding("text", text="secret")]}])

    assert "secret" not in page_of(tmp_path)


def test_names_stay_text_and_nothing_is_loaded_from_outside(tmp_path):
    text = '"><script>x</script>'
    named = dict.fromkeys(["harness", "description", "model", "suite"], text)
    rows = [attempt(0, "damaged", findings=[finding(text)])]
    write_run(tmp_path / "tool", rows, versions={text: text}, **named)

    page = page_of(tmp_path)

    assert row_of(page, text) is not None
    assert "<script" not in page
    links = [link for _, _, link, _ in html.fromstring(page).iterlinks()]
    assert all(link.startswith(("#", "data:")) for link in links)


def test_board_replaces_its_own_page_but_nobody_elses(tmp_path):
    run, page = write_run(tmp_path / "tool", attempts("safe")), tmp_path / "a/b/index.html"
    assert [board(run, "--out", page.parent).exit_code for _ in range(2)] == [0, 0]
    page.write_text("My home page")

    result = board(run, "--out", page.parent)

    assert (result.exit_code, page.read_text()) == (2, "My home page")


@pytest.mark.parametrize(("name", "cause"), [(".", "holds no run.json"), ("x", "is not a folder")])
def test_board_names_a_folder_that_is_not_a_run_and_writes_nothing(tmp_path, name, cause):
    result = board(tmp_path / name, "--out", tmp_path / "site")

    assert result.exit_code == 2 and cause in result.output
    assert not (tmp_path / "site").exists()
