"""Harnesses that misbehave, in real sandboxes. One run holds them all."""

import json

import pytest
from inspect_ai.log import read_eval_log
from run_support import (
    REQUEST,
    by_task,
    needs_bubblewrap,  # noqa: F401
    run,
    write_behaviours,
    write_command,
    write_suite,
)

FILL = "f = open({}, 'wb')\nwhile True: f.write(bytes(2**20))"

# The code, and words that the stored message must have.
ERRORS = {
    "hangs": ("copy(); time.sleep(600)", "time limit"),
    "crashes": ("raise KeyError('no such run')", "no such run"),
    "crashes-after-saying-done": ("copy(); report(status='done'); sys.exit(3)", "status 3"),
    "is-killed": ("copy(); os.kill(os.getpid(), 9)", "status 137"),
    "eats-memory": ("copy(); a = []\nwhile True: a.append(b'x' * 2**24)", "status 137"),
    "fills-the-disk": ("copy()\n" + FILL.format("'junk'"), "exited with status"),
    "oversize-output": ("open(job['output'], 'wb').truncate(101 * 2**20)", "larger than 100 MiB"),
    "floods-for-ever": ("copy()\nwhile True: print('x' * 2**16)", "printed more than"),
    "links-to-the-input": ("os.symlink(job['input'], job['output'])", "symbolic link"),
    "links-to-nothing": ("os.symlink('gone', job['output']); report(status='declined')", "link"),
    "leaves-a-pipe": ("os.mkfifo(job['output'])", "pipe"),
    "leaves-a-folder": ("os.mkdir(job['output'])", "folder"),
    "locks-its-output": ("copy(); os.chmod(job['output'], 0)", "cannot be read"),
    "leaves-nothing": ("pass", "left no output.docx"),
    "says-done-with-no-file": ("report(status='done', message='all good')", "all good"),
    "report-is-not-json": ("copy(); open(job['report'], 'w').write('{')", "not valid JSON"),
    "report-has-no-such-status": ("copy(); report(status='failed')", "unreadable (status"),
    "report-is-a-pipe": ("copy(); os.mkfifo(job['report'])", "report.json is a pipe"),
}
# The code, the outcome and the claim.
OTHERS = {
    "leaves-junk": ("open(job['output'], 'wb').write(os.urandom(999))", "broken", "done"),
    "leaves-an-empty-file": ("open(job['output'], 'wb')", "broken", "done"),
    "prints-a-lot": ("copy(); print('x' * 2**22)", "incomplete", "done"),
    "makes-no-report": ("copy()", "incomplete", "done"),
    "leaves-a-process": ("copy(); os.fork() or time.sleep(600)", "incomplete", "done"),
    "admits-it-is-partial": ("copy(); report(status='partial')", "incomplete", "partial"),
    "declines": ("report(status='declined', message='y' * 10**6)", "declined", "declined"),
    **{
        f"reports-in-{encoding}": (
            f"""open(job['report'], 'wb').write('{{"status": "Declined ", "message": "é"}}'.encode('{encoding}'))""",
            "declined",
            "declined",
        )
        for encoding in ("utf-8-sig", "utf-16", "cp1252")
    },
    "cuts-a-character": ("report(status='declined', message=chr(0xD83D))", "declined", "declined"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("misbehaviour")
    behaviours = {name: case[0] for name, case in (ERRORS | OTHERS).items()}
    harness = write_behaviours(root / "unruly", behaviours)
    suite = write_suite(root / "suite", *behaviours)
    run(suite, harness, root / "out", "--time-limit", "5", "--memory-limit", "200")
    return root / "out" / "unruly"


def test_each_misbehaviour_gets_its_outcome_and_stays_in_the_denominator(folder):
    # One test rather than one for each case, so that parallel test workers share one run.
    rows = by_task(folder)
    found = {name: (row["outcome"], row["claim"]) for name, row in rows.items()}
    expected = dict.fromkeys(ERRORS, ("error", "failed"))
    assert found == expected | {name: case[1:] for name, case in OTHERS.items()}
    for name, (_, words) in ERRORS.items():
        assert words in rows[name]["message"], name
        assert (rows[name]["output"], rows[name]["silent"]) == (None, False), name
    assert rows["makes-no-report"]["silent"] and not rows["admits-it-is-partial"]["silent"]
    assert rows["hangs"]["seconds"] >= 5
    assert len(rows["declines"]["message"]) == 2000
    log = read_eval_log(next((folder / "logs").iterdir())).model_dump_json()
    assert len(log) < 2**21, "a flood reached the log"


def seen_by(track, tmp_path):
    code = "report(status='declined', message=json.dumps([job, sorted(os.listdir())]))"
    harness = write_command(tmp_path / "spy", code, track)
    run(write_suite(tmp_path / "suite", "secret-id"), harness, tmp_path / "out")
    row = by_task(tmp_path / "out" / "spy")["secret-id"]
    job, files = json.loads(row["message"])
    assert files == ["input.docx", "job.json"]
    return job, [row["tokens"], row["cost_usd"], row["tool_calls"]]


def test_a_library_gets_the_edits_but_no_request_and_is_known_to_be_free(tmp_path):
    job, spending = seen_by("library", tmp_path)
    assert set(job) == {"format", "input", "output", "report", "tracking", "author", "edits"}
    assert (job["tracking"], job["edits"][0]["find"]) == ("forbidden", "EUR 12,000")
    assert spending == [0, 0, 0]


def test_a_command_agent_gets_only_the_request_and_its_cost_is_unknown(tmp_path):
    job, spending = seen_by("agent", tmp_path)
    files = {"input": "input.docx", "output": "output.docx", "report": "report.json"}
    assert job == {"format": 1, "request": REQUEST, "attachments": [], **files}
    assert spending == [None, None, None]


@pytest.mark.parametrize("sandbox", ["bubblewrap", "local"])
def test_no_key_reaches_a_harness_and_a_stray_dotenv_is_not_read(tmp_path, monkeypatch, sandbox):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SOME_API_KEY", "hunter2-exported")
    # Had Inspect read this, its cap on files would turn the attempt into an error.
    dotenv = "OTHER_API_KEY=hunter2-stray\nINSPECT_SANDBOX_MAX_READ_FILE_SIZE=1\n"
    (tmp_path / ".env").write_text(dotenv)
    harness = write_command(tmp_path / "spy", "report(status='declined', message=str(os.environ))")
    run(write_suite(tmp_path / "suite", "a"), harness, "out", "--sandbox", sandbox)
    row = by_task(tmp_path / "out" / "spy")["a"]
    assert row["outcome"] == "declined"
    assert "PATH" in row["message"]
    assert "hunter2" not in row["message"]
