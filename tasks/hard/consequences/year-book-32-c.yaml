# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-32-c
family: consequences
document: builtin/planted/year-book-32.docx
request: >-
  I am sorry to say that the figures behind the year book have changed again. Would you make them in
  the tables, and carry them through the rest of each piece so that nothing that it says is left
  untrue?

  For the adjudicator’s decision: The Governors have in fact paid £2,148,000 so far. “Cracked tiles”
  is worth £1,900. The agreed damages are £500 a day. I now allow £9,500 for “Late power supply”. I
  now allow £37,300 for “Rock in the foundations”. The rate of interest is 6%. For “Late steelwork
  drawings” I give 24 days. “Leaking gutters” is worth £14,200. I now allow £27,750 for “Rooflights
  added”.

  For the report on the next of kin: Dennis Sayle died on 4 October 2021. Tom Orde was born on 27
  February 1930. Gail Dunn was born on 27 January 1962. Roy Tibbs was born on 20 September 1938.
  Iris Kemp was born on 24 July 1942. Paul Quill died on 12 December 2024. Jill Sayle was born on 27
  August 1959. Neil Orde was born on 11 August 1963. Brian Sayle was born on 29 July 1946. Zoe Dunn
  was born on 29 November 1992. The estate now comes to £518,400 after tax and expenses. Alan Bell
  was born on 23 December 1952. Ada Fincham was born on 17 March 1895. Herbert Sayle was born on 8
  July 1902. Walter Sayle was born on 11 July 1898. Stanley Sayle died on 8 March 2003.

  For the orchestra’s tour notes: The journey to Turku is 290 km. The journey to Aarhus is 165 km.
  Stockholm starts at 18:30. The fee in Bergen is €36,000. The Sibelius now takes 5 minutes. Aarhus
  is a day later. Utrecht starts at 19:45. The journey to Helsinki is 155 km. The Debussy now takes
  28 minutes. The journey to Ghent is 370 km. The true figure for tickets sold in Groningen is 740.
  The true figure for tickets sold in Utrecht is 1,260. The fee in Stockholm is €51,000. The fee in
  Turku is €18,000. The journey to Stockholm is 810 km. Bergen is a day later. The Brahms now takes
  39 minutes. The true figure for tickets sold in Ghent is 730. No concert moves unless it is
  listed.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Keep the form and the precision of each number, and use the document’s own word
  for a thing. Please track it all. Replace just the words and figures that are no longer true, even
  where a sentence could then be put better. Leave the author’s pending changes and the editor’s
  comments for me.
tracking: required
edits:
  - replace: {find: "199,173", with: "124,853", paragraph: "Sum awarded: £199,173\tPage 2"}
  - replace: {find: "50,400", with: "56,000"}
  - replace: {find: "199,173", with: "124,853", paragraph: "For those who will"}
  - replace: {find: "one hundred and ninety-nine thousand one hundred and seventy-three", with: "one hundred and twenty-four thousand eight hundred and fifty-three"}
  - replace: {find: "43", with: "39", paragraph: "For those who will"}
  - replace: {find: "12,150", with: "11,300"}
  - replace: {find: "75", with: "77", paragraph: "The diggers struck sandstone"}
  - replace: {find: "24,450", with: "25,300"}
  - replace: {find: "53,650", with: "54,500"}
  - replace: {find: "28", with: "30", paragraph: "The old sewer that"}
  - replace: {find: "seventeen", with: "eleven", paragraph: "The engineer’s drawings were"}
  - replace: {find: "2,600", with: "6,050"}
  - replace: {find: "more", with: "less", paragraph: "The head teacher asked"}
  - replace: {find: "19,200", with: "9,500", paragraph: "The Governors undertook to"}
  - replace: {find: "3.0", with: "1.5", paragraph: "The Governors undertook to"}
  - replace: {find: "1,200", with: "594", paragraph: "The Governors undertook to"}
  - replace: {find: "194,870", with: "182,570"}
  - replace: {find: "9.1", with: "8.5", paragraph: "To sum up, eight"}
  - replace: {find: "19,487", with: "18,257"}
  - replace: {find: "seventy-two", with: "seventy-eight", paragraph: "I have given time"}
  - replace: {find: "fifty-six", with: "sixty-two"}
  - replace: {find: "Sunday", with: "Saturday", paragraph: "I have given time"}
  - replace: {find: "15 June 2025", with: "21 June 2025"}
  - replace: {find: "forty", with: "thirty-four", paragraph: "The keys were handed"}
  - replace: {find: "18,000", with: "17,000", paragraph: "The keys were handed"}
  - replace: {find: "eighteen thousand", with: "seventeen thousand"}
  - replace: {find: "3,150", with: "3,500"}
  - replace: {find: "less", with: "more", paragraph: "The keys were handed"}
  - replace: {find: "36", with: "30", paragraph: "The keys were handed"}
  - replace: {find: "5,600", with: "8,200", paragraph: "I visited the school"}
  - replace: {find: "2,700", with: "1,900", paragraph: "The heating makes a"}
  - replace: {find: "39,200", with: "35,800"}
  - replace: {find: "51,800", with: "55,200"}
  - replace: {find: "2,334,870", with: "2,322,570"}
  - replace: {find: "57,200", with: "52,800"}
  - replace: {find: "192,670", with: "121,770", paragraph: "Adding the sums in"}
  - replace: {find: "above", with: "below", paragraph: "Adding the sums in"}
  - replace: {find: "42,670", with: "28,230"}
  - replace: {find: "6,503", with: "3,083", paragraph: "The balance should have"}
  - replace: {find: "42.23", with: "20.02"}
  - replace: {find: "on the Governors", with: "on the Contractor"}
  - replace: {find: "Contractor must", with: "Governors must"}
  - replace: {find: "seventy-two", with: "seventy-eight", paragraph: "date for completion is"}
  - replace: {find: "2,295,670", with: "2,286,770"}
  - replace: {find: "7.3", with: "6.9"}
  - replace: {find: "192,670", with: "121,770", paragraph: "The Governors shall pay"}
  - replace: {find: "6,503", with: "3,083", paragraph: "The Governors shall pay"}
  - replace: {find: "2,284,173", with: "2,272,853"}
  - set_cell: {row: "Paid so far", column: "Agreed", text: "£2,148,000"}
  - set_cell: {row: "Damages for each day of delay", column: "Agreed", text: "£500"}
  - set_cell: {row: "Yearly rate of interest", column: "Agreed", text: "6%"}
  - set_cell: {row: "Rock in the foundations", column: "Allowed (£)", text: "37,300"}
  - set_cell: {row: "Late steelwork drawings", column: "Days allowed", text: "24"}
  - set_cell: {row: "Rooflights added", column: "Allowed (£)", text: "27,750"}
  - set_cell: {row: "Late power supply", column: "Allowed (£)", text: "9,500"}
  - set_cell: {row: "Leaking gutters", column: "Awarded (£)", text: "14,200"}
  - set_cell: {row: "Cracked tiles", column: "Awarded (£)", text: "1,900"}
  - replace: {find: "432,000", with: "518,400"}
  - replace: {find: "thirty-seven", with: "thirty-six", paragraph: "Percy kept a cycle"}
  - replace: {find: "86,400", with: "103,680"}
  - replace: {find: "54,000", with: "64,800", paragraph: "Ada married a trawlerman"}
  - replace: {find: "27,000", with: "32,400", paragraph: "Jack, the eldest, was"}
  - replace: {find: "13,500", with: "16,200", paragraph: "Jack, the eldest, was"}
  - replace: {find: "36,000", with: "43,200", paragraph: "Nora was a district"}
  - replace: {find: "18,000", with: "21,600", paragraph: "Hugh’s case needs care."}
  - replace: {find: "six", with: "five", paragraph: "Lizzie went out to"}
  - replace: {find: "ninety-four", with: "ninety-five"}
  - replace: {find: "54,000", with: "64,800", paragraph: "Tom Orde, who was"}
  - replace: {find: "27,000", with: "32,400", paragraph: "Vera outlived her mother"}
  - replace: {find: "96", with: "89", paragraph: "Vera outlived her mother"}
  - replace: {find: "9,000", with: "10,800", paragraph: "Vera outlived her mother"}
  - replace: {find: "thirty-eight", with: "forty", paragraph: "Herbert was younger than"}
  - replace: {find: "eighty-two", with: "eighty-three"}
  - replace: {find: "36,000", with: "43,200", paragraph: "Joyce, the second child,"}
  - replace: {find: "twenty-one", with: "twenty-two", paragraph: "Stanley had been dead"}
  - replace: {find: "18,000", with: "21,600", paragraph: "Stanley had been dead"}
  - replace: {find: "eighty-three", with: "eighty-two"}
  - replace: {find: "twenty-six", with: "twenty-five"}
  - replace: {find: "36,000", with: "43,200", paragraph: "Iris died only nineteen"}
  - replace: {find: "four", with: "five", paragraph: "Florence, the sixth of"}
  - replace: {find: "54,000", with: "64,800", paragraph: "She had two children,"}
  - replace: {find: "fourteen", with: "fifteen", paragraph: "She had two children,"}
  - replace: {find: "9,000", with: "10,800", paragraph: "The smallest share is"}
  - replace: {find: "216,000", with: "259,200"}
  - replace: {find: "7 September 1953", with: "23 December 1952"}
  - replace: {find: "30 January 1961", with: "27 January 1962"}
  - replace: {find: "8 December 1993", with: "29 November 1992"}
  - replace: {find: "3 December 1895", with: "17 March 1895"}
  - replace: {find: "15 December 1941", with: "24 July 1942"}
  - replace: {find: "1 December 1962", with: "11 August 1963"}
  - replace: {find: "4 March 1931", with: "27 February 1930"}
  - replace: {find: "5 December 2024", with: "12 December 2024"}
  - replace: {find: "1 July 1947", with: "29 July 1946"}
  - replace: {find: "17 February 2021", with: "4 October 2021"}
  - replace: {find: "5 April 1903", with: "8 July 1902"}
  - replace: {find: "2 February 1960", with: "27 August 1959"}
  - replace: {find: "24 November 2003", with: "8 March 2003"}
  - replace: {find: "26 January 1898", with: "11 July 1898"}
  - replace: {find: "23 October 1939", with: "20 September 1938"}
  - replace: {find: "Four", with: "Three", paragraph: "We give fourteen concerts"}
  - replace: {find: "3,860", with: "4,015"}
  - replace: {find: "Aarhus", with: "Helsinki", paragraph: "Counting the journey out,"}
  - replace: {find: "277", with: "276"}
  - replace: {find: "is eleven", with: "is fifteen", paragraph: "We carry eleven works,"}
  - replace: {find: "150", with: "290", paragraph: "We open at 8.00"}
  - replace: {find: "and 80", with: "and 74"}
  - replace: {find: "1,350", with: "1,390"}
  - replace: {find: "eleven", with: "sixteen", paragraph: "By the time that"}
  - replace: {find: "Saturday", with: "Sunday"}
  - replace: {find: "three", with: "two", paragraph: "By the time that"}
  - replace: {find: "three", with: "four", paragraph: "We cross to Sweden"}
  - replace: {find: "21 March", with: "22 March", paragraph: "The railway over the"}
  - replace: {find: "more", with: "less", paragraph: "The railway over the"}
  - replace: {find: "18", with: "17", paragraph: "The railway over the"}
  - replace: {find: "8.10", with: "8.07"}
  - replace: {find: "2.0", with: "2.6", paragraph: "The last night is"}
  - replace: {find: "438,000", with: "435,000"}
  - replace: {find: "3,394", with: "3,412"}
  - replace: {find: "16,180", with: "15,990"}
  - replace: {find: "or 80", with: "or 79"}
  - set_cell: {row: "Ghent", column: "Sold", text: "730"}
  - set_cell: {row: "Ghent", column: "Km to get there", text: "370"}
  - set_cell: {row: "Utrecht", column: "Start", text: "19:45"}
  - set_cell: {row: "Utrecht", column: "Sold", text: "1,260"}
  - set_cell: {row: "Groningen", column: "Sold", text: "740"}
  - replace: {find: "13 March 2027", with: "14 March 2027"}
  - set_cell: {row: "Aarhus", column: "Km to get there", text: "165"}
  - replace: {find: "21 March 2027", with: "22 March 2027"}
  - set_cell: {row: "Bergen", column: "Fee", text: "36"}
  - set_cell: {row: "Stockholm", column: "Start", text: "18:30"}
  - set_cell: {row: "Stockholm", column: "Fee", text: "51"}
  - set_cell: {row: "Stockholm", column: "Km to get there", text: "810"}
  - set_cell: {row: "Turku", column: "Fee", text: "18"}
  - set_cell: {row: "Turku", column: "Km to get there", text: "290"}
  - set_cell: {row: "Helsinki", column: "Km to get there", text: "155"}
  - set_cell: {row: "Finlandia", column: "Minutes", text: "5"}
  - set_cell: {row: "Second Symphony", column: "Minutes", text: "39"}
  - set_cell: {row: "La Mer", column: "Minutes", text: "28"}
allowed:
  - replace: {find: "above", with: "under", paragraph: "Adding the sums in"}
