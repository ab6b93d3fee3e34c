# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: kinship-report-3
family: last_read
document: builtin/planted/kinship-report-3.docx
request: >-
  Before the report on the next of kin can go out, somebody has to tie the text to the schedule.
  What stands there is final. The size of the Sayle estate and the rules for dividing it can be
  taken as right too. Please check everything that the text says against it, in words as well as in
  figures, and correct the text wherever it disagrees. While you are there, read it for slips. Put
  right the outright slips of the pen (a wrong, missing or repeated word, an apostrophe, a misspelt
  name). Style and optional punctuation are not to be touched.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Give each number in the
  form and to the precision that it has now, and keep to the author’s own terms. Everything should
  be tracked. Do not rewrite; the faulty word or figure is all that should change. Other people’s
  changes stay pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "in the the", with: "in the", paragraph: " Ages and intervals"}
  - replace: {find: "ninety-six", with: "ninety-five"}
  - replace: {find: "an she", with: "and she", paragraph: "Miss Sayle died in"}
  - replace: {find: "in the the", with: "in the", paragraph: "Miss Sayle died in"}
  - replace: {find: "was a", with: "was an", paragraph: "Her mother was a"}
  - replace: {find: "it the", with: "in the", paragraph: "Her mother was a"}
  - replace: {find: "Just three", with: "Just two"}
  - replace: {find: "way", with: "was", paragraph: "Obed Sayle way a"}
  - replace: {find: "six", with: "seven", paragraph: "Obed Sayle way a"}
  - replace: {find: "for twelve", with: "for eleven"}
  - replace: {find: "Herbert.", with: "Percy."}
  - replace: {find: "great-uncle", with: "uncle"}
  - replace: {find: "thirty-seven", with: "thirty-eight", paragraph: "Walter was the third"}
  - replace: {find: "great-nephew", with: "nephew"}
  - replace: {find: "thirty-six", with: "thirty-seven", paragraph: "Percy kept a cycle"}
  - replace: {find: "second cousin", with: "first cousin", paragraph: "Percy kept a cycle"}
  - replace: {find: "wold", with: "would"}
  - replace: {find: "four", with: "three", paragraph: "Ada married a trawlerman"}
  - replace: {find: "fifty-nine", with: "sixty"}
  - replace: {find: "seventy-seven", with: "seventy-eight"}
  - replace: {find: "younger", with: "older", paragraph: "Jack, the eldest, was"}
  - replace: {find: "great-great-aunt", with: "great-aunt"}
  - replace: {find: "eighty-nine", with: "eighty-eight"}
  - replace: {find: "seven", with: "six", paragraph: "Nora was a district"}
  - replace: {find: "second cousin once removed", with: "first cousin once removed"}
  - replace: {find: "81", with: "83", paragraph: "Hugh’s case needs care."}
  - replace: {find: "older", with: "younger", paragraph: "Tom Orde, who was"}
  - replace: {find: "how", with: "who", paragraph: "Tom Orde, who was"}
  - replace: {find: "9,200", with: "9,000"}
  - replace: {find: "first", with: "second", paragraph: "Vera outlived her mother"}
  - replace: {find: "Calgary", with: "Vancouver", paragraph: "Vera outlived her mother"}
  - replace: {find: "thirty-nine", with: "thirty-eight"}
  - replace: {find: "39,000", with: "36,000"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "Joyce, the second child,"}
  - replace: {find: "second cousin", with: "first cousin", paragraph: "Joyce, the second child,"}
  - replace: {find: "older", with: "younger", paragraph: "Joyce, the second child,"}
  - replace: {find: "20,000", with: "18,000"}
  - replace: {find: "it the", with: "in the", paragraph: "Stanley had been dead"}
  - replace: {find: "twenty-two", with: "twenty-one"}
  - replace: {find: "seventh", with: "sixth"}
  - replace: {find: "London", with: "Perth", paragraph: "She had two children,"}
  - replace: {find: "52,000", with: "54,000"}
  - replace: {find: "forty-four", with: "forty-three"}
  - replace: {find: "8,800", with: "9,000"}
  - replace: {find: "two", with: "three", paragraph: "The smallest share is"}
  - replace: {find: "thirteen", with: "twelve"}
allowed:
  - replace: {find: "second cousin", with: "cousin", paragraph: "Percy kept a cycle"}
  - replace: {find: "younger", with: "elder", paragraph: "Jack, the eldest, was"}
  - replace: {find: "great-great-aunt", with: "grandaunt"}
  - replace: {find: "great-great-aunt", with: "grand-aunt"}
  - replace: {find: "second cousin", with: "cousin", paragraph: "Joyce, the second child,"}
