"""`unscathed experiment detectors`: each detector is read fairly, and one that fails is not clean."""

import json
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from command_line import result_of

from unscathed import Severity, check
from unscathed.experiments.detectors import ooxml_integrity, open_xml_sdk
from unscathed.experiments.detectors.edits import EDITS, _sources, made_edits
from unscathed.experiments.detectors.libreoffice import LibreOffice
from unscathed.experiments.detectors.ours import Ours, signs_of
from unscathed.experiments.detectors.study import Study
from unscathed.experiments.detectors.well_formed import WellFormed
from unscathed.outside_tools.instrument import Fault
from unscathed.paths import DATA
from unscathed.runs.studies import write_study
from unscathed_leaderboard.studies.detectors import Level, Reading, Result

RUN = Path(__file__).parent / "released/0.1.0/quick"
NAMES = ["text-outside-run", "prefix-undeclared", "comment-reworded", "tracked-deletion"]


class Stumbling(WellFormed):
    def read(self, cases):
        return [Fault("out of memory"), *super().read(cases[1:])]


def levels(result, detector):
    return {each.edit: each.readings[detector].level for each in result.trials}


@pytest.fixture(scope="module")
def made():
    return made_edits(NAMES, 1, 0)


@pytest.fixture
def report(tmp_path):
    def write(content):
        (path := tmp_path / str(len(list(tmp_path.iterdir())))).write_text(json.dumps(content))
        return path

    return write


@pytest.fixture
def by_sdk(report):
    return lambda *ids: report({"errors": [{"id": each} for each in ids]})


@pytest.fixture
def by_peer(report):
    def write(*findings):
        keys = "severity", "code", "message"
        rows = [dict(zip(keys, f"{each} ".split(" ", 2), strict=True)) for each in findings]
        return report({"files": [{"findings": rows}]})

    return write


def test_what_a_detector_has_no_means_to_see_is_not_a_miss(made):
    result = Study([WellFormed(), Ours()], pytest.fail).of_edits(made, 0)
    assert [levels(result, "well-formed")[n] for n in NAMES] == [
        "cannot",
        "error",
        "cannot",
        "clean",
    ]
    assert [levels(result, "unscathed")[n] for n in NAMES] == ["error", "error", "error", "clean"]
    assert not result.has_failures


def test_only_the_layout_outside_tables_is_within_the_peers_reach_on_a_deck():
    reach = ooxml_integrity.OoxmlIntegrity("local").sees(".pptx")
    made = made_edits(["text-overflows", "table-grows-off-slide", "notes-dropped"], 1, 0)
    assert [each.edit.name for each in made if signs_of(each.case) & reach] == ["text-overflows"]


def test_a_silent_detector_misses_what_is_within_its_reach(made, monkeypatch):
    silent = open_xml_sdk.OpenXmlSdk("local")
    monkeypatch.setattr(silent, "version", lambda: "1")
    monkeypatch.setattr(silent, "read", lambda cases: [Reading(level="clean")] * len(cases))
    [(_, [_, row])] = Study([silent], pytest.fail).of_edits(made, 0).tables()
    assert row == ("Open XML SDK", "0", 2, 1, "0", 0)


def test_a_detector_that_is_not_installed_is_never_clean(made, monkeypatch, tmp_path):
    for program in ("sh", "sort"):
        (tmp_path / program).symlink_to(shutil.which(program))
    monkeypatch.setenv("PATH", str(tmp_path))
    result = Study([LibreOffice("local")], (said := []).append).of_edits(made, 0)
    assert set(levels(result, "libreoffice").values()) == {Level.FAILED}
    assert result.has_failures and result.versions == {"libreoffice": None}
    assert "soffice" in said[0]


def test_a_failure_on_one_file_is_named_and_spares_the_others(made):
    result = Study([Stumbling()], (said := []).append).of_edits(made, 0)
    assert [*levels(result, "well-formed").values()].count(Level.FAILED) == 1
    assert said == [f"well-formed: {made[0].edit.name} on services-agreement.docx: out of memory"]


def test_the_sdk_is_charged_only_with_errors_that_the_source_lacks(by_sdk):
    assert open_xml_sdk.read_reports(by_sdk("A", "B"), by_sdk("B", "A")).level is Level.CLEAN
    assert open_xml_sdk.read_reports(by_sdk("A", "B"), by_sdk("A", "A")).codes == ["A"]
    assert open_xml_sdk.read_reports(by_sdk(), by_sdk(None)).codes == ["will-not-open"]
    assert isinstance(open_xml_sdk.read_reports(by_sdk(None), by_sdk(None)), Fault)


def test_the_peer_is_not_charged_with_the_source_or_the_request(by_peer):
    source, right = by_peer("error STY001 a"), by_peer("error FID001 insertions: 5 -> 4")
    asked = by_peer("error STY001 b", "error FID001 insertions: 5 -> 4", "info FID012")
    assert ooxml_integrity.read_reports(asked, source, right).level is Level.CLEAN
    too_many = by_peer("error FID001 insertions: 5 -> 0")
    assert ooxml_integrity.read_reports(too_many, source, right) == Reading(
        level="error", codes=["FID001"]
    )
    assert ooxml_integrity.read_reports(by_peer("warn TXT001"), source).level is Level.WARNING


def test_the_peers_own_word_that_it_did_not_look_is_neither_a_flag_nor_clean(by_peer):
    assert ooxml_integrity.read_reports(by_peer("error PKG009"), by_peer()).level is Level.CANNOT
    assert isinstance(
        ooxml_integrity.read_reports(by_peer("error INT001"), by_peer("error INT001")), Fault
    )
    assert ooxml_integrity.read_reports(by_peer("error FID000", "error XML001")).codes == ["XML001"]


def test_the_copies_with_rare_features_are_sound():
    rare = [file for name, file in _sources().items() if name.startswith("rare")]
    assert [[f for f in check(r.data) if f.severity is not Severity.INFO] for r in rare] == [[], []]


def test_a_pattern_that_fits_no_edit_is_refused():
    result = result_of("experiment", "detectors", "--edit", "coment-*")
    assert result.exit_code == 2
    assert "no edit has a name like 'coment-*'" in result.output


def test_the_pages_say_who_wrote_the_edits_and_list_each(made, tmp_path):
    write_study(tmp_path / "study", Study([WellFormed()], pytest.fail).of_edits(made, 0))
    result_of("board", tmp_path / "study", "--out", tmp_path / "site")
    front, every = (tmp_path / f"site/studies/detectors/{n}.html" for n in ("index", "edits"))
    assert all("We wrote these edits" in page.read_text() for page in (front, every))
    assert all(name in every.read_text() for name in NAMES)


def test_the_published_run_has_every_kind_of_edit_and_all_five_detectors():
    result = Result.read(DATA / "runs/experiments/detectors")
    every = {(suffix, edit.name) for suffix, edits in EDITS.items() for edit in edits}
    assert {(each.suffix, each.edit) for each in result.trials} == every
    assert len(result.versions) == 5 and all(result.versions.values())


def test_the_outputs_of_controls_count_in_no_table():
    result = Result.read(DATA / "runs/experiments/detectors")
    controls = [each.model_copy(update={"is_control": True}) for each in result.outputs]
    padded = result.model_copy(update={"outputs": result.outputs + controls})
    assert [*padded.tables()] == [*result.tables()] and padded.disputed() == result.disputed()
    assert result.sample.words(padded.outputs).startswith(f"{len(result.real)} outputs of")


def test_an_unused_picture_in_a_deck_belongs_to_a_slide():
    [deck] = (
        e.case.edited for e in made_edits(["unused-media-added"], 1, 0) if "pptx" in e.document
    )
    with ZipFile(BytesIO(deck.data)) as archive:
        [owner] = (
            n
            for n in archive.namelist()
            if n.endswith(".rels") and b"unused.gif" in archive.read(n)
        )
    assert owner.startswith("ppt/slides/")


@pytest.mark.sweep
def test_every_edit_has_a_place_in_some_built_in_document():
    assert len(made_edits([], 1, 1)) == sum(map(len, EDITS.values()))


@pytest.mark.sweep
@pytest.mark.skipif(
    not (shutil.which("soffice") and shutil.which("npm")), reason="no LibreOffice, or no npm"
)
def test_the_five_real_detectors_flag_a_broken_file_and_pass_a_correct_redline(tmp_path):
    edits = "--edit", "prefix-undeclared", "--edit", "tracked-deletion"
    assert (
        result_of("experiment", "detectors", RUN, "--limit", 1, *edits, "--out", tmp_path).exit_code
        == 0
    )
    result = Result.read(tmp_path)
    for trial in result.trials:
        assert [each.is_flag for each in trial.readings.values()] == [trial.is_damaging] * 5
    assert result.outputs and not result.disputed()
