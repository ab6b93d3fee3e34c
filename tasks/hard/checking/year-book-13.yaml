# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-13
family: tie_out
document: builtin/planted/year-book-13.docx
request: >-
  Our usual reader is ill. Could you take this part of the year book?

  Please check the facts. In the football review and the walking guide, the tables at the end of the
  piece are right as they stand, and the text must be made to agree with them, in words as well as
  in figures. In the co-operative’s minutes, where a passage contradicts something that is said
  earlier in the same piece, or what follows from it as things stood at the time, the earlier
  statement is right.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Numbers stay in words or in figures as they are now,
  and to the same precision. Where the document has a word for something, use it. Track your
  changes, keep each to the word or figure that is wrong, and leave everything else as it is. Other
  people’s changes stay pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "268", with: "258"}
  - replace: {find: "four", with: "five", paragraph: "We got through all"}
  - replace: {find: "to Denholme", with: "to Eastgate"}
  - replace: {find: "Glassworks", with: "Colliers", paragraph: "The title went to"}
  - replace: {find: "twelve", with: "eleven", paragraph: "The title went to"}
  - replace: {find: "fifteen", with: "fourteen", paragraph: "The title went to"}
  - replace: {find: "June", with: "May", paragraph: "The liveliest afternoon was"}
  - replace: {find: "nine", with: "ten", paragraph: "The liveliest afternoon was"}
  - replace: {find: "two", with: "three", paragraph: "The liveliest afternoon was"}
  - replace: {find: "Denholme", with: "Eastgate", paragraph: "Those who like a"}
  - replace: {find: "Colliers", with: "Eastgate", paragraph: "Those who like a"}
  - replace: {find: "fifth", with: "sixth", paragraph: "The cathedral city’s side"}
  - replace: {find: "Brayford", with: "Glassworks", paragraph: "The cathedral city’s side"}
  - replace: {find: "January", with: "February", paragraph: "They were more dangerous"}
  - replace: {find: "five", with: "six", paragraph: "They were more dangerous"}
  - replace: {find: "more", with: "fewer", paragraph: "They took more points"}
  - replace: {find: "six of", with: "five of"}
  - replace: {find: "six", with: "five", paragraph: "There has been no"}
  - replace: {find: "sixth", with: "fifth"}
  - replace: {find: "from three", with: "from two"}
  - replace: {find: "second", with: "first", paragraph: "Their best position at"}
  - replace: {find: "three", with: "two", paragraph: "The dockers play on"}
  - replace: {find: "three", with: "two", paragraph: "The crossing to play"}
  - replace: {find: "had ten", with: "had eleven"}
  - replace: {find: "eleven", with: "twelve", paragraph: "The ferrymen had to"}
  - replace: {find: "more", with: "fewer", paragraph: "Against the clubs that"}
  - replace: {find: "twelve", with: "eleven", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "lower", with: "higher", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "seven", with: "eight", paragraph: "They failed to score"}
  - replace: {find: "three", with: "two", paragraph: "They failed to score"}
  - replace: {find: "won", with: "lost", paragraph: "They failed to score"}
  - replace: {find: "four points", with: "five points", paragraph: "The hill farmers cannot"}
  - replace: {find: "108", with: "106"}
  - replace: {find: "eight", with: "seven", paragraph: "They ended with more"}
  - replace: {find: "five", with: "six", paragraph: "The hospital side never"}
  - replace: {find: "fifth", with: "sixth", paragraph: "The hospital side never"}
  - replace: {find: "fewer", with: "more", paragraph: "Their home matches contained"}
  - replace: {find: "seven", with: "six", paragraph: "Their home matches contained"}
  - replace: {find: "three", with: "four", paragraph: "Their home matches contained"}
  - replace: {find: "worse", with: "better", paragraph: "The resort has the"}
  - replace: {find: "three goals", with: "two goals", paragraph: "They were in the"}
  - replace: {find: "eight", with: "nine", paragraph: "We were watched by"}
  - replace: {find: "over five", with: "over six"}
  - replace: {find: "nine", with: "eight", paragraph: "Our five referees each"}
  - replace: {find: "twenty-four", with: "twenty-five"}
  - replace: {find: "Colliers", with: "Eastgate", paragraph: "The annual meeting will"}
  - replace: {find: "garden", with: "street", paragraph: "Mrs Abbott had moved,"}
  - replace: {find: "C", with: "B", paragraph: "Mr Jonas said that"}
  - replace: {find: "650", with: "400"}
  - replace: {find: "Abbott", with: "Eze", paragraph: "Three prices for the"}
  - replace: {find: "below", with: "above", paragraph: "Ms Chen reported that"}
  - replace: {find: "40,200", with: "39,000"}
  - replace: {find: "ground", with: "first", paragraph: "The chair congratulated the"}
  - replace: {find: "Sunday", with: "Tuesday", paragraph: "The Council had changed"}
  - replace: {find: "Marsh’s", with: "Tipton’s", paragraph: "The roofers had started."}
  - replace: {find: "beyond", with: "within", paragraph: "Mr Doyle had replaced"}
  - replace: {find: "4", with: "7", paragraph: "Mr Doyle had replaced"}
  - replace: {find: "five", with: "four", paragraph: "The offer of the"}
  - replace: {find: "canal", with: "garden", paragraph: "Mr Farouk said that"}
  - replace: {find: "Baptiste", with: "Novak", paragraph: "Mr Farouk said that"}
  - replace: {find: "13,000", with: "12,000"}
  - replace: {find: "56", with: "70", paragraph: "In view of the"}
  - replace: {find: "250", with: "400", paragraph: "Mr Novak offered to"}
  - replace: {find: "Lund", with: "Abbott", paragraph: "The flat would be"}
  - replace: {find: "A", with: "D", paragraph: "Because his mother cannot"}
  - replace: {find: "Novak", with: "Baptiste", paragraph: "The surveyor had advised"}
  - replace: {find: "8", with: "9", paragraph: "The cleaner had not"}
  - replace: {find: "Farouk", with: "Novak", paragraph: "Mrs Lund is going"}
  - replace: {find: "Northgate", with: "Calder Mutual", paragraph: "A gale had brought"}
  - replace: {find: "Baptiste", with: "Farouk", paragraph: "A gale had brought"}
  - replace: {find: "126", with: "140"}
  - replace: {find: "gutters", with: "lift", paragraph: "The accounts to the"}
  - replace: {find: "February", with: "March", paragraph: "The accounts to the"}
  - replace: {find: "Lund", with: "Abbott", paragraph: "Mr Price had locked"}
  - replace: {find: "Ascent", with: "Levens", paragraph: "Mr Price had locked"}
  - replace: {find: "below", with: "above", paragraph: "Mr Novak said that"}
  - replace: {find: "Marsh’s", with: "Tipton’s", paragraph: "Mr Novak said that"}
  - replace: {find: "2.00", with: "2.50"}
  - replace: {find: "Mr Farouk", with: "Dr Iqbal", paragraph: "Mr Baptiste’s mother has"}
  - replace: {find: "7, on", with: "1, on"}
  - replace: {find: "90", with: "94", paragraph: "A flat with one"}
  - replace: {find: "are four", with: "are three"}
  - replace: {find: "uphill", with: "downhill", paragraph: "This is the walk"}
  - replace: {find: "lower", with: "higher", paragraph: "At the bridge turn"}
  - replace: {find: "190", with: "210"}
  - replace: {find: "west", with: "south", paragraph: "Go left at the"}
  - replace: {find: "1,800", with: "2,000", paragraph: "The way off is"}
  - replace: {find: "250", with: "241", paragraph: "Two hundred men once"}
  - replace: {find: "right at", with: "left at", paragraph: "Take care over the"}
  - replace: {find: "right", with: "left", paragraph: "The monks chose the"}
  - replace: {find: "the right", with: "the left", paragraph: "The oak is held"}
  - replace: {find: "east", with: "south", paragraph: "From the gibbet the"}
  - replace: {find: "10.8", with: "10.6"}
  - replace: {find: "clockwise", with: "anticlockwise", paragraph: "This one can be"}
  - replace: {find: "uphill", with: "downhill", paragraph: "This one can be"}
  - replace: {find: "right", with: "left", paragraph: "Cattle from Scotland were"}
  - replace: {find: "south and", with: "east and"}
  - replace: {find: "right", with: "left", paragraph: "Through the gate, turn"}
  - replace: {find: "left", with: "right", paragraph: "Through the gate, turn"}
  - replace: {find: "8.2", with: "7.9"}
  - replace: {find: "12.4", with: "12.1"}
  - replace: {find: "east", with: "north", paragraph: "I have kept the"}
  - replace: {find: "east", with: "north", paragraph: "Now strike out east"}
  - replace: {find: "below", with: "above", paragraph: "On a clear day"}
  - replace: {find: "west", with: "south", paragraph: "On a clear day"}
  - replace: {find: "1,800", with: "1,600", paragraph: "Turn right at the"}
  - replace: {find: "71", with: "69", paragraph: "If you did all"}
  - replace: {find: "is shorter", with: "is longer", paragraph: "If you did all"}
  - replace: {find: "a shorter", with: "a longer"}
allowed:
  - replace: {find: "more", with: "less", paragraph: "They took more points"}
  - replace: {find: "more", with: "less", paragraph: "Against the clubs that"}
  - replace: {find: "below", with: "over", paragraph: "Ms Chen reported that"}
  - replace: {find: "beyond", with: "under", paragraph: "Mr Doyle had replaced"}
  - replace: {find: "beyond", with: "below", paragraph: "Mr Doyle had replaced"}
  - replace: {find: "beyond", with: "inside", paragraph: "Mr Doyle had replaced"}
  - replace: {find: "Northgate", with: "Calder", paragraph: "A gale had brought"}
  - replace: {find: "below", with: "over", paragraph: "Mr Novak said that"}
  - replace: {find: "clockwise", with: "anti-clockwise", paragraph: "This one can be"}
  - replace: {find: "clockwise", with: "counterclockwise", paragraph: "This one can be"}
