"""How harm to each feature shows in a row of results, which keeps only the codes of rules."""

import tomllib
from collections import defaultdict
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

from unscathed.ledger.features import Kind, features


class Signs(NamedTuple):
    area: str
    rules: frozenset[str]
    whole_file: bool
    whole: str
    """The feature that it is part of, or else itself."""


@cache
def signs() -> dict[str, Signs]:
    """By feature, for those whose loss decides an outcome."""
    kinds = tomllib.loads(Path(__file__).with_name("signs.toml").read_text(encoding="utf-8"))
    return {
        f"{kind}.{name}": Signs(
            f"{kind}.{area}",
            frozenset(row["rules"].split()),
            row.get("whole_file", False),
            f"{kind}.{row.get('part_of', name)}",
        )
        for kind, areas in kinds.items()
        for area, rows in areas.items()
        for row in rows
        for name in row["features"].split()
    }


@cache
def groups() -> dict[str, list[str]]:
    """What a ledger may claim at one stroke: all of a format, or an area."""
    found = defaultdict(list)
    for id, feature in features().items():
        found[str(feature.kind)].append(id)
        if id in signs():
            found[signs()[id].area].append(id)
    return dict(found)


@cache
def sole_subject(kind: Kind, rule: str) -> str | None:
    """The one feature that a rule is about, if there is only one."""
    return one_of({id for id in groups()[kind] if id in signs() and reports(rule, id)})


def one_of(suspects: Collection[str]) -> str | None:
    """The only one, or the feature of which they are all parts."""
    narrowed = suspects if len(suspects) == 1 else {signs()[each].whole for each in suspects}
    return next(iter(narrowed)) if len(narrowed) == 1 else None


def reports(rule: str, feature: str) -> bool:
    return rule in signs()[feature].rules
