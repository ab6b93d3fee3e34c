"""Fills content controls: text, dates, lists and check boxes."""

from blocks import track_block, track_content
from harness_kit import Cannot, Change, Edit
from lxml.etree import _Element
from markup import attribute, child, create, name, nearest, qualified, set_attribute
from properties import assign, ensure
from revisions import Editor
from text import text_of
from values import date_of, list_value
from wording import append, rewrite


def plan_fill_control(editor: Editor, control: _Element, edit: Edit) -> Change:
    def fill() -> None:
        properties = ensure(control, "sdtPr")
        if edit["checked"] is None:
            _write(editor, control, edit["text"])
            _note_value(properties, edit["text"])
        else:
            _tick(editor, control, edit["checked"])
        assign(properties, "showingPlcHdr", None)
        if properties.find("{*}dataBinding") is not None:
            editor.bound_controls[control] = None

    return fill


def _write(editor: Editor, control: _Element, text: str) -> None:
    content = ensure(control, "sdtContent")
    holder, *others = list(nearest(content, "p")) or [content]
    for each in others:
        track_block(editor, each, "del")
    old = text_of(holder)
    if old and child(control, "sdtPr", "showingPlcHdr") is None:
        rewrite(editor, holder, 0, old, text)
    else:
        track_content(editor, holder, "del")
        append(editor, holder, _typed_formatting(control, holder), text)


def _typed_formatting(control: _Element, holder: _Element) -> _Element | None:
    """What is typed over a placeholder gets the control's own formatting, not the prompt's."""
    own = child(control, "sdtPr", "rPr")
    return child(holder, "pPr", "rPr") if own is None else own


def _note_value(properties: _Element, text: str) -> None:
    """A date or a list keeps its value beside the text that shows it."""
    for each in properties:
        if name(each) == "date":
            each.attrib.pop(qualified(each, "fullDate"), None)
            if date := date_of(each, text):
                set_attribute(each, "fullDate", date)
        elif name(each) in ("dropDownList", "comboBox") and attribute(each, "lastValue"):
            set_attribute(each, "lastValue", list_value(properties, text))


def _tick(editor: Editor, control: _Element, checked: bool) -> None:
    if (box := control.find("{*}sdtPr/{*}checkbox")) is None:
        raise Cannot("the control is not a check box")
    if (state := child(box, "checked")) is None:
        box.insert(0, state := create(box, "checked"))
    set_attribute(state, "val", int(checked))
    symbol = child(box, "checkedState" if checked else "uncheckedState")
    _write(editor, control, chr(int(attribute(symbol) or ("2612" if checked else "2610"), 16)))
