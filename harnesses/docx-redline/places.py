"""Says where docx-redline's paragraphs and tables are, in the job's terms. It only reads."""

from itertools import groupby
from typing import Any

from harness_kit import Cannot, Edit, nth
from harness_reading import Listed, find_listed

STORIES = {"hdr": "header", "ftr": "footer", "footnotes": "footnote", "endnotes": "endnote"}


class Paragraphs:
    """The tool's text has field codes in it, so paragraphs are recognised without them."""

    def __init__(self, index: Any) -> None:
        self._index = index
        # A header that several sections share is listed for each of them.
        once = {index.paragraph(ref.para_id)._p: ref for ref in index.refs}
        self._shown: list[Listed] = []
        self._fallbacks: list[Listed] = []
        for element, ref in once.items():
            listed = Listed(
                ref.para_id, _without_codes(element, ref.text), _story(element), ref.style
            )
            is_fallback = next(element.iterancestors("{*}Fallback"), None) is not None
            (self._fallbacks if is_fallback else self._shown).append(listed)

    def find(self, edit: Edit) -> Listed:
        return self._with_codes(find_listed(edit, self._shown))

    def copies(self, edit: Edit) -> list[Listed]:
        """Word stores a text box twice, and the tool lists both copies."""
        shown = find_listed(edit, self._shown)
        twins = [
            each for each in self._fallbacks if (each.text, each.story) == (shown.text, shown.story)
        ]
        return [self._with_codes(each) for each in (shown, *twins[edit["occurrence"] :][:1])]

    def run_from(self, first: Listed, count: int) -> list[Listed]:
        story = (each for each in self._shown if each.story == first.story)
        return [each for each in story if each.handle >= first.handle][:count]

    def _with_codes(self, listed: Listed) -> Listed:
        return listed._replace(text=self._index.refs[listed.handle].text)


def row_at(redliner: Any, edit: Edit) -> tuple[Any, Any]:
    tables = (each for each in redliner.tables() if _story(each._tbl) == "body")
    table = nth(tables, edit["table"], "table")
    if table._tbl.xpath("w:sdt//w:tr"):
        raise Cannot("the tool does not count rows that are in content controls")
    return table, nth(table.rows, edit["row"], "row")


def cell_at(redliner: Any, edit: Edit) -> Any:
    """A merged cell comes up once for each column that it covers."""
    cells = {each._tc: each for each in row_at(redliner, edit)[1].cells}
    return nth(cells.values(), edit["column"], "cell")


def _without_codes(paragraph: Any, text: str) -> str:
    """Word cuts one code into several elements, so those that follow each other are joined."""
    leaves = paragraph.iter("{*}instrText", "{*}t", "{*}fldChar")
    for is_code, pieces in groupby(leaves, lambda each: each.tag.endswith("instrText")):
        if is_code:
            text = text.replace("".join(each.text or "" for each in pieces), "", 1)
    return text


def _story(element: Any) -> str:
    holders = [each.tag.rpartition("}")[2] for each in element.iterancestors()]
    return "textbox" if "txbxContent" in holders else STORIES.get(holders[-1], "body")
