"""Finds words in a request that would tell an agent how to do the work."""

import re
from collections.abc import Iterable

from unscathed.tasks.spec import TaskSpec

_HINT = re.compile(
    r"""\b(?: (?:oo|open\s?)?xml | wordprocessingml | xpath | w:[a-z]\w* | rsids?
    | (?:r|p|tc|tr|tbl|sect|sdt)Pr(?:Change)? | python(?:-docx|-pptx)? | lxml | pandoc
    | libreoffice | presentationml | drawingml | normAutofit | fontScale
    | unzip | regex | vba )\b""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)


def hints_in(spec: TaskSpec, texts: Iterable[str]) -> list[str]:
    """A word that the document or the edits use is the request's subject, and no hint."""
    found = list(dict.fromkeys(_HINT.findall(spec.request)))
    if not found:
        return []
    subject = " ".join([spec.model_dump_json(include={"edits", "allowed"}), *texts]).casefold()
    return [word for word in found if word.casefold() not in subject]
