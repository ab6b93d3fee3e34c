"""No step of CI may be passed over or have its failure ignored, since either reads as green.

The scripts that install things may look at what is there already. They check nothing.
"""

import re
import shlex

import pytest
import yaml

from unscathed.paths import DATA

RUN = (DATA / ".ci/run").read_text()
MAKEFILE = (DATA / "Makefile").read_text()
WORKFLOWS = {path.name: path.read_text() for path in (DATA / ".github/workflows").iterdir()}

STRICT = "set -euo pipefail"
CONTROL = {"if", "case", "for", "while", "until", "select", "function", "!", "{", "[", "[["}
CONTROL |= {"test", "exit", "return", "exec", "trap", "eval", "source", ".", "set", "alias"}
# Through these, a plain command can be told to run nothing or to ignore failures.
SWITCHES = r"\b(?:MAKEFLAGS|MAKEFILES|PYTEST_ADDOPTS|BASH_ENV|SHELL|SHELLFLAGS)\b"


def steps(script):
    lines = script.replace("\\\n", " ").splitlines()
    return [line.strip() for line in lines if line.strip() and not line.strip().startswith("#")]


def is_plain(step):
    """One command, which is always run and whose exit code is the step's."""
    lexer = shlex.shlex(step, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    words = list(lexer)
    program = next((word for word in words if not re.match(r"\w+=", word)), "")
    has_operator = any(re.fullmatch(r"[;&|()<]+", word) for word in words)
    return not (has_operator or program in CONTROL or "$" in program or re.search(SWITCHES, step))


def conditions_in_script(script):
    return [step for step in steps(script) if step != STRICT and not is_plain(step)]


def conditions_in_workflow(text):
    found = re.findall(rf"{SWITCHES}|shell:.*\{{0\}}", text)
    for job in yaml.safe_load(text)["jobs"].values():
        for each in (job, *job.get("steps", [])):
            found += sorted(each.keys() & {"if", "continue-on-error"})
            script = each.get("run", "")
            found += conditions_in_script(script) + re.findall(r"\$\{\{", script)
    return found


def recipe(target):
    return steps(re.search(rf"^{target}:.*\n((?:\t.*\n)*)", MAKEFILE, re.MULTILINE)[1])


def conditions_in_recipe(lines):
    """A loop will do if it stops at its first failure."""
    loop = r"for \w+ in [^;]+; do\s+(.*) \|\| exit;\s+done"
    bodies = (found[1] if (found := re.fullmatch(loop, line)) else line for line in lines)
    commands = (each.lstrip("@+").replace("$(BIN)/", "") for each in bodies)
    return [each for each in commands if each.startswith("-") or not is_plain(each)]


def test_the_ci_script_is_a_straight_line_that_stops_at_a_failure():
    assert steps(RUN)[0] == STRICT
    assert conditions_in_script(RUN) == []


def test_the_ci_script_lints_checks_the_ledgers_and_tests():
    assert {"make extras lint", "make ledger"} <= set(steps(RUN))
    assert steps(RUN)[-1].endswith(" .ci/with-docker make test")
    wrapper = steps((DATA / ".ci/with-docker").read_text())
    assert (wrapper[0], wrapper[-1]) == (STRICT, '"$@"')


@pytest.mark.parametrize("name", WORKFLOWS)
def test_no_job_or_step_of_a_workflow_is_conditional(name):
    assert conditions_in_workflow(WORKFLOWS[name]) == []


def test_the_ledgers_are_checked_on_every_push_and_pull_request_whatever_it_changes():
    workflow = yaml.load(WORKFLOWS["ledger.yml"], yaml.BaseLoader)
    assert workflow["on"] == ["push", "pull_request"]
    assert {"run": "make ledger"} in workflow["jobs"]["ledger"]["steps"]


@pytest.mark.parametrize("target", ["lint", "ledger", "test"])
def test_make_neither_passes_over_a_check_nor_ignores_its_failure(target):
    assert target in re.search(r"^\.PHONY:(.*)", MAKEFILE, re.MULTILINE)[1].split()
    assert not re.search(rf"(?m)^\s*(ifn?(eq|def)|\.IGNORE|\.ONESHELL)|{SWITCHES}", MAKEFILE)
    assert recipe(target) and conditions_in_recipe(recipe(target)) == []


@pytest.mark.parametrize(
    "line",
    [
        "@-pytest",
        "pytest; true",
        "pytest | tee log",
        "for a in b; do pytest; done",
        "$(RUN) pytest",
    ],
)
def test_each_way_of_getting_round_a_recipe_is_noticed(line):
    assert conditions_in_recipe([line])


def test_make_ledger_checks_the_baseline_and_does_not_move_it():
    assert recipe("ledger") == ["$(BIN)/unscathed ledger"]


@pytest.mark.parametrize(
    "step",
    [
        'if [ -n "$FULL" ]; then make ledger; fi',
        "[ -d runs ] && make ledger",
        "make ledger || true",
        "make ledger \\\n  || :",
        "make ledger &",
        "export MAKEFLAGS=-i\nmake ledger",
        "make ledger | tee log",
        "! make ledger",
        "set +e\nmake ledger",
        "exit 0\nmake ledger",
        "${SKIP:+echo} make ledger",
        "make() { :; }\nmake ledger",
    ],
)
def test_each_way_of_getting_round_a_step_is_noticed(step):
    assert conditions_in_script(RUN.replace("make ledger", step))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("- run: make ledger", "- run: make ledger\n        if: github.ref == 'refs/heads/main'"),
        ("- run: make ledger", "- run: make ledger\n        continue-on-error: true"),
        ("- run: make ledger", "- run: make ledger || true"),
        ("- run: make ledger", "- run: make ${{ vars.TARGET }}"),
        ("    runs-on:", "    env: {MAKEFLAGS: -n}\n    runs-on:"),
        ("- run: make ledger", "- run: make ledger\n        shell: true {0}"),
        ("    runs-on:", "    if: false\n    runs-on:"),
    ],
)
def test_each_way_of_getting_round_a_workflow_is_noticed(old, new):
    assert conditions_in_workflow(WORKFLOWS["ledger.yml"].replace(old, new))
