"""What the two python-pptx harnesses do alike, through the library's documented API."""

from collections.abc import Callable
from typing import Any, TypeAlias

import pptx
from harness_kit import Cannot, Change, Edit, Job, Report, make_edits, nth, unsupported
from pptx.chart.data import CategoryChartData
from pptx.presentation import Presentation
from pptx.slide import Slide

# The library has these under private names, or as several classes.
Frame: TypeAlias = Any
Paragraph: TypeAlias = Any
Run: TypeAlias = Any
Shape: TypeAlias = Any
TextPlanner = Callable[[Frame, Edit], Change]

_OF_TEXT = ("replace", "format", "set_cell", "insert_paragraph", "delete_paragraph")


def edit_deck(job: Job, plan_text: TextPlanner) -> Report:
    deck = pptx.Presentation(job.input)

    def plan(edit: Edit) -> Change:
        if edit["op"] in _OF_TEXT:
            return plan_text(_frame_of(deck, edit), edit)
        if edit["op"] in ("set_chart_value", "set_chart_label"):
            chart = _shape_of(deck, edit).chart
            return lambda: _replace_data(chart, edit)
        if edit["op"] == "set_notes":
            slide = deck.slides[edit["slide"]]
            return lambda: _set_notes(slide, edit["text"])
        if edit["op"] == "add_slide":
            return lambda: _add_slide(deck, edit)
        raise unsupported(edit)

    return make_edits(job, plan, deck.save)


def emphasise(run: Run, edit: Edit) -> None:
    for switch in ("bold", "italic", "underline"):
        if edit[switch] is not None:
            setattr(run.font, switch, edit[switch])


def _shape_of(deck: Presentation, edit: Edit) -> Shape:
    if edit["shape"] is None:
        raise Cannot("python-pptx does not see a shape that is stored in two forms")
    slide = deck.slides[edit["slide"]]
    found: Shape = slide.notes_slide if edit["story"] == "notes" else slide
    for index in edit["shape"]:
        found = nth(found.shapes, index, "shape")
    return found


def _frame_of(deck: Presentation, edit: Edit) -> Frame:
    shape = _shape_of(deck, edit)
    return (shape if edit["cell"] is None else shape.table.cell(*edit["cell"])).text_frame


def _replace_data(chart: Any, edit: Edit) -> None:
    """The one call that changes a chart's data takes all of it, and writes a new workbook."""
    if chart.plots[0].categories.depth > 1:
        raise Cannot("the chart has several levels of categories")

    def label(text: str, kind: str) -> str:
        return str(edit["with"]) if (edit.get("kind"), edit.get("label")) == (kind, text) else text

    data: Any = CategoryChartData()  # type: ignore[no-untyped-call]
    data.categories = [label(str(each), "category") for each in chart.plots[0].categories]
    for series in chart.series:
        values = list(series.values)
        if edit["op"] == "set_chart_value" and series.name.strip() == edit["series"].strip():
            values[edit["point"]] = edit["value"]
        data.add_series(label(series.name, "series"), values, _number_format(series))
    chart.replace_data(data)


def _number_format(series: Any) -> str | None:
    """The call must be told it again. A user would look at the chart, since no call reads it."""
    return next(iter(map(str, series._element.xpath("c:val//c:formatCode/text()"))), None)


def _set_notes(slide: Slide, text: str) -> None:
    if (frame := slide.notes_slide.notes_text_frame) is None:
        raise Cannot("the notes page has no placeholder for notes")
    frame.text = text


def _add_slide(deck: Presentation, edit: Edit) -> None:
    if edit["final_index"] != len(deck.slides):
        raise Cannot("python-pptx adds a slide only at the end")
    layouts = deck.slide_masters[edit["master_index"]].slide_layouts
    slide = deck.slides.add_slide(layouts[edit["layout_index"]])
    for role, index in edit["placeholders"].items():
        if edit[role]:
            shape: Shape = slide.placeholders[index]
            shape.text = edit[role] if role == "title" else "\n".join(edit[role])
    if edit["notes"]:
        _set_notes(slide, edit["notes"])
