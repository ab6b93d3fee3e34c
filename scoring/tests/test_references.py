"""What relationships and cross-references may lead to, and how often."""

import pytest
from soundness_examples import BEGIN, FINISH, TEXT, bound, code
from soundness_fragments import docx, paragraph, relationship, run, zipped

from unscathed_scoring.checker import check, compare


def codes(*arguments):
    return [each.code for each in check(docx(*arguments))]


def outside(id, kind):
    return relationship(id, kind, "https://example.org", "External")


ONE_OFF = "officeDocument core-properties extended-properties custom-properties styles numbering settings fontTable footnotes endnotes comments people commentsExtended commentsIds commentsExtensible notesSlide notesMaster presProps commentAuthors"


@pytest.mark.parametrize("kind", [*ONE_OFF.split(), "customXml"])
def test_most_kinds_of_part_may_occur_once(kind):
    assert ("REL004" in codes(TEXT, outside("a", kind) + outside("b", kind))) == (
        kind != "customXml"
    )
    assert "REL004" not in codes(TEXT, outside("a", kind) + outside("b", "theme"))


@pytest.mark.parametrize("name", ["Id", "Type", "Target"])
def test_a_relationship_needs_all_three_of_its_attributes(name):
    assert "REL004" in codes(TEXT, outside("a", "theme").replace(f" {name}=", " Other="))


@pytest.mark.parametrize(
    "kind", ["image", "hyperlink", "header", "footer", "oleObject", "package", "chart", "aFChunk"]
)
def test_what_only_counts_where_it_is_named_is_reported_when_unused(kind):
    assert codes(TEXT, outside("a", kind)) == ["REL003"]


WANTED = {"headerReference": "header", "footerReference": "footer", "blip": "image", "chart": "chartEx", "sldId": "slide", "sldLayoutId": "slideLayout", "sldMasterId": "slideMaster"}  # fmt: skip


@pytest.mark.parametrize("tag", WANTED)
def test_a_reference_must_lead_to_its_own_kind(tag):
    markup = paragraph(f'<a:{tag} r:id="a"/>')
    assert "REL005" in codes(markup, outside("a", "theme"))
    assert "REL005" not in codes(markup, outside("a", WANTED[tag]))


def test_a_target_within_the_part_is_not_a_missing_part():
    assert codes(paragraph('<w:hyperlink r:id="a"/>'), relationship("a", "hyperlink", "#top")) == []


def fields(*instructions):
    return paragraph("".join(BEGIN + code(each) + FINISH for each in instructions))


@pytest.mark.parametrize("definition", ['SET Fee "5"', 'ask "fee" "How much?"'])
@pytest.mark.parametrize("reference", ["REF Fee", r"NOTEREF Fee \h", r'HYPERLINK \l "Fee"'])
def test_a_field_may_define_the_bookmark_that_another_refers_to(definition, reference):
    assert codes(fields(reference)) == ["BKM005"]
    assert codes(fields(definition, reference)) == []


def test_a_bound_date_agrees_with_its_stored_day_however_it_is_shown():
    date = '<w:date w:fullDate="2024-05-01T00:00:00Z"/>'
    assert check(zipped(bound(run("1 May"), "2024-05-01", date))) == []


def test_a_stored_value_that_changes_under_its_control_is_a_new_fault():
    old, new = (zipped(bound(run("Acme"), stored)) for stored in ("Acme", "Nova"))
    assert "CPY001" in [each.code for each in compare(old, new)]
