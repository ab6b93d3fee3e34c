"""Writes run folders as `unscathed run` does."""

import json
import random
from pathlib import Path

from command_line import invoke
from lxml import html

from unscathed_scoring.findings import DefectClass
from unscathed_scoring.grading.verdict import Outcome

ROOT = Path(__file__).parents[2]
QUICK = ROOT / "benchmark/tests/released/0.1.0/quick"


def build(out, *words):
    invoke("board", *words, "--out", out)
    return out


def page(folder, pattern="index.html"):
    return html.fromstring(min(folder.rglob(pattern), key=lambda path: len(str(path))).read_bytes())


def words_of(element):
    return " ".join(element.text_content().split())


def attempt(task, outcome="safe", **fields):
    row = {"task": f"task-{task}", "document": "a.docx", "epoch": 1, "outcome": outcome}
    unknown = dict.fromkeys(["tokens", "cost_usd", "tool_calls"])
    return {**row, "silent": False, "findings": [], **unknown, "seconds": 0.5, **fields}


def attempts(*outcomes, **fields):
    return [attempt(task, outcome, **fields) for task, outcome in enumerate(outcomes)]


def finding(defect_class, severity="error", text="x"):
    place = {"message": text, "part": text, "where": text}
    return {"code": "C", "severity": severity, "defect_class": defect_class, **place}


def random_attempts(seed, tasks, epochs=1):
    chance = random.Random(seed)
    return [
        attempt(
            task,
            outcome := chance.choice(list(Outcome)),
            epoch=epoch + 1,
            document=f"{task % 7}.docx",
            family=("replace", "set_cell", "comment")[task % 3],
            claim="declined" if outcome == "declined" or task % 11 == 0 else "done",
            silent=outcome in ("broken", "damaged", "incomplete") and chance.random() < 0.7,
            findings=[
                finding(
                    chance.choice(list(DefectClass)), chance.choice(["error", "warning", "info"])
                )
                for _ in range(chance.randrange(5))
            ],
            tokens=chance.randrange(90_000),
            cost_usd=chance.choice([None, chance.random()]),
            tool_calls=chance.randrange(20),
            seconds=chance.random() * 9,
        )
        for task in range(tasks)
        for epoch in range(epochs)
    ]


def write_run(folder, rows, **fields):
    """Writes one harness's folder, which names the harness unless `fields` does."""
    run = {
        "format": 1,
        "harness": folder.name,
        "description": "Edits documents.",
        "track": "library",
        "harness_digest": "a" * 64,
        "versions": {"unscathed": "0.1.0", "python": "3.12.1"},
        "model": None,
        "scripted": False,
        "suite": "quick",
        "suite_digest": "b" * 64,
        "scorer_digest": "c" * 64,
        "tasks": {row["task"]: "d" * 64 for row in rows},
        "suite_size": len({row["task"] for row in rows}),
        "epochs": 1,
        "sandbox": "bubblewrap",
        "isolated": True,
        "limits": {"seconds": 60},
        "started": "2026-01-01T00:00:00+00:00",
        **fields,
    }
    folder.mkdir(parents=True)
    (folder / "run.json").write_text(json.dumps(run))
    lines = (json.dumps({"harness": run["harness"], **row}) + "\n" for row in rows)
    (folder / "attempts.jsonl").write_text("".join(lines))
    return folder
