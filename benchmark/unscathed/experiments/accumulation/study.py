"""Runs every pipeline's chain of steps. Each step is stored as a run, and so resumes like one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from inspect_ai.model import Model

from unscathed.experiments.accumulation.chain import BACK, SAVE, THERE, Chain, stages
from unscathed.experiments.accumulation.original import Original
from unscathed.harnesses.manifest import Harness
from unscathed.harnesses.support import Support, format_of
from unscathed.runner.bookkeeping import Ledger
from unscathed.runner.contestants import Contestant
from unscathed.runner.entry import Entry
from unscathed.runner.grading import Grader, scorer_digest
from unscathed.runner.progress import Reporter
from unscathed.runner.purse import Purse
from unscathed.runner.run import quiet_inspect, run_info, until_interrupted
from unscathed.runner.settings import Settings
from unscathed.runs.durable import write_whole
from unscathed.runs.folder import harness_folder, has_content, lock_folder
from unscathed.runs.records import Key, RunInfo
from unscathed.runs.store import RunStore
from unscathed.runs.stored import StoredRun
from unscathed.runs.studies import write_study
from unscathed.sandboxes.selection import choose_sandbox
from unscathed.tasks.loading import Task
from unscathed.tasks.suites import Suite, suite_digest
from unscathed_leaderboard.studies import STUDY_FILE
from unscathed_leaderboard.studies.accumulation import NAMES, Curve, Names, Result, Trial
from unscathed_scoring.errors import UnscathedError

_ANYTHING = Support(("docx", "pptx"), None)


def outline(originals: Sequence[Original]) -> Suite:
    """Every step as if it were made on its original: enough to choose harnesses and price them."""
    chains = [Chain(each, _ANYTHING, is_agent=True) for each in originals]
    usual = [each for each in stages(len(originals[0].changes)) if each not in (THERE, BACK)]
    return _suite([chain.task(stage) for chain in chains for stage in usual])


def _suite(tasks: Sequence[Task]) -> Suite:
    return Suite("accumulation", tuple(tasks), suite_digest(tasks))


def run_study(
    originals: Sequence[Original],
    harnesses: Sequence[Harness],
    model: Model | None,
    settings: Settings,
    out: Path,
) -> bool:
    """Whether every step asked for was made. Pipelines of earlier calls stay in the result."""
    settings = replace(settings, sandbox=choose_sandbox(settings.sandbox))
    if has_content(out) and not (out / STUDY_FILE).exists():
        raise UnscathedError(f"{out} is not empty, and holds no study; give --out a new folder")
    with quiet_inspect(), lock_folder(out), Reporter() as reporter:
        result = _opened(out, originals)
        grader, purse, whole = Grader(), Purse(out, settings.budget), outline(originals)
        hidden, lanes = [out.resolve(), *(each.path for each in originals)], []
        for harness in harnesses:
            try:
                chains = _chains(originals, harness)
                with reporter.doing(f"Preparing {harness.name}"):
                    contestant = Contestant(harness, settings, hidden, grader, purse)
            except UnscathedError as error:
                reporter.not_run(harness.name, str(error))
                continue
            its_model = model if harness.agent else None
            info = run_info(contestant, its_model, whole, settings)
            lanes.append(_Lane(contestant, its_model, info, chains, grader, reporter))
        is_whole = until_interrupted(_play(lanes, len(originals[0].changes), out.resolve()))
        for trial, curve in (each for lane in lanes for each in lane.curves()):
            result.add(trial, curve)
        write_study(out, result)
    return is_whole and len(lanes) == len(harnesses)


def _opened(out: Path, originals: Sequence[Original]) -> Result:
    """What another grader measured is left out until it is asked for again, which costs no run."""
    result = Result(scorer_digest=scorer_digest())
    if not (earlier := Result.earlier(out)):
        write_study(out, earlier := result)
    names = earlier.own_names(out) | {each.name: each.path.name for each in originals}
    write_whole(out / NAMES, Names.dump_json(names))
    return earlier if earlier.scorer_digest == result.scorer_digest else result


def _chains(originals: Sequence[Original], harness: Harness) -> list[Chain]:
    chains = (Chain(each, harness.support, harness.track == "agent") for each in originals)
    if fit := [
        each for each in chains if format_of(each.task(SAVE).spec) in harness.support.formats
    ]:
        return fit
    raise UnscathedError(f"it edits only {' and '.join(harness.support.formats)} files")


async def _play(lanes: Sequence["_Lane"], steps: int, out: Path) -> bool:
    """Pipelines take turns, so that a budget buys the same steps of each."""
    missing = 0
    for stage in stages(steps):
        for lane in lanes:
            missing += await lane.play(stage, out / "steps" / stage)
    return not missing


class _Lane:
    """One pipeline, with a chain for each file."""

    def __init__(
        self,
        contestant: Contestant,
        model: Model | None,
        info: RunInfo,
        chains: list[Chain],
        grader: Grader,
        reporter: Reporter,
    ) -> None:
        self._contestant, self._model, self._info = contestant, model, info
        self._chains, self._grader, self._reporter = chains, grader, reporter
        total = sum(len(each.original.changes) + 1 for each in chains)
        self._advance = reporter.counter(info.harness, total)

    async def play(self, stage: str, out: Path) -> int:
        """How many attempts are missing. Their chains stop there, to be resumed."""
        tasks = {}
        for chain in (each for each in self._chains if each.stage == stage):
            if chain.can_locate(task := chain.task(stage)):
                tasks[chain] = task
            else:
                chain.skip()
            if stage not in (THERE, BACK):
                self._advance()
        if not tasks:
            return 0
        entry = self._entry(_suite([*tasks.values()]), out)
        await entry.complete([task.spec.id for task in tasks.values()])
        entry.store.close()
        graded = {each.task: each for each in StoredRun(entry.store.folder, self._info).attempts()}
        for chain, task in tasks.items():
            if attempt := graded.get(task.spec.id):
                chain.record(attempt, entry.store.outputs.of(attempt))
        self._reporter.missing(entry.store.folder.name, missing := entry.missing())
        return len(missing)

    def _entry(self, suite: Suite, out: Path) -> Entry:
        digests = {task.spec.id: task.digest for task in suite.tasks}
        about = {"suite_digest": suite.digest, "suite_size": len(digests), "tasks": digests}
        info = self._info.model_copy(update=about)
        store = RunStore(harness_folder(out, info.harness, info.model), info, digests)
        ledger = Ledger(suite.tasks, store, self._grader, lambda: None)
        return Entry(self._contestant, self._model, ledger, [Key(id, 1) for id in digests])

    def curves(self) -> Iterator[tuple[Trial, Curve]]:
        for chain in self._chains:
            ways = {"is_tracked": chain.is_tracked, "is_saved_twice": chain.is_saved_twice}
            fields = {**dict(self._info), **ways, "steps": chain.steps}
            yield chain.original.trial(), Curve.model_validate(fields)
