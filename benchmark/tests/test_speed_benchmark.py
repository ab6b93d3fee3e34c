"""The speed benchmark is only fair if its edits are what it says they are."""

from pathlib import Path

import pytest
from lxml import etree
from tiny_docx import unzipped

import unscathed

MAIN = "word/document.xml"


@pytest.fixture
def speed(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "speed")
    import grading_documents
    import grading_edits

    return grading_documents.pages(3), grading_edits


def paragraphs(data):
    return set(map(etree.tostring, etree.fromstring(unzipped(data)[MAIN]).iter("{*}p")))


@pytest.mark.parametrize("edit", ["track_one_word", "resave", "rewrite"])
def test_each_edit_is_harmless_and_seen(speed, edit):
    source, edits = speed
    assert unscathed.check(source) == []
    findings = unscathed.compare(source, getattr(edits, edit)(source))
    assert {finding.severity for finding in findings} == {"info"}


def test_the_local_edit_changes_one_paragraph_and_the_rewrite_all(speed):
    source, edits = speed
    local, rewritten = edits.track_one_word(source), edits.rewrite(source)
    assert [name for name, _ in unzipped(local).items() - unzipped(source).items()] == [MAIN]
    assert len(paragraphs(local) - paragraphs(source)) == 1
    assert paragraphs(rewritten) & paragraphs(source) == set()
