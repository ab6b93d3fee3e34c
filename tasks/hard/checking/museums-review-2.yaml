# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: museums-review-2
family: tie_out
document: builtin/planted/museums-review-2.docx
request: >-
  The text of the museums’ review was drafted from early figures. Everyone concerned has since gone
  over the tables at the end, and what stands there is right. Would you correct every figure, name,
  date, comparison or other detail in the text that it does not bear out?

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Numbers stay in words or in figures as they are now, and to the
  same precision. Where the document has a word for something, use it. Tracked, please, and with the
  lightest possible hand: put right the word or figure, and leave the rest of the sentence alone.
  Other people’s changes stay pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "389,000", with: "379,000"}
  - replace: {find: "forty-three", with: "forty-four"}
  - replace: {find: "Old Schoolroom", with: "Print Gallery", paragraph: "Trustees are often asked"}
  - replace: {find: "fell", with: "rose", paragraph: "A visit is counted"}
  - replace: {find: "below", with: "above", paragraph: "A visit is counted"}
  - replace: {find: "67", with: "64", paragraph: "A visit is counted"}
  - replace: {find: "down", with: "up", paragraph: "Three of our museums"}
  - replace: {find: "26", with: "23", paragraph: "Entry is free at"}
  - replace: {find: "Wool Hall", with: "Print Gallery", paragraph: "Children made 27% of"}
  - replace: {find: "Old Schoolroom", with: "Wool Hall", paragraph: "Because the museums keep"}
  - replace: {find: "Two", with: "Three"}
  - replace: {find: "404", with: "414"}
  - replace: {find: "more", with: "less", paragraph: "Each visit brought in"}
  - replace: {find: "286,000", with: "277,000"}
  - replace: {find: "32", with: "34", paragraph: "Each visit brought in"}
  - replace: {find: "rose", with: "fell", paragraph: "The wheel turned on"}
  - replace: {find: "seven", with: "six", paragraph: "Those who answered the"}
  - replace: {find: "by 7", with: "by 9"}
  - replace: {find: "five", with: "four", paragraph: "Our smallest building but"}
  - replace: {find: "down", with: "up", paragraph: "Our smallest building but"}
  - replace: {find: "twenty", with: "twenty-one"}
  - replace: {find: "5.9", with: "6.1"}
  - replace: {find: "more", with: "less", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "5.1", with: "5.3"}
  - replace: {find: "11,800", with: "11,500"}
  - replace: {find: "fewer", with: "more", paragraph: "Slates, inkwells and a"}
  - replace: {find: "1.40", with: "1.20"}
  - replace: {find: "325", with: "316"}
  - replace: {find: "32", with: "34", paragraph: "None of this could"}
  - replace: {find: "35", with: "32", paragraph: "None of this could"}
  - replace: {find: "surplus", with: "deficit", paragraph: "The Hall is the"}
  - replace: {find: "86", with: "88", paragraph: "There are things to"}
  - replace: {find: "61", with: "58", paragraph: "There are things to"}
  - replace: {find: "ten", with: "nine", paragraph: "We staged six temporary"}
  - replace: {find: "Four", with: "Three", paragraph: "We staged six temporary"}
  - replace: {find: "Ink on Stone", with: "Salt and Silver", paragraph: "The best attended was"}
  - replace: {find: "Curse Tablets", with: "Fleece", paragraph: "The best attended was"}
  - replace: {find: "330", with: "321"}
  - replace: {find: "five", with: "six", paragraph: "The Gallery’s summer show"}
  - replace: {find: "more", with: "fewer", paragraph: "The Gallery’s summer show"}
  - replace: {find: "5.68", with: "5.59"}
  - replace: {find: "Tram Depot and", with: "Castle Keep and"}
  - replace: {find: "34,100", with: "34,300"}
  - replace: {find: "Roman Baths", with: "Tram Depot", paragraph: "Wages are 62% of"}
  - replace: {find: "169,000", with: "171,000"}
  - replace: {find: "56", with: "53", paragraph: "We look after 169,000"}
  - replace: {find: "smaller", with: "larger"}
  - replace: {find: "thirteen", with: "fourteen"}
  - replace: {find: "rose", with: "fell", paragraph: "Our use of energy"}
  - replace: {find: "broken", with: "kept", paragraph: "Our use of energy"}
  - replace: {find: "Print Gallery", with: "Lifeboat House", paragraph: "Our use of energy"}
  - replace: {find: "63", with: "65", paragraph: "Our use of energy"}
  - replace: {find: "4,820", with: "4,920"}
  - replace: {find: "Roman Baths", with: "Wool Hall", paragraph: "We had 4,820 replies"}
  - replace: {find: "four", with: "three", paragraph: "There were 170 written"}
  - replace: {find: "26,100", with: "25,900"}
  - replace: {find: "three of", with: "four of"}
  - replace: {find: "64,000", with: "61,000", paragraph: "The council has warned"}
  - replace: {find: "fourteen", with: "fifteen"}
allowed:
  - replace: {find: "fell", with: "grew", paragraph: "A visit is counted"}
  - replace: {find: "fell", with: "increased", paragraph: "A visit is counted"}
  - replace: {find: "below", with: "over", paragraph: "A visit is counted"}
  - replace: {find: "rose", with: "dropped", paragraph: "The wheel turned on"}
  - replace: {find: "rose", with: "declined", paragraph: "The wheel turned on"}
  - replace: {find: "rose", with: "decreased", paragraph: "The wheel turned on"}
  - replace: {find: "surplus", with: "loss", paragraph: "The Hall is the"}
  - replace: {find: "surplus", with: "shortfall", paragraph: "The Hall is the"}
  - replace: {find: "more", with: "less", paragraph: "The Gallery’s summer show"}
  - replace: {find: "smaller", with: "greater"}
  - replace: {find: "smaller", with: "bigger"}
  - replace: {find: "rose", with: "dropped", paragraph: "Our use of energy"}
  - replace: {find: "rose", with: "declined", paragraph: "Our use of energy"}
  - replace: {find: "rose", with: "decreased", paragraph: "Our use of energy"}
