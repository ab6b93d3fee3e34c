# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-rename-treatment-and-site
family: rename_lookalikes
document: builtin/field-study-manuscript.docx
request: |
  Two changes of name, tracked, throughout the paper including tables, captions and notes.

  The referees say our untreated plots aren't true controls, so wherever "control" is the label of
  that treatment or its plots, call it "unblocked", keeping any capital. The word has other senses
  in the paper, which stay, and so does the general advice to managers. Published titles obviously
  can't change.

  And the estate has asked us to call the study site Long Slack "High Slack". That's only our site;
  other places that share the name keep it. Leave the comments alone.
tracking: required
edits:
  - replace:
      find: "control plot"
      with: "unblocked plot"
      paragraph: "Drainage ditches have been"
      all: true
  - replace: {find: "control plot", with: "unblocked plot", paragraph: "table is higher in", all: true}
  - replace: {find: "control plot", with: "unblocked plot", paragraph: "The four study sites", all: true}
  - replace: {find: "control plot", with: "unblocked plot", paragraph: "were wetter throughout", all: true}
  - replace: {find: "control plot", with: "unblocked plot", paragraph: "Water table from April", all: true}
  - replace: {find: "control plot", with: "unblocked plot", paragraph: "The traps caught", all: true}
  - replace: {find: "control plot", with: "unblocked plot", paragraph: "Among the generalists", all: true}
  - replace: {find: "control plot", with: "unblocked plot", paragraph: "Where the colonists", all: true}
  - replace: {find: "Control", with: "Unblocked"}
  - replace: {find: "Long Slack, which", with: "High Slack, which"}
  - set_cell: {row: "455", column: "Site", text: "High Slack"}
  - replace: {find: "Long Slack", with: "High Slack", paragraph: "was surveyed"}
  - replace: {find: "Long Slack", with: "High Slack", paragraph: "Most came from"}
  - replace: {find: "Long Slack", with: "High Slack", paragraph: "widest in July"}
  - replace: {find: "Long Slack", with: "High Slack", paragraph: "was trampled"}
