"""The value behind the text that a date, list or check box shows."""

import re
from contextlib import suppress
from datetime import datetime

from lxml.etree import _Element
from markup import attribute, child, descendants

CODES = {"yyyy": "%Y", "yy": "%y", "MMMM": "%B", "MMM": "%b", "MM": "%m", "M": "%m"}
CODES |= {"dddd": "%A", "ddd": "%a", "dd": "%d", "d": "%d"}
UNAMBIGUOUS = ("%Y-%m-%d", "%d %B %Y", "%B %d, %Y", "%d %b %Y", "%b %d, %Y")


def stored_value(properties: _Element, text: str) -> str:
    if (box := properties.find("{*}checkbox")) is not None:
        return str(attribute(child(box, "checked")) in ("1", "true")).lower()
    date = child(properties, "date")
    if date is None:
        return list_value(properties, text)
    form, moment = attribute(child(date, "storeMappedDataAs")), date_of(date, text)
    if not moment or form == "text":
        return text
    return moment[:10] if form == "date" else moment


def list_value(properties: _Element, text: str) -> str:
    items = descendants(properties, "listItem")
    values = (attribute(each, "value") for each in items if attribute(each, "displayText") == text)
    return next(values, text)


def date_of(date: _Element, text: str) -> str | None:
    """Reads the text in the control's own format, or in one that cannot be misread."""
    picture = attribute(child(date, "dateFormat"))
    own = re.sub("|".join(CODES), lambda code: CODES[code[0]], picture).replace("'", "")
    for form in (own, *UNAMBIGUOUS):
        with suppress(ValueError, re.error):
            return f"{datetime.strptime(text, form):%Y-%m-%d}T00:00:00Z"
    return None
