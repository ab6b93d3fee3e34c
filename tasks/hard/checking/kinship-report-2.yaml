# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: kinship-report-2
family: tie_out
document: builtin/planted/kinship-report-2.docx
request: >-
  The text of the report on the next of kin was drafted from early figures. Everyone concerned has
  since gone over the schedule, and what stands there is right. The size of the Sayle estate and the
  rules for dividing it can be taken as right too. Would you correct every figure, name, date,
  comparison or other detail in the text that it does not bear out?

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Keep the form and the precision of each number, and
  use the document’s own word for a thing. I need to see what you did, so please track it. Change
  only the word or figure at fault, and recast nothing. The changes and comments that are already
  there stay as they are.
tracking: required
edits:
  - replace: {find: "Wednesday", with: "Tuesday"}
  - replace: {find: "sixteen", with: "seventeen"}
  - replace: {find: "Just three", with: "Just two"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "Obed Sayle was a"}
  - replace: {find: "two", with: "three", paragraph: "Obed Sayle was a"}
  - replace: {find: "eleven of", with: "twelve of"}
  - replace: {find: "three", with: "two", paragraph: "He lived to see"}
  - replace: {find: "Herbert.", with: "Percy."}
  - replace: {find: "older", with: "younger", paragraph: "George, the father of"}
  - replace: {find: "great-uncle", with: "uncle", paragraph: "George, the father of"}
  - replace: {find: "second", with: "third", paragraph: "Walter was the second"}
  - replace: {find: "great-nephew", with: "nephew"}
  - replace: {find: "thirty-six", with: "thirty-seven", paragraph: "Percy kept a cycle"}
  - replace: {find: "87,400", with: "86,400"}
  - replace: {find: "four", with: "three", paragraph: "Ada married a trawlerman"}
  - replace: {find: "fifty-nine", with: "sixty"}
  - replace: {find: "52,000", with: "54,000"}
  - replace: {find: "sixty-eight", with: "sixty-nine"}
  - replace: {find: "great-great-aunt", with: "great-aunt"}
  - replace: {find: "seven", with: "six", paragraph: "Nora was a district"}
  - replace: {find: "Lynn", with: "Norwich", paragraph: "Nora was a district"}
  - replace: {find: "second cousin once removed", with: "first cousin once removed", paragraph: "Nora was a district"}
  - replace: {find: "81", with: "83", paragraph: "Hugh’s case needs care."}
  - replace: {find: "second cousin once removed", with: "first cousin once removed", paragraph: "Hugh’s case needs care."}
  - replace: {find: "seventy-two", with: "seventy-one"}
  - replace: {find: "ninety-three", with: "ninety-four"}
  - replace: {find: "older", with: "younger", paragraph: "Tom Orde, who was"}
  - replace: {find: "second cousin once removed", with: "first cousin once removed", paragraph: "Tom Orde, who was"}
  - replace: {find: "forty-two", with: "forty-three"}
  - replace: {find: "29,000", with: "27,000"}
  - replace: {find: "9,200", with: "9,000"}
  - replace: {find: "first", with: "second", paragraph: "Vera outlived her mother"}
  - replace: {find: "great-aunt", with: "aunt", paragraph: "Herbert was younger than"}
  - replace: {find: "third", with: "second"}
  - replace: {find: "seventeen", with: "eighteen"}
  - replace: {find: "20,000", with: "18,000"}
  - replace: {find: "twenty-two", with: "twenty-one"}
  - replace: {find: "Saturday", with: "Sunday"}
  - replace: {find: "ten", with: "nine", paragraph: "Florence, the sixth of"}
  - replace: {find: "great-uncle", with: "uncle", paragraph: "Florence, the sixth of"}
  - replace: {find: "London", with: "Perth", paragraph: "She had two children,"}
  - replace: {find: "forty-four", with: "forty-three"}
  - replace: {find: "sixty-three", with: "sixty-two"}
  - replace: {find: "second cousin", with: "third cousin", paragraph: "She had two children,"}
  - replace: {find: "Lizzie", with: "Ada", paragraph: "The smallest share is"}
  - replace: {find: "thirteen", with: "twelve"}
allowed:
  - replace: {find: "great-great-aunt", with: "grandaunt"}
  - replace: {find: "great-great-aunt", with: "grand-aunt"}
