"""What ECMA-376 Parts 2 and 3 allow is read, and what they forbid is a fault."""

import struct

import pytest
from tiny_docx import comment, commented, docx, p, thread_row, unzipped, zipped
from verdict_checks import patched

from unscathed_scoring.checker import check, compare
from unscathed_scoring.opc.package import Package

MAIN, LISTING, TYPES = "word/document.xml", "word/_rels/document.xml.rels", "[Content_Types].xml"
SOUND = docx(p("Café"))
FILES = unzipped(SOUND)


def codes(findings):
    return {each.code for each in findings}


def in_pieces(name, *labels):
    data, size = FILES[name], len(FILES[name]) // len(labels) + 1
    pieces = {f"{name}/{label}": data[at * size :][:size] for at, label in enumerate(labels)}
    others = {other: content for other, content in FILES.items() if other != name}
    return zipped(dict(reversed(pieces.items())) | others)


def with_pictures(*names):
    typed = patched(
        SOUND, TYPES, "</Types>", '<Default Extension="png" ContentType="image/png"/></Types>'
    )
    return zipped(unzipped(typed) | dict.fromkeys(names, "pixels"))


def with_root(attributes):
    return patched(SOUND, MAIN, "<w:document ", f"<w:document {attributes} ")


ALLOWED = {
    "a part in pieces": in_pieces(MAIN, *(f"[{n}].piece" for n in range(11)), "[11].last.piece"),
    "content types in one piece": in_pieces(TYPES, "[0].LAST.piece"),
    "a folder's entry with a backslash": zipped(FILES | {"word\\": ""}),
    "names that differ in the case of a letter beyond ASCII": with_pictures("%C3%A9.png", "%C3%89.png"),
    "a content type in capitals": patched(SOUND, TYPES, "relationships+xml", "Relationships+XML"),
    "a content type with a parameter": patched(SOUND, TYPES, "main+xml", "main+xml;charset=utf-8"),
    "an internal target that says so": patched(SOUND, LISTING, " Target=", ' TargetMode="Internal" Target='),
}  # fmt: skip


@pytest.mark.parametrize("name", ALLOWED)
def test_another_way_to_write_a_package_is_sound_and_the_same(name):
    assert check(ALLOWED[name]) == compare(SOUND, ALLOWED[name]) == []


def overlapping():
    data = bytearray(SOUND)
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 20, len(data))
    return bytes(data)


FORBIDDEN = {
    "PKG002 a gap in the pieces": in_pieces(MAIN, "[0].piece", "[2].last.piece"),
    "PKG002 no last piece": in_pieces(MAIN, "[0].piece", "[1].piece"),
    "PKG002 overlapping entries": overlapping(),
    "PKG008 a part both whole and in pieces": zipped(FILES | {f"{MAIN}/[0].last.piece": FILES[MAIN]}),
    "PKG008 names that differ in the case of an ASCII letter": with_pictures("e.png", "%45.png"),
    "PKG003 a part's name with no slash": patched(SOUND, TYPES, '"/word/styles', '"word/styles'),
    "PKG003 a row outside the namespace": patched(SOUND, TYPES, "<Override ", '<Override xmlns="" '),
    "PKG003 a row with no type": patched(SOUND, TYPES, "</Types>", '<Default Extension="png"/></Types>'),
    "REL004 an id that is a number": patched(SOUND, LISTING, 'Id="styles"', 'Id="7"'),
    "REL004 an id with a space": patched(SOUND, LISTING, 'Id="styles"', 'Id="rId 7"'),
    "REL004 an unknown mode": patched(SOUND, LISTING, " Target=", ' TargetMode="internal" Target='),
    "REL004 an unknown attribute": patched(SOUND, LISTING, " Target=", ' Mode="Internal" Target='),
    "REL004 another root": zipped(FILES | {LISTING: FILES[LISTING].replace(b"Relationships", b"Rels")}),
    "XML001 half a character of UTF-16": zipped(FILES | {MAIN: FILES[MAIN].decode().replace("é", "\ud800").encode("utf-16", "surrogatepass")}),
    "XML002 an unknown prefix to understand": with_root('mc:MustUnderstand="w99"'),
    "XML002 an unknown prefix to process": with_root('mc:ProcessContent="w14:a w99:*"'),
    "XML002 a choice that requires nothing": docx(p("<r><mc:AlternateContent><mc:Choice/></mc:AlternateContent></r>")),
}  # fmt: skip


@pytest.mark.parametrize("name", FORBIDDEN)
def test_what_the_standard_forbids_is_found_alone_and_against_a_source(name):
    assert name[:6] in codes(check(FORBIDDEN[name])) & codes(compare(SOUND, FORBIDDEN[name]))


def test_declared_prefixes_may_be_understood_and_processed():
    assert "XML002" not in codes(
        check(with_root('mc:MustUnderstand="w14" mc:ProcessContent="w14:*"'))
    )


def test_a_part_under_a_type_that_office_does_not_know_is_lost():
    source = docx(
        p(commented(commented("Fee", id=2))),
        comments=comment("Gross?") + comment("Net.", 2),
        commentsExtended=thread_row(1) + thread_row(2, 1),
    )
    for right, wrong in (
        ("office/2011/", "office/2012/"),
        ("2006/relationships/comments", "comments"),
    ):
        assert any(
            each.severity == "error"
            for each in compare(source, patched(source, LISTING, right, wrong))
        )


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_part_in_another_encoding_is_searched_as_utf8(encoding):
    text = f'<?xml version="1.0" encoding="{encoding}"?>{FILES[MAIN].decode()}'
    assert "Café".encode() in Package(zipped(FILES | {MAIN: text.encode(encoding)})).main.utf8


def test_a_part_that_never_had_a_content_type_may_be_edited():
    source = patched(patched(SOUND, TYPES, "/word/document", "/other"), TYPES, '"xml"', '"txt"')
    assert "PKG005" in codes(check(source)) - codes(
        compare(source, patched(source, MAIN, "Café", "Tea"))
    )
