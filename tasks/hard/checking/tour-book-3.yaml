# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tour-book-3
family: last_read
document: builtin/planted/tour-book-3.docx
request: >-
  Before the orchestra’s tour notes can go out, somebody has to tie the text to the schedule and
  tables at the back. What stands there is final. Would you correct every figure, name, date,
  comparison or other detail in the text that it does not bear out? While you are there, read it for
  slips. A spelling checker will have missed wrong words, missing and doubled words, apostrophes and
  names: please catch those. Style and optional punctuation are not to be touched.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Keep the form and the precision of each number, and
  use the document’s own word for a thing. Track your changes, keep each to the word or figure that
  is wrong, and leave everything else as it is. Other people’s changes stay pending, and their
  comments stay.
tracking: required
edits:
  - replace: {find: "six", with: "seven", paragraph: "We give fourteen concerts"}
  - replace: {find: "thirteen", with: "twelve"}
  - replace: {find: "three", with: "four", paragraph: "We give fourteen concerts"}
  - replace: {find: "Three", with: "Four"}
  - replace: {find: "how has", with: "who has"}
  - replace: {find: "five", with: "four", paragraph: "There will be eighty-four"}
  - replace: {find: "Sibelius", with: "Elgar", paragraph: "We carry eleven works,"}
  - replace: {find: "three", with: "four", paragraph: "We carry eleven works,"}
  - replace: {find: "is ten", with: "is eleven"}
  - replace: {find: "Saturday", with: "Friday", paragraph: "The pianist plays less"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "The pianist plays less"}
  - replace: {find: "three", with: "two", paragraph: "The pianist plays less"}
  - replace: {find: "nine", with: "ten", paragraph: "The pianist plays less"}
  - replace: {find: "Gothenburg", with: "Stockholm", paragraph: "The longest programme is"}
  - replace: {find: "Five", with: "Four", paragraph: "The longest programme is"}
  - replace: {find: "five", with: "four", paragraph: "The longest programme is"}
  - replace: {find: "170", with: "150"}
  - replace: {find: "700", with: "680", paragraph: "We open at 8.00"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "We go on by"}
  - replace: {find: "better", with: "worse"}
  - replace: {find: "the first", with: "the second", paragraph: "The first German date"}
  - replace: {find: "three", with: "two", paragraph: "The first German date"}
  - replace: {find: "Thursday", with: "Wednesday", paragraph: "The first German date"}
  - replace: {find: "coach", with: "train", paragraph: "By the time that"}
  - replace: {find: "Beethoven", with: "Sibelius", paragraph: "By the time that"}
  - replace: {find: "four", with: "three", paragraph: "By the time that"}
  - replace: {find: "nine", with: "ten", paragraph: "We cross to Sweden"}
  - replace: {find: "sixty-one", with: "sixty"}
  - replace: {find: "Sir Lucas", with: "Ms Oyama", paragraph: "We cross to Sweden"}
  - replace: {find: "fist", with: "first"}
  - replace: {find: "19 March", with: "21 March"}
  - replace: {find: "sixty-seven", with: "sixty-six"}
  - replace: {find: "train", with: "coach", paragraph: "The boat docks in"}
  - replace: {find: "1.8", with: "2.0"}
  - replace: {find: "3,470", with: "3,380"}
  - replace: {find: "31 March", with: "30 March"}
  - replace: {find: "447,000", with: "438,000"}
  - replace: {find: "alter", with: "after"}
  - replace: {find: "five", with: "four", paragraph: "So far 16,180 tickets"}
  - replace: {find: "worse", with: "better"}
allowed:
  - replace: {find: "Sir Lucas", with: "Keiko Oyama", paragraph: "We cross to Sweden"}
