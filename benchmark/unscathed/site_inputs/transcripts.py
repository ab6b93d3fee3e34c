"""Reads an agent's conversation from Inspect's logs."""

import json
import zipfile
from contextlib import suppress
from pathlib import Path

from inspect_ai.log import read_eval_log_sample
from inspect_ai.model import ChatMessage, ChatMessageAssistant

from unscathed_leaderboard.catalogue import Turn


def transcript(logs: list[Path], task: str, epoch: int, output: str | None) -> list[Turn]:
    """The logs also hold attempts that were superseded, so the output must be the row's."""
    for log in sorted(logs, reverse=True):
        # A log may lack the attempt, or have been cut off by a kill.
        with suppress(IndexError, KeyError, ValueError, zipfile.BadZipFile):
            sample = read_eval_log_sample(log, task, epoch, resolve_attachments=True)
            if any(
                (s.metadata or {}).get("output") == output for s in (sample.scores or {}).values()
            ):
                return [Turn(each.role, _text(each)) for each in sample.messages]
    return []


def _text(message: ChatMessage) -> str:
    parts = [message.text]
    if isinstance(message, ChatMessageAssistant):
        for call in message.tool_calls or ():
            values = (v if isinstance(v, str) else json.dumps(v) for v in call.arguments.values())
            parts.append("\n".join([f"→ {call.function}", *values]))
    return "\n\n".join(filter(None, parts))
