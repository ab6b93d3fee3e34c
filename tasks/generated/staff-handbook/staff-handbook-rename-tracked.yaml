# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-rename-tracked
family: rename
document: builtin/staff-handbook.docx
request: "Change of terminology: replace “Production Line Manager” with “Production Line Coordinator” wherever it appears. Only that exact term changes; leave shorter forms and the words around it as they are. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "Production Line Manager"
    with: "Production Line Coordinator"
    all: true
