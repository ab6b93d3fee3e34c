"""What the `run.json` of a submission must say."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from unscathed.limits import Limits
from unscathed.runner.models import is_scripted
from unscathed.runner.settings import AGENT_MESSAGES, AGENT_SECONDS, AGENT_TOKENS
from unscathed.runs.records import NO_SANDBOX, RunInfo
from unscathed.sandboxes.config import ISOLATING
from unscathed.tasks.suites import Suite

_AGENT_BUDGET = {"seconds": AGENT_SECONDS, "tokens": AGENT_TOKENS, "messages": AGENT_MESSAGES}
_CLOCK_ERROR = timedelta(days=1)


def heading_faults(info: RunInfo, suite: Suite) -> Iterator[str]:
    yield from _suite_faults(info, suite)
    if info.scripted or (info.model and is_scripted(info.model)):
        yield "its model is scripted, and a script is never ranked"
    if info.isolated and set(info.sandbox.split("+")).difference(ISOLATING):
        yield f"it says that it was isolated, which the sandbox `{info.sandbox}` does not ensure"
    if info.self_reported != (info.sandbox == NO_SANDBOX):
        yield "`self_reported` must be true if, and only if, the files were imported"
    if not info.self_reported:
        yield from _limit_faults(info)
    elif info.track != "agent":
        yield "imported files answer a request in words, so their track must be `agent`"


def date_faults(started: datetime) -> Iterator[str]:
    """Where two runs overlap the later counts, so one dated ahead could never be replaced."""
    if started > datetime.now(UTC) + _CLOCK_ERROR:
        yield f"it says that it started on {started:%Y-%m-%d}, which is in the future"


def _suite_faults(info: RunInfo, suite: Suite) -> Iterator[str]:
    if info.suite_digest != suite.digest:
        yield (
            f"it was run on other tasks than those of the suite {suite.name} "
            f"(digest {info.suite_digest[:12]}, not {suite.digest[:12]})"
        )
    elif info.suite_size != len(suite.tasks):
        yield f"it says that the suite has {info.suite_size} tasks, not {len(suite.tasks)}"
    elif suite.is_shipped and info.suite != suite.name:
        yield f"it calls the suite {suite.name} `{info.suite}`"


def _limit_faults(info: RunInfo) -> Iterator[str]:
    """An agent may be given a smaller budget, since being frugal is a way to compete."""
    is_agent = info.track == "agent"
    standard = Limits().model_dump()
    if is_agent:
        standard |= _AGENT_BUDGET if info.model else {"seconds": AGENT_SECONDS}
    for name, wanted in standard.items():
        used = info.limits.get(name)
        is_frugal = is_agent and name in _AGENT_BUDGET and used is not None and 0 < used < wanted
        if used != wanted and not is_frugal:
            yield f"its limit `{name}` is {used or 'absent'}, and the standard is {wanted}"
