# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tender-settle-against-matrix
family: negotiation
document: builtin/tender-response.docx
request: |
  We submit tomorrow, and I need the suggestions settled. Take all of the Technical Lead's. Take
  the Commercial Manager's too, except any that would leave us short of a requirement that the
  compliance matrix marks as fully met: turn those down, wherever they occur.

  If what you've accepted means that we now fully meet a requirement marked otherwise, correct its
  status directly. No suggestions should be left in the file. Leave the comments exactly as they
  are, and don't act on any others; I'll go through them myself.
tracking: forbidden
edits:
  - reject: {author: "Commercial Manager", text: "99.5%"}
  - reject: {author: "Commercial Manager", text: "98.5%"}
  - reject: {author: "Commercial Manager", text: "twice a year"}
  - reject: {author: "Commercial Manager", text: "annually"}
  - accept: {}
  - set_cell: {row: "R13", column: "Status", text: "Full"}
