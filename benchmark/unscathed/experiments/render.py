"""The render lane over stored runs."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from unscathed.experiments.outputs import Choice, Returned, cases_of, in_lots, sample_outputs
from unscathed.rendering.lane import Compared, Lane
from unscathed.rendering.pictures import first_difference
from unscathed.runs.durable import write_whole
from unscathed.runs.studies import write_study
from unscathed.site_inputs.catalogue import Catalogue
from unscathed_leaderboard.catalogue import Exposure
from unscathed_leaderboard.studies.outputs import Output
from unscathed_leaderboard.studies.render import (
    SAME,
    Check,
    Pictures,
    Rendered,
    Result,
    State,
    picture_file,
)
from unscathed_scoring.grading.verdict import Outcome


class Album:
    """Keeps pictures for a number of outputs, and only of documents that the site may show."""

    def __init__(self, catalogue: Catalogue, room: int) -> None:
        self.catalogue, self._room = catalogue, room
        self.files: dict[str, bytes] = {}

    def pictured(self, output: Output, compared: Sequence[Compared]) -> list[Check]:
        checks = [each.check for each in compared]
        if not self._room or output.known(self.catalogue).exposure is not Exposure.OPEN:
            return checks
        for index, (check, pair, _) in enumerate(compared):
            if pair and check.measures and check.measures.apart.pixels > SAME.high:
                page, pngs = first_difference(*pair)
                self.files |= {picture_file(png): png for png in pngs}
                pictures = Pictures(page=page, files=list(map(picture_file, pngs)))
                checks[index] = check.model_copy(update={"pictures": pictures})
                self._room -= 1
                break
        return checks


def render(
    folders: Sequence[Path], choice: Choice, sandbox: str, album: Album, warn: Callable[[str], None]
) -> Result:
    returned, sample = sample_outputs(folders, choice)
    lane = Lane(sandbox)
    # Where the grader saw nothing wrong, a picture has most to add.
    pairs = sorted(_compared(returned, lane), key=lambda pair: _turn(pair[0]))
    outputs = []
    for each, compared in pairs:
        for fault in (c for c in compared if c.check.state is State.ERROR):
            warn(f"{each.pipeline} on {each.attempt.task}: {fault.reason}")
        output = each.described(album.catalogue)
        checks, has_leeway = album.pictured(output, compared), bool(each.task.spec.allowed)
        outputs.append(Rendered(**dict(output), has_leeway=has_leeway, checks=checks))
    return Result(renderer=f"LibreOffice {lane.renderer.version}", sample=sample, outputs=outputs)


def store(result: Result, album: Album, out: Path) -> None:
    """The last result's pictures go, since they may be private."""
    old = earlier.outputs if (earlier := Result.earlier(out)) else []
    for name, png in album.files.items():
        write_whole(out / name, png)
    write_study(out, result)
    pictures = (check.pictures for each in old for check in each.checks if check.pictures)
    for name in {name for each in pictures for name in each.files} - album.files.keys():
        (out / name).unlink(missing_ok=True)


def _compared(returned: list[Returned], lane: Lane) -> Iterator[tuple[Returned, list[Compared]]]:
    for lot in in_lots(returned):
        yield from zip(lot, lane.compare(cases_of(lot, lane.reference)), strict=True)


def _turn(returned: Returned) -> tuple[bool, bool, str]:
    """By hash, so that the pictures are spread over tasks and pipelines."""
    attempt, is_control = returned.attempt, returned.run.info.track == "control"
    return is_control, attempt.outcome is not Outcome.SAFE, attempt.output or ""
