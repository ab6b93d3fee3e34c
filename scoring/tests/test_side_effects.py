"""What a request frees is only what it names: nothing else may come along with it."""

import pytest
from assignments import FEE, task
from tiny_docx import BOLD, ITALIC, STYLES, US, bookmark, change, dele, docx, ins, p, r
from verdict_checks import END, PLAIN, RED, harmed, safe


def styles(kind, **looks):
    return STYLES + "".join(
        f'<style type="{kind}" styleId="{name}"><name val="{name}"/><rPr>{look}</rPr></style>'
        for name, look in looks.items()
    )


@pytest.mark.parametrize(
    ("before", "after", "expect"),
    [
        ("", '<rStyle val="Strong"/>', safe),
        ('<rStyle val="Slanted"/>', '<rStyle val="Strong"/><i/>', safe),
        ('<rStyle val="Slanted"/>', '<rStyle val="Strong"/>', harmed),
        ('<rStyle val="Slanted"/>', BOLD, harmed),
        ("", '<rStyle val="Secret"/>', harmed),
    ],
)
def test_a_style_may_make_text_bold_and_do_nothing_else(before, after, expect):
    defined = styles("character", Strong="<b/><bCs/>", Slanted=ITALIC, Secret="<b/><vanish/>")
    source = docx(p("The ", r("fee", before)), styles=defined)
    output = docx(p("The ", r("fee", after + change("rPr", before, US))), styles=defined)
    expect(task({"format": {"find": "fee", "bold": True}}), source, output)


def test_a_style_that_is_asked_for_may_not_be_redefined():
    restyle = task({"set_style": {"containing": "end", "style": "Quote"}}, tracking="either")
    source = docx(END, styles=styles("paragraph", Quote=ITALIC))
    quoted = p("The end.", format='<pStyle val="Quote"/>')
    safe(restyle, source, docx(quoted, styles=styles("paragraph", Quote=ITALIC)))
    harmed(restyle, source, docx(quoted, styles=styles("paragraph", Quote="<vanish/>")))


def test_new_text_may_bring_a_bookmark_but_no_right_to_edit():
    def edited(new):
        return docx(p("The fee is EUR ", dele("12,000"), new, " in all."))

    open_to_all = f'<permStart id="1" edGrp="everyone"/>{ins("14,000")}<permEnd id="1"/>'
    safe(task(FEE), docx(PLAIN), edited(bookmark(ins("14,000"))))
    harmed(task(FEE), docx(PLAIN), edited(open_to_all))


@pytest.mark.parametrize(
    "setting", ["evenAndOddHeaders", "removePersonalInformation", "linkStyles"]
)
def test_a_default_settings_part_brings_no_setting_that_someone_has_to_choose(setting):
    safe(task(FEE), docx(PLAIN), docx(RED, settings='<defaultTabStop val="720"/>'))
    harmed(task(FEE), docx(PLAIN), docx(RED, settings=f"<{setting}/>"))
