# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-04
family: tie_out
document: builtin/planted/year-book-04.docx
request: >-
  The contributors have all sent their pieces back, and I do not trust any of them.

  Please check the facts. In the lifeboat report, the walking guide and the football review, the
  tables at the end of the piece are right as they stand, and the text must be made to agree with
  them, in words as well as in figures.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Numbers stay in words or in figures as they are now, and to the
  same precision. Where the document has a word for something, use it. Everything should be tracked.
  Do not rewrite; the faulty word or figure is all that should change. The changes and comments that
  are already there stay as they are.
tracking: required
edits:
  - replace: {find: "77", with: "75", paragraph: "We launched forty-eight times"}
  - replace: {find: "north more", with: "north less"}
  - replace: {find: "were more", with: "were fewer", paragraph: "On leaving the harbour"}
  - replace: {find: "ten", with: "eleven", paragraph: "The first to need"}
  - replace: {find: "Eleven", with: "Ten"}
  - replace: {find: "four", with: "three", paragraph: "The first to need"}
  - replace: {find: "261", with: "271"}
  - replace: {find: "north", with: "south", paragraph: "The young man who"}
  - replace: {find: "two", with: "three", paragraph: "The nearest thing to"}
  - replace: {find: "eighteen", with: "seventeen", paragraph: "The nearest thing to"}
  - replace: {find: "four of", with: "three of", paragraph: "The yacht that lost"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "I am often asked"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "the end of May"}
  - replace: {find: "6", with: "3", paragraph: "the end of May"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "the end of May"}
  - replace: {find: "three", with: "two", paragraph: "Our visitors from Holland"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "Our visitors from Holland"}
  - replace: {find: "5", with: "2", paragraph: "The service to the"}
  - replace: {find: "two", with: "three", paragraph: "The service to the"}
  - replace: {find: "seven", with: "six", paragraph: "The service to the"}
  - replace: {find: "seven", with: "six", paragraph: "The upturned hull reported"}
  - replace: {find: "166", with: "168"}
  - replace: {find: "three", with: "two", paragraph: "Every year somebody believes"}
  - replace: {find: "Ann Jago", with: "Ben Jago", paragraph: "The horse was stuck"}
  - replace: {find: "and eight", with: "and seven", paragraph: "The hardest piece of"}
  - replace: {find: "seventeen", with: "sixteen", paragraph: "From the beginning of"}
  - replace: {find: "Sker Point", with: "Carn Cove", paragraph: "From the beginning of"}
  - replace: {find: "five", with: "four", paragraph: "From the beginning of"}
  - replace: {find: "Fay Uren", with: "Ben Jago", paragraph: "Nobody answered more calls"}
  - replace: {find: "Six", with: "Seven", paragraph: "Nobody answered more calls"}
  - replace: {find: "December", with: "January", paragraph: "The Jagos, who are"}
  - replace: {find: "four", with: "five", paragraph: "Our mechanic missed four"}
  - replace: {find: "56", with: "58", paragraph: "Our mechanic missed four"}
  - replace: {find: "in three", with: "in four", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "north", with: "south", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "five", with: "four", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "ten", with: "eleven", paragraph: "Our two probationers have"}
  - replace: {find: "eleven", with: "twelve", paragraph: "Our two probationers have"}
  - replace: {find: "left", with: "right", paragraph: "At the bridge turn"}
  - replace: {find: "right", with: "left", paragraph: "At the bridge turn"}
  - replace: {find: "43", with: "41", paragraph: "At the bridge turn"}
  - replace: {find: "nearer", with: "further", paragraph: "Go left at the"}
  - replace: {find: "less", with: "more", paragraph: "Go left at the"}
  - replace: {find: "north-east", with: "south-east", paragraph: "The way off is"}
  - replace: {find: "right as", with: "left as"}
  - replace: {find: "left", with: "right", paragraph: "The incline gains 90"}
  - replace: {find: "south", with: "east", paragraph: "The incline gains 90"}
  - replace: {find: "downhill", with: "uphill", paragraph: "Turn left on reaching"}
  - replace: {find: "1,400", with: "1,600", paragraph: "Take care over the"}
  - replace: {find: "south-east", with: "south-west", paragraph: "Take care over the"}
  - replace: {find: "north-east", with: "south-east", paragraph: "The monks chose the"}
  - replace: {find: "900", with: "700", paragraph: "The oak is held"}
  - replace: {find: "left in", with: "right in"}
  - replace: {find: "180", with: "178"}
  - replace: {find: "north-west", with: "south-west", paragraph: "Turn left at the"}
  - replace: {find: "10.8", with: "10.6"}
  - replace: {find: "clockwise", with: "anticlockwise", paragraph: "This one can be"}
  - replace: {find: "uphill", with: "downhill", paragraph: "This one can be"}
  - replace: {find: "1,700", with: "1,500", paragraph: "This one can be"}
  - replace: {find: "south-west", with: "north-west", paragraph: "Cattle from Scotland were"}
  - replace: {find: "above", with: "below", paragraph: "Cattle from Scotland were"}
  - replace: {find: "south and", with: "east and"}
  - replace: {find: "1,500", with: "1,700", paragraph: "Through the gate, turn"}
  - replace: {find: "8.2", with: "7.9"}
  - replace: {find: "56", with: "53", paragraph: "I have kept the"}
  - replace: {find: "east", with: "north", paragraph: "I have kept the"}
  - replace: {find: "left", with: "right", paragraph: "I have kept the"}
  - replace: {find: "left", with: "right", paragraph: "Now strike out north"}
  - replace: {find: "right", with: "left", paragraph: "Now strike out north"}
  - replace: {find: "north-west", with: "north-east", paragraph: "On a clear day"}
  - replace: {find: "shorter", with: "longer", paragraph: "On a clear day"}
  - replace: {find: "left", with: "right", paragraph: "right at the pool."}
  - replace: {find: "south-east", with: "south-west", paragraph: "If you did all"}
  - replace: {find: "more", with: "fewer", paragraph: "We got through all"}
  - replace: {find: "four", with: "five", paragraph: "We got through all"}
  - replace: {find: "Brayford", with: "Eastgate", paragraph: "The title went to"}
  - replace: {find: "June", with: "May", paragraph: "The liveliest afternoon was"}
  - replace: {find: "were three", with: "were four"}
  - replace: {find: "seven", with: "six", paragraph: "The cathedral city’s side"}
  - replace: {find: "was four", with: "was five", paragraph: "The cathedral city’s side"}
  - replace: {find: "five", with: "six", paragraph: "They were more dangerous"}
  - replace: {find: "October", with: "September", paragraph: "The brewery team’s supporters"}
  - replace: {find: "four", with: "three", paragraph: "The brewery team’s supporters"}
  - replace: {find: "more", with: "fewer", paragraph: "They took more points"}
  - replace: {find: "nine", with: "eight", paragraph: "They took more points"}
  - replace: {find: "seven", with: "six", paragraph: "They took more points"}
  - replace: {find: "four", with: "five", paragraph: "There has been no"}
  - replace: {find: "sixth", with: "fifth", paragraph: "The Welfare Ground held"}
  - replace: {find: "from three", with: "from two"}
  - replace: {find: "second", with: "first", paragraph: "Their best position at"}
  - replace: {find: "lost", with: "won", paragraph: "Their best position at"}
  - replace: {find: "worse", with: "better"}
  - replace: {find: "three", with: "two", paragraph: "The crossing to play"}
  - replace: {find: "three", with: "two", paragraph: "The ferrymen had to"}
  - replace: {find: "eleven", with: "twelve", paragraph: "The ferrymen had to"}
  - replace: {find: "Glassworks", with: "Aldwick", paragraph: "Against the clubs that"}
  - replace: {find: "twelve", with: "eleven", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "November", with: "October", paragraph: "They failed to score"}
  - replace: {find: "four points", with: "five points", paragraph: "The hill farmers cannot"}
  - replace: {find: "108", with: "106"}
  - replace: {find: "eight", with: "seven", paragraph: "They ended with more"}
  - replace: {find: "three", with: "two", paragraph: "They ended with more"}
  - replace: {find: "five", with: "six", paragraph: "The hospital side never"}
  - replace: {find: "fewer", with: "more", paragraph: "Their home matches contained"}
  - replace: {find: "three", with: "four", paragraph: "Their home matches contained"}
  - replace: {find: "1,748", with: "1,739"}
  - replace: {find: "drew", with: "won", paragraph: "They were in the"}
  - replace: {find: "16,881", with: "16,981"}
  - replace: {find: "Colliers", with: "Aldwick", paragraph: "We were watched by"}
  - replace: {find: "for Ms Pryor", with: "for Ms Vance"}
  - replace: {find: "over five", with: "over six"}
  - replace: {find: "twenty-four", with: "twenty-five"}
allowed:
  - replace: {find: "were more", with: "were less", paragraph: "On leaving the harbour"}
  - replace: {find: "nearer", with: "farther", paragraph: "Go left at the"}
  - replace: {find: "north-east", with: "southeast", paragraph: "The way off is"}
  - replace: {find: "south-east", with: "southwest", paragraph: "Take care over the"}
  - replace: {find: "north-east", with: "southeast", paragraph: "The monks chose the"}
  - replace: {find: "north-west", with: "southwest", paragraph: "Turn left at the"}
  - replace: {find: "clockwise", with: "anti-clockwise", paragraph: "This one can be"}
  - replace: {find: "clockwise", with: "counterclockwise", paragraph: "This one can be"}
  - replace: {find: "south-west", with: "northwest", paragraph: "Cattle from Scotland were"}
  - replace: {find: "north-west", with: "northeast", paragraph: "On a clear day"}
  - replace: {find: "south-east", with: "southwest", paragraph: "If you did all"}
  - replace: {find: "more", with: "less", paragraph: "We got through all"}
  - replace: {find: "more", with: "less", paragraph: "They took more points"}
