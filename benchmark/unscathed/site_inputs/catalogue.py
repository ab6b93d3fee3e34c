"""Decides what a site may show of each task: only what Unscathed ships, unless it is private."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path, PurePath

from unscathed.all_rules import RULES
from unscathed.claims.judging import Hearing, cases_of
from unscathed.claims.ledgers import ledger_file, read_claims
from unscathed.claims.showing import shown
from unscathed.corpus.documents import builtin_documents
from unscathed.corpus.manifest import RealDocument
from unscathed.corpus.store import is_stored, stored_path
from unscathed.quarantine.listing import RUNS, read_quarantine
from unscathed.site_inputs.features import features_of, listed_features
from unscathed.tasks.canary import CANARY
from unscathed.tasks.export.credits import corpus_credits
from unscathed.tasks.public import (
    TasksAtHand,
    real_document,
    shipped_families,
    shipped_task,
    shipped_task_files,
)
from unscathed.tasks.suites import Suite, suite_names
from unscathed_leaderboard.catalogue import Credit, Exposure, Known, Subject, Turn
from unscathed_leaderboard.claims import Claims, Flake, Trial
from unscathed_leaderboard.runs import Run


class Catalogue:
    rules, canary = RULES, CANARY

    def __init__(
        self, suites: Iterable[Suite] = (), is_private: bool = False, quarantine: Path | None = None
    ) -> None:
        self.is_private = is_private
        self._at_hand = TasksAtHand(suites)
        self._quarantine = read_quarantine(quarantine)
        self._builtin = builtin_documents()

    @cached_property
    def credits(self) -> list[Credit]:
        """Without the documents' addresses, some of which name people."""
        return [
            Credit(each.name, each.credit or "", each.licence or "")
            for each in corpus_credits().values()
        ]

    def suite(self, name: str) -> str | None:
        return name if self.is_private or name in suite_names() else None

    def task(self, subject: Subject) -> Known:
        known = self._public(subject)
        if given := self._at_hand.given.get(subject.digest or ""):
            known = known._replace(features=known.features or features_of(given.document_path))
        if not self.is_private:
            return known
        return known._replace(
            name=given.spec.id if given else subject.task,
            family=given.spec.family if given else subject.family,
            document=given.spec.document if given else subject.document,
            exposure=Exposure.OPEN,
            request=given.spec.request if given else known.request,
            source=given.document_path if given else known.source,
        )

    def transcript(self, folder: Path, task: str, epoch: int, output: str | None) -> list[Turn]:
        if not (logs := list(folder.glob("logs/*.eval"))):
            return []
        # Imported here because only an agent's logs need Inspect.
        from unscathed.site_inputs.transcripts import transcript

        return transcript(logs, task, epoch, output)

    def claims(
        self, run: Run, folders: Sequence[Path], trials: Callable[[], list[Trial]]
    ) -> Claims | None:
        if not (file := ledger_file(folders, run.harness, run.self_reported)):
            return None
        cases = cases_of(trials(), self._at_hand, self._quarantine.of(run.harness_digest))
        hearing = Hearing.of(read_claims(file), cases)
        return shown(hearing) if hearing.evidence else None

    def flakes(self, run: Run) -> dict[str, Flake]:
        entries = self._quarantine.of(run.harness_digest)
        return {digest: Flake(each.safe, RUNS) for digest, each in entries.items()}

    def _public(self, subject: Subject) -> Known:
        family = subject.family if subject.family in shipped_families() else None
        if real := real_document(subject.suite, subject.document):
            return _on_real_document(family, real)
        if (path := self._builtin.get(subject.document)) is None:
            return Known(family=family)
        is_shipped = subject.task in shipped_task_files()
        known = Known(subject.task if is_shipped else None, family, subject.document)
        known = known._replace(features=features_of(path))
        if task := shipped_task(subject.task, subject.digest):
            return known._replace(exposure=Exposure.OPEN, request=task.spec.request, source=path)
        return known


def _on_real_document(family: str | None, real: RealDocument) -> Known:
    """Requests, findings and messages quote the document, and so may name people."""
    return Known(
        stem=PurePath(real.name).stem,
        family=family,
        document=f"real/{real.name}",
        features=listed_features(real),
        exposure=Exposure.MASKED,
        source=stored_path(real) if is_stored(real) else None,
    )
