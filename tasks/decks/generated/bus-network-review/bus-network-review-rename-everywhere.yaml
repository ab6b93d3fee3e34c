# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-rename-everywhere
family: rename_everywhere
document: builtin/bus-network-review.pptx
request: "From yesterday's dry run:\n\nName change: “Valley Link Project” becomes “Valley Link Initiative”. Could you catch every mention, in the notes as well as on the slides? Only that exact name changes; leave other forms of it, link addresses and pictures as they are."
tracking: either
edits:
- replace:
    find: "Valley Link Project"
    with: "Valley Link Initiative"
    all: true
