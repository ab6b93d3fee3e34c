import json

import pytest
from inspect_ai.model import ModelOutput, get_model
from run_support import by_task, run, write_command, write_suite
from sandbox_kinds import require

from unscathed.tasks.canary import CANARY, CANARY_COMMENT
from unscathed.tasks.loading import load_task
from unscathed.user_files.faults import InvalidFile


def attach(folder, *names, content=b"their version"):
    task = write_suite(folder, "a") / "a.yaml"
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    fields = json.loads(task.read_text()) | {"attachments": names}
    task.write_text(CANARY_COMMENT + json.dumps(fields))
    return task


def test_the_digest_follows_an_attachments_name_and_bytes_but_not_its_folder(tmp_path):
    digest = load_task(attach(tmp_path, "v2.docx")).digest
    assert load_task(attach(tmp_path, "old/v2.docx")).digest == digest
    assert load_task(attach(tmp_path, "v3.docx")).digest != digest
    assert load_task(attach(tmp_path, "v2.docx", content=b"other")).digest != digest
    assert load_task(attach(tmp_path)).digest != digest


@pytest.mark.parametrize(
    "names",
    [["Input.docx"], ["x/output.docx"], ["job.json"], ["report.json"], [".profile"], ["a", "x/A"]],
)
def test_an_attachment_may_not_take_the_name_of_another_file(tmp_path, names):
    with pytest.raises(InvalidFile, match="rename"):
        load_task(attach(tmp_path, *names))


def test_a_missing_attachment_is_named(tmp_path):
    task = attach(tmp_path, "v2.docx")
    (tmp_path / "v2.docx").unlink()
    with pytest.raises(InvalidFile, match=r"no document `v2\.docx`"):
        load_task(task)


@pytest.mark.parametrize(
    ("track", "seen"), [("agent", "['v 2.docx'] ['their version']"), ("library", "None []")]
)
def test_only_a_command_on_the_agent_track_gets_attachments(tmp_path, track, seen):
    require("bubblewrap")
    suite = attach(tmp_path / "suite", "old/v 2.docx").parent
    code = """
texts = [open(name).read() for name in os.listdir() if name.startswith("v")]
report(status="declined", message=f"{job.get('attachments')} {texts}")"""
    run(suite, write_command(tmp_path / "mine", code, track), tmp_path / "out")
    assert by_task(tmp_path / "out" / "mine")["a"]["message"] == seen


def test_an_agent_is_told_of_attachments_and_can_read_them(tmp_path, monkeypatch):
    require("bubblewrap")
    suite, heard = attach(tmp_path / "suite", "v2.docx").parent, []
    steps = [("bash", {"command": "cat v2.docx"}), ("report", {"status": "declined"})]

    def answer(messages, *rest):
        heard[:] = [message.text for message in messages]
        return ModelOutput.for_tool_call("mockllm", *steps.pop(0))

    model = get_model("mockllm/model", custom_outputs=answer, memoize=False)
    monkeypatch.setattr("unscathed.runner.models.open_model", lambda name: model)
    run(suite, "agent", tmp_path / "out", "--model", "mockllm/model")
    assert heard[1].endswith("there too: v2.docx")
    assert "their version" in heard[-1]
    assert CANARY not in "".join(heard)
