# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: kinship-report-1
family: tie_out
document: builtin/planted/kinship-report-1.docx
request: >-
  The text of the report on the next of kin was drafted from early figures. Everyone concerned has
  since gone over the schedule, and what stands there is right. The size of the Sayle estate and the
  rules for dividing it can be taken as right too. Please check everything that the text says
  against it, in words as well as in figures, and correct the text wherever it disagrees.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Keep the form and the
  precision of each number, and use the document’s own word for a thing. Tracked, please, and with
  the lightest possible hand: put right the word or figure, and leave the rest of the sentence
  alone. The changes and comments that are already there stay as they are.
tracking: required
edits:
  - replace: {find: "six", with: "seven", paragraph: "Obed Sayle was a"}
  - replace: {find: "fewer", with: "more"}
  - replace: {find: "eleven", with: "twelve"}
  - replace: {find: "for twelve", with: "for eleven"}
  - replace: {find: "Herbert.", with: "Percy."}
  - replace: {find: "great-uncle", with: "uncle"}
  - replace: {find: "thirty-seven", with: "thirty-eight"}
  - replace: {find: "thirty-six", with: "thirty-seven", paragraph: "Percy kept a cycle"}
  - replace: {find: "second cousin", with: "first cousin", paragraph: "Percy kept a cycle"}
  - replace: {find: "four", with: "three", paragraph: "Ada married a trawlerman"}
  - replace: {find: "seventy-seven", with: "seventy-eight"}
  - replace: {find: "13,800", with: "13,500"}
  - replace: {find: "eighty-nine", with: "eighty-eight"}
  - replace: {find: "38,000", with: "36,000"}
  - replace: {find: "81", with: "83", paragraph: "Hugh’s case needs care."}
  - replace: {find: "thirty-five", with: "thirty-six"}
  - replace: {find: "twenty-four", with: "twenty-three"}
  - replace: {find: "came seven", with: "came six"}
  - replace: {find: "second cousin once removed", with: "first cousin once removed"}
  - replace: {find: "forty-two", with: "forty-three"}
  - replace: {find: "seventy", with: "sixty-nine", paragraph: "Vera outlived her mother"}
  - replace: {find: "eighty-one", with: "eighty-two"}
  - replace: {find: "great-aunt", with: "aunt", paragraph: "Herbert was younger than"}
  - replace: {find: "third", with: "second", paragraph: "Joyce, the third child,"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "Joyce, the third child,"}
  - replace: {find: "her second cousin", with: "her first cousin", paragraph: "Joyce, the third child,"}
  - replace: {find: "his second cousin", with: "his first cousin", paragraph: "Joyce, the third child,"}
  - replace: {find: "less", with: "more", paragraph: "Stanley had been dead"}
  - replace: {find: "eighty-four", with: "eighty-three"}
  - replace: {find: "34,000", with: "36,000"}
  - replace: {find: "seventh", with: "sixth"}
  - replace: {find: "thirty-eight", with: "thirty-seven", paragraph: "Florence, the seventh of"}
  - replace: {find: "ten", with: "nine", paragraph: "Florence, the seventh of"}
  - replace: {find: "forty-four", with: "forty-three"}
  - replace: {find: "seven", with: "six", paragraph: "She had two children,"}
  - replace: {find: "two", with: "three", paragraph: "The smallest share is"}
  - replace: {find: "Lizzie", with: "Ada", paragraph: "The smallest share is"}
  - replace: {find: "225,000", with: "216,000"}
  - replace: {find: "thirteen", with: "twelve"}
allowed:
  - replace: {find: "second cousin", with: "cousin", paragraph: "Percy kept a cycle"}
  - replace: {find: "her second cousin", with: "her cousin", paragraph: "Joyce, the third child,"}
  - replace: {find: "his second cousin", with: "his cousin", paragraph: "Joyce, the third child,"}
