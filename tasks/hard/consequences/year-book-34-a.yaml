# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-34-a
family: consequences
document: builtin/planted/year-book-34.docx
request: >-
  The contributors have sent in their late corrections to the year book. Would you make them in the
  tables, and carry them through the rest of each piece so that nothing that it says is left untrue?

  For the walking guide: Nine Maidens: height 311. Fox Fold: 6,200 east, 11,000 north. Hob’s Stile:
  8,000 east, 8,700 north. Peat Road gate: 8,900 east, 12,500 north. Smelt chimney: 30,400 east,
  15,800 north. Raven Crag: height 502. Whin Barn: 7,800 east, 11,400 north. Wind turbine: 25,200
  east, 5,700 north. St Oswald’s spire: 6,100 east, 6,200 north. Incline Head: height 331. Monk’s
  Oak: 10,600 east, 3,600 north. Quarry car park: 5,400 east, 8,800 north. Roman milestone: 12,300
  east, 15,200 north. Sheepwash: height 376. Positions and heights are in metres, and each route
  still runs between the same places.

  For the lifeboat report: On S41 Jo Keast went in place of Hal Odgers, so the crew should read D F
  J. On S29 Ida Sleep went in place of Gus Pengelly, so the crew should read D A E I. S15 returned
  at 16:07. S17 was a day earlier than is shown. S3 was a day later than is shown. S30 was a day
  later than is shown. S43 was a day later than is shown. On S14 Ann Jago went in place of Hal
  Odgers, so the crew should read F A E. S34 returned at 21:48. S4 was at Gull Rock. The wind for
  S19 was force 4. On S24 Gus Pengelly went in place of Carl Roe, so the crew should read B D E F G
  H. S36 was at Outer Bank. S42 was a day later than is shown. The wind for S7 was force 1. The wind
  for S46 was force 7. The wind for S26 was force 4. The wind for S9 was force 9. S27 was at Gull
  Rock. On S31 Ida Sleep went in place of Ann Jago, so the crew should read B D H I. S48 was at Carn
  Cove. S28 was a day earlier than is shown. A service that changes its day keeps its times.

  For the football review: Glassworks beat Denholme 2–1 at home. Brayford drew 2–2 at home to
  Colliers. Kelding won 2–0 at Ivybank. Glassworks beat Colliers 3–2 at home. Colliers beat Brayford
  1–0 at home. Hartop won 2–0 at Eastgate. Ivybank beat Ferryside 3–1 at home. The half-time scores
  were right.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Give each number in the form and to the precision that it has now, and keep to
  the author’s own terms. Please track it all. Replace just the words and figures that are no longer
  true, even where a sentence could then be put better. Leave the author’s pending changes and the
  editor’s comments for me.
tracking: required
edits:
  - replace: {find: "1,100", with: "1,200"}
  - replace: {find: "90", with: "116", paragraph: "The incline gains 90"}
  - replace: {find: "1,600", with: "1,700", paragraph: "Take care over the"}
  - replace: {find: "700", with: "400", paragraph: "The oak is held"}
  - replace: {find: "10.6", with: "10.5"}
  - replace: {find: "52", with: "54", paragraph: "The stone circle is"}
  - replace: {find: "1,700", with: "1,900", paragraph: "Through the gate, turn"}
  - replace: {find: "53", with: "60", paragraph: "I have kept the"}
  - replace: {find: "59", with: "66", paragraph: "Now strike out north"}
  - replace: {find: "45", with: "38", paragraph: "On a clear day"}
  - replace: {find: "1,016", with: "1,025"}
  - set_cell: {row: "Fox Fold", column: "East", text: "6,200"}
  - set_cell: {row: "Fox Fold", column: "North", text: "11,000"}
  - set_cell: {row: "Hob’s Stile", column: "North", text: "8,700"}
  - set_cell: {row: "Incline Head", column: "Height", text: "331"}
  - set_cell: {row: "Monk’s Oak", column: "East", text: "10,600"}
  - set_cell: {row: "Monk’s Oak", column: "North", text: "3,600"}
  - set_cell: {row: "Nine Maidens", column: "Height", text: "311"}
  - set_cell: {row: "Peat Road gate", column: "North", text: "12,500"}
  - set_cell: {row: "Quarry car park", column: "East", text: "5,400"}
  - set_cell: {row: "Quarry car park", column: "North", text: "8,800"}
  - set_cell: {row: "Raven Crag", column: "Height", text: "502"}
  - set_cell: {row: "Roman milestone", column: "East", text: "12,300"}
  - set_cell: {row: "Roman milestone", column: "North", text: "15,200"}
  - set_cell: {row: "Sheepwash", column: "Height", text: "376"}
  - set_cell: {row: "Smelt chimney", column: "East", text: "30,400"}
  - set_cell: {row: "Smelt chimney", column: "North", text: "15,800"}
  - set_cell: {row: "St Oswald’s spire", column: "East", text: "6,100"}
  - set_cell: {row: "St Oswald’s spire", column: "North", text: "6,200"}
  - set_cell: {row: "Whin Barn", column: "East", text: "7,800"}
  - set_cell: {row: "Whin Barn", column: "North", text: "11,400"}
  - set_cell: {row: "Wind turbine", column: "East", text: "25,200"}
  - replace: {find: "eighteen", with: "nineteen", paragraph: "The busiest month was"}
  - replace: {find: "and seven", with: "and six", paragraph: "The busiest month was"}
  - replace: {find: "Tuesday", with: "Wednesday"}
  - replace: {find: "fourth", with: "fifth", paragraph: "The yacht that lost"}
  - replace: {find: "four days", with: "three days", paragraph: "Every year somebody believes"}
  - replace: {find: "eight", with: "nine", paragraph: "The hardest piece of"}
  - replace: {find: "Seven", with: "Six"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "The Jagos, who are"}
  - replace: {find: "five", with: "six", paragraph: "Our mechanic missed five"}
  - replace: {find: "294", with: "323"}
  - replace: {find: "Long Sands", with: "Carn Cove", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "in four", with: "in three", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "three", with: "four", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "seventeen", with: "nineteen", paragraph: "Our two probationers have"}
  - replace: {find: "eleven", with: "twelve", paragraph: "Our two probationers have"}
  - set_cell: {row: "S3", column: "Date", text: "29 January"}
  - set_cell: {row: "S4", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S7", column: "Wind", text: "1"}
  - set_cell: {row: "S9", column: "Wind", text: "9"}
  - set_cell: {row: "S14", column: "Crew", text: "F A E"}
  - set_cell: {row: "S15", column: "Returned", text: "16:07"}
  - set_cell: {row: "S17", column: "Date", text: "3 July"}
  - set_cell: {row: "S19", column: "Wind", text: "4"}
  - set_cell: {row: "S24", column: "Crew", text: "B D E F G H"}
  - set_cell: {row: "S26", column: "Wind", text: "4"}
  - set_cell: {row: "S27", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S28", column: "Date", text: "2 September"}
  - set_cell: {row: "S29", column: "Crew", text: "D A E I"}
  - set_cell: {row: "S30", column: "Date", text: "18 September"}
  - set_cell: {row: "S31", column: "Crew", text: "B D H I"}
  - set_cell: {row: "S34", column: "Returned", text: "21:48"}
  - set_cell: {row: "S36", column: "Place", text: "Outer Bank"}
  - set_cell: {row: "S41", column: "Crew", text: "D F J"}
  - set_cell: {row: "S42", column: "Date", text: "25 November"}
  - set_cell: {row: "S43", column: "Date", text: "29 November"}
  - set_cell: {row: "S46", column: "Wind", text: "7"}
  - set_cell: {row: "S48", column: "Place", text: "Carn Cove"}
  - replace: {find: "258", with: "267", paragraph: "We got through all"}
  - replace: {find: "forty", with: "forty-three", paragraph: "We got through all"}
  - replace: {find: "five", with: "four", paragraph: "We got through all"}
  - replace: {find: "Denholme", with: "Hartop", paragraph: "The title went to"}
  - replace: {find: "eleven", with: "fourteen", paragraph: "The title went to"}
  - replace: {find: "fourteen", with: "fifteen", paragraph: "The title went to"}
  - replace: {find: "three", with: "two", paragraph: "The title went to"}
  - replace: {find: "May", with: "April", paragraph: "The liveliest afternoon was"}
  - replace: {find: "twenty", with: "twenty-two", paragraph: "The liveliest afternoon was"}
  - replace: {find: "four", with: "six", paragraph: "The liveliest afternoon was"}
  - replace: {find: "three", with: "four", paragraph: "The liveliest afternoon was"}
  - replace: {find: "50", with: "52", paragraph: "The liveliest afternoon was"}
  - replace: {find: "sixth", with: "fourth", paragraph: "The cathedral city’s side"}
  - replace: {find: "had three", with: "had two", paragraph: "The brewery team’s supporters"}
  - replace: {find: "and three", with: "and four", paragraph: "The brewery team’s supporters"}
  - replace: {find: "six points", with: "eight points", paragraph: "They took fewer points"}
  - replace: {find: "Nine", with: "Ten", paragraph: "There has been no"}
  - replace: {find: "net was five", with: "net was fourteen"}
  - replace: {find: "fifth", with: "third", paragraph: "The Welfare Ground held"}
  - replace: {find: "five", with: "four", paragraph: "The Welfare Ground held"}
  - replace: {find: "nine", with: "eleven", paragraph: "The mill town has"}
  - replace: {find: "was first", with: "was second", paragraph: "Their best position at"}
  - replace: {find: "third", with: "eighth", paragraph: "Their best position at"}
  - replace: {find: "Two clubs", with: "Three clubs"}
  - replace: {find: "Six", with: "Five"}
  - replace: {find: "two", with: "three", paragraph: "The dockers play on"}
  - replace: {find: "seven", with: "four", paragraph: "Against the clubs that"}
  - replace: {find: "eleven", with: "thirteen", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "ninth", with: "sixth"}
  - replace: {find: "five", with: "seven", paragraph: "The hill farmers cannot"}
  - replace: {find: "was seven", with: "was five"}
  - replace: {find: "seven", with: "four", paragraph: "The hospital side never"}
  - replace: {find: "sixth", with: "seventh", paragraph: "The hospital side never"}
  - replace: {find: "four", with: "seven", paragraph: "Their home matches contained"}
  - replace: {find: "six", with: "seven", paragraph: "The resort has the"}
  - replace: {find: "eleven", with: "ten", paragraph: "The resort has the"}
  - replace: {find: "three", with: "five", paragraph: "They were in the"}
  - replace: {find: "twenty-five", with: "twenty-four"}
  - replace: {find: "fifteen", with: "thirteen", paragraph: "The annual meeting will"}
  - replace: {find: "Eastgate", with: "Colliers", paragraph: "The annual meeting will"}
  - set_cell: {row: "Aldwick", column: "Position", text: "9"}
  - set_cell: {row: "Brayford", column: "Position", text: "10"}
  - set_cell: {row: "Brayford", column: "Won", text: "5"}
  - set_cell: {row: "Brayford", column: "Drawn", text: "3"}
  - set_cell: {row: "Brayford", column: "Lost", text: "10"}
  - set_cell: {row: "Brayford", column: "For", text: "29"}
  - set_cell: {row: "Brayford", column: "Against", text: "31"}
  - set_cell: {row: "Brayford", column: "Points", text: "18"}
  - set_cell: {row: "Colliers", column: "Position", text: "4"}
  - set_cell: {row: "Colliers", column: "Won", text: "7"}
  - set_cell: {row: "Colliers", column: "Lost", text: "6"}
  - set_cell: {row: "Colliers", column: "For", text: "27"}
  - set_cell: {row: "Colliers", column: "Against", text: "24"}
  - set_cell: {row: "Colliers", column: "Points", text: "26"}
  - set_cell: {row: "Denholme", column: "Position", text: "5"}
  - set_cell: {row: "Denholme", column: "Won", text: "8"}
  - set_cell: {row: "Denholme", column: "Lost", text: "8"}
  - set_cell: {row: "Denholme", column: "Against", text: "26"}
  - set_cell: {row: "Denholme", column: "Points", text: "26"}
  - set_cell: {row: "Eastgate", column: "Drawn", text: "6"}
  - set_cell: {row: "Eastgate", column: "Lost", text: "3"}
  - set_cell: {row: "Eastgate", column: "Against", text: "16"}
  - set_cell: {row: "Eastgate", column: "Points", text: "33"}
  - set_cell: {row: "Ferryside", column: "Position", text: "7"}
  - set_cell: {row: "Ferryside", column: "Drawn", text: "3"}
  - set_cell: {row: "Ferryside", column: "Lost", text: "8"}
  - set_cell: {row: "Ferryside", column: "For", text: "32"}
  - set_cell: {row: "Ferryside", column: "Against", text: "33"}
  - set_cell: {row: "Ferryside", column: "Points", text: "24"}
  - set_cell: {row: "Glassworks", column: "Position", text: "3"}
  - set_cell: {row: "Glassworks", column: "Won", text: "8"}
  - set_cell: {row: "Glassworks", column: "Drawn", text: "3"}
  - set_cell: {row: "Glassworks", column: "Lost", text: "7"}
  - set_cell: {row: "Glassworks", column: "For", text: "28"}
  - set_cell: {row: "Glassworks", column: "Against", text: "28"}
  - set_cell: {row: "Glassworks", column: "Points", text: "27"}
  - set_cell: {row: "Hartop", column: "Position", text: "2"}
  - set_cell: {row: "Hartop", column: "Won", text: "8"}
  - set_cell: {row: "Hartop", column: "Drawn", text: "4"}
  - set_cell: {row: "Hartop", column: "For", text: "22"}
  - set_cell: {row: "Hartop", column: "Points", text: "28"}
  - set_cell: {row: "Ivybank", column: "Position", text: "6"}
  - set_cell: {row: "Ivybank", column: "Won", text: "7"}
  - set_cell: {row: "Ivybank", column: "Drawn", text: "4"}
  - set_cell: {row: "Ivybank", column: "Lost", text: "7"}
  - set_cell: {row: "Ivybank", column: "Points", text: "25"}
  - set_cell: {row: "Kelding", column: "Position", text: "8"}
  - set_cell: {row: "Kelding", column: "Won", text: "7"}
  - set_cell: {row: "Kelding", column: "Drawn", text: "3"}
  - set_cell: {row: "Kelding", column: "For", text: "24"}
  - set_cell: {row: "Kelding", column: "Against", text: "25"}
  - set_cell: {row: "Kelding", column: "Points", text: "24"}
  - set_cell: {row: "M7", column: "Score", text: "2–1"}
  - set_cell: {row: "M37", column: "Score", text: "2–2"}
  - set_cell: {row: "M65", column: "Score", text: "0–2"}
  - set_cell: {row: "M66", column: "Score", text: "1–0"}
  - set_cell: {row: "M77", column: "Score", text: "3–2"}
  - set_cell: {row: "M79", column: "Score", text: "3–1"}
  - set_cell: {row: "M84", column: "Score", text: "0–2"}
