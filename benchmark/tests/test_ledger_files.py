"""The list of features, ledgers as people type them, and reports as runners write them."""

import re

import pytest
from tiny_docx import docx, field, p, r
from tiny_pptx import pptx, slide

from unscathed.ledger.features import Kind, features, is_in
from unscathed.ledger.junit import Report, read_cases
from unscathed.ledger.model import Score
from unscathed.ledger.project import BASELINE, GRADER
from unscathed.ledger.ratchet import falls, read_baseline
from unscathed.ledger.reading import read_ledger
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.opc.package import Package
from unscathed_scoring.soundness.checks import is_deck

HEAD = "format: 1\nname: mine\nfeatures:\n"


def ledger(tmp_path, text):
    (path := tmp_path / "ledger.yaml").write_text(text)
    return read_ledger(path)


def ids_in(file):
    parts = [part for part in Package(file).parts.values() if part.is_xml]
    kind = Kind.DECK if is_deck(Package(file)) else Kind.WORD
    return {each.id for each in features().values() if each.kind is kind and is_in(each, parts)}


def test_every_feature_has_a_title_of_its_own_and_a_clause():
    listed = features().values()
    assert len({each.title for each in listed}) == len(listed) >= 120
    for each in listed:
        assert re.fullmatch(r"(word|deck)\.[a-z-]+", each.id)
        assert re.fullmatch(r"(\[MS-\w+\], extending )?Part [1-4], \d+(\.\d+)+", each.citation)


def test_a_feature_known_only_by_microsofts_markup_names_the_extension():
    theirs = [f for f in features().values() if re.search(r"\b(w1\d|p1\d+|cx):", f.markup)]
    assert theirs and [each.id for each in theirs if not each.extension] == []


def test_a_file_has_the_features_that_it_uses_and_no_others():
    plain = ids_in(docx(p("Fee")))
    used = ids_in(docx(p(r("Fee", "<b/>"), field(" pageref end ", "2"), field(" page ", "1"))))
    assert used - plain == {"word.bold", "word.field", "word.page-number"}
    assert ids_in(pptx(slide("A", notes="B"))) - ids_in(pptx(slide("A"))) == {"deck.notes"}


def test_a_feature_that_is_left_out_still_counts(tmp_path):
    text = f"{HEAD}  word.bold: Unsupported\n"
    assert ledger(tmp_path, text).features == tuple(features())
    for_word = ledger(tmp_path, f"covers: word\n{text}").features
    assert for_word == tuple(id for id, each in features().items() if each.kind is Kind.WORD)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1: the file is empty"),
        ("- word.bold", "1: this is not a ledger"),
        ("name: mine", "1: a ledger needs the line `format: 1`"),
        ("format: 2\nnovel: key", "1: format 2 is newer than this Unscathed reads"),
        ("format: 1\nfeatures: {}", "1: a ledger needs a `name`"),
        (HEAD, "3: `features` needs `key: value` lines"),
        (f"{HEAD}  word.bolt: unsupported", "4: unknown feature `word.bolt`; did you mean `word.bold`?"),
        (f"{HEAD}  word.bold: suported", "4: `status` cannot be `suported`; did you mean `supported`?"),
        (f"{HEAD}  word.bold: {{tests: a}}", "4: `status` is missing"),
        (f"{HEAD}  word.bold:\n    status: supported\n    test: a", "6: unknown key `test`; did you mean `tests`?"),
        (f"{HEAD}  word.bold: partial", "4: `word.bold` is partial, so it must name its `losses`"),
        (f"{HEAD}  word.bold: {{status: supported, losses: Some}}", "4: `word.bold` has `losses`"),
        (f"{HEAD}  word.bold: {{status: supported, tests: a, companions: a}}", "its own companion"),
        (f"{HEAD}  word.bold:\n    status: supported\n    tests:\n    - bold: is kept", "6: `tests` takes text"),
        (f"{HEAD}  word.bold: unsupported\n  word.bold: supported", "5: `word.bold` is given twice"),
        (f"{HEAD}  deck.notes: unsupported\ncovers: word", "4: `deck.notes` is a deck feature"),
        (f"{HEAD}\tword.bold: unsupported", "4: not valid YAML"),
    ],
)  # fmt: skip
def test_a_slip_in_a_ledger_is_named_with_its_line(tmp_path, text, message):
    with pytest.raises(UnscathedError, match=re.escape(message)):
        ledger(tmp_path, text)


def test_the_committed_baseline_leaves_the_graders_ledger_no_room_to_fall():
    grader = read_ledger(GRADER)
    statuses = [entry.status for entry in grader.claims]
    claimed = Score(statuses.count("supported"), statuses.count("partial"), len(grader.features))
    assert read_baseline(BASELINE)[grader.name] == claimed


def test_a_ledger_that_has_gone_and_a_fall_too_small_to_show_in_a_percentage_both_count():
    before = {"gone": Score(1, 0, 1), "long": Score(5000, 0, 10_000)}
    assert list(falls(before, {"long": Score(5000, 0, 10_001)})) == [
        "gone: the baseline has this ledger, and it is gone",
        "long: the verified share fell from 50.0% (5000 of 10000) to 50.0% (5000 of 10001)",
    ]


def doubts(tmp_path, cases, test):
    (path := tmp_path / "report.xml").write_text(f"<testsuites>{cases}</testsuites>")
    return " ".join(Report(read_cases(path)).doubts(test))


@pytest.mark.parametrize(
    ("cases", "names"),
    [
        ('<testcase classname="org.acme.RunTest" name="keepsBold()"/>', ["keepsBold", "RunTest#keepsBold", "org.acme.RunTest.keepsBold()"]),
        ('<testcase classname="example.org/docx" name="TestRuns/bold"/>', ["TestRuns/bold", "example.org/docx.TestRuns/bold"]),
        ('<testcase classname="docx" name="runs::keeps_bold"/>', ["runs::keeps_bold", "docx::runs::keeps_bold"]),
        ('<testsuite name="runs"><testcase classname="test" name="keeps bold"/></testsuite>', ["keeps bold", "runs::keeps bold"]),
        ('<testcase classname="src/a.test.ts" name="runs &gt; keeps bold"/>', ["runs > keeps bold", "src/a.test.ts::runs > keeps bold"]),
        ('<testcase classname="" name=" keeps bold"/>', ["keeps bold"]),
        ('<testcase classname="Runs" name="Bold" status="run" result="completed"><!-- c --><system-out/></testcase>', ["Runs.Bold"]),
        ('<testsuite xmlns="urn:junit"><testcase name="bold"/></testsuite>', ["bold"]),
    ],
    ids=["surefire", "go", "nextest", "node", "vitest", "jest", "googletest", "namespaced"],
)  # fmt: skip
def test_a_test_is_found_by_the_names_that_its_runner_uses(tmp_path, cases, names):
    assert [doubts(tmp_path, cases, name) for name in names] == [""] * len(names)


@pytest.mark.parametrize(
    ("cases", "name", "words"),
    [
        ('<testcase name="a"><error/></testcase>', "a", "failed"),
        ('<testcase name="a"><flakyFailure/></testcase>', "a", "failed"),
        ('<testcase name="a" status="fail"/>', "a", "failed"),
        ('<testcase name="a" status="notrun"/>', "a", "was skipped"),
        ('<testcase name="a" status="run" result="skipped"/>', "a", "was skipped"),
        ('<testcase name="a"><failure/></testcase><testcase name="a"/>', "a", "failed"),
        ('<testcase classname="A" name="a"/><testcase classname="B" name="a"><skipped/></testcase>', "a", "`B.a` was skipped"),
        ('<testcase classname="A" name="a"/>', "B.a", "missing"),
        ('<testcase name="test_bold_is_kept"/>', "test_bold", "missing"),
        ('<testcase name="a[1]"/>', "a[2]", "missing"),
        ('<testsuite name="a"><testcase name="b"/></testsuite>', "a", "missing"),
    ],
)  # fmt: skip
def test_nothing_short_of_a_pass_of_that_very_test_will_do(tmp_path, cases, name, words):
    assert words in doubts(tmp_path, cases, name)
