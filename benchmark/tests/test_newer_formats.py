"""What a later version stored is refused by every command that reads it, and left as it is."""

# ruff: noqa: F401, F811  (fixtures are imported)
import json
import shutil
from pathlib import Path

import duckdb
import pytest
from submission_support import contents, project, unscathed

RUN = "run --suite ./suite --harness ./my-tool --sandbox local --out"
IMPORT = "import files --suite ./suite --name add-in --model some/model --out"
DOCUMENT = "suite/documents/contract.docx"
ACCUMULATE = (
    f"experiment accumulation {DOCUMENT} --harness ./my-tool --steps 1 --sandbox local --out"
)
RANK = f"parse rank {DOCUMENT} --sandbox local --out reading"
GOLD, PREDICTION = "records/gold/contract.json", "records/contract.plain.json"
PAIR = f"--gold {GOLD} --pred {PREDICTION}"
TESTS = "-- cp ledger/junit.xml {report}"

READERS = {
    "suite/fee.yaml": [
        "grade suite/fee.yaml files/fee/output.docx",
        "tasks list ./suite",
        "tasks verify ./suite",
        "tasks export ./suite --out new",
        f"{RUN} run",
        f"{IMPORT} imported",
        "rescore run --suite ./suite",
        "verify run --suite ./suite",
        "board run --suite ./suite --out new",
        "quarantine --quarantine flaky.json",
    ],
    "dataset/data/tasks.parquet": ["tasks list ./dataset", "run --suite ./dataset --out new"],
    "files/README.md": [f"{IMPORT} imported"],
    "my-tool/harness.toml": [f"{RUN} run", "harness test ./my-tool", f"{ACCUMULATE} new"],
    "my-parser/harness.toml": [f"{RANK} --parser ./my-parser"],
    "run/my-tool/run.json": [
        f"{RUN} run",
        "run --suite ./suite --harness noop --sandbox local --out run",
        f"{IMPORT} run",
        "rescore run --suite ./suite",
        "verify run --suite ./suite",
        "merge run --out new",
        "publish run --out published",
        "diff run published",
        "diff published run",
        "board run --out site",
        "query SELECT(1) run",
        "ledger --run run --suite ./suite",
        "experiment render run --suite ./suite --out new",
        "experiment detectors run --suite ./suite --out new",
    ],
    "published/my-tool/run.json": ["publish run --out published"],
    "my-tool/claims.yaml": [f"{RUN} run", "ledger my-tool/claims.yaml --run run/my-tool --suite ./suite"],
    "published/my-tool/claims.yaml": ["publish run --out published"],
    "run/my-tool/claims.yaml": [
        f"{RUN} run",
        "ledger --run run/my-tool --suite ./suite",
        "board run --out site",
        "publish run --out published",
    ],
    "site/unscathed-files.json": ["board run --out site"],
    "checked/.unscathed.toml": ["check checked --config checked/.unscathed.toml"],
    "checked/.unscathed-baseline.json": [
        "check checked --baseline checked/.unscathed-baseline.json",
        "check checked --baseline checked/.unscathed-baseline.json --write-baseline",
    ],
    "ledger/ledger.yaml": [f"ledger ledger/ledger.yaml {TESTS}"],
    "ledger/baseline.json": [
        f"ledger ledger/ledger.yaml --baseline ledger/baseline.json {TESTS}",
        f"ledger ledger/ledger.yaml --baseline ledger/baseline.json --update-baseline {TESTS}",
    ],
    "flaky.json": [
        "quarantine --quarantine flaky.json",
        "quarantine --quarantine flaky.json --audit",
        "diff run run --quarantine flaky.json",
        "board run --quarantine flaky.json --out site",
    ],
    GOLD: [
        f"parse compare {PAIR}",
        f"parse report {PAIR}",
        "parse run --manifest records/manifest.json",
        f"parse reconcile --gold {GOLD} --draft {PREDICTION}",
        f"parse snapshot {GOLD}",
        f"parse bless ../{GOLD} --out records",
        f"parse bless ../{GOLD} --out records --force",
    ],
    PREDICTION: [
        f"parse compare {PAIR}",
        f"parse predict files/README.md --source {DOCUMENT} --producer plain --out records",
        f"parse snapshot ../{PREDICTION} --dir records --update",
    ],
    "records/quarterly-report.silver.json": [
        "parse bless records/quarterly-report.silver.json",
        f"parse bootstrap {DOCUMENT} --doc-id quarterly-report --out records",
    ],
    "reading/my-parser/parser.json": [f"{RANK} --score-only", f"{RANK} --parser ./my-parser"],
    "reading/study.json": [f"{RANK} --score-only", f"{RANK} --parser ./my-parser --time-limit 9", "board reading --out site"],
    "studies/accumulation/study.json": [f"{ACCUMULATE} studies/accumulation", "board studies --out site"],
    "studies/detectors/study.json": ["experiment detectors --edit rsids-changed --out studies/detectors", "board studies --out site"],
    "studies/render/study.json": ["experiment render run --suite ./suite --out studies/render", "board studies --out site"],
}  # fmt: skip


def rewrite_as_a_later_version(path):
    """Only the version stays where it was, and a study's name."""
    if path.suffix == ".parquet":
        duckdb.sql("SELECT 2 AS format, 'x' AS novel").write_parquet(str(path))
        path.with_name("files.parquet").unlink()
    elif path.suffix == ".json":
        kept = {
            key: value for key, value in json.loads(path.read_bytes()).items() if key == "study"
        }
        path.write_text(json.dumps({"format": 2, "novel": [], "files": 0, "tasks": 0} | kept))
    else:
        path.write_text(
            {
                ".yaml": "novel: []\nformat: 2\n",
                ".toml": "novel = []\nformat = 2\n",
                ".md": "# Unscathed: suite\n\nNovel words. This is format 2 of an export.\n",
            }[path.suffix]
        )
    if path.name in ("run.json", "parser.json"):
        for journal in path.parent.glob("*.jsonl"):
            journal.write_text('{"novel": []}\n')


@pytest.mark.parametrize("project", ["0.3.0"], indirect=True)
@pytest.mark.parametrize("file", READERS)
def test_a_newer_file_is_named_and_nothing_is_changed(project, file):
    shutil.copytree("records", "../records")  # Sound records, to write over a newer one.
    rewrite_as_a_later_version(path := Path(file))
    before = contents(project)
    for command in READERS[file]:
        said = unscathed(*command.split(), exit_code=2)
        assert "upgrade" in said.lower(), (command, said)
        assert path.parts[0] in said, (command, said)
        assert contents(project) == before, command
