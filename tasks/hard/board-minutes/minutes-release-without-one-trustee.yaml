# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: minutes-release-without-one-trustee
family: release
document: builtin/board-minutes.docx
request: >-
  This file is going to a member who has asked to see it, comments and tracked changes included, and
  Ottoline Varrick must not be identifiable by name from anything in it, on the page or behind it.
  Wherever she is named, in full or by surname with a title or initial, put "Trustee A" in place of
  the whole name. In email and web addresses, her name becomes "trustee.a". The building's name has
  nothing to do with her and stays. Don't track this, and don't accept, reject or remove anything:
  the review history has to survive, only without her name.
tracking: forbidden
edits:
  - remove_name: {name: "Ottoline Varrick", with: "Trustee A"}
  - remove_name: {name: "Ms Varrick", with: "Trustee A"}
  - remove_name: {name: "O. Varrick", with: "Trustee A"}
  - remove_name: {name: "ottoline.varrick", with: "trustee.a"}
