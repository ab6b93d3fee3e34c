import hashlib
import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from click.testing import CliRunner
from shared_documents import DOCUMENTS, needs_documents

from unscathed.cli import main
from unscathed.corpus import manifest, sources
from unscathed.corpus.documents import locate_document
from unscathed.corpus.store import store_folder
from unscathed_scoring.errors import UnscathedError

FILES = {"one.docx": b"first document", "two.docx": b"other document"}
PATHS = {"one.docx": "plain/one.docx", "two.docx": "Q&A #2/100% 防災 a+b?.docx"}
COMMIT = "c" * 40


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = unquote(urlsplit(self.path).path).removeprefix(f"/owner/repo/{COMMIT}/")
        self.server.asked.append(path)
        self.server.answers.get(path, lambda handler: handler.send_error(404))(self)

    def log_message(self, *arguments):
        pass


def sending(data, repeats=1, length=None):
    def answer(handler):
        handler.send_response(200)
        handler.send_header("Content-Length", length or len(data) * repeats)
        handler.end_headers()
        try:
            for _ in range(repeats):
                handler.wfile.write(data)
        except ConnectionError:
            pass

    return answer


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    """Stands in for the real host in every test here."""
    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.answers = [], {PATHS[name]: sending(FILES[name]) for name in FILES}
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    monkeypatch.setattr(sources, "GITHUB_FILES", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("UNSCATHED_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("UNSCATHED_MIRROR", raising=False)
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def small_manifest(tmp_path, monkeypatch):
    template = manifest.real_documents()[0]
    rows = []
    for name, data in FILES.items():
        pin = {"name": name, "size": len(data), "sha256": hashlib.sha256(data).hexdigest()}
        address = {"repository": "owner/repo", "commit": COMMIT, "path": PATHS[name]}
        rows.append(template.model_copy(update=pin | address).model_dump_json())
    (tmp_path / "corpus").mkdir()
    (tmp_path / "corpus" / "real.jsonl").write_bytes("\n".join(rows).encode())
    monkeypatch.setattr(manifest, "DATA", tmp_path)
    manifest.real_documents.cache_clear()
    yield
    manifest.real_documents.cache_clear()


@pytest.fixture
def mirror(tmp_path):
    folder = tmp_path / "mirror"
    (folder / "deep").mkdir(parents=True)
    (folder / "one.docx").write_bytes(FILES["two.docx"])
    (folder / "deep" / "renamed").write_bytes(FILES["one.docx"])
    return folder


def corpus(*arguments):
    return CliRunner().invoke(main, ["corpus", *map(str, arguments)])


def cached():
    return {path.name: path.read_bytes() for path in store_folder().glob("*")}


def test_documents_are_downloaded_once_from_their_pinned_commit(small_manifest, server):
    assert (corpus("fetch").exit_code, corpus("fetch").exit_code) == (0, 0)
    assert cached() == FILES
    assert server.asked == list(PATHS.values())


def test_a_cached_copy_that_was_edited_is_fetched_again(small_manifest):
    corpus("fetch")
    (store_folder() / "one.docx").write_bytes(b"FIRST DOCUMENT")
    assert re.search("real/one.docx +not fetched.*\nreal/two.docx +cached", corpus("list").output)
    corpus("fetch")
    assert cached() == FILES


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (sending(b"FIRST DOCUMENT"), "SHA-256"),
        (sending(b"x" * 2**16, repeats=2**30), "larger than"),
        (sending(b"first", length=14), "failed"),
        (lambda handler: handler.send_error(404), "404"),
    ],
    ids=["other bytes", "endless", "cut short", "gone"],
)
def test_a_bad_download_leaves_nothing_and_spares_the_rest(small_manifest, server, answer, cause):
    server.answers[PATHS["one.docx"]] = answer
    result = corpus("fetch")
    assert result.exit_code == 2
    assert re.search(f"one.docx: .*{cause}", result.output)
    assert list(cached()) == ["two.docx"]


def test_without_a_network_it_stops_and_points_to_the_mirror(small_manifest, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr(sources, "GITHUB_FILES", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        result = corpus("fetch")
    assert (result.exit_code, result.output.count("--mirror")) == (2, 1)


def test_a_mirror_is_searched_by_content(small_manifest, mirror, server):
    assert corpus("fetch", "--mirror", mirror).exit_code == 0
    assert (cached(), server.asked) == (FILES, [])


def test_a_mirror_is_only_read_and_what_else_it_holds_is_no_obstacle(
    small_manifest, mirror, monkeypatch
):
    (mirror / "~$one.docx").write_bytes(b"another's lock")
    (mirror / "gone").symlink_to("nowhere")
    (mirror / "loop").symlink_to(mirror)
    files = list(filter(Path.is_file, mirror.rglob("*")))
    before, real_hash = [path.stat().st_ctime_ns for path in files], sources.file_sha256

    def as_another_user(path):
        if path.name.startswith("~$"):
            raise PermissionError
        return real_hash(path)

    monkeypatch.setattr(sources, "file_sha256", as_another_user)
    assert (corpus("fetch", "--mirror", mirror).exit_code, cached()) == (0, FILES)
    assert [path.stat().st_ctime_ns for path in files] == before


def test_an_edited_manifest_is_read_or_its_fault_named(small_manifest, tmp_path):
    text = (path := tmp_path / "corpus" / "real.jsonl").read_text(encoding="utf-8")
    path.write_text(f"{text}\n \n", "utf-8-sig", newline="\r\n")
    assert [each.name for each in manifest.real_documents.__wrapped__()] == list(FILES)
    path.write_text(text.replace("licence", "license"), "utf-8")
    assert "real.jsonl:1: licence" in corpus("list").output


def test_what_a_mirror_lacks_is_named_and_not_downloaded(
    small_manifest, mirror, monkeypatch, server
):
    (mirror / "one.docx").unlink()
    monkeypatch.setenv("UNSCATHED_MIRROR", str(mirror))
    result = corpus("fetch")
    assert (result.exit_code, "two.docx: no file" in result.output) == (2, True)
    assert (list(cached()), server.asked) == (["one.docx"], [])


def test_a_task_takes_its_document_from_the_mirror_but_never_the_network(
    small_manifest, mirror, monkeypatch, server, tmp_path
):
    with pytest.raises(UnscathedError, match="run `unscathed corpus fetch`"):
        locate_document("real/one.docx", tmp_path)
    monkeypatch.setenv("UNSCATHED_MIRROR", str(mirror))
    assert locate_document("real/one.docx", tmp_path).read_bytes() == FILES["one.docx"]
    assert server.asked == []


def test_the_manifest_pins_and_credits_every_document():
    documents = manifest.real_documents()
    assert len({d.name for d in documents}) == len({d.sha256 for d in documents}) == len(documents)
    for document in documents:
        assert re.fullmatch(rf"[a-z0-9-]+\.{document.kind}", document.name)
        assert re.fullmatch("[0-9a-f]{40}", document.commit)
        assert document.licence
        assert document.credit


@needs_documents
def test_the_manifest_matches_the_real_files():
    result = corpus("fetch", "--mirror", DOCUMENTS)
    assert (result.exit_code, "85 of 85" in result.output) == (0, True)
