"""A hearing, as the leaderboard shows it."""

from collections.abc import Sequence

from unscathed.claims.evidence import Case
from unscathed.claims.judging import Hearing, unnamed
from unscathed.claims.ledgers import shipped
from unscathed.ledger.features import features
from unscathed.ledger.model import Entry, Status
from unscathed_leaderboard.claims import Claims, Feature


def shown(hearing: Hearing) -> Claims:
    audit, ledger = hearing.audit(), hearing.ledger
    untested = (each.feature for each in ledger.claims if each.feature not in hearing.evidence)
    return Claims(
        is_ours=ledger.path in shipped(),
        claimed=float(audit.claimed.share),
        verified=float(audit.verified.share),
        features=[_feature(hearing, id) for id in hearing.evidence],
        untested=[features()[id].title for id in untested],
        tasks=len(hearing.tasks),
    )


def _feature(hearing: Hearing, id: str) -> Feature:
    entry, found = hearing.ledger.entries.get(id), hearing.evidence[id]
    return Feature(
        id,
        features()[id].title,
        features()[id].citation,
        entry.status if entry else Status.UNSUPPORTED,
        entry.losses if entry else (),
        hearing.standing(id),
        kept=[each.trial.number for each in best_proofs(entry, found.kept)],
        lost=_unnamed_first(entry, found.lost),
        unclear=_unnamed_first(entry, found.unclear),
        declined=len(found.declined),
    )


def best_proofs(entry: Entry | None, kept: Sequence[Case]) -> list[Case]:
    """Those that the ledger names, and then the safe ones that put most at risk."""
    named = entry.tasks if entry else ()
    return sorted(
        kept,
        key=lambda each: (each.trial.task not in named, bool(each.rules), -len(each.risk.features)),
    )


def _unnamed_first(entry: Entry | None, cases: Sequence[Case]) -> list[int]:
    plainest = sorted(cases, key=lambda each: len(each.rules))
    return list(dict.fromkeys(each.trial.number for each in (*unnamed(entry, plainest), *plainest)))
