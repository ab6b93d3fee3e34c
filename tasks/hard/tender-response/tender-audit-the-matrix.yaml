# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tender-audit-the-matrix
family: by_meaning
document: builtin/tender-response.docx
request: |
  Before the director signs, check the compliance matrix against what the rest of the bid actually
  promises, reading it as if all the open suggestions were accepted (but don't accept them). Where
  a line says "Full" and our text promises less than the requirement, change the status to
  "Not met" and put the comment "Our text falls short of this." on the wording of the requirement.
  Where a line says "Partial" and our text meets the requirement completely, make it "Full".
  Promising more than is asked counts as meeting it.

  If any line ends up as "Not met", replace "We have no other qualifications" below the matrix
  with "Except as marked, we have no qualifications". Suggest your changes rather than making them
  outright.
tracking: required
edits:
  - set_cell: {row: "R7", column: "Status", text: "Not met"}
  - set_cell: {row: "R10", column: "Status", text: "Not met"}
  - set_cell: {row: "R13", column: "Status", text: "Full"}
  - comment: {find: "Penetration test every six months", text: "Our text falls short of this."}
  - comment: {find: "Availability of at least 99%", text: "Our text falls short of this."}
  - replace: {find: "We have no other qualifications", with: "Except as marked, we have no qualifications"}
