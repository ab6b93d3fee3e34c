"""A reviewer's name, taken out of every part before a document goes outside."""

import re
from collections.abc import Iterator

from unscathed.tasks.generate.families.changes import is_told_apart
from unscathed.tasks.generate.proposals import Draw, Proposal
from unscathed.tasks.generate.survey import Survey, shuffled
from unscathed_scoring.grading import edits
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.word.revisions import REVISION_TAGS

_STAND_INS = ("Reviewer A", "Reviewer 1", "External reviewer", "Anonymous")
_MOST_NAMES = 4


def remove_name(draw: Draw) -> Iterator[Proposal]:
    survey = draw.survey
    parts = survey.model.document.story_parts
    signed = (each for part in parts for each in part.root.iter(W.comment, *REVISION_TAGS))
    authors = list(filter(None, dict.fromkeys(each.get(W.author) for each in signed)))
    stand_in = draw.random.choice(_STAND_INS)
    for name in shuffled(authors, draw.random)[:_MOST_NAMES]:
        is_name = re.fullmatch(r"[^\W\d_]{2,}(,? [^\W\d_]+\.?){1,3}|[\u3400-\u9fff]{3,6}", name)
        if is_name and is_told_apart(name, [*authors, stand_in]) and _has_one_form(survey, name):
            edit = edits.RemoveName.model_validate({"name": name, "with": stand_in})
            yield Proposal((edit,), "remove_name", {"name": name, "new": stand_in})


def _has_one_form(survey: Survey, name: str) -> bool:
    """Whether no first name, e-mail address or embedded file would still give the person away."""
    pieces = [word.lower() for word in re.findall(r"\w{3,}|[\u3400-\u9fff]{2}", name)]
    texts = [each.text for each in survey.paragraphs]
    for part in survey.model.document.package.parts.values():
        if part.is_xml:
            texts.append(_searchable(part))
        elif _may_hold(part.data, name):
            return False
    rest = "\n".join(texts).replace(name, "").lower()
    return not any(piece in rest for piece in pieces)


def _searchable(part: Part) -> str:
    """The list of people pairs each name with an account, and an editor may drop it whole."""
    is_people = (part.content_type or "").endswith("people+xml")
    return "" if is_people else part.utf8.decode(errors="replace")


def _may_hold(data: bytes, name: str) -> bool:
    is_archive = b"PK\x03\x04" in data
    return is_archive or any(name.encode(each) in data for each in ("utf-8", "utf-16-le"))
