# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-24
family: last_read
document: builtin/planted/year-book-24.docx
request: >-
  The year book goes to press on Friday, and you are the last person who will read it. Put right the
  outright slips of the pen (a wrong, missing or repeated word, an apostrophe, a misspelt name).
  Style and optional punctuation are not to be touched.

  Then the facts. In the football review and the walking guide, the tables at the end of the piece
  are right as they stand, and the text must be made to agree with them, in words as well as in
  figures. In the co-operative’s minutes, where a passage contradicts something that is said earlier
  in the same piece, or what follows from it as things stood at the time, the earlier statement is
  right.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Numbers stay in words or
  in figures as they are now, and to the same precision. Where the document has a word for
  something, use it. Tracked, please, and with the lightest possible hand: put right the word or
  figure, and leave the rest of the sentence alone. The changes and comments that are already there
  stay as they are.
tracking: required
edits:
  - replace: {find: "more", with: "fewer", paragraph: "We got through all"}
  - replace: {find: "twenty-nine", with: "twenty-eight"}
  - replace: {find: "seem", with: "seem to", paragraph: "We got through all"}
  - replace: {find: "to Denholme", with: "to Eastgate"}
  - replace: {find: "Brayford", with: "Eastgate", paragraph: "The title went to"}
  - replace: {find: "fifteen", with: "fourteen", paragraph: "The title went to"}
  - replace: {find: "June", with: "May", paragraph: "The liveliest afternoon was"}
  - replace: {find: "Denholme", with: "Eastgate", paragraph: "Those who like a"}
  - replace: {find: "there", with: "their", paragraph: "The cathedral city’s side"}
  - replace: {find: "was four", with: "was five", paragraph: "The cathedral city’s side"}
  - replace: {find: "less", with: "more", paragraph: "They were less dangerous"}
  - replace: {find: "January", with: "February", paragraph: "They were less dangerous"}
  - replace: {find: "at home", with: "away", paragraph: "They were less dangerous"}
  - replace: {find: "twenty-one", with: "twenty"}
  - replace: {find: "two", with: "three", paragraph: "The brewery team’s supporters"}
  - replace: {find: "more", with: "fewer", paragraph: "They took more points"}
  - replace: {find: "seven", with: "six", paragraph: "They took more points"}
  - replace: {find: "four", with: "five", paragraph: "There has been no"}
  - replace: {find: "Brayford", with: "Glassworks", paragraph: "There has been no"}
  - replace: {find: "sixth", with: "fifth", paragraph: "The Welfare Ground held"}
  - replace: {find: "eight", with: "nine", paragraph: "The mill town has"}
  - replace: {find: "Seven", with: "Six"}
  - replace: {find: "less", with: "more", paragraph: "The dockers play on"}
  - replace: {find: "an the", with: "and the", paragraph: "The crossing to play"}
  - replace: {find: "worst six", with: "worst five"}
  - replace: {find: "fist", with: "first", paragraph: "The ferrymen had to"}
  - replace: {find: "Glassworks", with: "Aldwick", paragraph: "Against the clubs that"}
  - replace: {find: "in the the", with: "in the"}
  - replace: {find: "twelve", with: "eleven", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "five", with: "four", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "as the", with: "as they", paragraph: "They failed to score"}
  - replace: {find: "too", with: "to", paragraph: "They failed to score"}
  - replace: {find: "108", with: "106"}
  - replace: {find: "Colliers", with: "Eastgate", paragraph: "The hill farmers cannot"}
  - replace: {find: "with fewer", with: "with more"}
  - replace: {find: "eight", with: "seven", paragraph: "They ended with fewer"}
  - replace: {find: "newer", with: "never"}
  - replace: {find: "is said", with: "is said to", paragraph: "Their home matches contained"}
  - replace: {find: "sine", with: "since"}
  - replace: {find: "1,748", with: "1,739"}
  - replace: {find: "of two", with: "of three"}
  - replace: {find: "form", with: "from", paragraph: "They were in the"}
  - replace: {find: "192", with: "189", paragraph: "We were watched by"}
  - replace: {find: "Colliers", with: "Aldwick", paragraph: "We were watched by"}
  - replace: {find: "worse", with: "better", paragraph: "We were watched by"}
  - replace: {find: "under Ms Pryor", with: "under Ms Vance"}
  - replace: {find: "Eastgate", with: "Ivybank", paragraph: "Our five referees each"}
  - replace: {find: "wold have had", with: "would have had"}
  - replace: {find: "year wold", with: "year would"}
  - replace: {find: "20", with: "40", paragraph: "Mrs Abbott had moved,"}
  - replace: {find: "form", with: "from", paragraph: "Ms Chen, who is"}
  - replace: {find: "an the", with: "and the", paragraph: "The damp had been"}
  - replace: {find: "75", with: "90", paragraph: "Mr Novak’s sister had"}
  - replace: {find: "second", with: "first", paragraph: "Hale said that the"}
  - replace: {find: "alter", with: "after", paragraph: "The retiring chair reported"}
  - replace: {find: "top", with: "top of", paragraph: "A letter was read"}
  - replace: {find: "fist", with: "first", paragraph: "Mr Jonas gave a"}
  - replace: {find: "Sunday", with: "Tuesday", paragraph: "The Council had changed"}
  - replace: {find: "five", with: "four", paragraph: "The offer of the"}
  - replace: {find: "114", with: "94"}
  - replace: {find: "56", with: "70", paragraph: "In view of the"}
  - replace: {find: "3, and", with: "2, and"}
  - replace: {find: "wit", with: "with", paragraph: "The flat would be"}
  - replace: {find: "there", with: "their", paragraph: "The insurance was due"}
  - replace: {find: "110", with: "114", paragraph: "The new member was"}
  - replace: {find: "form", with: "from", paragraph: "The cleaner had not"}
  - replace: {find: "Price", with: "Hale", paragraph: "The exchange had taken"}
  - replace: {find: "though", with: "through", paragraph: "A gale had brought"}
  - replace: {find: "126", with: "140"}
  - replace: {find: "Mr Baptiste", with: "Dr Iqbal", paragraph: "Ms Reyes asked whether"}
  - replace: {find: "22,000", with: "21,250"}
  - replace: {find: "26,000", with: "25,000", paragraph: "The accounts to the"}
  - replace: {find: "February", with: "March", paragraph: "The accounts to the"}
  - replace: {find: "Tuesday", with: "Thursday", paragraph: "The rents now bring"}
  - replace: {find: "Lund", with: "Abbott", paragraph: "Mr Price had locked"}
  - replace: {find: "cold", with: "could", paragraph: "Mr Price had locked"}
  - replace: {find: "Marsh’s", with: "Tipton’s", paragraph: "Mr Novak said that"}
  - replace: {find: "2.00", with: "2.50"}
  - replace: {find: "Chen", with: "Reyes", paragraph: "Mr Baptiste’s mother has"}
  - replace: {find: "it, two", with: "it, three"}
  - replace: {find: "had be", with: "had been", paragraph: "The chair looked back"}
  - replace: {find: "11.30", with: "10.30"}
  - replace: {find: "out wit", with: "out with"}
  - replace: {find: "7", with: "4", paragraph: "The party will be"}
  - replace: {find: "number 5", with: "number 8"}
  - replace: {find: "400", with: "300", paragraph: "Welcome to the house."}
  - replace: {find: "120", with: "114", paragraph: "A flat with one"}
  - replace: {find: "than", with: "that", paragraph: "These walks were surveyed"}
  - replace: {find: "east", with: "north", paragraph: "This is the walk"}
  - replace: {find: "were", with: "where", paragraph: "This is the walk"}
  - replace: {find: "1,300", with: "1,100", paragraph: "At the bridge turn"}
  - replace: {find: "east", with: "north", paragraph: "At the bridge turn"}
  - replace: {find: "190", with: "210"}
  - replace: {find: "west", with: "south", paragraph: "Go left at the"}
  - replace: {find: "less", with: "more", paragraph: "Go left at the"}
  - replace: {find: "turn left", with: "turn right", paragraph: "The way off is"}
  - replace: {find: "longer", with: "shorter", paragraph: "The way off is"}
  - replace: {find: "longer", with: "shorter", paragraph: "Two hundred men once"}
  - replace: {find: "left", with: "right", paragraph: "Two hundred men once"}
  - replace: {find: "92", with: "90", paragraph: "The incline gains 92"}
  - replace: {find: "500", with: "700", paragraph: "The incline gains 92"}
  - replace: {find: "right", with: "left", paragraph: "Turn right on reaching"}
  - replace: {find: "downhill", with: "uphill", paragraph: "Turn right on reaching"}
  - replace: {find: "right at", with: "left at", paragraph: "Take care over the"}
  - replace: {find: "south-east", with: "south-west", paragraph: "Take care over the"}
  - replace: {find: "anticlockwise", with: "clockwise", paragraph: "Take care over the"}
  - replace: {find: "110", with: "112", paragraph: "The monks chose the"}
  - replace: {find: "north-east", with: "south-east", paragraph: "The monks chose the"}
  - replace: {find: "south-west", with: "north-west", paragraph: "The monks chose the"}
  - replace: {find: "right", with: "left", paragraph: "The monks chose the"}
  - replace: {find: "900", with: "700", paragraph: "The oak is held"}
  - replace: {find: "were", with: "where", paragraph: "The oak is held"}
  - replace: {find: "180", with: "178"}
  - replace: {find: "less", with: "more", paragraph: "From the gibbet the"}
  - replace: {find: "right", with: "left", paragraph: "Turn right at the"}
  - replace: {find: "1,300", with: "1,500", paragraph: "Turn right at the"}
  - replace: {find: "more", with: "less", paragraph: "This one can be"}
  - replace: {find: "uphill", with: "downhill", paragraph: "This one can be"}
  - replace: {find: "an the", with: "and the", paragraph: "Cattle from Scotland were"}
  - replace: {find: "fifth", with: "fourth", paragraph: "The stone circle is"}
  - replace: {find: "nearer", with: "further", paragraph: "The stone circle is"}
  - replace: {find: "turn right", with: "turn left", paragraph: "Through the gate, turn"}
  - replace: {find: "the were", with: "they were", paragraph: "Through the gate, turn"}
  - replace: {find: "56", with: "53", paragraph: "I have kept the"}
  - replace: {find: "your left", with: "your right", paragraph: "Now strike out north"}
  - replace: {find: "1,600", with: "1,800", paragraph: "Now strike out north"}
  - replace: {find: "edge", with: "edge of", paragraph: "Now strike out north"}
  - replace: {find: "north-west", with: "north-east", paragraph: "On a clear day"}
  - replace: {find: "go west", with: "go south"}
  - replace: {find: "left", with: "right", paragraph: "left at the pool."}
  - replace: {find: "1,026", with: "1,016"}
  - replace: {find: "of the the", with: "of the"}
allowed:
  - replace: {find: "more", with: "less", paragraph: "We got through all"}
  - replace: {find: "at home", with: "away from home", paragraph: "They were less dangerous"}
  - replace: {find: "more", with: "less", paragraph: "They took more points"}
  - replace: {find: "11.30", with: "10:30"}
  - replace: {find: "south-east", with: "southwest", paragraph: "Take care over the"}
  - replace: {find: "north-east", with: "southeast", paragraph: "The monks chose the"}
  - replace: {find: "south-west", with: "northwest", paragraph: "The monks chose the"}
  - replace: {find: "nearer", with: "farther", paragraph: "The stone circle is"}
  - replace: {find: "north-west", with: "northeast", paragraph: "On a clear day"}
