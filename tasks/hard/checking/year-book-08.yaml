# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-08
family: last_read
document: builtin/planted/year-book-08.docx
request: >-
  Here are the proofs of the year book, for their last read. A spelling checker will have missed
  wrong words, missing and doubled words, apostrophes and names: please catch those. Style and
  optional punctuation are not to be touched.

  Then the facts. In the football review and the walking guide, the tables at the end of the piece
  are right as they stand, and the text must be made to agree with them, in words as well as in
  figures. In the co-operative’s minutes, where a passage contradicts something that is said earlier
  in the same piece, or what follows from it as things stood at the time, the earlier statement is
  right.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Keep the form and the
  precision of each number, and use the document’s own word for a thing. I need to see what you did,
  so please track it. Change only the word or figure at fault, and recast nothing. Leave the
  author’s pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "to a", with: "to an", paragraph: "The cleaner comes on"}
  - replace: {find: "garden", with: "street", paragraph: "Mrs Abbott had moved,"}
  - replace: {find: "begin", with: "being", paragraph: "Ms Chen, who is"}
  - replace: {find: "him", with: "his", paragraph: "said that he could"}
  - replace: {find: "fist", with: "first", paragraph: "said that he could"}
  - replace: {find: "Abbott", with: "Eze", paragraph: "Three prices for the"}
  - replace: {find: "below", with: "above", paragraph: "Ms Chen reported that"}
  - replace: {find: "it’s", with: "its"}
  - replace: {find: "Tuesday.", with: "Thursday."}
  - replace: {find: "Marsh’s", with: "Tipton’s", paragraph: "The roofers had started."}
  - replace: {find: "five", with: "four", paragraph: "The offer of the"}
  - replace: {find: "Chen", with: "Grant", paragraph: "Dr Iqbal asked whether"}
  - replace: {find: "canal", with: "garden", paragraph: "Mr Farouk said that"}
  - replace: {find: "begin", with: "being", paragraph: "Mr Novak offered to"}
  - replace: {find: "250", with: "400", paragraph: "Mr Novak offered to"}
  - replace: {find: "wit", with: "with", paragraph: "The flat would be"}
  - replace: {find: "Lund", with: "Abbott", paragraph: "The flat would be"}
  - replace: {find: "then", with: "than", paragraph: "Several members said that"}
  - replace: {find: "Novak", with: "Baptiste", paragraph: "The surveyor had advised"}
  - replace: {find: "Northgate", with: "Calder Mutual", paragraph: "A gale had brought"}
  - replace: {find: "Mrs Quinn", with: "Miss Tate", paragraph: "Mr Sandhu has found"}
  - replace: {find: "Mr Baptiste", with: "Dr Iqbal", paragraph: "Ms Reyes asked whether"}
  - replace: {find: "Dr Iqbal", with: "Ms Grant", paragraph: "The accounts to the"}
  - replace: {find: "26,000", with: "25,000", paragraph: "The accounts to the"}
  - replace: {find: "Lund", with: "Abbott", paragraph: "Mr Price had locked"}
  - replace: {find: "3.", with: "6."}
  - replace: {find: "Chen", with: "Reyes", paragraph: "Mr Baptiste’s mother has"}
  - replace: {find: "twice", with: "once", paragraph: "The chair looked back"}
  - replace: {find: "11.30", with: "10.30"}
  - replace: {find: "Monday", with: "Wednesday", paragraph: "The party will be"}
  - replace: {find: "7", with: "4", paragraph: "The party will be"}
  - replace: {find: "500", with: "750", paragraph: "Welcome to the house."}
  - replace: {find: "second", with: "ground", paragraph: "Welcome to the house."}
  - replace: {find: "18", with: "20", paragraph: "A flat with one"}
  - replace: {find: "are four", with: "are three"}
  - replace: {find: "first", with: "second", paragraph: "Meetings are monthly, and"}
  - replace: {find: "October", with: "September", paragraph: "Meetings are monthly, and"}
  - replace: {find: "too", with: "to", paragraph: "A win earns three"}
  - replace: {find: "more", with: "fewer", paragraph: "We got through all"}
  - replace: {find: "thirty-nine", with: "forty"}
  - replace: {find: "seem", with: "seem to", paragraph: "We got through all"}
  - replace: {find: "by four", with: "by five", paragraph: "The title went to"}
  - replace: {find: "June", with: "May", paragraph: "The liveliest afternoon was"}
  - replace: {find: "nine", with: "ten", paragraph: "The liveliest afternoon was"}
  - replace: {find: "Eastgate at", with: "Hartop at"}
  - replace: {find: "Colliers", with: "Eastgate", paragraph: "Those who like a"}
  - replace: {find: "kept five", with: "kept four"}
  - replace: {find: "won", with: "lost", paragraph: "They were more dangerous"}
  - replace: {find: "five", with: "six", paragraph: "They were more dangerous"}
  - replace: {find: "at home", with: "away", paragraph: "They were more dangerous"}
  - replace: {find: "October", with: "September", paragraph: "The brewery team’s supporters"}
  - replace: {find: "twenty-one", with: "twenty"}
  - replace: {find: "more", with: "fewer", paragraph: "They took more points"}
  - replace: {find: "six of", with: "five of"}
  - replace: {find: "where", with: "were", paragraph: "There has been no"}
  - replace: {find: "for the the", with: "for the"}
  - replace: {find: "emptier", with: "fuller"}
  - replace: {find: "eight", with: "nine", paragraph: "The mill town has"}
  - replace: {find: "lost", with: "won", paragraph: "Their best position at"}
  - replace: {find: "Three", with: "Two", paragraph: "Their best position at"}
  - replace: {find: "three", with: "two", paragraph: "The dockers play on"}
  - replace: {find: "worse", with: "better", paragraph: "The dockers play on"}
  - replace: {find: "September", with: "October", paragraph: "The crossing to play"}
  - replace: {find: "five", with: "four", paragraph: "The crossing to play"}
  - replace: {find: "had ten", with: "had eleven"}
  - replace: {find: "fist", with: "first", paragraph: "The ferrymen had to"}
  - replace: {find: "three", with: "two", paragraph: "The ferrymen had to"}
  - replace: {find: "eleven", with: "twelve", paragraph: "The ferrymen had to"}
  - replace: {find: "eight", with: "seven", paragraph: "Against the clubs that"}
  - replace: {find: "Glassworks", with: "Aldwick", paragraph: "Against the clubs that"}
  - replace: {find: "twelve", with: "eleven", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "seven", with: "eight", paragraph: "They failed to score"}
  - replace: {find: "five", with: "four", paragraph: "They failed to score"}
  - replace: {find: "November", with: "October", paragraph: "They failed to score"}
  - replace: {find: "fewer", with: "more", paragraph: "They ended with fewer"}
  - replace: {find: "more", with: "fewer", paragraph: "They ended with fewer"}
  - replace: {find: "May", with: "April", paragraph: "The hospital side never"}
  - replace: {find: "fifth", with: "sixth", paragraph: "The hospital side never"}
  - replace: {find: "seven", with: "six", paragraph: "Their home matches contained"}
  - replace: {find: "three", with: "four", paragraph: "Their home matches contained"}
  - replace: {find: "1,748", with: "1,739"}
  - replace: {find: "five goals", with: "six goals"}
  - replace: {find: "Brayford", with: "Ferryside", paragraph: "They were in the"}
  - replace: {find: "wit", with: "with", paragraph: "They were in the"}
  - replace: {find: "16,881", with: "16,981"}
  - replace: {find: "October", with: "September", paragraph: "We were watched by"}
  - replace: {find: "for Ms Pryor", with: "for Ms Vance"}
  - replace: {find: "four", with: "three", paragraph: "Our five referees each"}
  - replace: {find: "nine", with: "eight", paragraph: "Our five referees each"}
  - replace: {find: "fourteen", with: "fifteen", paragraph: "The annual meeting will"}
  - replace: {find: "Colliers", with: "Eastgate", paragraph: "The annual meeting will"}
  - replace: {find: "reach", with: "each", paragraph: "Eastgate, Ferryside and Kelding"}
  - replace: {find: "fist", with: "first", paragraph: "Left and right are"}
  - replace: {find: "14.7", with: "14.9"}
  - replace: {find: "turn left", with: "turn right", paragraph: "At the bridge turn"}
  - replace: {find: "east", with: "north", paragraph: "At the bridge turn"}
  - replace: {find: "190", with: "210"}
  - replace: {find: "nearer", with: "further", paragraph: "Go left at the"}
  - replace: {find: "right as", with: "left as"}
  - replace: {find: "longer", with: "shorter", paragraph: "Two hundred men once"}
  - replace: {find: "left", with: "right", paragraph: "Two hundred men once"}
  - replace: {find: "92", with: "90", paragraph: "The incline gains 92"}
  - replace: {find: "right", with: "left", paragraph: "Turn right on reaching"}
  - replace: {find: "lower", with: "higher", paragraph: "Turn right on reaching"}
  - replace: {find: "right at", with: "left at", paragraph: "Take care over the"}
  - replace: {find: "south-east", with: "south-west", paragraph: "Take care over the"}
  - replace: {find: "110", with: "112", paragraph: "The monks chose the"}
  - replace: {find: "north-east", with: "south-east", paragraph: "The monks chose the"}
  - replace: {find: "right", with: "left", paragraph: "The monks chose the"}
  - replace: {find: "900", with: "700", paragraph: "The oak is held"}
  - replace: {find: "the right", with: "the left", paragraph: "The oak is held"}
  - replace: {find: "south", with: "west", paragraph: "From the gibbet the"}
  - replace: {find: "east", with: "south", paragraph: "From the gibbet the"}
  - replace: {find: "fist", with: "first", paragraph: "From the gibbet the"}
  - replace: {find: "less", with: "more", paragraph: "From the gibbet the"}
  - replace: {find: "left", with: "right", paragraph: "This one can be"}
  - replace: {find: "where rested", with: "were rested"}
  - replace: {find: "your right", with: "your left", paragraph: "Cattle from Scotland where"}
  - replace: {find: "turn right", with: "turn left", paragraph: "Cattle from Scotland where"}
  - replace: {find: "fifth", with: "fourth", paragraph: "The stone circle is"}
  - replace: {find: "north-west", with: "south-west", paragraph: "The stone circle is"}
  - replace: {find: "54", with: "52", paragraph: "The stone circle is"}
  - replace: {find: "1,500", with: "1,700", paragraph: "Through the gate, turn"}
  - replace: {find: "a left", with: "a right"}
  - replace: {find: "8.2", with: "7.9"}
  - replace: {find: "56", with: "53", paragraph: "I have kept the"}
  - replace: {find: "left", with: "right", paragraph: "Now strike out north"}
  - replace: {find: "1,600", with: "1,800", paragraph: "Now strike out north"}
  - replace: {find: "right", with: "left", paragraph: "Now strike out north"}
  - replace: {find: "north-west", with: "north-east", paragraph: "On a clear day"}
  - replace: {find: "go west", with: "go south"}
  - replace: {find: "way a", with: "was a", paragraph: "right at the pool."}
  - replace: {find: "1,800", with: "1,600", paragraph: "right at the pool."}
  - replace: {find: "more", with: "less", paragraph: "If you did all"}
  - replace: {find: "too", with: "to", paragraph: "If you did all"}
allowed:
  - replace: {find: "below", with: "over", paragraph: "Ms Chen reported that"}
  - replace: {find: "Northgate", with: "Calder", paragraph: "A gale had brought"}
  - replace: {find: "11.30", with: "10:30"}
  - replace: {find: "more", with: "less", paragraph: "We got through all"}
  - replace: {find: "at home", with: "away from home", paragraph: "They were more dangerous"}
  - replace: {find: "more", with: "less", paragraph: "They took more points"}
  - replace: {find: "emptier", with: "busier"}
  - replace: {find: "emptier", with: "less empty"}
  - replace: {find: "more", with: "less", paragraph: "They ended with fewer"}
  - replace: {find: "nearer", with: "farther", paragraph: "Go left at the"}
  - replace: {find: "south-east", with: "southwest", paragraph: "Take care over the"}
  - replace: {find: "north-east", with: "southeast", paragraph: "The monks chose the"}
  - replace: {find: "north-west", with: "southwest", paragraph: "The stone circle is"}
  - replace: {find: "north-west", with: "northeast", paragraph: "On a clear day"}
