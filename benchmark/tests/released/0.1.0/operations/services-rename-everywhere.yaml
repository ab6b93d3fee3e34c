# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-rename-everywhere
family: replace_all
document: builtin/services-agreement.docx
request: >-
  We are calling the "Steering Group" the "Project Board" from now on. Can you change it
  everywhere in the agreement, with changes tracked?
tracking: required
edits:
  - replace: {find: "Steering Group", with: "Project Board", all: true}
allowed:
  - replace: {find: "steering group", with: "Project Board"}
  - replace: {find: "steering group", with: "project board"}
