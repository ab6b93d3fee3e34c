# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lifeboat-report-3
family: last_read
document: builtin/planted/lifeboat-report-3.docx
request: >-
  Before the lifeboat report can go out, somebody has to tie the text to the record at the end. What
  stands there is final. Please check everything that the text says against it, in words as well as
  in figures, and correct the text wherever it disagrees. While you are there, read it for slips.
  Put right the outright slips of the pen (a wrong, missing or repeated word, an apostrophe, a
  misspelt name). Style and optional punctuation are not to be touched.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Give each number in the form and to the precision
  that it has now, and keep to the author’s own terms. Tracked, please, and with the lightest
  possible hand: put right the word or figure, and leave the rest of the sentence alone. Leave the
  author’s pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "than", with: "that", paragraph: "The record of services"}
  - replace: {find: "day an", with: "day and", paragraph: "The record of services"}
  - replace: {find: "too", with: "to", paragraph: "The record of services"}
  - replace: {find: "ninety-one", with: "ninety-two"}
  - replace: {find: "Tuesday", with: "Saturday", paragraph: "The busiest month was"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "The busiest month was"}
  - replace: {find: "on eight", with: "on seven"}
  - replace: {find: "eighteen", with: "seventeen", paragraph: "The busiest month was"}
  - replace: {find: "north more", with: "north less"}
  - replace: {find: "Gull Rock", with: "Carn Cove", paragraph: "On leaving the harbour"}
  - replace: {find: "Long Sands", with: "Carn Cove", paragraph: "On leaving the harbour"}
  - replace: {find: "Eleven", with: "Twelve"}
  - replace: {find: "6", with: "8", paragraph: "The first to need"}
  - replace: {find: "four", with: "three", paragraph: "The first to need"}
  - replace: {find: "Monday", with: "Tuesday", paragraph: "Taking a man off"}
  - replace: {find: "shorter", with: "longer"}
  - replace: {find: "third", with: "second", paragraph: "The young man who"}
  - replace: {find: "newer", with: "never"}
  - replace: {find: "eighteen", with: "seventeen", paragraph: "The nearest thing to"}
  - replace: {find: "third", with: "fourth", paragraph: "The yacht that lost"}
  - replace: {find: "form", with: "from"}
  - replace: {find: "four", with: "three", paragraph: "The yacht that lost"}
  - replace: {find: "95", with: "97"}
  - replace: {find: "there", with: "three", paragraph: "By the end of"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "By the end of"}
  - replace: {find: "twelve", with: "eleven", paragraph: "When a squall went"}
  - replace: {find: "Gull Rock", with: "Black Head", paragraph: "When a squall went"}
  - replace: {find: "May", with: "June", paragraph: "When a squall went"}
  - replace: {find: "58", with: "60", paragraph: "When a squall went"}
  - replace: {find: "south", with: "north", paragraph: "Our visitors from Holland"}
  - replace: {find: "Ben Jago", with: "Eli Moyle", paragraph: "The service to the"}
  - replace: {find: "Saturday", with: "Friday", paragraph: "The service to the"}
  - replace: {find: "less", with: "more", paragraph: "The service to the"}
  - replace: {find: "where", with: "were", paragraph: "The upturned hull reported"}
  - replace: {find: "three", with: "four", paragraph: "Every year somebody believes"}
  - replace: {find: "58", with: "60", paragraph: "The climber who fell"}
  - replace: {find: "longer", with: "shorter"}
  - replace: {find: "Ann Jago", with: "Ben Jago", paragraph: "The horse was stuck"}
  - replace: {find: "7", with: "9", paragraph: "The hardest piece of"}
  - replace: {find: "nine", with: "eight", paragraph: "The hardest piece of"}
  - replace: {find: "Tuesday", with: "Wednesday", paragraph: "The hardest piece of"}
  - replace: {find: "five", with: "six", paragraph: "From the beginning of"}
  - replace: {find: "three", with: "four", paragraph: "From the beginning of"}
  - replace: {find: "eight", with: "seven", paragraph: "Nobody answered more calls"}
  - replace: {find: "eleven", with: "twelve", paragraph: "The Jagos, who are"}
  - replace: {find: "December", with: "January", paragraph: "The Jagos, who are"}
  - replace: {find: "on five", with: "on six"}
  - replace: {find: "Black Head", with: "Long Sands", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "in three", with: "in four", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "north", with: "south", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "ten", with: "eleven", paragraph: "Our two probationers have"}
  - replace: {find: "had more", with: "had less"}
allowed:
  - replace: {find: "longer", with: "quicker"}
