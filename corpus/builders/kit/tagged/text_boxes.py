"""Floating text boxes, stored twice as Word stores them: as DrawingML, and as VML."""

from ..markup import Xml, w
from .charts import template
from .reader import Reader, Tag

_EMU_PER_POINT = 12700


def add_text_boxes(reader: Reader) -> None:
    def box(tag: Tag) -> Xml:
        left, top, width, height = map(int, tag.attrib["at"].split())
        points = {"left": left, "top": top, "width": width, "height": height}
        shape = template(
            "text-box",
            number=reader.draft.drawing_number(),
            fill=tag.get("fill", "DCE6F1"),
            content=w("txbxContent", reader.blocks(tag)),
            **points,
            **{f"{name}_emu": value * _EMU_PER_POINT for name, value in points.items()},
        )
        return w("r", w("rPr", w("noProof")), shape)

    reader.tags["box"] = box
