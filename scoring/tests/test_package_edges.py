"""A file at a limit is read, and one just past it is not. Nor is one whose zip contradicts itself."""

import zipfile

import pytest
from tiny_docx import docx, p, unzipped, zipped

from unscathed_scoring.checker import check
from unscathed_scoring.opc import archive, xml

SOUND = docx(p("Words"))
FILES = unzipped(SOUND)


def codes(data):
    return [each.code for each in check(data)]


SIZES = [len(each) for each in FILES.values()]


@pytest.mark.parametrize(
    ("limit", "needed"),
    [("MAX_PARTS", len(FILES)), ("MAX_PART_BYTES", max(SIZES)), ("MAX_XML_BYTES", sum(SIZES))],
)
def test_a_limit_is_the_last_size_that_is_read(limit, needed, monkeypatch):
    monkeypatch.setattr(archive, limit, needed)
    assert codes(SOUND) == []
    monkeypatch.setattr(archive, limit, needed - 1)
    assert codes(SOUND) == ["PKG007"]


def test_the_parts_of_a_zip64_file_are_all_counted(monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP_FILECOUNT_LIMIT", 1)
    data = zipped(FILES)
    assert codes(data) == []
    monkeypatch.setattr(archive, "MAX_PARTS", len(FILES) - 1)
    assert codes(data) == ["PKG007"]


def test_the_entries_of_an_embedded_zip_are_not_counted_as_parts(monkeypatch):
    monkeypatch.setattr(archive, "MAX_PARTS", len(FILES) + 1)
    assert "PKG007" not in codes(zipped(FILES | {"word/embedded.docx": SOUND}))


@pytest.mark.parametrize(("content", "nodes"), [("<a/>x", 2), ("<a>x</a>", 2), ('<a b=""/>', 3)])
def test_elements_text_and_attributes_all_count_as_nodes(content, nodes, monkeypatch):
    monkeypatch.setattr(xml, "MAX_NODES", 3000)
    for total, is_refused in ((2700, False), (3003, True)):
        data = zipped(FILES | {"a.xml": f"<r>{content * (total // nodes)}</r>"})
        assert ("PKG007" in codes(data)) == is_refused


def test_xml_under_another_name_counts_towards_the_limit_and_other_data_does_not(monkeypatch):
    monkeypatch.setattr(xml, "MAX_XML_BYTES", sum(SIZES))
    assert "PKG007" in codes(zipped(FILES | {"a.bin": "\ufeff <a/>"}))
    assert "PKG007" not in codes(zipped(FILES | {"a.bin": "a<a/>"}))


FAULTS = {
    "its own header is not the one": SOUND.replace(b"word/document.xml", b"word/documenT.xml", 1),
    "is not the one in the directory": SOUND.replace(b"PK\x03\x04", b"PK\x03\x05", 1),
    "CRC-32": SOUND.replace(b"Words", b"Wordy"),
    "(.ppt); save it as .pptx": bytes.fromhex("d0cf11e0a1b11ae1") + "PowerPoint Document".encode("utf-16-le"),
    "(.doc); save it as .docx": bytes.fromhex("d0cf11e0a1b11ae1"),
}  # fmt: skip


@pytest.mark.parametrize("cause", FAULTS)
def test_an_archive_that_cannot_be_trusted_is_refused_with_the_cause(cause):
    [finding] = check(FAULTS[cause])
    assert finding.code == "PKG002"
    assert cause in finding.message


def test_a_part_may_have_a_name_in_any_script():
    renamed = {
        name.replace("styles.xml", "стили.xml"): content.replace(
            b"styles.xml", "стили.xml".encode()
        )
        for name, content in FILES.items()
    }
    assert codes(zipped(renamed)) == []


def test_a_doctype_is_refused_in_an_encoding_that_hides_it():
    hidden = '<?xml version="1.0" encoding="UTF-16LE"?><!DOCTYPE a><a/>'.encode("utf-16-le")
    assert "has a DOCTYPE" in check(zipped(FILES | {"word/styles.xml": hidden}))[0].message


@pytest.mark.parametrize(
    "target", [rb"word\document.xml", b"WORD/Document.xml", b"word/%64ocument.xml"]
)
def test_a_part_is_found_under_any_spelling_of_its_name(target):
    assert (
        codes(
            zipped(
                FILES | {"_rels/.rels": FILES["_rels/.rels"].replace(b"word/document.xml", target)}
            )
        )
        == []
    )


def test_an_entry_that_is_named_with_backslashes_is_the_same_part():
    assert codes(zipped({name.replace("/", "\\"): each for name, each in FILES.items()})) == []
