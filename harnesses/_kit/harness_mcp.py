"""Calls the tools of an MCP server, over its standard input and output."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from typing import IO, Any

from harness_kit import Cannot

_GREETING = {
    "protocolVersion": "2025-06-18",
    "capabilities": {},
    "clientInfo": {"name": "unscathed", "version": "1"},
}


class Server:
    def __init__(self, requests: IO[str], replies: IO[str]) -> None:
        self._requests, self._replies, self._ids = requests, replies, count()
        self._ask("initialize", _GREETING)
        self._send(method="notifications/initialized")

    def call(self, tool: str, /, **arguments: object) -> str:
        """The text of its answer. An answer that is marked as an error raises `Cannot`."""
        result = self._ask("tools/call", {"name": tool, "arguments": arguments})
        text = "".join(each.get("text", "") for each in result["content"])
        if result.get("isError"):
            raise Cannot(text)
        return text

    def data(self, tool: str, /, **arguments: object) -> Any:
        """For a tool that answers in JSON."""
        return json.loads(self.call(tool, **arguments))

    def _ask(self, method: str, params: dict[str, Any]) -> Any:
        self._send(id=(asked := next(self._ids)), method=method, params=params)
        for message in self._messages():
            if message.get("id") == asked and "method" not in message:
                if "error" in message:
                    sys.exit(f"The server refused {method}: {message['error']}")
                return message["result"]
        sys.exit(f"The server ended before it answered {method}.")

    def _messages(self) -> Iterator[dict[str, Any]]:
        """Some servers print other lines among them."""
        for line in self._replies:
            with suppress(ValueError):
                if isinstance(message := json.loads(line), dict):
                    yield message

    def _send(self, **message: object) -> None:
        print(json.dumps({"jsonrpc": "2.0", **message}), file=self._requests, flush=True)


@contextmanager
def serving(command: Sequence[str], **variables: str) -> Iterator[Server]:
    pipe, env = subprocess.PIPE, os.environ | variables
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, encoding="utf-8") as process:
        assert process.stdin and process.stdout
        try:
            yield Server(process.stdin, process.stdout)
        finally:
            process.kill()
