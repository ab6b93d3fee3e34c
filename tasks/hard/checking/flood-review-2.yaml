# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: flood-review-2
family: tie_out
document: builtin/planted/flood-review-2.docx
request: >-
  We have had a complaint that the flood report cannot be squared with the annexes. I have been
  through that part myself, and it is right as it now stands. Please check everything that the text
  says against it, in words as well as in figures, and correct the text wherever it disagrees. Check
  too that each reference to a paragraph or section sends the reader to the right one.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Keep the form and the precision of each number, and use the
  document’s own word for a thing. I need to see what you did, so please track it. Change only the
  word or figure at fault, and recast nothing. Leave the author’s pending changes and the editor’s
  comments for me.
tracking: required
edits:
  - replace: {find: "D", with: "E", paragraph: " The log is"}
  - replace: {find: "Wednesday", with: "Thursday", paragraph: "The Ashel leaves its"}
  - replace: {find: "In three", with: "In two"}
  - replace: {find: "8", with: "10", paragraph: "We make our recommendations"}
  - replace: {find: "2015", with: "2007", paragraph: "We make our recommendations"}
  - replace: {find: "older", with: "younger", paragraph: "The two witnesses from"}
  - replace: {find: "east", with: "west", paragraph: "The upper three settlements"}
  - replace: {find: "three", with: "two", paragraph: "Fenwick Staithe is unlike"}
  - replace: {find: "below", with: "above", paragraph: "Ownership of the other"}
  - replace: {find: "forty", with: "thirty", paragraph: "The valley has flooded"}
  - replace: {find: "thirty-four", with: "thirty-two", paragraph: "It is often said"}
  - replace: {find: "January", with: "December", paragraph: "It is often said"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "October had been wet,"}
  - replace: {find: "190", with: "200", paragraph: "October had been wet,"}
  - replace: {find: "less", with: "more", paragraph: "October had been wet,"}
  - replace: {find: "wetter", with: "drier"}
  - replace: {find: "e-mailed", with: "telephoned"}
  - replace: {find: "five", with: "ten", paragraph: "When the reservoir began"}
  - replace: {find: "to", with: "past", paragraph: "The water reached the"}
  - replace: {find: "six", with: "eight", paragraph: "The water reached the"}
  - replace: {find: "upstream", with: "downstream", paragraph: "Five kilometres upstream, Ottery"}
  - replace: {find: "stone", with: "brick", paragraph: "Five kilometres upstream, Ottery"}
  - replace: {find: "eighty", with: "ninety", paragraph: "Even so, fifteen per"}
  - replace: {find: "nine", with: "seven", paragraph: "Meanwhile the highways inspector"}
  - replace: {find: "forty-five", with: "fifty-five", paragraph: "Meanwhile the highways inspector"}
  - replace: {find: "twenty", with: "twenty-five", paragraph: "Skelby, the second largest"}
  - replace: {find: "timber", with: "iron"}
  - replace: {find: "radioed", with: "telephoned"}
  - replace: {find: "six", with: "eight", paragraph: "The wall, which had"}
  - replace: {find: "at four", with: "at five"}
  - replace: {find: "ten", with: "five", paragraph: "The engineer woke, read"}
  - replace: {find: "older", with: "younger", paragraph: "The engineer woke, read"}
  - replace: {find: "Wednesday", with: "Tuesday", paragraph: "The attendant, who was"}
  - replace: {find: "same bank", with: "opposite bank"}
  - replace: {find: "before", with: "after", paragraph: "The Authority warns by"}
  - replace: {find: "five", with: "four", paragraph: "Even a prompt warning"}
  - replace: {find: "forty", with: "thirty", paragraph: "Even a prompt warning"}
  - replace: {find: "three", with: "two", paragraph: "The log shows how"}
  - replace: {find: "church", with: "village"}
  - replace: {find: "under", with: "over", paragraph: "The Council opened four"}
  - replace: {find: "Three", with: "Two", paragraph: "Three of the centres"}
  - replace: {find: "twenty-five", with: "fifteen", paragraph: "Three of the centres"}
  - replace: {find: "three-fifths", with: "two-fifths"}
  - replace: {find: "week after", with: "week before"}
  - replace: {find: "iron", with: "timber"}
  - replace: {find: "least", with: "most", paragraph: "Four funds were set"}
  - replace: {find: "four times", with: "three times"}
  - replace: {find: "slowest", with: "quickest"}
  - replace: {find: "£450", with: "£400"}
  - replace: {find: "eighteen", with: "sixteen"}
  - replace: {find: "eighty-four", with: "ninety-four"}
  - replace: {find: "2,600", with: "2,400"}
  - replace: {find: "6.2", with: "6.3", paragraph: "A warden should be"}
  - replace: {find: "Authority", with: "Council", paragraph: "No structure should go"}
  - replace: {find: "7.1", with: "7.2"}
allowed:
  - replace: {find: "e-mailed", with: "rang"}
  - replace: {find: "e-mailed", with: "phoned"}
  - replace: {find: "e-mailed", with: "called"}
  - replace: {find: "radioed", with: "rang"}
  - replace: {find: "radioed", with: "phoned"}
  - replace: {find: "radioed", with: "called"}
  - replace: {find: "same bank", with: "other bank"}
  - replace: {find: "same bank", with: "west bank"}
  - replace: {find: "iron", with: "wooden"}
  - replace: {find: "slowest", with: "fastest"}
  - replace: {find: "slowest", with: "first"}
  - replace: {find: "2,600", with: "2,411"}
  - replace: {find: "Authority", with: "County Council", paragraph: "No structure should go"}
