"""A starting point, which edits the XML as text. Put your tool's calls in their place."""

import re
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from harness_kit import Cannot, Change, Edit, Job, Report, make_edits, run

BODY = "word/document.xml"


class Document:
    def __init__(self, path: str) -> None:
        with ZipFile(path) as archive:
            self.parts = {name: archive.read(name) for name in archive.namelist()}
        if BODY not in self.parts:
            raise Cannot("the body is not where this adapter looks for it")
        self.xml = self.parts[BODY].decode()

    def plan(self, edit: Edit) -> Change:
        """Finds an edit's target, and returns the function that changes it."""
        if edit["op"] != "replace" or edit["story"] != "body":
            raise Cannot("only words in the body can be replaced")
        old = re.compile(rf"<w:t(?: [^>]*)?>([^<]*){re.escape(escape(edit['find']))}([^<]*</w:t>)")
        found = list(old.finditer(self.xml))
        if len(found) != 1 or found[0][1] + escape(edit["find"]) not in escape(edit["paragraph"]):
            raise Cannot("the words are split over runs, or occur more than once")
        if "<w:ins " in self.xml[: found[0].start()].rpartition("</w:p>")[2]:
            raise Cannot("the words may be in someone's pending insertion")

        def change() -> None:
            start, new = '<w:t xml:space="preserve">', escape(edit["with"])
            self.xml = old.sub(lambda text: start + text[1] + new + text[2], self.xml, count=1)

        return change

    def save(self, path: str) -> None:
        with ZipFile(path, "w", ZIP_DEFLATED) as archive:
            for name, content in (self.parts | {BODY: self.xml.encode()}).items():
                archive.writestr(name, content)


def edit_document(job: Job) -> Report:
    if job.tracking == "required":
        raise Cannot("changes cannot be tracked")
    document = Document(job.input)
    return make_edits(job, document.plan, document.save)


if __name__ == "__main__":
    run(edit_document)
