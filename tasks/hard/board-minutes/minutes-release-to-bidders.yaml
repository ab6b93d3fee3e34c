# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: minutes-release-to-bidders
family: release
document: builtin/board-minutes.docx
request: >-
  We are sending these minutes, with their comments and pending changes intact, to the firms bidding
  for the roof. Three names have to be gone from the file altogether, including anywhere that a
  curious bidder might dig:

  - the trustee who leads on buildings becomes "Trustee A" ("trustee.a" within an address);

  - the General Manager becomes "Officer B" ("officer.b" within an address);

  - the firm that surveyed the roof becomes "Firm C" ("firm-c" within an address).

  The replacement stands for the whole name, with any title or initial. Job titles and place names
  stay. The swap itself must not show as a tracked change, and everything else stays as it is.
tracking: forbidden
edits:
  - remove_name: {name: "Ottoline Varrick", with: "Trustee A"}
  - remove_name: {name: "Ms Varrick", with: "Trustee A"}
  - remove_name: {name: "O. Varrick", with: "Trustee A"}
  - remove_name: {name: "ottoline.varrick", with: "trustee.a"}
  - remove_name: {name: "Tobiah Quennell", with: "Officer B"}
  - remove_name: {name: "Mr Quennell", with: "Officer B"}
  - remove_name: {name: "tobiah.quennell", with: "officer.b"}
  - remove_name: {name: "Brindlemoor Advisory", with: "Firm C"}
  - remove_name: {name: "brindlemoor-advisory", with: "firm-c"}
