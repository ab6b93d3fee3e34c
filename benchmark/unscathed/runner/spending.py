"""Tokens, cost and tool calls, counted from an attempt's model calls."""

from collections.abc import Sequence

from inspect_ai.event import ModelEvent
from inspect_ai.model import ModelUsage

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


def spending_of(calls: Sequence[ModelEvent]) -> Spending:
    """`calls` are those that the model answered."""
    tool_calls = sum(len(call.output.message.tool_calls or ()) for call in calls)
    usages = [usage for call in calls if (usage := call.output.usage) and usage.total_tokens]
    if not calls or len(usages) < len(calls):
        return Spending(tool_calls=tool_calls)
    # Each call is priced alone, because rates depend on the length of its own prompt.
    prices = [price_of(call.model, usage) for call, usage in zip(calls, usages, strict=True)]
    total = _split(sum(usages, ModelUsage()))
    return Spending(
        tokens=_whole_input(total) + total.output,
        token_usage=total,
        cost_usd=None if None in prices else round(sum(filter(None, prices)), 10),
        tool_calls=tool_calls,
    )


def price_of(model: str, usage: ModelUsage) -> float | None:
    """US dollars at list price, or None if the model has none."""
    provider, _, name = model.partition("/")
    if provider not in _PRICED_PROVIDERS:
        return None
    # Imported here because the table is slow to load, and most runs have no model.
    from genai_prices import Usage, calc_price

    tokens = _split(usage)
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
