"""Sets cells on one sheet of a chart's workbook, and leaves the rest of it as it is."""

from io import BytesIO

from harness_kit import nth
from lxml.etree import _Element
from package import Package

from decks.elements import add_to, every, one, sibling_of


class Workbook:
    def __init__(self, data: bytes, sheet: str) -> None:
        self._package = package = Package(BytesIO(data))
        main = next(each.part for each in package.relationships() if each.kind == "officeDocument")
        named = (s for s in every(package.root(main), "sheets/sheet") if s.get("name") == sheet)
        links = [value for key, value in nth(named, 0, "sheet").items() if "}id" in str(key)]
        self._sheet = next(each.part for each in package.relationships(main) if each.id in links)

    def set_number(self, ref: str, number: str) -> None:
        add_to(self._emptied(ref), "v").text = number

    def set_text(self, ref: str, old: str, new: str) -> None:
        cell = self._emptied(ref)
        cell.set("t", "inlineStr")
        add_to(add_to(cell, "is"), "t").text = new
        # Excel repairs a table whose column is not named as its heading is.
        for each in self._package.relationships(self._sheet):
            columns = (
                every(self._package.root(each.part), ".//tableColumn")
                if each.kind == "table"
                else []
            )
            for column in (column for column in columns if column.get("name") == old):
                self._package.touch(column).set("name", new)

    def to_bytes(self) -> bytes:
        self._package.save(saved := BytesIO())
        return saved.getvalue()

    def _emptied(self, ref: str) -> _Element:
        data = one(self._package.touch(self._package.root(self._sheet)), "sheetData")
        cell = _member(_member(data, "row", ref.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ")), "c", ref)
        cell.attrib.pop("t", "")
        del cell[:]
        return cell


def _member(holder: _Element, name: str, ref: str) -> _Element:
    """The row or cell with that reference, which is put in its place if it is missing."""
    earlier = [each for each in holder if (len(r := each.get("r", "")), r) <= (len(ref), ref)]
    if not earlier or earlier[-1].get("r") != ref:
        holder.insert(len(earlier), sibling_of(holder, name, r=ref))
        return holder[len(earlier)]
    return earlier[-1]
