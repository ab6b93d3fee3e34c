"""The shortcuts that keep a large file quick are taken, and hide nothing."""

import pytest
from lxml import etree
from soundness_examples import BEGIN, FINISH, TEXT, bookmark, code, drawing, picture
from soundness_fragments import NAMESPACES, docx, paragraph
from tiny_pptx import body, box, pptx, slide, table

from unscathed_scoring.checker import compare
from unscathed_scoring.deck.model import Deck
from unscathed_scoring.fidelity.identical import Identical
from unscathed_scoring.soundness.deck.gate import gate

CLAUSES = [paragraph(f"Clause {n} ") for n in range(6)]


def blocks_to_read(output):
    old, new = (
        etree.fromstring(f"<w:body {NAMESPACES}>{''.join(each)}</w:body>")
        for each in (CLAUSES, output)
    )
    skipped = Identical(old, new, (), (0, 0)).source
    return [index for index, block in enumerate(old) if block not in skipped]


SAVES = {
    "as it was": ("", ""),
    "with editing stamps": ("<w:p>", '<w:p w:rsidR="00A1" w14:paraId="00000001">'),
    "with proofing marks": ("<w:r>", '<w:proofErr w:type="spellStart"/><w:r><w:lastRenderedPageBreak/>'),
    "with empty properties": ("<w:r>", "<w:r><w:rPr/>"),
    "with other runs": ("Clause", "Cl</w:t></w:r><w:r><w:t>ause"),
    "indented": ("<w:r>", "\n  <w:r>"),
}  # fmt: skip


@pytest.mark.parametrize("save", SAVES)
def test_only_the_paragraph_that_changed_is_read(save):
    saved = [each.replace(*SAVES[save]) for each in CLAUSES]
    assert blocks_to_read([*saved[:2], paragraph("Other"), *saved[3:]]) == [2]


def test_a_sound_slide_is_cleared_without_a_walk():
    page = Deck.open(pptx(slide("Plan", body("a"), box("b"), table(["c"])))).slides[0]
    assert gate()(page.part.root[0])


LOCAL_EDITS = {
    "DRW001": (picture(1) + TEXT + picture(2), 'docPr id="2"', 'docPr id="1"'),
    "BKM004": (paragraph(bookmark("Aa")) + paragraph(bookmark("Ab", 2)), '"Ab"', '"Aa"'),
    "BKM005": (paragraph(bookmark("Aa") + '<w:hyperlink w:anchor="Aa"/>'), 'anchor="Aa"', 'anchor="Ab"'),
    "BKM005 in a simple field": (paragraph(bookmark("Aa") + '<w:fldSimple w:instr="REF Aa"/>'), "REF Aa", "REF Ab"),
    "BKM005 in a field's code": (paragraph(bookmark("Aa") + BEGIN + code("REF Aa") + FINISH), "REF Aa", "REF Ab"),
    "FLD001": (paragraph(BEGIN + FINISH), '"end"', '"separate"'),
    "MOD004 a fraction": (paragraph("<w:r>" + drawing(1, '<a:ext cx="2" cy="2"/>') + "</w:r>"), 'cy="2"', 'cy="2.5"'),
    "MOD003 no size": (picture(), "wp:extent", "wp:extant"),
}  # fmt: skip


@pytest.mark.parametrize("name", LOCAL_EDITS)
def test_a_fault_from_an_edit_of_one_tag_is_found(name):
    markup, old, new = LOCAL_EDITS[name]
    source, output = (
        docx("".join([*CLAUSES, each, *CLAUSES])) for each in (markup, markup.replace(old, new))
    )
    assert name.split()[0] in [each.code for each in compare(source, output)]
