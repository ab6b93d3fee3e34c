"""`unscathed calibrate`, with the real LibreOffice."""

import shutil

import pytest
from click.testing import CliRunner
from shared_documents import DOCUMENTS, needs_documents

from unscathed.calibration import report
from unscathed.calibration.comparison import Comparison, Sample
from unscathed.cli import main

needs_libreoffice = pytest.mark.skipif(not shutil.which("soffice"), reason="no LibreOffice")


def calibrate(*paths):
    return CliRunner().invoke(main, ["calibrate", *map(str, paths)])


def comparison(exact, wrong, pitch_error):
    counts = [2] * exact + [3] * wrong
    return Comparison(None, [Sample("", False, 2, n, True, True, [pitch_error]) for n in counts])


def test_the_goals_hold_line_counts_and_pitch():
    assert report.meets_goals(comparison(97, 3, 0.001))
    assert not report.meets_goals(comparison(96, 4, 0.001))
    assert not report.meets_goals(comparison(100, 0, 0.002))


def test_without_libreoffice_it_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = calibrate()
    assert result.exit_code == 2
    assert "needs LibreOffice" in result.output


@needs_libreoffice
def test_a_file_that_is_no_deck_is_named(tmp_path):
    (path := tmp_path / "notes.pptx").write_text("plain text")
    (lock := tmp_path / "~$notes.pptx").write_text("Owner")
    result = calibrate(lock, path)
    assert result.exit_code == 2
    assert "/notes.pptx: the file is not a zip archive" in result.output


@pytest.mark.sweep
@needs_libreoffice
@needs_documents
def test_the_real_decks_meet_the_goals():
    result = calibrate(*sorted(DOCUMENTS.glob("real/*.pptx")))
    assert result.exit_code == 0, result.output
