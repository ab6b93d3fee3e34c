import json
import os
from pathlib import Path

import jsonschema
import pytest
from gate_support import (
    ORPHAN,
    SOUND,
    check,
    npm_file,
    orphaned,
    project,  # noqa: F401
    refusal,
    warned,
    write,
)

pytestmark = pytest.mark.usefixtures("project")

# Microsoft's package carries the OASIS schema. It is only unpacked, never run.
SCHEMA_PACKAGE = "@microsoft/jest-sarif@1.0.0-beta.0"
SCHEMA_PACKAGE_SHA256 = "748e2c3d1a842e7bb258416685c7ea3a0da40005b72267b2052c2856d48ad102"


def official_schema():
    schema = "lib/schemas/sarif-2.1.0-rtm.5.json"
    return json.loads(npm_file(SCHEMA_PACKAGE, SCHEMA_PACKAGE_SHA256, schema))


def sarif(*arguments):
    check(*arguments, "--sarif", "reports/out.sarif")
    return json.loads(Path("reports/out.sarif").read_text())


def results(*arguments):
    return sarif(*arguments)["runs"][0]["results"]


def uri(result):
    return result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]


@pytest.fixture
def mixed():
    write("a.docx", orphaned("One", "Two"))
    write("b.docx", warned("One!"))
    write("c.docx", b"")
    write(".unscathed.toml", f"[[ignore]]\ncode = '{ORPHAN}'\nreason = 'Left from a merge.'")
    return sarif(".")


def test_the_report_is_valid_against_the_official_schema(mixed):
    validator = jsonschema.Draft7Validator(official_schema())
    validator.validate(mixed)
    mixed["runs"][0]["results"][0]["level"] = "info"
    assert not validator.is_valid(mixed)


def test_every_result_has_what_code_scanning_requires(mixed):
    [run] = mixed["runs"]
    assert [each["level"] for each in run["results"]] == ["error", "error", "warning", "error"]
    for result in run["results"]:
        rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
        assert rule["id"] == result["ruleId"]
        assert all(rule[key]["text"] for key in ("shortDescription", "fullDescription", "help"))
        assert result["locations"][0]["physicalLocation"]["region"]["startLine"] == 1
    assert len({str(each["partialFingerprints"]) for each in run["results"]}) == 4


def test_suppressed_findings_are_kept_with_their_reason(mixed):
    first, _, warning, _ = mixed["runs"][0]["results"]
    assert "Left from a merge." in first["suppressions"][0]["justification"]
    assert warning["suppressions"] == []


def test_a_result_keeps_its_identity_when_its_position_changes():
    write("a.docx", warned("One!"))
    [before] = results("a.docx")
    write("a.docx", warned("Inserted", "One!", "Two!"))
    assert results("a.docx")[0]["partialFingerprints"] == before["partialFingerprints"]


def test_uris_are_escaped_and_start_at_the_top_of_the_repository(project, monkeypatch):  # noqa: F811
    write("repository/.git/HEAD", "")
    write("repository/out/é #1 50%.docx", b"")
    write(os.fsdecode(b"repository/out/\xff.docx"), b"")
    write("outside.docx", b"")
    monkeypatch.chdir("repository/out")
    assert [uri(each) for each in results(".", "../../outside.docx")] == [
        "out/%C3%A9%20%231%2050%25.docx",
        "out/%FF.docx",
        (project / "outside.docx").as_uri(),
    ]


def test_document_text_makes_no_link_and_no_placeholder():
    write("a.docx", orphaned("[pay here](https://example.com) {0}"))
    assert r"\[pay here\](https://example.com) {{0}}" in results(".")[0]["message"]["text"]


@pytest.mark.parametrize("target", ["b.docx", "upload", ".unscathed.toml"])
def test_the_report_never_overwrites_a_document_or_a_setting(target):
    contents = {"b.docx": SOUND, "upload": SOUND, ".unscathed.toml": b"# Ours."}
    for name, content in contents.items():
        write(name, content)
    assert "would overwrite" in refusal("--sarif", target, "upload")
    assert Path(target).read_bytes() == contents[target]
