# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: building-award-2
family: tie_out
document: builtin/planted/building-award-2.docx
request: >-
  The text of the adjudicator’s decision was drafted from early figures. Everyone concerned has
  since gone over the appendices, and what stands there is right. Please check everything that the
  text says against it, in words as well as in figures, and correct the text wherever it disagrees.
  Check too that each reference to a paragraph or section sends the reader to the right one.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Numbers stay in words or in figures as they are now,
  and to the same precision. Where the document has a word for something, use it. Track your
  changes, keep each to the word or figure that is wrong, and leave everything else as it is. Leave
  the author’s pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "386", with: "396"}
  - replace: {find: "six", with: "seven", paragraph: "The Contractor brings ten"}
  - replace: {find: "94,000", with: "91,000"}
  - replace: {find: "two hundred thousand one hundred and seventy-three", with: "one hundred and ninety-nine thousand one hundred and seventy-three"}
  - replace: {find: "46", with: "43", paragraph: "For those who will"}
  - replace: {find: "46", with: "43", paragraph: "The diggers struck sandstone"}
  - replace: {find: "77", with: "75"}
  - replace: {find: "twenty-two", with: "twenty-three"}
  - replace: {find: "30", with: "28", paragraph: "The old sewer that"}
  - replace: {find: "fourth", with: "fifth"}
  - replace: {find: "31", with: "33", paragraph: "The engineer’s drawings were"}
  - replace: {find: "shorter", with: "longer"}
  - replace: {find: "9,800", with: "9,500"}
  - replace: {find: "less", with: "more", paragraph: "The head teacher asked"}
  - replace: {find: "thirty-two", with: "thirty-three"}
  - replace: {find: "four", with: "five", paragraph: "The head teacher asked"}
  - replace: {find: "seven", with: "eight", paragraph: "The lift had to"}
  - replace: {find: "December", with: "January"}
  - replace: {find: "19,000", with: "19,200", paragraph: "The Governors undertook to"}
  - replace: {find: "seven", with: "eight", paragraph: "To sum up, seven"}
  - replace: {find: "8.9", with: "9.1"}
  - replace: {find: "fifty-five", with: "fifty-six"}
  - replace: {find: "Thursday", with: "Friday"}
  - replace: {find: "nineteen thousand", with: "eighteen thousand"}
  - replace: {find: "5,400", with: "5,600", paragraph: "I visited the school"}
  - replace: {find: "79", with: "77"}
  - replace: {find: "2,900", with: "2,700"}
  - replace: {find: "50,800", with: "51,800"}
  - replace: {find: "4.1", with: "4.4"}
  - replace: {find: "58,100", with: "57,200"}
  - replace: {find: "41,670", with: "42,670"}
  - replace: {find: "6,403", with: "6,503"}
  - replace: {find: "on the Contractor", with: "on the Governors"}
  - replace: {find: "seventy-one", with: "seventy-two"}
  - replace: {find: "191,670", with: "192,670"}
