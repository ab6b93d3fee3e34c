import io

import docx
import pytest
from shared_documents import documents, file_name

from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.findings import RULES, Effect
from unscathed_scoring.opc.package import Package
from unscathed_scoring.soundness import faults, new_faults
from unscathed_scoring.soundness.word import content_model

pytestmark = pytest.mark.sweep


def opened(path):
    try:
        return Package(path.read_bytes())
    except UnreadableFile as error:
        pytest.skip(str(error))


@pytest.mark.parametrize("path", documents("real/*.docx"), ids=file_name)
def test_no_working_document_is_called_broken(path):
    assert [f for f in faults(opened(path)) if RULES[f.code].effect is Effect.BROKEN] == []


@pytest.mark.parametrize("path", documents("**/*.docx"), ids=file_name)
def test_the_quick_gate_never_changes_the_findings(path, monkeypatch):
    package = opened(path)
    quick = faults(package)
    monkeypatch.setattr(content_model, "_WORTH_GATING", float("inf"))
    assert faults(package) == quick


@pytest.mark.parametrize("path", documents("**/*.docx"), ids=file_name)
def test_opening_and_saving_with_python_docx_adds_no_fault(path):
    source, saved = opened(path), io.BytesIO()
    try:
        docx.Document(path).save(saved)
    except (KeyError, ValueError, SyntaxError) as error:
        pytest.skip(f"python-docx cannot open it: {error}")
    assert new_faults(source, Package(saved.getvalue())) == []
