"""The figures and labels of charts whose data is embedded and was typed in."""

import re
from collections.abc import Iterator

from unscathed.tasks.generate import language
from unscathed.tasks.generate.decks.draw import Draw
from unscathed.tasks.generate.proposals import Proposal
from unscathed.tasks.generate.survey import shuffled
from unscathed.tasks.generate.wording import another_figure
from unscathed_scoring.deck.charts import Series, series_of
from unscathed_scoring.deck.model import Slide
from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.grading.edits import SetChartLabel, SetChartValue
from unscathed_scoring.opc.names import C
from unscathed_scoring.opc.package import Package, Part

_STORED_FIGURE = re.compile(r"\d+(\.\d+)?([eE]-\d+)?")
_PLAIN_FIGURE = re.compile(r"\d{1,9}(\.\d{1,2})?%?")
# Not a date, or a figure in thousands, which is not shown as it is stored.
_PLAIN_FORMAT = re.compile(r"General|[#0,.]*0%?")


def update_chart(draw: Draw) -> Iterator[Proposal]:
    for slide, series in _series(draw):
        shown = _figures(series)
        points = sorted(shuffled(shown, draw.random)[: draw.random.randint(1, 2)])
        if new := {series.categories[at]: _another(draw, shown[at]) for at in points}:
            edits = tuple(
                SetChartValue(
                    series=series.name, category=c, value=_value(v), slide=draw.key(slide)
                )
                for c, v in new.items()
            )
            said = " and ".join(f"{value} for “{category}”" for category, value in new.items())
            details = {"series": series.name, "values": said, "slide": draw.name(slide)}
            yield Proposal(edits, "set_chart_value", details, ("chart_data", "knock_on"))


def relabel_chart(draw: Draw) -> Iterator[Proposal]:
    for slide, series in _series(draw):
        is_japanese = draw.survey.language(slide) == "japanese"
        new = series.name + ("（速報）" if is_japanese else draw.random.choice((" (est.)", "*")))
        edit = SetChartLabel.model_validate(
            {"label": series.name, "with": new, "slide": draw.key(slide)}
        )
        details = {"old": series.name, "new": new, "slide": draw.name(slide)}
        yield Proposal((edit,), "set_chart_label", details, ("chart_data", "just_the_chart"))


def _series(draw: Draw) -> Iterator[tuple[Slide, Series]]:
    for slide in draw.slides():
        charts = [shape.chart for shape in slide.shapes if shape.chart]
        every = [series for chart in charts for series in series_of(chart)]
        names = [language.gist(series.name) for series in every]
        for series in shuffled(every if all(map(_is_typed_in, charts)) else (), draw.random):
            if language.is_quotable(series.name) and names.count(language.gist(series.name)) == 1:
                yield slide, series


def _is_typed_in(chart: Part) -> bool:
    """A formula's result would have to be worked out again."""
    try:
        books = [Package(part.data) for part in chart.related("package")]
        sheets = [sheet for book in books for sheet in book.main.related("worksheet")]
        return bool(sheets) and all(sheet.root.find(".//{*}f") is None for sheet in sheets)
    except UnreadableFile:
        return False


def _figures(series: Series) -> dict[int, str]:
    """As they are shown, for the points that a label names without doubt."""
    formats = [each.text or "" for each in series.element.iter(C.formatCode)]
    is_share = any(each.endswith("%") for each in formats)
    labels = list(series.categories.values())
    shown = {
        at: f"{float(value) * 100:.12g}%" if is_share else f"{float(value):.12g}"
        for at, label in series.categories.items()
        if language.is_quotable(label) and labels.count(label) == 1
        if _STORED_FIGURE.fullmatch(value := series.values.get(at, ""))
    }
    is_plain = all(map(_PLAIN_FORMAT.fullmatch, formats))
    return {at: each for at, each in shown.items() if is_plain and _PLAIN_FIGURE.fullmatch(each)}


def _another(draw: Draw, figure: str) -> str:
    return re.sub(r"^\d+", lambda whole: another_figure(whole[0], draw.random), figure)


def _value(figure: str) -> float:
    return float(figure.replace("%", "e-2"))
