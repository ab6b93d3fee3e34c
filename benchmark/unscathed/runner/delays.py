"""Tells whether an agent that ran out of time was held up by something other than itself."""

import functools
import sys
import threading
import time
from datetime import UTC, datetime

from inspect_ai.hooks import ModelRetry

from unscathed.runner.calls import answered_calls, model_calls, provider_failure
from unscathed.sandboxes.supervised import BUSY_REMEDY, current_supervised

_TOLERATED_SHARE = 0.1
_TOLERATED_SECONDS = 5
_BEAT = 0.5  # seconds
_FAILURES_TO_ANNOUNCE = 3


class Delays:
    """Made when the attempt begins."""

    def __init__(self) -> None:
        self._stalled_before = _pulse().stalled

    async def excuse(self, seconds: int) -> str | None:
        # A coding agent retries a failing provider by itself, on its own time.
        if failure := provider_failure():
            return failure
        if (silence := _silence()) and (silence > seconds / 2 or not answered_calls()):
            return f"the model gave no answer in {silence:.0f} s"
        lost = _pulse().stalled - self._stalled_before
        if ours := current_supervised():
            lost = max(lost, await ours.seconds_lost())
        if lost > _TOLERATED_SECONDS + _TOLERATED_SHARE * seconds:
            return f"the machine held the agent up for {lost:.0f} s; {BUSY_REMEDY}"
        return None


def announce(retry: ModelRetry) -> None:
    """Inspect's waits grow to half an hour, in which a run would seem to hang."""
    if retry.attempt == _FAILURES_TO_ANNOUNCE:
        _announce_once(retry.model_name, retry.status_code or retry.exception_type)


@functools.cache
def _announce_once(model: str, error: object) -> None:
    print(
        f"{model} keeps failing ({error}), and is asked again after ever longer waits. If the run "
        "stands still, press Ctrl-C, check your quota, and resume with a lower --parallel.",
        file=sys.stderr,
    )


def _silence() -> float:
    """How long the last call has gone without an answer."""
    unanswered = [call for call in model_calls()[-1:] if call not in answered_calls()[-1:]]
    return sum((datetime.now(UTC) - call.timestamp).total_seconds() for call in unanswered)


class _Pulse(threading.Thread):
    """Adds up the time in which this process stood still, as it does after Ctrl-Z."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self._stalled, self._last = 0.0, time.monotonic()

    @property
    def stalled(self) -> float:
        return self._stalled + max(0, time.monotonic() - self._last - 2 * _BEAT)

    def run(self) -> None:
        while True:
            time.sleep(_BEAT)
            self._stalled, self._last = self.stalled, time.monotonic()


@functools.cache
def _pulse() -> _Pulse:
    (pulse := _Pulse()).start()
    return pulse
