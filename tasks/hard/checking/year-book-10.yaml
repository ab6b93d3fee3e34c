# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-10
family: tie_out
document: builtin/planted/year-book-10.docx
request: >-
  The year book goes to press on Friday, and you are the last person who will read it.

  Please check the facts. In the lifeboat report, the orchestra’s tour notes and the museums’
  review, the tables at the end of the piece are right as they stand, and the text must be made to
  agree with them, in words as well as in figures.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Keep the form and the precision of each number, and
  use the document’s own word for a thing. Everything should be tracked. Do not rewrite; the faulty
  word or figure is all that should change. The changes and comments that are already there stay as
  they are.
tracking: required
edits:
  - replace: {find: "389,000", with: "379,000"}
  - replace: {find: "forty-three", with: "forty-four", paragraph: " We reckon a"}
  - replace: {find: "twenty-three", with: "twenty-two"}
  - replace: {find: "thirteen", with: "fourteen", paragraph: "We launched forty-eight times"}
  - replace: {find: "north more", with: "north less"}
  - replace: {find: "Gull Rock", with: "Carn Cove", paragraph: "On leaving the harbour"}
  - replace: {find: "Long Sands", with: "Carn Cove", paragraph: "On leaving the harbour"}
  - replace: {find: "Friday", with: "Saturday", paragraph: "On leaving the harbour"}
  - replace: {find: "ten", with: "eleven", paragraph: "The first to need"}
  - replace: {find: "6", with: "8", paragraph: "The first to need"}
  - replace: {find: "four", with: "three", paragraph: "The first to need"}
  - replace: {find: "Monday", with: "Tuesday", paragraph: "Taking a man off"}
  - replace: {find: "third", with: "second", paragraph: "The young man who"}
  - replace: {find: "afternoon", with: "morning", paragraph: "The young man who"}
  - replace: {find: "two", with: "three", paragraph: "The nearest thing to"}
  - replace: {find: "Tuesday", with: "Monday"}
  - replace: {find: "inshore", with: "all-weather", paragraph: "The yacht that lost"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "I am often asked"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "By the end of"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "By the end of"}
  - replace: {find: "twelve", with: "eleven", paragraph: "When a squall went"}
  - replace: {find: "May", with: "June", paragraph: "When a squall went"}
  - replace: {find: "south", with: "north", paragraph: "Our visitors from Holland"}
  - replace: {find: "5", with: "2", paragraph: "The service to the"}
  - replace: {find: "less", with: "more", paragraph: "The service to the"}
  - replace: {find: "further from", with: "nearer to"}
  - replace: {find: "Friday", with: "Saturday", paragraph: "Every year somebody believes"}
  - replace: {find: "three", with: "four", paragraph: "Every year somebody believes"}
  - replace: {find: "longer", with: "shorter", paragraph: "The horse was stuck"}
  - replace: {find: "7", with: "9", paragraph: "The horse was stuck"}
  - replace: {find: "7", with: "9", paragraph: "The hardest piece of"}
  - replace: {find: "Sker Point", with: "Carn Cove", paragraph: "From the beginning of"}
  - replace: {find: "three", with: "four", paragraph: "From the beginning of"}
  - replace: {find: "Fay Uren", with: "Ben Jago", paragraph: "Nobody answered more calls"}
  - replace: {find: "Six", with: "Seven"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "The Jagos, who are"}
  - replace: {find: "more", with: "fewer", paragraph: "The Jagos, who are"}
  - replace: {find: "on five", with: "on six"}
  - replace: {find: "north", with: "south", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "ten", with: "eleven", paragraph: "Our two probationers have"}
  - replace: {find: "Friday", with: "Thursday", paragraph: "We give fourteen concerts"}
  - replace: {find: "three", with: "four", paragraph: "We give fourteen concerts"}
  - replace: {find: "3,760", with: "3,860"}
  - replace: {find: "Seven", with: "Six", paragraph: "Counting the journey out,"}
  - replace: {find: "Tampere", with: "Aarhus", paragraph: "Counting the journey out,"}
  - replace: {find: "sixteen", with: "fifteen", paragraph: "There will be eighty-four"}
  - replace: {find: "five", with: "four", paragraph: "There will be eighty-four"}
  - replace: {find: "286", with: "277"}
  - replace: {find: "three", with: "four", paragraph: "We carry eleven works,"}
  - replace: {find: "more", with: "less", paragraph: "The pianist plays more"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "The pianist plays more"}
  - replace: {find: "five", with: "four", paragraph: "The pianist plays more"}
  - replace: {find: "Utrecht", with: "Aarhus", paragraph: "The longest programme is"}
  - replace: {find: "five", with: "four", paragraph: "The longest programme is"}
  - replace: {find: "smaller", with: "larger"}
  - replace: {find: "17,226", with: "17,136"}
  - replace: {find: "4.27", with: "4.37"}
  - replace: {find: "Sunday", with: "Saturday", paragraph: "By the time that"}
  - replace: {find: "seventh", with: "eighth"}
  - replace: {find: "81", with: "83", paragraph: "We cross to Sweden"}
  - replace: {find: "in 21", with: "in 18"}
  - replace: {find: "eight", with: "seven", paragraph: "Our one flight takes"}
  - replace: {find: "Monday", with: "Tuesday", paragraph: "Our one flight takes"}
  - replace: {find: "fourth", with: "third", paragraph: "Our one flight takes"}
  - replace: {find: "24 March", with: "26 March", paragraph: "The boat docks in"}
  - replace: {find: "3,470", with: "3,380"}
  - replace: {find: "Friday", with: "Thursday", paragraph: "The last night is"}
  - replace: {find: "447,000", with: "438,000"}
  - replace: {find: "3,484", with: "3,394"}
  - replace: {find: "16,280", with: "16,180"}
  - replace: {find: "five", with: "four", paragraph: "So far 16,280 tickets"}
  - replace: {find: "worse", with: "better", paragraph: "So far 16,280 tickets"}
  - replace: {find: "us more", with: "us fewer", paragraph: "I have now written"}
  - replace: {find: "67", with: "64", paragraph: "A visit is counted"}
  - replace: {find: "down", with: "up", paragraph: "Three of our museums"}
  - replace: {find: "worse", with: "better", paragraph: "Three of our museums"}
  - replace: {find: "three", with: "four", paragraph: "Children made 27% of"}
  - replace: {find: "Wool Hall", with: "Print Gallery", paragraph: "Children made 27% of"}
  - replace: {find: "Print Gallery", with: "Tram Depot", paragraph: "Because the museums keep"}
  - replace: {find: "Two", with: "Three", paragraph: "Because the museums keep"}
  - replace: {find: "8,900", with: "8,700", paragraph: "The Keep had a"}
  - replace: {find: "more", with: "less", paragraph: "Each visit brought in"}
  - replace: {find: "worse", with: "better", paragraph: "Each visit brought in"}
  - replace: {find: "32", with: "34", paragraph: "Each visit brought in"}
  - replace: {find: "ahead of", with: "behind"}
  - replace: {find: "less", with: "more", paragraph: "Those who answered the"}
  - replace: {find: "deficit", with: "surplus", paragraph: "Those who answered the"}
  - replace: {find: "177", with: "179"}
  - replace: {find: "the third", with: "the second", paragraph: "With two exhibitions and"}
  - replace: {find: "or 70", with: "or 72"}
  - replace: {find: "78", with: "75"}
  - replace: {find: "3.40", with: "3.20"}
  - replace: {find: "five", with: "four", paragraph: "Our smallest building but"}
  - replace: {find: "2,000", with: "1,700", paragraph: "Our smallest building but"}
  - replace: {find: "129", with: "126", paragraph: "No visit costs us"}
  - replace: {find: "rose", with: "fell", paragraph: "It was a difficult"}
  - replace: {find: "fewer", with: "more", paragraph: "It was a difficult"}
  - replace: {find: "deficit", with: "surplus", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "third", with: "second", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "11,800", with: "11,500"}
  - replace: {find: "fewer", with: "more", paragraph: "Slates, inkwells and a"}
  - replace: {find: "1.40", with: "1.20"}
  - replace: {find: "325", with: "316"}
  - replace: {find: "31", with: "29", paragraph: "None of this could"}
  - replace: {find: "deficit", with: "surplus", paragraph: "None of this could"}
  - replace: {find: "3,400", with: "3,100"}
  - replace: {find: "85", with: "82", paragraph: "The Hall is the"}
  - replace: {find: "27,000", with: "29,000"}
  - replace: {find: "second", with: "third", paragraph: "There are things to"}
  - replace: {find: "more", with: "fewer", paragraph: "There are things to"}
  - replace: {find: "May", with: "April", paragraph: "We staged six temporary"}
  - replace: {find: "Four", with: "Three", paragraph: "We staged six temporary"}
  - replace: {find: "Last Car Home", with: "Winter Light", paragraph: "The best attended was"}
  - replace: {find: "Curse Tablets", with: "Fleece", paragraph: "The best attended was"}
  - replace: {find: "234", with: "244"}
  - replace: {find: "5.68", with: "5.59"}
  - replace: {find: "45", with: "47", paragraph: "The museums had an"}
  - replace: {find: "Tram Depot and", with: "Castle Keep and"}
  - replace: {find: "red.", with: "black.", paragraph: "Seven museums covered their"}
  - replace: {find: "34,100", with: "34,300"}
  - replace: {find: "2.86", with: "2.76"}
  - replace: {find: "58", with: "60", paragraph: "The average visit costs"}
  - replace: {find: "169,000", with: "171,000"}
  - replace: {find: "56", with: "53", paragraph: "We look after 169,000"}
  - replace: {find: "rose", with: "fell", paragraph: "Our use of energy"}
  - replace: {find: "Wool Hall", with: "Roman Baths", paragraph: "Our use of energy"}
  - replace: {find: "Lifeboat House, at", with: "Tram Depot, at"}
  - replace: {find: "4,820", with: "4,920"}
  - replace: {find: "Roman Baths", with: "Wool Hall", paragraph: "We had 4,820 replies"}
  - replace: {find: "64", with: "62", paragraph: "There were 170 written"}
  - replace: {find: "Old Schoolroom", with: "Lifeboat House", paragraph: "There were 170 written"}
allowed:
  - replace: {find: "further from", with: "closer to"}
  - replace: {find: "further from", with: "nearer"}
  - replace: {find: "longer", with: "quicker", paragraph: "The horse was stuck"}
  - replace: {find: "more", with: "less", paragraph: "The Jagos, who are"}
  - replace: {find: "smaller", with: "bigger"}
  - replace: {find: "us more", with: "us less", paragraph: "I have now written"}
  - replace: {find: "rose", with: "dropped", paragraph: "It was a difficult"}
  - replace: {find: "rose", with: "declined", paragraph: "It was a difficult"}
  - replace: {find: "rose", with: "decreased", paragraph: "It was a difficult"}
  - replace: {find: "more", with: "less", paragraph: "There are things to"}
  - replace: {find: "rose", with: "dropped", paragraph: "Our use of energy"}
  - replace: {find: "rose", with: "declined", paragraph: "Our use of energy"}
  - replace: {find: "rose", with: "decreased", paragraph: "Our use of energy"}
