"""Content controls. An empty one shows its `hint`, and `bound` ties its value to stored data."""

from datetime import datetime
from itertools import count
from uuid import NAMESPACE_URL, uuid5

from ..markup import Xml, character_style, element, join, paragraph, run, w
from ..package import OPENXML
from ..stamps import nine_digits
from .reader import Reader, Tag, words
from .tables import AroundCell

_HOME = "urn:example:form"
_STORE = "{7B1E4C52-93AD-4F06-8C27-5D0A6E3F91B4}"
_TITLE_BINDING = w(
    "dataBinding",
    prefixMappings="xmlns:ns0='http://purl.org/dc/elements/1.1/' "
    f"xmlns:ns1='{OPENXML}/package/2006/metadata/core-properties' ",
    xpath="/ns1:coreProperties[1]/ns0:title[1]",
    storeItemID="{6C3C8BC8-F283-45AE-878A-BAB7291924A1}",
)
_GREY = character_style("PlaceholderText")
_BOX_FONT = "MS Gothic"


class Controls:
    def __init__(self, reader: Reader) -> None:
        self._draft = reader.draft
        self._serial = count()
        self._hints: dict[str, Xml] = {}
        self._values: dict[str, str] = {}
        reader.tags |= {
            "text": lambda tag: self._control(tag, w("text")),
            "rich": lambda tag: self._control(tag, Xml()),
            "date": lambda tag: self._control(tag, _date(words(tag))),
            "choice": lambda tag: self._control(tag, _choices(tag.attrib["of"].split(";"))),
            "tick": self._check_box,
        }

    def store(self) -> None:
        """Adds the parts behind the controls, once all of them have been written."""
        values = (element(name, value) for name, value in self._values.items())
        self._draft.add_data(_STORE, element("form", *values, xmlns=_HOME))
        self._draft.add_glossary(*self._hints.values())

    def _control(self, tag: Tag, kind: Xml) -> Xml:
        value, hint = words(tag), tag.get("hint", "Click or tap here to enter text.")
        settings = w(
            "sdtPr",
            self._names(tag),
            w("placeholder", w("docPart", val=self._placeholder(hint))),
            "" if value else w("showingPlcHdr"),
            self._binding(tag),
            kind,
        )
        content = run(value) if value else run(hint, _GREY)
        if tag.get("level") == "cell":
            around = AroundCell(content)
            around.settings = settings
            return around
        if tag.get("level") == "block":
            content = paragraph(content, style="Answer")
        return w("sdt", settings, w("sdtContent", content))

    def _check_box(self, tag: Tag) -> Xml:
        ticked = "ticked" in tag.attrib
        states = element(
            "w14:checkbox",
            element("w14:checked", w14_val=int(ticked)),
            element("w14:checkedState", w14_val="2612", w14_font=_BOX_FONT),
            element("w14:uncheckedState", w14_val="2610", w14_font=_BOX_FONT),
        )
        font = w("rFonts", ascii=_BOX_FONT, eastAsia=_BOX_FONT, hAnsi=_BOX_FONT, hint="eastAsia")
        box = run("☒" if ticked else "☐", font)
        return w("sdt", w("sdtPr", self._names(tag), states), w("sdtContent", box))

    def _names(self, tag: Tag) -> Xml:
        title = tag.attrib["name"]
        number = nine_digits(f"{title} {next(self._serial)}")
        return join(w("alias", val=title), w("tag", val=_key(title)), w("id", val=number))

    def _binding(self, tag: Tag) -> Xml:
        if "bound" not in tag.attrib:
            return Xml()
        if tag.attrib["bound"] == "title":
            return _TITLE_BINDING
        key = _key(tag.attrib["name"])
        self._values[key] = words(tag)
        return w(
            "dataBinding",
            prefixMappings=f"xmlns:ns0='{_HOME}' ",
            xpath=f"/ns0:form[1]/ns0:{key}[1]",
            storeItemID=_STORE,
        )

    def _placeholder(self, hint: str) -> str:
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
        self._hints[name] = w("docPart", about, w("docPartBody", paragraph(run(hint, _GREY))))
        return name


def _key(title: str) -> str:
    return title.title().replace(" ", "")


def _date(value: str) -> Xml:
    day = datetime.strptime(value, "%d %B %Y") if value else None
    return w(
        "date",
        w("dateFormat", val="d MMMM yyyy"),
        w("lid", val="en-GB"),
        w("storeMappedDataAs", val="dateTime"),
        w("calendar", val="gregorian"),
        **({"fullDate": f"{day.isoformat()}Z"} if day else {}),
    )


def _choices(options: list[str]) -> Xml:
    items = (w("listItem", displayText=each.strip(), value=each.strip()) for each in options)
    return w("dropDownList", *items)
