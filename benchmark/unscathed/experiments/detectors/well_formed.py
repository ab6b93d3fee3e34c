"""The least that a pipeline can check: the file unzips, and its XML parses."""

from collections.abc import Iterator, Sequence

from lxml import etree

from unscathed.experiments.detectors.detector import Alarm, Sign, reading
from unscathed.outside_tools.instrument import Fault
from unscathed.rendering.lane import Case
from unscathed_leaderboard.studies.detectors import Level, Reading
from unscathed_scoring.errors import BadArchive, LimitExceeded
from unscathed_scoring.opc.archive import unzip


class WellFormed:
    key = "well-formed"

    def version(self) -> str:
        return "libxml2 " + ".".join(map(str, etree.LIBXML_VERSION))

    def sees(self, suffix: str) -> set[Sign]:
        return {Sign.SYNTAX}

    def read(self, cases: Sequence[Case]) -> list[Reading | Fault]:
        return list(map(_read, cases))


def _read(case: Case) -> Reading | Fault:
    try:
        if found := list(_alarms(case.edited.data)):
            return reading(found, _alarms(case.source.data))
    except LimitExceeded as error:
        return Fault(str(error))
    return reading(())


def _alarms(data: bytes) -> Iterator[Alarm]:
    try:
        entries = unzip(data)
    except BadArchive:
        yield Alarm(Level.ERROR, "not-a-zip")
        return
    for name, content in entries:
        if name.lower().endswith((".xml", ".rels")):
            try:
                etree.fromstring(content, etree.XMLParser(resolve_entities=False))
            except etree.XMLSyntaxError:
                yield Alarm(Level.ERROR, "not-well-formed", name)
