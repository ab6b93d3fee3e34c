"""The body as the server's `read_part` shows it, for the ids and indexes that its tools take."""

from xml.etree.ElementTree import Element, fromstring

from harness_kit import Cannot, Edit, nth
from harness_mcp import Server
from harness_search import find_paragraph

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
MC = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
PARAGRAPH_ID = "{http://schemas.microsoft.com/office/word/2010/wordml}paraId"


class View:
    def __init__(self, server: Server) -> None:
        self._root = fromstring(server.data("read_part", part_path="word/document.xml")["xml"])
        self._boxed = {each for box in self._root.iter(f"{W}txbxContent") for each in box.iter()}
        self._copies = set(self._root.iterfind(f".//{MC}Fallback//{W}p"))

    def paragraph(self, edit: Edit) -> Element:
        if edit["story"] not in ("body", "textbox"):
            raise Cannot(f"the server cannot do this in the story `{edit['story']}`")
        in_box = edit["story"] == "textbox"
        shown = (each for each in self._root.iter(f"{W}p") if each not in self._copies)
        story = (each for each in shown if (each in self._boxed) == in_box)
        return find_paragraph(edit, story, lambda each: self._whole_text(each, in_box))

    def copies(self, paragraph: Element) -> list[Element]:
        """With its twin, if it is in a text box that has a second copy for older readers."""
        for both in self._root.iter(f"{MC}AlternateContent") if paragraph in self._boxed else ():
            shown, spare = (both.findall(f"{MC}{kind}//{W}p") for kind in ("Choice", "Fallback"))
            if paragraph in shown:
                twins = [paragraph, *spare[shown.index(paragraph) :][:1]]
                return list({each.get(PARAGRAPH_ID): each for each in twins}.values())
        return [paragraph]

    def before(self, paragraph: Element) -> Element:
        holder = next(each for each in self._root.iter() if paragraph in each)
        blocks = [each for each in holder if each.tag in (f"{W}p", f"{W}tbl", f"{W}sdt")]
        if not (index := blocks.index(paragraph)) or blocks[index - 1].tag != f"{W}p":
            raise Cannot("the server inserts a paragraph only after another")
        return blocks[index - 1]

    def table(self, edit: Edit) -> tuple[int, Element]:
        """The server counts those in text boxes too."""
        tables = enumerate(self._root.iter(f"{W}tbl"))
        return nth((each for each in tables if each[1] not in self._boxed), edit["table"], "table")

    def _whole_text(self, paragraph: Element, in_box: bool) -> str:
        own = (each for each in paragraph.iter(f"{W}t") if (each in self._boxed) == in_box)
        return "".join(each.text or "" for each in own)


def id_of(paragraph: Element) -> str:
    if not (found := paragraph.get(PARAGRAPH_ID)):
        raise Cannot("the server reaches only paragraphs that have a w14:paraId")
    return found


def style_of(paragraph: Element) -> str:
    style = paragraph.find(f"{W}pPr/{W}pStyle")
    return "" if style is None else style.get(f"{W}val", "")


def searched_text(paragraph: Element) -> str:
    """What `replace_text` matches its contexts against."""
    holders = (each for each in paragraph if each.tag in (f"{W}r", f"{W}ins", f"{W}hyperlink"))
    paths = ((each, f"{W}t" if each.tag == f"{W}r" else f"{W}r/{W}t") for each in holders)
    return "".join(text.text or "" for each, path in paths for text in each.findall(path))
