"""Finds words in a request that would tell an agent how to do the work."""

import re

from unscathed.tasks.spec import TaskSpec
from unscathed_scoring.word.stories import Model, rough_text

_HINT = re.compile(
    r"""\b(?: (?:oo|open\s?)?xml | wordprocessingml | xpath | w:[a-z]\w* | rsids?
    | (?:r|p|tc|tr|tbl|sect|sdt)Pr(?:Change)? | python(?:-docx)? | lxml | pandoc | libreoffice
    | unzip | regex | vba )\b""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)


def hints_in(spec: TaskSpec, model: Model) -> list[str]:
    """A word that the document or the edits use is the request's subject, and no hint."""
    found = list(dict.fromkeys(_HINT.findall(spec.request)))
    if not found:
        return []
    texts = [rough_text(story.container) for story in model.stories()]
    subject = " ".join([spec.model_dump_json(include={"edits", "allowed"}), *texts]).casefold()
    return [word for word in found if word.casefold() not in subject]
