"""What a run is asked to do. The command line imports this, so it imports nothing heavy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

AGENT_SECONDS = 900
AGENT_TOKENS = 1_000_000
AGENT_MESSAGES = 100
AGENTS_AT_ONCE = 8

Item = TypeVar("Item")


class Shard(NamedTuple):
    number: int = 1
    """From 1."""
    of: int = 1


class Rates(NamedTuple):
    """Dollars for a million tokens. Cached tokens with no rate cost what input does."""

    input: float
    output: float
    cache_read: float | None = None
    cache_write: float | None = None


@dataclass(frozen=True)
class Settings:
    """None leaves a figure to its default, which may depend on the harness."""

    sandbox: str = "auto"
    epochs: int = 1
    limit: int | None = None
    shard: Shard = Shard()  # noqa: RUF009
    time_limit: int | None = None
    memory_limit: int | None = None
    token_limit: int = AGENT_TOKENS
    message_limit: int = AGENT_MESSAGES
    parallel: int | None = None
    cost_limit: float | None = None
    budget: float | None = None
    price: Rates | None = None
    estimate: bool = False

    def chosen(self, tasks: Sequence[Item]) -> Sequence[Item]:
        return tasks[: self.limit][self.shard.number - 1 :: self.shard.of]
