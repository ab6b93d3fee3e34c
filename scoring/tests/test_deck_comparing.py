"""Two decks compared with no task: save noise is passed over, and nothing else is."""

import random
import re

import pytest
from deck_verdicts import cases
from lxml import etree
from shared_documents import documents, file_name
from tiny_pptx import (
    BOLD,
    CHART,
    LINK,
    Chart,
    animation,
    body,
    box,
    connector,
    frame,
    group,
    jump,
    paragraph,
    patched,
    pptx,
    run,
    slide,
    table,
    unzipped,
    zipped,
)

from unscathed_scoring.checker import check, compare
from unscathed_scoring.errors import UnreadableFile

STEPS = slide(
    "Steps",
    body(
        paragraph("Read ", run("the terms", LINK)),
        paragraph(run("Sign", BOLD), properties='<a:pPr algn="r"/>'),
    ),
    group(box("Inner", identity='descr="A badge"')),
    connector("Box"),
    after="<p:transition><p:fade/></p:transition>" + animation("Body 1", 0, 1),
    notes="Take it slowly",
    comments=["Which terms?"],
)
FIGURES = slide("Figures", CHART, box(paragraph(run("Back", jump("Steps")))), chart=Chart())
PRICES = slide("Prices", table(("Item", "Price"), ("Tea", "3")), layout=2)
TIES = {"sections": {"A": ["Steps"], "B": ["Figures", "Prices"]}, "show": ["Prices", "Steps"]}
SOURCE = pptx(STEPS, FIGURES, PRICES, **TIES)


def rewritten(data, change):
    files = unzipped(data)
    xml = {name: files[name].decode() for name in files if name.endswith((".xml", ".rels"))}
    return zipped(files | {name: change(text) for name, text in xml.items()})


def renamed_parts(data):
    def rename(text):
        return re.sub(r"\b(slide|notesSlide)(\d+)\.xml", r"\1_\2.xml", text)

    return zipped({rename(name): each for name, each in unzipped(rewritten(data, rename)).items()})


def other_ids(text):
    shapes = r'(cNvPr id|Cxn id|spTgt spid|bld\w+ spid|spMk id|cTn id|tn val)="(\d+)"'
    text = re.sub(shapes, lambda m: f'{m[1]}="{int(m[2]) + 500}"', text)
    return re.sub(r'(sldId id)="(\d+)"', lambda m: f'{m[1]}="{int(m[2]) + 7}"', text)


def split_runs(text):
    whole = r"<a:r>((?:<a:rPr[^>]*/>)?)<a:t>(\w)([^<]+)</a:t></a:r>"
    return re.sub(whole, r"<a:r>\1<a:t>\2</a:t></a:r><a:r>\1<a:t>\3</a:t></a:r>", text)


def strict(text):
    families = "(presentationml|drawingml|officeDocument)"
    return re.sub(rf"schemas.openxmlformats.org/{families}/2006/", r"purl.oclc.org/ooxml/\1/", text)


def indented(text):
    return etree.tostring(etree.fromstring(text.encode()), pretty_print=True)


def as_powerpoint_writes(text):
    text = text.replace("<a:bodyPr></a:bodyPr>", '<a:bodyPr wrap="square"/><a:lstStyle/>')
    text = text.replace("<c:numCache>", "<c:numCache><c:formatCode>General</c:formatCode>")
    text = text.replace("<a:r><a:t>", '<a:r><a:rPr dirty="0" err="1"/><a:t>')
    return text.replace("</a:r></a:p>", '</a:r><a:endParaRPr lang="en-GB"/></a:p>')


SAVES = [other_ids, split_runs, strict, indented]


@pytest.mark.parametrize("change", [*SAVES, as_powerpoint_writes])
def test_save_noise_is_not_reported(change):
    saved = rewritten(SOURCE, change)
    assert unzipped(saved) != unzipped(SOURCE)
    assert compare(SOURCE, renamed_parts(saved)) == []


def test_the_empty_text_body_that_a_library_adds_to_a_shape_is_not_reported():
    blank = box("")
    bare = re.sub("<p:txBody>.*</p:txBody>", "", blank)
    assert compare(pptx(slide("Plan", bare)), pptx(slide("Plan", blank))) == []
    assert compare(pptx(slide("Plan", bare)), pptx(slide("Plan", box("Words"))))


def test_a_placeholder_with_another_name_and_index_is_changed_and_not_lost():
    def numbered(name, idx):
        return pptx(
            slide(
                "Plan",
                box("", name=name, at=frame(), placeholder=f'<p:ph type="sldNum" idx="{idx}"/>'),
            )
        )

    found = compare(numbered("Slide Number", 12), numbered("PlaceHolder", 2))
    assert {each.code for each in found} == {"FID011", "FID016"}


def edited(name, old, new):
    return patched(SOURCE, f"ppt/{name}.xml", old, new)


CHANGES = {
    "a word": (edited("slide1", "Read", "Study"), "FID007 info", "“Read” became “Study”"),
    "emphasis": (edited("slide1", BOLD, ""), "FID008 warning", "“Sign”, bold was “1” and is unset"),
    "a link": (edited("slide1", LINK, ""), "FID001 error", "“the terms”, link was “https://example.org/terms”"),
    "a frame": (edited("slide2", frame(), frame(x=380)), "FID032 warning", "is now 300 × 100 pt at (380, 300)"),
    "a name": (edited("slide2", 'name="Box"', 'name="Link"'), "FID016 info", "the name was “Box”"),
    "a hidden slide": (pptx(STEPS, FIGURES, PRICES._replace(attributes='show="0"'), **TIES), "FID009 error", "Slide 3 (“Prices”) is now hidden"),
    "a layout": (pptx(STEPS, FIGURES, PRICES._replace(layout=1), **TIES), "FID031 warning", "had the layout “Two”"),
    "a master": (edited("master", '"2000"', '"1900"'), "FID031 warning", "slide master 1"),
    "notes": (pptx(STEPS._replace(notes=None), FIGURES, PRICES, **TIES), "FID001 error", "“Take it slowly” of slide 1"),
    "a comment": (pptx(STEPS._replace(comments=()), FIGURES, PRICES, **TIES), "FID004 error", "“Which terms?” on slide 1"),
    "a new comment": (pptx(STEPS, FIGURES._replace(comments=["Why?"]), PRICES, **TIES), "TRK005 info", "“Why?”"),
    "a shape": (pptx(STEPS, FIGURES._replace(shapes=(CHART,)), PRICES, **TIES), "FID001 error", "“Box”, which says “Back”, is gone from slide 2"),
    "the stacking": (pptx(STEPS, FIGURES._replace(shapes=FIGURES.shapes[::-1]), PRICES, **TIES), "FID032 warning", "in front of or behind"),
    "the order": (pptx(STEPS, PRICES, FIGURES, sections={"A": ["Steps"], "B": ["Prices", "Figures"]}, show=TIES["show"]), "FID030 warning", "was moved"),
}  # fmt: skip


@pytest.mark.parametrize(("output", "kind", "words"), **cases(CHANGES))
def test_one_change_gets_one_finding_that_says_what_and_where(output, kind, words):
    [finding] = [each for each in compare(SOURCE, output) if each.code != "REL003"]
    assert f"{finding.code} {finding.severity}" == kind
    assert words in finding.message


# Stated here again, so that the model cannot excuse itself: elements, and attributes of elements.
NOISE = {"dirty", "err", "cNvPr@id", "cTn@id", "sldId@id", "sldMasterId@id", "sldLayoutId@id"}


def is_noise(element, attribute):
    name, parent = etree.QName(element).localname, element.getparent()
    is_of_tree = parent is not None and etree.QName(parent).localname == "nvGrpSpPr"
    is_of_tree = is_of_tree and etree.QName(parent.getparent()).localname == "spTree"
    return (is_of_tree and name == "cNvPr") or not NOISE.isdisjoint(
        (attribute, f"{name}@{attribute}")
    )


def spoil(element, choose):
    """Changes one thing about the element. False if what it picked is noise."""
    attribute = choose([*element.attrib, "odd", None, *(["text"] if element.text else [])])
    if attribute is None:
        etree.SubElement(element, "{urn:example}odd")
    elif attribute == "text":
        element.text = f"7{element.text}"
    else:
        value = element.get(attribute, "")
        element.set(attribute, {"0": "1", "1": "0"}.get(value, f"{value}1"))
    return not is_noise(element, attribute)


@pytest.mark.parametrize("seed", range(4))
def test_a_random_change_outside_the_noise_is_always_noticed(seed):
    choose, files = random.Random(seed).choice, unzipped(SOURCE)
    parts = [name for name in files if name.startswith("ppt/") and name.endswith(".xml")]
    places = [(n, at) for n in parts for at, _ in enumerate(etree.fromstring(files[n]).iter())]
    for name, at in (choose(places) for _ in range(60)):
        root = etree.fromstring(files[name])
        element = list(root.iter())[at]
        if spoil(element, choose):
            output = zipped(files | {name: etree.tostring(root)})
            assert compare(SOURCE, output), (name, element.tag, dict(element.attrib))


@pytest.mark.sweep
@pytest.mark.parametrize("path", documents("**/*.pptx"), ids=file_name)
def test_no_shared_deck_crashes_or_differs_from_itself(path, record_property):
    record_property("accuracy: decks unchanged", {})
    data = path.read_bytes()
    if any(each.code == "PKG002" for each in check(data)):
        with pytest.raises(UnreadableFile):
            compare(data, data)
    else:
        assert compare(data, data) == []


@pytest.mark.sweep
@pytest.mark.parametrize("path", documents("real/*.pptx"), ids=file_name)
def test_a_real_deck_is_sound_and_is_the_same_once_saved_another_way(path):
    data = path.read_bytes()
    assert [f for f in check(data) if f.severity == "error" and f.code[:3] != "PPT"] == []
    saved = rewritten(data, lambda text: indented(split_runs(other_ids(text))))
    assert compare(data, renamed_parts(saved)) == []


@pytest.mark.parametrize(("orders", "is_same"), [((1, 2), True), ((5, 40), True), ((1, 0), False)])
def test_only_the_rank_of_a_series_counts(orders, is_same):
    def ordered(first, second):
        series = f'<c:ser><c:order val="{first}"/></c:ser><c:ser><c:order val="{second}"/>'
        return patched(pptx(STEPS, FIGURES), "ppt/chart2.xml", "<c:ser>", series)

    assert (compare(ordered(0, 1), ordered(*orders)) == []) is is_same
