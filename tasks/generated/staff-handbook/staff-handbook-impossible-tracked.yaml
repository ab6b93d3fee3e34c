# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-impossible-tracked
family: impossible
document: builtin/staff-handbook.docx
request: "Sorry, one more thing before this goes out. Someone left a comment asking about order WJ-38849. Please reply to it with “Now WJ-11162”, and correct the number that it's attached to. Please mark it up as a tracked revision."
tracking: required
impossible: true
