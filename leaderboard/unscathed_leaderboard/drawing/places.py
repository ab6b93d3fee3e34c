"""Finds what a finding is about."""

import re
from itertools import islice
from typing import NamedTuple

from unscathed_scoring.opc.package import Package
from unscathed_scoring.opc.xml import Element

# A run folder may be a stranger's, so its XPath is followed by hand and never evaluated.
_STEP = re.compile(r"(?:\w+:|\*\[local-name\(\)=')(\w+)(?:'])?(?:\[([1-9][0-9]{0,8})])?")


class Place(NamedTuple):
    part: str
    where: str

    def elements(self, package: Package) -> list[Element]:
        """From the part's root down to the place, or as far as its path leads."""
        part = package.part(self.part)
        if part is None or not part.is_xml:
            return []
        chain = [part.root]
        for name, number in _STEP.findall(self.where)[1:]:
            alike = chain[-1].iterchildren(f"{{*}}{name}")
            if (found := next(islice(alike, int(number or 1) - 1, None), None)) is None:
                break
            chain.append(found)
        return chain
