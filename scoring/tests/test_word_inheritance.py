"""Styles and lists pass on what Word says they do (ECMA-376 Part 1, 17.7 and 17.9)."""

import itertools

import pytest
from deck_verdicts import cases
from tiny_docx import BOLD, cell, docx, p, r, row, table

from unscathed_scoring.checker import compare

NOT_BOLD = '<b val="0"/>'


def style(id, content="", kind="paragraph", default=0):
    return f'<style type="{kind}" default="{default}" styleId="{id}"><name val="{id}"/>{content}</style>'


def is_changed(old, new):
    return any(each.code[:3] == "FID" and each.severity != "info" for each in compare(old, new))


def test_a_toggle_is_the_default_flipped_by_each_level_that_differs_from_it():
    def document(levels, direct):
        usual, of_table, of_paragraph, of_run = (f"<rPr>{each}</rPr>" for each in levels)
        styles = f"<docDefaults><rPrDefault>{usual}</rPrDefault></docDefaults>"
        styles += style("T", of_table, "table") + style("P", of_paragraph)
        styles += style("C", of_run, "character")
        text = p(r("Pay", f'<rStyle val="C"/>{direct}'), format='<pStyle val="P"/>')
        return docx(table(row(cell(text), "b"), format='<tblStyle val="T"/>'), p(), styles=styles)

    for levels in itertools.product(("", BOLD), *[("", BOLD, NOT_BOLD)] * 3):
        is_bold = levels.count(NOT_BOLD) in (0, 2) if levels[0] else levels.count(BOLD) in (1, 3)
        assert is_changed(document(levels, ""), document(levels, BOLD)) != is_bold, levels


def styled(styles, name, run="", paragraph=""):
    return docx(p(r("Pay", run), format=f'<pStyle val="{name}"/>{paragraph}'), styles=styles)


def test_a_style_takes_nothing_from_a_base_of_another_type():
    styles = style("C", f"<rPr>{BOLD}</rPr>", "character") + style("P", '<basedOn val="C"/>')
    assert is_changed(styled(styles, "P"), styled(styles, "P", BOLD))
    assert not is_changed(styled(styles, "P"), styled(styles, "P", NOT_BOLD))


def test_a_paragraph_whose_style_is_not_defined_has_the_default_one():
    styles = style("Normal", f"<rPr>{BOLD}</rPr>", default=1)
    assert is_changed(styled(styles, "Gone"), styled(styles, "Gone", NOT_BOLD))
    assert not is_changed(styled(styles, "Gone"), styled(styles, "Gone", BOLD))


def test_line_spacing_with_no_rule_counts_in_lines_whatever_the_style_says():
    def spaced(rule):
        styles = style("P", '<pPr><spacing line="300" lineRule="exact"/></pPr>')
        return styled(styles, "P", paragraph=f'<spacing line="480"{rule}/>')

    assert is_changed(spaced(' lineRule="exact"'), spaced(""))
    assert not is_changed(spaced(' lineRule="auto"'), spaced(""))


def listed(level="", text="", definition=""):
    """One item at the third level, in a style whose text is formatted as `text`."""
    numbering = f'<abstractNum abstractNumId="0"{definition}><lvl ilvl="2">{level}</lvl></abstractNum><num numId="1"><abstractNumId val="0"/></num>'
    styles = style("Normal", default=1) + style("P", f"<rPr>{text}</rPr>")
    item = p("Pay", format='<pStyle val="P"/><numPr><ilvl val="2"/><numId val="1"/></numPr>')
    return docx(item, numbering=numbering, styles=styles)


def labelled(label, text):
    return listed(f'<pStyle val="P"/><rPr>{label}</rPr>', text)


LISTS = {
    "it never restarts": (listed(), listed('<lvlRestart val="0"/>'), True),
    "it restarts after the first level alone": (listed(), listed('<lvlRestart val="1"/>'), True),
    "it restarts after the level above": (listed(), listed('<lvlRestart val="2"/>'), False),
    "it names a deeper level": (listed(), listed('<lvlRestart val="5"/>'), False),
    "it restarts in each section": (listed(), listed(definition=' w15:restartNumberingAfterBreak="1"'), True),
    "it says that it does not": (listed(), listed(definition=' w15:restartNumberingAfterBreak="0"'), False),
    "a plain number turns bold with its text": (labelled(NOT_BOLD, BOLD), labelled("", BOLD), True),
    "a plain number stays plain": (labelled(NOT_BOLD, ""), labelled("", ""), False),
    "a small number grows to its text": (labelled('<sz val="20"/>', '<sz val="28"/>'), labelled("", '<sz val="28"/>'), True),
}  # fmt: skip


@pytest.mark.parametrize(("old", "new", "shows"), **cases(LISTS))
def test_a_change_to_a_list_counts_if_its_labels_show_it(old, new, shows):
    assert is_changed(old, new) == shows


MARGIN = '<tblCellMar><left w="{}" type="dxa"/></tblCellMar>'.format


@pytest.mark.parametrize(
    ("block", "of_table", "same", "other"),
    [
        ("trPr", '<jc val="center"/>', '<jc val="center"/>', '<jc val="left"/>'),
        ("trPr", '<tblStyle val="T"/>', "<cantSplit/>", '<cantSplit val="0"/>'),
        ("tblPrEx", MARGIN(108), MARGIN(108), MARGIN(0)),
        ("tblPrEx", '<tblLayout type="fixed"/>', '<tblLayout type="fixed"/>', '<tblLayout type="autofit"/>'),
    ],
)  # fmt: skip
def test_a_row_starts_from_its_table_and_the_tables_style(block, of_table, same, other):
    def document(own):
        one = row("a", "b").replace("<trPr></trPr>", f"<{block}>{own}</{block}>")
        styles = style("T", "<trPr><cantSplit/></trPr>", "table")
        return docx(table(one, format=of_table), p(), styles=styles)

    assert not is_changed(document(""), document(same))
    assert is_changed(document(""), document(other))


INDENT, IN_LIST = '<ind left="{}"/>'.format, '<numPr><numId val="1"/></numPr>'


def indented(level, styles, direct):
    definition = (
        f'<abstractNum abstractNumId="0"><lvl ilvl="0"><pPr>{level}</pPr></lvl></abstractNum>'
    )
    numbering = f'{definition}<num numId="1"><abstractNumId val="0"/></num>'
    return docx(p("Item", format=f'<pStyle val="P"/>{direct}'), styles=styles, numbering=numbering)


@pytest.mark.parametrize(("own", "shown"), [("", 720), (INDENT(50), 50)])
def test_a_styles_list_outranks_the_styles_bases_but_not_the_style(own, shown):
    styles = style("B", f"<pPr>{INDENT(100)}</pPr>")
    styles += style("P", f'<basedOn val="B"/><pPr>{IN_LIST}{own}</pPr>')
    source = indented(INDENT(720), styles, "")
    for left in (50, 100, 720):
        assert is_changed(source, indented(INDENT(720), styles, INDENT(left))) == (left != shown)


def test_a_level_that_stops_cancelling_the_styles_indent_has_changed():
    styles = style("P", f"<pPr>{INDENT(720)}</pPr>")
    assert is_changed(indented(INDENT(0), styles, IN_LIST), indented("", styles, IN_LIST))
