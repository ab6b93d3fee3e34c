"""`unscathed experiment render`, and what the site shows of it."""

import json
import shutil
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from random import Random

import pytest
from command_line import result_of
from mutation_documents import AGREEMENT, replaced
from sandbox_kinds import require
from tiny_docx import unzipped

from unscathed.corpus.documents import builtin_documents
from unscathed.experiments import render
from unscathed.experiments.outputs import Choice, _is_wanted, sample_outputs
from unscathed.mutations.decks.draft import DECKS
from unscathed.mutations.mutation import WORD
from unscathed.rendering.distance import distance
from unscathed.rendering.files import File
from unscathed.rendering.lane import Case, Compared, Lane
from unscathed.rendering.reference import Reference, settling
from unscathed.rendering.renderer import Renderer
from unscathed.site_inputs.catalogue import Catalogue
from unscathed_leaderboard.studies.render import (
    Check,
    Distance,
    Measures,
    Rendered,
    Result,
    State,
)

RUN = Path(__file__).parent / "released/0.1.0/quick"
SOURCE = File(".docx", AGREEMENT)
FAR = Distance(pixels=900, characters=0, pages=0, comments=0, links=0)
DIFFERS = Check(
    question="result", state="differs", measures=Measures(apart=FAR, moved=9, should_move=9)
)

needs_libreoffice = pytest.mark.skipif(not shutil.which("soffice"), reason="no LibreOffice")


def edited(name, source=SOURCE):
    edit = (DECKS if source.suffix == ".pptx" else WORD)[name]
    return source._replace(data=edit.apply(source.data, Random(0)))


@pytest.fixture(scope="module")
def sampled():
    return sample_outputs([RUN], Choice())


@pytest.fixture
def stored(sampled, tmp_path, monkeypatch):
    """Stores a result in which one damaged output has pictures, if it may."""
    monkeypatch.setattr(render, "first_difference", lambda *_: (2, [b"one", b"two", b"three"]))
    damaged = next(each for each in sampled[0] if each.attempt.outcome == "damaged")

    def store(is_private=False, **changes):
        album = render.Album(Catalogue(is_private=is_private), 5)
        own = damaged._replace(attempt=damaged.attempt.model_copy(update=changes))
        output = own.described(album.catalogue)
        checks = album.pictured(output, [Compared(DIFFERS, (Path(), Path()))])
        outputs = [Rendered(**dict(output), has_leeway=False, checks=checks)]
        result = Result(renderer="LibreOffice", sample=sampled[1], outputs=outputs)
        render.store(result, album, tmp_path / "render")
        return tmp_path / "render"

    return store


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*.*"))


def test_every_pipeline_is_sampled_on_the_same_tasks():
    returned, sample = sample_outputs([RUN], Choice(limit=3))
    assert (sample.tasks, sample.of_tasks) == (3, 8)
    assert len({each.attempt.task for each in returned}) == 3
    assert len(returned) + sample.without_file == 6


def test_a_pattern_that_fits_no_document_is_refused():
    result = result_of("experiment", "render", RUN, "--document", "lease*", "--sandbox", "local")
    assert result.exit_code == 2
    assert "no output file" in result.output


def test_an_altered_output_is_refused(tmp_path):
    shutil.copytree(RUN, tmp_path / "run")
    next(tmp_path.glob("run/reference/outputs/*")).write_bytes(b"other")
    result = result_of("experiment", "render", tmp_path / "run", "--sandbox", "local")
    assert result.exit_code == 2
    assert "missing or was altered" in result.output


def test_only_the_editors_own_revisions_are_settled():
    require("bubblewrap")
    tracked = edited("tracked-replacement-in-body")
    orders = [settling("reject", file, SOURCE) for file in (tracked, SOURCE)]
    undone, untouched = Reference("bubblewrap").make(orders)
    counts = [unzipped(f.data)["word/document.xml"].count(b"<w:ins ") for f in (tracked, undone)]
    others = unzipped(AGREEMENT)["word/document.xml"].count(b"<w:ins ")
    assert others and counts == [others + 1, others]
    assert untouched == SOURCE


def test_pictures_of_a_built_in_task_are_on_its_evidence_page(stored, tmp_path):
    result_of("board", RUN, stored(), "--out", site := tmp_path / "site")
    pictures = sorted(site.glob("studies/render/pictures/*.png"))
    showing = [p for p in site.rglob("*.html") if all(x.name in p.read_text() for x in pictures)]
    assert len(pictures) == 3
    assert sorted(page.name.split("-")[0] for page in showing) == ["evidence", "index.html"]


@pytest.mark.parametrize("document", ["zqx.docx", "builtin/services-agreement.docx"])
def test_no_picture_or_name_of_a_users_task_is_stored(stored, document):
    folder = stored(task="zqx", task_digest="0" * 16, document=document)
    assert [path.name for path in folder.iterdir()] == ["study.json"]
    assert b"zqx" not in everything_in(folder)


def test_a_private_result_is_shown_only_on_a_private_site(stored, tmp_path):
    folder = stored(is_private=True, task="zqx", document="zqx.docx")
    result_of("board", folder, "--out", site := tmp_path / "site", "--private")
    assert b"zqx" in everything_in(site) and len(list(site.rglob("*.png"))) == 3
    result_of("board", folder, "--out", site)
    assert b"zqx" not in everything_in(site) and not list(site.rglob("*.png"))


def test_private_pictures_go_when_the_result_is_made_again(stored):
    assert list(stored(is_private=True, document="zqx.docx").rglob("*.png"))
    assert not list(stored(document="zqx.docx").rglob("*.png"))


def test_a_picture_that_was_swapped_is_not_published(stored, tmp_path):
    next((folder := stored()).rglob("*.png")).write_bytes(b"another file")
    result = result_of("board", folder, "--out", tmp_path / "site")
    assert result.exit_code == 2
    assert "not the picture that the study made" in result.output


@pytest.mark.sweep
@needs_libreoffice
def test_safe_outputs_match_and_damaged_ones_differ_and_no_run_is_changed(tmp_path):
    before = everything_in(RUN)
    assert result_of("experiment", "render", RUN, "--out", tmp_path).exit_code == 0
    outputs = Result.read(tmp_path).outputs
    seen = {f"{each.outcome} {each.state}" for each in outputs}
    assert seen == {"safe matches", "safe blind", "damaged differs"}
    assert json.loads((tmp_path / "study.json").read_bytes())["format"] == 1
    assert everything_in(RUN) == before


@pytest.mark.sweep
@needs_libreoffice
def test_an_untracked_edit_matches_the_result_and_fails_to_be_undone():
    right, lane = edited("tracked-replacement-in-body"), Lane("bubblewrap")
    [untracked] = lane.reference.make([settling("accept", right, SOURCE)])
    files = right, untracked, SOURCE, edited("main-part-truncated")
    compared = lane.compare([Case(SOURCE, each, right, is_tracked=True) for each in files])
    assert [" ".join(each.check.state for each in own) for own in compared] == [
        "matches matches",
        "matches differs",
        "differs matches",
        "refused refused",
    ]


@pytest.mark.sweep
@needs_libreoffice
def test_a_decks_notes_are_compared():
    deck = File(".pptx", builtin_documents()["builtin/store-opening-ja.pptx"].read_bytes())
    cases = [Case(deck, edited(name, deck)) for name in ("notes-dropped", "xml-indented")]
    states = [only.check.state for [only] in Lane("bubblewrap").compare(cases)]
    assert states == [State.DIFFERS, State.BLIND]


@pytest.mark.sweep
@needs_libreoffice
def test_a_document_reaches_no_file_and_no_server_from_the_sandbox(tmp_path):
    """Without the sandbox, it reaches both."""
    (tmp_path / "logo.png").write_bytes(unzipped(AGREEMENT)["word/media/image1.png"])
    asked = []

    class Logo(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=tmp_path)

        def log_message(self, *_):
            asked.append(self.path)

    def linking(address):
        document = replaced(AGREEMENT, "word/document.xml", "r:embed=", "r:link=")
        old, new = 'Target="media/image1.png"', f'Target="{address}" TargetMode="External"'
        return File(".docx", replaced(document, "word/_rels/document.xml.rels", old, new))

    def reached(sandbox):
        served = linking(f"http://127.0.0.1:{server.server_port}/logo.png?{tmp_path.parent.name}")
        pdfs = Renderer(sandbox).pdfs([SOURCE, linking((tmp_path / "logo.png").as_uri()), served])
        source, local, _ = pdfs.values()
        return not distance(source, local, source).differences, bool(asked)

    with HTTPServer(("127.0.0.1", 0), Logo) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        assert reached("bubblewrap") == (False, False)
        assert reached("local") == (True, True)
        server.shutdown()


@pytest.mark.parametrize("name", ["lease [final].docx", "LEASE.DOCX"])
def test_a_document_is_chosen_by_its_own_name_and_by_its_suffix_in_any_case(sampled, name):
    [first, *_] = sampled[0]
    own = first._replace(attempt=first.attempt.model_copy(update={"document": name}))
    assert all(_is_wanted(own, Choice(documents=[each])) for each in (name, "*.docx"))
    assert not _is_wanted(own, Choice(documents=["*.pptx"]))
