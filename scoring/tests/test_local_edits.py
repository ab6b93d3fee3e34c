"""Edits of a few bytes whose effect reaches past them, which no shortcut may hide."""

from tiny_docx import cell, docx, field, ins, marker, p, row, table, unzipped, zipped

from unscathed_scoring.checker import compare

MAIN = "word/document.xml"
BAD_COLOUR = '<r><rPr><color val="zz"/></rPr><t>odd</t></r>'


def padded(*blocks):
    before, after = ([p(f"{word} {n}") for n in range(8)] for word in ("Café", "After"))
    return docx(*before, *blocks, *after)


def rewritten(document, old, new):
    files = unzipped(document)
    assert old in files[MAIN]
    return zipped(files | {MAIN: files[MAIN].replace(old, new, 1)})


def codes(source, output):
    return {finding.code for finding in compare(source, output)}


def test_the_same_bytes_declared_in_another_encoding_are_other_text():
    declaration = b'<?xml version="1.0" encoding="ISO-8859-1"?>'
    output = rewritten(padded(), b"<w:document", declaration + b"<w:document")
    assert "FID007" in codes(padded(), output)


def test_spaces_that_only_the_body_preserved_are_lost_with_its_attribute():
    output = padded(p("<r><t>Fee </t></r>", "due"))
    source = rewritten(output, b"<w:body>", b'<w:body xml:space="preserve">')
    assert "TXT001" in codes(source, output)


def test_splitting_a_deleted_row_leaves_part_of_its_field_untracked():
    begin, rest = field("PAGE", "1").split("</r>", 1)
    content = cell(p(begin + "</r>"), p("cut"), p(rest))
    source = padded(table(row(content, format=marker("del")), columns=1))
    end = b"cut</w:t></w:r></w:p>"
    assert "FLD002" in codes(source, rewritten(source, end, end + b"</w:tc></w:tr><w:tr><w:tc>"))


def test_an_unsigned_paragraph_mark_still_joins_the_next_paragraph():
    source = padded(p("one"), p("two"))
    assert "FID007" in codes(source, padded(p("one", mark="<ins/>"), p("two")))


def test_a_flaw_that_is_copied_into_the_next_paragraph_is_new():
    source = padded(p(BAD_COLOUR), p("one", "two"))
    assert "MOD004" in codes(source, padded(p(BAD_COLOUR), p("one", ins(BAD_COLOUR), "two")))
