# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-01
family: tie_out
document: builtin/planted/year-book-01.docx
request: >-
  Here are the proofs of the year book, for their last read. Check too that each reference to a
  paragraph or section sends the reader to the right one.

  Please check the facts. In the flood report, the adjudicator’s decision and the lifeboat report,
  the tables at the end of the piece are right as they stand, and the text must be made to agree
  with them, in words as well as in figures.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Keep the form and the precision of each number, and use the
  document’s own word for a thing. Track your changes, keep each to the word or figure that is
  wrong, and leave everything else as it is. Leave the author’s pending changes and the editor’s
  comments for me.
tracking: required
edits:
  - replace: {find: "D", with: "E", paragraph: " The log is"}
  - replace: {find: "Wednesday", with: "Thursday", paragraph: "The Ashel leaves its"}
  - replace: {find: "under", with: "over", paragraph: "The Ashel leaves its"}
  - replace: {find: "In three", with: "In two"}
  - replace: {find: "8", with: "10", paragraph: "We make our recommendations"}
  - replace: {find: "older", with: "younger", paragraph: "The two witnesses from"}
  - replace: {find: "twenty-six", with: "twenty-nine"}
  - replace: {find: "just over", with: "just under"}
  - replace: {find: "seven", with: "four", paragraph: "Ownership of the other"}
  - replace: {find: "twenty", with: "ten", paragraph: "The valley has flooded"}
  - replace: {find: "thirty-four", with: "thirty-two"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "October had been wet,"}
  - replace: {find: "three times", with: "twice", paragraph: "October had been wet,"}
  - replace: {find: "less", with: "more", paragraph: "October had been wet,"}
  - replace: {find: "wetter", with: "drier"}
  - replace: {find: "twenty-one", with: "twenty-four"}
  - replace: {find: "before", with: "after", paragraph: "The keeper, who has"}
  - replace: {find: "five", with: "ten", paragraph: "When the reservoir began"}
  - replace: {find: "three", with: "four", paragraph: "When the reservoir began"}
  - replace: {find: "to", with: "past", paragraph: "The water reached the"}
  - replace: {find: "upstream", with: "downstream", paragraph: "Five kilometres upstream, Ottery"}
  - replace: {find: "before the", with: "after the", paragraph: "Five kilometres upstream, Ottery"}
  - replace: {find: "forty-five", with: "fifty-five", paragraph: "Meanwhile the highways inspector"}
  - replace: {find: "thirty-one", with: "thirty-four"}
  - replace: {find: "six", with: "eight", paragraph: "The wall, which had"}
  - replace: {find: "fifteen", with: "twenty-five", paragraph: "The wall, which had"}
  - replace: {find: "hour after", with: "hour before"}
  - replace: {find: "Dunmere", with: "Marram Bridge", paragraph: "What happened at Fenwick"}
  - replace: {find: "an e-mail", with: "a text message"}
  - replace: {find: "Wednesday", with: "Tuesday", paragraph: "The attendant, who was"}
  - replace: {find: "deepest", with: "shallowest", paragraph: "Dunmere, on the opposite"}
  - replace: {find: "forty-five", with: "fifteen", paragraph: "From the first wet"}
  - replace: {find: "twelve", with: "eleven", paragraph: "From the first wet"}
  - replace: {find: "four", with: "three", paragraph: "The Authority warns by"}
  - replace: {find: "five", with: "four", paragraph: "Even a prompt warning"}
  - replace: {find: "forty", with: "thirty", paragraph: "Even a prompt warning"}
  - replace: {find: "six", with: "four", paragraph: "Only two settlements have"}
  - replace: {find: "three times", with: "twice", paragraph: "The Council opened four"}
  - replace: {find: "under", with: "over", paragraph: "The Council opened four"}
  - replace: {find: "thirty", with: "forty", paragraph: "Two of the centres"}
  - replace: {find: "first", with: "last", paragraph: "Two of the centres"}
  - replace: {find: "twenty-five", with: "fifteen", paragraph: "Two of the centres"}
  - replace: {find: "three times", with: "twice", paragraph: "Putting the eight structures"}
  - replace: {find: "£725,000", with: "£735,000"}
  - replace: {find: "iron", with: "timber", paragraph: "The work has gone"}
  - replace: {find: "£600", with: "£500"}
  - replace: {find: "a third", with: "half"}
  - replace: {find: "slowest", with: "quickest"}
  - replace: {find: "quarter", with: "third", paragraph: "Recovery is far from"}
  - replace: {find: "eighteen", with: "sixteen", paragraph: "Recovery is far from"}
  - replace: {find: "3", with: "4", paragraph: "The rain was exceptional"}
  - replace: {find: "eighty-four", with: "ninety-four"}
  - replace: {find: "3.3", with: "3.4", paragraph: "The delay that we"}
  - replace: {find: "August", with: "February", paragraph: "The embankment should not"}
  - replace: {find: "5.10", with: "5.9"}
  - replace: {find: "6.1", with: "6.2"}
  - replace: {find: "three", with: "four", paragraph: "A warden should be"}
  - replace: {find: "6.2", with: "6.3"}
  - replace: {find: "137", with: "134"}
  - replace: {find: "94,000", with: "91,000"}
  - replace: {find: "49,400", with: "50,400"}
  - replace: {find: "199,073", with: "199,173"}
  - replace: {find: "Wednesday", with: "Tuesday", paragraph: "The diggers struck sandstone"}
  - replace: {find: "and twenty", with: "and twenty-one", paragraph: "The old sewer that"}
  - replace: {find: "fourth", with: "fifth", paragraph: "The engineer’s drawings were"}
  - replace: {find: "31", with: "33", paragraph: "The engineer’s drawings were"}
  - replace: {find: "sixteen", with: "seventeen", paragraph: "The engineer’s drawings were"}
  - replace: {find: "9,800", with: "9,500"}
  - replace: {find: "2,400", with: "2,600", paragraph: "The head teacher asked"}
  - replace: {find: "129", with: "126"}
  - replace: {find: "3.3", with: "3.0", paragraph: "The Governors undertook to"}
  - replace: {find: "seven of", with: "eight of", paragraph: "To sum up, seven"}
  - replace: {find: "seven I", with: "six I"}
  - replace: {find: "195,870", with: "194,870"}
  - replace: {find: "19,587", with: "19,487"}
  - replace: {find: "eight", with: "seven", paragraph: "I have given time"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "I have given time"}
  - replace: {find: "Thursday", with: "Friday", paragraph: "The keys were handed"}
  - replace: {find: "21,000", with: "18,000"}
  - replace: {find: "34", with: "36", paragraph: "The keys were handed"}
  - replace: {find: "22", with: "20", paragraph: "The heating makes a"}
  - replace: {find: "50,800", with: "51,800"}
  - replace: {find: "14.1", with: "14.4"}
  - replace: {find: "41,670", with: "42,670"}
  - replace: {find: "seven", with: "eight", paragraph: "The balance should have"}
  - replace: {find: "15.2", with: "17.1"}
  - replace: {find: "on the Contractor", with: "on the Governors"}
  - replace: {find: "Governors must", with: "Contractor must", paragraph: "The parties agreed that"}
  - replace: {find: "2,296,670", with: "2,295,670"}
  - replace: {find: "17.3", with: "11.3"}
  - replace: {find: "2,284,273", with: "2,284,173"}
  - replace: {find: "ninety-one", with: "ninety-two"}
  - replace: {find: "twenty-three", with: "twenty-two", paragraph: "We launched forty-eight times"}
  - replace: {find: "thirteen", with: "fourteen", paragraph: "We launched forty-eight times"}
  - replace: {find: "August", with: "November", paragraph: "The busiest month was"}
  - replace: {find: "on eight", with: "on seven"}
  - replace: {find: "Friday", with: "Saturday", paragraph: "On leaving the harbour"}
  - replace: {find: "Gus Pengelly", with: "Fay Uren", paragraph: "The first to need"}
  - replace: {find: "Monday", with: "Tuesday", paragraph: "Taking a man off"}
  - replace: {find: "shorter", with: "longer", paragraph: "Taking a man off"}
  - replace: {find: "224", with: "215", paragraph: "The young man who"}
  - replace: {find: "two", with: "three", paragraph: "The nearest thing to"}
  - replace: {find: "Tuesday", with: "Monday"}
  - replace: {find: "four", with: "three", paragraph: "I am often asked"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "By the end of"}
  - replace: {find: "Gull Rock", with: "Black Head", paragraph: "When a squall went"}
  - replace: {find: "May", with: "June", paragraph: "When a squall went"}
  - replace: {find: "58", with: "60", paragraph: "When a squall went"}
  - replace: {find: "three", with: "two", paragraph: "Our visitors from Holland"}
  - replace: {find: "nine", with: "eight", paragraph: "Our visitors from Holland"}
  - replace: {find: "Ben Jago", with: "Eli Moyle", paragraph: "The service to the"}
  - replace: {find: "less", with: "more", paragraph: "The service to the"}
  - replace: {find: "166", with: "168"}
  - replace: {find: "Friday", with: "Saturday", paragraph: "Every year somebody believes"}
  - replace: {find: "three", with: "four", paragraph: "Every year somebody believes"}
  - replace: {find: "October", with: "September", paragraph: "The climber who fell"}
  - replace: {find: "five", with: "six", paragraph: "The climber who fell"}
  - replace: {find: "three", with: "two", paragraph: "The horse was stuck"}
  - replace: {find: "Ann Jago", with: "Ben Jago", paragraph: "The horse was stuck"}
  - replace: {find: "nine", with: "eight", paragraph: "The hardest piece of"}
  - replace: {find: "twenty-five", with: "twenty-six", paragraph: "From the beginning of"}
  - replace: {find: "five days", with: "four days", paragraph: "From the beginning of"}
  - replace: {find: "Fay Uren", with: "Ben Jago", paragraph: "Nobody answered more calls"}
  - replace: {find: "eight", with: "seven", paragraph: "Nobody answered more calls"}
  - replace: {find: "more", with: "fewer", paragraph: "The Jagos, who are"}
  - replace: {find: "forty-four", with: "forty-three"}
  - replace: {find: "four", with: "five", paragraph: "Our mechanic missed four"}
  - replace: {find: "56", with: "58", paragraph: "Our mechanic missed four"}
  - replace: {find: "284", with: "294", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "three", with: "four", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "two", with: "three", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "five", with: "four", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "sixteen", with: "seventeen", paragraph: "Our two probationers have"}
  - replace: {find: "on eleven", with: "on twelve"}
allowed:
  - replace: {find: "three times", with: "two times", paragraph: "October had been wet,"}
  - replace: {find: "an e-mail", with: "a text"}
  - replace: {find: "three times", with: "two times", paragraph: "The Council opened four"}
  - replace: {find: "three times", with: "two times", paragraph: "Putting the eight structures"}
  - replace: {find: "iron", with: "wooden", paragraph: "The work has gone"}
  - replace: {find: "a third", with: "a half"}
  - replace: {find: "slowest", with: "fastest"}
  - replace: {find: "slowest", with: "first"}
  - replace: {find: "more", with: "less", paragraph: "The Jagos, who are"}
