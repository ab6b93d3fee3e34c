"""Small task files on the services agreement, and the `tasks` command."""

import json

import pytest
from command_line import result_of

FEE = {"replace": {"find": "EUR 12,000", "with": "EUR 14,000"}}
TYPO = {"replace": {"find": "seperate", "with": "separate"}}


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("UNSCATHED_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("UNSCATHED_MIRROR", raising=False)
    return tmp_path / "cache"


def write_task(folder, id, *edits, **fields):
    task = {
        "id": id,
        "document": "builtin/services-agreement.docx",
        "request": "Please make the changes that we discussed.",
        "tracking": "required",
        "edits": edits,
    }
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{id}.yaml"
    path.write_text(json.dumps(task | fields, indent=1))
    return path


def tasks(*words, exit_code=0):
    result = result_of("tasks", *words)
    assert result.exit_code == exit_code, result.output
    return result


def verified(suite, exit_code=0):
    return json.loads(tasks("verify", suite, "--json", exit_code=exit_code).stdout)
