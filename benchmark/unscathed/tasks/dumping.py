"""Writes task files."""

import re

import yaml

from unscathed.tasks.canary import CANARY_COMMENT
from unscathed.tasks.spec import TaskSpec

_KEY_ORDER = ("format", "id", "family", "document", "attachments", "request")


def dump_task(spec: TaskSpec) -> str:
    """YAML that loads back as the same spec."""
    fields = spec.model_dump(mode="json", exclude_defaults=True) | {"format": spec.format}
    ordered = {key: fields[key] for key in _KEY_ORDER if key in fields} | fields
    text = yaml.dump(ordered, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)
    return CANARY_COMMENT + text


class _Dumper(yaml.SafeDumper):
    """Quotes all but simple words, so that no reader takes a text for something else."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        is_simple = re.fullmatch(r"[A-Za-z][\w./-]*", text)
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if is_simple else '"')


_Dumper.add_representer(str, _Dumper.represent_text)
