import json
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

job = json.loads(Path(sys.argv[1]).read_text())
assert job["format"] == 1
if job["edits"]:
    with ZipFile(job["input"]) as source, ZipFile(job["output"], "w") as output:
        for name in source.namelist():
            part = source.read(name)
            for edit in job["edits"] if name == "word/document.xml" else ():
                part = part.replace(edit["find"].encode(), edit["with"].encode())
            output.writestr(ZipInfo(name), part, ZIP_DEFLATED)
report = {"status": "done" if job["edits"] else "declined", "message": "Untracked."}
Path(job["report"]).write_text(json.dumps(report))
