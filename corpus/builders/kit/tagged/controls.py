"""Tags for a form. An empty control shows its `hint`, and `bound` ties one to stored data."""

from itertools import count

from ..controls import (
    PLACEHOLDER_LOOK,
    check_box,
    control,
    control_names,
    control_tag,
    date_picker,
    drop_down,
    placeholder,
)
from ..markup import Xml, element, paragraph, run, w
from ..metadata import CORE_PROPERTIES, DUBLIN_CORE, add_custom_xml
from ..stamps import nine_digits
from .reader import Reader, Tag, words
from .tables import AroundCell

_HOME = "urn:example:form"
_STORE = "{7B1E4C52-93AD-4F06-8C27-5D0A6E3F91B4}"
_TITLE_BINDING = w(
    "dataBinding",
    prefixMappings=f"xmlns:ns0='{DUBLIN_CORE}' xmlns:ns1='{CORE_PROPERTIES}' ",
    xpath="/ns1:coreProperties[1]/ns0:title[1]",
    storeItemID="{6C3C8BC8-F283-45AE-878A-BAB7291924A1}",
)


class Controls:
    def __init__(self, reader: Reader) -> None:
        self._draft = reader.draft
        self._serial = count()
        self._hints: dict[str, Xml] = {}
        self._values: dict[str, str] = {}
        reader.tags |= {
            "text": lambda tag: self._control(tag, w("text")),
            "rich": lambda tag: self._control(tag, Xml()),
            "date": lambda tag: self._control(tag, date_picker(words(tag))),
            "choice": lambda tag: self._control(tag, drop_down(tag.attrib["of"].split(";"))),
            "tick": self._check_box,
        }

    def store(self) -> None:
        """Adds the parts behind the controls, once all of them have been written."""
        values = (element(name, value) for name, value in self._values.items())
        add_custom_xml(self._draft.package, element("form", *values, xmlns=_HOME), _STORE)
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
        content = run(value) if value else run(hint, PLACEHOLDER_LOOK)
        if tag.get("level") == "cell":
            around = AroundCell(content)
            around.settings = settings
            return around
        if tag.get("level") == "block":
            content = paragraph(content, style="Answer")
        return control(settings, content)

    def _check_box(self, tag: Tag) -> Xml:
        return check_box(self._names(tag), ticked="ticked" in tag.attrib)

    def _names(self, tag: Tag) -> Xml:
        title = tag.attrib["name"]
        return control_names(title, nine_digits(f"{title} {next(self._serial)}"))

    def _binding(self, tag: Tag) -> Xml:
        if "bound" not in tag.attrib:
            return Xml()
        if tag.attrib["bound"] == "title":
            return _TITLE_BINDING
        key = control_tag(tag.attrib["name"])
        self._values[key] = words(tag)
        return w(
            "dataBinding",
            prefixMappings=f"xmlns:ns0='{_HOME}' ",
            xpath=f"/ns0:form[1]/ns0:{key}[1]",
            storeItemID=_STORE,
        )

    def _placeholder(self, hint: str) -> str:
        name, entry = placeholder(hint)
        self._hints[name] = entry
        return name
