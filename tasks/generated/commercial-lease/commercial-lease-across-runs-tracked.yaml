# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-across-runs-tracked
family: across_runs
document: builtin/commercial-lease.docx
request: "Morning. In the paragraph that starts “Before the Term ends the Tenant”, please change “the Tenant shall remove what” to “the Tenant must remove what”. Please mark it up as a tracked revision."
tracking: required
edits:
- replace:
    find: "the Tenant shall remove what"
    with: "the Tenant must remove what"
