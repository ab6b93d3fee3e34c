"""Which parsers a run is of."""

from collections.abc import Sequence
from typing import get_args

from unscathed.harnesses.choice import each_once
from unscathed.harnesses.manifest import MANIFEST, Harness, builtin_parsers, load_parser
from unscathed.parse.adapters import load_adapter
from unscathed.parse.record import Construct
from unscathed_scoring.errors import UnscathedError

ALL = "all"


def choose_parsers(names: Sequence[str]) -> list[Harness]:
    groups = (builtin_parsers() if name == ALL else [load_parser(name)] for name in names or [ALL])
    parsers = each_once(parser for group in groups for parser in group)
    for parser in parsers:
        try:
            _check_output(parser)
        except UnscathedError as error:
            raise UnscathedError(f"{parser.folder / MANIFEST}: {error}") from error
    return parsers


def _check_output(parser: Harness) -> None:
    load_adapter(str(parser.writes))
    if unknown := set(parser.expresses).difference(known := get_args(Construct)):
        raise UnscathedError(f"expresses: `{min(unknown)}` is not one of {', '.join(known)}")
