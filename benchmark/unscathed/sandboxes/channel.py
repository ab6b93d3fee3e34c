"""The host's end of the conversation with a supervisor. Any thread may ask."""

import contextlib
import itertools
import threading
from concurrent.futures import Future, wait
from typing import Any

from inspect_ai.util import SandboxUnavailableError

from unscathed.sandboxes.config import Box
from unscathed.sandboxes.supervisor import wire

PATIENCE = 60  # seconds, for anything but a command
_GOODBYE = 10


class EndedByHarness(Exception):
    """The harness brought its own sandbox down, which is its failure and not the platform's."""


class Channel:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._tickets = itertools.count()
        self._waiting: dict[int, Future[wire.Reply | None]] = {}
        self._sending = threading.Lock()
        self._ended = threading.Event()
        threading.Thread(target=self._listen, daemon=True).start()
        try:
            self.ask(self.ticket(), "start", box.settings._asdict(), PATIENCE)
        except BaseException as error:
            self.close()
            if isinstance(error, EndedByHarness | TimeoutError):
                raise SandboxUnavailableError("the sandbox did not start") from error
            raise

    def ticket(self) -> int:
        return next(self._tickets)

    def ask(
        self, ticket: int, operation: str, arguments: dict[str, Any], seconds: float
    ) -> wire.Reply:
        answer = self._waiting[ticket] = Future()
        try:
            self.tell(ticket, operation, arguments)
            is_too_late = self._ended.is_set() and not answer.done()
            reply = None if is_too_late else self._await(answer, seconds)
        finally:
            del self._waiting[ticket]
        if reply:
            return reply
        if fault := self._box.platform_fault():
            raise SandboxUnavailableError(fault)
        raise EndedByHarness("the sandbox was brought down from inside")

    def tell(self, ticket: int, operation: str, arguments: dict[str, Any]) -> None:
        # A broken connection is noticed, and reported, by the listener.
        with self._sending, contextlib.suppress(OSError):
            self._box.send(wire.pack_request(ticket, operation, arguments))

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._box.hang_up()
        if not self._ended.wait(_GOODBYE):
            self._box.kill()
        self._box.release()

    def _await(self, answer: Future[wire.Reply | None], seconds: float) -> wire.Reply | None:
        """Questions break up a long wait, so that a sandbox which has hung is soon found out."""
        while seconds > PATIENCE and not wait([answer], PATIENCE).done:
            self.ask(self.ticket(), "lost", {}, PATIENCE)
            seconds -= PATIENCE
        return answer.result(PATIENCE)

    def _listen(self) -> None:
        with contextlib.suppress(EOFError, OSError):
            while True:
                ticket, reply = wire.read_reply(self._box.receive)
                if answer := self._waiting.get(ticket):
                    answer.set_result(reply)
        self._ended.set()
        for answer in self._waiting.copy().values():
            if not answer.done():
                answer.set_result(None)
