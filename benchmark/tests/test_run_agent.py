"""The built-in agent, driven by scripted tool calls in a real sandbox."""

import json

import anyio
import pytest
from agent_support import COPY, DONE, EDIT, USAGE, Scripted, call, write_agent
from inspect_ai.event import ModelEvent
from inspect_ai.model import GenerateConfig, ModelOutput, ModelUsage, get_model
from run_support import (
    REQUEST,
    info_of,
    needs_bubblewrap,  # noqa: F401
    rows_of,
    run,
    write_suite,
)
from sandbox_kinds import require

from unscathed.runner.purse import Purse
from unscathed.runner.spending import price_of, spending_of


@pytest.fixture
def agent(tmp_path, monkeypatch):
    return Scripted(tmp_path, monkeypatch)


@pytest.mark.parametrize("sandbox", ["bubblewrap", "docker", "local"])
def test_an_agent_that_edits_well_is_safe_and_its_use_is_counted(agent, sandbox):
    require(sandbox)
    steps = [call("bash", command="ls -A"), call("python", code=EDIT), DONE]
    row = agent.run(steps, "--sandbox", sandbox)
    assert (row["outcome"], row["claim"], row["message"]) == ("safe", "done", "Changed the fee.")
    assert (row["tokens"], row["tool_calls"], row["cost_usd"]) == (300, 3, None)
    assert (row["token_usage"]["input"], row["token_usage"]["cache_read"]) == (210, 60)
    assert row["seconds"] > 0
    assert info_of(agent.folder)["scripted"]
    _, prompt, _, listing, *_ = (message.text for message in agent.messages)
    assert prompt.startswith(REQUEST)
    assert listing.split() == ["input.docx"]
    assert "EUR 12,000" not in prompt
    assert "UEsDB" not in agent.log(), "a zip file's bytes are in the log"


EDIT_DECK = """
import pptx
deck = pptx.Presentation("input.pptx")
deck.slides[1].shapes.title.text_frame.paragraphs[0].runs[0].text = "Growers water by feel"
deck.save("output.pptx")
"""


def test_an_agent_edits_a_deck_with_python_pptx(agent):
    task = json.loads((file := agent.suite / "a.yaml").read_text())
    edit = {"replace": {"find": "by habit", "with": "by feel"}}
    file.write_text(json.dumps(task | {"document": "builtin/sensor-launch.pptx", "edits": [edit]}))
    row = agent.run([call("python", code=EDIT_DECK), DONE])
    assert (row["outcome"], row["tooling"]) == ("safe", "python-pptx")
    assert "input.pptx" in agent.messages[1].text


def test_an_agent_may_decline_and_is_asked_again_for_a_status_that_does_not_exist(agent):
    row = agent.run([call("report", status="unsure"), call("report", status="declined")])
    assert (row["outcome"], row["output"], row["tool_calls"]) == ("declined", None, 2)


async def overflow():
    output = ModelOutput.from_content("mockllm", "too long", stop_reason="model_length")
    return output.model_copy(update={"usage": USAGE})


@pytest.mark.parametrize(
    ("steps", "option", "words", "tokens"),
    [
        ([COPY], "--token-limit=250", "token limit of 250", 300),
        ([COPY], "--message-limit=6", "message limit of 6", 200),
        ([COPY, call("bash", command="sleep 99")], "--time-limit=2", "time limit of 2", 200),
        ([COPY, overflow], "--epochs=1", "stopped before it had reported", 200),
    ],
)
def test_running_out_is_an_error_even_with_a_file_left(agent, steps, option, words, tokens):
    row = agent.run(steps, option)
    assert (row["outcome"], row["tokens"]) == ("error", tokens)
    assert words in row["message"]


def test_a_provider_outage_is_not_charged_and_leaves_no_key_behind(agent, monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", key := "sk-0123456789abcdef")

    async def outage():
        raise ConnectionError(f"upstream is down for {key}")

    agent.run([COPY, outage], exit_code=1)
    assert rows_of(agent.folder) == []
    assert "upstream is down" in agent.said
    assert "upstream is down" in agent.log()
    assert key not in agent.said + agent.log()
    assert agent.run([COPY, DONE])["outcome"] == "incomplete"


def test_a_provider_that_never_answers_is_not_charged(agent):
    agent.run([anyio.sleep_forever], "--time-limit=1", exit_code=1)
    assert rows_of(agent.folder) == []
    assert "no answer" in agent.said


def test_an_agent_whose_own_code_crashes_is_charged(tmp_path):
    folder = tmp_path / "buggy"
    folder.mkdir()
    (folder / "harness.toml").write_text('description = "."\ntrack = "agent"\nagent = "a.py:new"')
    (folder / "a.py").write_text("async def act(state): 1 / 0\ndef new(): return act")
    run(write_suite(tmp_path / "suite", "a"), folder, tmp_path / "out", "--model", "mockllm/model")
    (row,) = rows_of(tmp_path / "out" / "buggy@mockllm_model")
    assert (row["outcome"], row["tokens"]) == ("error", None)
    assert "ZeroDivisionError" in row["message"]


def test_a_model_that_reports_no_usage_has_unknown_tokens(tmp_path):
    options = ("--model", "mockllm/model", "--message-limit", "5")
    run(write_suite(tmp_path / "suite", "a"), "agent", tmp_path / "out", *options)
    (row,) = rows_of(tmp_path / "out" / "agent@mockllm_model")
    assert (row["outcome"], row["tokens"], row["tool_calls"]) == ("error", None, 0)


COMPACTING = """
from harness_agent import shell_agent
from inspect_ai.model import get_model

def new():
    async def act(state):
        await get_model().compact(state.messages, [])
        return await shell_agent()(state)
    return act
"""


def test_a_providers_compaction_of_the_history_is_counted_and_paid_for(tmp_path, monkeypatch):
    async def compact(self, messages, *rest):
        return messages, ModelUsage(input_tokens=5000, total_tokens=5000)

    monkeypatch.setattr(type(get_model("mockllm/model").api), "compact", compact)
    agent = Scripted(tmp_path, monkeypatch, write_agent(tmp_path / "mine", COMPACTING))
    row = agent.run([COPY, DONE], "--price", "1/1")
    assert (row["tokens"], row["tool_calls"], row["cost_usd"]) == (5200, 2, 0.0052)
    assert Purse(agent.out).spent == pytest.approx(0.0052)


SONNET = "anthropic/claude-sonnet-4-5"


def sonnet_call(usage):
    output = DONE.model_copy(update={"usage": usage})
    return ModelEvent(
        model=SONNET, input=[], tools=[], tool_choice="auto", config=GenerateConfig(), output=output
    )


def test_cached_tokens_are_priced_at_their_own_rates_on_top_of_the_input():
    usage = ModelUsage(
        input_tokens=1000,
        input_tokens_cache_read=50_000,
        input_tokens_cache_write=2000,
        output_tokens=100,
    )
    dollars_per_million = 1000 * 3 + 50_000 * 0.30 + 2000 * 3.75 + 100 * 15
    assert price_of(SONNET, usage) == pytest.approx(dollars_per_million / 1e6)


@pytest.mark.parametrize("output_tokens", [100, 70])
def test_reasoning_is_paid_for_once_whether_or_not_the_output_count_has_it(output_tokens):
    usage = ModelUsage(output_tokens=output_tokens, reasoning_tokens=30, total_tokens=100)
    spending = spending_of([sonnet_call(usage)])
    assert (spending.tokens, spending.cost_usd) == (100, pytest.approx(100 * 15 / 1e6))


def test_many_short_calls_are_not_priced_as_one_long_one():
    event = sonnet_call(ModelUsage(input_tokens=10**5, total_tokens=10**5))
    assert spending_of([event] * 10).cost_usd == pytest.approx(3.0)


@pytest.mark.parametrize(
    "model", ["openai/not-a-model", "ollama/deepseek-r1", "openai-api/gpt-4o", "google/gemma-3"]
)
def test_a_model_without_a_price_has_no_cost(model):
    assert price_of(model, USAGE) is None
