"""Small documents with known findings, and a way to run `unscathed check` on them."""

import gc
import hashlib
import json
import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from tiny_docx import comment, docx, p, row, table

from unscathed.cache import cached_folder
from unscathed.cli import main

ORPHAN, SHORT_ROW = "CMT005", "TBL002"
SOUND = docx(p("The fee is EUR 12,000."))


def orphaned(*remarks):
    """A document with one error for each remark: a comment that is anchored to nothing."""
    numbered = enumerate(remarks or ["Confirm this figure."], 1)
    comments = "".join(comment(text, id) for id, text in numbered)
    return docx(p("The fee is EUR 12,000."), comments=comments)


def warned(*blocks):
    """A document in which each text with a `!` has a warning: it is in a row that lacks a cell."""
    return docx(*(table(row(text)) + p() if "!" in text else p(text) for text in blocks))


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty working directory."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


def write(name, content=SOUND):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def check(*arguments):
    try:
        return CliRunner().invoke(main, ["check", *arguments], catch_exceptions=False)
    finally:
        gc.unfreeze()


def report(*arguments):
    return json.loads(check("--json", *arguments).stdout)


def codes(*arguments):
    return [each["code"] for file in report(*arguments)["files"] for each in file["findings"]]


def refusal(*arguments):
    result = check(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


def program(name):
    """CI must have it. Elsewhere the test is skipped."""
    if not (path := shutil.which(name)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def npm_file(package, sha256, path):
    """One file of a pinned package, which is fetched once and never installed."""

    def fetch(folder):
        command = [program("npm"), "pack", "--silent", "--ignore-scripts", package]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)

    [archive] = cached_folder("npm-file", sha256, fetch).iterdir()
    assert hashlib.sha256(archive.read_bytes()).hexdigest() == sha256
    with tarfile.open(archive) as files:
        return files.extractfile(f"package/{path}").read()
