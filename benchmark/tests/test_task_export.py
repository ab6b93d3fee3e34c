import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.util import find_spec

import duckdb
import pytest
import yaml
from shared_documents import DOCUMENTS, needs_documents
from suite_support import FEE, TYPO, empty_cache, tasks, write_task  # noqa: F401

from unscathed.corpus.documents import builtin_documents
from unscathed.corpus.manifest import real_documents
from unscathed.tasks.canary import CANARY
from unscathed.tasks.export import reading
from unscathed.tasks.suites import load_suite
from unscathed_scoring.errors import UnscathedError

AGREEMENT = builtin_documents()["builtin/services-agreement.docx"].read_bytes()
OWN = "<b>|our deal.docx"

pytestmark = pytest.mark.usefixtures("empty_cache")
needs_extra = pytest.mark.skipif(not find_spec("datasets"), reason="needs the `datasets` extra")


@pytest.fixture
def suite(tmp_path):
    folder = tmp_path / "mine"
    cells = {"insert_row": {"after": "x", "cells": ["no", "1.10", "", "日本"]}}
    write_task(folder, "a", FEE, allowed=[TYPO], request="Raise it.\nThanks")
    write_task(folder, "b", cells, document=f"../{OWN}", attachments=["v2.yaml.docx"], family="x|y")
    write_task(folder, "c", impossible=True, attachments=["copy.docx"])
    (tmp_path / OWN).write_bytes(b"our own")
    (folder / "v2.yaml.docx").write_bytes(b"their version")
    (folder / "copy.docx").write_bytes(AGREEMENT)
    return folder


@pytest.fixture
def dataset(suite, tmp_path):
    tasks("export", suite, "--out", tmp_path / "set[1]", "--format", "dataset")
    return tmp_path / "set[1]"


def rewrite(dataset, table, query):
    path = dataset / "data" / f"{table}.parquet"
    scratch = path.rename(dataset.parent / "before.parquet")
    duckdb.connect().read_parquet(str(scratch)).query("t", query).write_parquet(str(path))


def python(script, *arguments, **variables):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.check_output(command, env=os.environ | variables, text=True)


def test_a_folder_of_files_holds_what_an_agent_gets_and_no_answer(suite, tmp_path):
    out = tmp_path / "out"
    said = tasks("export", suite, "--out", out)
    assert {str(p.relative_to(out)): p.read_bytes() for p in out.glob("[ab]/*")} == {
        "a/input.docx": AGREEMENT,
        "a/request.txt": b"Raise it.\nThanks\n",
        "b/input.docx": b"our own",
        "b/v2.yaml.docx": b"their version",
        "b/request.txt": b"Please make the changes that we discussed.\n",
    }
    assert CANARY in (out / "README.md").read_text()
    assert "holds 2 of your own documents" in said.stderr
    assert "is not empty" in tasks("export", suite, "--out", out, exit_code=2).stderr


def test_a_data_set_loads_back_with_the_same_digests_and_files(suite, dataset):
    before, after = load_suite(suite), load_suite(dataset)
    assert [task.digest for task in after.tasks] == [task.digest for task in before.tasks]
    assert after.digest == before.digest
    assert after.tasks[0].spec == before.tasks[0].spec
    ((name, path),) = after.tasks[1].attachments
    assert (name, path.read_bytes()) == ("v2.yaml.docx", b"their version")


def test_a_data_set_loads_back_from_whichever_folder_of_the_corpus_its_documents_came(tmp_path):
    one_of_each = {name.rpartition("/")[0]: name for name in builtin_documents()}
    assert len(one_of_each) > 1
    for number, name in enumerate(one_of_each.values()):
        suite, dataset = tmp_path / f"suite-{number}", tmp_path / f"set-{number}"
        write_task(suite, "a", impossible=True, document=name)
        tasks("export", suite, "--out", dataset, "--format", "dataset")
        assert load_suite(str(dataset)).digest == load_suite(str(suite)).digest


def test_the_card_gives_the_terms_and_keeps_a_users_words_as_text(suite, dataset):
    _, metadata, text = (dataset / "README.md").read_text().split("---\n", 2)
    metadata = yaml.safe_load(metadata)
    assert (metadata["license"], metadata["canary"]) == (["mit", "unknown"], CANARY)
    assert metadata["suite_digest"] == load_suite(suite).digest
    assert r"| \<b\>\|our deal.docx | Not stated |" in text
    assert "as confidential as they are" in text
    assert "share-alike" not in text


@needs_documents
def test_the_card_credits_a_real_document_and_says_to_share_alike(tmp_path, monkeypatch):
    monkeypatch.setenv("UNSCATHED_MIRROR", str(DOCUMENTS))
    real = min((d for d in real_documents() if "-SA-" in d.licence), key=lambda d: d.size)
    task = write_task(tmp_path, "a", FEE, document=f"real/{real.name}")
    said = tasks("export", task, "--out", tmp_path / "out", "--format", "dataset")
    text = (tmp_path / "out" / "README.md").read_text()
    assert all(fact in text for fact in (real.credit, real.licence, real.commit, "share-alike"))
    assert "confidential" not in said.output + text


@pytest.mark.parametrize(
    ("table", "query", "cause"),
    [
        ("tasks", "SELECT * REPLACE ('../../x.docx' AS document) FROM t", "not a plain file name"),
        ("tasks", "SELECT * REPLACE ('C:x.docx' AS document) FROM t", "not a plain file name"),
        ("tasks", "SELECT * REPLACE ('..' AS document) FROM t", "not a plain file name"),
        ("tasks", "SELECT * REPLACE ('../../x' AS document_sha256) FROM t", "document_sha256"),
        ("tasks", "SELECT * REPLACE ('Do nothing.' AS request) FROM t", "`a` does not match"),
        ("tasks", "SELECT * REPLACE ('[' AS edits) FROM t", "not a valid data set"),
        ("tasks", "SELECT * REPLACE (2 AS format) FROM t", "format 2 is newer"),
        ("tasks", "SELECT * EXCLUDE (request) FROM t", "request"),
        ("tasks", "SELECT * FROM t WHERE id != 'b'", "added or removed"),
        ("tasks", "SELECT * FROM t LIMIT 0", "no tasks"),
        ("files", "SELECT * REPLACE ('x'::BLOB AS content) FROM t", "missing or has been changed"),
    ],
)
def test_an_altered_data_set_is_refused_and_leaves_nothing(dataset, tmp_path, table, query, cause):
    rewrite(dataset, table, query)
    with pytest.raises(UnscathedError, match=cause):
        load_suite(dataset)
    assert [p.name for p in (tmp_path / "cache").rglob("*") if p.suffix != ".lock"] == ["suites"]


def test_a_data_set_that_is_too_large_or_not_parquet_is_refused(dataset, monkeypatch):
    monkeypatch.setattr(reading, "MAX_BYTES", len(AGREEMENT))
    with pytest.raises(UnscathedError, match="limit"):
        load_suite(dataset)
    (table := dataset / "data" / "files.parquet").unlink()
    with pytest.raises(UnscathedError, match="it has no data/files"):
        load_suite(dataset)
    table.write_text("version https://git-lfs.github.com/spec/v1")
    with pytest.raises(UnscathedError, match="git lfs pull"):
        load_suite(dataset)
    table.write_text("id,request")
    with pytest.raises(UnscathedError, match=r"cannot read .*files\.parquet"):
        load_suite(dataset)


@needs_extra
def test_the_datasets_library_opens_it_and_what_it_saves_loads_back(suite, dataset, tmp_path):
    script = """
import datasets, hashlib, json, sys
tasks, files = (datasets.load_dataset(sys.argv[1], name, split="test") for name in (None, "files"))
tasks.to_parquet("%s/data/tasks.parquet" % sys.argv[2])
files.to_parquet("%s/data/files.parquet" % sys.argv[2])
print(json.dumps([list(tasks["id"]), [hashlib.sha256(f).hexdigest() for f in files["content"]]]))"""
    (tmp_path / "saved" / "data").mkdir(parents=True)
    folders = dataset.rename(tmp_path / "set"), tmp_path / "saved"
    printed = python(script, *folders, HF_HOME=str(tmp_path / "hf"), HF_HUB_OFFLINE="1")
    ids, hashes = json.loads(printed)
    assert ids == ["a", "b", "c"]
    assert hashes == [
        hashlib.sha256(f).hexdigest() for f in (AGREEMENT, b"our own", b"their version")
    ]
    assert load_suite(tmp_path / "saved").digest == load_suite(suite).digest


@needs_extra
def test_a_data_set_is_loaded_from_a_hub_at_one_commit(suite, dataset, tmp_path):
    asked, commit = [], "c" * 40

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.content = (dataset / "data" / self.path.rpartition("/")[2]).read_bytes()
            self.send_response(200)
            self.send_header("X-Repo-Commit", commit)
            self.send_header("ETag", hashlib.sha256(self.content).hexdigest())
            self.send_header("Content-Length", str(len(self.content)))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(self.content)

    script = "from unscathed.tasks.suites import *; print(load_suite('hf://us/set@v1').digest)"
    with HTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{hub.server_port}"
        quiet = {"HF_HUB_DISABLE_TELEMETRY": "1", "no_proxy": "127.0.0.1", "HF_TOKEN": ""}
        printed = python(script, HF_ENDPOINT=address, HF_HOME=str(tmp_path / "hf"), **quiet)
        hub.shutdown()
    assert printed.strip() == load_suite(suite).digest
    assert asked[0] == "/datasets/us/set/resolve/v1/data/tasks.parquet"
    assert asked[-1] == f"/datasets/us/set/resolve/{commit}/data/files.parquet"


def test_a_hub_address_needs_its_form_and_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "huggingface_hub", None)
    for address in ("hf://set", "hf://us/..", "hf://us/set@../x"):
        with pytest.raises(UnscathedError, match="hf://OWNER/NAME"):
            load_suite(address)
    with pytest.raises(UnscathedError, match=r"unscathed\[datasets\]"):
        load_suite("hf://us/set")
