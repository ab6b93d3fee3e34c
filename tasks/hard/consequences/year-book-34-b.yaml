# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-34-b
family: consequences
document: builtin/planted/year-book-34.docx
request: >-
  The contributors have sent in their late corrections to the year book. Each has to go into the
  tables, and then every total, date, ranking, comparison and remark that rests on it has to follow.

  For the walking guide: Television mast: 3,800 east, 11,600 north. Grange Farm: 9,800 east, 4,100
  north. Lane End halt: 12,900 east, 10,600 north. Castle ruin: 3,700 east, 6,000 north. Gibbet
  Corner: 11,300 east, 6,300 north. Boathouse: 1,400 east, 2,100 north. Roman milestone: height 232.
  Larch Corner: height 265. Lord Harry’s Folly: 7,300 east, 1,100 north. Corn mill: 11,600 east,
  2,400 north. Wreck memorial: 4,200 east, 6,200 north. Whin Barn: height 178. Nine Maidens: 10,100
  east, 14,400 north. Drovers’ Inn: 16,500 east, 10,800 north. Positions and heights are in metres,
  and each route still runs between the same places.

  For the lifeboat report: S42 was at Black Head. The wind for S29 was force 1. S47 returned at
  14:58. The wind for S33 was force 1. The wind for S45 was force 3. S15 was at Gull Rock. S6 was at
  Outer Bank. On S48 Ida Sleep went in place of Carl Roe, so the crew should read B F H I. S25 was
  at Long Sands. On S19 Ben Jago went in place of Ida Sleep, so the crew should read A B C E H J.
  S39 was at Gull Rock. The wind for S23 was force 6. The wind for S36 was force 4. On S14 Gus
  Pengelly went in place of Hal Odgers, so the crew should read F E G. On S28 Carl Roe went in place
  of Eli Moyle, so the crew should read F C D I. S21 returned at 13:41. On S5 Gus Pengelly went in
  place of Ben Jago, so the crew should read A C D F G J. S11 was at Long Sands. S34 was at Carn
  Cove. On S4 Ann Jago went in place of Fay Uren, so the crew should read E A G. The wind for S9 was
  force 7. The wind for S30 was force 7. A service that changes its day keeps its times.

  For the football review: Colliers won 2–1 at Denholme. Brayford drew 3–3 at home to Denholme.
  Denholme beat Glassworks 2–1 at home. Eastgate won 3–2 at Aldwick. The gate when Aldwick went to
  Ivybank was 107. Kelding won 3–1 at Ferryside. Ivybank beat Ferryside 3–2 at home. The half-time
  scores were right.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Give each number in the form and to the precision that it has now, and keep to
  the author’s own terms. Track your changes, and change only the words and figures that have become
  wrong, without recasting any sentence. Other people’s changes stay pending, and their comments
  stay.
tracking: required
edits:
  - replace: {find: "41", with: "47", paragraph: "At the bridge turn"}
  - replace: {find: "1,500", with: "2,100", paragraph: "left at the thorn"}
  - replace: {find: "10.6", with: "12.1"}
  - replace: {find: "1,500", with: "1,400", paragraph: "This one can be"}
  - replace: {find: "7.9", with: "7.4"}
  - replace: {find: "12.1", with: "13.2"}
  - replace: {find: "1,800", with: "2,000", paragraph: "Now strike out north"}
  - replace: {find: "longer", with: "shorter", paragraph: "On a clear day"}
  - replace: {find: "1,600", with: "2,000", paragraph: "Turn right at the"}
  - replace: {find: "69", with: "72", paragraph: "If you did all"}
  - set_cell: {row: "Boathouse", column: "East", text: "1,400"}
  - set_cell: {row: "Boathouse", column: "North", text: "2,100"}
  - set_cell: {row: "Castle ruin", column: "East", text: "3,700"}
  - set_cell: {row: "Castle ruin", column: "North", text: "6,000"}
  - set_cell: {row: "Corn mill", column: "East", text: "11,600"}
  - set_cell: {row: "Corn mill", column: "North", text: "2,400"}
  - set_cell: {row: "Drovers’ Inn", column: "North", text: "10,800"}
  - set_cell: {row: "Gibbet Corner", column: "East", text: "11,300"}
  - set_cell: {row: "Gibbet Corner", column: "North", text: "6,300"}
  - set_cell: {row: "Grange Farm", column: "East", text: "9,800"}
  - set_cell: {row: "Grange Farm", column: "North", text: "4,100"}
  - set_cell: {row: "Lane End halt", column: "East", text: "12,900"}
  - set_cell: {row: "Lane End halt", column: "North", text: "10,600"}
  - set_cell: {row: "Larch Corner", column: "Height", text: "265"}
  - set_cell: {row: "Lord Harry’s Folly", column: "East", text: "7,300"}
  - set_cell: {row: "Lord Harry’s Folly", column: "North", text: "1,100"}
  - set_cell: {row: "Nine Maidens", column: "East", text: "10,100"}
  - set_cell: {row: "Nine Maidens", column: "North", text: "14,400"}
  - set_cell: {row: "Roman milestone", column: "Height", text: "232"}
  - set_cell: {row: "Television mast", column: "East", text: "3,800"}
  - set_cell: {row: "Television mast", column: "North", text: "11,600"}
  - set_cell: {row: "Whin Barn", column: "Height", text: "178"}
  - set_cell: {row: "Wreck memorial", column: "East", text: "4,200"}
  - set_cell: {row: "Wreck memorial", column: "North", text: "6,200"}
  - replace: {find: "75", with: "74", paragraph: "We launched forty-eight times"}
  - replace: {find: "66", with: "67", paragraph: "We launched forty-eight times"}
  - replace: {find: "and seven", with: "and six", paragraph: "The busiest month was"}
  - replace: {find: "Twelve", with: "Thirteen"}
  - replace: {find: "fourth", with: "third", paragraph: "The yacht that lost"}
  - replace: {find: "Black Head", with: "Gull Rock", paragraph: "When a squall went"}
  - replace: {find: "58", with: "57", paragraph: "Our mechanic missed five"}
  - replace: {find: "eight times", with: "seven times", paragraph: "Our mechanic missed five"}
  - replace: {find: "in four", with: "in three", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "eleven", with: "twelve", paragraph: "Our two probationers have"}
  - set_cell: {row: "S4", column: "Crew", text: "E A G"}
  - set_cell: {row: "S5", column: "Crew", text: "A C D F G J"}
  - set_cell: {row: "S6", column: "Place", text: "Outer Bank"}
  - set_cell: {row: "S9", column: "Wind", text: "7"}
  - set_cell: {row: "S11", column: "Place", text: "Long Sands"}
  - set_cell: {row: "S14", column: "Crew", text: "F E G"}
  - set_cell: {row: "S15", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S19", column: "Crew", text: "A B C E H J"}
  - set_cell: {row: "S21", column: "Returned", text: "13:41"}
  - set_cell: {row: "S23", column: "Wind", text: "6"}
  - set_cell: {row: "S25", column: "Place", text: "Long Sands"}
  - set_cell: {row: "S28", column: "Crew", text: "F C D I"}
  - set_cell: {row: "S29", column: "Wind", text: "1"}
  - set_cell: {row: "S30", column: "Wind", text: "7"}
  - set_cell: {row: "S33", column: "Wind", text: "1"}
  - set_cell: {row: "S34", column: "Place", text: "Carn Cove"}
  - set_cell: {row: "S36", column: "Wind", text: "4"}
  - set_cell: {row: "S39", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S42", column: "Place", text: "Black Head"}
  - set_cell: {row: "S45", column: "Wind", text: "3"}
  - set_cell: {row: "S47", column: "Returned", text: "14:58"}
  - set_cell: {row: "S48", column: "Crew", text: "B F H I"}
  - replace: {find: "258", with: "259", paragraph: "We got through all"}
  - replace: {find: "forty", with: "forty-two", paragraph: "We got through all"}
  - replace: {find: "twenty-eight", with: "twenty-nine"}
  - replace: {find: "five", with: "seven", paragraph: "The title went to"}
  - replace: {find: "Eastgate on", with: "Kelding on"}
  - replace: {find: "eleven", with: "twelve", paragraph: "The title went to"}
  - replace: {find: "fourteen", with: "seventeen", paragraph: "The title went to"}
  - replace: {find: "four", with: "five", paragraph: "The liveliest afternoon was"}
  - replace: {find: "six", with: "five", paragraph: "They were more dangerous"}
  - replace: {find: "six points", with: "five points", paragraph: "They took fewer points"}
  - replace: {find: "eight", with: "seven", paragraph: "They took fewer points"}
  - replace: {find: "Nine", with: "Ten", paragraph: "There has been no"}
  - replace: {find: "five games", with: "four games", paragraph: "There has been no"}
  - replace: {find: "fifth", with: "fourth", paragraph: "The Welfare Ground held"}
  - replace: {find: "nine", with: "eight", paragraph: "The mill town has"}
  - replace: {find: "four", with: "three", paragraph: "The mill town has"}
  - replace: {find: "two", with: "three", paragraph: "The mill town has"}
  - replace: {find: "was first", with: "was second", paragraph: "Their best position at"}
  - replace: {find: "seventeen", with: "nineteen", paragraph: "The dockers play on"}
  - replace: {find: "worst five", with: "worst seven"}
  - replace: {find: "higher", with: "lower", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "was seven", with: "was eight"}
  - replace: {find: "eight", with: "ten", paragraph: "The hospital side never"}
  - replace: {find: "four", with: "seven", paragraph: "Their home matches contained"}
  - replace: {find: "three", with: "five", paragraph: "They were in the"}
  - replace: {find: "Ferryside", with: "Aldwick", paragraph: "They were in the"}
  - replace: {find: "16,981", with: "17,004"}
  - replace: {find: "nine", with: "eight", paragraph: "We were watched by"}
  - replace: {find: "twenty-five", with: "twenty-six"}
  - replace: {find: "fifteen", with: "fourteen", paragraph: "The annual meeting will"}
  - set_cell: {row: "Aldwick", column: "Position", text: "9"}
  - set_cell: {row: "Aldwick", column: "Drawn", text: "4"}
  - set_cell: {row: "Aldwick", column: "Lost", text: "9"}
  - set_cell: {row: "Aldwick", column: "Against", text: "33"}
  - set_cell: {row: "Aldwick", column: "Points", text: "19"}
  - set_cell: {row: "Brayford", column: "Drawn", text: "3"}
  - set_cell: {row: "Brayford", column: "Lost", text: "8"}
  - set_cell: {row: "Brayford", column: "Against", text: "27"}
  - set_cell: {row: "Brayford", column: "Points", text: "24"}
  - set_cell: {row: "Colliers", column: "Position", text: "5"}
  - set_cell: {row: "Colliers", column: "Won", text: "7"}
  - set_cell: {row: "Colliers", column: "Drawn", text: "4"}
  - set_cell: {row: "Colliers", column: "For", text: "24"}
  - set_cell: {row: "Colliers", column: "Points", text: "25"}
  - set_cell: {row: "Denholme", column: "Against", text: "23"}
  - set_cell: {row: "Eastgate", column: "Won", text: "10"}
  - set_cell: {row: "Eastgate", column: "Drawn", text: "6"}
  - set_cell: {row: "Eastgate", column: "For", text: "29"}
  - set_cell: {row: "Eastgate", column: "Points", text: "36"}
  - set_cell: {row: "Ferryside", column: "Position", text: "8"}
  - set_cell: {row: "Ferryside", column: "Drawn", text: "2"}
  - set_cell: {row: "Ferryside", column: "Lost", text: "9"}
  - set_cell: {row: "Ferryside", column: "For", text: "32"}
  - set_cell: {row: "Ferryside", column: "Against", text: "34"}
  - set_cell: {row: "Ferryside", column: "Points", text: "23"}
  - set_cell: {row: "Glassworks", column: "Position", text: "10"}
  - set_cell: {row: "Glassworks", column: "Won", text: "5"}
  - set_cell: {row: "Glassworks", column: "Lost", text: "9"}
  - set_cell: {row: "Glassworks", column: "For", text: "22"}
  - set_cell: {row: "Glassworks", column: "Against", text: "28"}
  - set_cell: {row: "Glassworks", column: "Points", text: "19"}
  - set_cell: {row: "Hartop", column: "Position", text: "4"}
  - set_cell: {row: "Ivybank", column: "Position", text: "3"}
  - set_cell: {row: "Ivybank", column: "Won", text: "7"}
  - set_cell: {row: "Ivybank", column: "Drawn", text: "5"}
  - set_cell: {row: "Ivybank", column: "For", text: "28"}
  - set_cell: {row: "Ivybank", column: "Points", text: "26"}
  - set_cell: {row: "Kelding", column: "Position", text: "7"}
  - set_cell: {row: "Kelding", column: "Won", text: "7"}
  - set_cell: {row: "Kelding", column: "Drawn", text: "3"}
  - set_cell: {row: "Kelding", column: "For", text: "24"}
  - set_cell: {row: "Kelding", column: "Against", text: "25"}
  - set_cell: {row: "Kelding", column: "Points", text: "24"}
  - set_cell: {row: "M9", column: "Gate", text: "107"}
  - set_cell: {row: "M39", column: "Score", text: "1–3"}
  - set_cell: {row: "M41", column: "Score", text: "1–2"}
  - set_cell: {row: "M51", column: "Score", text: "2–3"}
  - set_cell: {row: "M76", column: "Score", text: "3–3"}
  - set_cell: {row: "M79", column: "Score", text: "3–2"}
  - set_cell: {row: "M83", column: "Score", text: "2–1"}
