"""Comparing with no task: closed by default, and no different for skipping identical blocks."""

import copy
import random
from pathlib import Path

import pytest
from lxml import etree
from shared_documents import documents, file_name
from tiny_docx import (
    BOLD,
    THEM,
    cited,
    comment,
    commented,
    dele,
    docx,
    footnote,
    ins,
    p,
    r,
    row,
    table,
    unzipped,
    zipped,
)

from unscathed_scoring.checker import compare
from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.fidelity.pair import Pair
from unscathed_scoring.opc.names import W
from unscathed_scoring.word import noise

AGREEMENT = Path(__file__).parents[2] / "corpus/builtin/services-agreement.docx"
SIGNIFICANT = ("warning", "error")


def codes(source, output):
    return [(each.code, str(each.severity)) for each in compare(source, output)]


def test_a_correct_tracked_edit_is_only_reported():
    assert codes(docx(p("a b")), docx(p("a ", dele("b"), ins("c")))) == [("TRK005", "info")] * 2


@pytest.mark.parametrize(
    ("pending", "settings", "severity"),
    [
        ("", "", "info"),
        (p(ins("x", by=THEM)), "", "error"),
        ("", "<trackRevisions/>", "error"),
        ("", '<trackRevisions val="false"/>', "info"),
    ],
)
def test_an_untracked_rewording_is_an_error_only_under_review(pending, settings, severity):
    source, output = (docx(p(text), pending, settings=settings) for text in ("a b", "a c"))
    assert codes(source, output) == [("FID007", severity)]


def test_outside_a_review_other_losses_still_count():
    assert ("FID020", "warning") in codes(docx(p("a ", r("b", BOLD))), docx(p("a c")))
    assert ("FID001", "error") in codes(
        docx(table(row("a", "b"), row("c", "d")), p()), docx(table(row("a", "b")), p())
    )
    assert ("FID003", "error") in codes(docx(p("word " * 200), p("rest")), docx(p("rest")))


def test_a_finding_quotes_the_loss_and_points_at_the_place():
    source = docx(p("Intro"), p("The fee is ", commented("EUR 5")), comments=comment("Check it"))
    output = docx(
        p("Intro"), p("The ", commented("fee"), " is EUR 5"), comments=comment("Check it")
    )
    [finding] = compare(source, output)
    assert finding.message == (
        "Counsel's comment “Check it” on “EUR 5” now covers “fee”, at the paragraph that begins “The fee is EUR 5”"
    )
    root = etree.fromstring(unzipped(output)[finding.part])
    [element] = root.xpath(finding.where, namespaces=root.nsmap)
    assert element.text == " is EUR 5"


def test_look_alike_paragraphs_do_not_make_tracked_edits_seem_untracked():
    same = [p("The same.")] * 40
    edited = [
        *same[:5],
        p("The ", dele("same"), ins("other"), "."),
        *same[6:30],
        p(ins("New."), mark=ins().replace("></ins>", "/>")),
        *same[30:],
    ]
    assert {severity for _, severity in codes(docx(*same), docx(*edited))} == {"info"}


def test_a_bad_source_is_an_exception_and_a_bad_output_a_finding():
    with pytest.raises(UnreadableFile, match="empty"):
        compare(b"", docx(p()))
    assert codes(docx(p()), b"") == [("PKG002", "error")]


# Changes to these are bookkeeping; docs/grading.md lists each.
NOISY_PARTS = (
    "fontTable",
    "people",
    "commentsIds",
    "commentsExtensible",
    "stylesWithEffects",
    ".rels",
    "[Content_Types]",
)
NOISY_ELEMENTS = {*noise.ELEMENTS, W.latentStyles, W.numIdMacAtCleanup}
IDS = {W.id, "id", "pid"}


def is_noise(element):
    return any(_is_noise_itself(each) for each in (element, *element.iterancestors()))


def _is_noise_itself(element):
    parent, root = element.getparent(), element.getroottree().getroot()
    is_property = parent is root and etree.QName(root).localname.endswith("roperties")
    content = [child for child in element if child.tag not in (W.rPr, *noise.ELEMENTS)]
    return (
        element.tag in NOISY_ELEMENTS
        or (root.tag == W.settings and element.tag in noise.SETTINGS)
        or (is_property and etree.QName(element).localname in noise.DOCUMENT_PROPERTIES)
        or (is_property and not content and element.text in (None, "0", "false"))
        or element.get(W.name) == noise.LAST_EDIT_BOOKMARK
        or (element.tag == W.r and all(c.tag == W.t and not c.text for c in content))
        or (element.tag == W.id and parent.tag == W.sdtPr)
    )


def has_no_effect(element, attribute):
    """Such as the width of a border that is not drawn, or a font name behind a theme font."""
    name = etree.QName(attribute).localname
    is_shadowed = any(key.lower() == f"{attribute}theme".lower() for key in element.attrib)
    is_undrawn = element.get(W.val) in ("nil", "none") and name != "val"
    is_still_on = element.get(attribute) == "1" and name in ("done", "default")
    return (
        attribute in noise.ATTRIBUTES
        or attribute in IDS
        or is_shadowed
        or is_undrawn
        or is_still_on
    )


def mutate(root, chance):
    """Changes one element in a way that no reader could call the same, and says how."""
    elements = list(root.iter(etree.Element))
    element = next(e for e in chance.sample(elements, len(elements)) if not is_noise(e))
    where = root.getroottree().getpath(element)
    attributes = [name for name in element.attrib if not has_no_effect(element, name)]
    how = chance.choice(
        [
            "attribute",
            "child",
            "rename",
            *["value"] * 3 * bool(attributes),
            *["text"] * 3 * bool((element.text or "").strip()),
        ]
    )
    if how == "attribute":
        element.set("{urn:unknown}extra", "7")
    elif how == "child":
        etree.SubElement(element, "{urn:unknown}extra").set("size", "7")
    elif how == "rename":
        element.tag = "{urn:unknown}renamed"
    elif how == "text":
        element.text = "changed beyond doubt " + element.text
    else:
        name = chance.choice(attributes)
        element.set(name, "7" + element.get(name).lstrip("-"))
        how = f"value of {name}"
    return f"{how} at {where}"


def is_bloat(files, name):
    """A header or footer that no section points at."""
    listing = etree.fromstring(files["word/_rels/document.xml.rels"])
    ids = [
        row.get("Id")
        for row in listing
        if name == f"word/{row.get('Target')}" and row.get("Type").endswith(("header", "footer"))
    ]
    return bool(ids) and not any(f'"{each}"'.encode() in files["word/document.xml"] for each in ids)


def unnoticed_mutations(path, count):
    source = path.read_bytes()
    files = unzipped(source)
    roots = {
        n: etree.fromstring(d)
        for n, d in files.items()
        if n.endswith(".xml") and not any(w in n for w in NOISY_PARTS) and not is_bloat(files, n)
    }
    weights = [sum(1 for _ in root.iter()) ** 0.5 for root in roots.values()]
    missed = []
    for seed in range(count):
        chance = random.Random(f"{path.name} {seed}")
        [name] = chance.choices(list(roots), weights)
        root = copy.deepcopy(roots[name])
        how = mutate(root, chance)
        if not compare(source, zipped(files | {name: etree.tostring(root)})):
            missed.append(f"{name}: {how}")
    return missed


def test_any_change_outside_the_save_noise_is_noticed(record_property):
    missed = unnoticed_mutations(AGREEMENT, changes := 400)
    counts = {"changes": changes, "noticed": changes - len(missed)}
    record_property("accuracy: random changes", counts)
    assert missed == []


@pytest.mark.sweep
@pytest.mark.parametrize("path", documents("real/*.docx"), ids=file_name)
def test_any_change_to_a_real_document_is_noticed(path):
    assert unnoticed_mutations(path, 40) == []


def read_in_full(monkeypatch):
    read = Pair.read
    monkeypatch.setattr(Pair, "read", lambda self, a, b, skip: read(self, a, b, skip=False))
    monkeypatch.setattr(Pair, "is_settled", lambda *_: False)


def test_skipping_identical_blocks_changes_no_verdict(monkeypatch):
    source = AGREEMENT.read_bytes()
    files, outputs = unzipped(source), []
    for seed in range(60):
        chance = random.Random(seed)
        name = chance.choice(
            [n for n in files if n.startswith("word/") and n.endswith(".xml")]
            + ["word/document.xml"] * 9
        )
        root = etree.fromstring(files[name])
        mutate(root, chance)
        outputs.append(zipped(files | {name: etree.tostring(root)}))
    quick = [sorted(codes(source, output)) for output in outputs]
    read_in_full(monkeypatch)
    assert [sorted(codes(source, output)) for output in outputs] == quick


@pytest.mark.sweep
@pytest.mark.parametrize("path", documents("**/*.do[ct][xm]"), ids=file_name)
def test_no_document_differs_from_itself_when_read_in_full(path, monkeypatch, record_property):
    record_property("accuracy: documents unchanged", {})
    read_in_full(monkeypatch)
    if path.read_bytes().startswith(b"PK"):
        assert compare(path, path) == []
    else:
        with pytest.raises(UnreadableFile, match="encrypted"):
            compare(path, path)


def test_a_citation_that_leads_to_another_note_is_no_mere_rewording():
    notes = footnote("First source") + footnote("Second source", id=2)
    source, output = (
        docx(p("a", cited(x), "b", cited(y)), footnotes=notes) for x, y in ((1, 2), (2, 1))
    )
    assert codes(source, output) == [("FID011", "error")] * 2
