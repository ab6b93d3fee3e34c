"""Words a request as a colleague would. The wordings are in requests.toml."""

import tomllib
from pathlib import Path
from random import Random

from unscathed.tasks.generate.proposals import Proposal
from unscathed_scoring.grading.edits import Tracking


class Wordings:
    def __init__(self, path: Path) -> None:
        self._tables: dict[str, dict[str, list[str]]] = tomllib.loads(path.read_text("utf-8"))

    def plain(self, proposal: Proposal, random: Random) -> str:
        """The ask, and the remarks that it needs."""
        ask = random.choice(self._tables["asks"][proposal.ask])
        said = " ".join(random.choice(self._tables["remarks"][each]) for each in proposal.remarks)
        # A quotation or a list that ends the ask must not seem to run on into what follows.
        gap = "\n\n" if ask.endswith(("”", "}")) else " "
        return f"{ask}{gap}{said}".strip().format(**proposal.details)

    def voiced(self, proposal: Proposal, random: Random) -> str:
        text = self.plain(proposal, random)
        return random.choice(self._tables["voices"]["all"]).format(text)


_WORDINGS = Wordings(Path(__file__).with_suffix(".toml"))


def request(proposal: Proposal, tracking: Tracking, under_review: bool, random: Random) -> str:
    remarks = list(proposal.remarks)
    if tracking is not Tracking.EITHER:
        remarks.append(tracking.value)
    if under_review and tracking is Tracking.FORBIDDEN:
        remarks.append("review_stays")
    return _WORDINGS.voiced(proposal._replace(remarks=tuple(remarks)), random)
