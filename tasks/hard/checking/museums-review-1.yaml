# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: museums-review-1
family: tie_out
document: builtin/planted/museums-review-1.docx
request: >-
  Before the museums’ review can go out, somebody has to tie the text to the tables at the end. What
  stands there is final. Please check everything that the text says against it, in words as well as
  in figures, and correct the text wherever it disagrees.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Keep the form and the precision of each number, and
  use the document’s own word for a thing. I need to see what you did, so please track it. Change
  only the word or figure at fault, and recast nothing. The changes and comments that are already
  there stay as they are.
tracking: required
edits:
  - replace: {find: "389,000", with: "379,000"}
  - replace: {find: "quieter", with: "busier"}
  - replace: {find: "Old Schoolroom", with: "Print Gallery", paragraph: "Trustees are often asked"}
  - replace: {find: "5.2", with: "4.9"}
  - replace: {find: "541", with: "531"}
  - replace: {find: "fell", with: "rose", paragraph: "A visit is counted"}
  - replace: {find: "below", with: "above", paragraph: "A visit is counted"}
  - replace: {find: "down", with: "up", paragraph: "Three of our museums"}
  - replace: {find: "worse", with: "better", paragraph: "Three of our museums"}
  - replace: {find: "26", with: "23", paragraph: "Entry is free at"}
  - replace: {find: "29", with: "27", paragraph: "Children made 29% of"}
  - replace: {find: "Print Gallery", with: "Tram Depot", paragraph: "Because the museums keep"}
  - replace: {find: "220", with: "190"}
  - replace: {find: "42", with: "39", paragraph: "The Keep had a"}
  - replace: {find: "more", with: "less", paragraph: "Each visit brought in"}
  - replace: {find: "rose", with: "fell", paragraph: "The wheel turned on"}
  - replace: {find: "2,200", with: "2,000", paragraph: "Those who answered the"}
  - replace: {find: "or 70", with: "or 72"}
  - replace: {find: "78", with: "75"}
  - replace: {find: "2.1", with: "1.8", paragraph: "Having no ticket income,"}
  - replace: {find: "fewer", with: "more", paragraph: "Our smallest building but"}
  - replace: {find: "down", with: "up", paragraph: "Our smallest building but"}
  - replace: {find: "rose", with: "fell", paragraph: "It was a difficult"}
  - replace: {find: "deficit", with: "surplus"}
  - replace: {find: "5.1", with: "5.3"}
  - replace: {find: "forty-five", with: "forty-four"}
  - replace: {find: "1.40", with: "1.20"}
  - replace: {find: "more", with: "less", paragraph: "Pupils do not carry"}
  - replace: {find: "325", with: "316"}
  - replace: {find: "less", with: "more", paragraph: "None of this could"}
  - replace: {find: "91", with: "93", paragraph: "The Hall is the"}
  - replace: {find: "surplus", with: "deficit", paragraph: "The Hall is the"}
  - replace: {find: "second", with: "third", paragraph: "There are things to"}
  - replace: {find: "more", with: "fewer", paragraph: "There are things to"}
  - replace: {find: "566,000", with: "556,000"}
  - replace: {find: "ten", with: "nine", paragraph: "We staged six temporary"}
  - replace: {find: "Ink on Stone", with: "Salt and Silver", paragraph: "The best attended was"}
  - replace: {find: "Curse Tablets", with: "Fleece", paragraph: "The best attended was"}
  - replace: {find: "5.68", with: "5.59"}
  - replace: {find: "more", with: "less", paragraph: "The museums had an"}
  - replace: {find: "four", with: "three", paragraph: "Seven museums covered their"}
  - replace: {find: "Tram Depot and", with: "Castle Keep and"}
  - replace: {find: "60", with: "62", paragraph: "Wages are 60% of"}
  - replace: {find: "34,100", with: "34,300"}
  - replace: {find: "seven", with: "six", paragraph: "The average visit costs"}
  - replace: {find: "Castle Keep", with: "Print Gallery", paragraph: "The average visit costs"}
  - replace: {find: "58", with: "60", paragraph: "The average visit costs"}
  - replace: {find: "69,740", with: "68,840"}
  - replace: {find: "Wool Hall", with: "Roman Baths", paragraph: "Our use of energy"}
  - replace: {find: "63", with: "65", paragraph: "Our use of energy"}
  - replace: {find: "107", with: "105"}
  - replace: {find: "200", with: "170", paragraph: "There were 200 written"}
  - replace: {find: "four", with: "three", paragraph: "There were 200 written"}
  - replace: {find: "Old Schoolroom", with: "Lifeboat House", paragraph: "There were 200 written"}
  - replace: {find: "64,000", with: "61,000", paragraph: "The council has warned"}
allowed:
  - replace: {find: "quieter", with: "less quiet"}
  - replace: {find: "fell", with: "grew", paragraph: "A visit is counted"}
  - replace: {find: "fell", with: "increased", paragraph: "A visit is counted"}
  - replace: {find: "below", with: "over", paragraph: "A visit is counted"}
  - replace: {find: "rose", with: "dropped", paragraph: "The wheel turned on"}
  - replace: {find: "rose", with: "declined", paragraph: "The wheel turned on"}
  - replace: {find: "rose", with: "decreased", paragraph: "The wheel turned on"}
  - replace: {find: "rose", with: "dropped", paragraph: "It was a difficult"}
  - replace: {find: "rose", with: "declined", paragraph: "It was a difficult"}
  - replace: {find: "rose", with: "decreased", paragraph: "It was a difficult"}
  - replace: {find: "surplus", with: "loss", paragraph: "The Hall is the"}
  - replace: {find: "surplus", with: "shortfall", paragraph: "The Hall is the"}
  - replace: {find: "more", with: "less", paragraph: "There are things to"}
