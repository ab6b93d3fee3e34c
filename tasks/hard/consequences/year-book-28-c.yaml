# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-28-c
family: consequences
document: builtin/planted/year-book-28.docx
request: >-
  I am sorry to say that the figures behind the year book have changed again. Would you make them in
  the tables, and carry them through the rest of each piece so that nothing that it says is left
  untrue?

  For the report on the next of kin: Beth Quill was born on 2 November 1989. Stanley Sayle was born
  on 19 July 1930. Ada Fincham was born on 11 November 1896. Grace Quill was born on 2 December
  1951. Ian Dunn was born on 11 July 1965. George Sayle died on 3 April 1959. The estate now comes
  to £518,400 after tax and expenses. Joyce Amory was born on 19 March 1933. Ronald Sayle was born
  on 26 November 1931. Vera Quill was born on 6 October 1923. Edith Sayle was born on 29 January
  1930. Neil Orde was born on 23 July 1963. Gail Dunn was born on 2 July 1960. Jack Fincham was born
  on 1 January 1920. Nora Bell was born on 13 August 1921. Martin Sayle was born on 15 September
  1956.

  For the orchestra’s tour notes: The hotel in Helsinki will charge €157. The Brahms now takes 39
  minutes. Ghent starts at 20:30. The Rusk now takes 16 minutes. The Grieg now takes 31 minutes.
  Stockholm is a day later. Groningen starts at 19:45. The Elgar now takes 34 minutes. The true
  figure for tickets sold in Helsinki is 1,390. The Beethoven now takes 13 minutes. The Mendelssohn
  now takes 14 minutes. Groningen is a day earlier. The true figure for tickets sold in Tampere is
  1,230. The true figure for tickets sold in Utrecht is 1,490. The journey to Ghent is 305 km. The
  hotel in Tampere will charge €118. The Bruch now takes 23 minutes. The hotel in Turku will charge
  €124. No concert moves unless it is listed.

  For the walking guide: Peat Road gate: 8,600 east, 12,700 north. Valve house: 3,100 east, 4,300
  north. Viaduct foot: 15,900 east, 12,200 north. Television mast: 3,800 east, 11,700 north. Monk’s
  Oak: height 75. Smelt chimney: 30,200 east, 15,800 north. Powder House: 3,100 east, 8,100 north.
  Incline Head: height 310. Castle ruin: 3,100 east, 6,100 north. Shooting hut: 3,600 east, 12,000
  north. Gibbet Corner: 11,300 east, 5,900 north. Pinfold: height 163. St Oswald’s spire: 6,800
  east, 6,700 north. Larch Corner: height 281. Positions and heights are in metres, and each route
  still runs between the same places.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Numbers stay in words or in figures as they are now, and to the same precision.
  Where the document has a word for something, use it. Track your changes, and change only the words
  and figures that have become wrong, without recasting any sentence. Other people’s changes stay
  pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "432,000", with: "518,400"}
  - replace: {find: "was twelve", with: "was eleven"}
  - replace: {find: "eighteen", with: "nineteen", paragraph: "George, the father of"}
  - replace: {find: "86,400", with: "103,680"}
  - replace: {find: "54,000", with: "64,800", paragraph: "Ada married a trawlerman"}
  - replace: {find: "27,000", with: "32,400", paragraph: "Jack, the eldest, was"}
  - replace: {find: "13,500", with: "16,200"}
  - replace: {find: "eighty-eight", with: "eighty-nine"}
  - replace: {find: "36,000", with: "43,200", paragraph: "Nora was a district"}
  - replace: {find: "18,000", with: "21,600", paragraph: "Hugh’s case needs care."}
  - replace: {find: "six", with: "seven", paragraph: "Lizzie went out to"}
  - replace: {find: "54,000", with: "64,800", paragraph: "Tom Orde, who was"}
  - replace: {find: "27,000", with: "32,400", paragraph: "Vera outlived her mother"}
  - replace: {find: "9,000", with: "10,800", paragraph: "Vera outlived her mother"}
  - replace: {find: "twenty-five", with: "twenty-six", paragraph: "Vera outlived her mother"}
  - replace: {find: "36,000", with: "43,200", paragraph: "Joyce, the second child,"}
  - replace: {find: "eighteen", with: "nineteen", paragraph: "Joyce, the second child,"}
  - replace: {find: "18,000", with: "21,600", paragraph: "Stanley had been dead"}
  - replace: {find: "36,000", with: "43,200", paragraph: "Iris died only nineteen"}
  - replace: {find: "54,000", with: "64,800", paragraph: "She had two children,"}
  - replace: {find: "forty-three", with: "forty-two", paragraph: "She had two children,"}
  - replace: {find: "9,000", with: "10,800", paragraph: "The smallest share is"}
  - replace: {find: "216,000", with: "259,200"}
  - replace: {find: "6 May 1934", with: "19 March 1933"}
  - replace: {find: "27 February 1922", with: "13 August 1921"}
  - replace: {find: "30 January 1961", with: "2 July 1960"}
  - replace: {find: "20 September 1964", with: "11 July 1965"}
  - replace: {find: "3 December 1895", with: "11 November 1896"}
  - replace: {find: "14 July 1919", with: "1 January 1920"}
  - replace: {find: "1 December 1962", with: "23 July 1963"}
  - replace: {find: "14 April 1990", with: "2 November 1989"}
  - replace: {find: "10 October 1950", with: "2 December 1951"}
  - replace: {find: "16 August 1924", with: "6 October 1923"}
  - replace: {find: "24 June 1929", with: "29 January 1930"}
  - replace: {find: "30 April 1958", with: "3 April 1959"}
  - replace: {find: "31 August 1957", with: "15 September 1956"}
  - replace: {find: "8 October 1932", with: "26 November 1931"}
  - replace: {find: "12 January 1930", with: "19 July 1930"}
  - replace: {find: "3,860", with: "3,835"}
  - replace: {find: "277", with: "290"}
  - replace: {find: "is eleven", with: "is eight", paragraph: "We carry eleven works,"}
  - replace: {find: "twenty-one", with: "twenty-two", paragraph: "The pianist plays less"}
  - replace: {find: "Four", with: "Seven", paragraph: "The longest programme is"}
  - replace: {find: "8.00", with: "8.30"}
  - replace: {find: "9.42", with: "10.20"}
  - replace: {find: "and 80", with: "and 88"}
  - replace: {find: "Sunday", with: "Saturday", paragraph: "We go on by"}
  - replace: {find: "4.37", with: "4.39"}
  - replace: {find: "1,350", with: "1,325"}
  - replace: {find: "eleven", with: "eighteen", paragraph: "By the time that"}
  - replace: {find: "9.15", with: "9.21"}
  - replace: {find: "seven", with: "eight", paragraph: "Our one flight takes"}
  - replace: {find: "Tuesday", with: "Wednesday", paragraph: "Our one flight takes"}
  - replace: {find: "8.10", with: "8.14"}
  - replace: {find: "second", with: "eighth", paragraph: "The last night is"}
  - replace: {find: "3,380", with: "3,260"}
  - replace: {find: "3,394", with: "3,409"}
  - replace: {find: "16,180", with: "16,190"}
  - replace: {find: "Five", with: "Four", paragraph: "So far 16,180 tickets"}
  - replace: {find: "four", with: "three", paragraph: "So far 16,180 tickets"}
  - set_cell: {row: "Ghent", column: "Start", text: "20:30"}
  - set_cell: {row: "Ghent", column: "Km to get there", text: "305"}
  - set_cell: {row: "Utrecht", column: "Sold", text: "1,490"}
  - set_cell: {row: "Groningen", column: "Date", text: "6 March 2027"}
  - set_cell: {row: "Groningen", column: "Start", text: "19:45"}
  - replace: {find: "23 March 2027", with: "24 March 2027"}
  - set_cell: {row: "Turku", column: "Hotel", text: "124"}
  - set_cell: {row: "Tampere", column: "Sold", text: "1,230"}
  - set_cell: {row: "Tampere", column: "Hotel", text: "118"}
  - set_cell: {row: "Helsinki", column: "Sold", text: "1,390"}
  - set_cell: {row: "Helsinki", column: "Hotel", text: "157"}
  - set_cell: {row: "The Hebrides", column: "Minutes", text: "14"}
  - set_cell: {row: "Egmont Overture", column: "Minutes", text: "13"}
  - set_cell: {row: "Cello Concerto", column: "Minutes", text: "34"}
  - set_cell: {row: "Piano Concerto", column: "Minutes", text: "31"}
  - set_cell: {row: "Violin Concerto", column: "Minutes", text: "23"}
  - set_cell: {row: "Second Symphony", column: "Minutes", text: "39"}
  - set_cell: {row: "Tide Tables", column: "Minutes", text: "16"}
  - replace: {find: "90", with: "95", paragraph: "The incline gains 90"}
  - replace: {find: "10.6", with: "11.1"}
  - replace: {find: "1,500", with: "1,600", paragraph: "This one can be"}
  - replace: {find: "1,700", with: "2,300", paragraph: "Through the gate, turn"}
  - replace: {find: "12.1", with: "12.7"}
  - replace: {find: "69", with: "72", paragraph: "If you did all"}
  - set_cell: {row: "Castle ruin", column: "North", text: "6,100"}
  - set_cell: {row: "Gibbet Corner", column: "East", text: "11,300"}
  - set_cell: {row: "Gibbet Corner", column: "North", text: "5,900"}
  - set_cell: {row: "Incline Head", column: "Height", text: "310"}
  - set_cell: {row: "Larch Corner", column: "Height", text: "281"}
  - set_cell: {row: "Monk’s Oak", column: "Height", text: "75"}
  - set_cell: {row: "Peat Road gate", column: "East", text: "8,600"}
  - set_cell: {row: "Peat Road gate", column: "North", text: "12,700"}
  - set_cell: {row: "Pinfold", column: "Height", text: "163"}
  - set_cell: {row: "Powder House", column: "East", text: "3,100"}
  - set_cell: {row: "Powder House", column: "North", text: "8,100"}
  - set_cell: {row: "Shooting hut", column: "East", text: "3,600"}
  - set_cell: {row: "Shooting hut", column: "North", text: "12,000"}
  - set_cell: {row: "Smelt chimney", column: "North", text: "15,800"}
  - set_cell: {row: "St Oswald’s spire", column: "East", text: "6,800"}
  - set_cell: {row: "St Oswald’s spire", column: "North", text: "6,700"}
  - set_cell: {row: "Television mast", column: "East", text: "3,800"}
  - set_cell: {row: "Television mast", column: "North", text: "11,700"}
  - set_cell: {row: "Valve house", column: "East", text: "3,100"}
  - set_cell: {row: "Valve house", column: "North", text: "4,300"}
  - set_cell: {row: "Viaduct foot", column: "East", text: "15,900"}
  - set_cell: {row: "Viaduct foot", column: "North", text: "12,200"}
