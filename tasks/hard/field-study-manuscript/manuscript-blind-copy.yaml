# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-blind-copy
family: release
document: builtin/field-study-manuscript.docx
request: |
  The second journal reviews double-blind and wants to see our revision history, so I need a copy
  that keeps every tracked change and comment but gives nothing away, even to someone who pokes
  around in the file. Make these substitutions everywhere, untracked:

  - "Harrowmere" becomes "Anonymous", and "harrowmere" in any web address becomes "anonymous"
  - "Nether Example" becomes "Somewhere"
  - "Long Slack" becomes "Site C", in the names of the farm and the beck too
  - the people shown as "Senior Author", "Field Coordinator" and "Statistician" on changes and
    comments become "Author A", "Author B" and "Author C" in that order

  The reviewers and the editor keep their labels, and the lower-case job descriptions under Author
  contributions can stay.
tracking: forbidden
edits:
  - remove_name: {name: "Harrowmere", with: "Anonymous"}
  - remove_name: {name: "harrowmere", with: "anonymous"}
  - remove_name: {name: "Nether Example", with: "Somewhere"}
  - remove_name: {name: "Long Slack", with: "Site C"}
  - remove_name: {name: "Senior Author", with: "Author A"}
  - remove_name: {name: "Field Coordinator", with: "Author B"}
  - remove_name: {name: "Statistician", with: "Author C"}
