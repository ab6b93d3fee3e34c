# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-28-a
family: consequences
document: builtin/planted/year-book-28.docx
request: >-
  I am sorry to say that the figures behind the year book have changed again. Would you make them in
  the tables, and carry them through the rest of each piece so that nothing that it says is left
  untrue?

  For the report on the next of kin: Jack Fincham died on 28 June 1998. Paul Quill was born on 19
  May 1956. Walter Sayle was born on 26 May 1897. The estate now comes to £453,600 after tax and
  expenses. Hugh Bell was born on 24 October 1958. George Sayle died on 19 February 1959. Obed Sayle
  died on 1 October 1940. Ada Fincham was born on 11 August 1896. Ian Dunn died on 2 May 2007. Beth
  Quill was born on 23 April 1991. Mary Ann Sayle was born on 11 September 1872. Emma Bell was born
  on 2 January 1990. Martin Sayle was born on 15 October 1958. Herbert Sayle was born on 26 January
  1904. Vera Quill was born on 28 August 1925. Nora Bell was born on 7 February 1923.

  For the orchestra’s tour notes: Lübeck starts at 15:30. Turku is a day earlier. The hotel in
  Helsinki will charge €133. Oslo is a day later. The Bruch now takes 28 minutes. The Rusk now takes
  10 minutes. The journey to Gothenburg is 260 km. The journey to Helsinki is 165 km. The
  Mendelssohn now takes 7 minutes. The Grieg now takes 31 minutes. The fee in Groningen is €25,000.
  The journey to Tampere is 140 km. Stockholm is a day later. The true figure for tickets sold in
  Utrecht is 1,530. The Brahms now takes 39 minutes. The journey to Oslo is 265 km. The Elgar now
  takes 27 minutes. The Dvořák now takes 40 minutes. No concert moves unless it is listed.

  For the walking guide: Grange Farm: 9,200 east, 4,100 north. Larch Corner: 3,700 east, 4,200
  north. Level Mouth: height 224. Black Tarn: height 370. Tan Bridge: 7,100 east, 8,200 north.
  Monk’s Oak: 9,800 east, 2,800 north. Lord Harry’s Folly: 7,400 east, 2,200 north. Castle ruin:
  2,500 east, 6,400 north. Almshouses: 6,200 east, 8,100 north. Whin Barn: 8,100 east, 10,700 north.
  Wreck memorial: 3,600 east, 5,700 north. Peat Road gate: height 266. Stepping stones: 13,700 east,
  4,300 north. Market Cross: 6,900 east, 6,300 north. Positions and heights are in metres, and each
  route still runs between the same places.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Keep the form and the precision of each number, and use the document’s own word
  for a thing. Tracked changes, please, and no rewriting: only what has become wrong should change.
  Other people’s changes stay pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "432,000", with: "453,600"}
  - replace: {find: "twenty-one", with: "twenty", paragraph: "Obed Sayle was a"}
  - replace: {find: "was twelve", with: "was eleven"}
  - replace: {find: "eleven", with: "twelve", paragraph: "He lived to see"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "Walter was the third"}
  - replace: {find: "86,400", with: "90,720"}
  - replace: {find: "54,000", with: "56,700", paragraph: "Ada married a trawlerman"}
  - replace: {find: "27,000", with: "28,350", paragraph: "Jack, the eldest, was"}
  - replace: {find: "13,500", with: "14,175"}
  - replace: {find: "eighty-eight", with: "eighty-seven"}
  - replace: {find: "six", with: "seven", paragraph: "Nora was a district"}
  - replace: {find: "36,000", with: "37,800", paragraph: "Nora was a district"}
  - replace: {find: "18,000", with: "18,900", paragraph: "Hugh’s case needs care."}
  - replace: {find: "thirty-six", with: "thirty-five", paragraph: "Hugh’s case needs care."}
  - replace: {find: "twenty-three", with: "twenty-four"}
  - replace: {find: "six", with: "five", paragraph: "Lizzie went out to"}
  - replace: {find: "54,000", with: "56,700", paragraph: "Tom Orde, who was"}
  - replace: {find: "27,000", with: "28,350", paragraph: "Vera outlived her mother"}
  - replace: {find: "sixty-nine", with: "sixty-eight", paragraph: "Vera outlived her mother"}
  - replace: {find: "9,000", with: "9,450", paragraph: "Vera outlived her mother"}
  - replace: {find: "twenty-five", with: "twenty-four", paragraph: "Vera outlived her mother"}
  - replace: {find: "thirty-eight", with: "thirty-seven", paragraph: "Herbert was younger than"}
  - replace: {find: "36,000", with: "37,800", paragraph: "Joyce, the second child,"}
  - replace: {find: "18,000", with: "18,900", paragraph: "Stanley had been dead"}
  - replace: {find: "36,000", with: "37,800", paragraph: "Iris died only nineteen"}
  - replace: {find: "54,000", with: "56,700", paragraph: "She had two children,"}
  - replace: {find: "forty-three", with: "forty-two", paragraph: "She had two children,"}
  - replace: {find: "four years", with: "five years"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "She had two children,"}
  - replace: {find: "9,000", with: "9,450", paragraph: "The smallest share is"}
  - replace: {find: "216,000", with: "226,800"}
  - replace: {find: "13 November 1988", with: "2 January 1990"}
  - replace: {find: "25 March 1958", with: "24 October 1958"}
  - replace: {find: "27 February 1922", with: "7 February 1923"}
  - replace: {find: "12 May 2008", with: "2 May 2007"}
  - replace: {find: "3 December 1895", with: "11 August 1896"}
  - replace: {find: "2 May 1999", with: "28 June 1998"}
  - replace: {find: "14 April 1990", with: "23 April 1991"}
  - replace: {find: "18 June 1955", with: "19 May 1956"}
  - replace: {find: "16 August 1924", with: "28 August 1925"}
  - replace: {find: "30 April 1958", with: "19 February 1959"}
  - replace: {find: "5 April 1903", with: "26 January 1904"}
  - replace: {find: "31 August 1957", with: "15 October 1958"}
  - replace: {find: "21 August 1871", with: "11 September 1872"}
  - replace: {find: "2 November 1941", with: "1 October 1940"}
  - replace: {find: "26 January 1898", with: "26 May 1897"}
  - replace: {find: "3,860", with: "3,770"}
  - replace: {find: "Aarhus", with: "Tampere", paragraph: "Counting the journey out,"}
  - replace: {find: "277", with: "269"}
  - replace: {find: "is eleven", with: "is fourteen", paragraph: "We carry eleven works,"}
  - replace: {find: "Aarhus", with: "Utrecht", paragraph: "The longest programme is"}
  - replace: {find: "Stockholm", with: "Gothenburg", paragraph: "The longest programme is"}
  - replace: {find: "9.42", with: "9.34"}
  - replace: {find: "and 80", with: "and 90"}
  - replace: {find: "53,000", with: "56,000"}
  - replace: {find: "3.00", with: "3.30"}
  - replace: {find: "4.37", with: "5.05"}
  - replace: {find: "eleven", with: "five", paragraph: "By the time that"}
  - replace: {find: "three", with: "two", paragraph: "We cross to Sweden"}
  - replace: {find: "9.15", with: "9.14"}
  - replace: {find: "seven", with: "eight", paragraph: "Our one flight takes"}
  - replace: {find: "Tuesday", with: "Wednesday", paragraph: "Our one flight takes"}
  - replace: {find: "26 March", with: "25 March", paragraph: "The boat docks in"}
  - replace: {find: "8.10", with: "8.05"}
  - replace: {find: "438,000", with: "441,000"}
  - replace: {find: "3,394", with: "3,285"}
  - replace: {find: "Oslo", with: "Bergen", paragraph: "The fees come to"}
  - replace: {find: "16,180", with: "16,350"}
  - replace: {find: "or 80", with: "or 81"}
  - set_cell: {row: "Utrecht", column: "Sold", text: "1,530"}
  - set_cell: {row: "Groningen", column: "Fee", text: "25"}
  - set_cell: {row: "Lübeck", column: "Start", text: "15:30"}
  - set_cell: {row: "Gothenburg", column: "Km to get there", text: "260"}
  - replace: {find: "18 March 2027", with: "19 March 2027"}
  - set_cell: {row: "Oslo", column: "Km to get there", text: "265"}
  - replace: {find: "23 March 2027", with: "24 March 2027"}
  - replace: {find: "26 March 2027", with: "25 March 2027"}
  - set_cell: {row: "Tampere", column: "Km to get there", text: "140"}
  - set_cell: {row: "Helsinki", column: "Km to get there", text: "165"}
  - set_cell: {row: "Helsinki", column: "Hotel", text: "133"}
  - set_cell: {row: "The Hebrides", column: "Minutes", text: "7"}
  - set_cell: {row: "Cello Concerto", column: "Minutes", text: "27"}
  - set_cell: {row: "Piano Concerto", column: "Minutes", text: "31"}
  - set_cell: {row: "Violin Concerto", column: "Minutes", text: "28"}
  - set_cell: {row: "New World Symphony", column: "Minutes", text: "40"}
  - set_cell: {row: "Second Symphony", column: "Minutes", text: "39"}
  - set_cell: {row: "Tide Tables", column: "Minutes", text: "10"}
  - replace: {find: "14.9", with: "13.9"}
  - replace: {find: "1,100", with: "1,000"}
  - replace: {find: "2,000", with: "1,900", paragraph: "The way off is"}
  - replace: {find: "700", with: "1,400", paragraph: "The oak is held"}
  - replace: {find: "1,500", with: "2,300", paragraph: "left at the thorn"}
  - replace: {find: "10.6", with: "13.2"}
  - replace: {find: "52", with: "43", paragraph: "The stone circle is"}
  - replace: {find: "12.1", with: "11.3"}
  - replace: {find: "1,800", with: "1,500", paragraph: "Now strike out north"}
  - replace: {find: "69", with: "70", paragraph: "If you did all"}
  - set_cell: {row: "Almshouses", column: "East", text: "6,200"}
  - set_cell: {row: "Almshouses", column: "North", text: "8,100"}
  - set_cell: {row: "Black Tarn", column: "Height", text: "370"}
  - set_cell: {row: "Castle ruin", column: "East", text: "2,500"}
  - set_cell: {row: "Castle ruin", column: "North", text: "6,400"}
  - set_cell: {row: "Grange Farm", column: "East", text: "9,200"}
  - set_cell: {row: "Grange Farm", column: "North", text: "4,100"}
  - set_cell: {row: "Larch Corner", column: "East", text: "3,700"}
  - set_cell: {row: "Level Mouth", column: "Height", text: "224"}
  - set_cell: {row: "Lord Harry’s Folly", column: "East", text: "7,400"}
  - set_cell: {row: "Lord Harry’s Folly", column: "North", text: "2,200"}
  - set_cell: {row: "Market Cross", column: "East", text: "6,900"}
  - set_cell: {row: "Market Cross", column: "North", text: "6,300"}
  - set_cell: {row: "Monk’s Oak", column: "East", text: "9,800"}
  - set_cell: {row: "Monk’s Oak", column: "North", text: "2,800"}
  - set_cell: {row: "Peat Road gate", column: "Height", text: "266"}
  - set_cell: {row: "Stepping stones", column: "East", text: "13,700"}
  - set_cell: {row: "Stepping stones", column: "North", text: "4,300"}
  - set_cell: {row: "Tan Bridge", column: "North", text: "8,200"}
  - set_cell: {row: "Whin Barn", column: "East", text: "8,100"}
  - set_cell: {row: "Whin Barn", column: "North", text: "10,700"}
  - set_cell: {row: "Wreck memorial", column: "East", text: "3,600"}
  - set_cell: {row: "Wreck memorial", column: "North", text: "5,700"}
