"""Changes the formatting of words and the style of a paragraph."""

from harness_kit import Change, Edit, nth
from lxml.etree import _Element
from markup import attribute, child, descendants
from properties import assign, ensure
from revisions import Editor
from spans import runs_of

OFF = ("0", "false", "off")


def plan_format(editor: Editor, paragraph: _Element, edit: Edit) -> Change:
    def change() -> None:
        for run in runs_of(editor, paragraph, edit["start"], edit["start"] + len(edit["find"])):
            with editor.reformatting(ensure(run, "rPr")) as properties:
                _switch(properties, "b", edit["bold"])
                _switch(properties, "i", edit["italic"])
                _underline(properties, edit["underline"])

    return change


def plan_set_style(editor: Editor, paragraph: _Element, edit: Edit) -> Change:
    styles = editor.targets.part("styles")
    named = (
        attribute(style, "styleId")
        for style in ([] if styles is None else descendants(styles, "style"))
        if attribute(style, "type") in ("paragraph", "")
        and attribute(child(style, "name")).lower() == edit["style"].lower()
    )
    style = nth(named, 0, "style")

    def change() -> None:
        with editor.reformatting(ensure(paragraph, "pPr")) as properties:
            assign(properties, "pStyle", style)

    return change


def _switch(properties: _Element, setting: str, on: bool | None) -> None:
    """Text in a complex script obeys a setting of its own."""
    if on is not None:
        assign(properties, setting, int(on))
        marks = (child(properties, each) for each in ("rtl", "cs"))
        if any(each is not None and attribute(each) not in OFF for each in marks):
            assign(properties, f"{setting}Cs", int(on))


def _underline(properties: _Element, on: bool | None) -> None:
    if on is False:
        assign(properties, "u", "none")
    elif on and attribute(child(properties, "u")) in ("", "none"):
        assign(properties, "u", "single")
