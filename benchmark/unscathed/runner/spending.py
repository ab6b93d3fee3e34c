"""Tokens, cost and tool calls, counted from an attempt's model calls."""

from collections.abc import Sequence
from importlib.metadata import version

from inspect_ai.event import ModelEvent
from inspect_ai.model import ModelUsage, get_model
from inspect_ai.tool import ToolCall

from unscathed.runner.settings import Rates
from unscathed.runs.records import Spending, TokenUsage

FREE = Spending(tokens=0, cost_usd=0.0, tool_calls=0)
UNKNOWN = Spending()

# Inspect's name for a provider, and the price table's. The table would otherwise guess, and give a
# local or proxied model the price of a hosted one with a similar name.
_PRICED_PROVIDERS = {
    "anthropic": "anthropic",
    "azureai": "azure",
    "bedrock": "aws",
    "cloudflare": "cloudflare",
    "deepseek": "deepseek",
    "fireworks": "fireworks",
    "google": "google",
    "grok": "x-ai",
    "groq": "groq",
    "meta": "meta",
    "mistral": "mistral",
    "moonshot": "moonshotai",
    "openai": "openai",
    "openrouter": "openrouter",
    "perplexity": "perplexity",
    "sambanova": "sambanova",
    "together": "together",
}


def spending_of(calls: Sequence[ModelEvent], rates: Rates | None = None) -> Spending:
    """`calls` are those that the model answered."""
    tool_calls = len(tool_calls_in(calls))
    usages = [usage for call in calls if (usage := _usage_of(call))]
    if not calls or len(usages) < len(calls):
        return Spending(tool_calls=tool_calls)
    # Each call is priced alone, because rates depend on the length of its own prompt.
    prices = [cost_of(call, rates) for call in calls]
    total = _split(sum(usages, ModelUsage()))
    return Spending(
        tokens=_whole_input(total) + total.output,
        token_usage=total,
        cost_usd=None if None in prices else round(sum(filter(None, prices)), 10),
        tool_calls=tool_calls,
    )


def tool_calls_in(calls: Sequence[ModelEvent]) -> list[ToolCall]:
    replies = (call.output.message for call in calls if not call.output.empty)
    return [each for reply in replies for each in reply.tool_calls or ()]


def cost_of(call: ModelEvent, rates: Rates | None) -> float | None:
    """`rates` are for the run's model, and not for another that the agent chose to ask."""
    if not (usage := _usage_of(call)):
        return None
    return price_of(call.model, usage, rates if rates and call.model == str(get_model()) else None)


def price_of(model: str, usage: ModelUsage, rates: Rates | None = None) -> float | None:
    """US dollars at `rates`, or else at list price. None if the model has none."""
    return _at_rates(_split(usage), rates) if rates else _at_list(model, _split(usage))


def price_source(rates: Rates | None) -> str:
    if rates is None:
        return f"genai-prices {version('genai-prices')}"
    return "given as " + "/".join(f"{rate:g}" for rate in rates if rate is not None)


def _at_rates(tokens: TokenUsage, rates: Rates) -> float:
    counts = tokens.input, tokens.output, tokens.cache_read, tokens.cache_write
    filled = (rates.input if rate is None else rate for rate in rates)
    return sum(count * rate for count, rate in zip(counts, filled, strict=True)) / 1e6


def _at_list(model: str, tokens: TokenUsage) -> float | None:
    provider, _, name = model.partition("/")
    if provider not in _PRICED_PROVIDERS:
        return None
    # Imported here because the table is slow to load, and most runs have no model.
    from genai_prices import Usage, calc_price

    billed = Usage(
        input_tokens=_whole_input(tokens),
        cache_read_tokens=tokens.cache_read,
        cache_write_tokens=tokens.cache_write,
        output_tokens=tokens.output,
    )
    try:
        price = calc_price(billed, name, provider_id=_PRICED_PROVIDERS[provider]).total_price
    except LookupError:
        return None
    # The table lists some models without any rate. Only a name can tell us that one is free.
    return float(price) if price or name.endswith(":free") else None


def _usage_of(call: ModelEvent) -> ModelUsage | None:
    """Some servers count reasoning beside the output, and some within it. Their total tells."""
    if not (usage := call.output.usage) or not usage.total_tokens:
        return None
    output = usage.total_tokens - _whole_input(_split(usage))
    if output == usage.output_tokens + (usage.reasoning_tokens or 0):
        return usage.model_copy(update={"output_tokens": output})
    return usage


def _split(usage: ModelUsage) -> TokenUsage:
    return TokenUsage(
        input=usage.input_tokens,
        cache_read=usage.input_tokens_cache_read or 0,
        cache_write=usage.input_tokens_cache_write or 0,
        output=usage.output_tokens,
        reasoning=usage.reasoning_tokens,
    )


def _whole_input(tokens: TokenUsage) -> int:
    """Inspect leaves cached tokens out of its input count, and the price table wants them in."""
    return tokens.input + tokens.cache_read + tokens.cache_write
