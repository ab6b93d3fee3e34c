"""Runs the action's own steps, as a runner would. Only actions/setup-python is stood in for."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from gate_support import ORPHAN, orphaned, program, project, warned, write  # noqa: F401
from lxml import html
from markdown_it import MarkdownIt

pytestmark = pytest.mark.usefixtures("project")

CHECKOUT = Path(__file__).parents[2]
ACTION = yaml.safe_load((CHECKOUT / "action.yml").read_text())
STEPS = {step["id"]: step for step in ACTION["runs"]["steps"]}


class Job(NamedTuple):
    exit_code: int
    log: str
    outputs: dict
    summary: str


def evaluate(text, context):
    def value(found):
        terms = (term.strip() for term in found[1].split("||"))
        return next(filter(None, (t[1:-1] if t[0] == "'" else context.get(t) for t in terms)), "")

    return re.sub(r"\$\{\{(.*?)\}\}", value, text)


def run_action(inputs, steps=("check",)):
    """Without the install step, the Python that runs the tests stands in for its result."""
    defaults = {name: each["default"] for name, each in ACTION["inputs"].items()}
    context = {f"inputs.{name}": value for name, value in (defaults | inputs).items()}
    context["steps.python.outputs.python-path"] = sys.executable
    context["steps.install.outputs.python"] = "" if "install" in steps else sys.executable
    with tempfile.TemporaryDirectory() as temp:
        (summary := Path(temp, "summary")).touch()
        for name in steps:
            if (done := run_step(name, context, summary)).returncode:
                break
        outputs = {key: evaluate(each["value"], context) for key, each in ACTION["outputs"].items()}
        return Job(done.returncode, done.stdout + done.stderr, outputs, summary.read_text())


def run_step(name, context, summary):
    (output := summary.with_name(f"{name}-output")).touch()
    variables = {key: evaluate(value, context) for key, value in STEPS[name]["env"].items()} | {
        "GITHUB_ACTION_PATH": str(CHECKOUT),
        "GITHUB_OUTPUT": str(output),
        "GITHUB_STEP_SUMMARY": str(summary),
        "RUNNER_TEMP": str(summary.parent),
    }
    bash = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", STEPS[name]["run"]]
    done = subprocess.run(bash, env=os.environ | variables, capture_output=True, text=True)
    for key, _, value in (line.partition("=") for line in output.read_text().splitlines()):
        context[f"steps.{name}.outputs.{key}"] = value
    return done


def lint(jobs, trigger="push"):
    write(".git/HEAD", "")
    write("action.yml", (CHECKOUT / "action.yml").read_bytes())
    write(".github/workflows/test.yml", yaml.safe_dump({"on": trigger, "jobs": jobs}))
    command = [program("actionlint"), "-oneline", f"-shellcheck={program('shellcheck')}"]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.stdout + done.stderr


def job(*steps):
    return {"documents": {"runs-on": "ubuntu-latest", "steps": list(steps)}}


def test_actionlint_accepts_a_workflow_that_uses_every_input_and_output():
    use = {"id": "it", "uses": "./", "with": dict.fromkeys(ACTION["inputs"], "x")}
    outputs = {f"V{n}": f"${{{{ steps.it.outputs.{o} }}}}" for n, o in enumerate(ACTION["outputs"])}
    assert lint(job(use, {"run": "env", "env": outputs})) == ""
    assert "not defined" in lint(job(use | {"with": {"misspelt": "x"}}))


def test_actionlint_accepts_the_steps_themselves():
    """It reads expressions and scripts only in workflows, so they are put in one."""
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    assert lint(job(*STEPS.values()), {"workflow_call": {"inputs": inputs}}) == ""


def test_no_input_is_pasted_into_a_script():
    assert [name for name, step in STEPS.items() if "${{" in step.get("run", "")] == []


def test_it_installs_from_its_own_checkout_and_reports_a_failure_in_every_form():
    write("my out/a.docx", orphaned())
    write("b $(touch ran).docx", warned("One!", "Two!"))
    write("unscathed.py", "raise SystemExit(0)")
    files = "my out/**/*.docx\n  b $(touch ran).docx\n\n"
    inputs = {"files": files, "sarif": "out.sarif", "json-report": "reports/out.json"}
    result = run_action(inputs, steps=("install", "check"))
    assert result.exit_code == 1, result.log
    assert result.outputs == {
        "exit-code": "1",
        "errors": "1",
        "warnings": "2",
        "sarif": "out.sarif",
    }
    assert ORPHAN in result.log
    assert "Unscathed failed" in result.summary
    assert ORPHAN in result.summary
    assert len(json.loads(Path("out.sarif").read_text())["runs"][0]["results"]) == 3
    assert json.loads(Path("reports/out.json").read_text())["passed"] is False
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"source": "unscathed"}, "source must be"),
        ({"source": ".", "version": "v1"}, "not both"),
        ({"version": "v1"}, "a local action has no version"),
    ],
)
def test_it_never_installs_a_package_by_name(inputs, cause):
    result = run_action(inputs, steps=("install", "check"))
    assert (result.exit_code, result.outputs["exit-code"]) == (2, "2")
    assert cause in result.log


def test_the_configs_threshold_holds_unless_the_input_is_given():
    write("a.docx", warned("One!"))
    write("gate.toml", "fail-on = 'warning'")
    assert run_action({"config": "gate.toml"}).exit_code == 1
    passed = run_action({"config": "gate.toml", "fail-on": "error"})
    assert passed.outputs == {"exit-code": "0", "errors": "0", "warnings": "1", "sarif": ""}


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"against": "gone.docx"}, "gone.docx"),
        ({"baseline": "gone.json"}, "no such baseline"),
        ({"fail-on": "warn"}, "did you mean `warning`?"),
        ({"sarif": "a\nexit-code=0"}, "one line"),
    ],
)
def test_a_wrong_call_says_why_and_claims_no_result(inputs, cause):
    write("a.docx")
    result = run_action({"sarif": "out.sarif"} | inputs)
    assert result.outputs == {"exit-code": "2", "errors": "", "warnings": "", "sarif": ""}
    assert cause in result.summary


def test_the_summary_shows_document_text_as_text_and_stays_within_its_limit():
    remark = "&lt;img src=x&gt; | `a` ![b](c) **d** &amp;amp;"
    write("a\n\n# [e](f).docx", orphaned(*[remark] * 130))
    page = html.fromstring(MarkdownIt().render(run_action({}).summary))
    tags = {each.tag for each in page.iterdescendants()}
    assert tags == {"h3", "p", "table", "tr", "th", "td", "code"}
    assert "<img src=x> | `a` ![b](c) **d** &amp;" in page.text_content()
    assert "And 30 more" in page.text_content()
