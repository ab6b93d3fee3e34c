# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-25
family: tie_out
document: builtin/planted/year-book-25.docx
request: >-
  The contributors have all sent their pieces back, and I do not trust any of them. Check too that
  each reference to a paragraph or section sends the reader to the right one.

  Please check the facts. In the adjudicator’s decision, the lifeboat report and the flood report,
  the tables at the end of the piece are right as they stand, and the text must be made to agree
  with them, in words as well as in figures.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Numbers stay in words or in figures as they are now, and to the
  same precision. Where the document has a word for something, use it. I need to see what you did,
  so please track it. Change only the word or figure at fault, and recast nothing. Leave the
  author’s pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "518", with: "508"}
  - replace: {find: "114", with: "112"}
  - replace: {find: "49,400", with: "50,400"}
  - replace: {find: "199,073", with: "199,173"}
  - replace: {find: "46", with: "43", paragraph: "For those who will"}
  - replace: {find: "46", with: "43", paragraph: "The diggers struck sandstone"}
  - replace: {find: "eight", with: "seven", paragraph: "The diggers struck sandstone"}
  - replace: {find: "twenty-two", with: "twenty-three", paragraph: "The old sewer that"}
  - replace: {find: "and twenty", with: "and twenty-one", paragraph: "The old sewer that"}
  - replace: {find: "31", with: "33", paragraph: "The engineer’s drawings were"}
  - replace: {find: "shorter", with: "longer", paragraph: "The engineer’s drawings were"}
  - replace: {find: "2,400", with: "2,600", paragraph: "The head teacher asked"}
  - replace: {find: "Tuesday", with: "Monday", paragraph: "The head teacher asked"}
  - replace: {find: "19,000", with: "19,200", paragraph: "The Governors undertook to"}
  - replace: {find: "5,720", with: "5,820"}
  - replace: {find: "and two", with: "and three", paragraph: "To sum up, eight"}
  - replace: {find: "195,870", with: "194,870"}
  - replace: {find: "higher", with: "lower", paragraph: "To sum up, eight"}
  - replace: {find: "eight", with: "seven", paragraph: "I have given time"}
  - replace: {find: "seventy-three", with: "seventy-two", paragraph: "I have given time"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "I have given time"}
  - replace: {find: "21,000", with: "18,000"}
  - replace: {find: "3,050", with: "3,150"}
  - replace: {find: "34", with: "36", paragraph: "The keys were handed"}
  - replace: {find: "5,400", with: "5,600", paragraph: "I visited the school"}
  - replace: {find: "22", with: "20", paragraph: "The heating makes a"}
  - replace: {find: "2,900", with: "2,700", paragraph: "The heating makes a"}
  - replace: {find: "2,333,870", with: "2,334,870"}
  - replace: {find: "below", with: "above", paragraph: "Adding the sums in"}
  - replace: {find: "seven", with: "eight", paragraph: "The balance should have"}
  - replace: {find: "6,403", with: "6,503"}
  - replace: {find: "on the Contractor", with: "on the Governors"}
  - replace: {find: "9,500", with: "9,300", paragraph: "The parties agreed that"}
  - replace: {find: "seventy-one", with: "seventy-two"}
  - replace: {find: "7.3", with: "1.3", paragraph: "The Governors shall pay"}
  - replace: {find: "2,284,273", with: "2,284,173"}
  - replace: {find: "twenty-three", with: "twenty-two", paragraph: "We launched forty-eight times"}
  - replace: {find: "thirteen", with: "fourteen", paragraph: "We launched forty-eight times"}
  - replace: {find: "August", with: "November", paragraph: "The busiest month was"}
  - replace: {find: "for seventeen", with: "for eighteen"}
  - replace: {find: "eight", with: "seven", paragraph: "The busiest month was"}
  - replace: {find: "north more", with: "north less"}
  - replace: {find: "Long Sands", with: "Carn Cove", paragraph: "On leaving the harbour"}
  - replace: {find: "were more", with: "were fewer"}
  - replace: {find: "ten", with: "eleven", paragraph: "The first to need"}
  - replace: {find: "Outer Bank", with: "Carn Cove", paragraph: "The first to need"}
  - replace: {find: "four", with: "three", paragraph: "The first to need"}
  - replace: {find: "shorter", with: "longer", paragraph: "Taking a man off"}
  - replace: {find: "north", with: "south", paragraph: "The young man who"}
  - replace: {find: "two", with: "three", paragraph: "The nearest thing to"}
  - replace: {find: "ten", with: "eleven", paragraph: "The yacht that lost"}
  - replace: {find: "third", with: "fourth", paragraph: "The yacht that lost"}
  - replace: {find: "four", with: "three", paragraph: "The yacht that lost"}
  - replace: {find: "four", with: "three", paragraph: "I am often asked"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "By the end of"}
  - replace: {find: "twelve", with: "eleven", paragraph: "When a squall went"}
  - replace: {find: "May", with: "June", paragraph: "When a squall went"}
  - replace: {find: "Carl Roe", with: "Ann Jago", paragraph: "Our visitors from Holland"}
  - replace: {find: "ninth", with: "eighth", paragraph: "Our visitors from Holland"}
  - replace: {find: "less", with: "more", paragraph: "The service to the"}
  - replace: {find: "September", with: "August", paragraph: "The upturned hull reported"}
  - replace: {find: "seven", with: "six", paragraph: "The upturned hull reported"}
  - replace: {find: "Friday", with: "Saturday", paragraph: "Every year somebody believes"}
  - replace: {find: "lighter", with: "stronger", paragraph: "Every year somebody believes"}
  - replace: {find: "October", with: "September", paragraph: "The climber who fell"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "The climber who fell"}
  - replace: {find: "longer", with: "shorter", paragraph: "The horse was stuck"}
  - replace: {find: "Tuesday", with: "Wednesday", paragraph: "The hardest piece of"}
  - replace: {find: "seventeen", with: "sixteen", paragraph: "From the beginning of"}
  - replace: {find: "five of", with: "six of"}
  - replace: {find: "five days", with: "four days", paragraph: "From the beginning of"}
  - replace: {find: "Fay Uren", with: "Ben Jago", paragraph: "Nobody answered more calls"}
  - replace: {find: "forty-four", with: "forty-three"}
  - replace: {find: "four", with: "five", paragraph: "Our mechanic missed four"}
  - replace: {find: "56", with: "58", paragraph: "Our mechanic missed four"}
  - replace: {find: "seven", with: "eight", paragraph: "Our mechanic missed four"}
  - replace: {find: "Black Head", with: "Long Sands", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "three", with: "four", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "two", with: "three", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "five", with: "four", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "sixteen", with: "seventeen", paragraph: "Our two probationers have"}
  - replace: {find: "under", with: "over", paragraph: "The Ashel leaves its"}
  - replace: {find: "In three", with: "In two"}
  - replace: {find: "21", with: "23", paragraph: "We make our recommendations"}
  - replace: {find: "older", with: "younger", paragraph: "The two witnesses from"}
  - replace: {find: "twenty-six", with: "twenty-nine", paragraph: "In April we walked"}
  - replace: {find: "just over", with: "just under", paragraph: "The upper three settlements"}
  - replace: {find: "four of", with: "three of", paragraph: "Ownership of the other"}
  - replace: {find: "below", with: "above", paragraph: "Ownership of the other"}
  - replace: {find: "Four", with: "Three", paragraph: "Each owner inspects its"}
  - replace: {find: "six", with: "five", paragraph: "The valley has flooded"}
  - replace: {find: "July", with: "June", paragraph: "The valley has flooded"}
  - replace: {find: "forty", with: "thirty", paragraph: "The valley has flooded"}
  - replace: {find: "thirty-four", with: "thirty-two"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "October had been wet,"}
  - replace: {find: "190", with: "200", paragraph: "October had been wet,"}
  - replace: {find: "e-mailed", with: "telephoned"}
  - replace: {find: "forty", with: "fifty", paragraph: "The keeper, who has"}
  - replace: {find: "three", with: "four", paragraph: "When the reservoir began"}
  - replace: {find: "to", with: "past", paragraph: "The water reached the"}
  - replace: {find: "twelve", with: "fifteen", paragraph: "The water reached the"}
  - replace: {find: "six", with: "eight", paragraph: "The water reached the"}
  - replace: {find: "seventy-two", with: "seventy-four"}
  - replace: {find: "eighty", with: "ninety", paragraph: "Even so, fifteen per"}
  - replace: {find: "forty-five", with: "fifty-five", paragraph: "Meanwhile the highways inspector"}
  - replace: {find: "thirty-one", with: "thirty-four"}
  - replace: {find: "had two", with: "had three"}
  - replace: {find: "below", with: "above", paragraph: "Marram Bridge was warned"}
  - replace: {find: "radioed", with: "telephoned"}
  - replace: {find: "at four", with: "at five"}
  - replace: {find: "fifty-five", with: "sixty-five"}
  - replace: {find: "twenty", with: "ten", paragraph: "The attendant, who was"}
  - replace: {find: "five and", with: "four and"}
  - replace: {find: "Three", with: "Two"}
  - replace: {find: "fewer", with: "more", paragraph: "Dunmere, on the opposite"}
  - replace: {find: "twelve", with: "eleven", paragraph: "From the first wet"}
  - replace: {find: "four", with: "three", paragraph: "The Authority warns by"}
  - replace: {find: "before", with: "after", paragraph: "The Authority warns by"}
  - replace: {find: "five", with: "four", paragraph: "Even a prompt warning"}
  - replace: {find: "forty", with: "thirty", paragraph: "Even a prompt warning"}
  - replace: {find: "fewer", with: "more", paragraph: "It is striking that"}
  - replace: {find: "video", with: "telephone", paragraph: "Only two settlements have"}
  - replace: {find: "three", with: "two", paragraph: "The log shows how"}
  - replace: {find: "church", with: "village"}
  - replace: {find: "thirty", with: "forty", paragraph: "Two of the centres"}
  - replace: {find: "twenty-five", with: "fifteen", paragraph: "Two of the centres"}
  - replace: {find: "three-fifths", with: "two-fifths"}
  - replace: {find: "405,000", with: "445,000"}
  - replace: {find: "January", with: "February", paragraph: "The work has gone"}
  - replace: {find: "iron", with: "timber", paragraph: "The work has gone"}
  - replace: {find: "£600", with: "£500"}
  - replace: {find: "a third", with: "half"}
  - replace: {find: "£450", with: "£400", paragraph: "The public appeal, which"}
  - replace: {find: "quarter", with: "third", paragraph: "Recovery is far from"}
  - replace: {find: "16", with: "17", paragraph: "The rain was exceptional"}
  - replace: {find: "eighty-four", with: "ninety-four"}
  - replace: {find: "16.3", with: "16.4"}
  - replace: {find: "five", with: "four", paragraph: "The failure to warn"}
  - replace: {find: "three", with: "four", paragraph: "A warden should be"}
  - replace: {find: "Authority", with: "Council", paragraph: "No structure should go"}
  - replace: {find: "20.1", with: "20.2"}
allowed:
  - replace: {find: "below", with: "over", paragraph: "Adding the sums in"}
  - replace: {find: "were more", with: "were less"}
  - replace: {find: "lighter", with: "less light", paragraph: "Every year somebody believes"}
  - replace: {find: "longer", with: "quicker", paragraph: "The horse was stuck"}
  - replace: {find: "e-mailed", with: "rang"}
  - replace: {find: "e-mailed", with: "phoned"}
  - replace: {find: "e-mailed", with: "called"}
  - replace: {find: "radioed", with: "rang"}
  - replace: {find: "radioed", with: "phoned"}
  - replace: {find: "radioed", with: "called"}
  - replace: {find: "iron", with: "wooden", paragraph: "The work has gone"}
  - replace: {find: "a third", with: "a half"}
  - replace: {find: "Authority", with: "County Council", paragraph: "No structure should go"}
