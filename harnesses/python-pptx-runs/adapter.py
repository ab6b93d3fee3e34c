"""python-pptx used with care: only the runs that hold changed words are assigned to."""

from contextlib import suppress

from harness_kit import Cannot, Change, Edit, run, unsupported
from harness_python_pptx import Frame, Paragraph, Run, edit_deck, emphasise
from harness_search import Replacement, find_replacement, find_span
from pptx.enum.dml import MSO_COLOR_TYPE, MSO_FILL

PARAGRAPH_FORMAT = ("level", "alignment", "line_spacing", "space_before", "space_after")
FONT = ("name", "size", "bold", "italic", "underline", "language_id")


def plan_text(frame: Frame, edit: Edit) -> Change:
    paragraph = frame.paragraphs[edit["paragraph_index"]]
    runs = paragraph.runs
    seen = "".join(each.text for each in runs)
    match edit["op"]:
        case "set_cell" if not edit["paragraph"]:
            return lambda: setattr(runs[0] if runs else paragraph.add_run(), "text", edit["text"])
        case "replace" | "set_cell":
            replacement = find_replacement(edit, seen)
            return lambda: _replace(runs, replacement)
        case "format":
            held = _whole_runs(runs, find_span(edit, seen))
            return lambda: _emphasise(held, edit)
        case "insert_paragraph":
            if (edit["position"], edit["paragraph_index"]) != ("after", len(frame.paragraphs) - 1):
                raise Cannot("python-pptx adds a paragraph only at the end of a shape")
            like = frame.paragraphs[edit["like_index"]]
            return lambda: _fill(frame.add_paragraph(), like, edit["text"])
    raise unsupported(edit)


def _replace(runs: list[Run], replacement: Replacement) -> None:
    for each, text in zip(runs, replacement.within([each.text for each in runs]), strict=True):
        if each.text != text:
            each.text = text


def _whole_runs(runs: list[Run], span: range) -> list[Run]:
    held, at = [], 0
    for each in runs:
        inside = {offset in span for offset in range(at, at + len(each.text))}
        if len(inside) > 1:
            raise Cannot("python-pptx cannot split a run")
        held += [each] * (True in inside)
        at += len(each.text)
    return held


def _emphasise(runs: list[Run], edit: Edit) -> None:
    for each in runs:
        emphasise(each, edit)


def _fill(paragraph: Paragraph, like: Paragraph, text: str) -> None:
    _copy(PARAGRAPH_FORMAT, like, paragraph)
    new = paragraph.add_run()
    new.text = text
    for model in sorted(like.runs, key=lambda each: -len(each.text))[:1]:
        _copy(FONT, model.font, new.font)
        # Only a solid fill may be asked for its colour: to ask another is to change it.
        if model.font.fill.type == MSO_FILL.SOLID:
            is_themed = model.font.color.type == MSO_COLOR_TYPE.SCHEME
            names = ("theme_color" if is_themed else "rgb", "brightness")
            _copy(names, model.font.color, new.font.color)


def _copy(properties: tuple[str, ...], source: object, target: object) -> None:
    for name in properties:
        # python-pptx raises on reading a value that it has no name for, or that is not set.
        with suppress(ValueError, AttributeError):
            if (value := getattr(source, name)) != getattr(target, name, None):
                setattr(target, name, value)


if __name__ == "__main__":
    run(lambda job: edit_deck(job, plan_text))
