# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: building-award-1
family: tie_out
document: builtin/planted/building-award-1.docx
request: >-
  Before the adjudicator’s decision can go out, somebody has to tie the text to the appendices. What
  stands there is final. Please check everything that the text says against it, in words as well as
  in figures, and correct the text wherever it disagrees. Check too that each reference to a
  paragraph or section sends the reader to the right one.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Give each number in the form and to the precision
  that it has now, and keep to the author’s own terms. Everything should be tracked. Do not rewrite;
  the faulty word or figure is all that should change. Leave the author’s pending changes and the
  editor’s comments for me.
tracking: required
edits:
  - replace: {find: "386", with: "396"}
  - replace: {find: "518", with: "508"}
  - replace: {find: "137", with: "134"}
  - replace: {find: "six", with: "seven", paragraph: "The Contractor brings ten"}
  - replace: {find: "94,000", with: "91,000"}
  - replace: {find: "two hundred thousand one hundred and seventy-three", with: "one hundred and ninety-nine thousand one hundred and seventy-three"}
  - replace: {find: "and less", with: "and more"}
  - replace: {find: "54,650", with: "53,650"}
  - replace: {find: "fourth", with: "fifth"}
  - replace: {find: "September", with: "August", paragraph: "In September the planning"}
  - replace: {find: "December", with: "January"}
  - replace: {find: "1,500", with: "1,200"}
  - replace: {find: "Saturday", with: "Sunday"}
  - replace: {find: "and two", with: "and three"}
  - replace: {find: "195,870", with: "194,870"}
  - replace: {find: "higher", with: "lower"}
  - replace: {find: "thirty-nine", with: "forty"}
  - replace: {find: "3,050", with: "3,150"}
  - replace: {find: "34", with: "36"}
  - replace: {find: "22", with: "20", paragraph: "The heating makes a"}
  - replace: {find: "2,333,870", with: "2,334,870"}
  - replace: {find: "156", with: "154"}
  - replace: {find: "on the Contractor", with: "on the Governors"}
  - replace: {find: "9,500", with: "9,300", paragraph: "The parties agreed that"}
  - replace: {find: "seventy-one", with: "seventy-two"}
  - replace: {find: "Thursday", with: "Friday"}
  - replace: {find: "2,284,273", with: "2,284,173"}
