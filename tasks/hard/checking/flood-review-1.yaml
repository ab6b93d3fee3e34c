# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: flood-review-1
family: tie_out
document: builtin/planted/flood-review-1.docx
request: >-
  The text of the flood report was drafted from early figures. Everyone concerned has since gone
  over the annexes, and what stands there is right. Please check everything that the text says
  against it, in words as well as in figures, and correct the text wherever it disagrees. Check too
  that each reference to a paragraph or section sends the reader to the right one.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Numbers stay in words or in figures as they are now, and to the
  same precision. Where the document has a word for something, use it. Everything should be tracked.
  Do not rewrite; the faulty word or figure is all that should change. Leave the author’s pending
  changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "In three", with: "In two"}
  - replace: {find: "older", with: "younger", paragraph: "The two witnesses from"}
  - replace: {find: "two", with: "one", paragraph: "Memories of such a"}
  - replace: {find: "twenty-six", with: "twenty-nine"}
  - replace: {find: "twenty", with: "ten", paragraph: "The valley has flooded"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "October had been wet,"}
  - replace: {find: "twenty-one", with: "twenty-four"}
  - replace: {find: "forty", with: "fifty", paragraph: "The keeper, who has"}
  - replace: {find: "10.2", with: "10.1"}
  - replace: {find: "to", with: "past", paragraph: "The water reached the"}
  - replace: {find: "twelve", with: "fifteen", paragraph: "The water reached the"}
  - replace: {find: "six", with: "eight", paragraph: "The water reached the"}
  - replace: {find: "twelve", with: "fifteen", paragraph: "Even so, twelve per"}
  - replace: {find: "telephone", with: "radio", paragraph: "Meanwhile the highways inspector"}
  - replace: {find: "third", with: "second", paragraph: "Skelby, the third largest"}
  - replace: {find: "Dunmere", with: "Skelby", paragraph: "Marram Bridge was warned"}
  - replace: {find: "timber", with: "iron", paragraph: "Marram Bridge was warned"}
  - replace: {find: "radioed", with: "telephoned"}
  - replace: {find: "fifteen", with: "twenty-five", paragraph: "The wall, which had"}
  - replace: {find: "hour after", with: "hour before"}
  - replace: {find: "Dunmere", with: "Marram Bridge", paragraph: "What happened at Fenwick"}
  - replace: {find: "fifty-five", with: "sixty-five", paragraph: "The engineer woke, read"}
  - replace: {find: "older", with: "younger", paragraph: "The engineer woke, read"}
  - replace: {find: "twenty", with: "ten", paragraph: "The attendant, who was"}
  - replace: {find: "Wednesday", with: "Tuesday"}
  - replace: {find: "same bank", with: "opposite bank"}
  - replace: {find: "deepest", with: "shallowest", paragraph: "Dunmere, on the same"}
  - replace: {find: "twelve", with: "eleven", paragraph: "From the first wet"}
  - replace: {find: "before", with: "after", paragraph: "The Authority warns by"}
  - replace: {find: "forty", with: "thirty", paragraph: "Even a prompt warning"}
  - replace: {find: "video", with: "telephone", paragraph: "Only two settlements have"}
  - replace: {find: "eleven", with: "ten", paragraph: "The log shows how"}
  - replace: {find: "church", with: "village"}
  - replace: {find: "Three", with: "Two", paragraph: "Three of the centres"}
  - replace: {find: "twenty-five", with: "fifteen", paragraph: "Three of the centres"}
  - replace: {find: "three-fifths", with: "two-fifths"}
  - replace: {find: "twelve", with: "ten", paragraph: "The work has gone"}
  - replace: {find: "thirty-three", with: "twenty-three"}
  - replace: {find: "least", with: "most", paragraph: "Four funds were set"}
  - replace: {find: "four times", with: "three times"}
  - replace: {find: "slowest", with: "quickest"}
  - replace: {find: "over a", with: "under a"}
  - replace: {find: "quarter", with: "third", paragraph: "Recovery is far from"}
  - replace: {find: "eighty-four", with: "ninety-four"}
  - replace: {find: "3.3", with: "3.4"}
  - replace: {find: "August", with: "February", paragraph: "The embankment should not"}
  - replace: {find: "5.6", with: "5.7"}
  - replace: {find: "2,600", with: "2,400"}
  - replace: {find: "three", with: "four", paragraph: "A warden should be"}
  - replace: {find: "two", with: "three", paragraph: "No structure should go"}
  - replace: {find: "7.1", with: "7.2"}
  - replace: {find: "10.3", with: "10.2"}
allowed:
  - replace: {find: "radioed", with: "rang"}
  - replace: {find: "radioed", with: "phoned"}
  - replace: {find: "radioed", with: "called"}
  - replace: {find: "same bank", with: "other bank"}
  - replace: {find: "same bank", with: "west bank"}
  - replace: {find: "slowest", with: "fastest"}
  - replace: {find: "slowest", with: "first"}
  - replace: {find: "2,600", with: "2,411"}
