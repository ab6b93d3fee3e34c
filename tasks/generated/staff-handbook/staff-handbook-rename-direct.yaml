# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-rename-direct
family: rename
document: builtin/staff-handbook.docx
request: "Hi,\n\n“Production Line Manager” is now called “Production Line Coordinator”. Please update every mention. Swap the full term and nothing else, even where the grammar or an abbreviation could follow. This has been approved, so it should go in untracked.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "Production Line Manager"
    with: "Production Line Coordinator"
    all: true
