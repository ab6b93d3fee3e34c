import pytest
from gate_support import (
    ORPHAN,
    SHORT_ROW,
    check,
    codes,
    orphaned,
    project,  # noqa: F401
    refusal,
    warned,
    write,
)

pytestmark = pytest.mark.usefixtures("project")


def ignoring(path):
    return f"[[ignore]]\ncode = '{ORPHAN}'\npath = '{path}'\nreason = 'Left from a merge.'\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (".unscathed.toml", "fail-on = 'warning'"),
        (".unscathed.toml", "format = 1\nfail-on = 'warning'"),
        (".unscathed.toml", "\ufefffail-on = 'Warning'\r\n"),
        (".unscathed.toml", "fail-on = 'warning'".encode("utf-16")),
        (".unscathed.toml", f"[severity]\n{SHORT_ROW} = 'error'"),
        (".unscathed.toml", "[tool.unscathed]\nfail-on = 'warning'"),
        ("pyproject.toml", "[tool.unscathed]\nfail-on = 'warning'"),
    ],
)
def test_settings_are_found_above_the_working_directory(name, text, monkeypatch):
    write("sub/a.docx", warned("One!"))
    write("sub/pyproject.toml", "[project]\ndependencies = ['unscathed']")
    assert check("sub").exit_code == 0
    write(name, text)
    monkeypatch.chdir("sub")
    assert check("a.docx").exit_code == 1


def test_the_command_line_wins_over_the_config():
    write("a.docx", warned("One!"))
    write(".unscathed.toml", "fail-on = 'warning'")
    write("other.toml", "")
    assert check("a.docx", "--fail-on", "error").exit_code == 0
    assert check("a.docx", "--config", "other.toml").exit_code == 0


def test_another_tools_broken_pyproject_is_left_alone():
    write("a.docx")
    write("pyproject.toml", "[tool")
    assert check("a.docx").exit_code == 0


@pytest.mark.parametrize("table", ["tool.Unscathed", "tool.unscated", "unscathed.severity"])
def test_our_table_under_a_slightly_wrong_name_is_not_passed_over(table):
    write("a.docx")
    write("pyproject.toml", "[tool.unscathed-plugin]\n[tool.ruff]")
    assert check("a.docx").exit_code == 0
    write("pyproject.toml", f"[{table}]\nfail-on = 'warning'")
    assert "did you mean [tool.unscathed]?" in refusal("a.docx")


def test_a_named_pyproject_must_have_our_table():
    write("a.docx")
    write("pyproject.toml", "[project]")
    assert "no [tool.unscathed]" in refusal("a.docx", "--config", "pyproject.toml")


@pytest.mark.parametrize(
    ("text", "reason"),
    [(f"severity.{ORPHAN} = 'off'", "turned off"), (ignoring("*.docx"), "Left from a merge.")],
)
def test_what_is_suppressed_passes_and_is_shown_on_request(text, reason):
    write("a.docx", orphaned())
    write(".unscathed.toml", text)
    result = check("a.docx")
    assert (result.exit_code, result.stdout) == (0, "a.docx: 1 suppressed\n")
    assert reason in check("a.docx", "--show-suppressed").stdout


@pytest.mark.parametrize(
    ("pattern", "is_ignored"),
    [
        ("old/**", True),
        ("old", True),
        ("./old/", True),
        ("**/*.docx", True),
        ("old\\*\\a.docx", True),
        ("old/v[1]/a.DOCX", True),
        ("*.docx", False),
        ("old/*.docx", False),
        ("ol", False),
        ("v[1]/**", False),
    ],
)
def test_an_ignores_path_is_read_from_the_configs_folder(pattern, is_ignored, monkeypatch):
    write("old/v[1]/a.DOCX", orphaned())
    write(".unscathed.toml", ignoring(pattern))
    monkeypatch.chdir("old")
    assert codes(".") == ([] if is_ignored else [ORPHAN])


def test_an_ignore_hides_only_its_own_rule():
    write("a.docx", warned("One!"))
    write(".unscathed.toml", ignoring("**"))
    assert codes("a.docx") == [SHORT_ROW]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("fail_on = 'error'", "did you mean `fail-on`?"),
        ("format = 2\nnovelty = 1", "format 2 is newer"),
        ("format = '1'", "write `format = 1`"),
        ("fail-on = 'warn'", "did you mean `warning`?"),
        ("fail-on = 'off'", "the choices are `error`, `info`, `warning`"),
        ("fail-on = error", "line 1"),
        ("severity = 'error'", "[severity] must be a table"),
        ("[severity]\nCMT0005 = 'off'", "did you mean `CMT005`?"),
        ("[severity]\nCMT005 = false", "`off`"),
        ("[severity]\nfail-on = 'info'", "move it above"),
        ("[ignore]\ncode = 'CMT005'", "double brackets"),
        ("[[ignore]]\ncode = 'CMT005'", "number 1 needs a `reason`"),
        ("[[ignore]]\ncode = 'CMT005'\nreason = ' '", "needs a `reason`"),
        ("[[ignore]]\ncode = ['CMT005']\nreason = 'x'", "one piece of text"),
        ("[[ignore]]\ncode = 'CMT005'\npaths = 'a'\nreason = 'x'", "did you mean `path`?"),
        ("[tool.unscated]\nfail-on = 'info'", "did you mean `unscathed`?"),
        ("[severity]\nPKG002 = 'warning'", "not examined"),
        ("[severity]\nPKG012 = 'off'", "not examined"),
        ("[[ignore]]\ncode = 'XML001'\nreason = 'x'", "not examined"),
        ("[severity]\nCMT005 = 'off'\ncmt005 = 'error'", "`CMT005` is given twice"),
        ('[[ignore]]\ncode = "CMT005"\npath = "old\\new"\nreason = "x"', "use single quotes"),
    ],
)
def test_a_slip_in_the_config_is_refused_with_the_file_and_the_cause(text, cause):
    write("a.docx")
    write(".unscathed.toml", text)
    message = refusal("a.docx")
    assert ".unscathed.toml: " in message
    assert cause in message
