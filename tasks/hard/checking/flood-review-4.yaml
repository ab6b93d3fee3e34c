# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: flood-review-4
family: tie_out
document: builtin/planted/flood-review-4.docx
request: >-
  The text of the flood report was drafted from early figures. Everyone concerned has since gone
  over the annexes, and what stands there is right. Please check everything that the text says
  against it, in words as well as in figures, and correct the text wherever it disagrees. Check too
  that each reference to a paragraph or section sends the reader to the right one.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Numbers stay in words or
  in figures as they are now, and to the same precision. Where the document has a word for
  something, use it. Track your changes, keep each to the word or figure that is wrong, and leave
  everything else as it is. Leave the author’s pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "2015", with: "2007", paragraph: "We make our recommendations"}
  - replace: {find: "older", with: "younger", paragraph: "The two witnesses from"}
  - replace: {find: "downstream", with: "upstream"}
  - replace: {find: "just over", with: "just under", paragraph: "The upper three settlements"}
  - replace: {find: "concrete", with: "earth"}
  - replace: {find: "most", with: "least", paragraph: "The valley has flooded"}
  - replace: {find: "twenty", with: "ten", paragraph: "The valley has flooded"}
  - replace: {find: "three times", with: "twice"}
  - replace: {find: "less", with: "more", paragraph: "October had been wet,"}
  - replace: {find: "wetter", with: "drier"}
  - replace: {find: "e-mailed", with: "telephoned"}
  - replace: {find: "five", with: "ten", paragraph: "When the reservoir began"}
  - replace: {find: "twelve", with: "fifteen", paragraph: "The water reached the"}
  - replace: {find: "upstream", with: "downstream"}
  - replace: {find: "before the", with: "after the", paragraph: "Five kilometres upstream, Ottery"}
  - replace: {find: "twelve", with: "fifteen", paragraph: "Even so, twelve per"}
  - replace: {find: "eighty", with: "ninety", paragraph: "Even so, twelve per"}
  - replace: {find: "nine", with: "seven", paragraph: "Meanwhile the highways inspector"}
  - replace: {find: "forty-five", with: "fifty-five", paragraph: "Meanwhile the highways inspector"}
  - replace: {find: "third", with: "second", paragraph: "Skelby, the third largest"}
  - replace: {find: "below", with: "above", paragraph: "Marram Bridge was warned"}
  - replace: {find: "timber", with: "iron", paragraph: "Marram Bridge was warned"}
  - replace: {find: "fifteen", with: "twenty-five", paragraph: "The wall, which had"}
  - replace: {find: "hour after", with: "hour before"}
  - replace: {find: "twenty", with: "ten", paragraph: "The attendant, who was"}
  - replace: {find: "same bank", with: "opposite bank"}
  - replace: {find: "afternoon", with: "evening", paragraph: "Dunmere, on the same"}
  - replace: {find: "fewer", with: "more"}
  - replace: {find: "four", with: "three", paragraph: "The Authority warns by"}
  - replace: {find: "eleven", with: "ten", paragraph: "The log shows how"}
  - replace: {find: "three", with: "two", paragraph: "The log shows how"}
  - replace: {find: "church", with: "village"}
  - replace: {find: "eight", with: "nine", paragraph: "The Council opened four"}
  - replace: {find: "under", with: "over", paragraph: "The Council opened four"}
  - replace: {find: "first", with: "last", paragraph: "Two of the centres"}
  - replace: {find: "Saturday", with: "Sunday"}
  - replace: {find: "three-fifths", with: "two-fifths"}
  - replace: {find: "less", with: "more", paragraph: "Putting the eight structures"}
  - replace: {find: "week after", with: "week before"}
  - replace: {find: "£600", with: "£500"}
  - replace: {find: "least", with: "most"}
  - replace: {find: "four times", with: "three times"}
  - replace: {find: "£450", with: "£400"}
  - replace: {find: "over a", with: "under a"}
  - replace: {find: "eighteen", with: "sixteen"}
  - replace: {find: "less", with: "more", paragraph: "Recovery is far from"}
  - replace: {find: "3", with: "4", paragraph: "The rain was exceptional"}
  - replace: {find: "eighty-four", with: "ninety-four"}
  - replace: {find: "sixty-three", with: "seventy-three"}
  - replace: {find: "6.1", with: "6.2"}
  - replace: {find: "two", with: "three", paragraph: "No structure should go"}
allowed:
  - replace: {find: "concrete", with: "earthen"}
  - replace: {find: "three times", with: "two times"}
  - replace: {find: "e-mailed", with: "rang"}
  - replace: {find: "e-mailed", with: "phoned"}
  - replace: {find: "e-mailed", with: "called"}
  - replace: {find: "same bank", with: "other bank"}
  - replace: {find: "same bank", with: "west bank"}
