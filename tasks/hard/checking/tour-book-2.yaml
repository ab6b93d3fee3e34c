# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tour-book-2
family: tie_out
document: builtin/planted/tour-book-2.docx
request: >-
  Before the orchestra’s tour notes can go out, somebody has to tie the text to the schedule and
  tables at the back. What stands there is final. Please check everything that the text says against
  it, in words as well as in figures, and correct the text wherever it disagrees.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Numbers stay in words or in figures as they are now, and to the
  same precision. Where the document has a word for something, use it. Track your changes, keep each
  to the word or figure that is wrong, and leave everything else as it is. Leave the author’s
  pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "Friday", with: "Thursday", paragraph: "We give fourteen concerts"}
  - replace: {find: "thirteen", with: "twelve"}
  - replace: {find: "Three", with: "Four"}
  - replace: {find: "Seven", with: "Six"}
  - replace: {find: "eighty-five", with: "eighty-four"}
  - replace: {find: "63", with: "60", paragraph: "There will be eighty-five"}
  - replace: {find: "in five", with: "in four"}
  - replace: {find: "three", with: "four", paragraph: "We carry eleven works,"}
  - replace: {find: "five", with: "four", paragraph: "The pianist plays less"}
  - replace: {find: "Gothenburg", with: "Stockholm", paragraph: "The longest programme is"}
  - replace: {find: "Five", with: "Four", paragraph: "The longest programme is"}
  - replace: {find: "170", with: "150"}
  - replace: {find: "9.32", with: "9.42"}
  - replace: {find: "700", with: "680", paragraph: "We open at 8.00"}
  - replace: {find: "coach", with: "train", paragraph: "We go on by"}
  - replace: {find: "Sunday", with: "Saturday", paragraph: "By the time that"}
  - replace: {find: "nine", with: "ten", paragraph: "We cross to Sweden"}
  - replace: {find: "seventh", with: "eighth"}
  - replace: {find: "81", with: "83", paragraph: "We cross to Sweden"}
  - replace: {find: "Sir Lucas", with: "Ms Oyama", paragraph: "We cross to Sweden"}
  - replace: {find: "in 21", with: "in 18"}
  - replace: {find: "eight", with: "seven", paragraph: "Our one flight takes"}
  - replace: {find: "1,620", with: "1,590"}
  - replace: {find: "24 March", with: "26 March"}
  - replace: {find: "seventeen", with: "eighteen"}
  - replace: {find: "Elgar", with: "Bruch", paragraph: "The boat docks in"}
  - replace: {find: "6.40", with: "6.30"}
  - replace: {find: "1.8", with: "2.0"}
  - replace: {find: "447,000", with: "438,000"}
  - replace: {find: "Norway", with: "Finland", paragraph: "The fees come to"}
  - replace: {find: "3,484", with: "3,394"}
  - replace: {find: "five", with: "four", paragraph: "So far 16,180 tickets"}
allowed:
  - replace: {find: "Sir Lucas", with: "Keiko Oyama", paragraph: "We cross to Sweden"}
