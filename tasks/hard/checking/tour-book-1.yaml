# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tour-book-1
family: tie_out
document: builtin/planted/tour-book-1.docx
request: >-
  The text of the orchestra’s tour notes was drafted from early figures. Everyone concerned has
  since gone over the schedule and tables at the back, and what stands there is right. Please check
  everything that the text says against it, in words as well as in figures, and correct the text
  wherever it disagrees.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Numbers stay in words or
  in figures as they are now, and to the same precision. Where the document has a word for
  something, use it. Tracked, please, and with the lightest possible hand: put right the word or
  figure, and leave the rest of the sentence alone. The changes and comments that are already there
  stay as they are.
tracking: required
edits:
  - replace: {find: "thirteen", with: "twelve", paragraph: "We give fourteen concerts"}
  - replace: {find: "three", with: "two", paragraph: "We give fourteen concerts"}
  - replace: {find: "3,760", with: "3,860"}
  - replace: {find: "more", with: "less", paragraph: "Counting the journey out,"}
  - replace: {find: "Tampere", with: "Aarhus", paragraph: "Counting the journey out,"}
  - replace: {find: "forty", with: "thirty-nine"}
  - replace: {find: "63", with: "60", paragraph: "There will be eighty-four"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "There will be eighty-four"}
  - replace: {find: "three", with: "four", paragraph: "We carry eleven works,"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "The pianist plays less"}
  - replace: {find: "Gothenburg", with: "Stockholm", paragraph: "The longest programme is"}
  - replace: {find: "9.32", with: "9.42"}
  - replace: {find: "82", with: "80"}
  - replace: {find: "better", with: "worse"}
  - replace: {find: "17,226", with: "17,136"}
  - replace: {find: "4.27", with: "4.37"}
  - replace: {find: "longer", with: "shorter", paragraph: "By the time that"}
  - replace: {find: "Sunday", with: "Saturday", paragraph: "By the time that"}
  - replace: {find: "81", with: "83", paragraph: "We cross to Sweden"}
  - replace: {find: "9.25", with: "9.15"}
  - replace: {find: "in 21", with: "in 18"}
  - replace: {find: "1,620", with: "1,590"}
  - replace: {find: "62", with: "64", paragraph: "The boat docks in"}
  - replace: {find: "seventeen", with: "eighteen"}
  - replace: {find: "Elgar", with: "Bruch", paragraph: "The boat docks in"}
  - replace: {find: "third", with: "second", paragraph: "The last night is"}
  - replace: {find: "3,470", with: "3,380"}
  - replace: {find: "447,000", with: "438,000"}
  - replace: {find: "Norway", with: "Finland", paragraph: "The fees come to"}
  - replace: {find: "3,484", with: "3,394"}
  - replace: {find: "five", with: "four", paragraph: "So far 16,180 tickets"}
  - replace: {find: "worse", with: "better"}
