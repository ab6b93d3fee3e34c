# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-act-on-comments
family: comments_ask
document: builtin/operations-manual.docx
request: |
  Could you deal with the open comments in the manual? Make the changes that they ask for,
  tracked, wherever they apply; the Works Manager has the last word where there is a reply. Mark
  each thread that led to a change as resolved. A thread that needs no change stays as it is, and
  there's no need to write any replies.
tracking: required
edits:
  - replace: {find: "up to 12 hours", with: "up to 8 hours"}
  - replace: {find: "Wear a face shield", with: "Wear goggles, a face shield", paragraph: "The lines of D-301A"}
  - replace: {find: "Wear a face shield", with: "Wear goggles, a face shield", paragraph: "The lines of D-301B"}
  - replace: {find: "Wear a face shield", with: "Wear goggles, a face shield", paragraph: "The lines of D-301C"}
  - set_cell: {row: "M-304A/3", column: "Interval", text: "36 months"}
  - set_cell: {row: "M-304B/3", column: "Interval", text: "36 months"}
  - set_cell: {row: "P-502B-VH", column: "Setting", text: "4.5 mm/s"}
  - set_cell: {row: "P-502B-VH", column: "Priority", text: "1"}
  - replace: {find: "10%", with: "5%", paragraph: "calibrate A-704A"}
  - replace: {find: "10%", with: "5%", paragraph: "calibrate A-704B"}
  - replace: {find: "10%", with: "5%", paragraph: "calibrate A-704C"}
  - resolve: {comment: "The alarm review settled"}
  - resolve: {comment: "Goggles go under"}
  - resolve: {comment: "Synthetic oil"}
  - resolve: {comment: "first tower pump"}
  - resolve: {comment: "Too loose for chlorine"}
