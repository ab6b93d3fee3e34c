# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-28-b
family: consequences
document: builtin/planted/year-book-28.docx
request: >-
  I am sorry to say that the figures behind the year book have changed again. Would you make them in
  the tables, and carry them through the rest of each piece so that nothing that it says is left
  untrue?

  For the report on the next of kin: Hugh Bell was born on 4 April 1959. Obed Sayle was born on 8
  March 1867. Edith Sayle was born on 2 January 1929. Neil Orde was born on 17 October 1963. Paul
  Quill was born on 16 January 1956. Brian Sayle was born on 16 February 1948. Stanley Sayle was
  born on 16 December 1928. Nora Bell died on 26 August 2011. Herbert Sayle was born on 6 April
  1902. Dean Webb was born on 2 March 1978. Alan Bell was born on 17 June 1954. Zoe Dunn was born on
  9 June 1993. Grace Quill was born on 28 April 1951. Florence Tibbs was born on 25 February 1906.
  Tom Orde was born on 8 July 1930. Percy Sayle was born on 7 March 1911.

  For the orchestra’s tour notes: The hotel in Odense will charge €119. Turku starts at 13:30.
  Gothenburg is a day earlier. The Elgar now takes 28 minutes. The Grieg now takes 31 minutes. The
  Rusk now takes 11 minutes. Stockholm is a day earlier. The Bruch now takes 23 minutes. Utrecht
  starts at 19:45. The journey to Odense is 300 km. The journey to Utrecht is 165 km. The journey to
  Bergen is 430 km. The true figure for tickets sold in Bremen is 1,170. The true figure for tickets
  sold in Tampere is 920. The Dvořák now takes 46 minutes. The true figure for tickets sold in Oslo
  is 1,270. Bergen is a day earlier. The hotel in Utrecht will charge €129. No concert moves unless
  it is listed.

  For the walking guide: Stepping stones: 13,400 east, 4,300 north. Monk’s Oak: height 77. Roman
  milestone: 11,300 east, 14,900 north. Viaduct foot: 15,000 east, 12,000 north. Lady Spring: 11,000
  east, 3,700 north. Peat Road gate: 9,300 east, 11,600 north. Quaker burial ground: height 237.
  Pinfold: height 163. Television mast: 3,900 east, 11,000 north. Grange Farm: 9,700 east, 3,500
  north. Lord Harry’s Folly: 6,500 east, 1,200 north. Cold Well: height 269. Quarry car park: 5,000
  east, 8,700 north. Almshouses: 6,500 east, 7,400 north. Positions and heights are in metres, and
  each route still runs between the same places.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Numbers stay in words or in figures as they are now, and to the same precision.
  Where the document has a word for something, use it. Tracked changes, please, and no rewriting:
  only what has become wrong should change. Other people’s changes stay pending, and their comments
  stay.
tracking: required
edits:
  - replace: {find: "ninety-five", with: "ninety-six"}
  - replace: {find: "forty-one", with: "forty-three"}
  - replace: {find: "thirty-six", with: "thirty-five", paragraph: "George, the father of"}
  - replace: {find: "thirty-seven", with: "thirty-six", paragraph: "Percy kept a cycle"}
  - replace: {find: "eighty-eight", with: "eighty-nine"}
  - replace: {find: "six", with: "seven", paragraph: "Nora was a district"}
  - replace: {find: "six", with: "five", paragraph: "Lizzie went out to"}
  - replace: {find: "sixty-nine", with: "sixty-eight", paragraph: "Vera outlived her mother"}
  - replace: {find: "thirty-eight", with: "thirty-nine", paragraph: "Herbert was younger than"}
  - replace: {find: "thirty-seven", with: "thirty-eight", paragraph: "Florence, the sixth of"}
  - replace: {find: "four", with: "five", paragraph: "Of the twelve first"}
  - replace: {find: "7 September 1953", with: "17 June 1954"}
  - replace: {find: "25 March 1958", with: "4 April 1959"}
  - replace: {find: "15 September 2010", with: "26 August 2011"}
  - replace: {find: "8 December 1993", with: "9 June 1993"}
  - replace: {find: "1 December 1962", with: "17 October 1963"}
  - replace: {find: "4 March 1931", with: "8 July 1930"}
  - replace: {find: "10 October 1950", with: "28 April 1951"}
  - replace: {find: "18 June 1955", with: "16 January 1956"}
  - replace: {find: "1 July 1947", with: "16 February 1948"}
  - replace: {find: "24 June 1929", with: "2 January 1929"}
  - replace: {find: "5 April 1903", with: "6 April 1902"}
  - replace: {find: "9 March 1868", with: "8 March 1867"}
  - replace: {find: "18 February 1910", with: "7 March 1911"}
  - replace: {find: "12 January 1930", with: "16 December 1928"}
  - replace: {find: "30 November 1906", with: "25 February 1906"}
  - replace: {find: "16 January 1977", with: "2 March 1978"}
  - replace: {find: "3,860", with: "3,835"}
  - replace: {find: "is eleven", with: "is thirteen", paragraph: "We carry eleven works,"}
  - replace: {find: "Aarhus", with: "Utrecht", paragraph: "The longest programme is"}
  - replace: {find: "Four", with: "Six", paragraph: "The longest programme is"}
  - replace: {find: "9.42", with: "9.44"}
  - replace: {find: "4.37", with: "4.39"}
  - replace: {find: "1,350", with: "1,355"}
  - replace: {find: "270", with: "300", paragraph: "By the time that"}
  - replace: {find: "eleven", with: "five", paragraph: "By the time that"}
  - replace: {find: "three", with: "two", paragraph: "By the time that"}
  - replace: {find: "three", with: "two", paragraph: "We cross to Sweden"}
  - replace: {find: "21 March", with: "20 March", paragraph: "The railway over the"}
  - replace: {find: "9.15", with: "9.17"}
  - replace: {find: "Tuesday", with: "Monday", paragraph: "Our one flight takes"}
  - replace: {find: "2.00", with: "1.30"}
  - replace: {find: "8.10", with: "8.12"}
  - replace: {find: "3,380", with: "3,250"}
  - replace: {find: "3,394", with: "3,408"}
  - replace: {find: "Oslo", with: "Stockholm", paragraph: "The fees come to"}
  - replace: {find: "16,180", with: "16,040"}
  - replace: {find: "Five", with: "Four", paragraph: "So far 16,180 tickets"}
  - set_cell: {row: "Utrecht", column: "Start", text: "19:45"}
  - set_cell: {row: "Utrecht", column: "Km to get there", text: "165"}
  - set_cell: {row: "Utrecht", column: "Hotel", text: "129"}
  - set_cell: {row: "Bremen", column: "Sold", text: "1,170"}
  - set_cell: {row: "Odense", column: "Km to get there", text: "300"}
  - set_cell: {row: "Odense", column: "Hotel", text: "119"}
  - replace: {find: "16 March 2027", with: "15 March 2027"}
  - set_cell: {row: "Oslo", column: "Sold", text: "1,270"}
  - replace: {find: "21 March 2027", with: "20 March 2027"}
  - set_cell: {row: "Bergen", column: "Km to get there", text: "430"}
  - replace: {find: "23 March 2027", with: "22 March 2027"}
  - set_cell: {row: "Turku", column: "Start", text: "13:30"}
  - set_cell: {row: "Tampere", column: "Sold", text: "920"}
  - set_cell: {row: "Cello Concerto", column: "Minutes", text: "28"}
  - set_cell: {row: "Piano Concerto", column: "Minutes", text: "31"}
  - set_cell: {row: "Violin Concerto", column: "Minutes", text: "23"}
  - set_cell: {row: "New World Symphony", column: "Minutes", text: "46"}
  - set_cell: {row: "Tide Tables", column: "Minutes", text: "11"}
  - replace: {find: "14.9", with: "14.4"}
  - replace: {find: "2,000", with: "1,700", paragraph: "The way off is"}
  - replace: {find: "178", with: "167"}
  - replace: {find: "1,500", with: "2,100", paragraph: "left at the thorn"}
  - replace: {find: "10.6", with: "11.9"}
  - replace: {find: "1,500", with: "2,000", paragraph: "This one can be"}
  - replace: {find: "1,700", with: "1,100", paragraph: "Through the gate, turn"}
  - set_cell: {row: "Almshouses", column: "East", text: "6,500"}
  - set_cell: {row: "Almshouses", column: "North", text: "7,400"}
  - set_cell: {row: "Cold Well", column: "Height", text: "269"}
  - set_cell: {row: "Grange Farm", column: "East", text: "9,700"}
  - set_cell: {row: "Grange Farm", column: "North", text: "3,500"}
  - set_cell: {row: "Lady Spring", column: "North", text: "3,700"}
  - set_cell: {row: "Lord Harry’s Folly", column: "East", text: "6,500"}
  - set_cell: {row: "Lord Harry’s Folly", column: "North", text: "1,200"}
  - set_cell: {row: "Monk’s Oak", column: "Height", text: "77"}
  - set_cell: {row: "Peat Road gate", column: "East", text: "9,300"}
  - set_cell: {row: "Peat Road gate", column: "North", text: "11,600"}
  - set_cell: {row: "Pinfold", column: "Height", text: "163"}
  - set_cell: {row: "Quaker burial ground", column: "Height", text: "237"}
  - set_cell: {row: "Quarry car park", column: "East", text: "5,000"}
  - set_cell: {row: "Quarry car park", column: "North", text: "8,700"}
  - set_cell: {row: "Roman milestone", column: "East", text: "11,300"}
  - set_cell: {row: "Roman milestone", column: "North", text: "14,900"}
  - set_cell: {row: "Stepping stones", column: "East", text: "13,400"}
  - set_cell: {row: "Stepping stones", column: "North", text: "4,300"}
  - set_cell: {row: "Television mast", column: "East", text: "3,900"}
  - set_cell: {row: "Television mast", column: "North", text: "11,000"}
  - set_cell: {row: "Viaduct foot", column: "East", text: "15,000"}
  - set_cell: {row: "Viaduct foot", column: "North", text: "12,000"}
