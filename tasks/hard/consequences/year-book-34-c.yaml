# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-34-c
family: consequences
document: builtin/planted/year-book-34.docx
request: >-
  These corrections came in after the year book was set. Each has to go into the tables, and then
  every total, date, ranking, comparison and remark that rests on it has to follow.

  For the walking guide: Stepping stones: 13,700 east, 4,000 north. Valve house: 3,300 east, 4,600
  north. Drovers’ Inn: 16,100 east, 10,200 north. Castle ruin: 3,300 east, 6,500 north. Lord Harry’s
  Folly: 6,900 east, 1,700 north. Raven Crag: 1,900 east, 6,300 north. Wind turbine: 25,100 east,
  5,500 north. Powder House: 3,500 east, 8,300 north. Pinfold: 6,800 east, 8,900 north. Whin Barn:
  height 167. Level Mouth: height 261. Wreck memorial: height 418. Tan Bridge: 7,000 east, 7,900
  north. Smelt chimney: 30,400 east, 15,500 north. Positions and heights are in metres, and each
  route still runs between the same places.

  For the lifeboat report: S14 returned at 16:52. The wind for S15 was force 3. On S46 Hal Odgers
  went in place of Dee Hext, so the crew should read B C F G H I. S47 returned at 15:08. S35 was at
  Carn Cove. The wind for S19 was force 6. On S44 Fay Uren went in place of Ben Jago, so the crew
  should read A C E F J. S5 was at Gull Rock. On S43 Jo Keast went in place of Eli Moyle, so the
  crew should read A B C F H J. The wind for S17 was force 5. S3 was at Gull Rock. S25 was at Sker
  Point. On S27 Dee Hext went in place of Hal Odgers, so the crew should read B D J. S13 was at Long
  Sands. S32 was a day earlier than is shown. The wind for S39 was force 4. S26 was at Carn Cove. S4
  was a day earlier than is shown. The wind for S10 was force 5. S16 returned at 10:48. S1 was at
  Outer Bank. On S38 Dee Hext went in place of Carl Roe, so the crew should read B A D H I J. A
  service that changes its day keeps its times.

  For the football review: Brayford drew 2–2 at home to Eastgate. Glassworks beat Colliers 1–0 at
  home. Eastgate won 3–2 at Colliers. The gate when Colliers went to Ivybank was 53. Ferryside drew
  2–2 at home to Hartop. Glassworks drew 1–1 at home to Denholme. Aldwick won 3–2 at Ivybank. The
  half-time scores were right.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Keep the form and the precision of each number, and use the document’s own word
  for a thing. Tracked changes, please, and no rewriting: only what has become wrong should change.
  Leave the author’s pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "1,100", with: "1,200"}
  - replace: {find: "41", with: "36", paragraph: "At the bridge turn"}
  - replace: {find: "1,500", with: "2,100", paragraph: "left at the thorn"}
  - replace: {find: "10.6", with: "11.7"}
  - replace: {find: "1,500", with: "1,600", paragraph: "This one can be"}
  - replace: {find: "12.1", with: "13.1"}
  - replace: {find: "59", with: "77", paragraph: "Now strike out north"}
  - replace: {find: "69", with: "71", paragraph: "If you did all"}
  - set_cell: {row: "Castle ruin", column: "East", text: "3,300"}
  - set_cell: {row: "Castle ruin", column: "North", text: "6,500"}
  - set_cell: {row: "Drovers’ Inn", column: "East", text: "16,100"}
  - set_cell: {row: "Drovers’ Inn", column: "North", text: "10,200"}
  - set_cell: {row: "Level Mouth", column: "Height", text: "261"}
  - set_cell: {row: "Lord Harry’s Folly", column: "East", text: "6,900"}
  - set_cell: {row: "Pinfold", column: "East", text: "6,800"}
  - set_cell: {row: "Pinfold", column: "North", text: "8,900"}
  - set_cell: {row: "Powder House", column: "East", text: "3,500"}
  - set_cell: {row: "Powder House", column: "North", text: "8,300"}
  - set_cell: {row: "Raven Crag", column: "North", text: "6,300"}
  - set_cell: {row: "Smelt chimney", column: "East", text: "30,400"}
  - set_cell: {row: "Smelt chimney", column: "North", text: "15,500"}
  - set_cell: {row: "Stepping stones", column: "East", text: "13,700"}
  - set_cell: {row: "Stepping stones", column: "North", text: "4,000"}
  - set_cell: {row: "Tan Bridge", column: "East", text: "7,000"}
  - set_cell: {row: "Valve house", column: "East", text: "3,300"}
  - set_cell: {row: "Valve house", column: "North", text: "4,600"}
  - set_cell: {row: "Whin Barn", column: "Height", text: "167"}
  - set_cell: {row: "Wind turbine", column: "East", text: "25,100"}
  - set_cell: {row: "Wind turbine", column: "North", text: "5,500"}
  - set_cell: {row: "Wreck memorial", column: "Height", text: "418"}
  - replace: {find: "Twelve", with: "Nine"}
  - replace: {find: "eleven", with: "sixteen", paragraph: "The first to need"}
  - replace: {find: "north", with: "south", paragraph: "The first to need"}
  - replace: {find: "south", with: "north", paragraph: "The young man who"}
  - replace: {find: "60", with: "73", paragraph: "When a squall went"}
  - replace: {find: "Sunday", with: "Saturday", paragraph: "The climber who fell"}
  - replace: {find: "Ben Jago", with: "Fay Uren", paragraph: "Nobody answered more calls"}
  - replace: {find: "Carl Roe", with: "Fay Uren", paragraph: "Nobody answered more calls"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "The Jagos, who are"}
  - replace: {find: "five", with: "six", paragraph: "Our mechanic missed five"}
  - replace: {find: "58", with: "60", paragraph: "Our mechanic missed five"}
  - replace: {find: "eight of", with: "nine of", paragraph: "Our mechanic missed five"}
  - replace: {find: "south", with: "north", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "three", with: "two", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "twelve", with: "thirteen", paragraph: "Our two probationers have"}
  - set_cell: {row: "S1", column: "Place", text: "Outer Bank"}
  - set_cell: {row: "S3", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S4", column: "Date", text: "10 February"}
  - set_cell: {row: "S5", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S10", column: "Wind", text: "5"}
  - set_cell: {row: "S13", column: "Place", text: "Long Sands"}
  - set_cell: {row: "S14", column: "Returned", text: "16:52"}
  - set_cell: {row: "S15", column: "Wind", text: "3"}
  - set_cell: {row: "S16", column: "Returned", text: "10:48"}
  - set_cell: {row: "S17", column: "Wind", text: "5"}
  - set_cell: {row: "S19", column: "Wind", text: "6"}
  - set_cell: {row: "S25", column: "Place", text: "Sker Point"}
  - set_cell: {row: "S26", column: "Place", text: "Carn Cove"}
  - set_cell: {row: "S27", column: "Crew", text: "B D J"}
  - set_cell: {row: "S32", column: "Date", text: "27 September"}
  - set_cell: {row: "S35", column: "Place", text: "Carn Cove"}
  - set_cell: {row: "S38", column: "Crew", text: "B A D H I J"}
  - set_cell: {row: "S39", column: "Wind", text: "4"}
  - set_cell: {row: "S43", column: "Crew", text: "A B C F H J"}
  - set_cell: {row: "S44", column: "Crew", text: "A C E F J"}
  - set_cell: {row: "S46", column: "Crew", text: "B C F G H I"}
  - set_cell: {row: "S47", column: "Returned", text: "15:08"}
  - replace: {find: "258", with: "260", paragraph: "We got through all"}
  - replace: {find: "five", with: "seven", paragraph: "The title went to"}
  - replace: {find: "Denholme", with: "Hartop", paragraph: "The title went to"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "The title went to"}
  - replace: {find: "three", with: "two", paragraph: "The title went to"}
  - replace: {find: "four", with: "three", paragraph: "The liveliest afternoon was"}
  - replace: {find: "three", with: "four", paragraph: "The liveliest afternoon was"}
  - replace: {find: "had six", with: "had eight"}
  - replace: {find: "sixth", with: "second", paragraph: "The cathedral city’s side"}
  - replace: {find: "twenty", with: "twenty-two", paragraph: "The brewery team’s supporters"}
  - replace: {find: "six points", with: "three points", paragraph: "They took fewer points"}
  - replace: {find: "Nine", with: "Eleven", paragraph: "There has been no"}
  - replace: {find: "fifth", with: "eighth", paragraph: "The Welfare Ground held"}
  - replace: {find: "five", with: "four", paragraph: "The Welfare Ground held"}
  - replace: {find: "nine", with: "ten", paragraph: "The mill town has"}
  - replace: {find: "was first", with: "was second", paragraph: "Their best position at"}
  - replace: {find: "third", with: "eighth", paragraph: "Their best position at"}
  - replace: {find: "Two clubs", with: "Three clubs"}
  - replace: {find: "eleven", with: "twelve", paragraph: "The crossing to play"}
  - replace: {find: "seven", with: "five", paragraph: "Against the clubs that"}
  - replace: {find: "eleven", with: "twelve", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "ninth", with: "eighth"}
  - replace: {find: "five", with: "six", paragraph: "The hill farmers cannot"}
  - replace: {find: "in seven", with: "in six"}
  - replace: {find: "was seven", with: "was six"}
  - replace: {find: "sixth", with: "ninth", paragraph: "The hospital side never"}
  - replace: {find: "eight", with: "nine", paragraph: "The hospital side never"}
  - replace: {find: "drew", with: "lost", paragraph: "Their home matches contained"}
  - replace: {find: "four", with: "two", paragraph: "Their home matches contained"}
  - replace: {find: "16,981", with: "16,959"}
  - replace: {find: "189", with: "188", paragraph: "We were watched by"}
  - replace: {find: "six", with: "five", paragraph: "Our five referees each"}
  - set_cell: {row: "Aldwick", column: "Position", text: "8"}
  - set_cell: {row: "Aldwick", column: "Won", text: "6"}
  - set_cell: {row: "Aldwick", column: "Drawn", text: "4"}
  - set_cell: {row: "Aldwick", column: "For", text: "29"}
  - set_cell: {row: "Aldwick", column: "Points", text: "22"}
  - set_cell: {row: "Brayford", column: "Position", text: "5"}
  - set_cell: {row: "Brayford", column: "Drawn", text: "3"}
  - set_cell: {row: "Brayford", column: "Lost", text: "8"}
  - set_cell: {row: "Brayford", column: "For", text: "32"}
  - set_cell: {row: "Brayford", column: "Against", text: "29"}
  - set_cell: {row: "Brayford", column: "Points", text: "24"}
  - set_cell: {row: "Colliers", column: "Position", text: "10"}
  - set_cell: {row: "Colliers", column: "Drawn", text: "3"}
  - set_cell: {row: "Colliers", column: "Lost", text: "9"}
  - set_cell: {row: "Colliers", column: "For", text: "21"}
  - set_cell: {row: "Colliers", column: "Points", text: "21"}
  - set_cell: {row: "Denholme", column: "Position", text: "3"}
  - set_cell: {row: "Denholme", column: "Won", text: "8"}
  - set_cell: {row: "Denholme", column: "Drawn", text: "3"}
  - set_cell: {row: "Denholme", column: "Against", text: "25"}
  - set_cell: {row: "Denholme", column: "Points", text: "27"}
  - set_cell: {row: "Eastgate", column: "For", text: "29"}
  - set_cell: {row: "Eastgate", column: "Against", text: "15"}
  - set_cell: {row: "Ferryside", column: "Position", text: "6"}
  - set_cell: {row: "Ferryside", column: "Won", text: "6"}
  - set_cell: {row: "Ferryside", column: "Drawn", text: "5"}
  - set_cell: {row: "Ferryside", column: "For", text: "31"}
  - set_cell: {row: "Ferryside", column: "Against", text: "33"}
  - set_cell: {row: "Ferryside", column: "Points", text: "23"}
  - set_cell: {row: "Glassworks", column: "Position", text: "4"}
  - set_cell: {row: "Glassworks", column: "Won", text: "7"}
  - set_cell: {row: "Glassworks", column: "Lost", text: "7"}
  - set_cell: {row: "Glassworks", column: "For", text: "25"}
  - set_cell: {row: "Glassworks", column: "Against", text: "26"}
  - set_cell: {row: "Glassworks", column: "Points", text: "25"}
  - set_cell: {row: "Hartop", column: "Position", text: "2"}
  - set_cell: {row: "Hartop", column: "Drawn", text: "6"}
  - set_cell: {row: "Hartop", column: "Lost", text: "5"}
  - set_cell: {row: "Hartop", column: "For", text: "21"}
  - set_cell: {row: "Hartop", column: "Against", text: "22"}
  - set_cell: {row: "Hartop", column: "Points", text: "27"}
  - set_cell: {row: "Ivybank", column: "Position", text: "7"}
  - set_cell: {row: "Ivybank", column: "Drawn", text: "5"}
  - set_cell: {row: "Ivybank", column: "Lost", text: "7"}
  - set_cell: {row: "Ivybank", column: "Against", text: "29"}
  - set_cell: {row: "Ivybank", column: "Points", text: "23"}
  - set_cell: {row: "M7", column: "Score", text: "1–1"}
  - set_cell: {row: "M9", column: "Score", text: "2–3"}
  - set_cell: {row: "M19", column: "Gate", text: "53"}
  - set_cell: {row: "M27", column: "Score", text: "2–2"}
  - set_cell: {row: "M31", column: "Score", text: "2–3"}
  - set_cell: {row: "M75", column: "Score", text: "2–2"}
  - set_cell: {row: "M77", column: "Score", text: "1–0"}
