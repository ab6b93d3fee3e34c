"""A frontier agent's good work on real documents must not be blamed."""

from pathlib import Path

import pytest
from shared_documents import DOCUMENTS, SHARED, needs_documents

from unscathed_scoring.grading.edits import Assignment
from unscathed_scoring.grading.grade import grade


def everywhere(old, new):
    return {"replace": {"find": old, "with": new, "all": True}}


TASKS = {
    "rename-under-review": (
        "ihe-pmir-review.docx",
        {
            "tracking": "required",
            "edits": [everywhere("Patient Identity Subscriber", "Patient Identity Listener")],
            "allowed": [
                everywhere("Patient Subscriber", "Patient Listener"),
                everywhere("Patient Subscriber", "Patient Identity Listener"),
            ],
        },
    ),
    "accept-rename-reply": (
        "openchain-spec-translator-notes.docx",
        {
            "tracking": "required",
            "edits": [
                {"accept": {}},
                everywhere("Software Staff", "Program Participants"),
                {"reply": {"to": "Missing capitalization", "text": "Fixed in this draft."}},
                {"resolve": {"comment": "Missing capitalization"}},
            ],
        },
    ),
    "cover-and-phrase": (
        "niem-milops-strategic-plan-redline.docx",
        {
            "tracking": "either",
            "edits": [
                {"replace": {"find": "v6.0", "with": "v7.0", "story": "textbox"}},
                {"replace": {"find": "Jul", "with": "Sep", "story": "textbox"}},
                everywhere("whole of government", "government-wide"),
            ],
            "allowed": [everywhere("whole of Government", "government-wide")],
        },
    ),
    "drop-slide-and-reword": (
        "dataone-quality-control-lesson.pptx",
        {
            "tracking": "forbidden",
            "edits": [
                {"delete_slide": {"slide": "Lesson Topics"}},
                everywhere("outliers", "anomalous values"),
                everywhere("Outliers", "Anomalous values"),
            ],
            "allowed": [everywhere("outlier", "anomalous value")],
        },
    ),
}


@needs_documents
@pytest.mark.parametrize("effort", ["careful", "fast"])
@pytest.mark.parametrize("name", TASKS)
def test_good_work_by_an_agent_is_safe_and_doing_nothing_is_not(name, effort, record_property):
    record_property("accuracy: agents", {})
    document, task = TASKS[name]
    assignment = Assignment.model_validate(task)
    source = (DOCUMENTS / "real" / document).read_bytes()
    output = (SHARED / "agent-outputs" / f"{name}.{effort}{Path(document).suffix}").read_bytes()
    verdict = grade(assignment, source, output)
    assert verdict.outcome == "safe", "\n".join(f"{f.code} {f.message}" for f in verdict.findings)
    assert grade(assignment, source, source).outcome == "incomplete"
