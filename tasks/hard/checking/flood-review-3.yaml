# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: flood-review-3
family: last_read
document: builtin/planted/flood-review-3.docx
request: >-
  The text of the flood report was drafted from early figures. Everyone concerned has since gone
  over the annexes, and what stands there is right. Would you correct every figure, name, date,
  comparison or other detail in the text that it does not bear out? Check too that each reference to
  a paragraph or section sends the reader to the right one. While you are there, read it for slips.
  Put right the outright slips of the pen (a wrong, missing or repeated word, an apostrophe, a
  misspelt name). Style and optional punctuation are not to be touched.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Numbers stay in words or
  in figures as they are now, and to the same precision. Where the document has a word for
  something, use it. Everything should be tracked. Do not rewrite; the faulty word or figure is all
  that should change. Leave the author’s pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "D", with: "E", paragraph: " The log is"}
  - replace: {find: "Wednesday", with: "Thursday"}
  - replace: {find: "that", with: "than", paragraph: "The Ashel leaves its"}
  - replace: {find: "In three", with: "In two"}
  - replace: {find: "how", with: "who", paragraph: "We took evidence from"}
  - replace: {find: "Harcroft", with: "Harcourt"}
  - replace: {find: "him", with: "his"}
  - replace: {find: "east", with: "west", paragraph: "The upper three settlements"}
  - replace: {find: "thirty-one", with: "twenty-eight", paragraph: "The upper three settlements"}
  - replace: {find: "below", with: "above", paragraph: "Ownership of the other"}
  - replace: {find: "Four", with: "Three", paragraph: "Each owner inspects its"}
  - replace: {find: "week", with: "month", paragraph: "Each owner inspects its"}
  - replace: {find: "six", with: "five", paragraph: "The valley has flooded"}
  - replace: {find: "way", with: "was", paragraph: "The valley has flooded"}
  - replace: {find: "forty", with: "thirty", paragraph: "The valley has flooded"}
  - replace: {find: "thirty-four", with: "thirty-two"}
  - replace: {find: "the had", with: "they had", paragraph: "It is often said"}
  - replace: {find: "twenty-one", with: "twenty-four"}
  - replace: {find: "before", with: "after", paragraph: "The keeper, who has"}
  - replace: {find: "five", with: "ten", paragraph: "When the reservoir began"}
  - replace: {find: "three", with: "four", paragraph: "When the reservoir began"}
  - replace: {find: "10.2", with: "10.1", paragraph: "We do not criticise"}
  - replace: {find: "thirty-five", with: "twenty-five", paragraph: "The water reached the"}
  - replace: {find: "twelve", with: "fifteen", paragraph: "The water reached the"}
  - replace: {find: "twelve", with: "fifteen", paragraph: "Even so, twelve per"}
  - replace: {find: "it’s", with: "its"}
  - replace: {find: "forty-five", with: "fifty-five"}
  - replace: {find: "in the the", with: "in the"}
  - replace: {find: "third", with: "second", paragraph: "Skelby, the third largest"}
  - replace: {find: "thirty-one", with: "thirty-four", paragraph: "Skelby, the third largest"}
  - replace: {find: "below", with: "above", paragraph: "Marram Bridge was warned"}
  - replace: {find: "timber", with: "iron", paragraph: "Marram Bridge was warned"}
  - replace: {find: "at four", with: "at five"}
  - replace: {find: "thirties", with: "twenties"}
  - replace: {find: "ten", with: "twenty", paragraph: "Larchfield House, a care"}
  - replace: {find: "Dunmere", with: "Marram Bridge", paragraph: "What happened at Fenwick"}
  - replace: {find: "thirty-five", with: "forty-five", paragraph: "The engineer woke, read"}
  - replace: {find: "sixty-four", with: "sixty-six"}
  - replace: {find: "sill", with: "still", paragraph: "The attendant, who was"}
  - replace: {find: "where", with: "were", paragraph: "The attendant, who was"}
  - replace: {find: "same bank", with: "opposite bank"}
  - replace: {find: "of the the", with: "of the"}
  - replace: {find: "before", with: "after", paragraph: "The Authority warns by"}
  - replace: {find: "Skelby", with: "Harlbeck", paragraph: "Even a prompt warning"}
  - replace: {find: "effect", with: "affect"}
  - replace: {find: "forty", with: "fifty", paragraph: "Only two settlements have"}
  - replace: {find: "or them", with: "of them", paragraph: "Only two settlements have"}
  - replace: {find: "church", with: "village"}
  - replace: {find: "way", with: "was", paragraph: "The Council opened four"}
  - replace: {find: "under", with: "over", paragraph: "The Council opened four"}
  - replace: {find: "Three", with: "Two"}
  - replace: {find: "thirty", with: "forty", paragraph: "Three of the centres"}
  - replace: {find: "first", with: "last", paragraph: "Three of the centres"}
  - replace: {find: "three-fifths", with: "two-fifths"}
  - replace: {find: "alter", with: "after", paragraph: "The work has gone"}
  - replace: {find: "sill", with: "still", paragraph: "The work has gone"}
  - replace: {find: "thirty-three", with: "twenty-three"}
  - replace: {find: "five", with: "four", paragraph: "Four funds were set"}
  - replace: {find: "a third", with: "half", paragraph: "Four funds were set"}
  - replace: {find: "slowest", with: "quickest"}
  - replace: {find: "£450", with: "£400"}
  - replace: {find: "3", with: "4", paragraph: "The rain was exceptional"}
  - replace: {find: "5.10", with: "5.9"}
  - replace: {find: "5.6", with: "5.7"}
  - replace: {find: "6.1", with: "6.2"}
  - replace: {find: "6.2", with: "6.3"}
  - replace: {find: "two", with: "three", paragraph: "No structure should go"}
allowed:
  - replace: {find: "same bank", with: "other bank"}
  - replace: {find: "same bank", with: "west bank"}
  - replace: {find: "a third", with: "a half", paragraph: "Four funds were set"}
  - replace: {find: "slowest", with: "fastest"}
  - replace: {find: "slowest", with: "first"}
