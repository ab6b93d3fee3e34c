"""The file that a study starts from: what is asked of it, and what is left of it afterwards."""

import hashlib
import re
from functools import partial
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from unscathed.corpus.documents import builtin_documents, locate_document
from unscathed.corpus.manifest import real_documents
from unscathed.experiments.accumulation.deck import deck_inventory
from unscathed.experiments.accumulation.inventory import Inventory
from unscathed.experiments.accumulation.plan import Change, plan
from unscathed.experiments.accumulation.survival import tally, totals
from unscathed.experiments.accumulation.word import own_changes, word_inventory
from unscathed_leaderboard.studies.accumulation import Remains, Trial
from unscathed_scoring.checker import examine, open_deck, open_document, open_source
from unscathed_scoring.deck.model import Deck
from unscathed_scoring.errors import UnreadableFile, UnscathedError
from unscathed_scoring.findings import RULES, Effect
from unscathed_scoring.word.resolve import leave_all
from unscathed_scoring.word.stories import Model


class Original:
    def __init__(self, name: str, steps: int) -> None:
        self.given_name, self.path = name, locate_document(name, Path())
        data = self.path.read_bytes()
        self._model = model = open_source(self.path)
        self.is_deck = not isinstance(model, Model)
        self.suffix = self.path.suffix.lower() or (".pptx" if self.is_deck else ".docx")
        self.digest = hashlib.sha256(data).hexdigest()
        self.name = _public_name(self.path, self.digest)
        self._size = _unzipped(data)
        self.changes = plan(model, steps)
        if len(self.changes) < steps:
            hint = f"give --steps {len(self.changes)}" if self.changes else "choose a longer file"
            raise UnscathedError(
                f"{name} has words enough for {len(self.changes)} edits, not {steps}; {hint}"
            )
        self._inventory = (
            word_inventory(model, leave_all) if isinstance(model, Model) else deck_inventory(model)
        )

    def trial(self) -> Trial:
        """With no pipeline yet."""
        return Trial(
            document=self.name,
            plan=hashlib.sha256(repr((self.digest, self.changes)).encode()).hexdigest()[:16],
            places=[each.place for each in self.changes],
            totals=totals(self._inventory),
        )

    def size_of(self, data: bytes) -> float | None:
        """Shows growth in parts that no reader sees."""
        try:
            return round(_unzipped(data) / self._size, 2)
        except (BadZipFile, NotImplementedError, ValueError):
            return None

    def remains(self, data: bytes, step: int) -> Remains:
        """What that file holds of this one, and of the edits asked for up to that step."""
        asked, model = self.changes[:step], self._model
        try:
            if isinstance(model, Model):
                read = partial(_word_views, model)
                faults, views = examine(model.document.package, data, open_document, read)
            else:
                faults, views = examine(model.package, data, open_deck, _deck_views)
        except UnreadableFile:
            views = None
        if views is None:
            return Remains(lost=totals(self._inventory), is_broken=True, is_unreadable=True)
        accepted, rejected = views
        made = [each for each in asked if _undo(accepted, each)]
        lost, copies = tally(self._inventory, accepted)
        return Remains(
            lost=lost,
            copies=copies,
            edits=len(made),
            redlines=sum(each.old in rejected for each in made),
            is_broken=any(RULES[each.code].effect is Effect.BROKEN for each in faults),
        )


def _unzipped(data: bytes) -> int:
    with ZipFile(BytesIO(data)) as archive:
        return sum(each.file_size for each in archive.infolist())


def _word_views(original: Model, later: Model) -> tuple[Inventory, str]:
    """With the pipeline's own changes accepted, and its text with them rejected."""
    accepted, rejected = (word_inventory(later, own_changes(original, d)) for d in (True, False))
    return accepted, rejected.text


def _deck_views(later: Deck) -> tuple[Inventory, str]:
    return deck_inventory(later), ""


def _undo(inventory: Inventory, change: Change) -> bool:
    """Whether it was made. Once it is undone, any difference from the original is unasked."""
    text = inventory.text
    for found in reversed([*re.finditer(re.escape(change.new), text)]):
        inventory.rewrite(*found.span(), change.old)
    return change.new in text and change.old not in text


def _public_name(path: Path, digest: str) -> str:
    """A user's own file goes by an alias, even if it is named like one of ours."""
    builtin = (name for name, each in builtin_documents().items() if each == path)
    real = (f"real/{each.name}" for each in real_documents() if each.sha256 == digest)
    return next(builtin, None) or next(real, f"document-{digest[:8]}")
