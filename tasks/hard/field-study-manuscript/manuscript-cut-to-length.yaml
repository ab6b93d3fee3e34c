# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-cut-to-length
family: by_meaning
document: builtin/field-study-manuscript.docx
request: |
  We're over the word limit. With changes tracked, cut these paragraphs entirely, notes and all:

  - the one about the only invertebrates that have been studied already
  - the one describing what grows on the sites and how the dams were made
  - the one speculating about drier summers
  - the one explaining why losing the common species doesn't matter, and the next, which depends on
    it
  - the recommendation about which season to survey in (and fix the count that introduces the list)

  Also cut the one sentence, with its citation, that says how far beetles that can't fly get in a
  season. The sentence after it then has to start "The specialists’ presence" instead of
  "Their presence", and "is consistent with that" becomes "suggests local survival".

  Finally, remove from the reference list whatever is no longer cited anywhere, and only that. The
  remaining citations need to stay linked to my library.
tracking: required
edits:
  - delete_paragraph: {containing: "Craneflies are the one"}
  - delete_paragraph: {containing: "The vegetation is much"}
  - delete_paragraph: {containing: "Climate change may undo"}
  - delete_paragraph: {containing: "The generalists tell"}
  - delete_paragraph: {containing: "how success is reported"}
  - delete_paragraph: {containing: "Monitor beetles in spring"}
  - replace: {find: "Four practical", with: "Three practical"}
  - replace:
      find: "Flightless species move only tens of metres in a season (Pseudo and Nym, 2011), so small populations probably survived in the ditch bottoms. "
      with: ""
  - replace: {find: "Their presence", with: "The specialists’ presence"}
  - replace: {find: "is consistent with that", with: "suggests local survival"}
  - delete_paragraph: {containing: "Notional, M."}
  - delete_paragraph: {containing: "Imaginary, F."}
  - delete_paragraph: {containing: "Pseudo, P."}
