"""The model calls of the attempt that is running, as Inspect's transcript has them."""

from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript

CUT_SHORT = ("model_length", "content_filter")


def model_calls() -> list[ModelEvent]:
    return [event for event in transcript().events if isinstance(event, ModelEvent)]


def answered_calls() -> list[ModelEvent]:
    """Those that are billed. A provider's compaction of the history has usage, but no message."""
    ended = (call for call in model_calls() if not call.pending)
    return [call for call in ended if call.output.usage or _has_a_reply(call)]


def provider_failure() -> str | None:
    """The last call's error. A prompt that is too long or is refused is not the provider's."""
    calls = [call for call in model_calls() if not (call.pending or _was_cancelled(call))]
    if not calls or _cut_short(last := calls[-1]):
        return None
    cause = last.error or ("its reply held no message" if last.output.empty else None)
    return cause and f"the provider of {last.model} failed: {cause}"


def _has_a_reply(call: ModelEvent) -> bool:
    return not (call.output.empty or call.error or _cut_short(call))


def _was_cancelled(call: ModelEvent) -> bool:
    return "model call cancelled" in (call.error or "")


def _cut_short(call: ModelEvent) -> bool:
    return not call.output.empty and call.output.stop_reason in CUT_SHORT
