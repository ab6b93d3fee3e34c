"""The instruments of the render lane: bands, pixels, the PDF read back, and the converter."""

import os
import sys
from io import BytesIO
from zipfile import ZipFile

import numpy as np
import pytest

from unscathed.outside_tools.libreoffice import convert
from unscathed.rendering.distance import distance
from unscathed.rendering.files import File, packed, steadied
from unscathed.rendering.pixels import TONE, differing
from unscathed.rendering.probe import require_painting
from unscathed_leaderboard.studies.render import SAME, Band, Distance, Measures, State
from unscathed_scoring.errors import UnscathedError

NOTHING = Distance(pixels=0, characters=0, pages=0, comments=0, links=0)
WORD = "BT /F 12 Tf 20 20 Td (probe) Tj ET"

SOFFICE = """
import os, pathlib, sys, time
with open(os.environ["STARTS"], "a") as starts: print(file=starts)
for file in map(pathlib.Path, sys.argv[sys.argv.index("--outdir") + 2:]):
    if file.stem == "crash": os._exit(1)
    if file.stem == "hang": time.sleep(600)
    if file.stem == "bad": print("Error: source file could not be loaded", flush=True)
    else: file.with_suffix(".pdf").write_text("pdf")
"""


@pytest.fixture
def pdf(tmp_path, monkeypatch):
    monkeypatch.setenv("UNSCATHED_CACHE", str(tmp_path / "cache"))

    def write(drawing="", annotations="", pages=1):
        page = f"""<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 300]/Contents 4 0 R/Annots[{annotations}]
            /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>"""
        kids = "3 0 R 5 0 R" if pages == 2 else "3 0 R"
        objects = [
            "<</Type/Catalog/Pages 2 0 R>>",
            f"<</Type/Pages/Count {pages}/Kids[{kids}]>>",
            page,
            f"<</Length {len(drawing)}>>stream\n{drawing}\nendstream",
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 300]>>",
        ]
        body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.pdf"
        path.write_text(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>")
        return path

    return write


def comment(text, author="Counsel", x=100):
    return f"<</Subtype/Text/T({author})/Contents({text})/Rect[{x} 90 {x + 9} 99]>>"


def link(address):
    return f"<</Subtype/Link/Rect[0 0 9 9]/Border[0 0 0]/A<</S/URI/URI({address})>>>>"


def square(points):
    return f"72 72 {points} {points} re f"


def grey(tone=128):
    return np.full((9, 9, 3), tone, np.uint8)


def state(moved=100, should_move=100, **apart):
    found = NOTHING.model_copy(update=apart)
    return Measures(apart=found, moved=moved, should_move=should_move).state


def test_a_band_fails_on_both_sides_at_its_exact_edges():
    places = [Band(low=10, high=20).place(count) for count in (9, 10, 20, 21)]
    assert places == ["under", "within", "within", "over"]


def test_a_match_allows_its_stray_pixels_and_not_one_more():
    assert state(pixels=SAME.high) is State.MATCHES
    assert state(pixels=SAME.high + 1) is State.DIFFERS


@pytest.mark.parametrize("name", ["characters", "pages", "comments", "links"])
def test_what_is_read_back_has_no_tolerance(name):
    assert state(**{name: 1}) is State.DIFFERS


def test_the_companion_fails_when_too_little_or_too_much_has_moved():
    states = [state(moved, should_move=201) for moved in (100, 101, 402, 403)]
    assert states == [State.DIFFERS, State.MATCHES, State.MATCHES, State.DIFFERS]


def test_a_match_whose_companion_cannot_differ_is_blind():
    assert state(moved=SAME.high, should_move=SAME.high) is State.BLIND
    assert state(moved=SAME.high, should_move=SAME.high + 1) is State.DIFFERS
    assert state(moved=SAME.high + 1, should_move=SAME.high + 1) is State.MATCHES


@pytest.mark.parametrize("sign", [1, -1], ids=["lighter", "darker"])
def test_a_colour_may_be_off_by_the_tone_and_no_more(sign):
    assert not differing(grey(), grey(128 + sign * TONE)).any()
    assert differing(grey(), grey(128 + sign * (TONE + 1))).all()


@pytest.mark.parametrize("step", [(0, 1), (0, -1), (1, 0), (-1, 0)])
def test_ink_may_move_by_one_pixel_and_not_by_two(step):
    dot = grey(255)
    dot[4, 4] = 0
    near, far = (np.roll(dot, np.multiply(step, n), axis=(0, 1)) for n in (1, 2))
    assert (differing(dot, near).sum(), differing(dot, far).sum()) == (0, 2)


def test_ink_that_is_added_counts_as_ink_that_is_lost_does():
    dot = grey(255)
    dot[4, 4, 2] = 0
    assert differing(dot, grey(255)).sum() == differing(grey(255), dot).sum() == 1


def test_a_renderer_that_paints_a_square_inch_and_a_word_is_believed(pdf):
    require_painting([pdf(), pdf(square(72)), pdf(WORD)])


@pytest.mark.parametrize("points", [0, 66, 78], ids=["nothing", "too little", "too much"])
def test_a_renderer_that_gets_the_square_wrong_is_refused(pdf, points):
    with pytest.raises(UnscathedError, match="painted a square inch as"):
        require_painting([pdf(), pdf(square(points)), pdf(WORD)])


@pytest.mark.parametrize("word", ["", f"3 Tr {WORD}", square(9)], ids=["none", "unseen", "unread"])
def test_a_renderer_that_paints_no_text_is_refused(pdf, word):
    with pytest.raises(UnscathedError, match="painted no text"):
        require_painting([pdf(), pdf(square(72)), pdf(word)])


def test_characters_pages_and_links_are_read_back(pdf):
    source = pdf(WORD, link("https://example.com/a"))
    found = pdf(WORD.replace("probe", "prboe"), link("https://example.com/b"), pages=2)
    apart = distance(source, found, source)
    assert (apart.characters, apart.pages, apart.links) == (2, 1, 2)
    assert distance(source, pdf(WORD, link("https://example.com/a")), source) == NOTHING


@pytest.mark.parametrize(
    ("found", "missing"),
    [
        (comment("Old") + comment("In other words", "Agent"), 0),
        (comment("Old", x=103) + comment("New", "Editor"), 0),
        (comment("Old", x=104) + comment("New", "Editor"), 1),
        (comment("Old", "Agent"), 1),
        (comment("Old"), 1),
        ("", 2),
    ],
)
def test_an_old_comment_keeps_its_place_and_a_new_one_is_worded_freely(pdf, found, missing):
    source, expected = pdf("", comment("Old")), pdf("", comment("Old") + comment("New", "Editor"))
    assert distance(expected, pdf("", found), source).comments == missing


@pytest.mark.parametrize(
    ("markup", "is_changed"),
    [
        ('<w:instrText xml:space="preserve"> TIME \\@ "HH:mm"', True),
        ('<w:fldSimple w:instr=" FILENAME ">', True),
        ('<a:fld id="{1}" type="datetime1">', True),
        ("<w:instrText> CREATEDATE", False),
        ("<w:t>DATE</w:t>", False),
    ],
)
def test_only_fields_that_follow_the_clock_or_the_file_name_are_held_still(markup, is_changed):
    file = steadied(File(".docx", packed([("part.xml", markup.encode())])))
    assert (ZipFile(BytesIO(file.data)).read("part.xml") != markup.encode()) == is_changed


@pytest.fixture
def converted(tmp_path):
    """With a stand-in for LibreOffice: the failures, each PDF's text, and how often it started."""
    (program := tmp_path / "soffice").write_text(f"#!{sys.executable} -S\n{SOFFICE}")
    program.chmod(0o755)
    environment = os.environ | {"STARTS": str(tmp_path / "starts")}

    def run(names):
        converter = convert.Converter(tmp_path / "profile", environment, str(program))
        failures = converter.convert([tmp_path / f"{name}.docx" for name in names.split()])
        failed = {file.stem: reason for file, reason in failures}
        pdfs = {path.stem: path.read_text() for path in tmp_path.glob("*.pdf")}
        return failed, pdfs, len((tmp_path / "starts").read_text())

    return run


def test_one_process_converts_many_files_and_a_refused_one_gets_an_empty_pdf(converted):
    assert converted("a bad b") == ({}, {"a": "pdf", "bad": "", "b": "pdf"}, 1)


def test_a_crash_is_no_refusal_and_costs_no_other_file_its_answer(converted):
    failed, pdfs, _ = converted("a bad crash b")
    assert (list(failed), pdfs) == (["crash"], {"a": "pdf", "bad": "", "b": "pdf"})


def test_a_file_that_hangs_is_given_up(converted, monkeypatch):
    monkeypatch.setattr(convert, "PATIENCE_SECONDS", 0.2)
    assert "stalled" in converted("hang")[0]["hang"]
