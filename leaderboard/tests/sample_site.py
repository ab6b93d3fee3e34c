"""A site with every kind of page: real results on the quick suite, and made-up agents."""

import json
import random

from run_folders import QUICK, ROOT, attempt, build, finding, write_run

STUDY = ROOT / "runs/experiments/accumulation"
AGENTS = {
    ("agent-careful", "made-up/large"): (0.9, 0.4),
    ("agent-fast", "made-up/large"): (0.6, 0.08),
    ("agent-dont-disturb", "made-up/large"): (0.7, 0.9),
    ("agent", "made-up/small"): (0.3, 0.01),
}


def agent_rows(skill, cost):
    chance = random.Random(skill)
    for task in range(20):
        for epoch in (1, 2):
            is_safe = chance.random() < skill
            outcome = (
                "safe" if is_safe else chance.choice(["damaged", "damaged", "declined", "error"])
            )
            yield attempt(
                task,
                outcome,
                epoch=epoch,
                document=f"{task % 5}.docx",
                family=("replace", "set_cell", "comment")[task % 3],
                claim={"declined": "declined", "error": "failed"}.get(outcome, "done"),
                silent=outcome == "damaged",
                findings=[finding(chance.choice(["text", "formatting"]))] * (outcome == "damaged"),
                tokens=chance.randrange(90_000),
                cost_usd=cost * chance.uniform(0.5, 1.5),
                tool_calls=chance.randrange(20),
                seconds=100 * cost * chance.random(),
                tooling=chance.choice(["raw-xml", "python-docx"]),
            )


WRITTEN = {harness: list(agent_rows(*traits)) for (harness, _), traits in AGENTS.items()}


def made_up_quarantine(path):
    run = json.loads((QUICK / "python-docx" / "run.json").read_text())
    seen = [{"outcome": each, "silent": False, "times": 10} for each in ("safe", "error")]
    task, digest = min(run["tasks"].items())
    entry = {key: run[key] for key in ("suite", "harness", "harness_digest")}
    entry |= {"task": task, "task_digest": digest, "seen": seen}
    path.write_text(json.dumps({"format": 1, "tasks": [entry]}))
    return path


def sample_site(folder):
    for harness, model in AGENTS:
        fields = {"track": "agent", "model": model, "suite": "hard", "epochs": 2}
        write_run(folder / "runs" / harness, WRITTEN[harness], **fields)
    quarantine = made_up_quarantine(folder / "quarantine.json")
    return build(folder / "site", folder / "runs", QUICK, STUDY, "--quarantine", quarantine)
