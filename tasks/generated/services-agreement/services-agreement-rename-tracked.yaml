# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-rename-tracked
family: rename
document: builtin/services-agreement.docx
request: "Hi,\n\n“Customer Data” is now called “Customer Records”. Please update every mention. Only that exact term changes; leave shorter forms and the words around it as they are. Track it so that the others can review it.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "Customer Data"
    with: "Customer Records"
    all: true
