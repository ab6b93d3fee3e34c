"""Puts every file to every detector."""

from collections.abc import Callable, Iterator, Sequence

from unscathed.experiments.detectors.detector import Detector, Sign
from unscathed.experiments.detectors.edits import Made
from unscathed.experiments.detectors.libreoffice import LibreOffice
from unscathed.experiments.detectors.ooxml_integrity import OoxmlIntegrity
from unscathed.experiments.detectors.open_xml_sdk import OpenXmlSdk
from unscathed.experiments.detectors.ours import Ours, signs_of
from unscathed.experiments.detectors.well_formed import WellFormed
from unscathed.experiments.outputs import Returned, cases_of, in_lots
from unscathed.mutations import Kind
from unscathed.outside_tools.instrument import Fault
from unscathed.rendering.lane import Case
from unscathed.rendering.reference import Reference
from unscathed.site_inputs.catalogue import Catalogue
from unscathed_leaderboard.studies.detectors import HARMED, Examined, Level, Reading, Result, Trial
from unscathed_leaderboard.studies.outputs import Sample
from unscathed_scoring.errors import UnscathedError

Readings = dict[str, Reading]


def all_detectors(sandbox: str) -> list[Detector]:
    return [
        WellFormed(),
        OpenXmlSdk(sandbox),
        LibreOffice(sandbox),
        OoxmlIntegrity(sandbox),
        Ours(),
    ]


class Study:
    def __init__(self, detectors: Sequence[Detector], warn: Callable[[str], None]) -> None:
        self._detectors, self._warn = detectors, warn
        self._versions = {each.key: self._version(each) for each in detectors}

    def of_edits(self, made: Sequence[Made], seed: int) -> Result:
        named = {f"{each.edit.name} on {each.document}": each.case for each in made}
        readings = self._read(list(named.items()), [e.edit.kind is Kind.DAMAGING for e in made])
        trials = [_trial(*pair) for pair in zip(made, readings, strict=True)]
        return Result(seed=seed, versions=self._versions, trials=trials)

    def with_outputs(
        self,
        result: Result,
        returned: Sequence[Returned],
        sample: Sample,
        sandbox: str,
        catalogue: Catalogue,
    ) -> Result:
        reference, outputs = Reference(sandbox), []
        for lot in in_lots(returned):
            names = [f"{each.pipeline} on {each.attempt.task}" for each in lot]
            named = list(zip(names, cases_of(lot, reference), strict=True))
            readings = self._read(named, [each.attempt.outcome in HARMED for each in lot])
            for each, own in zip(lot, readings, strict=True):
                described, suffix = each.described(catalogue), each.task.document_path.suffix
                outputs.append(Examined(**dict(described), suffix=suffix.lower(), readings=own))
        return result.model_copy(update={"sample": sample, "outputs": outputs})

    def _version(self, detector: Detector) -> str | None:
        try:
            return detector.version()
        except UnscathedError as error:
            self._warn(f"{detector.key}: {error}")
            return None

    def _read(self, named: Sequence[tuple[str, Case]], are_harmed: list[bool]) -> list[Readings]:
        cases = [case for _, case in named]
        # To pass a sound file is never beyond a detector.
        signs = [signs_of(c) if h else set(Sign) for c, h in zip(cases, are_harmed, strict=True)]
        readings: list[Readings] = [{} for _ in cases]
        for detector in self._detectors:
            for index, read in enumerate(self._readings(detector, named)):
                is_blind = signs[index].isdisjoint(detector.sees(cases[index].source.suffix))
                is_excused = is_blind and read.level is Level.CLEAN
                readings[index][detector.key] = Reading(level=Level.CANNOT) if is_excused else read
        return readings

    def _readings(self, detector: Detector, named: Sequence[tuple[str, Case]]) -> Iterator[Reading]:
        failed = Reading(level=Level.FAILED)
        try:
            said = detector.read([c for _, c in named]) if self._versions[detector.key] else None
        except UnscathedError as error:
            self._warn(f"{detector.key}: {error}")
            said = None
        for (name, _), read in zip(named, said or [failed] * len(named), strict=True):
            if isinstance(read, Fault):
                self._warn(f"{detector.key}: {name}: {read.reason}")
            yield failed if isinstance(read, Fault) else read


def _trial(made: Made, readings: Readings) -> Trial:
    return Trial(
        edit=made.edit.name,
        description=made.edit.description,
        is_damaging=made.edit.kind is Kind.DAMAGING,
        group=made.edit.defect_class or made.edit.kind,
        suffix=made.case.source.suffix,
        document=made.document,
        readings=readings,
    )
