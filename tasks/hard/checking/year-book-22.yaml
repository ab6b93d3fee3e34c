# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-22
family: tie_out
document: builtin/planted/year-book-22.docx
request: >-
  Our usual reader is ill. Could you take this part of the year book?

  Please check the facts. In the report on the next of kin, the orchestra’s tour notes and the
  lifeboat report, the tables at the end of the piece are right as they stand, and the text must be
  made to agree with them, in words as well as in figures. The size of the Sayle estate and the
  rules for dividing it can be taken as right too.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Keep the form and the precision of each number, and
  use the document’s own word for a thing. I need to see what you did, so please track it. Change
  only the word or figure at fault, and recast nothing. The changes and comments that are already
  there stay as they are.
tracking: required
edits:
  - replace: {find: "four", with: "five", paragraph: "The search has taken"}
  - replace: {find: "fewer", with: "more", paragraph: "Obed Sayle was a"}
  - replace: {find: "eleven of", with: "twelve of", paragraph: "He lived to see"}
  - replace: {find: "Ada", with: "Herbert", paragraph: "He lived to see"}
  - replace: {find: "thirty-seven", with: "thirty-six", paragraph: "George, the father of"}
  - replace: {find: "older", with: "younger", paragraph: "George, the father of"}
  - replace: {find: "died eight", with: "died seven"}
  - replace: {find: "great-uncle", with: "uncle", paragraph: "George, the father of"}
  - replace: {find: "second", with: "third", paragraph: "Walter was the second"}
  - replace: {find: "thirty-seven", with: "thirty-eight", paragraph: "Walter was the second"}
  - replace: {find: "thirty-six", with: "thirty-seven", paragraph: "Percy kept a cycle"}
  - replace: {find: "second cousin", with: "first cousin", paragraph: "Percy kept a cycle"}
  - replace: {find: "four", with: "three", paragraph: "Ada married a trawlerman"}
  - replace: {find: "grandmother", with: "great-grandmother", paragraph: "Jack, the eldest, was"}
  - replace: {find: "sixty-eight", with: "sixty-nine"}
  - replace: {find: "younger", with: "older", paragraph: "Jack, the eldest, was"}
  - replace: {find: "great-great-aunt", with: "great-aunt"}
  - replace: {find: "eighty-nine", with: "eighty-eight"}
  - replace: {find: "twenty-four", with: "twenty-three", paragraph: "Lizzie went out to"}
  - replace: {find: "great-nephew", with: "nephew"}
  - replace: {find: "ninety-three", with: "ninety-four"}
  - replace: {find: "older", with: "younger", paragraph: "Tom Orde, who was"}
  - replace: {find: "29,000", with: "27,000"}
  - replace: {find: "seventy", with: "sixty-nine", paragraph: "Vera outlived her mother"}
  - replace: {find: "first", with: "second", paragraph: "Vera outlived her mother"}
  - replace: {find: "twenty-four", with: "twenty-five", paragraph: "Vera outlived her mother"}
  - replace: {find: "eighty-one", with: "eighty-two"}
  - replace: {find: "third", with: "second", paragraph: "Joyce, the third child,"}
  - replace: {find: "second cousin", with: "first cousin", paragraph: "Joyce, the third child,"}
  - replace: {find: "twenty-two", with: "twenty-one", paragraph: "Stanley had been dead"}
  - replace: {find: "Derby", with: "Nottingham", paragraph: "Stanley had been dead"}
  - replace: {find: "eighty-four", with: "eighty-three", paragraph: "Iris died only nineteen"}
  - replace: {find: "34,000", with: "36,000"}
  - replace: {find: "thirty-eight", with: "thirty-seven", paragraph: "Florence, the sixth of"}
  - replace: {find: "ten", with: "nine", paragraph: "Florence, the sixth of"}
  - replace: {find: "great-uncle", with: "uncle", paragraph: "Florence, the sixth of"}
  - replace: {find: "London", with: "Perth", paragraph: "She had two children,"}
  - replace: {find: "second cousin", with: "third cousin", paragraph: "She had two children,"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "Of the thirteen first"}
  - replace: {find: "three", with: "two", paragraph: "Of the thirteen first"}
  - replace: {find: "six", with: "seven", paragraph: "We give fourteen concerts"}
  - replace: {find: "Three", with: "Four"}
  - replace: {find: "3,760", with: "3,860"}
  - replace: {find: "Seven", with: "Six"}
  - replace: {find: "five", with: "four", paragraph: "There will be eighty-four"}
  - replace: {find: "Bergen", with: "Stockholm", paragraph: "We carry eleven works,"}
  - replace: {find: "more", with: "less", paragraph: "The pianist plays more"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "The pianist plays more"}
  - replace: {find: "five", with: "four", paragraph: "The pianist plays more"}
  - replace: {find: "nine", with: "ten", paragraph: "The pianist plays more"}
  - replace: {find: "Gothenburg", with: "Stockholm", paragraph: "The longest programme is"}
  - replace: {find: "five", with: "four", paragraph: "The longest programme is"}
  - replace: {find: "smaller", with: "larger"}
  - replace: {find: "4.27", with: "4.37"}
  - replace: {find: "longer", with: "shorter", paragraph: "By the time that"}
  - replace: {find: "four", with: "three", paragraph: "By the time that"}
  - replace: {find: "81", with: "83", paragraph: "We cross to Sweden"}
  - replace: {find: "9.25", with: "9.15"}
  - replace: {find: "eight", with: "seven", paragraph: "Our one flight takes"}
  - replace: {find: "24 March", with: "26 March", paragraph: "The boat docks in"}
  - replace: {find: "sixty-seven", with: "sixty-six"}
  - replace: {find: "train", with: "coach", paragraph: "The boat docks in"}
  - replace: {find: "Elgar", with: "Bruch", paragraph: "The boat docks in"}
  - replace: {find: "6.40", with: "6.30"}
  - replace: {find: "3,470", with: "3,380"}
  - replace: {find: "31 March", with: "30 March"}
  - replace: {find: "447,000", with: "438,000"}
  - replace: {find: "3,484", with: "3,394"}
  - replace: {find: "16,280", with: "16,180"}
  - replace: {find: "Six", with: "Five", paragraph: "So far 16,280 tickets"}
  - replace: {find: "worse", with: "better", paragraph: "So far 16,280 tickets"}
  - replace: {find: "Tuesday", with: "Saturday", paragraph: "The busiest month was"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "The busiest month was"}
  - replace: {find: "eighteen", with: "seventeen", paragraph: "The busiest month was"}
  - replace: {find: "Eleven", with: "Twelve"}
  - replace: {find: "were more", with: "were fewer"}
  - replace: {find: "ten", with: "eleven", paragraph: "The first to need"}
  - replace: {find: "Outer Bank", with: "Carn Cove", paragraph: "The first to need"}
  - replace: {find: "Gus Pengelly", with: "Fay Uren", paragraph: "The first to need"}
  - replace: {find: "Ann Jago", with: "Gus Pengelly", paragraph: "The nearest thing to"}
  - replace: {find: "six", with: "five", paragraph: "The nearest thing to"}
  - replace: {find: "Tuesday", with: "Monday", paragraph: "The nearest thing to"}
  - replace: {find: "ten", with: "eleven", paragraph: "The yacht that lost"}
  - replace: {find: "third", with: "fourth", paragraph: "The yacht that lost"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "I am often asked"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "By the end of"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "By the end of"}
  - replace: {find: "twelve", with: "eleven", paragraph: "When a squall went"}
  - replace: {find: "Gull Rock", with: "Black Head", paragraph: "When a squall went"}
  - replace: {find: "May", with: "June", paragraph: "When a squall went"}
  - replace: {find: "Carl Roe", with: "Ann Jago", paragraph: "Our visitors from Holland"}
  - replace: {find: "nine", with: "eight", paragraph: "Our visitors from Holland"}
  - replace: {find: "less", with: "more", paragraph: "The service to the"}
  - replace: {find: "September", with: "August", paragraph: "The upturned hull reported"}
  - replace: {find: "further from", with: "nearer to"}
  - replace: {find: "three", with: "two", paragraph: "Every year somebody believes"}
  - replace: {find: "Carn Cove", with: "Sker Point", paragraph: "The climber who fell"}
  - replace: {find: "October", with: "September", paragraph: "The climber who fell"}
  - replace: {find: "7", with: "9", paragraph: "The horse was stuck"}
  - replace: {find: "7", with: "9", paragraph: "The hardest piece of"}
  - replace: {find: "nine", with: "eight", paragraph: "The hardest piece of"}
  - replace: {find: "seventeen", with: "sixteen", paragraph: "From the beginning of"}
  - replace: {find: "three", with: "four", paragraph: "From the beginning of"}
  - replace: {find: "Fay Uren", with: "Ben Jago", paragraph: "Nobody answered more calls"}
  - replace: {find: "Six", with: "Seven", paragraph: "Nobody answered more calls"}
  - replace: {find: "eleven", with: "twelve", paragraph: "The Jagos, who are"}
  - replace: {find: "December", with: "January", paragraph: "The Jagos, who are"}
  - replace: {find: "missed four", with: "missed five"}
  - replace: {find: "56", with: "58", paragraph: "Our mechanic missed four"}
  - replace: {find: "in four", with: "in three", paragraph: "Our mechanic missed four"}
  - replace: {find: "284", with: "294"}
  - replace: {find: "north", with: "south", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "ten", with: "eleven", paragraph: "Our two probationers have"}
  - replace: {find: "had more", with: "had less"}
allowed:
  - replace: {find: "second cousin", with: "cousin", paragraph: "Percy kept a cycle"}
  - replace: {find: "younger", with: "elder", paragraph: "Jack, the eldest, was"}
  - replace: {find: "great-great-aunt", with: "grandaunt"}
  - replace: {find: "great-great-aunt", with: "grand-aunt"}
  - replace: {find: "second cousin", with: "cousin", paragraph: "Joyce, the third child,"}
  - replace: {find: "smaller", with: "bigger"}
  - replace: {find: "were more", with: "were less"}
  - replace: {find: "further from", with: "closer to"}
  - replace: {find: "further from", with: "nearer"}
