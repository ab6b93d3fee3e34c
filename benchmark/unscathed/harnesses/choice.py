"""Which harnesses a run is of."""

from collections.abc import Iterable, Iterator, Sequence

from unscathed.harnesses.manifest import Harness, builtin_harnesses, load_harness
from unscathed.harnesses.support import format_of
from unscathed.tasks.suites import Suite
from unscathed_scoring.errors import UnscathedError

ALL_LIBRARIES = "all-libraries"
# Few enough to install in a first run. The others are installed when they are asked for.
_USUAL = (
    *("reference", "noop", "agent"),
    *("python-docx", "python-docx-runs", "pandoc", "adeu"),
    *("python-pptx", "python-pptx-runs"),
)


def choose_harnesses(names: Sequence[str], suite: Suite, has_model: bool) -> list[Harness]:
    if not names:
        usual = (each for each in _built_in_for(suite) if each.name in _USUAL)
        return [each for each in usual if has_model or not each.agent]
    chosen = each_once(_named(names, suite))
    for harness in chosen:
        require_model(harness, has_model)
    return chosen


def require_model(harness: Harness, has_model: bool) -> None:
    if harness.agent and not has_model:
        raise UnscathedError(f"harness {harness.name} is an agent, so it needs --model")


def each_once(harnesses: Iterable[Harness]) -> list[Harness]:
    chosen: dict[str, Harness] = {}
    for harness in harnesses:
        if (first := chosen.setdefault(harness.name.casefold(), harness)) != harness:
            raise UnscathedError(
                f"{first.folder} and {harness.folder} have the same name, and results are kept "
                "by name; rename one"
            )
    return list(chosen.values())


def _named(names: Sequence[str], suite: Suite) -> Iterator[Harness]:
    for name in names:
        if name == ALL_LIBRARIES:
            yield from (each for each in _built_in_for(suite) if each.track == "library")
        else:
            yield load_harness(name)


def _built_in_for(suite: Suite) -> list[Harness]:
    formats = {format_of(task.spec) for task in suite.tasks}
    return [each for each in builtin_harnesses() if formats.intersection(each.support.formats)]
