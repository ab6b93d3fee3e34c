"""The least work that a run can be given: a shell harness that copies a document of one line."""

import zipfile
from pathlib import Path

_SCHEMAS = "http://schemas.openxmlformats.org"
_DOCUMENT = {
    "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.'
    'relationships+xml"/><Default Extension="xml" ContentType="application/vnd.openxmlformats-'
    'officedocument.wordprocessingml.document.main+xml"/></Types>',
    "_rels/.rels": f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
    f'<Relationship Id="r" Type="{_SCHEMAS}/officeDocument/2006/relationships/officeDocument" '
    'Target="word/document.xml"/></Relationships>',
    "word/document.xml": f'<w:document xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main">'
    "<w:body><w:p><w:r><w:t>One fee.</w:t></w:r></w:p></w:body></w:document>",
}
_TASK = """document: fee.docx
request: Make it two.
tracking: either
edits:
  - replace: {find: One, with: Two}
"""
_HARNESS = {
    "harness.toml": 'description = "Copies."\ntrack = "control"\n'
    'command = ["sh", "{harness}/copy.sh"]\n',
    "copy.sh": 'cp input.docx output.docx\necho \'{"status": "done"}\' >report.json\n',
}


def lay_out(folder: Path, tasks: int) -> tuple[Path, Path]:
    """The folders of the suite and of the harness."""
    suite, harness = folder / "suite", folder / "trivial"
    files = {suite / f"fee-{number}.yaml": f"id: fee-{number}\n{_TASK}" for number in range(tasks)}
    for path, text in (files | {harness / name: text for name, text in _HARNESS.items()}).items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    with zipfile.ZipFile(suite / "fee.docx", "w") as archive:
        for name, text in _DOCUMENT.items():
            archive.writestr(name, text)
    return suite, harness
