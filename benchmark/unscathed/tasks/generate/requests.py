"""Words a request as a colleague would. The wordings are in requests.toml."""

import tomllib
from pathlib import Path
from random import Random

from unscathed.tasks.generate.proposals import Proposal
from unscathed_scoring.grading.edits import Tracking

_WORDINGS: dict[str, dict[str, list[str]]] = tomllib.loads(
    Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
)


def request(proposal: Proposal, tracking: Tracking, under_review: bool, random: Random) -> str:
    remarks = list(proposal.remarks)
    if tracking is not Tracking.EITHER:
        remarks.append(tracking.value)
    if under_review and tracking is Tracking.FORBIDDEN:
        remarks.append("review_stays")
    ask = random.choice(_WORDINGS["asks"][proposal.ask])
    said = " ".join(random.choice(_WORDINGS["remarks"][each]) for each in remarks)
    # A quotation or a list that ends the ask must not seem to run on into what follows.
    gap = "\n\n" if ask.endswith(("”", "}")) else " "
    text = f"{ask}{gap}{said}".strip()
    return random.choice(_WORDINGS["voices"]["all"]).format(text).format(**proposal.details)
