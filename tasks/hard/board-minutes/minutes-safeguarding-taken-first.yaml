# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: minutes-safeguarding-taken-first
family: clause_move
document: builtin/board-minutes.docx
request: >-
  The Chair reminds me that we took Safeguarding and safety straight after the opening business, and
  the minutes should follow the order of the meeting. Please move that item up, with its comments
  and link. Every mention of a minute by its number, in the text and in the table of actions, then
  has to read correctly without being refreshed. The actions keep their own numbers and their order.
  Track it in your own name, and don't act on the comments.
tracking: required
edits:
  - move_paragraphs: {first: "Safeguarding and safety", last: "Vice-Chair will review", before: "General Manager’s report"}
  - replace: {find: "4.4", with: "5.4", paragraph: "Ottoline Varrick declared that her"}
  - replace: {find: "4.2(b)", with: "5.2(b)", paragraph: "Most trustees favoured the course"}
  - replace: {find: "3.2", with: "4.2", paragraph: "Most trustees favoured the course"}
  - replace: {find: "4.2", with: "5.2", paragraph: "hear about the options in"}
  - replace: {find: "3.3", with: "4.3", paragraph: "hear about the options in"}
  - set_cell: {row: "Run the staff survey", column: "Minute", text: "3.3"}
  - set_cell: {row: "Tell members about the new charges", column: "Minute", text: "4.3"}
  - set_cell: {row: "Apply to the community buildings fund", column: "Minute", text: "5.3"}
  - set_cell: {row: "Take up the adviser’s references", column: "Minute", text: "5.4"}
  - set_cell: {row: "Fit a sounder in the plant room", column: "Minute", text: "2.2"}
  - set_cell: {row: "Review the safeguarding policy", column: "Minute", text: "2.3"}
