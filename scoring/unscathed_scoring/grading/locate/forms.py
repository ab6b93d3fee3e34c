"""Fills content controls."""

from collections.abc import Iterator
from dataclasses import replace

from unscathed_scoring.fidelity.sites import Action, Site, Wish
from unscathed_scoring.fidelity.wishes import CONTROL
from unscathed_scoring.findings import quote
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.locate.finder import Finder, Found, Miss
from unscathed_scoring.grading.locate.text import replacement
from unscathed_scoring.opc.names import MC, W14, W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.atoms import Atom, Format
from unscathed_scoring.word.text import Paragraph

_BOXES = {True: (W14.checkedState, "2612"), False: (W14.uncheckedState, "2610")}


def fill(finder: Finder, edit: edits.FillControl) -> Found:
    parts = finder.model.document.story_parts
    labels = (label for part in parts for label in part.root.iter(W.tag, W.alias))
    named = (next(e.iterancestors(W.sdt), None) for e in labels if e.get(W.val) == edit.control)
    controls = [each for each in dict.fromkeys(named) if each is not None]
    shown = [each for each in controls if next(each.iterancestors(MC.Fallback), None) is None]
    if not shown:
        raise Miss(f"no content control has the tag or title {quote(edit.control)}")
    sites = [site for control in shown for site in _sites(finder, control, edit)]
    if not any(site.required for site in sites):
        raise Miss(f"the control {quote(edit.control)} already has that value")
    return Found([{"control": edit.control, "text": edit.text, "checked": edit.checked}], sites)


def _sites(finder: Finder, control: Element, edit: edits.FillControl) -> list[Site]:
    paragraph, start, runs = _content(finder, control, edit)
    old, new = "".join(run.text for run in runs), _new_text(control, edit)
    is_placeholder = control.find(f"{W.sdtPr}/{W.showingPlcHdr}") is not None
    wanted = {"showingPlcHdr": "0"} if is_placeholder else {}
    if edit.checked is not None and old != new:
        wanted["checked"] = str(int(edit.checked))
    state = Site(
        Action.WATCH,
        paragraph.story,
        control,
        f"setting the state of the control {quote(edit.control)} to match what it shows",
        wish=Wish(CONTROL, wanted, ("fullDate", "lastValue")),
        required=bool(wanted),
        trackable=False,
    )
    if old == new:
        return [state]
    text = replacement(paragraph, start, old, new)
    if is_placeholder:
        text = replace(text, content=_filled_looks(finder, paragraph, control, runs[0]))
    elif edit.checked is not None:
        text = replace(text, content=(runs[0], *_in_font_of_state(control, edit.checked, runs[0])))
    return [text, state]


def _content(
    finder: Finder, control: Element, edit: edits.FillControl
) -> tuple[Paragraph, int, list[Atom]]:
    """Its one paragraph, where its text starts in that, and its runs."""
    home = next(control.iterancestors(W.p, W.txbxContent), control)
    paragraphs = finder.paragraphs_in(home if home.tag == W.p else control)
    visible = [a for p in paragraphs[:1] for a in p.atoms if a.is_visible_text]
    inside = [atom for atom in visible if control in atom.node.iterancestors()]
    if len(paragraphs) != 1 or not inside:
        raise Miss(f"the control {quote(edit.control)} does not show one paragraph of text")
    return paragraphs[0], sum(len(a.text) for a in visible[: visible.index(inside[0])]), inside


def _new_text(control: Element, edit: edits.FillControl) -> str:
    box = control.find(f"{W.sdtPr}/{W14.checkbox}")
    if (box is None) != (edit.checked is None):
        raise Miss(f"give `{'text' if box is None else 'checked'}` for {quote(edit.control)}")
    if box is None or edit.checked is None:
        return edit.text or ""
    tag, usual = _BOXES[edit.checked]
    try:
        return chr(int(next((each.get(W14.val, "") for each in box.iter(tag)), usual), 16))
    except ValueError:
        raise Miss(f"the check box {quote(edit.control)} names no valid character") from None


def _in_font_of_state(control: Element, checked: bool, sign: Atom) -> Iterator[Atom]:
    """A check box names a font for each of its two signs, which Word applies."""
    for state in control.iterfind(f"{W.sdtPr}/{W14.checkbox}/{_BOXES[checked][0]}[@{W14.font}]"):
        fonts = {f"rFonts.{each}": state.get(W14.font) for each in ("ascii", "hAnsi", "eastAsia")}
        direct = sign.formats[0].properties if sign.formats else {}
        yield replace(sign, formats=(Format("run", {**direct, **fonts}),))


def _filled_looks(
    finder: Finder, paragraph: Paragraph, control: Element, prompt: Atom
) -> tuple[Atom, ...]:
    """A value has the control's own format, or the text's around it; never the grey prompt's."""
    own = finder.model.formats.read("run", control.find(f"{W.sdtPr}/{W.rPr}"), paragraph.story.part)
    direct = prompt.formats[0].properties if prompt.formats else {}
    unstyled = Format("run", {k: v for k, v in direct.items() if k not in ("style", "color")})
    looks = [own, unstyled, *paragraph.mark.formats[1:]]
    return tuple(replace(prompt, formats=(look,)) for look in looks)
