"""The README.md of an export. For a data set, it is the data card."""

import re
from collections import Counter
from collections.abc import Sequence
from importlib.metadata import version

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined

from unscathed.tasks.canary import CANARY
from unscathed.tasks.export.credits import Credit
from unscathed.tasks.export.tables import FILES_FILE, FORMAT, TASKS_FILE
from unscathed.tasks.suites import Suite

# The hub refuses a card with a licence that is not on its list. The table names every one.
_ON_THE_HUB = ("mit", "apache-2.0", "cc0-1.0", "cc-by-4.0", "cc-by-sa-3.0", "cc-by-sa-4.0")


def card(form: str, suite: Suite, credits: Sequence[Credit]) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["plain"] = _plain
    return environment.get_template(f"{form}.md.jinja").render(
        suite=suite,
        credits=credits,
        canary=CANARY,
        format=FORMAT,
        version=version("unscathed"),
        families=sorted(Counter(task.spec.family or "(none)" for task in suite.tasks).items()),
        metadata=_metadata(suite, credits),
    )


def _metadata(suite: Suite, credits: Sequence[Credit]) -> str:
    licences = {(each.licence or "").lower() for each in credits}
    named = {each if each in _ON_THE_HUB else "other" if each else "unknown" for each in licences}
    fields = {
        "pretty_name": f"Unscathed: {suite.name}",
        "license": sorted(named),
        "tags": ["benchmark", "agents", "docx", "document-editing"],
        "configs": [
            {"config_name": "tasks", "default": True, "data_files": _split(TASKS_FILE)},
            {"config_name": "files", "data_files": _split(FILES_FILE)},
        ],
        "canary": CANARY,
        "suite_digest": suite.digest,
    }
    return yaml.safe_dump(fields, sort_keys=False, width=2**30)


def _split(path: str) -> list[dict[str, str]]:
    return [{"split": "test", "path": path}]


def _plain(text: str) -> str:
    """Keeps a user's words from being read as Markdown or HTML."""
    return re.sub(r"[\\`*_\[\]<>|&~#$]", r"\\\g<0>", " ".join(text.split()))
