import pytest
from lxml import etree
from soundness_examples import BROKEN, MAIN, SOUND, TEXT, comment
from soundness_fragments import docx, paragraph, unzipped, zipped

from unscathed_scoring.findings import RULES
from unscathed_scoring.opc.package import Package
from unscathed_scoring.soundness import faults, new_faults
from unscathed_scoring.soundness.fault import MAX_FAULTS
from unscathed_scoring.soundness.word import content_model


def codes(content):
    return {finding.code for finding in faults(Package(zipped(content)))}


def expected(name):
    return set(name.split()[0].split(","))


def strict(text):
    for family in ("wordprocessingml", "officeDocument", "drawingml"):
        text = text.replace(
            f"schemas.openxmlformats.org/{family}/2006/", f"purl.oclc.org/ooxml/{family}/"
        )
    return text


def other_prefixes(text):
    for old, new in (("w", "ns0"), ("r", "ns1")):
        for before in ("<", "</", " "):
            text = text.replace(f"{before}{old}:", f"{before}{new}:")
        text = text.replace(f"xmlns:{old}=", f"xmlns:{new}=")
    return text


def indented(text):
    try:
        return etree.tostring(etree.fromstring(text), pretty_print=True)
    except etree.XMLSyntaxError:
        return text


SPELLINGS = {
    "as written": lambda text: text,
    "strict": strict,
    "other prefixes": other_prefixes,
    "utf-16": lambda text: text.encode("utf-16"),
    "single quotes": lambda text: text.replace('"', "'"),
    "indented": indented,
}


@pytest.fixture(params=SPELLINGS)
def respell(request):
    def respell(content):
        pairs = content.items() if isinstance(content, dict) else content
        change = SPELLINGS[request.param]
        return [
            (name, change(data) if name.endswith((".xml", ".rels")) else data)
            for name, data in pairs
        ]

    return respell


def test_each_fault_gets_its_code_and_no_other_however_the_xml_is_spelt(respell):
    found = {name: codes(respell(content)) for name, content in BROKEN.items()}
    assert found == {name: expected(name) for name in BROKEN}


def test_what_only_looks_broken_gets_no_finding_however_the_xml_is_spelt(respell):
    found = {name: codes(respell(content)) for name, content in SOUND.items()}
    assert found == {name: set() for name in SOUND}


def test_large_documents_get_the_same_findings_as_small_ones(monkeypatch):
    monkeypatch.setattr(content_model, "_WORTH_GATING", 0)
    assert {name: codes(each) for name, each in BROKEN.items()} == {n: expected(n) for n in BROKEN}


def test_every_rule_about_an_opened_package_has_an_example():
    families = {name[:3] for name in BROKEN}
    defined = {code for code in RULES if code[:3] in families}
    assert defined - set().union(*map(expected, BROKEN)) == {"PKG001", "PKG002"}


@pytest.mark.parametrize("name", BROKEN)
def test_each_fault_is_new_against_a_sound_source_and_old_against_itself(name):
    content = BROKEN[name]
    source, output = Package(docx(TEXT)), Package(zipped(content))
    assert {finding.code for finding in new_faults(source, output)} == expected(name)
    assert new_faults(output, Package(zipped(content))) == []


@pytest.mark.parametrize("name", BROKEN)
def test_a_findings_xpath_leads_to_one_element_of_its_part(name):
    package = Package(zipped(BROKEN[name]))
    for finding in faults(package):
        if finding.where:
            root = package.part(finding.part).root
            prefixes = {prefix: uri for prefix, uri in root.nsmap.items() if prefix}
            assert len(root.xpath(finding.where, namespaces=prefixes)) == 1


def test_a_message_quotes_what_is_lost_and_names_its_author():
    (finding,) = faults(Package(docx(TEXT, comments=comment(text="Confirm the fee."))))
    assert "“Confirm the fee.” by “Counsel”" in finding.message
    assert finding.part == "word/comments.xml"


def test_a_fault_with_no_text_of_its_own_is_placed_by_the_text_before_it():
    (finding,) = faults(Package(docx(TEXT + paragraph("<w:r><w:blink/></w:r>"))))
    assert finding.message.endswith("(in the body, after “The fee is due monthly.”)")


def test_a_part_that_stays_unreadable_is_never_passed_as_clean():
    source = unzipped(docx(TEXT, header=paragraph("A & B")))
    mark = b'<w:bookmarkStart w:id="1" w:name="a"/><w:bookmarkEnd w:id="1"/></w:p>'
    output = source | {MAIN: source[MAIN].replace(b"</w:p>", mark, 1)}
    (finding,) = new_faults(Package(zipped(source)), Package(zipped(output)))
    assert (finding.code, finding.part) == ("PKG012", "word/header.xml")


def test_a_flood_of_faults_is_cut_short_and_says_so():
    *reported, last = faults(Package(docx("<w:x/>" * (MAX_FAULTS + 1))))
    assert len(reported) == MAX_FAULTS
    assert last.code == "PKG012"
