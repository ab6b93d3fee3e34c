"""Tags for charts and floating text boxes."""

from itertools import count

from ..charts import add_chart
from ..fragments import fragment
from ..markup import Xml, join, paragraph, w
from ..pictures import EMU_PER_POINT, drawing_run
from .reader import Reader, Tag, words


def add_charts(reader: Reader) -> None:
    draft, numbers = reader.draft, count(1)

    def chart(tag: Tag) -> Xml:
        rows = [words(row).split("|") for row in tag]
        kind, unit = tag.attrib["kind"], tag.attrib["unit"]
        frame = fragment(
            "chart-frame",
            relationship=add_chart(draft.package, next(numbers), kind, rows, unit),
            number=draft.drawing_number(),
            description=join(tag.attrib["alt"]),
        )
        return paragraph(drawing_run(frame), style="Figure")

    reader.tags["chart"] = chart


def add_text_boxes(reader: Reader) -> None:
    """A box is stored twice, as Word stores it: as DrawingML, and as VML."""

    def box(tag: Tag) -> Xml:
        left, top, width, height = map(int, tag.attrib["at"].split())
        points = {"left": left, "top": top, "width": width, "height": height}
        shape = fragment(
            "text-box",
            number=reader.draft.drawing_number(),
            fill=tag.get("fill", "DCE6F1"),
            content=w("txbxContent", reader.blocks(tag)),
            **points,
            **{f"{name}_emu": value * EMU_PER_POINT for name, value in points.items()},
        )
        return drawing_run(shape)

    reader.tags["box"] = box
