"""Reading harness.toml, and what counts as a change to a harness."""

import pytest
from sandbox_kinds import MANIFEST, write_harness

from unscathed.harnesses.manifest import builtin_harnesses, load_harness
from unscathed_scoring.errors import UnscathedError


def test_a_builtin_harness_is_the_same_by_name_and_by_folder():
    noop = load_harness("noop")
    assert noop in builtin_harnesses()
    assert load_harness(f"{noop.folder}/") == noop == load_harness(noop.folder / "harness.toml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_manifest_saved_on_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "harness.toml").write_text(MANIFEST, encoding=encoding, newline="\r\n")
    assert load_harness(tmp_path).command == ("python", "-V")


def test_a_bare_python_version_means_that_series(tmp_path):
    write_harness(tmp_path, {"harness.toml": MANIFEST + 'python = "3.12"'})
    assert load_harness(tmp_path).python == "==3.12.*"


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        (MANIFEST + "tool =\n", "line 4"),
        (MANIFEST + 'tol = "x"', "tol"),
        (MANIFEST + 'python = "newest"', "python"),
        (MANIFEST + "format = 2", "format 2 .* upgrade"),
        (MANIFEST + "tool = “x”", "curly quotes"),
        (MANIFEST + 'agent = "a.py:a"', "either"),
        (MANIFEST.replace("library", "tool"), "track"),
        (MANIFEST.replace('["python", "-V"]', '"python -V"'), "list of words"),
        ('description = ""\ntrack = "agent"\nagent = "gone.py:agent"', "gone.py does not exist"),
    ],
)
def test_a_faulty_manifest_is_refused_with_its_path_and_the_cause(tmp_path, manifest, cause):
    with pytest.raises(UnscathedError, match=rf"harness\.toml.*{cause}"):
        load_harness(write_harness(tmp_path, {"harness.toml": manifest}))


def test_an_unknown_name_is_refused_with_the_choices():
    with pytest.raises(UnscathedError, match="noop"):
        load_harness("nope")


def test_a_folder_named_like_a_builtin_harness_is_not_guessed_at(tmp_path, monkeypatch):
    monkeypatch.chdir(write_harness(tmp_path / "noop").parent)
    with pytest.raises(UnscathedError, match="both"):
        load_harness("noop")
    assert load_harness("./noop").description == "For a test."


@pytest.mark.parametrize(
    ("files", "changes"),
    [
        ({"adapter.py": "pass"}, True),
        ({"lib/helper.js": ""}, True),
        ({"requirements.txt": "lxml"}, True),
        ({"__pycache__/adapter.pyc": "", ".git/HEAD": "", "venv/pyvenv.cfg": ""}, False),
        ({"out/mine/run.json": "{}", "out/.lock": "", "logs/a.eval": ""}, False),
        ({"out/spent.jsonl": "", "site/unscathed-files.json": "", "site/index.html": ""}, False),
        ({"~$sample.docx": "", "Thumbs.db": "", "lib/._helper.js": ""}, False),
        ({"tasks/a.yaml": "document: a.docx\nrequest: Fix it."}, False),
    ],
)
def test_the_digest_follows_the_harness_and_nothing_else(tmp_path, files, changes):
    before = load_harness(write_harness(tmp_path, {"adapter.py": ""})).digest
    assert (load_harness(write_harness(tmp_path, files)).digest != before) == changes
