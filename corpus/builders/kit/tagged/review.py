"""Tags for pending changes and comment threads. `by` names one of the reviewers."""

from collections.abc import Mapping

from ..markup import BOLD, ITALIC, Xml, paragraph
from ..review import Reviewer
from .reader import Reader, Tag, words


def add_review(reader: Reader, reviewers: Mapping[str, Reviewer]) -> None:
    review = reader.draft.review

    def by(tag: Tag) -> Reviewer:
        return reviewers[tag.attrib["by"]]

    def thread(tag: Tag) -> Xml:
        covered, *remarks = tag
        said = ((by(remark), words(remark)) for remark in remarks)
        return review.commented(reader.inline(covered), *said, done="done" in tag.attrib)

    def whole(tag: Tag, content: Xml, mark: Xml) -> Xml:
        return paragraph(content, style=tag.get("style", "BodyText"), mark=mark)

    def inserted(tag: Tag) -> Xml:
        return review.inserted(by(tag), reader.inline(tag))

    def deleted(tag: Tag) -> Xml:
        return review.deleted(by(tag), words(tag))

    reader.tags |= {
        "ins": inserted,
        "del": deleted,
        "swap": lambda tag: review.replaced(by(tag), tag.attrib["was"], words(tag)),
        "italicised": lambda tag: review.reformatted(by(tag), words(tag), ITALIC),
        "emboldened": lambda tag: review.reformatted(by(tag), words(tag), BOLD),
        "added": lambda tag: whole(tag, inserted(tag), review.marker("ins", by(tag))),
        "cut": lambda tag: whole(tag, deleted(tag), review.marker("del", by(tag))),
        "thread": thread,
    }
