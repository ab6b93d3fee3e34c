"""Gathers a document's stories into one record."""

from collections import Counter

from unscathed.parse.record import Aside, AsideKind, Record
from unscathed.parse.source.looks import Looks
from unscathed.parse.source.skimming import skim
from unscathed.parse.source.story import State, StoryReader
from unscathed_scoring.opc.names import W
from unscathed_scoring.word.atoms import Story
from unscathed_scoring.word.document import Document
from unscathed_scoring.word.stories import separator_type

_KINDS: dict[str, AsideKind] = {
    "footnote": "footnote",
    "endnote": "endnote",
    "comment": "comment",
    "header": "header",
    "footer": "footer",
    "textbox": "text_box",
}


def project(data: bytes) -> Record:
    return _Projection(Document.open(data)).record()


class _Projection:
    def __init__(self, document: Document) -> None:
        self.model = skim(document)
        self.looks = Looks(self.model)
        self.links: dict[str, None] = {}
        self._asides: list[Aside] = []
        self._marks: dict[Story, str] = {}
        self._counts = Counter[str]()
        self._pinned: set[str] = set()

    def record(self) -> Record:
        body = StoryReader(self, self.model.body, "").blocks()
        self._add_headers()
        for kind in ("footnotes", "endnotes", "comments"):
            for entry_id, story in self.model.entries(kind).items():
                # One that the text does not point to is in the file, and nobody sees it.
                is_shown = kind == "comments" and entry_id in self._pinned
                if not separator_type(story):
                    self.attach(story, "" if is_shown else "optional", story)
        return Record(body=body, asides=self._asides, links=list(self.links))

    def _add_headers(self) -> None:
        shown: dict[Story, bool] = {}
        for section in self.model.sections:
            for slot, story in self.model.headers(section).items():
                shown[story] = shown.get(story, False) or self.model.shows(section, slot)
        for story, is_shown in shown.items():
            self.attach(story, "" if is_shown else "optional", story)

    def attach(self, story: Story, state: State, parent: Story) -> str:
        if story.kind == "textbox" and parent.kind != "body":
            story = story._replace(kind=parent.kind)
        if story not in self._marks:
            self._counts[story.kind] += 1
            self._marks[story] = str(self._counts[story.kind])
            about = " ".join(filter(None, map(story.container.get, W.all("author initials date"))))
            aside = Aside(_KINDS[story.kind], StoryReader(self, story, state).blocks(), about)
            is_repeat = story.kind in ("header", "footer") and aside in self._asides
            if aside.blocks and not is_repeat:
                self._asides.append(aside)
        return self._marks[story]

    def pin(self, comment_id: str, state: State) -> None:
        if state in ("", "inserted"):
            self._pinned.add(comment_id)
