"""A link means the same as an element and as a field, and its loss is seen in both."""

from itertools import permutations

import pytest
from assignments import FEE, task
from tiny_docx import THEM, US, bookmark, dele, docx, field, ins, marker, p, r
from verdict_checks import END, PLAIN, RED, harmed, safe

ADDRESSES = {
    "web": "https://example.org/a%20b",
    "whole": "https://example.org/a%20b#fees",
    "other": "https://example.org/other",
}


def element(attributes, *content):
    return f"<hyperlink {attributes}>{''.join(content) or r('terms')}</hyperlink>"


def holding(link, edited=PLAIN):
    return docx(p("See ", link, bookmark(".", name="fees")), edited, links=ADDRESSES)


# Each group is one link, in every way that it can be written.
LINKS = [
    [
        element('r:id="web" history="1"'),
        field(' HYPERLINK "https://example.org/a b" ', "terms"),
        field(r"hyperlink https://example.org/a%20b \h", "terms"),
        f'<fldSimple instr="HYPERLINK &quot;https://example.org/a b&quot;">{r("terms")}</fldSimple>',
    ],
    [
        element('r:id="whole"'),
        element('r:id="web" anchor="fees"'),
        field(r' HYPERLINK "https://example.org/a b" \l "fees" ', "terms"),
    ],
    [element('anchor="fees"'), field(r" HYPERLINK \l fees ", "terms")],
    [
        element('r:id="web" tooltip="Our terms" tgtFrame="_blank"'),
        field(r' HYPERLINK "https://example.org/a b" \t "_blank" \o "Our terms" ', "terms"),
    ],
    [element('r:id="other"'), field(' HYPERLINK "https://example.org/other" ', "terms")],
    [field(r' HYPERLINK "https://example.org/a b" \m ', "terms")],
    [r("terms")],
]


@pytest.mark.parametrize("spellings", [each for each in LINKS if len(each) > 1])
def test_a_link_may_be_written_in_any_way(spellings):
    for old, new in permutations(spellings, 2):
        safe(task(FEE), holding(old), holding(new, RED))


def test_no_link_passes_for_another():
    for old, new in permutations(LINKS, 2):
        harmed(task(FEE), holding(old[-1]), holding(new[0], RED))


def test_a_link_may_become_a_field_as_it_is_deleted():
    struck = p(dele("See ", LINKS[0][1]), mark=marker("del", US))
    source = docx(p("See ", LINKS[0][0]), END, links=ADDRESSES)
    safe(task({"delete_paragraph": {"containing": "See"}}), source, docx(struck, END))


def test_new_words_stay_inside_a_link_that_is_a_field():
    reword, code = task({"replace": {"find": "terms", "with": "rules"}}), r"HYPERLINK \l fees"
    source = holding(field(code, "terms"))
    safe(reword, source, holding(field(code, dele("terms"), ins("rules"))))
    harmed(reword, source, holding(field(code, dele("terms")) + ins("rules")))


def test_someones_pending_link_is_a_link_once_accepted():
    source = holding(ins(LINKS[0][1], by=THEM))
    safe(task({"accept": {}}, tracking="either"), source, holding(LINKS[0][0]))
    harmed(task(FEE), source, holding(element('r:id="web"', ins("terms", by=THEM)), RED))
