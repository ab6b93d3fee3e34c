"""`unscathed ledger`, on a user's ledger and test command."""

import json
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from unscathed.cli import main
from unscathed.ledger import project

LEDGER = """\
format: 1
name: mine
covers: []
features:
  bold: {title: Bold, status: supported, tests: test_bold}
  lists:
    title: Lists
    status: partial
    losses: [Restarts are dropped]
    tests: [test_lists]
  charts: {title: Charts, status: unsupported}
  notes: {title: Notes, status: unsupported}
"""
BOTH = '<testcase name="test_bold"/><testcase name="test_lists"/>'
BASELINE = "--baseline", "baseline.json"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    Path("ledger.yaml").write_text(LEDGER)


def call(*arguments):
    return CliRunner().invoke(main, ["ledger", *arguments], catch_exceptions=False)


def reporting(cases=BOTH, then="true", to="{report}"):
    return "sh", "-c", f'echo "$0" > {to}; {then}', f"<testsuite>{cases}</testsuite>"


def run(*options, command=None):
    return call("ledger.yaml", *options, "--", *(command or reporting()))


def edit(old, new):
    text = Path("ledger.yaml").read_text()
    assert old in text
    Path("ledger.yaml").write_text(text.replace(old, new))


def fails(result, words, code=1):
    assert (result.exit_code, words in result.output) == (code, True), result.output


def test_a_partial_claim_earns_half():
    result = run()
    assert result.exit_code == 0
    assert result.output.splitlines()[1].split() == ["mine", "4", "2", "2", "1", "1", "37.5%"]


def test_under_pytest_only_a_test_that_ran_and_passed_proves_a_claim():
    Path("tests").mkdir()
    Path("tests/test_it.py").write_text(
        "import pytest\n"
        "class TestRuns:\n    def test_good(self): pass\n"
        "def test_wrong(): assert False\n"
        "def test_put_off(): pytest.skip()\n"
        "@pytest.mark.xfail\ndef test_hoped_for(): assert False\n"
        "@pytest.mark.parametrize('n', ['a.py::b/c', ''])\ndef test_some(n): assert n\n"
        "def test_no_fixture(absent): pass\n"
        "def test_new_name(): pass\n"
    )
    names = "TestRuns::test_good test_some[a.py::b/c] test_wrong test_put_off test_hoped_for test_some test_no_fixture test_old_name"
    rows = [
        f"  f{n}: {{title: T, status: supported, tests: 'tests/test_it.py::{name}'}}\n"
        for n, name in enumerate(names.split())
    ]
    edit(LEDGER.partition("features:\n")[2], "".join(rows))
    result = run(command=[sys.executable, "-m", "pytest", "--junitxml={report}"])
    assert result.exit_code == 1
    assert result.output.replace("tests/test_it.py::", "").splitlines()[2:] == [
        "ledger.yaml:7: f2: the test `test_wrong` failed",
        "ledger.yaml:8: f3: the test `test_put_off` was skipped",
        "ledger.yaml:9: f4: the test `test_hoped_for` was skipped",
        "ledger.yaml:10: f5: the test `tests.test_it.test_some[]` failed",
        "ledger.yaml:11: f6: the test `test_no_fixture` failed",
        "ledger.yaml:12: f7: the test `test_old_name` is missing from the report",
    ]


def test_an_over_claim_with_no_test_fails():
    edit("Charts, status: unsupported", "Charts, status: supported")
    fails(run(), "ledger.yaml:11: charts: it is supported, but names no `tests`")


def test_an_over_claim_whose_test_fails_fails():
    edit("Charts, status: unsupported", "Charts, status: supported, tests: test_charts")
    failing = BOTH + '<testcase name="test_charts"><failure/></testcase>'
    fails(run(command=reporting(failing, "exit 1")), "charts: the test `test_charts` failed")


def test_a_companion_must_pass_too():
    edit("tests: test_bold", "tests: test_bold, companions: test_split_run")
    fails(run(), "bold: the test `test_split_run` is missing")


def test_tasks_are_not_taken_on_trust():
    edit("tests: test_bold", "tests: test_bold, tasks: [fee]")
    fails(run(), "cannot verify its `tasks`")


def test_a_renamed_test_fails_and_its_new_name_is_suggested():
    result = run(command=reporting(BOTH.replace("test_bold", "test_bolds")))
    fails(result, "`test_bold` is missing from the report, which has `test_bolds`")


@pytest.mark.parametrize("report", ["old/report.xml", "old"])
def test_a_stale_report_is_deleted_before_the_command_runs(report):
    Path("old").mkdir()
    assert run("--report", report, command=reporting(to="old/report.xml")).exit_code == 0
    result = run("--report", report, command=["test", "!", "-e", "old/report.xml"])
    fails(result, "wrote no report")
    assert "(exit 0)" in result.output


def test_a_stale_report_behind_a_link_is_not_believed():
    run("--report", "real.xml", command=reporting(to="real.xml"))
    Path("link.xml").symlink_to("real.xml")
    fails(run("--report", "link.xml", command=["true"]), "wrote no report")


@pytest.mark.parametrize("leftover", ["", "<testsuite><testcase na"])
def test_a_report_that_was_cut_short_is_replaced(leftover):
    Path("out.xml").write_text(leftover)
    assert run("--report", "out.xml").exit_code == 0


def test_a_folder_of_reports_is_read_whole_and_its_other_files_are_left():
    Path("pom.xml").write_text("<project/>")
    second = """echo '<testsuite><testcase name="test_lists"/></testsuite>' > b.xml"""
    command = reporting('<testcase name="test_bold"/>', second, "a.xml")
    assert run("--report", ".", command=command).exit_code == 0
    assert Path("pom.xml").exists()


@pytest.mark.parametrize("name", ["b.xml", "B.XML"])
@pytest.mark.parametrize(
    ("before", "inside", "words", "exit_code"),
    [("", "", "failed", 1), ("", "\x1b[31m", "not well-formed", 2), ('\n<?xml version="1.0"?>', "", "not well-formed", 2)],
)  # fmt: skip
def test_no_report_in_a_folder_is_passed_over(name, before, inside, words, exit_code):
    case = f'<testcase name="test_bold"><failure>{inside}</failure></testcase>'
    Path("second").write_text(f"{before}<testsuite>{case}</testsuite>")
    command = reporting(then=f"cp second {name}", to="a.xml")
    fails(run("--report", ".", command=command), words, exit_code)


@pytest.mark.parametrize("command", [reporting(to="out/a.xml"), ["true"], ["no-such-program"]])
def test_a_folders_reports_that_the_command_does_not_write_are_neither_believed_nor_lost(command):
    Path("out").mkdir()
    old = '<testsuite><testcase name="test_bold"><failure/></testcase></testsuite>'
    for name in ("out/a.xml", "out/nightly.xml", "archive.xml"):
        Path(name).write_text(old)
    Path("out/latest.xml").symlink_to("../archive.xml")
    result = run("--report", "out", command=command)
    assert (result.exit_code == 0, "failed" in result.output) == (command[0] == "sh", False)
    assert sorted(each.stem for each in Path("out").iterdir()) == ["a", "latest", "nightly"]
    assert Path("out/nightly.xml").read_text() == Path("out/latest.xml").read_text() == old


def test_a_command_may_clean_its_folder_of_reports():
    Path("out").mkdir()
    Path("out/old.xml").write_text("<testsuite/>")
    command = reporting(to="a.xml", then="rm out/*; mv a.xml out")
    assert run("--report", "out", command=command).exit_code == 0


def test_a_run_that_stops_among_a_tests_parameters_proves_nothing():
    Path("test_it.py").write_text(
        "import pytest\n"
        "def test_lists(): pass\n"
        "def test_unclaimed(): assert False\n"
        "@pytest.mark.parametrize('n', [0, 1])\n"
        "def test_bold(n):\n    if n: raise KeyboardInterrupt\n"
    )
    fails(run(command=[sys.executable, "-m", "pytest", "--junitxml={report}"]), "stopped part-way")


def test_a_test_is_not_its_own_companion_under_another_name():
    edit("tests: test_bold", "tests: test_bold, companions: Runs.test_bold")
    cases = BOTH.replace('name="test_bold"', 'classname="Runs" name="test_bold"')
    fails(run(command=reporting(cases)), "is one of its `tests`")


def test_an_emptied_ledger_does_not_pass():
    edit(LEDGER[LEDGER.index("  bold:") : LEDGER.index("  charts:")], "")
    fails(run(), "it claims nothing")


def test_a_file_that_is_no_report_is_never_deleted():
    fails(run("--report", "ledger.yaml"), "not a JUnit report, so it was not deleted", 2)
    assert Path("ledger.yaml").read_text() == LEDGER


@pytest.mark.parametrize("ending", ["exit 3", "kill $$"])
def test_a_command_that_fails_after_a_clean_report_proves_nothing(ending):
    fails(run(command=reporting(then=ending)), "failed outside any test")


def test_a_failing_test_that_no_claim_names_is_not_the_ledgers_business():
    cases = BOTH + '<testcase name="test_charts"><failure/></testcase>'
    assert run(command=reporting(cases, "exit 1")).exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["ledger.yaml"], "give a ledger and a test command"),
        (["absent.yaml", "--", *reporting()], "absent.yaml"),
        (["ledger.yaml", "--", "true"], "say where the command writes"),
        (["ledger.yaml", "--", "pytest --junitxml={report}"], "leave out the quotes"),
        (["ledger.yaml", "--", *reporting("<testcase")], "not well-formed"),
        (["ledger.yaml", "--update-baseline", "--", *reporting()], "needs --baseline"),
        (["ledger.yaml", *BASELINE, "--", *reporting()], "no such baseline"),
    ],
)
def test_a_wrong_call_is_refused_with_its_cause(arguments, words):
    fails(call(*arguments), words, 2)


@pytest.fixture
def recorded():
    assert run(*BASELINE, "--update-baseline").exit_code == 0
    return Path("baseline.json").read_bytes()


def test_a_lowered_count_fails_even_though_the_share_rises(recorded):
    edit(LEDGER[LEDGER.index("  lists:") :], "")
    result = run(*BASELINE)
    fails(result, "the verified count fell from 2 to 1")
    assert "share fell" not in result.output
    assert Path("baseline.json").read_bytes() == recorded


@pytest.mark.parametrize(
    ("old", "new", "share"),
    [
        (
            "features:\n",
            "features:\n  ink: {title: Ink, status: unsupported}\n",
            "30.0% (1.5 of 5)",
        ),
        ("status: supported", "status: partial, losses: Not in tables", "25.0% (1 of 4)"),
    ],
    ids=["a longer list", "a weaker claim"],
)
def test_a_lowered_share_fails_until_the_baseline_is_updated(recorded, old, new, share):
    edit(old, new)
    result = run(*BASELINE)
    fails(result, f"the verified share fell from 37.5% (1.5 of 4) to {share}")
    assert "count fell" not in result.output
    assert run(*BASELINE, "--update-baseline").exit_code == run(*BASELINE).exit_code == 0


def test_a_shorter_list_does_not_hide_a_weaker_claim(recorded):
    edit("status: supported", "status: partial, losses: Not in tables")
    edit(LEDGER[LEDGER.index("  charts:") :], "")
    fails(run(*BASELINE), "37.5% (1.5 of 4) is now 50.0% (1 of 2)")


def test_a_rise_passes_and_leaves_the_baseline_as_it_is(recorded):
    edit("  notes: {title: Notes, status: unsupported}\n", "")
    fails(run(*BASELINE), "moved, but not down", 0)
    assert Path("baseline.json").read_bytes() == recorded


def test_the_baseline_is_not_updated_while_a_claim_is_unproved(recorded):
    fails(run(*BASELINE, "--update-baseline", command=reporting("")), "was not updated")
    assert Path("baseline.json").read_bytes() == recorded


def test_a_new_name_does_not_escape_the_ratchet_and_ledgers_can_share_a_baseline(recorded):
    edit("name: mine", "name: other")
    fails(run(*BASELINE), "other: the baseline has no ledger of this name")
    run(*BASELINE, "--update-baseline")
    assert list(json.loads(Path("baseline.json").read_text())["ledgers"]) == ["mine", "other"]
    fails(run(*BASELINE), "mine: it is in the baseline, and was not checked", 0)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'"format": 1', b'"format": 2', "newer than this Unscathed reads"),
        (b'"ledgers"', b'"files"', "not a baseline of ledgers"),
        (b'"supported": 1', b'"supported": NaN', "Expected `int`, got `float`"),
        (b'"features": 4', b'"features": 0', "too few features"),
        (b"{", b"<<<<<<< HEAD\n{", "not valid JSON: Expecting value: line 1"),
        (b'"partial"', b'"supported": 0, "partial"', "`supported` is given twice"),
    ],
)
def test_a_bad_baseline_is_refused_and_not_overwritten(recorded, old, new, words):
    Path("baseline.json").write_bytes(bad := recorded.replace(old, new))
    fails(run(*BASELINE, "--update-baseline"), words, 2)
    assert Path("baseline.json").read_bytes() == bad


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_give_the_same_result(recorded, encoding):
    before = run(*BASELINE).output
    for path in (Path("ledger.yaml"), Path("baseline.json")):
        path.write_text(path.read_text(), encoding, newline="\r\n")
    assert run(*BASELINE).output == before


def test_without_a_checkout_our_own_ledgers_are_refused(monkeypatch):
    monkeypatch.setattr(project, "GRADER", Path("absent.yaml"))
    fails(call(), "only a checkout has", 2)


def test_our_own_ledger_fails_on_a_renamed_test_and_on_a_claim_with_no_companion(monkeypatch):
    Path("test_it.py").write_text("def test_bold(): pass\ndef test_lists(): pass\n")
    edit("tests: test_bold", "tests: test_it.py::test_bold")
    edit("[test_lists]", "test_it.py::test_lists\n    companions: test_gone.py::test_split")
    monkeypatch.setattr(project, "GRADER", Path("ledger.yaml"))
    monkeypatch.setattr(project, "DATA", Path.cwd())
    doubts = project.grader().doubts
    assert [len(doubts["bold"]), len(doubts["lists"])] == [1, 1]
    assert "no `companions`" in doubts["bold"][0]
    assert "`test_gone.py::test_split` is missing" in doubts["lists"][0]
