"""`harness new` and `harness test`."""

import json
import re
import shutil
from pathlib import Path

import pytest
from submission_support import bubblewrap, rows, unscathed  # noqa: F401
from suite_support import TYPO, write_task

pytestmark = pytest.mark.usefixtures("bubblewrap")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))


@pytest.mark.parametrize("language", ["python", pytest.param("node", marks=pytest.mark.sweep)])
def test_a_new_harness_earns_a_verified_row_on_the_page(language):
    if language == "node" and not (shutil.which("npm") and Path("/usr/bin/node").exists()):
        pytest.skip("Node.js is not installed under /usr")
    unscathed("harness", "new", "my tool", "--language", language)
    unscathed("run", "--harness", "my tool", "--out", "out")
    assert {row["outcome"] for row in rows(Path("out/my tool"))} == {"safe", "declined"}
    unscathed("verify", "out")
    unscathed("board", "out", "--out", "site")
    assert '<span class="name">my tool</span>' in Path("site/index.html").read_text()


@pytest.mark.sweep
def test_a_new_harness_passes_its_test():
    unscathed("harness", "new", "mine")
    assert unscathed("harness", "test", "mine").count("ok ") >= 8
    assert list(Path().glob("unscathed-test-*")) == []


def test_a_folder_that_is_there_is_filled_and_not_replaced(monkeypatch):
    Path("mine/.git").mkdir(parents=True)
    monkeypatch.chdir("mine")
    unscathed("harness", "new", ".")
    assert sorted(path.name for path in Path().iterdir()) == [".git", "adapter.py", "harness.toml"]


def test_a_folder_with_files_in_it_is_left_alone():
    Path("mine").mkdir()
    Path("mine/adapter.py").write_text("my work")
    assert "not an empty folder" in unscathed("harness", "new", "mine", exit_code=2)
    assert Path("mine/adapter.py").read_text() == "my work"


def test_each_failure_is_explained_and_its_job_is_kept():
    unscathed("harness", "new", "mine")
    Path("mine/adapter.py").write_text(
        "import shutil\nassert 'either' not in open('job.json').read(), 'my own fault'\n"
        "shutil.copy('input.docx', 'output.docx')"
    )
    write_task(Path("suite"), "crashes", TYPO, tracking="either")
    write_task(Path("suite"), "idles", TYPO, tracking="forbidden")
    said = unscathed("harness", "test", "mine", "--suite", "suite", exit_code=1)
    assert re.search("FAIL crashes: error .* AssertionError: my own fault", said)
    assert re.search("FAIL idles: silently incomplete .* report `partial`.* .*seperate", said)
    (kept,) = Path().glob("unscathed-test-*/idles")
    assert json.loads((kept / "job.json").read_text())["edits"][0]["find"] == "seperate"
    assert (kept / "input.docx").read_bytes() == (kept / "output.docx").read_bytes()
