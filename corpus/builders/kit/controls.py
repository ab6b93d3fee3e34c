"""Content controls, and the settings of each kind."""

from datetime import datetime
from uuid import NAMESPACE_URL, uuid5

from .markup import Xml, character_style, element, join, paragraph, run, w

PLACEHOLDER_LOOK = character_style("PlaceholderText")
_BOX_FONT = "MS Gothic"


def control(settings: Xml, *content: Xml) -> Xml:
    return w("sdt", settings, w("sdtContent", *content))


def control_tag(title: str) -> str:
    return title.title().replace(" ", "")


def control_names(title: str, number: int) -> Xml:
    return join(w("alias", val=title), w("tag", val=control_tag(title)), w("id", val=number))


def check_box(names: Xml, *, ticked: bool) -> Xml:
    states = element(
        "w14:checkbox",
        element("w14:checked", w14_val=int(ticked)),
        element("w14:checkedState", w14_val="2612", w14_font=_BOX_FONT),
        element("w14:uncheckedState", w14_val="2610", w14_font=_BOX_FONT),
    )
    font = w("rFonts", ascii=_BOX_FONT, eastAsia=_BOX_FONT, hAnsi=_BOX_FONT, hint="eastAsia")
    return control(w("sdtPr", names, states), run("☒" if ticked else "☐", font))


def date_picker(value: str) -> Xml:
    day = datetime.strptime(value, "%d %B %Y") if value else None
    return w(
        "date",
        w("dateFormat", val="d MMMM yyyy"),
        w("lid", val="en-GB"),
        w("storeMappedDataAs", val="dateTime"),
        w("calendar", val="gregorian"),
        **({"fullDate": f"{day.isoformat()}Z"} if day else {}),
    )


def drop_down(options: list[str]) -> Xml:
    items = (w("listItem", displayText=each.strip(), value=each.strip()) for each in options)
    return w("dropDownList", *items)


def placeholder(hint: str) -> tuple[str, Xml]:
    """The name by which a control knows its hint, and the hint's entry in the glossary."""
    guid = uuid5(NAMESPACE_URL, hint)
    name = guid.hex.upper()
    about = w(
        "docPartPr",
        w("name", val=name),
        w("category", w("name", val="General"), w("gallery", val="placeholder")),
        w("types", w("type", val="bbPlcHdr")),
        w("behaviors", w("behavior", val="content")),
        w("guid", val=f"{{{str(guid).upper()}}}"),
    )
    return name, w("docPart", about, w("docPartBody", paragraph(run(hint, PLACEHOLDER_LOOK))))
